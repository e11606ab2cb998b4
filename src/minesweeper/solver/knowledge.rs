//! The open numbers as constraints on hidden cells, and what follows from one number at a time.

use super::budget::{Outcome, Stop};
use crate::bits::Ones;
use crate::grid::{Cell, Grid, Size};
use crate::minesweeper::letters::{BLANK, EXPLODED};
use alloc::{vec, vec::Vec};

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum State {
    /// An open cell, or the margin around the board.
    #[default]
    Open,
    Exploded,
    Unknown,
    /// Hidden, but decided.
    Safe,
    Mine,
}

/// One cell. A *clue* is an open number with unknown cells around it.
#[derive(Clone, Copy, Default)]
#[repr(align(8))]
pub(super) struct Spot {
    pub state: State,
    /// A bit for each of the 3×3 directions, column by column: from a clue to its unknown cells,
    /// and from an unknown cell to its clues.
    pub links: u16,
    /// How many of a clue's unknown cells are mines, and how many are not.
    pub need: u8,
    pub room: u8,
    /// The direction of the clue that decided this cell, if one did it alone.
    pub reason: Option<u8>,
}

/// Every direction but the centre.
pub(super) const AROUND: u16 = 0b111_101_111;
/// Wide enough to look two cells past any edge.
const MARGIN: usize = 2;

/// Cells are known by their *place*, an index into `spots`. Places sort in reading order.
#[derive(Clone)]
pub(super) struct Knowledge {
    stride: usize,
    /// From a place to its neighbour in each direction, wrapping.
    steps: [usize; 9],
    pub spots: Vec<Spot>,
    pub clues: Vec<usize>,
    /// The cells decided to be safe.
    pub safe: Vec<usize>,
    /// How many cells are unknown.
    pub unknown: usize,
    /// How many mines are decided or exploded, and how many there are in all.
    pub found: usize,
    pub total: usize,
}

/// Links laid on an 8×8 frame, column by column, with their own cell `right` and `down` of [1, 1].
/// Links of nearby cells can be compared there.
#[inline(always)]
pub(super) fn frame(links: u16, right: usize, down: usize) -> u64 {
    let links = u64::from(links);
    (links & 0o7 | (links & 0o70) << 5 | (links & 0o700) << 10) << (8 * right + down)
}

impl Knowledge {
    /// What a player sees: any letter but a number or an exploded mine is only a hidden cell.
    pub fn new(letters: &Grid, total: usize) -> Outcome<Self> {
        // Three sets of 3×3 bits share a word, which slides along each row.
        const HIDDEN: u32 = 1;
        const NUMBER: u32 = 1 << 9;
        const MINE: u32 = 1 << 18;
        let mut known = Self::blank(letters.size(), total);
        let (rows, stride) = (letters.size().rows, known.stride);
        let mut kinds = vec![0; known.spots.len()];
        for row in 0..rows {
            let kinds = &mut kinds[known.place(Cell::new(row, 0))..];
            for (kind, &letter) in kinds.iter_mut().zip(letters.text(row..row + 1)) {
                let open = letter <= BLANK;
                *kind = if letter == EXPLODED { MINE } else { [HIDDEN, NUMBER][usize::from(open)] };
            }
        }
        for row in 0..rows {
            let start = known.place(Cell::new(row, 0));
            let column =
                |at: usize| (kinds[at - stride] | kinds[at] << 1 | kinds[at + stride] << 2) << 6;
            let mut window = column(start);
            for (at, &letter) in (start..).zip(letters.text(row..row + 1)) {
                window = window >> 3 & 0o077_077_077 | column(at + 1);
                let around = |kind: u32| (window / kind) as u16 & AROUND;
                if kinds[at] == NUMBER {
                    let number = if letter == BLANK { 0 } else { letter - b'0' };
                    let exploded = if window < MINE { 0 } else { around(MINE).count_ones() as u8 };
                    known.add_clue(at, number.wrapping_sub(exploded), around(HIDDEN))?;
                } else if kinds[at] == HIDDEN {
                    known.spots[at].state = State::Unknown;
                    known.spots[at].links = around(NUMBER);
                    known.unknown += 1;
                } else {
                    known.spots[at].state = State::Exploded;
                    known.found += 1;
                }
            }
        }
        Ok(known)
    }

    fn blank(size: Size, total: usize) -> Self {
        let stride = size.cols + MARGIN;
        Self {
            stride,
            steps: core::array::from_fn(|way| {
                (way % 3 * stride + way / 3).wrapping_sub(stride + 1)
            }),
            spots: vec![Spot::default(); (size.rows + 2 * MARGIN) * stride + MARGIN],
            clues: Vec::with_capacity(size.area()),
            safe: Vec::new(),
            unknown: 0,
            found: 0,
            total,
        }
    }

    #[inline(always)]
    fn add_clue(&mut self, at: usize, need: u8, links: u16) -> Outcome<()> {
        let Some(room) = (links.count_ones() as u8).checked_sub(need) else {
            return Err(Stop::Clash(self.cell(at)));
        };
        self.spots[at] = Spot { state: State::Open, links, need, room, reason: None };
        if links != 0 {
            self.clues.push(at);
        }
        Ok(())
    }

