//! Numbers of layouts, which outgrow `f64`, and so have a second exponent.
//!
//! Counts are never subtracted. So one is zero only when no layout exists, which is the test for certainty.

/// 2 to the power 256.
const BASE: f64 = f64::from_bits((1023 + 256) << 52);

/// `digits` × `BASE` ^ `scale`, with `digits` from 1 up to `BASE`. It neither overflows nor
/// underflows, and nothing is ever subtracted, so a count is zero only if the true count is.
/// That is what certainty rests on.
#[derive(Clone, Copy)]
#[repr(C, packed(4))]
pub(super) struct Count {
    digits: f64,
    scale: i32,
}

impl Count {
    /// Its scale is so low that any sum passes over it, and over any product with it.
    pub const ZERO: Self = Self { digits: 0.0, scale: i32::MIN / 4 };
    pub const ONE: Self = Self { digits: 1.0, scale: 0 };

    pub fn is_zero(self) -> bool {
        self.digits == 0.0
    }

    #[inline(always)]
    fn normalized(mut self) -> Self {
        while self.digits >= BASE {
            self = Self { digits: self.digits * (1.0 / BASE), scale: self.scale + 1 };
        }
        self
    }

    /// The digits at a scale that is no lower than this count's own.
    #[inline(always)]
    fn digits_at(self, scale: i32) -> f64 {
        // Three scales down, a count is too small to change a sum.
        const SHRINK: [f64; 4] = [1.0, 1.0 / BASE, 1.0 / BASE / BASE, 0.0];
        self.digits * SHRINK[((scale - self.scale) as usize).min(3)]
    }

    /// `self + a × b`, not yet normalized.
    #[inline(always)]
    fn accumulate(self, a: Self, b: Self) -> Self {
        let term = Self { digits: a.digits * b.digits, scale: a.scale + b.scale };
        if term.scale == self.scale {
            Self { digits: self.digits + term.digits, ..self }
        } else if term.scale < self.scale {
            Self { digits: self.digits + term.digits_at(self.scale), ..self }
        } else {
            Self { digits: self.digits_at(term.scale) + term.digits, ..term }
        }
    }

    /// Adds `a × b`.
    #[inline(always)]
    pub fn add_product(&mut self, a: Self, b: Self) {
        *self = self.accumulate(a, b).normalized().or_zero();
    }

    #[inline(always)]
    fn or_zero(self) -> Self {
        if self.digits == 0.0 { Self::ZERO } else { self }
    }

    /// The sum of the products of two lists, as far as the shorter goes.
    pub fn dot(a: &[Self], b: &[Self]) -> Self {
        let mut sum = Self::ZERO;
        for (&a, &b) in a.iter().zip(b) {
            sum = sum.accumulate(a, b);
        }
        sum.normalized().or_zero()
    }

    /// Adds `factor` times each of `terms` to the sum in the same place.
    pub fn add_multiples(sums: &mut [Self], terms: &[Self], factor: Self) {
        for (sum, &term) in sums.iter_mut().zip(terms) {
            sum.add_product(term, factor);
        }
    }

    /// From the ways to choose `chosen` of `items`, the ways to choose one more.
    pub fn choose_next(self, items: usize, chosen: usize) -> Self {
        let digits = self.digits * (items - chosen) as f64 / (chosen + 1) as f64;
        let next = Self { digits, ..self };
        if digits < 1.0 { Self { digits: digits * BASE, scale: self.scale - 1 } } else { next }
            .normalized()
            .or_zero()
    }

    /// `self / whole`, which may round to zero or to infinity.
    pub fn over(self, whole: Self) -> f64 {
        let scale = self.scale.max(whole.scale);
        self.digits_at(scale) / whole.digits_at(scale)
    }
}

impl From<usize> for Count {
    #[inline(always)]
    fn from(number: usize) -> Self {
        Self { digits: number as u32 as f64, scale: 0 }.or_zero()
    }
}

/// The layouts with a mine on some cell and those without, both times the same factor.
#[derive(Clone, Copy)]
pub(super) struct Tally {
    mine: Count,
    safe: Count,
}

impl Tally {
    pub const EMPTY: Self = Self { mine: Count::ZERO, safe: Count::ZERO };

    /// Takes in layouts that put `mines` on a set of `cells` that are all alike.
    #[inline(always)]
    pub fn add(&mut self, layouts: Count, mines: usize, cells: usize) {
        self.mine.add_product(layouts, mines.into());
        self.safe.add_product(layouts, (cells - mines).into());
    }

    /// The chance of a mine, which rounding never turns into a certainty.
    pub fn risk(self) -> f64 {
        if self.mine.is_zero() || self.safe.is_zero() {
            return if self.mine.is_zero() { 0.0 } else { 1.0 };
        }
        let mut all = self.mine;
        all.add_product(self.safe, Count::ONE);
        self.mine.over(all).clamp(f64::MIN_POSITIVE, 1.0f64.next_down())
    }
}
