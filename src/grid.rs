//! Sizes, and a rectangle of letters. Nothing here knows a game.

use crate::cell::Cell;
use crate::error::{Result, error};
use crate::simd::Bytes;
use alloc::{string::String, vec::Vec};
use core::hash::{Hash, Hasher};
use core::{fmt, ops::Range};

/// The height and width of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Size {
    /// The height.
    pub rows: usize,
    /// The width.
    pub cols: usize,
}

/// From `(rows, cols)`.
impl From<(usize, usize)> for Size {
    fn from((rows, cols): (usize, usize)) -> Self {
        Self { rows, cols }
    }
}

impl Size {
    /// `rows` by `cols`.
    pub const fn new(rows: usize, cols: usize) -> Self {
        Self { rows, cols }
    }

    /// The number of cells.
    pub fn area(self) -> usize {
        self.rows * self.cols
    }

    /// The place of `cell` in reading order.
    pub fn index(self, cell: Cell) -> usize {
        cell.row * self.cols + cell.col
    }

    /// The cell at a place in reading order.
    pub fn cell(self, index: usize) -> Cell {
        Cell::new(index / self.cols, index % self.cols)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.area()).map(move |index| self.cell(index))
    }

    /// The cells around `cell`, up to eight, in reading order.
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        [0, 1, 2, 3, 5, 6, 7, 8].into_iter().filter_map(move |k| {
            let row = (cell.row + k / 3).wrapping_sub(1);
            let col = (cell.col + k % 3).wrapping_sub(1);
            (row < self.rows && col < self.cols).then_some(Cell::new(row, col))
        })
    }

    pub(crate) fn check_cell(self, cell: Cell) -> Result<()> {
        if cell.row < self.rows && cell.col < self.cols {
            return Ok(());
        }
        let last = Cell::new(self.rows - 1, self.cols - 1);
        Err(error!(InvalidCell, "cell {cell} is off the board; cells run from [0, 0] to {last}")
            .at(cell))
    }

    pub(crate) fn check_limit(self, max_side: usize) -> Result<()> {
        if self.rows <= max_side && self.cols <= max_side {
            return Ok(());
        }
        Err(error!(TooLarge, "the board is {self}; the limit here is {max_side}×{max_side}"))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}×{}", self.rows, self.cols)
    }
}

/// Sixteen cells of a row, and one more on each side.
pub(crate) type Window = [u8; 18];

/// One ASCII letter a cell, stored as text with a newline on both sides of every row. So the
/// board crosses to JavaScript as it is, and a cell's neighbours never wrap around an edge.
#[derive(Debug, Eq)]
pub(crate) struct Grid {
    size: Size,
    /// At least [`Self::capacity`] of them. Those after the last newline mean nothing.
    bytes: Vec<u8>,
}

impl Clone for Grid {
    fn clone(&self) -> Self {
        Self { size: self.size, bytes: self.bytes[..Self::capacity(self.size)].to_vec() }
    }
}

impl Hash for Grid {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.text(0..self.size.rows).hash(state);
    }
}

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        self.text(0..self.size.rows) == other.text(0..other.size.rows)
    }
}

impl Grid {
    /// Spare bytes at the end, so that a window may start on the last cell.
    const SLACK: usize = size_of::<Window>();

    /// The size of a buffer for [`Self::from_text`] with room for `length` bytes after its first.
    #[cfg(feature = "bindings")]
    pub const fn buffer_length(length: usize) -> usize {
        length + Self::SLACK
    }

    /// The bytes that a grid of this size takes.
    pub fn capacity(size: Size) -> usize {
        size.rows * (size.cols + 1) + Self::SLACK
    }

