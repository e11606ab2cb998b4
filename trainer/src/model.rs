//! The net of src/reversi/engine/score/net.rs as the trainer has it, and how it learns from examples.
//!
//! It computes with its weights rounded as the engine will have them, and learns on the unrounded
//! ones. Only exactly rounded operations are used, in a fixed order, so every machine learns the same.

use flipfield::Rng;
use flipfield::reversi::self_play::shape::*;
use flipfield::reversi::self_play::{View, inputs};
use std::array::from_fn;

/// A position, and the mover's final lead in stones.
#[derive(Clone, Copy)]
pub struct Example {
    pub view: View,
    pub lead: f32,
}

/// The greatest weight, and the greatest sum before it is squared, in 64ths.
const MOST: i16 = 127;
/// An error of more stones than this pulls no harder, so that rare upsets do not skew the rest.
const LARGEST_PULL: f32 = 6.0;
/// How strongly each step draws the weights towards zero, where they also compress better.
const DECAY: f32 = 0.01;
/// The first layer is most of the work, and is several times as quick in 16-bit integers. There a
/// slope of 1 is this much, and the slopes of so many examples are summed before they could overflow.
const SLOPE_OF_ONE: f32 = 128.0;
const EXAMPLES_A_SUM: usize = 64;

type Row = [f32; FILTERS];

/// A row for each input, and one of biases. Aligned, so that no load straddles two cache lines.
#[repr(align(64))]
struct FirstLayer([[i16; FILTERS]; INPUTS + 1]);

/// Weights, or their gradient. The first layer's part of `all` is also in `first`.
struct Numbers {
    first: FirstLayer,
    all: [f32; LENGTH],
}

/// The weights, and the running means of each one's gradient and squared gradient that Adam keeps.
pub struct Model(pub [Vec<f32>; 3]);

fn part<const N: usize>(numbers: &[f32], start: usize) -> &[f32; N] {
    numbers[start..].first_chunk().expect("a whole part")
}

fn add_scaled<const N: usize>(numbers: &mut [f32], start: usize, terms: &[f32; N], factor: f32) {
    let sums: &mut [f32; N] = numbers[start..].first_chunk_mut().expect("a whole part");
    *sums = from_fn(|at| terms[at].mul_add(factor, sums[at]));
}

/// In eight lanes, which a compiler may not choose by itself.
fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        lanes = from_fn(|lane| a[lane].mul_add(b[lane], lanes[lane]));
    }
    lanes.iter().sum()
}

/// To the nearest, for a number that fits. Unlike a cast, this is done on many at a time.
fn rounded(number: f32) -> i16 {
    const NO_FRACTION: f32 = 1.5 * (1 << 23) as f32;
    (number + NO_FRACTION).to_bits() as i16
}

impl Model {
    /// Random weights. Every stage starts alike, so that they come to want the same features.
    pub fn new(rng: &mut Rng) -> Self {
        let mut random = |most: f32| most * (rng.below(2001) as f32 / 1000.0 - 1.0);
        let mut weights: Vec<_> = (0..FIRST_LAYER).map(|_| random(0.06)).collect();
        let stage: Vec<_> = (0..UNITS * UNIT).map(|_| random(0.15)).collect();
        weights.extend(stage.repeat(STAGES));
        Self([weights, vec![0.0; LENGTH], vec![0.0; LENGTH]])
    }

