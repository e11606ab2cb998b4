//! Trying and playing single moves on a board.

use super::board::{Board, Player};
use super::cascade::Rules;
use super::wide::WideCascade;
use super::{narrow, position};
use crate::cell::{Cell, Waves};
use crate::error::{Result, error};
use alloc::{vec, vec::Vec};
use core::hint::select_unpredictable;

/// A move and what it did.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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
        self.first_best(Player::Black, Rules::Chain).1
    }

    /// The first move in reading order that turns the most; `None` if no move turns a stone.
    pub fn best_move(&self, player: Player, rules: Rules) -> Option<Move> {
        let (cell, flips) = self.first_best(player, rules);
        (flips > 0).then(|| self.play(cell, player, rules).ok())?
    }

    #[inline(never)]
    fn first_best(&self, player: Player, rules: Rules) -> (Cell, usize) {
        let mut best = (Cell::new(0, 0), 0);
        self.each_move(player, rules, |cell, flips| {
            best = select_unpredictable(flips > best.1, (cell, flips), best);
        });
        best
    }

    /// What a move on each cell would turn, in reading order; 0 on occupied cells.
    pub fn flip_counts(&self, player: Player, rules: Rules) -> Vec<usize> {
        let mut counts = vec![0; self.size().area()];
        self.each_move(player, rules, |cell, flips| counts[self.size().index(cell)] = flips);
        counts
    }

    /// Plays on any empty cell, even one that turns nothing. This board stays as it is.
    ///
    /// # Errors
    /// `InvalidCell` off the board, and `IllegalMove` on a stone.
    ///
    /// ```
    /// use flipfield::reversi::{Board, Player, Rules};
    ///
    /// let board: Board = "XO.".parse()?;
    /// assert_eq!(board.play((0, 2), Player::Black, Rules::Chain)?.flips(), 1);
    /// # Ok::<(), flipfield::Error>(())
    /// ```
    pub fn play(&self, cell: impl Into<Cell>, player: Player, rules: Rules) -> Result<Move> {
        let cell = cell.into();
        self.size().check_cell(cell)?;
        if self.stone(cell).is_some() {
            return Err(
                error!(IllegalMove, "cell {cell} already has a stone; play an empty cell").at(cell)
            );
        }
        let waves = match self.is_narrow() {
            true => narrow::waves(self, player, rules, cell),
            false => WideCascade::new(self, player).waves(cell, rules),
        };
        let mut board = self.clone();
        for &gained in waves.iter().flatten().chain([&cell]) {
            board.grid.set(gained, player.letter() as u8);
        }
        Ok(Move { cell, waves, board })
    }

    /// Visits each move that turns a stone at least once, in reading order, with how many it turns.
    #[inline(always)]
    fn each_move(&self, player: Player, rules: Rules, mut visit: impl FnMut(Cell, usize)) {
        match self.is_narrow() {
            true => narrow::each_move(self, player, rules, visit),
            false => WideCascade::new(self, player).each_move(rules, &mut visit),
        }
    }

    /// Whether the board fits one word.
    fn is_narrow(&self) -> bool {
        self.size().rows.max(self.size().cols) <= position::MAX_SIDE
    }
}
