//! The guess most likely to win the game, which is not always the safest.
//!
//! A cell that is safe but tells nothing only leads to the next guess. So each of the nearly safest
//! cells is supposed open, with each number that it could show, and scores the chance of surviving
//! that move and the next. It gets a small bonus if it would prove several cells safe, and credit for any
//! likely 50/50 that it would settle. Cells away from the numbers compete too, corners first.
//!
//! The method is that of David Hill's solver, as JSMinesweeper's README describes it.

use super::budget::{Budget, Outcome, Stop};
use super::count::Count;
use super::knowledge::{Knowledge, State};
use super::what_if::WhatIf;
use super::{coin_toss, endgame};
use crate::minesweeper::neighbourhood::Place;
use alloc::vec::Vec;

/// A candidate is at least this safe, as a share of the safest cell.
const NEAR_SAFEST: f64 = 0.88;
/// The most cells of the interior that are candidates.
const INTERIOR_CANDIDATES: usize = 8;
/// What many safe cells are worth beyond one, which often leads only to another guess.
const PROGRESS_BONUS: f64 = 0.04;
/// The share of the second safest cell in the safety of the next move: a choice is worth having.
const RUNNER_UP_SHARE: f64 = 0.2;
/// How much of the loss to 50/50s that a guess settles is added to its score.
const TOSS_WEIGHT: f64 = 0.9;
/// Candidates are sorted by their safety in this many steps, so that rounding cannot reorder them.
const SAFETY_STEPS: f64 = 32_767.0;
/// Scores closer than this are equal, whatever the rounding.
const TIE: f64 = 1e-9;

/// The place to open when none is safe. `None` if only mines are left.
pub(super) fn choose(
    mut known: Knowledge,
    risks: &[f64],
    layouts: Count,
) -> Outcome<Option<Place>> {
    for at in known.cells(State::Unknown) {
        if risks[at] == 1.0 {
            known.decide(at, State::Mine)?;
        }
    }
    known.settle()?;
    let cells = known.cells(State::Unknown);
    if cells.is_empty() {
        return Ok(None);
    }
    if let Some(best) = endgame::best_move(&known, &cells, layouts) {
        return Ok(Some(best));
    }
    let mut what_if = WhatIf::new(&known, layouts);
    let tosses = coin_toss::find(&mut what_if, &cells, risks);
    what_if.budget = Budget::LOOKAHEAD;
    Ok(tosses.unavoidable.or_else(|| look_ahead(&mut what_if, &cells, risks, &tosses.settled)))
}

/// The nearly safest cells, safest first. The interior is all equally safe, so only its cells
/// with the fewest neighbours there are taken, such as corners: they tell the most.
fn candidates(known: &Knowledge, cells: &[Place], safety: impl Fn(Place) -> f64) -> Vec<Place> {
    let in_interior = |&at: &Place| known.facts[at].links.is_empty();
    let safest = cells.iter().fold(0.0, |safest, &at| safety(at).max(safest));
    let nearly_safest = cells.iter().copied().filter(|&at| safety(at) >= NEAR_SAFEST * safest);
    let (interior, mut chosen): (Vec<_>, Vec<_>) = nearly_safest.partition(in_interior);
    let interior_neighbours =
        |at| known.places.around(at, known.around(at, State::Unknown)).filter(in_interior).count();
    chosen
        .extend(lowest_first(&interior, interior_neighbours).into_iter().take(INTERIOR_CANDIDATES));
    lowest_first(&chosen, |at| ((safest - safety(at)) * SAFETY_STEPS) as usize)
}

/// The cells by a key, and those with equal keys in reading order.
fn lowest_first(cells: &[Place], key: impl Fn(Place) -> usize) -> Vec<Place> {
    let mut keyed: Vec<_> = cells.iter().map(|&at| (key(at), at)).collect();
    keyed.sort_unstable();
    keyed.into_iter().map(|(_, at)| at).collect()
}

/// The candidate with the best chance to survive this move and the next.
fn look_ahead(
    what_if: &mut WhatIf,
    cells: &[Place],
    risks: &[f64],
    settled: &[f64],
) -> Option<Place> {
    let credit = |at: Place| 1.0 + TOSS_WEIGHT * settled[at];
    let candidates = candidates(what_if.known, cells, |at| (1.0 - risks[at]) * credit(at));
    let mut best = *candidates.first()?;
    let mut best_score = 0.0;
    for at in candidates {
        let to_beat = best_score / credit(at) - TIE;
        let Ok(score) = score(what_if, at, 1.0 - risks[at], to_beat) else { break };
        let score = score * credit(at);
        if score > best_score + TIE || (score > TIE && score > best_score - TIE && at < best) {
            best = at;
            best_score = score;
        }
    }
    Some(best)
}

/// Sums, over the numbers that a cell may show, their chance times the worth of what follows.
/// It is 0 for a cell that cannot reach `to_beat`, or whose number is known and tells nothing.
fn score(what_if: &mut WhatIf, at: Place, safety: f64, to_beat: f64) -> Outcome<f64> {
    let mut score = 0.0;
    let mut unexplored = safety;
    for mines in 0..=what_if.known.around(at, State::Unknown).len() {
        if score + unexplored * (1.0 + PROGRESS_BONUS) < to_beat {
            return Ok(0.0);
        }
        match suppose_open(what_if, at, mines) {
            Ok((chance, _)) if chance > safety - TIE => return Ok(0.0),
            Ok((chance, worth)) => {
                score += chance * worth;
                unexplored -= chance;
            }
            Err(Stop::TooComplex) => return Err(Stop::TooComplex),
            Err(_) => {}
        }
    }
    Ok(score)
}

/// The chance that a cell opens beside so many unknown mines, and the worth of the next move.
fn suppose_open(what_if: &mut WhatIf, at: Place, mines: u8) -> Outcome<(f64, f64)> {
    let mut next = what_if.copy()?;
    next.open(at, mines)?;
    let (chance, odds) = what_if.count(&mut next)?;
    let (mut least, mut runner_up) = (1.0f64, 1.0f64);
    for &risk in odds.groups.iter().chain(&odds.interior) {
        runner_up = runner_up.min(risk.max(least));
        least = least.min(risk);
    }
    let safe = next.safe.len() + what_if.safe_on_frontier(&odds);
    let worth = if safe > 0 {
        1.0 + PROGRESS_BONUS * (1.0 - 1.0 / safe as f64)
    } else if least == 0.0 || least == 1.0 {
        // The whole interior is safe, or the game is won.
        1.0 + PROGRESS_BONUS
    } else if runner_up == 1.0 {
        1.0 - least
    } else {
        1.0 - least - RUNNER_UP_SHARE * (runner_up - least)
    };
    Ok((chance, worth))
}