    /// Makes `part` what would be known from these clues alone. It must be a copy of `self`, or an
    /// earlier part. Only the cells of those clues are kept up to date, so this takes time in
    /// proportion to the clues and not to the board.
    pub fn restrict(&self, clues: &[usize], part: &mut Self) {
        for &clue in clues {
            for at in self.linked(clue) {
                part.spots[at] = Spot { links: 0, ..self.spots[at] };
            }
        }
        for &clue in clues {
            part.spots[clue] = self.spots[clue];
            part.link_back(clue);
        }
        part.clues.clear();
        part.clues.extend_from_slice(clues);
        part.safe.clear();
        (part.unknown, part.found) = (self.unknown, self.found);
    }

    fn link_back(&mut self, clue: usize) {
        for way in Ones(self.spots[clue].links.into()) {
            let at = self.step(clue, way);
            self.spots[at].links |= 1 << (8 - way);
        }
    }

    pub fn place(&self, cell: Cell) -> usize {
        (cell.row + MARGIN) * self.stride + cell.col + MARGIN
    }

    pub fn cell(&self, at: usize) -> Cell {
        Cell::new(at / self.stride - MARGIN, at % self.stride - MARGIN)
    }

    #[inline(always)]
    pub fn step(&self, at: usize, way: usize) -> usize {
        at.wrapping_add(self.steps[way])
    }

    /// The place at a bit of a [`frame`] on which `centre` is [2, 2].
    #[inline(always)]
    pub fn in_frame(&self, centre: usize, bit: usize) -> usize {
        centre + bit % 8 * self.stride + bit / 8 - 2 * self.stride - 2
    }

    /// The places in some directions from `at`.
    #[inline(always)]
    pub fn toward(&self, at: usize, ways: u16) -> impl Iterator<Item = usize> {
        Ones(ways.into()).map(move |way| self.step(at, way))
    }

    /// The unknown cells of a clue, or the clues of an unknown cell.
    #[inline(always)]
    pub fn linked(&self, at: usize) -> impl Iterator<Item = usize> {
        self.toward(at, self.spots[at].links)
    }

    /// The directions in which `at` has an unknown neighbour.
    pub fn unknown_around(&self, at: usize) -> u16 {
        let unknown = |way: usize| self.spots[self.step(at, way)].state == State::Unknown;
        (0..9).fold(0, |ways, way| ways | u16::from(unknown(way)) << way) & AROUND
    }

    pub fn cells(&self, state: State) -> Vec<usize> {
        (0..self.spots.len()).filter(|&at| self.spots[at].state == state).collect()
    }

    /// Makes an unknown cell `Safe` or a `Mine`, and lists the clues that this leaves no choice.
    #[inline(always)]
    fn mark(&mut self, at: usize, state: State, forced: &mut Vec<usize>) -> Outcome<()> {
        self.spots[at].state = state;
        self.unknown -= 1;
        if state == State::Mine {
            self.found += 1;
        } else {
            self.safe.push(at);
        }
        for way in Ones(self.spots[at].links.into()) {
            let place = self.step(at, way);
            let clue = &mut self.spots[place];
            clue.links &= !(1 << (8 - way));
            let left = if state == State::Mine { &mut clue.need } else { &mut clue.room };
            if *left == 0 {
                return Err(Stop::Clash(self.cell(place)));
            }
            *left -= 1;
            if *left == 0 && clue.links != 0 {
                forced.push(place);
            }
        }
        Ok(())
    }

    /// Makes an unknown cell `Safe` or a `Mine`. [`Self::settle`] draws the consequences.
    pub fn decide(&mut self, at: usize, state: State) -> Outcome<()> {
        self.mark(at, state, &mut Vec::new())
    }

    /// Supposes that an unknown cell is opened, and that `mines` of its unknown neighbours are mines.
    pub fn open(&mut self, at: usize, mines: u8) -> Outcome<()> {
        self.decide(at, State::Safe)?;
        self.safe.pop();
        self.add_clue(at, mines, self.unknown_around(at))?;
        self.link_back(at);
        Ok(())
    }

    /// Decides the cells of each clue that is all mines or all safe, until there is none. It goes
    /// breadth first, which keeps the chains of reasons short.
    pub fn settle(&mut self) -> Outcome<()> {
        let mut forced = self.clues.clone();
        forced.retain(|&clue| self.spots[clue].need == 0 || self.spots[clue].room == 0);
        let mut next = 0;
        while let Some(&clue) = forced.get(next) {
            next += 1;
            let Spot { need, links, .. } = self.spots[clue];
            for way in Ones(links.into()) {
                let at = self.step(clue, way);
                self.spots[at].reason = Some(8 - way as u8);
                self.mark(at, if need == 0 { State::Safe } else { State::Mine }, &mut forced)?;
            }
        }
        self.clues.retain(|&clue| self.spots[clue].links != 0);
        Ok(())
    }
}