    /// Takes a spare byte and then `length` bytes of lines, each ending in a newline. `None`
    /// unless those lie as in a rectangle; what is between them is still to be checked.
    #[cfg(feature = "bindings")]
    #[inline(always)]
    pub fn from_text(mut bytes: Vec<u8>, length: usize) -> Option<Self> {
        bytes[0] = b'\n';
        let text = &bytes[1..1 + length];
        let cols = text.iter().position(|&byte| byte == b'\n').filter(|&cols| cols > 0)?;
        let mut rows = 0;
        let mut line_end = cols;
        while text.get(line_end) == Some(&b'\n') {
            rows += 1;
            line_end += cols + 1;
        }
        (rows * (cols + 1) == length).then_some(Self { size: Size::new(rows, cols), bytes })
    }

    /// Gives up the memory, for another [`Self::from_text`].
    #[cfg(feature = "bindings")]
    pub fn into_buffer(self) -> Vec<u8> {
        self.bytes
    }

    /// Takes rows of `size.cols` letters, each after a newline.
    pub fn from_lines(size: Size, mut bytes: Vec<u8>) -> Self {
        bytes.resize(Self::capacity(size), b'\n');
        Self { size, bytes }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    #[inline(always)]
    fn offset(&self, cell: Cell) -> usize {
        1 + cell.row * (self.size.cols + 1) + cell.col
    }

    #[inline(always)]
    pub fn get(&self, cell: Cell) -> u8 {
        self.bytes[self.offset(cell)]
    }

    #[inline(always)]
    pub fn set(&mut self, cell: Cell, letter: u8) {
        let offset = self.offset(cell);
        self.bytes[offset] = letter;
    }

    /// The 16 bytes from `cell` on. Those past the end of its row belong to other rows.
    #[inline(always)]
    pub fn chunk(&self, cell: Cell) -> &[u8; 16] {
        self.bytes[self.offset(cell)..].first_chunk().expect("slack")
    }

    #[inline(always)]
    pub fn chunk_mut(&mut self, cell: Cell) -> &mut [u8; 16] {
        let offset = self.offset(cell);
        self.bytes[offset..].first_chunk_mut().expect("slack")
    }

    /// The chunk at `cell` with a byte on each side, or blanks for a row off the board.
    #[inline(always)]
    pub fn window(&self, cell: Cell) -> &Window {
        if cell.row >= self.size.rows {
            return &[b'\n'; 18];
        }
        self.bytes[self.offset(cell) - 1..].first_chunk().expect("slack")
    }

    /// How many cells pass a test of sixteen letters at a time, which no newline may pass.
    #[inline(always)]
    pub fn count(&self, test: impl Fn(&[u8; 16]) -> u16) -> usize {
        let length = self.size.rows * (self.size.cols + 1);
        let mut start = 0;
        let mut count = 0;
        while start < length {
            let passed = test(self.bytes[start..].first_chunk().expect("slack"));
            count += (passed & first_bits(length - start)).count_ones() as usize;
            start += 16;
        }
        count
    }

    pub fn count_letter(&self, letter: u8) -> usize {
        self.count(|chunk| Bytes::load(chunk).equals(letter).to_bits())
    }

    /// Some rows, with newlines between them.
    pub fn text(&self, rows: Range<usize>) -> &[u8] {
        let start = self.offset(Cell::new(rows.start, 0));
        &self.bytes[start..(self.offset(Cell::new(rows.end, 0)) - 1).max(start)]
    }

    fn as_str(&self, rows: Range<usize>) -> &str {
        str::from_utf8(self.text(rows)).unwrap_or_default()
    }

    pub fn to_rows(&self) -> Vec<String> {
        (0..self.size.rows).map(|row| self.as_str(row..row + 1).into()).collect()
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.as_str(0..self.size.rows))
    }
}

#[inline(always)]
fn first_bits(count: usize) -> u16 {
    ((1u32 << count.min(16)) - 1) as u16
}

/// The bits of the chunk at `start` that lie in its row.
#[inline(always)]
pub(crate) fn in_row(start: Cell, cols: usize) -> u16 {
    first_bits(cols - start.col)
}
