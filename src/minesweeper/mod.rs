//! Minesweeper.
//!
//! ```
//! use flipfield::{Cell, minesweeper::Board};
//!
//! let mut board: Board = "EEE/EEM".parse()?;
//! assert_eq!(board.waves(Cell::new(0, 0))?.len(), 2);
//! board.click(Cell::new(0, 0))?;
//! assert_eq!(board.to_string(), "B1E\nB1M");
//! # Ok::<(), flipfield::Error>(())
//! ```

mod board;
mod field;
mod letters;
pub mod solver;

pub use board::Board;
