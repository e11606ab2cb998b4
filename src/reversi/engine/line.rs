//! The play that a score expects.

use super::Engine;
use super::deepening::Scored;
use super::depth::Depth;
use crate::reversi::rules::position::Position;
use crate::reversi::rules::squares::Square;
use alloc::{vec, vec::Vec};

/// From here on, an exact line takes the first of equal moves, whatever the table remembers.
const PLAIN_FROM: u32 = 12;

impl Engine {
    /// The line of a proved score, from the move itself to the end of the game. It is a search like any
    /// other, though a short one while the table still has the proof.
    pub(super) fn proved_line(
        &mut self,
        position: Position,
        scored: Scored,
    ) -> Option<Vec<Square>> {
        self.follow(position, scored, |engine, position, depth, score| {
            let known = engine.table.get(&position).filter(|_| position.empties() > PLAIN_FROM);
            let favourite = engine.favourite(known);
            for square in favourite.into_iter().chain(position.moves() - favourite) {
                if engine.reaches(position, square, depth, score)? {
                    return Some(Some(square));
                }
            }
            Some(None)
        })
    }

    /// The line of an estimate: the moves that last looked best, or else the best at a glance. A
    /// selective search does not find the same estimate twice, so it cannot be followed as a proof can.
    pub fn likely_line(&mut self, position: Position, scored: Scored) -> Vec<Square> {
        let line = self.follow(position, scored, |engine, position, _, _| {
            let rules = engine.scorer.rules;
            let glance = |&square: &Square| engine.scorer.guess(&position.play(square, rules));
            let known = engine.table.get(&position).map(|known| known.square);
            Some(known.or_else(|| position.moves().into_iter().min_by_key(glance)))
        });
        line.expect("nothing here pauses")
    }

    /// `choose` gets a position, and the depth and score that are left. It gives no move at the end.
    fn follow(
        &mut self,
        mut position: Position,
        Scored { mut square, mut score, depth, .. }: Scored,
        choose: fn(&mut Self, Position, Depth, i32) -> Option<Option<Square>>,
    ) -> Option<Vec<Square>> {
        let mut line = vec![square];
        for plies in (1..depth.plies().unwrap_or(position.empties())).rev() {
            position = position.play(square, self.scorer.rules);
            score = -score;
            if position.moves().is_empty() {
                position = position.passed();
                score = -score;
            }
            let depth = depth.plies().map_or(depth, |_| Depth::of(plies));
            let Some(next) = choose(self, position, depth, score)? else { break };
            square = next;
            line.push(square);
        }
        Some(line)
    }
}
