//! Minesweeper: one click on a [`Board`], a whole [`Game`], and a [`solver`].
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

mod advice;
mod bit_planes;
mod board;
mod formats;
mod game;
mod layout;
mod letters;
mod neighbourhood;
mod no_guess;
mod review;
pub mod solver;

pub use board::Board;
pub(crate) use formats::{Format, Source};
pub use game::{Action, Game, Played, Stats, Status};
pub use layout::{FirstClick, Options};
pub use review::{Verdict, VerdictKind};
