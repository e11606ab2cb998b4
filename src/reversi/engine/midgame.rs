//! Alpha-beta search to a given depth, which is less than the number of empty cells.

use super::Engine;
use super::depth::Depth;
use super::forecast::Forecast;
use super::score::STONE;
use super::table::Entry;
use crate::reversi::rules::position::Position;
use crate::reversi::rules::squares::Squares;

/// What it costs to make a position and weigh it by the heuristic.
pub(super) const NODES_A_MOVE: u32 = 4;
/// What asking the net adds. A remembered guess adds nothing.
const NODES_A_NET_SCORE: u32 = 24;
/// With this much depth to go, it pays to ask the net which move to try first.
const NET_ORDERS_FROM: u32 = 4;

impl Engine {
    /// The mover's score. It looks close to `guess` first, since a narrow window is quicker.
    pub(super) fn look_near(&mut self, position: &Position, depth: u32, guess: i32) -> Option<i32> {
        let top = self.scorer.top();
        let mut reach = if self.is_selective && depth >= 3 { STONE } else { 2 * top };
        let mut centre = guess;
        loop {
            let (alpha, beta) = ((centre - reach).max(-top), (centre + reach).min(top));
            let score = self.score(position, depth, alpha, beta)?;
            if (alpha < score || alpha == -top) && (score < beta || beta == top) {
                return Some(score);
            }
            (centre, reach) = (score, 2 * reach);
        }
    }

    /// The mover's score if it lies between `alpha` and `beta`, and otherwise a bound on that side.
    #[inline(always)]
    pub(super) fn score(
        &mut self,
        position: &Position,
        depth: u32,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        match depth {
            0 => Some(self.guess(position)),
            _ => self.once(|engine| engine.look(position, depth, alpha, beta)),
        }
    }

    #[inline(never)]
    pub(super) fn guess(&mut self, position: &Position) -> i32 {
        if !self.scorer.has_net() {
            return self.scorer.guess(position);
        }
        if let Some(known) = self.guesses.get(position, self.scorer.rules) {
            return known;
        }
        self.trail.spend(NODES_A_NET_SCORE);
        let score = self.scorer.guess(position);
        self.guesses.set(position, self.scorer.rules, score);
        score
    }

    /// The score that an earlier visit makes a new search needless for.
    #[inline(always)]
    fn recall(&self, known: Entry, depth: u32, alpha: i32, beta: i32) -> Option<i32> {
        if known.depth == Depth::of(depth) {
            return known.settles(alpha, beta);
        }
        let score = match known.depth.plies() {
            Some(plies) if plies < depth => return None,
            Some(_) => known.settles(alpha, beta)?,
            // Only the net's scores compare with margins.
            None if !self.is_selective => return None,
            None => STONE * known.settles(alpha.div_euclid(STONE), -(-beta).div_euclid(STONE))?,
        };
        // A deeper search is better still, except that a wipe-out's line must fit its depth.
        (!self.scorer.is_wipe_out(score)).then_some(score)
    }

    fn look(&mut self, position: &Position, depth: u32, alpha: i32, beta: i32) -> Option<i32> {
        let moves = position.moves();
        if moves.is_empty() {
            if position.passed().moves().is_empty() {
                return Some(self.scorer.outcome(position.margin()));
            }
            return Some(-self.look(&position.passed(), depth, -beta, -alpha)?);
        }
        // One move ahead, a position is quicker to search than to look up.
        let is_tabled = depth > 1;
        let known = if is_tabled { self.table.get(position) } else { None };
        if let Some(score) = known.and_then(|known| self.recall(known, depth, alpha, beta)) {
            return Some(score);
        }
        if self.is_selective && beta - alpha == 1 {
            match self.forecast(position, depth, alpha)? {
                Forecast::Above => return Some(beta),
                Forecast::Below => return Some(alpha),
                Forecast::Unclear => {}
            }
        }
        if depth == 1 && !self.scorer.has_net() {
            return Some(self.best_guess(position, moves, beta));
        }
        let favourite = self.favourite(known);
        let base = self.candidates.top();
        let (mut best, mut best_gained) = (i32::MIN, Squares::NONE);
        // The favourite often settles the matter before the others have been made.
        for group in [favourite, moves - favourite] {
            if best >= beta {
                break;
            }
            self.trail.spend(NODES_A_MOVE * group.len());
            for square in group {
                let gained = position.gained(square, self.scorer.rules);
                let rank =
                    if group.len() == 1 { 0 } else { self.rank(&position.after(gained), depth) };
                self.candidates.push(gained, rank);
            }
            while best < beta
                && let Some(gained) = self.candidates.take_first(base)
            {
                let next = position.after(gained);
                let score = if best == i32::MIN {
                    -self.score(&next, depth - 1, -beta, -alpha)?
                } else {
                    self.challenge(&next, depth - 1, alpha.max(best), beta)?
                };
                if score > best {
                    (best, best_gained) = (score, gained);
                }
            }
        }
        self.candidates.truncate(base);
        if is_tabled {
            let square = (best_gained & position.empty).first();
            self.table
                .set(position, Entry::new(best, [alpha, beta], Depth::of(depth), square, depth));
        }
        Some(best)
    }

    /// One move ahead by the heuristic, where ranking a move would cost as much as scoring it.
    #[inline(always)]
    fn best_guess(&mut self, position: &Position, moves: Squares, beta: i32) -> i32 {
        let mut best = i32::MIN;
        for square in moves {
            self.trail.spend(NODES_A_MOVE);
            best = best.max(-self.guess(&position.play(square, self.scorer.rules)));
            if best >= beta {
                break;
            }
        }
        best
    }

    /// The score of the move that led to `next`. Most moves fail to beat `alpha`, and the
    /// narrowest window shows that soonest.
    fn challenge(&mut self, next: &Position, depth: u32, alpha: i32, beta: i32) -> Option<i32> {
        let score = -self.score(next, depth, -alpha - 1, -alpha)?;
        if alpha < score && score < beta && depth > 0 {
            return Some(-self.score(next, depth, -beta, -score)?);
        }
        Some(score)
    }

    /// A move that leaves few replies is the cheapest to prove, so it goes early.
    fn rank(&mut self, next: &Position, depth: u32) -> i32 {
        if self.scorer.has_net() && depth >= NET_ORDERS_FROM {
            return self.guess(next) + 20 * next.moves().len() as i32;
        }
        self.scorer.heuristic.score(next, next.moves_of_both())
    }
}
