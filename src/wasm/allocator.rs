//! The npm package's allocator: talc, with memory that grows in ever larger steps.
//!
//! Each `memory.grow` gives JavaScript a new buffer, which V8 counts as if all of it were new, and
//! answers with a garbage collection. Growing by one page at a time, as talc and the standard
//! allocator do, makes a loop that keeps its games spend most of its time there.
//! `npm run bench -- memory` shows that.
#![allow(unsafe_code)]

use core::alloc::Layout;
use core::arch::wasm32::{memory_grow, memory_size};
use core::ptr::NonNull;
use talc::base::{Talc, binning::Binning};
use talc::{cell::TalcSyncCell, source::Source, wasm::WasmBinning};

const PAGE: usize = 65_536;
/// Room for talc's own records around an allocation.
const OVERHEAD: usize = 128;
/// Memory grows by at least this part of itself, which is also the most that lies unused.
const GROWTH_DIVISOR: usize = 4;

#[global_allocator]
static ALLOCATOR: TalcSyncCell<Growing, WasmBinning> =
    TalcSyncCell::new_wasm(Growing { heap_end: None });

#[derive(Debug)]
struct Growing {
    heap_end: Option<NonNull<u8>>,
}

/// Adds pages to the memory, and gives their start and their length in bytes.
fn grow(pages: usize) -> Option<(*mut u8, usize)> {
    let before = memory_grow::<0>(pages);
    (before != usize::MAX).then(|| ((before * PAGE) as *mut u8, pages * PAGE))
}

// SAFETY: `acquire` allocates nothing, so it cannot enter the allocator again.
unsafe impl Source for Growing {
    fn acquire<B: Binning>(talc: &mut Talc<Self, B>, layout: Layout) -> Result<(), ()> {
        let needed = (layout.size() + layout.align() + OVERHEAD).div_ceil(PAGE);
        let ample = needed.max(memory_size::<0>() / GROWTH_DIVISOR);
        // Near the end of memory, only the smaller step fits.
        let (start, length) = grow(ample).or_else(|| grow(needed)).ok_or(())?;
        let end = (start as usize).saturating_add(length) as *mut u8;
        talc.source.heap_end = match talc.source.heap_end {
            // SAFETY: the pages are new, and start where talc said that its heap ends.
            Some(old) if old.as_ptr() == start => Some(unsafe { talc.extend(old, end) }),
            // SAFETY: the pages are new, so nothing else uses them.
            _ => unsafe { talc.claim(start, length) },
        };
        Ok(())
    }
}
