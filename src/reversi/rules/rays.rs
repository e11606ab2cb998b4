//! What one stone turns by itself, from masks of the eight rays that leave its square. For a single
//! move under classic rules this is several times quicker than a [`Cascade`](super::cascade::Cascade).

use super::squares::{Square, Squares};
use crate::simd::Pair;

/// For each square, the rays that run forward in reading order, and then those that run backward.
static RAYS: [[u64; 8]; 64] = {
    let steps = [(0, 1), (1, -1), (1, 0), (1, 1), (0, -1), (-1, 1), (-1, 0), (-1, -1)];
    let mut rays = [[0; 8]; 64];
    let mut index = 0;
    while index < 64 * 8 {
        let (square, (down, right)) = (index / 8, steps[index % 8]);
        let (mut row, mut col) = (square as i32 / 8 + down, square as i32 % 8 + right);
        while 0 <= row && row < 8 && 0 <= col && col < 8 {
            rays[square][index % 8] |= 1 << (8 * row + col);
            (row, col) = (row + down, col + right);
        }
        index += 1;
    }
    rays
};

/// For each square, the three rays that run down the board, each beside one that runs up. Those are
/// upside down, so that both run forward.
static STEEP: [[[u64; 2]; 3]; 64] = {
    let mut steep = [[[0; 2]; 3]; 64];
    let mut index = 0;
    while index < 64 * 3 {
        let (square, ray) = (index / 3, index % 3);
        steep[square][ray] = [RAYS[square][1 + ray], RAYS[square][5 + ray].swap_bytes()];
        index += 1;
    }
    steep
};

/// The rival's stones between `square` and a stone of the mover.
#[inline(always)]
pub(crate) fn turned(Squares(mover): Squares, Squares(rival): Squares, square: Square) -> Squares {
    let (ours, theirs) = (Pair::with_mirror(mover), Pair::with_mirror(rival));
    let [a, b, c] = &STEEP[square.index()];
    let steep = Pair::new(a[0], a[1]).enclosed(theirs, ours)
        | Pair::new(b[0], b[1]).enclosed(theirs, ours)
        | Pair::new(c[0], c[1]).enclosed(theirs, ours);
    // Each `end` is the first square of its ray that is not the rival's, if it is the mover's.
    let [right, _, _, _, left, ..] = RAYS[square.index()];
    let stops = right & !rival;
    let end = stops & stops.wrapping_neg() & mover;
    let to_the_right = right & (end - u64::from(end != 0));
    let end = (1u64 << 63).wrapping_shr((left & !rival).leading_zeros()) & left & mover;
    Squares(steep.merge_mirror() | to_the_right | left & (end << 1).wrapping_neg())
}

/// For each place on a line of eight, and each set of the mover's stones on it, how many others a
/// stone there turns if the line has no other empty square.
static COUNTS: [[u8; 256]; 8] = {
    let mut counts = [[0; 256]; 8];
    let mut index = 0;
    while index < 8 * 256 {
        let (place, stones) = (index as u32 / 256, index as u32 % 256);
        let (after, before) = (stones >> (place + 1), stones & ((1 << place) - 1));
        let ahead = if after == 0 { 0 } else { after.trailing_zeros() };
        let behind = if before == 0 { 0 } else { place - 1 - before.ilog2() };
        counts[place as usize][stones as usize] = (ahead + behind) as u8;
        index += 1;
    }
    counts
};

/// How many stones a move on the board's last empty square turns.
#[inline(always)]
pub(crate) fn count_last(Squares(mover): Squares, square: Square) -> i32 {
    let (row, col) = (square.index() / 8, square.index() % 8);
    let rays = &RAYS[square.index()];
    // One multiplication gathers a line's bits in the top byte.
    let by_columns = |line: u64| (mover & line).wrapping_mul(Squares::FIRST_COLUMN.0) >> 56;
    let column = (mover >> col & Squares::FIRST_COLUMN.0).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    let count = |place: usize, stones: u64| i32::from(COUNTS[place][usize::from(stones as u8)]);
    count(col, mover >> (8 * row))
        + count(row, column)
        + count(col, by_columns(rays[1] | rays[5]))
        + count(col, by_columns(rays[3] | rays[7]))
}
