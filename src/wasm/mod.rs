//! The JavaScript exports. They convert arguments and results, and hold no rules.
//!
//! Every board comes in through `input`, and every result goes out through `output`. Each has a
//! half in `js/`. The top of `js/input.js` follows a call, and says what each guard is for.
//!
//! Crossing between JavaScript and wasm costs as much as the algorithms do, so a board crosses once, as
//! lines of text in a buffer that becomes the engine's grid. Options are read by hand, because serde's
//! deserializer overlooks unknown keys, and lets a getter throw through Rust.
//!
//! Four rules keep bad input from damaging the module:
//!
//! - A caller's code (getters, Proxy traps) runs only while its arguments are copied, before anything is
//!   written to wasm memory and while no game is borrowed.
//! - Nothing throws through Rust frames, which would leak their memory and stack.
//! - `src/npm/handles.js` checks a game before wasm is entered, since wasm-bindgen would throw.
//! - An import that returns an object does not use `catch`: wasm-bindgen leaks a slot on each throw.
// A smaller build leaves helpers unused that only the other exports call.
#![cfg_attr(not(feature = "wasm"), allow(dead_code))]

#[cfg(all(feature = "small-allocator", target_arch = "wasm32"))]
mod allocator;
mod errors;
mod input;
mod options;
mod output;
mod strings;
mod words;

#[cfg(feature = "wasm")]
mod detect;
#[cfg(any(feature = "wasm-core", feature = "wasm-minesweeper"))]
mod minesweeper;
#[cfg(feature = "wasm-minesweeper")]
mod minesweeper_game;
#[cfg(any(feature = "wasm-minesweeper", feature = "wasm-reversi"))]
mod read_board;
#[cfg(any(feature = "wasm-core", feature = "wasm-reversi"))]
mod reversi;
#[cfg(feature = "wasm-reversi")]
mod reversi_game;
#[cfg(feature = "wasm-minesweeper")]
mod solver;
#[cfg(any(feature = "wasm-minesweeper", feature = "wasm-reversi"))]
mod steps;
#[cfg(feature = "wasm-reversi")]
mod tags;
#[cfg(feature = "wasm-reversi")]
mod thinking;

// For the tests in a browser, which call the exports from Rust.
#[cfg(feature = "wasm")]
pub use {
    detect::*, minesweeper::*, minesweeper_game::*, read_board::*, reversi::*, reversi_game::*,
    solver::*,
};

use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("../npm/types/index.d.ts");

/// The error is thrown once Rust has returned.
type Throws<T> = Result<T, JsValue>;
