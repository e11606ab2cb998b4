//! Tricks on the bits of one word.

use core::ops::{BitAnd, BitOr, Shr};

/// The positions of the set bits of a word, lowest first.
pub(crate) struct Ones(pub u64);

impl Iterator for Ones {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let word = self.0;
        self.0 &= word.wrapping_sub(1);
        (word != 0).then_some(word.trailing_zeros() as usize)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.0.count_ones() as usize;
        (count, Some(count))
    }
}

/// `seeds`, and the `path` bits that follow one toward the high end with no gap.
#[inline(always)]
pub(crate) fn spread_up(seeds: u64, path: u64) -> u64 {
    // The carry of one addition runs to the end of each stretch.
    let path = path | seeds;
    seeds | (path.wrapping_add(seeds) ^ path) & path
}

/// The same toward the low end, where no carry helps.
#[inline(always)]
pub(crate) fn spread_down(seeds: u64, path: u64) -> u64 {
    Fill::new(seeds, path).jump(1).jump(2).jump(4).jump(8).jump(16).jump(32).reached
}

/// Seeds that spread toward the low end along a path, in jumps that double until they span the word.
/// The jumps are written out, since a loop is not unrolled and costs `bestFlip` up to a quarter.
///
/// ```text
///   path          . # # # # # . #
///   seeds         # . . . . . . .
///   jump of 1     # # . . . . . .
///   jump of 2     # # # # . . . .
///   jump of 4     # # # # # # . .    no jump crosses the gap
/// ```
pub(crate) struct Fill<W> {
    pub reached: W,
    /// Where the next jump may land: the bits with only path between them and where it starts.
    landings: W,
}

impl<W: Copy + BitAnd<Output = W> + BitOr<Output = W> + Shr<u32, Output = W>> Fill<W> {
    #[inline(always)]
    pub fn new(seeds: W, path: W) -> Self {
        Self { reached: seeds, landings: path }
    }

    #[inline(always)]
    pub fn jump(self, by: u32) -> Self {
        let Self { reached, landings } = self;
        Self { reached: reached | landings & reached >> by, landings: landings & landings >> by }
    }
}
