//! Four vector types: `Bytes` (16 cells), `Pair` (two bitboards), `Quad` (four rows) and `Shorts` (a
//! layer of the net). Each has a wasm SIMD form and a portable twin with the same methods, so the algorithms are written once.

#[cfg(any(test, not(target_feature = "simd128")))]
mod portable;
#[cfg(target_feature = "simd128")]
mod wasm;

#[cfg(not(target_feature = "simd128"))]
pub(crate) use portable::{Bytes, Pair, Quad, Shorts};
#[cfg(target_feature = "simd128")]
pub(crate) use wasm::{Bytes, Pair, Quad, Shorts};

#[cfg(all(test, target_feature = "simd128"))]
mod tests {
    use super::{portable, wasm};
    use crate::Rng;

    #[test]
    fn bytes_match_their_portable_twin() {
        let mut rng = Rng::new(1);
        for _ in 0..2000 {
            let [a, b]: [[u8; 16]; 2] = [(); 2].map(|_| [(); 16].map(|_| rng.next_u64() as u8));
            let (bits, letter) = (rng.next_u64() as u16, a[rng.below(16)]);
            macro_rules! results {
                ($bytes:ty) => {{
                    let (a, b) = (<$bytes>::load(&a), <$bytes>::load(&b));
                    let mask = <$bytes>::from_bits(bits);
                    let (same, above) = (a.equals(letter), b.above(letter));
                    let vectors = [same, above, a.minus(b), a.or(b), b.select(a, mask)];
                    (vectors.map(<$bytes>::to_array), [same, above, mask].map(<$bytes>::to_bits))
                }};
            }
            assert_eq!(results!(wasm::Bytes), results!(portable::Bytes));
        }
    }

    #[test]
    fn pairs_match_their_portable_twin() {
        let mut rng = Rng::new(2);
        for _ in 0..2000 {
            let [a, b, c, d] = [(); 4].map(|_| rng.next_u64());
            let by = rng.below(64) as u32;
            macro_rules! results {
                ($pair:ty) => {{
                    let (x, y) = (<$pair>::new(a, b), <$pair>::new(c, d));
                    let same = [x, y, <$pair>::new(a, d), <$pair>::new(c, b)].map(|z| z == x);
                    let enclosed = x.enclosed(y, <$pair>::new(d, a));
                    let results =
                        [x & y, x | y, x << by, x >> by, <$pair>::with_mirror(a), enclosed];
                    (results.map(<$pair>::to_array), same, x.merge_mirror())
                }};
            }
            assert_eq!(results!(wasm::Pair), results!(portable::Pair));
        }
    }

    #[test]
    fn quads_match_their_portable_twin() {
        let mut rng = Rng::new(3);
        for _ in 0..2000 {
            let [a, b] = [(); 2].map(|_| [(); 4].map(|_| rng.next_u64() as u32));
            let (by, lane) = (rng.below(32) as u32, rng.below(5));
            let lone = core::array::from_fn(|at| u32::from(at == lane) << by);
            macro_rules! results {
                ($quad:ty) => {{
                    let (x, y) = (<$quad>::new(a), <$quad>::new(b));
                    let others = [x.plus(y), x.without(y), x.count_ones(), <$quad>::splat(by)];
                    let words = [[x & y, x | y, x << by, x >> by], others];
                    (words.map(|four| four.map(<$quad>::to_array)), <$quad>::new(lone).any())
                }};
            }
            assert_eq!(results!(wasm::Quad), results!(portable::Quad));
        }
    }

    #[test]
    fn shorts_match_their_portable_twin() {
        let mut rng = Rng::new(4);
        for _ in 0..500 {
            let rows: [[i16; 64]; 8] =
                [(); 8].map(|_| [(); 64].map(|_| rng.below(400) as i16 - 200));
            let more = [6, 7].map(|row| rows[row].first_chunk().unwrap());
            macro_rules! results {
                ($shorts:ty) => {{
                    let all @ [a, b, c, ..] = rows.map(<$shorts>::new);
                    [a, a.plus(&b), a.minus(&b), <$shorts>::sum_of_squares(&all)]
                        .map(|x| x.dot(&c, more))
                }};
            }
            assert_eq!(results!(wasm::Shorts), results!(portable::Shorts));
        }
    }
}
