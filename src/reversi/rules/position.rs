//! A board of up to 8×8 as the side to move sees it: what games, searches and puzzles work on.

use super::bitboard::Word;
use super::board::{Board, Player};
use super::cascade::{AXES, Cascade, Rules};
use super::rays;
use super::squares::{Square, Squares};
use crate::grid::{Grid, Size};
use crate::simd::Pair;
use alloc::vec::Vec;

/// The most rows, and the most columns, that fit in a word.
pub(crate) const MAX_SIDE: usize = 8;

/// Three sets that share no square and together cover the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    pub mover: Squares,
    pub rival: Squares,
    pub empty: Squares,
}

impl Position {
    /// Black on e4 and d5, to move, and white on d4 and e5.
    pub const OTHELLO: Self =
        Self::new(Squares::ALL, [Squares(1 << 28 | 1 << 35), Squares(1 << 27 | 1 << 36)]);

    pub const fn new(board: Squares, [mover, rival]: [Squares; 2]) -> Self {
        Self { mover, rival, empty: Squares(board.0 & !(mover.0 | rival.0)) }
    }

    #[inline(always)]
    pub fn of(board: &Board, player: Player) -> Self {
        Self::new(Squares::of(board.size()), board.narrow(player))
    }

    pub fn to_board(self, size: Size, player: Player) -> Board {
        let mut grid = Grid::from_lines(size, Vec::new());
        for cell in size.cells() {
            let letter = match Square::of(cell) {
                square if self.mover.has(square) => player.letter(),
                square if self.rival.has(square) => player.rival().letter(),
                _ => '.',
            };
            grid.set(cell, letter as u8);
        }
        Board { grid }
    }

    #[inline(always)]
    pub fn empties(self) -> u32 {
        self.empty.len()
    }

    #[inline(always)]
    pub fn cascade(self) -> Cascade<Squares> {
        Cascade::new(self.mover, self.rival)
    }

    /// The mover's legal moves.
    #[inline(always)]
    pub fn moves(self) -> Squares {
        far_ends(self.mover, self.rival) & self.empty
    }

    /// The legal moves of the mover and of the rival, one side in each SIMD lane.
    #[inline(never)]
    pub fn moves_of_both(&self) -> [Squares; 2] {
        let (Squares(mover), Squares(rival)) = (self.mover, self.rival);
        let cascade = Cascade::new(Pair::new(mover, rival), Pair::new(rival, mover));
        let [own, replies] = cascade.moves(Pair::splat(self.empty.0)).to_array();
        [Squares(own), Squares(replies)]
    }

    /// For the mover and for the rival: the legal moves, and the stones that would turn if all of those
    /// were played at once.
    #[inline(always)]
    pub fn prospects(&self, rules: Rules) -> ([Squares; 2], [Squares; 2]) {
        let (Squares(mover), Squares(rival)) = (self.mover, self.rival);
        let others = Pair::new(rival, mover);
        let cascade = Cascade::new(Pair::new(mover, rival), others);
        let moves = cascade.moves(Pair::splat(self.empty.0));
        let ([own, replies], [won, lost]) =
            (moves.to_array(), (cascade.settle(moves, rules) & others).to_array());
        ([Squares(own), Squares(replies)], [Squares(won), Squares(lost)])
    }

    pub fn is_over(self) -> bool {
        self.moves_of_both() == [Squares::NONE; 2]
    }

    /// The same stones, with the other side to move.
    #[inline(always)]
    pub fn passed(self) -> Self {
        Self { mover: self.rival, rival: self.mover, empty: self.empty }
    }

    /// The placed stone and all that it turns.
    #[inline(always)]
    pub fn gained(self, square: Square, rules: Rules) -> Squares {
        let first_wave = rays::turned(self.mover, self.rival, square) | square.alone();
        match rules {
            Rules::Classic => first_wave,
            Rules::Chain => Self::chain(self.mover, self.rival, first_wave),
        }
    }

    /// `new`, a placed stone and any that it has turned so far, with all the waves that follow.
    #[inline(never)]
    pub fn chain(mover: Squares, rival: Squares, new: Squares) -> Squares {
        Cascade::new(mover, rival).settle(new, Rules::Chain)
    }

    /// The rival's view once the mover has gained these squares.
    #[inline(always)]
    pub fn after(self, gained: Squares) -> Self {
        Self { mover: self.rival - gained, rival: self.mover | gained, empty: self.empty - gained }
    }

    #[inline(never)]
    pub fn play(&self, square: Square, rules: Rules) -> Self {
        self.after(self.gained(square, rules))
    }

    /// The mover's lead in stones.
    #[inline(always)]
    pub fn lead(self) -> i32 {
        self.mover.len() as i32 - self.rival.len() as i32
    }

    /// The mover's lead if the game ends here. As in tournaments, empty cells go to the winner.
    #[inline(always)]
    pub fn margin(self) -> i32 {
        self.lead() + self.lead().signum() * self.empties() as i32
    }
}

/// The squares just past each run of the rival's that starts at a stone of the mover. The second SIMD
/// lane has the board upside down, so that sliding forward there goes up the board.
#[inline(never)]
fn far_ends(mover: Squares, rival: Squares) -> Squares {
    #[inline(always)]
    fn ends<W: Word>(mover: W, rival: W, axis: usize, is_forward: bool) -> W {
        let reached = mover.slide(&rival.track(AXES[axis]), AXES[axis]);
        (reached[usize::from(!is_forward)] & rival).step(AXES[axis], is_forward)
    }
    let (ours, theirs) = (Pair::with_mirror(mover.0), Pair::with_mirror(rival.0));
    let steep =
        ends(ours, theirs, 1, true) | ends(ours, theirs, 2, true) | ends(ours, theirs, 3, true);
    Squares(steep.merge_mirror()) | ends(mover, rival, 0, true) | ends(mover, rival, 0, false)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Lines of play of `depth` moves. A pass is a move, and a game that ends sooner counts once.
    fn perft(position: Position, depth: u32) -> u64 {
        match (depth, position.moves_of_both().map(Squares::len)) {
            (1, [moves, _]) => moves.max(1).into(),
            (_, [0, 0]) => 1,
            (_, [0, _]) => perft(position.passed(), depth - 1),
            _ => position
                .moves()
                .into_iter()
                .map(|at| perft(position.play(at, Rules::Classic), depth - 1))
                .sum(),
        }
    }

    #[test]
    fn classic_rules_match_aart_biks_perft_counts() {
        let published = [4, 12, 56, 244, 1396, 8200, 55_092, 390_216, 3_005_288, 24_571_284];
        for (depth, count) in (1..).zip(published) {
            assert_eq!(perft(Position::OTHELLO, depth), count, "depth {depth}");
        }
    }
}
