//! Limits on work, and the reasons that reasoning stops.
//!
//! When counting runs out, the solver decides what each 5×5 patch of numbers can, and tries once more.
//! When the search of an endgame or the look ahead does, the guess is the best one found so far.

use crate::cell::Cell;

/// Why there is no answer. Proofs and guesses meet many of these, so it holds no message.
#[derive(Clone, Copy)]
pub(super) enum Stop {
    /// The number on this cell cannot be met along with the others.
    Clash(Cell),
    /// The numbers agree with each other but not with the total, which has these bounds.
    Total {
        fewest: usize,
        most: usize,
    },
    TooComplex,
}

pub(super) type Outcome<T> = Result<T, Stop>;

/// Steps of work left. A step takes about as long as one multiplication and addition of counts.
pub(super) struct Budget(usize);

impl Budget {
    /// For counting the layouts of the position itself.
    pub const COUNTING: Self = Self(300_000_000);
    /// For finding and shortening a proof.
    pub const PROVING: Self = Self(300_000_000);
    /// For finding 50/50s, and again for looking past each candidate guess.
    pub const LOOKAHEAD: Self = Self(50_000_000);
    /// For playing out an endgame.
    pub const ENDGAME: Self = Self(3_000_000);

    /// Once this fails, nothing is left.
    #[inline(always)]
    pub fn spend(&mut self, steps: usize) -> Outcome<()> {
        self.0 = self.0.saturating_sub(steps);
        if self.0 == 0 { Err(Stop::TooComplex) } else { Ok(()) }
    }
}
