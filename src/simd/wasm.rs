//! The vector types as wasm SIMD. `portable.rs` says what each method means.
#![allow(unsafe_code)]

use core::arch::wasm32::*;
use core::ops::{BitAnd, BitOr, Shl, Shr};

#[derive(Clone, Copy)]
pub(crate) struct Bytes(v128);

impl Bytes {
    pub fn load(bytes: &[u8; 16]) -> Self {
        // SAFETY: the reference covers 16 readable bytes, and `v128_load` needs no alignment.
        Self(unsafe { v128_load(bytes.as_ptr().cast()) })
    }

    pub fn to_array(self) -> [u8; 16] {
        // SAFETY: both types are 16 bytes, and every bit pattern is valid for each.
        unsafe { core::mem::transmute(self.0) }
    }

    pub fn from_bits(bits: u16) -> Self {
        // Each lane takes the byte that holds its bit, then tests that bit.
        let owner = u64x2(0, 0x0101_0101_0101_0101);
        let bit = u64x2_splat(0x8040_2010_0804_0201);
        Self(u8x16_eq(v128_and(u8x16_swizzle(u16x8_splat(bits), owner), bit), bit))
    }

    pub fn to_bits(self) -> u16 {
        u8x16_bitmask(self.0)
    }

    pub fn equals(self, letter: u8) -> Self {
        Self(u8x16_eq(self.0, u8x16_splat(letter)))
    }

    pub fn above(self, letter: u8) -> Self {
        Self(i8x16_gt(self.0, u8x16_splat(letter)))
    }

    pub fn minus(self, other: Self) -> Self {
        Self(u8x16_sub(self.0, other.0))
    }

    pub fn or(self, other: Self) -> Self {
        Self(v128_or(self.0, other.0))
    }

