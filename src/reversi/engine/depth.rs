//! How deep a search goes.

/// So many moves ahead, or to the end of the game. A pass takes no depth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Depth(u8);

impl Depth {
    /// To the end, but passing over lines that the net finds hopeless.
    pub const LIKELY: Self = Self(254);
    pub const EXACT: Self = Self(255);

    #[inline(always)]
    pub fn of(plies: u32) -> Self {
        Self(plies as u8)
    }

    /// `None` if it is to the end.
    #[inline(always)]
    pub fn plies(self) -> Option<u32> {
        (self < Self::LIKELY).then_some(self.0.into())
    }
}
