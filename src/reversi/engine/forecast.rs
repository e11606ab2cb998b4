//! Passing over lines that look hopeless, by Buro's ProbCut: if a shallow search of a position lands
//! well outside the window, a deep one most likely would too.

use super::Engine;
use super::score::STONE;
use crate::reversi::rules::cascade::Rules;
use crate::reversi::rules::position::Position;

/// With fewer empty cells, solving is as quick.
pub(super) const FORECASTS_ENDING_FROM: u32 = 12;

/// What a shallow search says of a window that is one point wide.
pub(super) enum Forecast {
    Above,
    Below,
    Unclear,
}

impl Engine {
    /// Whether a search to `depth` would score above `alpha`.
    pub(super) fn forecast(
        &mut self,
        position: &Position,
        depth: u32,
        alpha: i32,
    ) -> Option<Forecast> {
        // An even number if it can be, since a search flatters the side that moves last in it.
        let left_out = (2 * depth.div_ceil(6)).min(depth);
        // Scores swing more as the board fills, and the more moves the shallow search leaves out.
        let swing = (80 - position.empties() as i32) * (14 + left_out as i32);
        self.ask_shallow(position, depth - left_out, alpha, self.usual_error() * swing / 700)
    }

    /// Whether the final margin would be above `alpha`. `care` is that of the search's depth.
    pub(super) fn forecast_ending(
        &mut self,
        position: &Position,
        care: usize,
        alpha: i32,
    ) -> Option<Forecast> {
        let shallow = position.empties().saturating_sub(FORECASTS_ENDING_FROM) * 3 / 4;
        // A narrow gap gives a fair score soon. A wide one leaves the exact search less to do.
        let narrowest = match self.scorer.rules {
            Rules::Classic => 3 * STONE,
            Rules::Chain => 5 * STONE,
        };
        self.ask_shallow(position, shallow, alpha * STONE + STONE / 2, narrowest << care)
    }

    pub(super) fn usual_error(&self) -> i32 {
        match self.scorer.rules {
            Rules::Classic => 5 * STONE / 2,
            Rules::Chain => 6 * STONE,
        }
    }

    /// `gap` is how far outside the window counts as "well".
    fn ask_shallow(
        &mut self,
        position: &Position,
        depth: u32,
        alpha: i32,
        gap: i32,
    ) -> Option<Forecast> {
        // A wipe-out is reported as proved, so nothing near one may be guessed.
        if alpha.abs() + gap + STONE >= self.scorer.top() {
            return Some(Forecast::Unclear);
        }
        let (high, low) = (alpha + gap, alpha - gap);
        // The shallow search is worth its cost only if the net's first guess is halfway there.
        let lean = self.guess(position) - alpha;
        Some(if 2 * lean > gap && self.score(position, depth, high, high + 1)? > high {
            Forecast::Above
        } else if 2 * lean < -gap && self.score(position, depth, low, low + 1)? <= low {
            Forecast::Below
        } else {
            Forecast::Unclear
        })
    }
}
