//! The Rust API against naive oracles, on the portable kernels.
#![cfg(not(target_arch = "wasm32"))]

mod click;
mod flip;
mod minesweeper_game;
mod oracle;
mod reader;
mod reversi_game;
mod solver;
