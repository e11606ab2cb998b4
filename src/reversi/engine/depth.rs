//! How deep a search goes.

/// So many moves ahead, or to the end of the game. A pass takes no depth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Depth(u8);

impl Depth {
    /// To the end, but passing over lines that the net finds poor. Each depth from here to
    /// [`Self::EXACT`] passes over fewer.
    pub const ROUGH: Self = Self(252);
    pub const EXACT: Self = Self(255);

    #[inline(always)]
    pub fn of(plies: u32) -> Self {
        Self(plies as u8)
    }

    /// `None` if it is to the end.
    #[inline(always)]
    pub fn plies(self) -> Option<u32> {
        (self < Self::ROUGH).then_some(self.0.into())
    }

    /// For a depth to the end that is not exact, how far it is above [`Self::ROUGH`].
    #[inline(always)]
    pub fn care(self) -> Option<usize> {
        (Self::ROUGH..Self::EXACT).contains(&self).then(|| usize::from(self.0 - Self::ROUGH.0))
    }

    /// One more move ahead, or to the end with more care.
    pub fn deeper(self) -> Self {
        Self(self.0.saturating_add(1))
    }
}
