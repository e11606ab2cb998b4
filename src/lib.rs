//! Two grid games in which one move sets off a chain reaction.
//!
//! ```
//! use flipfield::{best_flip, update_board};
//!
//! assert_eq!(best_flip(&[".X.", ".O.", "XO."])?, 2);
//! assert_eq!(update_board(&["EEE", "EEM"], (0, 0))?, ["B1E", "B1M"]);
//! # Ok::<(), flipfield::Error>(())
//! ```
//!
//! [`reversi`] and [`minesweeper`] hold the rest. The engine needs only `core` and `alloc`, and
//! has no clock and no entropy: seeds are arguments, and work is bounded by counting it.
//!
//! | Feature | Adds |
//! | --- | --- |
//! | `wasm` (default) | The JavaScript exports, which a wasm-bindgen dependent inherits. Implies the next three. |
//! | `wasm-core`, `wasm-minesweeper`, `wasm-reversi` | Only the exports of `flipfield/core`, `flipfield/minesweeper` or `flipfield/reversi`. Each implies `std`. |
//! | `serde` | `Serialize` and `Deserialize`, without std: results field by field, boards as rows, games as their saves, and a position as its `to_text`. |
//! | `small-allocator` | A global allocator for wasm, for the npm package's build. |
//! | `std` | A `Duration` as a search's effort, except in a browser. Also, Cargo builds this crate's `cdylib` for dependents too, and on a target with dynamic libraries that needs std's panic handler. |
#![no_std]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;
#[cfg(all(test, target_arch = "wasm32"))]
#[macro_use]
extern crate test_in_wasm;
#[cfg(all(test, target_arch = "wasm32"))]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

mod bits;
mod cell;
mod detect;
mod error;
mod grid;
mod memory;
pub mod minesweeper;
pub mod reversi;
mod rng;
mod save;
#[cfg(feature = "serde")]
mod serialize;
mod simd;
mod text;
#[cfg(feature = "bindings")]
#[doc(hidden)]
pub mod wasm;

use alloc::vec::Vec;

pub use cell::{Cell, Waves};
pub use detect::{Detected, SourceKind, detect, detect_file};
pub use error::{Error, ErrorKind, Result};
pub use grid::Size;
pub use rng::Rng;
pub use text::Row;

/// The Rust examples in the README run as tests.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

/// The most white stones that one black move turns, chain reactions included. `X` is a black stone, `O` a
/// white one, and `.` an empty cell.
///
/// # Errors
/// As for [`reversi::Board::from_rows`].
///
/// ```
/// assert_eq!(flipfield::best_flip(&["XOO."]), Ok(2));
/// ```
pub fn best_flip<Form>(rows: &[impl Row<Form>]) -> Result<usize> {
    Ok(reversi::Board::from_rows(rows)?.best_flip())
}

/// The Minesweeper board after one click, with rows of the form that was given. The click is
/// `(row, col)`, from 0. `E` is a hidden cell and `M` a hidden mine. An open cell is the number of mines
/// beside it, or `B` for none, and `X` is a mine that was clicked.
///
/// # Errors
/// As for [`minesweeper::Board::from_rows`], and `InvalidCell` for a click off the board.
///
/// ```
/// let board = [['E', 'E', 'M']];
/// assert_eq!(flipfield::update_board(&board, (0, 0))?, [['B', '1', 'M']]);
/// # Ok::<(), flipfield::Error>(())
/// ```
pub fn update_board<Form, R: Row<Form>>(
    rows: &[R],
    click: impl Into<Cell>,
) -> Result<Vec<R::Owned>> {
    let mut board = minesweeper::Board::from_rows(rows)?;
    board.click(click)?;
    Ok(board.to_rows().into_iter().map(R::owned).collect())
}
