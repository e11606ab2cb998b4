//! Short proofs that a cell is safe. Some clues prove it if no layout fits them with a mine there.

use super::budget::{Budget, Outcome, Stop};
use super::frontier::Frontier;
use super::knowledge::{Knowledge, Spot, State, frame};
use super::odds;
use crate::bits::Ones;
use alloc::{vec, vec::Vec};
use core::mem;

/// A proof of this many clues is taken without a search for a shorter one.
const SHORT: usize = 4;
/// How many cells that search tries.
const SEARCHED_CELLS: usize = 6;

pub(super) struct Proof {
    pub cell: usize,
    /// In reading order.
    pub clues: Vec<usize>,
    pub uses_total: bool,
}

pub(super) struct Prover<'a> {
    /// The position as given, and with its obvious cells decided.
    seen: &'a Knowledge,
    known: &'a Knowledge,
    /// Which places a list being built already has. All false between uses.
    listed: Vec<bool>,
    /// Room to try out a set of clues, made when first needed.
    trial: Option<(Knowledge, Frontier)>,
    budget: Budget,
}

impl<'a> Prover<'a> {
    pub fn new(seen: &'a Knowledge, known: &'a Knowledge) -> Self {
        let listed = vec![false; seen.spots.len()];
        Self { seen, known, listed, trial: None, budget: Budget::PROVING }
    }

    /// The shortest proof found for any of these cells, which the clues alone make safe.
    pub fn simplest(mut self, mut safe: Vec<usize>) -> Option<Proof> {
        safe.sort_unstable();
        let (cell, mut clues) = self.by_one_or_two(&safe).or_else(|| self.by_many(&safe))?;
        clues.sort_unstable();
        Some(Proof { cell, clues, uses_total: false })
    }

    fn by_one_or_two(&self, safe: &[usize]) -> Option<(usize, Vec<usize>)> {
        let seen = self.seen;
        for &cell in safe {
            if let Some(clue) = seen.linked(cell).find(|&clue| seen.spots[clue].need == 0) {
                return Some((cell, vec![clue]));
            }
        }
        for &cell in safe {
            for way in Ones(seen.spots[cell].links.into()) {
                if let Some(other) = self.partner(seen.step(cell, way), 1 << (8 - way)) {
                    return Some((cell, vec![seen.step(cell, way), other]));
                }
            }
        }
        None
    }

    /// A clue that forces all the mines of `clue` onto the cells they share, and so off `target`.
    fn partner(&self, clue: usize, target: u16) -> Option<usize> {
        let seen = self.seen;
        let Spot { links, need, .. } = seen.spots[clue];
        let clues_of = |way| frame(seen.spots[seen.step(clue, way)].links, way / 3, way % 3);
        let touching = |ways: u16| Ones(ways.into()).fold(0, |all, way| all | clues_of(way));
        Ones(touching(links) & !touching(target)).find_map(|bit| {
            let other = seen.in_frame(clue, bit);
            let shared = frame(seen.spots[other].links, bit / 8, bit % 8) & frame(links, 2, 2);
            (shared.count_ones() == u32::from(need + seen.spots[other].room)).then_some(other)
        })
    }

    fn by_many(&mut self, safe: &[usize]) -> Option<(usize, Vec<usize>)> {
        let mut best: Option<(usize, Vec<usize>)> = None;
        let length = |best: &Option<(_, Vec<_>)>| best.as_ref().map_or(usize::MAX, |b| b.1.len());
        for &cell in safe {
            if let Some(clues) = self.reasons(&[cell], length(&best)) {
                best = Some((cell, clues));
            }
        }
        if let Some((cell, clues)) = &mut best {
            self.shorten(*cell, clues, false);
        }
        let chained = best.as_ref().map(|best| best.0);
        for &cell in safe.iter().filter(|&&cell| Some(cell) != chained).take(SEARCHED_CELLS) {
            if length(&best) <= SHORT {
                break;
            }
            let mut clues = self.surroundings(cell);
            self.shorten(cell, &mut clues, false);
            if clues.len() < length(&best) {
                best = Some((cell, clues));
            }
        }
        best
    }

