//! A `no_std` crate that uses the engine.
#![no_std]

/// Uses both games.
pub fn play() -> flipfield::Result<usize> {
    let opened = flipfield::update_board(&["EEE", "EEM"], flipfield::Cell::new(0, 0))?;
    Ok(flipfield::best_flip(&[".X.", ".O.", "XO."])? + opened[0].matches('B').count())
}

/// Compiles only if nothing brought in std, which has a handler of its own.
#[cfg(panic = "abort")]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {
        core::hint::spin_loop();
    }
}

#[test]
fn plays() {
    assert_eq!(play(), Ok(3));
}
