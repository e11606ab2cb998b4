//! Short proofs that a cell is safe. Some clues prove it if no layout fits them with a mine there.
//! That a cell is a mine is proved in the same way.
//!
//! The shortest proof is too costly to find in general. Proofs from one clue or two are looked for
//! directly. A longer one starts as any set of clues that is enough, and then loses each clue that it
//! can do without.

use super::budget::{Budget, Outcome, Stop};
use super::frontier::Frontier;
use super::knowledge::{Facts, Knowledge, State};
use super::odds;
use super::totals::Totals;
use crate::minesweeper::neighbourhood::{Around, Direction, Nearby, Place};
use alloc::{vec, vec::Vec};
use core::mem;

/// A proof of this many clues is taken without a search for a shorter one.
const SHORT: usize = 4;
/// How many cells that search tries.
const SEARCHED_CELLS: usize = 6;
/// The fixed work of trying a proof without one of its clues.
const STEPS_A_TRIAL: usize = 100;

pub(super) struct Proof {
    pub cell: Place,
    /// In reading order.
    pub clues: Vec<Place>,
    pub uses_total: bool,
}

pub(super) struct Prover<'a> {
    /// The position as the player sees it. A proof may use nothing else.
    shown: &'a Knowledge,
    /// The same with the cells decided that follow from one clue at a time, and the reasons for them.
    deduced: &'a Knowledge,
    /// Which places a list being built already has. All false between uses.
    listed: Vec<bool>,
    /// Room to try out a set of clues, made when first needed.
    trial: Option<(Knowledge, Frontier)>,
    /// What a proof shows that its cell cannot be.
    denied: State,
    budget: Budget,
}

impl<'a> Prover<'a> {
    pub fn new(shown: &'a Knowledge, deduced: &'a Knowledge) -> Self {
        let listed = vec![false; shown.facts.len()];
        Self { shown, deduced, listed, trial: None, denied: State::Mine, budget: Budget::PROVING }
    }

    /// The shortest proof found for any cell that the clues alone make safe.
    pub fn simplest(mut self, frontier: Option<&Frontier>) -> Option<Proof> {
        let mut safe = self.deduced.safe.clone();
        for (at, state) in frontier.map(Frontier::forced).unwrap_or_default() {
            if state == State::Safe {
                safe.push(at);
            }
        }
        safe.sort_unstable();
        let short = match frontier {
            Some(_) => self.by_one_or_two(&safe),
            // With no frontier, the list may be incomplete.
            None => self.by_one_or_two(&self.shown.cells(State::Unknown)),
        };
        let (cell, mut clues) = short.or_else(|| self.by_many(&safe))?;
        clues.sort_unstable();
        Some(Proof { cell, clues, uses_total: false })
    }

    /// A proof that a cell is not `denied`, which must be certain.
    pub fn against(mut self, cell: Place, denied: State) -> Proof {
        self.denied = denied;
        let shown = self.shown;
        let mut clues = match shown.linked(cell).find(|&clue| self.proves(cell, &[clue], false)) {
            Some(clue) => vec![clue],
            None => self.spread(shown.linked(cell).collect(), |_| true, Some(cell)),
        };
        let uses_total = !self.proves(cell, &clues, false);
        if uses_total {
            clues = shown.clues.iter().copied().filter(|&clue| shown.is_clue(clue)).collect();
            self.shorten_with_total(cell, &mut clues);
        } else {
            self.shorten(cell, &mut clues);
        }
        clues.sort_unstable();
        Proof { cell, clues, uses_total }
    }

    pub fn by_one_or_two(&self, cells: &[Place]) -> Option<(Place, Vec<Place>)> {
        let shown = self.shown;
        for &cell in cells {
            if let Some(clue) = shown.linked(cell).find(|&clue| shown.facts[clue].mines_left == 0) {
                return Some((cell, vec![clue]));
            }
        }
        for &cell in cells {
            for direction in shown.facts[cell].links.directions() {
                let clue = shown.places.step(cell, direction);
                if let Some(other) = self.partner(clue, direction.opposite()) {
                    return Some((cell, vec![clue, other]));
                }
            }
        }
        None
    }

