//! The solver near the end of the game, where a search is too short to need a pause or the net.
//!
//! These positions are most of those that are worth remembering, and each only for a moment. So they
//! have a small table of their own, which stays in the processor's cache.

use super::ranking::{NODES_A_MOVE, Ranking};
use super::table::hash;
use super::{Engine, last_cells};
use crate::reversi::rules::position::Position;
use crate::reversi::rules::squares::Squares;
use alloc::{vec, vec::Vec};

/// The most empty cells that this is for.
pub(super) const MOST: u32 = 9;
/// A power of two that is no less.
const MOST_MOVES: usize = 16;
const SLOTS: usize = 1 << 13;

/// Bounds on the mover's final margin.
#[derive(Clone, Copy, Default)]
struct Slot {
    stones: [Squares; 2],
    /// See `Scorer::kind`.
    kind: u8,
    lower: i8,
    upper: i8,
}

/// It takes no memory until it is used.
#[derive(Default)]
pub(super) struct Recent(Vec<Slot>);

impl Recent {
    #[inline(always)]
    fn slot(&mut self, stones: [Squares; 2]) -> &mut Slot {
        if self.0.is_empty() {
            self.0 = vec![Slot::default(); SLOTS];
        }
        &mut self.0[(hash(stones) >> 40) as usize % SLOTS]
    }

    /// With the widest bounds, if the position is not there.
    #[inline(always)]
    fn get(&mut self, stones: [Squares; 2], kind: u8) -> Slot {
        let slot = *self.slot(stones);
        let is_same = (slot.stones[0] ^ stones[0] | slot.stones[1] ^ stones[1]).is_empty();
        if is_same && slot.kind == kind {
            slot
        } else {
            Slot { stones, kind, lower: -64, upper: 64 }
        }
    }
}

impl Engine {
    /// As [`Self::prove`]. `moves` are the mover's.
    pub(super) fn prove_near_end(
        &mut self,
        position: &Position,
        moves: Squares,
        alpha: i32,
    ) -> i32 {
        if position.empties() <= last_cells::MOST {
            let (bound, nodes) = last_cells::prove(position, self.scorer.rules, alpha);
            self.trail.spend(nodes);
            return bound;
        }
        if moves.is_empty() {
            return match position.passed().moves() {
                Squares::NONE => position.margin(),
                replies => -self.prove_near_end(&position.passed(), replies, -alpha - 1),
            };
        }
        let mut known = self.recent.get([position.mover, position.rival], self.table.kind as u8);
        if i32::from(known.lower) > alpha {
            return known.lower.into();
        }
        if i32::from(known.upper) <= alpha {
            return known.upper.into();
        }
        let best = self.try_in_order(position, moves, alpha);
        *(if best > alpha { &mut known.lower } else { &mut known.upper }) = best as i8;
        *self.recent.slot(known.stones) = known;
        best
    }

    /// Until one is above `alpha`.
    #[inline(always)]
    fn try_in_order(&mut self, position: &Position, moves: Squares, alpha: i32) -> i32 {
        const TRIED: i32 = i32::MAX;
        self.trail.spend(NODES_A_MOVE * moves.len());
        let ranking = Ranking::new(position, self.scorer.heuristic.edges);
        let mut made = [[Squares::NONE; 2]; MOST_MOVES];
        // A move's index is in the lowest bits of its rank, so that finding the least takes no branch.
        let mut ranks = [TRIED; MOST_MOVES];
        let (mut count, mut least) = (0, TRIED);
        for square in moves {
            let gained = position.gained(square, self.scorer.rules);
            let (rank, replies) = ranking.of(position, square, gained);
            made[count % MOST_MOVES] = [gained, replies];
            ranks[count % MOST_MOVES] = rank * MOST_MOVES as i32 + count as i32;
            least = least.min(ranks[count % MOST_MOVES]);
            count += 1;
        }
        let mut best = i32::MIN;
        while least != TRIED {
            let index = least as usize % MOST_MOVES;
            let [gained, replies] = made[index];
            let next = position.after(gained);
            best = best.max(-match self.ceiling(&next, -alpha - 1) {
                Some(most) => most,
                None => self.prove_near_end(&next, replies, -alpha - 1),
            });
            if best > alpha {
                break;
            }
            (ranks[index], least) = (TRIED, TRIED);
            for &rank in &ranks[..count] {
                least = least.min(rank);
            }
        }
        best
    }
}