    /// The weights as the engine reads them.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.0[0].iter().map(|&weight| rounded(weight * ONE as f32) as u8).collect()
    }

    /// One step of AdamW. Gives the mean error before it, in stones.
    pub fn learn(&mut self, batch: &[Example], rate: f32) -> f32 {
        let bytes = self.to_bytes();
        let weight = |at: usize| i16::from(bytes[at] as i8);
        let weights = Numbers {
            first: FirstLayer(from_fn(|row| from_fn(|at| weight(row * FILTERS + at)))),
            all: from_fn(|at| f32::from(weight(at)) / ONE as f32),
        };
        let mut gradient =
            Numbers { first: FirstLayer([[0; FILTERS]; INPUTS + 1]), all: [0.0; LENGTH] };
        let mut errors = 0.0;
        for some in batch.chunks(EXAMPLES_A_SUM) {
            for example in some {
                errors += add_gradient(&weights, example, &mut gradient);
            }
            for (sum, part) in gradient.all.iter_mut().zip(gradient.first.0.as_flattened_mut()) {
                *sum += f32::from(std::mem::take(part)) / SLOPE_OF_ONE;
            }
        }
        let most = f32::from(MOST) / ONE as f32;
        let [weights, means, squares] = self.0.each_mut().map(|list| &mut list[..LENGTH]);
        for at in 0..LENGTH {
            // The least bit of noise keeps unused weights' means from sinking to slow, subnormal numbers.
            let slope = gradient.all[at] + 1e-12;
            means[at] += 0.1 * (slope - means[at]);
            squares[at] += 0.005 * (slope * slope - squares[at]);
            let step = means[at] / (squares[at].sqrt() + 1e-6) + DECAY * weights[at];
            weights[at] = (weights[at] - rate * step).clamp(-most, most);
        }
        errors / batch.len() as f32
    }
}

/// Runs the net forward and then backward. Gives the size of its error.
fn add_gradient(
    weights: &Numbers,
    Example { view, lead }: &Example,
    gradient: &mut Numbers,
) -> f32 {
    let mut buffer = [0; INPUTS];
    let inputs = inputs(view.planes, &mut buffer);
    let row_of = |way: usize, input: u8| usize::from(TURNED[way][usize::from(input)]);
    let sums: [[i16; FILTERS]; 8] = from_fn(|way| {
        let mut sums = weights.first.0[INPUTS];
        for &input in inputs {
            let row = &weights.first.0[row_of(way, input)];
            sums = from_fn(|at| sums[at].wrapping_add(row[at]));
        }
        sums.map(|sum| sum.clamp(0, MOST))
    });
    let mut squares = [0i16; FILTERS];
    for sums in &sums {
        squares = from_fn(|at| squares[at] + ((sums[at] * sums[at]) >> 3));
    }
    let mut seen = [0.0; FILTERS + COUNTS];
    add_scaled(&mut seen, 0, &squares.map(f32::from), 1.0 / 512.0);
    add_scaled(&mut seen, FILTERS, &view.counts.map(f32::from), 1.0 / f32::from(COUNT_OF_ONE));
    let first_unit = FIRST_LAYER + stage(view.empties()) * UNITS * UNIT;
    let starts: [usize; UNITS] = from_fn(|unit| first_unit + unit * UNIT);
    let (bias, share) = (UNIT - 2, UNIT - 1);
    let all = &weights.all;
    let values = starts.map(|at| (dot(&seen, part(all, at)) + all[at + bias]).max(0.0));
    let output: f32 = values.iter().zip(starts).map(|(value, at)| value * all[at + share]).sum();
    let error = output * STONES as f32 - lead;

    let pull = error.clamp(-LARGEST_PULL, LARGEST_PULL);
    let mut by_feature: Row = [0.0; FILTERS];
    for (at, value) in starts.into_iter().zip(values).filter(|&(_, value)| value > 0.0) {
        let by_value = pull * all[at + share];
        add_scaled(&mut gradient.all, at, &seen, by_value);
        gradient.all[at + bias] += by_value;
        gradient.all[at + share] += pull * value;
        add_scaled::<FILTERS>(&mut by_feature, 0, part(all, at), by_value);
    }
    // A square's slope is twice its sum, which is in 64ths. The 256 is shifted out again below.
    let scale = 2.0 * SLOPE_OF_ONE / ONE as f32 * 256.0;
    let by_feature = by_feature.map(|slope| rounded((slope * scale).clamp(-16_000.0, 16_000.0)));
    for (way, sums) in sums.iter().enumerate() {
        let by_sum: [i16; FILTERS] = from_fn(|at| {
            let sum = if sums[at] == MOST { 0 } else { sums[at] };
            ((i32::from(sum) * i32::from(by_feature[at]) + 128) >> 8) as i16
        });
        for row in inputs.iter().map(|&input| row_of(way, input)).chain([INPUTS]) {
            let row = &mut gradient.first.0[row];
            *row = from_fn(|at| row[at].saturating_add(by_sum[at]));
        }
    }
    error.abs()
}
