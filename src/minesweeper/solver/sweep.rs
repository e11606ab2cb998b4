//! The order in which unknown cells are counted. The work grows steeply with the number of clues
//! that are *active*, with some cells counted and some not, so the sweep keeps them few.

use super::budget::{Outcome, Stop};
use super::knowledge::{Knowledge, frame};
use crate::bits::Ones;
use alloc::{vec, vec::Vec};

/// The mines that each active clue still needs, four bits to a slot.
pub(super) type Needs = u128;

/// A group of cells that touch the same clues, so that only the number of mines on them matters.
#[derive(Default)]
pub(super) struct Step {
    /// The cells, as directions from one of their clues.
    pub clue: usize,
    pub ways: u16,
    pub size: u8,
    /// The needs of the clues that become active.
    pub added: Needs,
    /// What one mine takes off the needs.
    pub per_mine: Needs,
    /// For each clue of the group, its slot and how many of its cells come later.
    limits: [(u8, u8); 8],
    clues: usize,
}

impl Step {
    /// The fewest and the most mines that the group may take.
    #[inline(always)]
    pub fn choices(&self, needs: Needs) -> (u8, u8) {
        let bytes = needs.to_le_bytes();
        let (mut fewest, mut most) = (0, self.size);
        for &(slot, later) in &self.limits[..self.clues] {
            let need = bytes[usize::from(slot / 2 % 16)] >> (slot % 2 * 4) & 15;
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

/// Reusable from one sweep to the next, since it is as large as the board.
pub(super) struct Sweep {
    progress: Vec<Progress>,
    /// Oldest first.
    active: Vec<usize>,
    free_slots: u32,
    /// The clue being finished.
    current: usize,
}

impl Sweep {
    pub fn new(known: &Knowledge) -> Self {
        let progress = vec![Progress::default(); known.spots.len()];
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
    pub fn enter(&mut self, clue: usize) -> bool {
        self.current = clue;
        !self.progress[clue].reached
    }

    /// The cells of a clue still to be counted: the direction of each, and its clues on a frame.
    #[inline(always)]
    fn waiting(&self, known: &Knowledge, clue: usize) -> impl Iterator<Item = (usize, u64)> {
        Ones(known.spots[clue].links.into()).filter_map(move |way| {
            let at = known.step(clue, way);
            let clues = frame(known.spots[at].links, way / 3, way % 3);
            (!self.progress[at].reached).then_some((way, clues))
        })
    }

    /// How many of the clues on a frame around `clue` are not active yet.
    fn unreached(&self, known: &Knowledge, clue: usize, clues: u64) -> usize {
        Ones(clues).filter(|&bit| !self.progress[known.in_frame(clue, bit)].reached).count()
    }

    /// The active clue that can be finished by making the fewest others active.
    fn cheapest(&self, known: &Knowledge) -> Option<usize> {
        let mut best = (usize::MAX, None);
        for &clue in &self.active {
            let touched = self.waiting(known, clue).fold(0, |all, (_, clues)| all | clues);
            let cost = self.unreached(known, clue, touched);
            if cost < best.0 {
                best = (cost, Some(clue));
            }
            if cost == 0 {
                break;
            }
        }
        best.1
    }

    /// The next group of the region, if there is one.
    pub fn next(&mut self, known: &Knowledge) -> Outcome<Option<Step>> {
        let Progress { reached, left, .. } = self.progress[self.current];
        if reached && left == 0 {
            let Some(clue) = self.cheapest(known) else { return Ok(None) };
            self.current = clue;
        }
        let mut step = Step { clue: self.current, ..Step::default() };
        let mut shared = 0;
        for (way, clues) in self.waiting(known, step.clue) {
            if shared == 0 || shared == clues {
                shared = clues;
                step.ways |= 1 << way;
                step.size += 1;
            }
        }
        known.toward(step.clue, step.ways).for_each(|at| self.progress[at].reached = true);

        let mut freed = 0;
        for bit in Ones(shared) {
            let clue = known.in_frame(step.clue, bit);
            let (spot, progress) = (known.spots[clue], &mut self.progress[clue]);
            if !progress.reached {
                let slot = Ones(self.free_slots.into()).next().ok_or(Stop::TooComplex)? as u8;
                self.free_slots ^= 1 << slot;
                *progress = Progress { reached: true, slot, left: spot.need + spot.room };
                step.added |= Needs::from(spot.need) << (4 * slot);
                self.active.push(clue);
            }
            progress.left -= step.size;
            freed |= u32::from(progress.left == 0) << progress.slot;
            step.per_mine |= 1 << (4 * progress.slot);
            step.limits[step.clues] = (progress.slot, progress.left);
            step.clues += 1;
        }
        if freed != 0 {
            self.free_slots |= freed;
            self.active.retain(|&clue| self.progress[clue].left != 0);
        }
        Ok(Some(step))
    }
}
