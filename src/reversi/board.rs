//! A Reversi board, and its letters.

use super::bitboard::{Wide, cells_of};
use crate::error::{Error, Result};
use crate::grid::{Cell, Grid, Size, in_row};
use crate::simd::Bytes;
use crate::text::{self, Alphabet, Readable};
use alloc::{string::String, vec::Vec};
use core::{fmt, str::FromStr};

/// A side, or the colour of a stone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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

/// A rectangle of black, white and empty cells. [`str::parse`] reads one from pasted text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(crate) grid: Grid,
}

impl Board {
    /// The most rows, and the most columns.
    pub const MAX_SIDE: usize = 32;

    /// Reads one string a row.
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self> {
        text::read_rows(rows, Self::MAX_SIDE)
    }

    /// The height and width.
    pub fn size(&self) -> Size {
        self.grid.size()
    }

    /// The stone on `cell`; `None` if it is empty or off the board.
    pub fn stone(&self, cell: Cell) -> Option<Player> {
        self.size().check_cell(cell).ok()?;
        let letter = char::from(self.grid.get(cell));
        [Player::Black, Player::White].into_iter().find(|side| side.letter() == letter)
    }

    /// How many stones `player` has.
    pub fn count(&self, player: Player) -> usize {
        self.wide(player.letter()).count()
    }

    /// One string a row, in `X`, `O` and `.`.
    pub fn to_rows(&self) -> Vec<String> {
        self.grid.to_rows()
    }

    /// The cells that hold `letter`.
    #[inline(never)]
    pub(super) fn wide(&self, letter: char) -> Wide {
        let mut set = Wide::default();
        for cell in self.size().cells().filter(|&cell| self.grid.get(cell) == letter as u8) {
            set.add(cell.row, 1 << cell.col);
        }
        set
    }

    /// On a board of up to 8×8: the stones of `player`, and those of the rival.
    #[inline(always)]
    pub(super) fn narrow(&self, player: Player) -> [u64; 2] {
        let (mut black, mut white) = (0, 0);
        for row in 0..self.size().rows {
            let letters = Bytes::load(self.grid.chunk(Cell::new(row, 0)));
            black |= u64::from(letters.equals(b'X').to_bits() as u8) << (8 * row);
            white |= u64::from(letters.equals(b'O').to_bits() as u8) << (8 * row);
        }
        let cells = cells_of(self.size());
        let [mover, rival] = if player == Player::Black { [black, white] } else { [white, black] };
        [mover & cells, rival & cells]
    }
}

impl Readable for Board {
    const ALPHABET: &Alphabet = &Alphabet {
        letter: |typed| match typed {
            b'X' | b'B' | b'*' => Some(b'X'),
            b'O' | b'W' => Some(b'O'),
            b'.' | b'-' | b'_' => Some(b'.'),
            _ => None,
        },
        advice: |typed| match typed {
            '0' => "0 could mean white or empty, so write O for white and . for empty",
            _ => "write X for black, O for white and . for empty",
        },
    };

    fn from_grid(grid: Grid) -> Option<Self> {
        let Size { rows, cols } = grid.size();
        let mut unknown = 0;
        for row in 0..rows {
            let mut start = Cell::new(row, 0);
            while start.col < cols {
                let letters = Bytes::load(grid.chunk(start));
                let known = letters.equals(b'X').or(letters.equals(b'O')).or(letters.equals(b'.'));
                unknown |= !known.to_bits() & in_row(start, cols);
                start.col += 16;
            }
        }
        (unknown == 0).then_some(Self { grid })
    }
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        text::read(text, Self::MAX_SIDE)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.grid.fmt(f)
    }
}
