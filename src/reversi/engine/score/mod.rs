//! What a search's scores mean, and who guesses them: the net, or the heuristic alone.
//!
//! The net's scores are leads, in parts of a stone. The heuristic's have no unit, and with it a
//! finished game scores beyond any guess.

mod heuristic;
pub(super) mod net;

pub(super) use net::STONE;

use crate::grid::Size;
use crate::reversi::rules::cascade::Rules;
use crate::reversi::rules::position::Position;
use crate::reversi::rules::squares::Squares;
use heuristic::Heuristic;
use net::{Net, View};

/// With the heuristic, added to a winning margin to put it above any guess.
const WIN: i32 = 20_000;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Guesser {
    CountOfStones,
    Heuristic,
    /// On a size that the net does not know, the heuristic stands in.
    Net,
}

pub(crate) struct Scorer {
    pub size: Size,
    pub rules: Rules,
    pub(super) area: i32,
    /// Beside a net, it only helps to put moves in order.
    pub(super) heuristic: Heuristic,
    net: Option<Net>,
}

impl Scorer {
    pub(super) const KINDS: usize = 2 * 8 * 8;

    pub fn new(size: Size, rules: Rules, guesser: Guesser) -> Self {
        let weights: &[u8] = match rules {
            Rules::Chain => include_bytes!("weights/chain.bin"),
            Rules::Classic => include_bytes!("weights/classic.bin"),
        };
        Self {
            size,
            rules,
            area: size.area() as i32,
            heuristic: Heuristic::new(size, rules, guesser == Guesser::CountOfStones),
            net: (guesser == Guesser::Net && size == net::SIZE).then(|| Net::new(weights)),
        }
    }

    #[cfg(flipfield_trainer)]
    pub(super) fn learning(rules: Rules, weights: &[u8]) -> Self {
        Self { net: Some(Net::new(weights)), ..Self::new(net::SIZE, rules, Guesser::Heuristic) }
    }

    /// A number below [`Self::KINDS`] for the size and the rules.
    pub(super) fn kind(&self) -> usize {
        2 * (8 * (self.size.rows - 1) + self.size.cols - 1) + self.rules as usize
    }

    #[inline(always)]
    pub fn has_net(&self) -> bool {
        self.net.is_some()
    }

    /// The score of a game that ends with this margin.
    #[inline(always)]
    pub(super) fn outcome(&self, margin: i32) -> i32 {
        if self.has_net() { margin * STONE } else { margin + margin.signum() * WIN }
    }

    pub(super) fn could_be_outcome(&self, score: i32) -> bool {
        self.outcome(self.margin(score)) == score
    }

    /// The highest score, which is that of taking the whole board.
    #[inline(always)]
    pub(super) fn top(&self) -> i32 {
        self.outcome(self.area)
    }

    /// Whether a score stands for one side taking the whole board, which no deeper look can change.
    pub fn is_wipe_out(&self, score: i32) -> bool {
        score.abs() == self.top()
    }

    /// The margin that a proved score stands for.
    pub fn margin(&self, score: i32) -> i32 {
        if self.has_net() { score / STONE } else { score - score.signum() * WIN }
    }

    /// The least margin whose score is no less than this one.
    pub(super) fn margin_reaching(&self, score: i32) -> i32 {
        match score {
            _ if self.has_net() => -(-score).div_euclid(STONE),
            1.. => (score - WIN).max(1),
            _ => (score + WIN).min(0),
        }
    }

    /// The margin that a score foretells, of those that a full board can have.
    pub(super) fn nearest_margin(&self, score: i32, position: Position) -> i32 {
        let tenths = (10.0 * self.estimate(score, position.empties())) as i32;
        2 * ((tenths + 10 * self.area + 10) / 20) - self.area
    }

    /// The final lead that any score foretells, to a tenth of a stone.
    pub fn estimate(&self, score: i32, empties: u32) -> f64 {
        match self.net {
            Some(_) => f64::from(10 * score / STONE) / 10.0,
            None if score.abs() > WIN => self.margin(score).into(),
            None => self.heuristic.in_stones(score, empties),
        }
    }

    /// The gap within which a score that is not proved is nearly equal to this one.
    pub fn slack(&self, score: i32) -> i32 {
        match self.net {
            Some(_) => STONE,
            None if score.abs() > WIN => 0,
            None => self.heuristic.nearly_equal(),
        }
    }

    /// The mover's score, without looking ahead.
    pub(super) fn guess(&mut self, position: &Position) -> i32 {
        let Some(net) = &mut self.net else {
            return match position.moves_of_both() {
                [Squares::NONE, Squares::NONE] => self.outcome(position.margin()),
                moves => self.heuristic.score(position, moves),
            };
        };
        let view = View::of(position, self.rules, self.heuristic.edges);
        match view.planes {
            [_, _, 0, 0] => self.outcome(position.margin()),
            // The net has learned only positions in which the mover has a move.
            [_, _, 0, _] => -self.guess(&position.passed()),
            _ => net.score(&view),
        }
    }
}
