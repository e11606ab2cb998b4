//! The solver's last few moves, where most of its positions are. Nothing is remembered or ranked here,
//! since searching is cheaper. The sets are passed one by one, which keeps them in registers.

use crate::reversi::rules::cascade::Rules;
use crate::reversi::rules::position::Position;
use crate::reversi::rules::rays;
use crate::reversi::rules::squares::{Square, Squares};

/// The most empty cells that this is for.
pub(super) const MOST: u32 = 6;
/// The bound before any move has been found.
const NO_MOVE: i32 = -128;

/// The first quarter of the board.
const QUARTER: u64 = 0x0f0f_0f0f;

/// On 8×8. A stone there tends to give a corner away.
const NEAR_CORNERS: Squares = Squares(0x42c3_0000_0000_c342);

/// The first set, unless it is empty. No processor could predict which.
#[inline(always)]
fn or_else(first: Squares, second: Squares) -> Squares {
    core::hint::select_unpredictable(first.is_empty(), second, first)
}

/// The quarters of the board with an odd number of empty cells. Whoever plays first in such a region
/// tends to play last there too, which is worth the most.
#[inline(always)]
pub(super) fn odd_quarters(Squares(empty): Squares) -> Squares {
    // Folds each quarter's bits into its first, and spreads that over the quarter again.
    let columns = empty ^ empty >> 1;
    let rows = columns ^ columns >> 2;
    let halves = rows ^ rows >> 8;
    Squares(((halves ^ halves >> 16) & 0x0000_0011_0000_0011).wrapping_mul(QUARTER))
}

/// Each set of rules has its own copy, so that neither tests for the other.
struct LastCells<const IS_CHAIN: bool> {
    nodes: u32,
}

/// As `Engine::prove`, with the nodes that it took.
#[inline(always)]
pub(super) fn prove(position: &Position, rules: Rules, alpha: i32) -> (i32, u32) {
    match rules {
        Rules::Chain => LastCells::<true>::prove(position, alpha),
        Rules::Classic => LastCells::<false>::prove(position, alpha),
    }
}

impl<const IS_CHAIN: bool> LastCells<IS_CHAIN> {
    #[inline(always)]
    fn prove(&Position { mover, rival, empty }: &Position, alpha: i32) -> (i32, u32) {
        let mut solver = Self { nodes: 0 };
        let bound = solver.several(mover, rival, empty, alpha);
        (bound, if IS_CHAIN { 2 * solver.nodes } else { solver.nodes })
    }

    /// Nothing, if the move is illegal.
    #[inline(always)]
    fn turned(&self, mover: Squares, rival: Squares, square: Square) -> Squares {
        let first_wave = rays::turned(mover, rival, square);
        if !IS_CHAIN || first_wave.is_empty() {
            return first_wave;
        }
        Position::chain(mover, rival, first_wave | square.alone()) & rival
    }

    fn several(&mut self, mover: Squares, rival: Squares, empty: Squares, alpha: i32) -> i32 {
        self.try_each::<false>(Position { mover, rival, empty }, alpha)
    }

    #[inline(never)]
    fn three(&mut self, mover: Squares, rival: Squares, empty: Squares, alpha: i32) -> i32 {
        self.try_each::<true>(Position { mover, rival, empty }, alpha)
    }

    /// Three cells have a copy of their own, since they are too few for the finer points of the order.
    #[inline(always)]
    fn try_each<const IS_THREE: bool>(&mut self, position: Position, alpha: i32) -> i32 {
        self.nodes += 1;
        let Position { mover, rival, empty } = position;
        // With so few cells, trying each is as quick as finding the legal ones.
        let mut untried = empty & rival.around();
        let lone = untried - empty.around();
        let first = if IS_THREE { lone } else { or_else(lone, untried & odd_quarters(empty)) };
        let count = empty.len();
        let mut best = NO_MOVE;
        while !untried.is_empty() {
            let group = or_else(untried & first, untried);
            let square =
                if IS_THREE { group } else { or_else(group - NEAR_CORNERS, group) }.first();
            untried = untried - square.alone();
            let turned = self.turned(mover, rival, square);
            if turned.is_empty() {
                continue;
            }
            let Position { mover, rival, empty } = position.after(turned | square.alone());
            let bound = -match count {
                _ if IS_THREE => self.two(mover, rival, empty, -alpha - 1),
                4 => self.three(mover, rival, empty, -alpha - 1),
                _ => self.several(mover, rival, empty, -alpha - 1),
            };
            if bound > alpha {
                return bound;
            }
            best = best.max(bound);
        }
        match best {
            NO_MOVE if position.passed().moves().is_empty() => position.margin(),
            NO_MOVE => -self.several(rival, mover, empty, -alpha - 1),
            _ => best,
        }
    }

    #[inline(never)]
    fn two(&mut self, mover: Squares, rival: Squares, empty: Squares, alpha: i32) -> i32 {
        self.nodes += 1;
        let (first, second) = (empty.first(), empty.without_first().first());
        let mut best = self.before_last(mover, rival, first, second);
        if best > alpha {
            return best;
        }
        best = best.max(self.before_last(mover, rival, second, first));
        let position = Position { mover, rival, empty };
        match best {
            NO_MOVE if position.passed().moves().is_empty() => position.margin(),
            NO_MOVE => -self.two(rival, mover, empty, -alpha - 1),
            _ => best,
        }
    }

    /// The margin after a move on one of the last two cells.
    #[inline(always)]
    fn before_last(&mut self, mover: Squares, rival: Squares, square: Square, last: Square) -> i32 {
        match self.turned(mover, rival, square) {
            Squares::NONE => NO_MOVE,
            turned => -self.one(rival - turned, mover | turned | square.alone(), last),
        }
    }

    /// The margin itself.
    #[inline(always)]
    fn one(&mut self, mover: Squares, rival: Squares, square: Square) -> i32 {
        self.nodes += 1;
        let lead = mover.len() as i32 - rival.len() as i32;
        match self.count_last(mover, rival, square) {
            0 => match self.count_last(rival, mover, square) {
                0 => lead + lead.signum(),
                turned => lead - 2 * turned - 1,
            },
            turned => lead + 2 * turned + 1,
        }
    }

    #[inline(always)]
    fn count_last(&self, mover: Squares, rival: Squares, square: Square) -> i32 {
        match rays::count_last(mover, square) {
            1.. if IS_CHAIN => (Position::chain(mover, rival, square.alone()) & rival).len() as i32,
            count => count,
        }
    }
}
