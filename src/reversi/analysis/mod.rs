//! What the engine's answers mean to a player: a move to play, a score for each move, and verdicts.

mod analyst;
mod doubt;
mod evaluate;
mod levels;
mod question;
mod review;
mod suggest;
mod task;

pub use analyst::Analyst;
pub use evaluate::{Deepening, Evaluation, Thinking};
pub use levels::Effort;
pub use review::{MoveReview, Verdict};
pub use suggest::{SuggestOptions, Suggestion};
#[cfg(feature = "wasm-reversi")]
pub(crate) use {question::Question, review::Reviewing};
