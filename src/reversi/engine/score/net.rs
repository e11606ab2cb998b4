//! A small neural net that foretells the mover's final lead on 8×8.
//!
//! ```text
//!   4 planes of 64 cells    each side's stones, and each side's legal moves
//!          |                FILTERS weighted sums, each taken in all 8 orientations of the board
//!   FILTERS × 8 sums
//!          |                cut to the range from 0 to 2, squared, and added over the orientations
//!   FILTERS features, and COUNTS counts that a sum over the cells cannot find: see [`View`]
//!          |                two more layers, with their own weights for each stage of the game
//!   UNITS, then the lead
//! ```
//!
//! Sharing each filter among the orientations makes the net small, and gives mirrored positions the
//! same score. Every weight is a byte, in 64ths, and all arithmetic is in integers, so that each
//! target gets the same answer. `trainer/` makes the weights.

use crate::bits::Ones;
use crate::grid::Size;
use crate::reversi::rules::cascade::Rules;
use crate::reversi::rules::edges::Edges;
use crate::reversi::rules::position::Position;
use crate::reversi::rules::squares::Squares;
use crate::simd::Shorts;
use alloc::{vec, vec::Vec};
use core::array::from_fn;

/// The shape of the net, and where each part lies in a file of weights.
pub mod shape {
    /// Cells in all four planes.
    pub const INPUTS: usize = 4 * 64;
    /// Sums over the inputs, in each orientation.
    pub const FILTERS: usize = 64;
    /// Further inputs of the second layer.
    pub const COUNTS: usize = 8;
    /// A count of this much stands for 1.
    pub const COUNT_OF_ONE: i16 = 8;
    /// The second layer's width.
    pub const UNITS: usize = 16;
    /// Sets of weights for the later layers.
    pub const STAGES: usize = 8;
    /// A file starts with a row of `FILTERS` weights for each input, and a row of biases.
    pub const FIRST_LAYER: usize = (INPUTS + 1) * FILTERS;
    /// Then comes each stage. Each of its units has a weight for each feature and each count, a
    /// bias, and its weight in the lead.
    pub const UNIT: usize = FILTERS + COUNTS + 2;
    /// All the weights.
    pub const LENGTH: usize = FIRST_LAYER + STAGES * UNITS * UNIT;
    /// A weight of this much stands for 1.
    pub const ONE: i32 = 64;
    /// The stones that an output of 1 stands for.
    pub const STONES: i32 = 16;

    /// The stage of a game with so many empty cells. Late stages are shorter, since more changes.
    pub fn stage(empties: u32) -> usize {
        const LAST_EMPTIES: [u32; STAGES - 1] = [8, 12, 16, 21, 27, 34, 43];
        LAST_EMPTIES.iter().filter(|&&last| empties > last).count()
    }

    /// For each orientation of the board, the input that each input turns into.
    pub const TURNED: [[u8; INPUTS]; 8] = {
        let mut turned = [[0; INPUTS]; 8];
        let mut index = 0;
        while index < 8 * INPUTS {
            let (way, input) = (index / INPUTS, index % INPUTS);
            let (row, col) = (input / 8 % 8, input % 8);
            let (row, col) = if way & 4 == 0 { (row, col) } else { (col, row) };
            let row = if way & 2 == 0 { row } else { 7 - row };
            let col = if way & 1 == 0 { col } else { 7 - col };
            turned[way][input] = (input / 64 * 64 + 8 * row + col) as u8;
            index += 1;
        }
        turned
    };
}
use shape::{
    COUNT_OF_ONE, COUNTS, FILTERS, FIRST_LAYER, INPUTS, LENGTH, ONE, STONES, TURNED, UNIT, UNITS,
};

/// The one size that the net knows.
pub(crate) const SIZE: Size = Size::new(8, 8);
/// A score of this much is a lead of one stone.
pub(crate) const STONE: i32 = 64;

/// One number for each filter.
type Row = Shorts;

struct Unit {
    weights: Row,
    count_weights: [i16; COUNTS],
    bias: i32,
    share: i32,
}

/// The first layer's sums for one position.
#[derive(Clone)]
struct Sums {
    planes: [u64; 4],
    by_orientation: [Row; 8],
}

/// How many sums are kept.
const RECENT: usize = 4;

pub(crate) struct Net {
    /// Here the second plane has every stone, and the first only what the mover's add to that. So a
    /// stone that turns changes one input, and not two.
    rows: Vec<Row>,
    units: Vec<Unit>,
    /// A search asks about many positions that differ in a few cells, so sums are not made anew, but
    /// from the nearest of these. The sides change planes at each move, so odd and even numbers of
    /// empty cells are kept apart.
    recent: Vec<[Sums; RECENT]>,
    oldest: [usize; 2],
}

/// What the net sees of a position.
#[derive(Clone, Copy)]
pub struct View {
    /// The mover's stones, the rival's, the mover's legal moves, and the rival's.
    pub planes: [u64; 4],
    /// Whether the mover would move last, and half the number of empty cells. Then for each side: its
    /// stones that can never turn, those that it could turn now, and the empty cells beside its own.
    pub counts: [u8; COUNTS],
}