    /// A clue that forces all the mines of `clue` onto the cells they share, and so off `target`.
    fn partner(&self, clue: Place, target: Direction) -> Option<Place> {
        let Knowledge { places, facts, .. } = self.shown;
        let Facts { links, mines_left, .. } = facts[clue];
        let clues_of = |direction| facts[places.step(clue, direction)].links.beyond(direction);
        let overlapping = links.directions().map(clues_of).fold(Nearby::NONE, Nearby::with);
        overlapping.without(clues_of(target)).offsets().find_map(|offset| {
            let other = places.near(clue, offset);
            let (_, only_theirs) = links.apart_from(facts[other].links, offset);
            // Even with mines on all its own cells, the other clue needs this many more.
            (facts[other].mines_left == only_theirs.len() + mines_left).then_some(other)
        })
    }

    /// Tries the shortest chain of reasons first, and then the clues around a few other cells.
    fn by_many(&mut self, safe: &[Place]) -> Option<(Place, Vec<Place>)> {
        let mut best: Option<(Place, Vec<Place>)> = None;
        let length = |best: &Option<(_, Vec<_>)>| best.as_ref().map_or(usize::MAX, |b| b.1.len());
        for &cell in safe {
            if best.is_some() && self.budget.spend(20 * length(&best)).is_err() {
                break;
            }
            if let Some(clues) = self.reasons(&[cell], length(&best)) {
                best = Some((cell, clues));
            }
        }
        if let Some((cell, clues)) = &mut best {
            self.shorten(*cell, clues);
        }
        let chained = best.as_ref().map(|best| best.0);
        for &cell in safe.iter().filter(|&&cell| Some(cell) != chained).take(SEARCHED_CELLS) {
            if length(&best) <= SHORT {
                break;
            }
            let mut clues = self.spread(self.shown.linked(cell).collect(), |_| true, Some(cell));
            self.shorten(cell, &mut clues);
            if clues.len() < length(&best) {
                best = Some((cell, clues));
            }
        }
        best
    }

    /// The proof for a cell that is safe only because of the total of mines.
    pub fn by_total(mut self, cell: Place) -> Proof {
        // Any safe cell that is decided would have had a proof without the total.
        let decided = self.deduced.cells(State::Mine);
        let mut clues = match self.reasons(&decided, usize::MAX) {
            Some(reasons) => [&reasons[..], &self.deduced.clues].concat(),
            None => self.shown.clues.clone(),
        };
        clues.sort_unstable();
        self.shorten_with_total(cell, &mut clues);
        Proof { cell, clues, uses_total: true }
    }

    /// The clues that decided these cells one at a time, if they did and are fewer than `limit`.
    fn reasons(&mut self, cells: &[Place], limit: usize) -> Option<Vec<Place>> {
        let mut pending = cells.to_vec();
        let mut clues = Vec::new();
        let complete = loop {
            let Some(at) = pending.pop() else { break true };
            let Facts { state, reason, .. } = self.deduced.facts[at];
            if reason == Direction::CENTRE {
                break false;
            }
            let clue = self.deduced.places.step(at, reason);
            if !mem::replace(&mut self.listed[clue], true) {
                clues.push(clue);
                if clues.len() >= limit {
                    break false;
                }
                // A clue shows mines once its safe cells are known, and the other way round.
                let cells = self.shown.linked(clue);
                pending.extend(cells.filter(|&other| self.deduced.facts[other].state != state));
            }
        };
        clues.iter().for_each(|&clue| self.listed[clue] = false);
        complete.then_some(clues)
    }

