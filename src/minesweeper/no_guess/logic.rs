//! Plays a layout by logic alone: one number, two overlapping numbers, and the count of mines.
//! It looks again only at numbers whose surroundings changed.
//!
//! It peeks at a cell only once a rule has settled it, so all it concludes follows from the numbers.

use crate::bits::Ones;
use crate::grid::{Cell, Size};
use alloc::{vec, vec::Vec};

/// Cells are padded on every side, so that two overlapping numbers need no check for an edge.
const MARGIN: usize = 2;
/// A cell's neighbours, as bits of a frame that is eight cells wide.
const AROUND: u64 = 0x07_05_07;
/// The bit of that frame that stands for the cell itself.
const CENTRE: usize = 9;
/// The cells within two steps of the one at bit 18, whose neighbours can overlap its own.
const WITHIN_TWO: u64 = 0x1f_1f_1b_1f_1f;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum State {
    #[default]
    Margin,
    Unknown,
    Open,
    KnownMine,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Spot {
    pub mine: bool,
    pub state: State,
    /// The unknown neighbours, as bits of [`AROUND`].
    pub unknown: u32,
    /// How many of those are mines.
    pub missing: u8,
    /// Whether it is in `Logic::unpaired`, and in `Logic::stalled`.
    unpaired: bool,
    pub stalled: bool,
}

impl Spot {
    /// Whether this is a number with unknown cells beside it.
    #[inline(always)]
    pub fn is_clue(&self) -> bool {
        self.state == State::Open && self.unknown != 0
    }

    /// Whether the unknown neighbours would be all safe or all mines, were `missing` of them mines.
    #[inline(always)]
    pub fn is_settled_by(&self, missing: u8) -> bool {
        missing == 0 || u32::from(missing) == self.unknown.count_ones()
    }
}

pub(super) struct Logic {
    stride: usize,
    pub spots: Vec<Spot>,
    unknown_safe: usize,
    unknown_mines: usize,
    /// Clues that changed, still to be tried alone.
    changed: Vec<usize>,
    /// Clues that prove nothing alone, still to be tried in pairs.
    unpaired: Vec<usize>,
    /// Every clue that proved nothing in pairs either. Some have since been settled.
    pub stalled: Vec<usize>,
    /// Cells and clues handled, for the budget.
    pub work: usize,
}

impl Logic {
    /// A board on which nothing is known.
    pub fn new(size: Size, mines: &[bool]) -> Self {
        let stride = size.cols + MARGIN;
        let mut logic = Self {
            stride,
            spots: vec![Spot::default(); (size.rows + 2 * MARGIN) * stride + 2 * MARGIN],
            unknown_safe: 0,
            unknown_mines: 0,
            changed: Vec::new(),
            unpaired: Vec::new(),
            stalled: Vec::new(),
            work: 0,
        };
        for (cell, &mine) in size.cells().zip(mines) {
            logic.forget(logic.place(cell), mine);
        }
        logic
    }

    pub fn place(&self, cell: Cell) -> usize {
        (cell.row + MARGIN) * self.stride + cell.col + MARGIN
    }

    pub fn unknown_count(&self) -> usize {
        self.unknown_safe + self.unknown_mines
    }

    /// The place of a bit of [`AROUND`].
    #[inline(always)]
    pub fn beside(&self, at: usize, bit: usize) -> usize {
        at + (bit >> 3) * self.stride + (bit & 7) - self.stride - 1
    }

    pub fn neighbours(&self, at: usize) -> impl Iterator<Item = &Spot> {
        Ones(AROUND).map(move |bit| &self.spots[self.beside(at, bit)])
    }

    /// Tells the neighbours of a cell that it has become unknown, or stopped being so.
    #[inline(always)]
    fn announce(&mut self, at: usize, unknown: bool) {
        let (mine, step) = (self.spots[at].mine, if unknown { 1 } else { -1 });
        let total = if mine { &mut self.unknown_mines } else { &mut self.unknown_safe };
        *total = total.wrapping_add_signed(step);
        self.work += 1;
        for bit in Ones(AROUND) {
            let near = self.beside(at, bit);
            let spot = &mut self.spots[near];
            spot.unknown ^= 1 << (2 * CENTRE - bit);
            spot.missing = spot.missing.wrapping_add_signed(step as i8 * i8::from(mine));
            if spot.is_clue() {
                self.changed.push(near);
            }
        }
    }

    /// Opens or marks an unknown cell.
    pub fn settle(&mut self, at: usize) {
        let spot = &mut self.spots[at];
        spot.state = if spot.mine { State::KnownMine } else { State::Open };
        self.changed.push(at);
        self.announce(at, false);
    }

    /// Makes a cell unknown, with or without a mine.
    pub fn forget(&mut self, at: usize, mine: bool) {
        if self.spots[at].state == State::Unknown {
            self.announce(at, false);
        }
        (self.spots[at].state, self.spots[at].mine) = (State::Unknown, mine);
        self.announce(at, true);
    }

    fn settle_beside(&mut self, at: usize, cells: u64) {
        for bit in Ones(cells) {
            self.settle(self.beside(at, bit));
        }
    }

    /// If one clue lacks as many more mines than another as it has cells of its own, those are
    /// mines, and the other's own cells are safe.
    fn try_pairs(&mut self, at: usize) -> bool {
        let first = self.spots[at];
        let ours = u64::from(first.unknown) << (2 * CENTRE);
        self.work += 1;
        for shift in Ones(WITHIN_TWO) {
            let other = self.beside(at, shift) - self.stride - 1;
            let second = self.spots[other];
            let theirs = u64::from(second.unknown) << shift;
            if second.state != State::Open || ours & theirs == 0 || ours == theirs {
                continue;
            }
            let (only_ours, only_theirs) = (ours & !theirs, theirs & !ours);
            let more = i32::from(first.missing) - i32::from(second.missing);
            if more == only_ours.count_ones() as i32 || -more == only_theirs.count_ones() as i32 {
                self.settle_beside(at, only_ours >> (2 * CENTRE));
                self.settle_beside(other, only_theirs >> shift);
                return true;
            }
        }
        false
    }

    /// If one clue lacks all the mines that are left, every cell away from it is safe.
    fn try_count(&mut self) -> bool {
        let has_all = |&&at: &&usize| {
            self.spots[at].is_clue() && usize::from(self.spots[at].missing) == self.unknown_mines
        };
        if self.unknown_mines >= 8 {
            return false;
        }
        let Some(&clue) = self.stalled.iter().find(has_all) else { return false };
        let own = self.spots[clue].unknown;
        if own.count_ones() as usize == self.unknown_count() {
            return false;
        }
        for at in 0..self.spots.len() {
            let is_own = || Ones(own.into()).any(|bit| self.beside(clue, bit) == at);
            if self.spots[at].state == State::Unknown && !is_own() {
                self.settle(at);
            }
        }
        true
    }

    /// Goes as far as the rules allow, and says whether that wins.
    pub fn solve(&mut self) -> bool {
        while self.unknown_safe > 0 && self.unknown_mines > 0 {
            if let Some(at) = self.changed.pop() {
                let spot = &mut self.spots[at];
                if !spot.is_clue() {
                } else if spot.is_settled_by(spot.missing) {
                    let cells = spot.unknown.into();
                    self.settle_beside(at, cells);
                } else if !core::mem::replace(&mut spot.unpaired, true) {
                    self.unpaired.push(at);
                }
            } else if let Some(at) = self.unpaired.pop() {
                self.spots[at].unpaired = false;
                if !self.spots[at].is_clue() {
                } else if self.try_pairs(at) {
                    self.changed.push(at);
                } else if !core::mem::replace(&mut self.spots[at].stalled, true) {
                    self.stalled.push(at);
                }
            } else if !self.try_count() {
                return false;
            }
        }
        true
    }
}
