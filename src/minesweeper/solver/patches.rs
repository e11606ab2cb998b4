//! The frontier of a whole position. When that is too large to build, the clues in one 5×5 *patch*
//! still decide many cells, and whatever a part of the clues proves is true.

use super::budget::{Budget, Outcome, Stop};
use super::frontier::Frontier;
use super::knowledge::Knowledge;
use super::totals;
use crate::minesweeper::neighbourhood::{Nearby, Place};
use alloc::{vec, vec::Vec};
use core::mem;

/// Settles `known` and builds its frontier. If that is too large, it decides what small patches of
/// clues can, which often cuts the regions apart, and tries once more. What it decides stays in
/// `known` even if it fails.
pub(super) fn build_frontier(known: &mut Knowledge, budget: &mut Budget) -> Outcome<Frontier> {
    let mut frontier = Frontier::new(known);
    let mut outcome = frontier.build(known, budget);
    if let Err(Stop::TooComplex) = outcome {
        let before = known.unknown;
        outcome = decide_patches(known, &mut frontier, budget).and_then(|()| {
            if known.unknown < before { frontier.build(known, budget) } else { outcome }
        });
    }
    if let Err(Stop::TooComplex) = outcome {
        totals::check_roughly(known)?;
    }
    outcome.map(|()| frontier)
}

/// The clues up to two cells from `centre`.
fn patch(known: &Knowledge, centre: Place) -> Vec<Place> {
    known.places.nearby(centre, Nearby::ALL).filter(|&at| known.is_clue(at)).collect()
}

/// Tries the patch around each clue, and again whenever a cell near it is decided.
fn decide_patches(
    known: &mut Knowledge,
    frontier: &mut Frontier,
    budget: &mut Budget,
) -> Outcome<()> {
    let mut part = known.clone();
    let mut pending = known.clues.clone();
    let mut is_pending = vec![true; known.facts.len()];
    while let Some(centre) = pending.pop() {
        is_pending[centre] = false;
        known.restrict(&patch(known, centre), &mut part);
        frontier.connect(&part, budget)?;
        for (at, state) in frontier.forced() {
            known.decide(at, state)?;
            for clue in patch(known, at) {
                if !mem::replace(&mut is_pending[clue], true) {
                    pending.push(clue);
                }
            }
        }
    }
    Ok(())
}
