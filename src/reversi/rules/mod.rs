//! The rules: boards, and what a move turns. `formats/board.rs` reads a board from text.

pub mod bitboard;
pub mod board;
pub mod cascade;
pub mod edges;
pub mod moves;
mod narrow;
pub mod position;
pub mod rays;
pub mod squares;
pub mod symmetry;
mod wide;
