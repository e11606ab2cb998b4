//! Games of the net against itself, for `trainer/`. No other build has this module.

pub use super::score::net::{View, inputs, shape};

use super::score::{STONE, Scorer};
use super::{Depth, Engine, Scored};
use crate::reversi::Rules;
use crate::reversi::rules::position::Position;
use crate::rng::Rng;
use alloc::vec::Vec;

/// A game starts with up to this many random moves.
const MOST_RANDOM_MOVES: usize = 12;
/// After that, one move in so many is random, so that the net sees what mistakes lead to.
const RANDOM_ONE_IN: usize = 10;

/// A position in which the mover has a move, and what the search made of it.
pub struct Turn {
    /// What the net sees.
    pub view: View,
    /// Whether the mover is the one who moved first in the game.
    pub is_first_player: bool,
    /// The mover's final lead in stones, going by the search.
    pub score: f32,
    /// Whether the best move was played, so that later turns say more about this one.
    pub kept_to_best: bool,
}

/// Plays a game with these weights, laid out as [`shape`] says. It looks `depth` moves ahead, and to the
/// end from `exact_from` empty cells.
pub fn play(rules: Rules, weights: &[u8], depth: u32, exact_from: u32, rng: &mut Rng) -> Vec<Turn> {
    // With fresh tables and no line passed over, a score depends on the net and the depth alone. So
    // tuning the search leaves training as it is.
    let mut engine =
        Engine { is_selective: false, ..Engine::new(Scorer::learning(rules, weights)) };
    let mut position = Position::OTHELLO;
    let mut is_first_player = true;
    let mut turns = Vec::new();
    let random_moves = 2 + rng.below(MOST_RANDOM_MOVES - 1);
    loop {
        let moves = position.moves_of_both();
        if position.is_over() {
            return turns;
        }
        if moves[0].is_empty() {
            position = position.passed();
        } else {
            let is_solved = position.empties() <= exact_from;
            let depth = if is_solved { Depth::EXACT } else { Depth::of(depth) };
            let Scored { square: best, score, .. } = engine.best_at(position, depth);
            let is_random = turns.len() < random_moves || rng.below(RANDOM_ONE_IN) == 0;
            let any = moves[0].into_iter().nth(rng.below(moves[0].len() as usize));
            let square = any.filter(|_| is_random).unwrap_or(best);
            turns.push(Turn {
                view: View::of(&position, rules, engine.scorer.heuristic.edges),
                is_first_player,
                score: score as f32 / STONE as f32,
                kept_to_best: square == best,
            });
            position = position.play(square, rules);
        }
        is_first_player = !is_first_player;
    }
}