    pub fn select(self, set: Self, clear: Self) -> Self {
        Self(v128_bitselect(set.0, clear.0, self.0))
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Pair(v128);

impl Pair {
    pub fn new(first: u64, second: u64) -> Self {
        Self(u64x2(first, second))
    }

    #[inline(always)]
    pub fn with_mirror(word: u64) -> Self {
        let both = u64x2_splat(word);
        Self(u8x16_swizzle(both, u64x2(0x0706_0504_0302_0100, 0x0001_0203_0405_0607)))
    }

    #[inline(always)]
    pub fn merge_mirror(self) -> u64 {
        let upright = u8x16_swizzle(self.0, u64x2_splat(0x0809_0a0b_0c0d_0e0f));
        u64x2_extract_lane::<0>(v128_or(self.0, upright))
    }

    #[inline(always)]
    pub fn enclosed(self, run: Self, ends: Self) -> Self {
        let stops = v128_andnot(self.0, run.0);
        let end = v128_and(v128_and(stops, i64x2_neg(stops)), ends.0);
        let below = i64x2_add(end, i64x2_splat(-1));
        Self(v128_andnot(v128_and(below, self.0), i64x2_eq(end, i64x2_splat(0))))
    }

    pub fn to_array(self) -> [u64; 2] {
        [u64x2_extract_lane::<0>(self.0), u64x2_extract_lane::<1>(self.0)]
    }
}

impl PartialEq for Pair {
    fn eq(&self, other: &Self) -> bool {
        !v128_any_true(v128_xor(self.0, other.0))
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Quad(v128);

impl Quad {
    pub fn new([a, b, c, d]: [u32; 4]) -> Self {
        Self(u32x4(a, b, c, d))
    }

    pub fn splat(word: u32) -> Self {
        Self(u32x4_splat(word))
    }

    pub fn to_array(self) -> [u32; 4] {
        // SAFETY: both types are 16 bytes, and every bit pattern is valid for each.
        unsafe { core::mem::transmute(self.0) }
    }

    pub fn any(self) -> bool {
        v128_any_true(self.0)
    }

    pub fn plus(self, other: Self) -> Self {
        Self(u32x4_add(self.0, other.0))
    }

    pub fn without(self, other: Self) -> Self {
        Self(v128_andnot(self.0, other.0))
    }

    pub fn count_ones(self) -> Self {
        Self(u32x4_extadd_pairwise_u16x8(u16x8_extadd_pairwise_u8x16(u8x16_popcnt(self.0))))
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Shorts([v128; 8]);

impl Shorts {
    pub fn new(numbers: [i16; 64]) -> Self {
        // SAFETY: both types are 128 bytes, and every bit pattern is valid for each.
        Self(unsafe { core::mem::transmute::<[i16; 64], [v128; 8]>(numbers) })
    }

    /// Spelled out, so that the vectors stay in registers. With a loop, level 4 takes over twice as long.
    #[inline(always)]
    fn zip(&self, other: &Self, join: impl Fn(v128, v128) -> v128) -> Self {
        let (a, b) = (&self.0, &other.0);
        Self([
            join(a[0], b[0]),
            join(a[1], b[1]),
            join(a[2], b[2]),
            join(a[3], b[3]),
            join(a[4], b[4]),
            join(a[5], b[5]),
            join(a[6], b[6]),
            join(a[7], b[7]),
        ])
    }

    #[inline(always)]
    pub fn plus(self, other: &Self) -> Self {
        self.zip(other, |a, b| i16x8_add(a, b))
    }

    #[inline(always)]
    pub fn minus(self, other: &Self) -> Self {
        self.zip(other, |a, b| i16x8_sub(a, b))
    }

    #[inline(always)]
    pub fn sum_of_squares(terms: &[Self; 8]) -> Self {
        let mut sum = Self([i16x8_splat(0); 8]);
        for term in terms {
            sum = sum.zip(
                term,
                #[inline(always)]
                |sum, term| {
                    let cut = i16x8_min(i16x8_max(term, i16x8_splat(0)), i16x8_splat(127));
                    i16x8_add(sum, i16x8_shr(i16x8_mul(cut, cut), 3))
                },
            );
        }
        sum
    }

    #[inline(always)]
    pub fn dot(&self, other: &Self, [more, more_of_other]: [&[i16; 8]; 2]) -> i32 {
        // SAFETY: each reference covers 16 readable bytes, and `v128_load` needs no alignment.
        let more = unsafe {
            i32x4_dot_i16x8(
                v128_load(more.as_ptr().cast()),
                v128_load(more_of_other.as_ptr().cast()),
            )
        };
        let Self([a, b, c, d, e, f, g, h]) = self.zip(other, |a, b| i32x4_dot_i16x8(a, b));
        let halves = [
            i32x4_add(i32x4_add(a, b), i32x4_add(c, d)),
            i32x4_add(i32x4_add(e, f), i32x4_add(g, h)),
        ];
        let [w, x, y, z] = Quad(i32x4_add(i32x4_add(halves[0], halves[1]), more)).to_array();
        w.wrapping_add(x).wrapping_add(y).wrapping_add(z) as i32
    }
}

macro_rules! bit_operators {
    ($words:ty, $shl:ident, $shr:ident) => {
        impl BitAnd for $words {
            type Output = Self;
            fn bitand(self, other: Self) -> Self {
                Self(v128_and(self.0, other.0))
            }
        }

        impl BitOr for $words {
            type Output = Self;
            fn bitor(self, other: Self) -> Self {
                Self(v128_or(self.0, other.0))
            }
        }

        impl Shl<u32> for $words {
            type Output = Self;
            fn shl(self, by: u32) -> Self {
                Self($shl(self.0, by))
            }
        }

        impl Shr<u32> for $words {
            type Output = Self;
            fn shr(self, by: u32) -> Self {
                Self($shr(self.0, by))
            }
        }
    };
}

bit_operators!(Pair, u64x2_shl, u64x2_shr);
bit_operators!(Quad, u32x4_shl, u32x4_shr);
