//! Reversi in which every turned stone counts as newly placed.
//!
//! ```
//! use flipfield::{Cell, reversi::{Board, Player, Rules}};
//!
//! let board: Board = ".X./.O./XO.".parse()?;
//! let best = board.best_move(Player::Black, Rules::Chain).expect("a move turns a stone");
//! assert_eq!(best.cell, Cell::new(2, 2));
//! assert_eq!(best.waves, [[Cell::new(2, 1)], [Cell::new(1, 1)]]);
//! # Ok::<(), flipfield::Error>(())
//! ```

mod analysis;
mod engine;
mod formats;
mod game;
mod puzzle;
mod rules;
mod tags;

pub use analysis::{
    Analyst, Deepening, Effort, Evaluation, MoveReview, SuggestOptions, Suggestion, Thinking,
    Verdict,
};
#[cfg(feature = "wasm-reversi")]
pub(crate) use analysis::{Question, Reviewing};
#[cfg(flipfield_trainer)]
pub use engine::self_play;
pub(crate) use formats::{Format, check_games};
pub use formats::{cell_name, cell_named};
pub use game::{Game, Played, Winner};
pub use puzzle::Puzzle;
pub use rules::board::{Board, Player};
pub use rules::cascade::Rules;
pub use rules::moves::Move;
pub use tags::Tags;
