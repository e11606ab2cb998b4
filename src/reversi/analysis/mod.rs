//! What the engine's answers mean to a player: a move to play, a score for each move, and verdicts.

mod doubt;
mod evaluate;
mod levels;
mod review;
mod suggest;
mod task;

pub use evaluate::{Deepening, Evaluation, Thinking};
pub use levels::Effort;
pub(super) use levels::LEVELS;
pub use review::{MoveReview, Verdict};
pub use suggest::{SuggestOptions, Suggestion};
pub use task::Analyst;
#[cfg(feature = "wasm-reversi")]
pub(crate) use {review::Reviewing, task::Question};
