//! Trying and playing single moves on a board.

use super::bitboard::{Wide, Word, cell_of, cells_of};
use super::board::{Board, Player};
use super::cascade::{Cascade, Rules};
use crate::bits::Ones;
use crate::error::{Result, error};
use crate::grid::{Cell, Size, Waves};
use crate::simd::Pair;
use alloc::{vec, vec::Vec};

/// A move and what it did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    /// Where the stone was placed.
    pub cell: Cell,
    /// The stones it turned.
    pub waves: Waves,
    /// The board afterwards.
    pub board: Board,
}

impl Move {
    /// How many stones it turned.
    pub fn flips(&self) -> usize {
        self.waves.iter().map(Vec::len).sum()
    }
}

impl Board {
    /// The most white stones that one black move turns, chain reactions included.
    pub fn best_flip(&self) -> usize {
        let mut best = 0;
        self.each_move(Player::Black, Rules::Chain, &mut |_, flips| best = best.max(flips));
        best
    }

    /// The first move in reading order that turns the most; `None` if no move turns a stone.
    pub fn best_move(&self, player: Player, rules: Rules) -> Option<Move> {
        let mut best = (None, 0);
        self.each_move(player, rules, &mut |cell, flips| {
            if flips > best.1 {
                best = (Some(cell), flips);
            }
        });
        self.play(best.0?, player, rules).ok()
    }

    /// What a move on each cell would turn, in reading order; 0 on occupied cells.
    pub fn flip_counts(&self, player: Player, rules: Rules) -> Vec<usize> {
        let mut counts = vec![0; self.size().area()];
        self.each_move(player, rules, &mut |cell, flips| counts[self.size().index(cell)] = flips);
        counts
    }

    /// Plays on any empty cell, even one that turns nothing. This board stays as it is.
    pub fn play(&self, cell: Cell, player: Player, rules: Rules) -> Result<Move> {
        self.size().check_cell(cell)?;
        if self.stone(cell).is_some() {
            return Err(error!(IllegalMove, "cell {cell} already has a stone; play an empty cell"));
        }
        let cascade = self.wide_cascade(player);
        let (mut new, mut waves) = (Wide::only(cell), Vec::new());
        while rules == Rules::Chain || waves.is_empty() {
            let next = cascade.wave(new);
            if next == new {
                break;
            }
            waves.push(next.without(new).cells());
            new = next;
        }
        let mut board = self.clone();
        new.cells().into_iter().for_each(|cell| board.grid.set(cell, player.letter() as u8));
        Ok(Move { cell, waves, board })
    }

    #[inline(never)]
    fn wide_cascade(&self, player: Player) -> Cascade<Wide> {
        Cascade::new(self.wide(player.letter()), self.wide(player.rival().letter()))
    }

    /// Visits each move that turns a stone, in reading order, with how many it turns.
    fn each_move(&self, player: Player, rules: Rules, visit: &mut dyn FnMut(Cell, usize)) {
        if self.size().rows <= 8 && self.size().cols <= 8 {
            return each_narrow_move(self.size(), self.narrow(player), rules, visit);
        }
        let cascade = self.wide_cascade(player);
        for cell in cascade.moves(self.wide('.')).cells() {
            visit(cell, cascade.settle(Wide::only(cell), rules).count() - 1);
        }
    }
}

/// Tries two moves at a time, one in each SIMD lane.
pub(super) fn each_narrow_move(
    size: Size,
    [mover, rival]: [u64; 2],
    rules: Rules,
    visit: &mut dyn FnMut(Cell, usize),
) {
    let cascade = Cascade::new(Pair::splat(mover), Pair::splat(rival));
    let empty = cells_of(size) & !(mover | rival);
    let mut moves = Ones(cascade.moves(Pair::splat(empty)).to_array()[0]);
    while let Some(first) = moves.next() {
        let second = moves.next();
        let placed = Pair::new(1 << first, 1 << second.unwrap_or(first));
        let new = cascade.settle(placed, rules).to_array();
        visit(cell_of(first), new[0].count_ones() as usize - 1);
        if let Some(second) = second {
            visit(cell_of(second), new[1].count_ones() as usize - 1);
        }
    }
}
