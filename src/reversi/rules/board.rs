//! A Reversi board, and the two sides.

use super::squares::Squares;
use crate::cell::Cell;
use crate::grid::{Grid, Size};
use crate::simd::Bytes;
use alloc::{string::String, vec::Vec};
use core::fmt;

/// A side, or the colour of a stone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Player {
    /// `X`, who moves first.
    #[default]
    Black,
    /// `O`.
    White,
}

impl Player {
    /// The other side.
    pub fn rival(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }

    /// `X` or `O`.
    pub fn letter(self) -> char {
        match self {
            Self::Black => 'X',
            Self::White => 'O',
        }
    }
}

/// `Black` or `White`.
impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(if *self == Self::Black { "Black" } else { "White" })
    }
}

/// A rectangle of black, white and empty cells. [`str::parse`] reads one from pasted text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) grid: Grid,
}

impl Board {
    /// The most rows, and the most columns.
    pub const MAX_SIDE: usize = 32;

    /// The height and width.
    pub fn size(&self) -> Size {
        self.grid.size()
    }

    /// The stone on `cell`; `None` if it is empty or off the board.
    pub fn stone(&self, cell: impl Into<Cell>) -> Option<Player> {
        let cell = cell.into();
        self.size().check_cell(cell).ok()?;
        let letter = char::from(self.grid.get(cell));
        [Player::Black, Player::White].into_iter().find(|side| side.letter() == letter)
    }

    /// How many stones `player` has.
    pub fn count(&self, player: Player) -> usize {
        self.grid.count_letter(player.letter() as u8)
    }

    /// One string a row, in `X`, `O` and `.`.
    pub fn to_rows(&self) -> Vec<String> {
        self.grid.to_rows()
    }

    /// The cells of a row that hold `letter`.
    #[inline(always)]
    pub(crate) fn row_bits(&self, row: usize, letter: char) -> u32 {
        let bits =
            |col| Bytes::load(self.grid.chunk(Cell::new(row, col))).equals(letter as u8).to_bits();
        let cols = self.size().cols;
        let right_half = if cols > 16 { bits(16) } else { 0 };
        (u32::from(bits(0)) | u32::from(right_half) << 16) & u32::MAX >> (32 - cols)
    }

    /// On a board of up to 8×8: the stones of `player`, and those of the rival.
    #[inline(always)]
    pub(crate) fn narrow(&self, player: Player) -> [Squares; 2] {
        let (mut black, mut white) = (0, 0);
        for row in 0..self.size().rows {
            let letters = Bytes::load(self.grid.chunk(Cell::new(row, 0)));
            black |= u64::from(letters.equals(b'X').to_bits() as u8) << (8 * row);
            white |= u64::from(letters.equals(b'O').to_bits() as u8) << (8 * row);
        }
        let cells = Squares::of(self.size());
        let [mover, rival] = if player == Player::Black { [black, white] } else { [white, black] };
        [Squares(mover) & cells, Squares(rival) & cells]
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.grid.fmt(f)
    }
}
