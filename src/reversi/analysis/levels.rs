//! How hard the computer thinks.

use crate::error::{Result, error};
use crate::reversi::Game;
use crate::reversi::engine::Guesser;

/// How much work an answer gets. A bare number is a level, and with the feature `std` a `Duration` is a time.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Effort {
    /// From 1 to [`Game::MAX_LEVEL`]. The answer depends on the
    /// position alone, on every target.
    Level(usize),
    /// Full strength for so long, or until the answer is exact.
    Time {
        /// How long, in milliseconds.
        ms: f64,
        /// The caller's clock, in milliseconds from any start.
        now: fn() -> f64,
    },
}

impl From<usize> for Effort {
    fn from(level: usize) -> Self {
        Self::Level(level)
    }
}

/// ```
/// let time = std::time::Duration::from_millis(5);
/// assert!(flipfield::reversi::Game::default().suggest(time)?.is_some());
/// # Ok::<(), flipfield::Error>(())
/// ```
// In a browser, std has no clock.
#[cfg(all(feature = "std", not(all(target_arch = "wasm32", target_os = "unknown"))))]
impl From<core::time::Duration> for Effort {
    fn from(time: core::time::Duration) -> Self {
        use std::{sync::LazyLock, time::Instant};

        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        Self::Time { ms: 1e3 * time.as_secs_f64(), now: || 1e3 * START.elapsed().as_secs_f64() }
    }
}

impl Game {
    /// The strongest level of [`Self::suggest`].
    pub const MAX_LEVEL: usize = LEVELS.len();
}

pub(crate) struct Level {
    /// For finding the best move.
    pub nodes: u64,
    /// For scoring every move, which can pass over less.
    pub evaluate_nodes: u64,
    /// With this many empty cells or fewer it solves, whatever that costs.
    pub solves_from: u32,
    /// For finding the best move. Scores for a person to read always come from the net.
    pub guesser: Guesser,
}

#[rustfmt::skip]
pub(crate) const LEVELS: [Level; 5] = [
    Level { nodes:          0, evaluate_nodes:          0, solves_from:  0, guesser: Guesser::CountOfStones },
    Level { nodes:        320, evaluate_nodes:      9_000, solves_from:  4, guesser: Guesser::Heuristic },
    Level { nodes:     13_000, evaluate_nodes:    360_000, solves_from:  8, guesser: Guesser::Heuristic },
    Level { nodes:  4_500_000, evaluate_nodes:  9_000_000, solves_from: 16, guesser: Guesser::Net },
    Level { nodes: 54_000_000, evaluate_nodes: 54_000_000, solves_from: 18, guesser: Guesser::Net },
];

/// The place of a level in [`LEVELS`].
pub(super) fn index_of(level: usize) -> Result<usize> {
    let most = LEVELS.len();
    let index = level.checked_sub(1).filter(|&index| index < most);
    index.ok_or_else(|| error!(InvalidOption, "the level is {level}; it must be from 1 to {most}"))
}
