//! The rule: how an opening spreads. It works on 64 cells at a time, and visits only words that
//! have something new to open, so its time follows the cells opened, even along a spiral.

use crate::bits::{Ones, spread_down, spread_up};
use crate::cell::{Cell, Waves};
use crate::error::Result;
use crate::grid::Size;
use crate::memory;
use alloc::{vec, vec::Vec};
use core::ops::Range;

/// Each time the waves double from this many cells on, they look for room to double again.
const MANY_CELLS: usize = 1 << 13;
/// That room, for each cell so far. It covers handing the waves over, too.
const BYTES_PER_CELL: usize = 48;

/// Up to 64 cells of one row, a bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Word {
    pub mines: u64,
    /// The *shut* cells: hidden, safe and unflagged, so that an opening may still take them.
    pub shut: u64,
    /// Cells just opened, whose neighbours are still to be looked at.
    fresh: u64,
}

/// The mines and the shut cells of a board, a bit each. Empty words surround it, so no edge is a special case.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct BitPlanes {
    /// Words a row, with the empty one between rows.
    stride: usize,
    words: Vec<Word>,
}

impl BitPlanes {
    /// With no mines and nothing shut.
    pub fn new(size: Size) -> Self {
        let (stride, count) = Self::shape(size);
        Self { stride, words: vec![Word::default(); count] }
    }

    /// The stride, and the number of words.
    fn shape(size: Size) -> (usize, usize) {
        let stride = size.cols.div_ceil(64) + 1;
        (stride, (size.rows + 2) * stride + 1)
    }

    pub fn bytes(size: Size) -> usize {
        Self::shape(size).1 * size_of::<Word>()
    }

    #[inline(always)]
    fn index(&self, cell: Cell) -> usize {
        (cell.row + 1) * self.stride + cell.col / 64 + 1
    }

    /// The word in which `cell` is bit `cell.col % 64`.
    #[inline(always)]
    pub fn word(&mut self, cell: Cell) -> &mut Word {
        let index = self.index(cell);
        &mut self.words[index]
    }

    /// Says whether one cell is a mine, and whether an opening may take it.
    pub fn set(&mut self, cell: Cell, mine: bool, shut: bool) {
        let word = self.word(cell);
        let bit = cell.col % 64;
        word.mines = word.mines & !(1 << bit) | u64::from(mine) << bit;
        word.shut = word.shut & !(1 << bit) | u64::from(shut) << bit;
    }

    /// The mines in a word and in the words above and below it, laid over each other.
    #[inline(always)]
    fn mines_in_columns(&self, at: usize) -> u64 {
        self.words[at - self.stride].mines
            | self.words[at].mines
            | self.words[at + self.stride].mines
    }

    /// The cells of a word that have no mine beside them.
    #[inline(always)]
    fn blanks(&self, at: usize) -> u64 {
        let near = self.mines_in_columns(at);
        let carried = self.mines_in_columns(at - 1) >> 63 | self.mines_in_columns(at + 1) << 63;
        !(near | near << 1 | near >> 1 | carried)
    }

    /// Opens those of `cells` that are shut, and lists their word unless it is listed already.
    #[inline(always)]
    fn open(&mut self, at: usize, cells: u64, work: &mut Vec<usize>) {
        let word = &mut self.words[at];
        let opened = word.shut & cells;
        if opened != 0 {
            if word.fresh == 0 {
                work.push(at);
            }
            word.shut ^= opened;
            word.fresh |= opened;
        }
    }

    /// Opens every shut neighbour of `blanks`, which are cells of word `at`.
    #[inline(always)]
    fn open_around(&mut self, at: usize, blanks: u64, work: &mut Vec<usize>) {
        self.open_columns(at, blanks | blanks << 1 | blanks >> 1, work);
        self.open_columns(at - 1, blanks << 63, work);
        self.open_columns(at + 1, blanks >> 63, work);
    }

    #[inline(always)]
    fn open_columns(&mut self, at: usize, cells: u64, work: &mut Vec<usize>) {
        if cells != 0 {
            self.open(at - self.stride, cells, work);
            self.open(at, cells, work);
            self.open(at + self.stride, cells, work);
        }
    }

    /// Opens from a shut cell as fast as it can, and returns the rows that changed.
    #[inline(never)]
    pub fn flood(&mut self, start: Cell) -> Range<usize> {
        let mut work = Vec::with_capacity(32);
        self.open(self.index(start), 1 << (start.col % 64), &mut work);
        let (mut first, mut last) = (usize::MAX, 0);
        while let Some(at) = work.pop() {
            (first, last) = (first.min(at), last.max(at));
            let blanks = self.blanks(at);
            let word = &mut self.words[at];
            let seeds = core::mem::take(&mut word.fresh) & blanks;
            let path = word.shut & blanks;
            let run = spread_up(seeds, path) | spread_down(seeds, path);
            // The cells at the ends of the run show numbers, so nothing spreads from them.
            word.shut &= !(run | run << 1 | run >> 1);
            self.open_around(at, run, &mut work);
        }
        first / self.stride - 1..last / self.stride
    }

    /// Opens from shut cells one step at a time, and returns the cells of each step. If the memory
    /// is full, it opens none.
    pub fn waves(&mut self, starts: &[Cell]) -> Result<Waves> {
        let (mut count, mut next_check) = (0, MANY_CELLS);
        let mut work = Vec::new();
        let mut front = Vec::new();
        let mut waves = Vec::new();
        for &start in starts {
            self.open(self.index(start), 1 << (start.col % 64), &mut work);
        }
        while !work.is_empty() {
            work.sort_unstable();
            let mut wave = Vec::new();
            for at in work.drain(..) {
                let fresh = core::mem::take(&mut self.words[at].fresh);
                let (row, col) = (at / self.stride - 1, (at % self.stride - 1) * 64);
                for bit in Ones(fresh) {
                    wave.push(Cell::new(row, col + bit));
                }
                front.push((at, fresh & self.blanks(at)));
            }
            count += wave.len();
            waves.push(wave);
            if count >= next_check {
                next_check = 2 * count;
                memory::check_room(BYTES_PER_CELL * count).inspect_err(|_| {
                    waves.iter().flatten().for_each(|&cell| self.set(cell, false, true));
                })?;
            }
            for (at, blanks) in front.drain(..) {
                self.open_around(at, blanks, &mut work);
            }
        }
        Ok(waves)
    }
}
