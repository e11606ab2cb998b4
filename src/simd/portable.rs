//! The vector types as plain arrays: what every target without wasm SIMD runs.

use core::array::from_fn;
use core::ops::{BitAnd, BitOr, Shl, Shr};

/// Sixteen bytes. In a mask, each is 0xff or 0.
#[derive(Clone, Copy)]
pub(crate) struct Bytes([u8; 16]);

impl Bytes {
    pub fn load(bytes: &[u8; 16]) -> Self {
        Self(*bytes)
    }

    pub fn to_array(self) -> [u8; 16] {
        self.0
    }

    fn mask(test: impl Fn(usize) -> bool) -> Self {
        Self(from_fn(|lane| if test(lane) { 0xff } else { 0 }))
    }

    /// The mask whose lane `n` is bit `n`.
    pub fn from_bits(bits: u16) -> Self {
        Self::mask(|lane| bits >> lane & 1 == 1)
    }

    /// The inverse of [`Self::from_bits`].
    pub fn to_bits(self) -> u16 {
        self.0.iter().rev().fold(0, |bits, lane| bits << 1 | u16::from(lane >> 7))
    }

    pub fn equals(self, letter: u8) -> Self {
        Self::mask(|lane| self.0[lane] == letter)
    }

    /// Compares as `i8`, so no byte outside ASCII is above a letter.
    pub fn above(self, letter: u8) -> Self {
        Self::mask(|lane| self.0[lane] as i8 > letter as i8)
    }

    /// Wraps, so taking away a mask adds one where it is set.
    pub fn minus(self, other: Self) -> Self {
        Self(from_fn(|lane| self.0[lane].wrapping_sub(other.0[lane])))
    }

    pub fn or(self, other: Self) -> Self {
        Self(from_fn(|lane| self.0[lane] | other.0[lane]))
    }

    /// `set` where this mask is set, and `clear` elsewhere.
    pub fn select(self, set: Self, clear: Self) -> Self {
        Self(from_fn(|lane| self.0[lane] & set.0[lane] | !self.0[lane] & clear.0[lane]))
    }
}

/// Two 64-bit words that move in step.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Pair([u64; 2]);

impl Pair {
    pub fn new(first: u64, second: u64) -> Self {
        Self([first, second])
    }

    /// The word, and the word with its bytes in reverse.
    pub fn with_mirror(word: u64) -> Self {
        Self([word, word.swap_bytes()])
    }

    /// The bits of the first word, and those of the second with its bytes in reverse.
    pub fn merge_mirror(self) -> u64 {
        self.0[0] | self.0[1].swap_bytes()
    }

    /// Of these bits, counting from the lowest: those before the first that is not in `run`, if that one
    /// is in `ends`, and otherwise none.
    pub fn enclosed(self, run: Self, ends: Self) -> Self {
        Self(from_fn(|lane| {
            let stops = self.0[lane] & !run.0[lane];
            let end = stops & stops.wrapping_neg() & ends.0[lane];
            self.0[lane] & (end - u64::from(end != 0))
        }))
    }

    pub fn to_array(self) -> [u64; 2] {
        self.0
    }
}

/// Four 32-bit words that move in step.
#[derive(Clone, Copy)]
pub(crate) struct Quad([u32; 4]);

impl Quad {
    pub fn new(words: [u32; 4]) -> Self {
        Self(words)
    }

    pub fn splat(word: u32) -> Self {
        Self([word; 4])
    }

    pub fn to_array(self) -> [u32; 4] {
        self.0
    }

    /// Whether any bit is set.
    pub fn any(self) -> bool {
        self.0 != [0; 4]
    }

    /// Wraps.
    pub fn plus(self, other: Self) -> Self {
        Self(from_fn(|lane| self.0[lane].wrapping_add(other.0[lane])))
    }

    pub fn without(self, other: Self) -> Self {
        Self(from_fn(|lane| self.0[lane] & !other.0[lane]))
    }

    pub fn count_ones(self) -> Self {
        Self(self.0.map(u32::count_ones))
    }
}

/// Sixty-four 16-bit numbers. Aligned, so that no load straddles two cache lines.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(crate) struct Shorts([i16; 64]);

impl Shorts {
    pub fn new(numbers: [i16; 64]) -> Self {
        Self(numbers)
    }

    /// Wraps.
    #[inline(always)]
    pub fn plus(self, other: &Self) -> Self {
        Self(from_fn(|lane| self.0[lane].wrapping_add(other.0[lane])))
    }

    /// Wraps.
    #[inline(always)]
    pub fn minus(self, other: &Self) -> Self {
        Self(from_fn(|lane| self.0[lane].wrapping_sub(other.0[lane])))
    }

    /// In each lane, the sum of an eighth of each square, of numbers cut to the range 0 to 127.
    pub fn sum_of_squares(terms: &[Self; 8]) -> Self {
        let square = |number: i16| number.clamp(0, 127).pow(2) >> 3;
        terms
            .iter()
            .fold(Self([0; 64]), |sum, term| sum.plus(&Self(from_fn(|lane| square(term.0[lane])))))
    }

    /// The sum of the products, with those of eight more pairs. It must fit.
    pub fn dot(&self, other: &Self, [more, more_of_other]: [&[i16; 8]; 2]) -> i32 {
        let dot = |a: &[i16], b: &[i16]| -> i32 {
            a.iter().zip(b).map(|(&a, &b)| i32::from(a) * i32::from(b)).sum()
        };
        dot(&self.0, &other.0) + dot(more, more_of_other)
    }
}

macro_rules! bit_operators {
    ($words:ty) => {
        impl BitAnd for $words {
            type Output = Self;
            fn bitand(self, other: Self) -> Self {
                Self(from_fn(|lane| self.0[lane] & other.0[lane]))
            }
        }

        impl BitOr for $words {
            type Output = Self;
            fn bitor(self, other: Self) -> Self {
                Self(from_fn(|lane| self.0[lane] | other.0[lane]))
            }
        }

        impl Shl<u32> for $words {
            type Output = Self;
            fn shl(self, by: u32) -> Self {
                Self(from_fn(|lane| self.0[lane] << by))
            }
        }

        impl Shr<u32> for $words {
            type Output = Self;
            fn shr(self, by: u32) -> Self {
                Self(from_fn(|lane| self.0[lane] >> by))
            }
        }
    };
}

bit_operators!(Pair);
bit_operators!(Quad);
