//! The net's latest scores, which cost more to work out than to look up.

use super::table::hash;
use crate::memory;
use crate::reversi::rules::{cascade::Rules, position::Position};
use alloc::{vec, vec::Vec};

const FEWEST: usize = 1 << 4;
const MOST: usize = 1 << 16;
const SCORE_BITS: u64 = 0xffff;

/// Each slot has a score in its low bits, and the rest of the position's hash above them. These are
/// only guesses, so a hash is proof enough.
pub(super) struct Guesses {
    slots: Vec<u64>,
    stored: usize,
    pub is_cramped: bool,
}

impl Guesses {
    pub fn new() -> Self {
        Self { slots: vec![0; FEWEST], stored: 0, is_cramped: false }
    }

    #[inline(always)]
    fn slot(&mut self, position: &Position, rules: Rules) -> (&mut u64, u64) {
        let hash = hash([position.mover, position.rival]);
        let hash = if rules == Rules::Chain { !hash } else { hash };
        let index = (hash >> 48) as usize & (self.slots.len() - 1);
        (&mut self.slots[index], hash << 16)
    }

    #[inline(always)]
    pub fn get(&mut self, position: &Position, rules: Rules) -> Option<i32> {
        let (slot, mark) = self.slot(position, rules);
        (*slot & !SCORE_BITS == mark && mark != 0).then_some((*slot as i16).into())
    }

    #[inline(always)]
    pub fn set(&mut self, position: &Position, rules: Rules, score: i32) {
        if self.slots.len() < MOST {
            self.stored += 1;
            if self.stored > self.slots.len() {
                self.grow();
            }
        }
        let (slot, mark) = self.slot(position, rules);
        *slot = mark | score as u64 & SCORE_BITS;
    }

    #[cold]
    fn grow(&mut self) {
        let count = 16 * self.slots.len();
        self.stored = 0;
        match memory::check_room_to_keep(count * size_of::<u64>()) {
            Ok(()) => self.slots = vec![0; count],
            Err(_) => self.is_cramped = true,
        }
    }
}