    /// The proof for a cell that is safe only because of the total of mines.
    pub fn by_total(mut self, cell: usize) -> Proof {
        // Any safe cell that is decided would have had a proof without the total.
        let decided = self.known.cells(State::Mine);
        let mut clues = match self.reasons(&decided, usize::MAX) {
            Some(reasons) => [&reasons[..], &self.known.clues].concat(),
            None => self.seen.clues.clone(),
        };
        clues.sort_unstable();
        self.shorten(cell, &mut clues, true);
        Proof { cell, clues, uses_total: true }
    }

    /// The clues that decided these cells one at a time, if they did and are fewer than `limit`.
    fn reasons(&mut self, cells: &[usize], limit: usize) -> Option<Vec<usize>> {
        let (mut pending, mut clues) = (cells.to_vec(), Vec::new());
        let complete = loop {
            let Some(at) = pending.pop() else { break true };
            let Spot { state, reason: Some(way), .. } = self.known.spots[at] else { break false };
            let clue = self.known.step(at, way.into());
            if !mem::replace(&mut self.listed[clue], true) {
                clues.push(clue);
                if clues.len() >= limit || self.budget.spend(20).is_err() {
                    break false;
                }
                // A clue shows mines once its safe cells are known, and the other way round.
                let cells = self.seen.linked(clue);
                pending.extend(cells.filter(|&other| self.known.spots[other].state != state));
            }
        };
        clues.iter().for_each(|&clue| self.listed[clue] = false);
        complete.then_some(clues)
    }

    /// Enough clues to prove a safe cell, nearest first: if need be, all that are connected to it.
    fn surroundings(&mut self, cell: usize) -> Vec<usize> {
        let seen = self.seen;
        let mut clues: Vec<_> = seen.linked(cell).collect();
        clues.iter().for_each(|&clue| self.listed[clue] = true);
        let (mut next, mut trial_at) = (0, 8);
        while let Some(&clue) = clues.get(next) {
            next += 1;
            for other in seen.linked(clue).flat_map(|at| seen.linked(at)) {
                if !mem::replace(&mut self.listed[other], true) {
                    clues.push(other);
                }
            }
            if clues.len() >= trial_at {
                if self.proves(cell, &clues, false) {
                    break;
                }
                trial_at = clues.len() * 3 / 2;
            }
        }
        clues.iter().for_each(|&clue| self.listed[clue] = false);
        clues
    }

    /// Drops every clue that the proof can do without, last first. Runs of them go at once.
    fn shorten(&mut self, cell: usize, clues: &mut Vec<usize>, uses_total: bool) {
        let (mut end, mut run) = (clues.len(), 1);
        let mut rest = Vec::new();
        while end > 0 && self.budget.spend(clues.len()).is_ok() {
            let start = end.saturating_sub(run);
            rest.clear();
            rest.extend_from_slice(&clues[..start]);
            rest.extend_from_slice(&clues[end..]);
            if self.proves(cell, &rest, uses_total) {
                mem::swap(clues, &mut rest);
                (end, run) = (start, if uses_total { 1 } else { 2 * run });
            } else if end - start > 1 {
                run = 1;
            } else {
                end = start;
            }
        }
    }

    fn proves(&mut self, cell: usize, clues: &[usize], uses_total: bool) -> bool {
        let outcome = self.suppose_mine(cell, clues, uses_total);
        matches!(outcome, Err(Stop::Clash(_) | Stop::Total { .. }))
    }

    fn suppose_mine(&mut self, cell: usize, clues: &[usize], uses_total: bool) -> Outcome<()> {
        let seen = self.seen;
        self.budget.spend(20 * clues.len())?;
        let (part, frontier) =
            self.trial.get_or_insert_with(|| (seen.clone(), Frontier::new(seen)));
        part.spots[cell].links = 0;
        seen.restrict(clues, part);
        part.decide(cell, State::Mine)?;
        frontier.build(part, &mut self.budget)?;
        if uses_total { odds::check_total(part, frontier, &mut self.budget) } else { Ok(()) }
    }
}