impl View {
    #[inline(always)]
    pub(crate) fn of(position: &Position, rules: Rules, edges: Edges) -> Self {
        let &Position { mover, rival, empty } = position;
        let ([own, replies], [winnable, losable]) = position.prospects(rules);
        let count = |squares: Squares| squares.len() as u8;
        let counts = [
            count(empty) % 2 * COUNT_OF_ONE as u8,
            count(empty) / 2,
            count(edges.stable(mover)),
            count(edges.stable(rival)),
            count(winnable),
            count(losable),
            count(mover.around() & empty),
            count(rival.around() & empty),
        ];
        Self { planes: [mover.0, rival.0, own.0, replies.0], counts }
    }

    /// The number of empty cells.
    pub fn empties(&self) -> u32 {
        (self.planes[0] | self.planes[1]).count_zeros()
    }
}

impl Net {
    pub fn new(weights: &[u8]) -> Self {
        let row = |bytes: &[u8]| Row::new(from_fn(|at| (bytes[at] as i8).into()));
        let unit = |bytes: &[u8]| Unit {
            weights: row(bytes),
            count_weights: from_fn(|at| (bytes[FILTERS + at] as i8).into()),
            bias: (bytes[UNIT - 2] as i8).into(),
            share: (bytes[UNIT - 1] as i8).into(),
        };
        let mut rows: Vec<_> = weights[..FIRST_LAYER].chunks(FILTERS).map(row).collect();
        for square in 0..64 {
            rows[square] = rows[square].minus(&rows[64 + square]);
        }
        let blank = Sums { planes: [0; 4], by_orientation: [rows[INPUTS]; 8] };
        let units = weights[FIRST_LAYER..LENGTH].chunks(UNIT).map(unit).collect();
        Self { rows, units, recent: vec![from_fn(|_| blank.clone()); 2], oldest: [0; 2] }
    }

    /// The mover's final lead, in 64ths of a stone. It stays short of a wipe-out, which only a
    /// search can prove.
    pub fn score(&mut self, view: &View) -> i32 {
        let empties = view.empties();
        let [mover, rival, own, replies] = view.planes;
        let features = Row::sum_of_squares(
            self.sums([mover, mover | rival, own, replies], empties as usize % 2),
        );
        // Features are in 512ths, so a weighted sum of them is in 32,768ths. Units are in 256ths.
        let counts = view.counts.map(|count| i16::from(count) * (512 / COUNT_OF_ONE));
        let value = |unit: &Unit| {
            let sum = features.dot(&unit.weights, [&counts, &unit.count_weights]);
            (sum + 512 * unit.bias).max(0) >> 7
        };
        let units = &self.units[shape::stage(empties) * UNITS..][..UNITS];
        let output: i32 = units.iter().map(|unit| value(unit) * unit.share).sum();
        let most = 64 * STONE - 1;
        (output / (256 * ONE / (STONES * STONE))).clamp(-most, most)
    }

    #[inline(always)]
    fn sums(&mut self, planes: [u64; 4], parity: usize) -> &[Row; 8] {
        let recent = &mut self.recent[parity];
        // The index is in the lowest bits, so that finding the least takes no branch.
        let mut nearest = usize::MAX;
        for (index, Sums { planes: old, .. }) in recent.iter().enumerate() {
            let changes = |plane: usize| (old[plane] ^ planes[plane]).count_ones() as usize;
            nearest =
                nearest.min((changes(0) + changes(1) + changes(2) + changes(3)) * RECENT + index);
        }
        let (from, to) = (nearest % RECENT, self.oldest[parity]);
        self.oldest[parity] = (to + 1) % RECENT;

        let old = recent[from].planes;
        let mut buffers = [[0; INPUTS]; 2];
        let [set, cleared] = &mut buffers;
        let without =
            |a: [u64; 4], b: [u64; 4]| [a[0] & !b[0], a[1] & !b[1], a[2] & !b[2], a[3] & !b[3]];
        let set = inputs(without(planes, old), set);
        let cleared = inputs(without(old, planes), cleared);
        let rows: &[Row; INPUTS] = self.rows.first_chunk().expect("a row for each input");
        for (way, turned) in TURNED.iter().enumerate() {
            let row = |input: u8| &rows[usize::from(turned[usize::from(input)])];
            let mut sums = recent[from].by_orientation[way];
            for &input in set {
                sums = sums.plus(row(input));
            }
            for &input in cleared {
                sums = sums.minus(row(input));
            }
            recent[to].by_orientation[way] = sums;
        }
        recent[to].planes = planes;
        &recent[to].by_orientation
    }
}

/// Lists the cells of some planes in `buffer`.
#[inline(always)]
pub fn inputs(planes: [u64; 4], buffer: &mut [u8; INPUTS]) -> &[u8] {
    let mut count = 0;
    for (plane, &cells) in planes.iter().enumerate() {
        for square in Ones(cells) {
            buffer[count % INPUTS] = (64 * plane + square) as u8;
            count += 1;
        }
    }
    &buffer[..count]
}
