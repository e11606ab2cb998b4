//! How much a move must seem to cost before a review blames it.

use super::levels::Level;
use super::scorer::Scorer;

pub(super) fn least_mistake(_scorer: &Scorer, _level: &Level, _empties: u32) -> f64 {
    4.0
}