    /// Adds to `clues` the `wanted` ones that are connected to them, nearest first. Given a cell,
    /// it stops once there are enough to prove it.
    fn spread(
        &mut self,
        mut clues: Vec<Place>,
        wanted: impl Fn(Place) -> bool,
        cell: Option<Place>,
    ) -> Vec<Place> {
        let shown = self.shown;
        clues.iter().for_each(|&clue| self.listed[clue] = true);
        let mut next = 0;
        let mut trial_at = 8;
        while let Some(&clue) = clues.get(next) {
            next += 1;
            for at in shown.linked(clue) {
                for other in shown.linked(at) {
                    if wanted(other) && !mem::replace(&mut self.listed[other], true) {
                        clues.push(other);
                    }
                }
            }
            if let Some(cell) = cell.filter(|_| clues.len() >= trial_at) {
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
    pub fn shorten(&mut self, cell: Place, clues: &mut Vec<Place>) {
        let mut end = clues.len();
        let mut run = 1;
        let mut rest = Vec::new();
        while end > 0 && self.budget.spend(clues.len()).is_ok() {
            let start = end.saturating_sub(run);
            rest.clear();
            rest.extend_from_slice(&clues[..start]);
            rest.extend_from_slice(&clues[end..]);
            if self.proves(cell, &rest, false) {
                mem::swap(clues, &mut rest);
                end = start;
                run *= 2;
            } else if end - start > 1 {
                run = 1;
            } else {
                end = start;
            }
        }
    }

    /// Drops every clue that a proof which uses the total can do without, last first.
    ///
    /// Such a proof says that with a mine on `cell`, no layout of its clues has the right number of
    /// mines. A clue can go if that still holds without it. The proof spans the board, so counting
    /// all of it again for each clue would be slow. Instead this keeps the [`Totals`] that the
    /// clues allow, and updates them for the few clues connected to the one that is dropped.
    /// If the budget runs out, what is left is still a proof.
    pub fn shorten_with_total(&mut self, cell: Place, clues: &mut Vec<Place>) {
        let Ok(mut totals) = self.suppose_denied(cell, clues, false) else { return };
        let mut is_kept = vec![false; self.listed.len()];
        clues.iter().for_each(|&clue| is_kept[clue] = true);
        for index in (0..clues.len()).rev() {
            // Taking a clue out of the list moves those behind it, about four in a step of work.
            let moving = (clues.len() - index) / 4;
            if self.budget.spend(STEPS_A_TRIAL + moving).is_err() {
                return;
            }
            let clue = clues.remove(index);
            if let Ok(without) = self.totals_without(cell, clue, &is_kept, totals)
                && self.rules_out_total(without, cell, clues)
            {
                totals = without;
                is_kept[clue] = false;
            } else {
                clues.insert(index, clue);
            }
        }
    }

    /// What `totals` become when one of the kept clues is dropped.
    fn totals_without(
        &mut self,
        cell: Place,
        clue: Place,
        is_kept: &[bool],
        totals: Totals,
    ) -> Outcome<Totals> {
        // The list starts with `clue` itself.
        let connected = self.spread(vec![clue], |other| is_kept[other], None);
        let before = self.suppose_denied(cell, &connected, false)?;
        let after = self.suppose_denied(cell, &connected[1..], false)?;
        Ok(totals.replacing(before, after))
    }

    /// Whether the board's total is impossible for `clues`, which allow `totals` with a mine on `cell`.
    fn rules_out_total(&mut self, totals: Totals, cell: Place, clues: &[Place]) -> bool {
        match totals.allow(self.shown.total) {
            Some(is_allowed) => !is_allowed,
            None => self.proves(cell, clues, true),
        }
    }

    fn proves(&mut self, cell: Place, clues: &[Place], uses_total: bool) -> bool {
        let outcome = self.suppose_denied(cell, clues, uses_total);
        matches!(outcome, Err(Stop::Clash(_) | Stop::Total { .. }))
    }

    /// The totals that some clues allow if `cell` is what the proof denies.
    fn suppose_denied(
        &mut self,
        cell: Place,
        clues: &[Place],
        uses_total: bool,
    ) -> Outcome<Totals> {
        let shown = self.shown;
        self.budget.spend(40 * clues.len())?;
        let (part, frontier) =
            self.trial.get_or_insert_with(|| (shown.clone(), Frontier::new(shown)));
        part.facts[cell].links = Around::NONE;
        shown.restrict(clues, part);
        part.decide(cell, self.denied)?;
        frontier.build(part, &mut self.budget)?;
        if uses_total {
            odds::check_total(part, frontier, &mut self.budget)?;
        }
        Ok(Totals::new(part, frontier))
    }
}
