//! The order in which the groups of a region are counted.
//!
//! A clue is *active* while some of its cells are counted and some are not. The count must
//! remember how many mines each active clue still needs, so its work grows steeply with their
//! number. The order therefore finishes one clue at a time, and goes on with the active clue that
//! wakes the fewest others. Along a line of numbers, only two or three are ever active.

use super::budget::{Outcome, Stop};
use super::knowledge::Knowledge;
use crate::bits::Ones;
use crate::minesweeper::neighbourhood::{Around, Direction, Nearby, Place};
use alloc::{vec, vec::Vec};

/// The mines that each active clue still needs. A clue holds a *slot* of four bits while it is
/// active, so one subtraction serves every clue of a group, and the whole is quick to hash.
pub(super) type Needs = u128;
const SLOT_BITS: u8 = 4;

/// The next group to count, and what that does to the [`Needs`].
#[derive(Default)]
pub(super) struct Step {
    /// One of the group's clues, and the group's cells around it.
    pub clue: Place,
    pub cells: Around,
    pub size: u8,
    /// The needs of the clues that become active.
    pub added: Needs,
    /// What one mine takes off the needs.
    pub per_mine: Needs,
    /// One for each clue of the group, of which there are `clues`.
    limits: [Limit; 8],
    clues: usize,
}

#[derive(Clone, Copy, Default)]
struct Limit {
    slot: u8,
    /// How many of the clue's cells come after this group.
    later: u8,
}

impl Step {
    /// The fewest and the most mines that the group may take: no more than any of its clues needs,
    /// and at least what the clue's later cells have no room for.
    #[inline(always)]
    pub fn choices(&self, needs: Needs) -> (u8, u8) {
        // Picking a byte is quicker than shifting 128 bits.
        let bytes = needs.to_le_bytes();
        let (mut fewest, mut most) = (0, self.size);
        for &Limit { slot, later } in &self.limits[..self.clues] {
            let need = bytes[usize::from(slot / 2) % bytes.len()] >> (slot % 2 * SLOT_BITS) & 0xf;
            fewest = fewest.max(need.saturating_sub(later));
            most = most.min(need);
        }
        (fewest, most)
    }
}

#[derive(Clone, Copy, Default)]
struct Progress {
    /// Whether a clue is or was active, or a cell is counted.
    reached: bool,
    slot: u8,
    /// A clue's cells still to be counted.
    left: u8,
}

/// Hands out the groups one by one. It is as large as the board, so it is made once and reused.
pub(super) struct Order {
    /// By place.
    progress: Vec<Progress>,
    /// Oldest first.
    active: Vec<Place>,
    free_slots: u32,
    /// The clue being finished.
    current: Place,
}

impl Order {
    pub fn new(known: &Knowledge) -> Self {
        let progress = vec![Progress::default(); known.facts.len()];
        Self { progress, active: Vec::with_capacity(32), free_slots: !0, current: 0 }
    }

    pub fn restart(&mut self, known: &Knowledge) {
        for &clue in &known.clues {
            self.progress[clue].reached = false;
            known.linked(clue).for_each(|at| self.progress[at].reached = false);
        }
        self.active.clear();
        self.free_slots = !0;
    }

    /// Starts on the region of `clue`, unless that is done.
    pub fn enter(&mut self, clue: Place) -> bool {
        self.current = clue;
        !self.progress[clue].reached
    }

    /// The cells of a clue still to be counted: the way to each, and all the clues that it touches.
    #[inline(always)]
    fn waiting(&self, known: &Knowledge, clue: Place) -> impl Iterator<Item = (Direction, Nearby)> {
        known.facts[clue].links.directions().filter_map(move |direction| {
            let at = known.places.step(clue, direction);
            let clues = known.facts[at].links.beyond(direction);
            (!self.progress[at].reached).then_some((direction, clues))
        })
    }

    /// The active clue that can be finished by making the fewest others active.
    fn cheapest(&self, known: &Knowledge) -> Option<Place> {
        let mut best = None;
        let mut least = usize::MAX;
        for &clue in &self.active {
            let touched =
                self.waiting(known, clue).fold(Nearby::NONE, |all, (_, clues)| all.with(clues));
            let is_asleep = |&offset: &_| !self.progress[known.places.near(clue, offset)].reached;
            let cost = touched.offsets().filter(is_asleep).count();
            if cost < least {
                best = Some(clue);
                least = cost;
            }
            if cost == 0 {
                break;
            }
        }
        best
    }

    /// The next group of the region, if there is one.
    pub fn next(&mut self, known: &Knowledge) -> Outcome<Option<Step>> {
        let Progress { reached, left, .. } = self.progress[self.current];
        if reached && left == 0 {
            let Some(clue) = self.cheapest(known) else { return Ok(None) };
            self.current = clue;
        }
        // The group is the first waiting cell, and the others that touch just the same clues.
        let mut step = Step { clue: self.current, ..Step::default() };
        let mut shared = Nearby::NONE;
        for (direction, clues) in self.waiting(known, step.clue) {
            if shared == Nearby::NONE || shared == clues {
                shared = clues;
                step.cells.toggle(direction);
                step.size += 1;
            }
        }
        known.places.around(step.clue, step.cells).for_each(|at| self.progress[at].reached = true);

        let mut freed = 0;
        for offset in shared.offsets() {
            let clue = known.places.near(step.clue, offset);
            let facts = known.facts[clue];
            let progress = &mut self.progress[clue];
            if !progress.reached {
                let slot = Ones(self.free_slots.into()).next().ok_or(Stop::TooComplex)? as u8;
                self.free_slots ^= 1 << slot;
                let left = facts.mines_left + facts.safe_left;
                *progress = Progress { reached: true, slot, left };
                step.added |= Needs::from(facts.mines_left) << (SLOT_BITS * slot);
                self.active.push(clue);
            }
            progress.left -= step.size;
            freed |= u32::from(progress.left == 0) << progress.slot;
            step.per_mine |= 1 << (SLOT_BITS * progress.slot);
            step.limits[step.clues] = Limit { slot: progress.slot, later: progress.left };
            step.clues += 1;
        }
        if freed != 0 {
            self.free_slots |= freed;
            self.active.retain(|&clue| self.progress[clue].left != 0);
        }
        Ok(Some(step))
    }
}
