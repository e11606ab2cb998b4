//! A board that shows its mines, and one click on it.

use super::bit_planes::BitPlanes;
use super::letters::{
    EXPLODED, HIDDEN, LAYOUT_ALPHABET, MINE, check_spelling, classify, show_counts,
};
use crate::cell::{Cell, Waves};
use crate::error::{Error, Result};
use crate::grid::{Grid, Size, in_row};
use crate::text::{self, Alphabet, Builder, Readable, Row};
use alloc::{string::String, vec, vec::Vec};
use core::{fmt, ops::Range, str::FromStr};

/// Cells of `M` (hidden mine), `E` (hidden), `B` and `1`–`8` (open) and `X` (exploded mine).
/// [`str::parse`] reads one from pasted text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) grid: Grid,
    /// Its shut cells are the `E`s of `grid`.
    planes: BitPlanes,
}

impl Board {
    /// The most rows, and the most columns.
    pub const MAX_SIDE: usize = 4096;
    /// The same for [`Self::waves`], whose result is many times the size of the board.
    pub const MAX_WAVES_SIDE: usize = 1024;

    /// Reads rows of any [`Row`] type.
    ///
    /// # Errors
    /// `InvalidBoard` for no rows, ragged rows or an unknown letter, and `TooLarge` past
    /// [`Self::MAX_SIDE`].
    ///
    /// ```
    /// use flipfield::minesweeper::Board;
    ///
    /// assert_eq!(Board::from_rows(&["0 1 m"])?.to_rows(), ["B1M"]);
    /// assert!(Board::from_rows(&["EE", "E"]).is_err());
    /// # Ok::<(), flipfield::Error>(())
    /// ```
    pub fn from_rows<Form>(rows: &[impl Row<Form>]) -> Result<Self> {
        text::read_rows(rows, Self::MAX_SIDE)
    }

    /// The height and width.
    pub fn size(&self) -> Size {
        self.grid.size()
    }

    /// One string a row.
    pub fn to_rows(&self) -> Vec<String> {
        self.grid.to_rows()
    }

    /// Clicks a cell, and returns the rows that changed. A click on an open cell changes nothing.
    ///
    /// # Errors
    /// `InvalidCell` off the board.
    ///
    /// ```
    /// let mut board: flipfield::minesweeper::Board = "EM/EE".parse()?;
    /// assert_eq!(board.click((1, 0))?, 1..2);
    /// assert_eq!(board.to_rows(), ["EM", "1E"]);
    /// # Ok::<(), flipfield::Error>(())
    /// ```
    pub fn click(&mut self, cell: impl Into<Cell>) -> Result<Range<usize>> {
        let cell = cell.into();
        self.size().check_cell(cell)?;
        Ok(match self.grid.get(cell) {
            MINE => {
                self.grid.set(cell, EXPLODED);
                cell.row..cell.row + 1
            }
            HIDDEN => {
                let rows = self.planes.flood(cell);
                rows.clone().for_each(|row| self.show_opened(row));
                rows
            }
            _ => 0..0,
        })
    }

    /// The cells that [`Self::click`] would change, by their distance from the click.
    ///
    /// # Errors
    /// `InvalidCell` off the board, and `TooLarge` past [`Self::MAX_WAVES_SIDE`].
    ///
    /// ```
    /// let board: flipfield::minesweeper::Board = "EEM".parse()?;
    /// assert_eq!(board.waves((0, 0))?, [[(0, 0).into()], [(0, 1).into()]]);
    /// # Ok::<(), flipfield::Error>(())
    /// ```
    pub fn waves(&self, cell: impl Into<Cell>) -> Result<Waves> {
        let cell = cell.into();
        self.size().check_limit(Self::MAX_WAVES_SIDE)?;
        self.size().check_cell(cell)?;
        Ok(match self.grid.get(cell) {
            MINE => vec![vec![cell]],
            _ => self.planes.clone().waves(&[cell])?,
        })
    }

    /// Rewrites each `E` of a row that is no longer shut.
    fn show_opened(&mut self, row: usize) {
        let cols = self.size().cols;
        let mut start = Cell::new(row, 0);
        while start.col < cols {
            let shut = (self.planes.word(start).shut >> (start.col % 64)) as u16;
            let opened = classify(self.grid.chunk(start)).hidden & !shut & in_row(start, cols);
            if opened != 0 {
                show_counts(&mut self.grid, start, opened);
            }
            start.col += 16;
        }
    }
}

impl Readable for Board {
    const ALPHABET: &Alphabet = &LAYOUT_ALPHABET;

    fn from_grid(grid: Grid) -> Option<Self> {
        let Size { rows, cols } = grid.size();
        let mut planes = BitPlanes::new(grid.size());
        let mut unknown = 0;
        for row in 0..rows {
            let mut start = Cell::new(row, 0);
            while start.col < cols {
                let word = planes.word(start);
                let mut shut = 0;
                let mut mines = 0;
                let mut bit = 0;
                while bit < 64 && start.col < cols {
                    let kinds = classify(grid.chunk(start));
                    let in_row = in_row(start, cols);
                    shut |= u64::from(kinds.hidden & in_row) << bit;
                    mines |= u64::from(kinds.mines & in_row) << bit;
                    unknown |= !kinds.known & in_row;
                    bit += 16;
                    start.col += 16;
                }
                word.shut = shut;
                word.mines = mines;
            }
        }
        (unknown == 0).then_some(Self { grid, planes })
    }

    fn from_builder(builder: Builder) -> Result<Self> {
        check_spelling(&builder)?;
        text::finish(builder)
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
