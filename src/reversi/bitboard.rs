//! Sets of cells as bits, and how they slide along lines: one word for up to 8×8, and `Wide` for
//! up to 32×32.

use crate::bits::{Ones, spread_down, spread_up};
use crate::grid::{Cell, Size};
use crate::simd::{Bytes, Pair};
use alloc::vec::Vec;
use core::ops::{BitAnd, BitOr, Shl, Shr};

/// A line through a cell, as the step along it that moves forward in reading order.
#[derive(Clone, Copy)]
pub(super) struct Axis {
    pub down: i32,
    pub right: i32,
}

/// What the cascade needs of a set of cells. Pairs of results are `[forward, backward]`.
pub(super) trait Bits:
    Copy + PartialEq + BitAnd<Output = Self> + BitOr<Output = Self>
{
    /// A set prepared for sliding through.
    type Track;

    fn track(self, axis: Axis) -> Self::Track;

    /// These cells, and all that they reach along `axis` without leaving `track`. Track cells at
    /// the edge of the board may be left out, since nothing lies beyond them.
    fn slide(self, track: &Self::Track, axis: Axis) -> [Self; 2];

    /// The cells one step on from these, which must have come from a slide.
    fn step(self, axis: Axis, forward: bool) -> Self;
}

/// An 8×8 board in reading order, or two such boards side by side.
pub(super) trait Word:
    Copy
    + PartialEq
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    fn splat(bits: u64) -> Self;
}

impl Word for u64 {
    fn splat(bits: u64) -> Self {
        bits
    }
}

impl Word for Pair {
    fn splat(bits: u64) -> Self {
        Pair::new(bits, bits)
    }
}

/// The cells of a board of up to 8×8, as a [`Word`].
pub(super) fn cells_of(size: Size) -> u64 {
    (0xff >> (8 - size.cols)) * (0x0101_0101_0101_0101 >> (64 - 8 * size.rows))
}

/// The cell of a bit in a [`Word`].
pub(super) fn cell_of(square: usize) -> Cell {
    Cell::new(square / 8, square % 8)
}

#[inline(always)]
fn shift_of(axis: Axis) -> u32 {
    (axis.down * 8 + axis.right) as u32
}

/// A Kogge-Stone fill: jumps of 1, 2 and 4 cells cover any run on the board.
impl<W: Word> Bits for W {
    /// For each direction and jump, the cells that end an unbroken stretch that long.
    type Track = [[W; 3]; 2];

    #[inline(always)]
    fn track(self, axis: Axis) -> Self::Track {
        let by = shift_of(axis);
        // Without the outer columns, a sideways shift cannot wrap into the next row.
        let one = if axis.right == 0 { self } else { self & W::splat(0x7e7e_7e7e_7e7e_7e7e) };
        let two = one & one << by;
        let four = two & two << (2 * by);
        [[one, two, four], [one, two >> by, four >> (3 * by)]]
    }

    #[inline(always)]
    fn slide(self, [ahead, behind]: &Self::Track, axis: Axis) -> [Self; 2] {
        let by = shift_of(axis);
        let forward = self | ahead[0] & self << by;
        let forward = forward | ahead[1] & forward << (2 * by);
        let backward = self | behind[0] & self >> by;
        let backward = backward | behind[1] & backward >> (2 * by);
        [forward | ahead[2] & forward << (4 * by), backward | behind[2] & backward >> (4 * by)]
    }

    #[inline(always)]
    fn step(self, axis: Axis, forward: bool) -> Self {
        if forward { self << shift_of(axis) } else { self >> shift_of(axis) }
    }
}

/// Up to 32×32 cells, one word a row. Kept as bytes so that four rows make a vector.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Wide([[u8; 4]; 32]);

impl Wide {
    #[inline(always)]
    fn row(&self, row: usize) -> u32 {
        u32::from_le_bytes(self.0[row])
    }

    /// Adds cells to a row.
    #[inline(always)]
    pub fn add(&mut self, row: usize, bits: u32) {
        self.0[row] = (self.row(row) | bits).to_le_bytes();
    }

    pub fn only(cell: Cell) -> Self {
        let mut set = Self::default();
        set.add(cell.row, 1 << cell.col);
        set
    }

    pub fn count(&self) -> usize {
        (0..32).map(|row| self.row(row).count_ones() as usize).sum()
    }

    pub fn cells(&self) -> Vec<Cell> {
        let mut cells = Vec::new();
        for row in 0..32 {
            for col in Ones(self.row(row).into()) {
                cells.push(Cell::new(row, col));
            }
        }
        cells
    }

    #[inline(always)]
    fn combine(mut self, other: &Self, operation: impl Fn(Bytes, Bytes) -> Bytes) -> Self {
        let ours = self.0.as_flattened_mut().as_chunks_mut().0;
        for (ours, theirs) in ours.iter_mut().zip(other.0.as_flattened().as_chunks().0) {
            *ours = operation(Bytes::load(ours), Bytes::load(theirs)).to_array();
        }
        self
    }

    pub fn without(self, other: Self) -> Self {
        self.combine(&other, |ours, theirs| theirs.select(Bytes::load(&[0; 16]), ours))
    }
}

impl BitAnd for Wide {
    type Output = Self;
    #[inline(never)]
    fn bitand(self, other: Self) -> Self {
        self.combine(&other, Bytes::and)
    }
}

impl BitOr for Wide {
    type Output = Self;
    #[inline(never)]
    fn bitor(self, other: Self) -> Self {
        self.combine(&other, Bytes::or)
    }
}

#[inline(always)]
fn sideways(row: u32, right: i32) -> u32 {
    (u64::from(row) << (1 + right) >> 1) as u32
}

/// One sweep down the rows and one up, each row taking from the one before.
impl Bits for Wide {
    /// The set, and how many of its rows are in use.
    type Track = (Self, usize);

    #[inline(never)]
    fn track(self, _: Axis) -> Self::Track {
        (self, (0..32).rposition(|row| self.row(row) != 0).map_or(0, |last| last + 1))
    }

    #[inline(never)]
    fn slide(self, (track, height): &Self::Track, axis: Axis) -> [Self; 2] {
        let mut reached = [self; 2];
        let [forward, backward] = &mut reached;
        let height = (*height).min(32);
        if axis.down == 0 {
            for row in (0..height).filter(|&row| self.row(row) != 0) {
                let (seeds, path) = (self.row(row).into(), track.row(row).into());
                forward.add(row, spread_up(seeds, path) as u32);
                backward.add(row, spread_down(seeds, path) as u32);
            }
        } else {
            for row in 1..height {
                forward.add(row, sideways(forward.row(row - 1), axis.right) & track.row(row));
            }
            for row in (0..height.min(31)).rev() {
                backward.add(row, sideways(backward.row(row + 1), -axis.right) & track.row(row));
            }
        }
        reached
    }

    #[inline(never)]
    fn step(self, axis: Axis, forward: bool) -> Self {
        let sign = if forward { 1 } else { -1 };
        let mut moved = Self::default();
        for from in 0..32 {
            if let Ok(to @ 0..32) = usize::try_from(from as i32 + sign * axis.down) {
                moved.add(to, sideways(self.row(from), sign * axis.right));
            }
        }
        moved
    }
}
