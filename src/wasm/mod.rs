//! The JavaScript exports. They convert arguments and results, and hold no rules.
//!
//! Boards and long lists cross the boundary as bytes, through the small modules in `js/`. Those
//! are also the only code that touches a caller's objects, and they hand back whatever a getter
//! throws as a value: an exception through Rust frames would leak their memory.

mod input;
mod minesweeper;
mod minesweeper_game;
mod options;
mod output;
mod read_board;
mod reversi;
mod reversi_game;
mod solver;

pub use minesweeper::*;
pub use reversi::*;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("../npm/types/index.d.ts");

/// The error is thrown once Rust has returned.
type Throws<T> = Result<T, JsValue>;

impl From<crate::Error> for JsValue {
    fn from(error: crate::Error) -> Self {
        input::coded_error(error.kind().code(), error.message())
    }
}
