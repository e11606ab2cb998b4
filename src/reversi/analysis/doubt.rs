//! How much a move must seem to cost before a review blames it.
//!
//! The figures come from our own games, reviewed again at level 5. Each is set so that about one in
//! twenty of the moves that it blames, or fewer, turns out to have cost a stone or less.
//! `npm run bench -- verdicts` checks them on other games.

use crate::reversi::Rules;
use crate::reversi::engine::Scorer;

/// In stones. Estimates err most just before the ending, where one move can swing the whole board.
pub(super) fn least_mistake(scorer: &Scorer, empties: u32) -> f64 {
    let [early, middle, late] = match (scorer.has_net(), scorer.rules) {
        (true, Rules::Classic) => [4.0, 4.0, 5.0],
        (true, Rules::Chain) => [5.0, 8.0, 20.0],
        (false, Rules::Classic) => [6.0, 8.0, 12.0],
        (false, Rules::Chain) => [20.0; 3],
    };
    match empties {
        43.. => early,
        29.. => middle,
        _ => late,
    }
}
