//! The frontier of a whole position, and what can still be learnt when that is too large.

use super::budget::{Budget, Outcome, Stop};
use super::frontier::Frontier;
use super::knowledge::{Knowledge, State};
use super::totals;
use crate::bits::Ones;
use alloc::{vec, vec::Vec};
use core::mem;

/// Settles `known` and builds its frontier. If that is too large, it decides what small patches of
/// clues can, which often cuts the regions apart, and tries once more. What it decides stays in
/// `known` even if it fails.
pub(super) fn survey(known: &mut Knowledge, budget: &mut Budget) -> Outcome<Frontier> {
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
fn patch(known: &Knowledge, centre: usize) -> Vec<usize> {
    const FIVE_BY_FIVE: u64 = 0x1f_1f1f_1f1f;
    let is_clue = |&at: &usize| known.spots[at].state == State::Open && known.spots[at].links != 0;
    Ones(FIVE_BY_FIVE).map(|bit| known.in_frame(centre, bit)).filter(is_clue).collect()
}

fn decide_patches(
    known: &mut Knowledge,
    frontier: &mut Frontier,
    budget: &mut Budget,
) -> Outcome<()> {
    let (mut part, mut pending) = (known.clone(), known.clues.clone());
    let mut is_pending = vec![true; known.spots.len()];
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
