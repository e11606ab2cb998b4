//! The solver: the final margin under perfect play, for both rules and every size.
//!
//! It only ever asks whether the margin is above one number, which lets alpha-beta pass over the most.
//! [`Engine::solve`] homes in on the margin with such questions, and the table carries what each
//! has proved to the next.
//!
//! One good move proves "above", so nearly all of the speed comes from trying the right move first.
//! That is one which is good enough and leaves few replies. Far from the end it pays to ask the net, and
//! further still to search a little.

use super::depth::Depth;
use super::forecast::{FORECASTS_ENDING_FROM, Forecast};
use super::ranking::{NODES_A_MOVE, REPLY, Ranking};
use super::score::STONE;
use super::table::Entry;
use super::{Engine, near_end};
use crate::reversi::rules::cascade::Rules;
use crate::reversi::rules::position::Position;
use crate::reversi::rules::squares::Squares;

/// From this many empty cells up, it pays to guess each move's score.
const GUESS_RANKS_FROM: u32 = 14;

impl Engine {
    /// The mover's final margin, at a `depth` to the end. A good `guess` saves time.
    pub(super) fn solve(&mut self, position: &Position, depth: Depth, guess: i32) -> Option<i32> {
        let (mut lower, mut upper) = (-self.scorer.area, self.scorer.area);
        let mut margin = guess;
        // A guess that is far out is left behind in ever longer strides.
        let mut stride = 0;
        while lower < upper {
            let alpha = if margin <= lower { lower + stride } else { margin - 1 - stride };
            let alpha = alpha.min(upper - 1).max(lower);
            margin = self.prove(position, depth, alpha)?;
            if margin > alpha {
                lower = margin
            } else {
                upper = margin
            }
            let is_enclosed = -self.scorer.area < lower && upper < self.scorer.area;
            stride = if is_enclosed { 0 } else { (margin - guess).abs() / 8 * 2 };
        }
        Some(margin)
    }

    /// A bound on the mover's final margin: a lower one if it is above `alpha`, and else an upper one.
    pub(super) fn prove(&mut self, position: &Position, depth: Depth, alpha: i32) -> Option<i32> {
        if let Some(most) = self.ceiling(position, alpha) {
            return Some(most);
        }
        if position.empties() <= near_end::MOST {
            return Some(self.prove_near_end(position, position.moves(), alpha));
        }
        self.once(|engine| engine.prove_by_moves(position, depth, alpha))
    }

    #[inline(always)]
    fn prove_by_moves(&mut self, position: &Position, depth: Depth, alpha: i32) -> Option<i32> {
        let empties = position.empties();
        let moves = position.moves();
        if moves.is_empty() {
            if position.passed().moves().is_empty() {
                return Some(position.margin());
            }
            return Some(-self.prove(&position.passed(), depth, -alpha - 1)?);
        }
        let depth = if empties < FORECASTS_ENDING_FROM { Depth::EXACT } else { depth };
        let known = self.table.get(position);
        if let Some(bound) = known.and_then(|known| recall(known, depth, alpha)) {
            return Some(bound);
        }
        if let Some(care) = depth.care() {
            match self.forecast_ending(position, care, alpha)? {
                Forecast::Above => return Some(alpha + 1),
                Forecast::Below => return Some(alpha),
                Forecast::Unclear => {}
            }
        }
        let favourite = self.favourite(known);
        let base = self.candidates.top();
        let (mut best, mut best_gained) = (i32::MIN, Squares::NONE);
        // The favourite often settles the matter before the others have been made.
        let mut group = if favourite.is_empty() { moves } else { favourite };
        let mut untried = moves;
        while best <= alpha && !group.is_empty() {
            self.line_up(position, group, depth, alpha)?;
            while best <= alpha
                && let Some(gained) = self.candidates.take_first(base)
            {
                let bound = -self.prove(&position.after(gained), depth, -alpha - 1)?;
                if bound > best {
                    (best, best_gained) = (bound, gained);
                }
            }
            untried = untried - group;
            group = untried;
        }
        self.candidates.truncate(base);
        let square = (best_gained & position.empty).first();
        self.table.set(
            position,
            Entry::new(best, [alpha, alpha + 1], depth, square, empties - near_end::MOST),
        );
        Some(best)
    }

    /// The most that the mover can reach, if the rival's stones that cannot turn keep that to `alpha`.
    #[inline(always)]
    pub(super) fn ceiling(&self, position: &Position, alpha: i32) -> Option<i32> {
        let most_beside = |stones: Squares| self.scorer.area - 2 * stones.len() as i32;
        // Far from the end, too many of the stones can still turn for the count to be worth making.
        if most_beside(position.rival) + 2 * position.empties() as i32 > alpha {
            return None;
        }
        let edges = self.scorer.heuristic.edges;
        let stable = match self.scorer.rules {
            Rules::Classic => edges.stable_in_classic(position.rival, position.empty),
            Rules::Chain => edges.stable(position.rival),
        };
        Some(most_beside(stable)).filter(|&most| most <= alpha)
    }

    /// Makes these moves, and adds them to the candidates.
    #[inline(always)]
    fn line_up(
        &mut self,
        position: &Position,
        moves: Squares,
        depth: Depth,
        alpha: i32,
    ) -> Option<()> {
        self.trail.spend(NODES_A_MOVE * moves.len());
        let base = self.candidates.top();
        let ranking = Ranking::new(position, self.scorer.heuristic.edges);
        for square in moves {
            let gained = position.gained(square, self.scorer.rules);
            self.candidates.push(gained, ranking.of(position, square, gained).0);
        }
        if position.empties() > near_end::MOST + 1 && moves.len() > 1 {
            self.look_before_ranking(position, base, depth, alpha)?;
        }
        Some(())
    }

    /// Improves the ranks of the candidates from `base` up, by the table and by guesses.
    #[inline(never)]
    fn look_before_ranking(
        &mut self,
        position: &Position,
        base: usize,
        depth: Depth,
        alpha: i32,
    ) -> Option<()> {
        let top = self.candidates.top();
        let is_enough = |&index: &usize| {
            let next = position.after(self.candidates.at(index).gained);
            let known = self.table.get(&next).and_then(|known| recall(known, depth, -alpha - 1));
            known.is_some_and(|bound| -bound > alpha)
        };
        let enough = (base..top).find(is_enough).unwrap_or(top);
        let enough = self.trail.keep_to(enough as i32) as usize;
        if enough < top {
            self.candidates.at(enough).rank = -(1 << 20);
            return Some(());
        }
        let empties = position.empties();
        if empties < GUESS_RANKS_FROM {
            return Some(());
        }
        for index in base..top {
            let next = position.after(self.candidates.at(index).gained);
            let guess = if self.is_selective {
                let plies = empties.saturating_sub(18) / 2;
                let error = self.usual_error();
                // Beyond these, a move is as good as it needs to be, or too bad to try early.
                let (enough, hopeless) = (alpha * STONE + 10 * error, alpha * STONE - 3 * error);
                self.score(&next, plies, -enough, -hopeless)?.max(-enough)
            } else {
                self.scorer.heuristic.score(&next, next.moves_of_both())
            };
            // A stone counts for as much as a reply.
            self.candidates.at(index).rank += guess * REPLY / STONE;
        }
        Some(())
    }
}

#[inline(always)]
fn recall(known: Entry, depth: Depth, alpha: i32) -> Option<i32> {
    known.settles(alpha, alpha + 1).filter(|_| known.depth >= depth)
}
