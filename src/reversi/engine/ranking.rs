//! The order in which the solver tries moves, as far as the board alone tells it. A move that leaves few
//! replies goes first, since each reply must then be refuted.

use super::last_cells::odd_quarters;
use crate::reversi::rules::edges::Edges;
use crate::reversi::rules::position::Position;
use crate::reversi::rules::squares::{Square, Squares};

/// What it costs to make a position and rank it.
pub(super) const NODES_A_MOVE: u32 = 2;
/// What each reply adds to the rank of a move. The other terms were tuned beside it.
pub(super) const REPLY: i32 = 16;

/// Ranks the moves of one position.
pub(super) struct Ranking {
    corners: Squares,
    facing_corner: Squares,
    /// Empty cells that touch no other.
    lone: Squares,
    odd: Squares,
}

impl Ranking {
    #[inline(always)]
    pub fn new(position: &Position, edges: Edges) -> Self {
        let corners = edges.corners();
        Self {
            corners,
            facing_corner: (corners & position.empty).around() - edges.all(),
            lone: position.empty - position.empty.around(),
            odd: odd_quarters(position.empty),
        }
    }

    /// The move's rank, of which the lowest goes first, and the rival's replies to it.
    #[inline(always)]
    pub fn of(&self, position: &Position, square: Square, gained: Squares) -> (i32, Squares) {
        let next = position.after(gained);
        let replies = next.moves();
        let later_replies = next.rival.around() & next.empty;
        let rank = REPLY * replies.len() as i32
            + 24 * (replies & self.corners).len() as i32
            + 4 * later_replies.len() as i32
            + gained.len() as i32
            + 8 * i32::from(self.facing_corner.has(square))
            - 12 * i32::from(self.corners.has(square))
            - 8 * i32::from(self.lone.has(square))
            - 4 * i32::from(self.odd.has(square));
        (rank, replies)
    }
}
