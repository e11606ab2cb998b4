//! The net's latest scores, which cost more to work out than to look up.

use super::table::hash;
use crate::memory;
use crate::reversi::rules::cascade::Rules;
use crate::reversi::rules::position::Position;
use crate::reversi::rules::squares::Squares;
use alloc::{vec, vec::Vec};

const FEWEST: usize = 1 << 4;
const MOST: usize = 1 << 16;

/// It has the stones in full, and not their hash. The score of a finished game is here too, and a
/// wipe-out counts as proved.
#[derive(Clone, Copy, Default)]
struct Slot {
    stones: [Squares; 2],
    rules: Rules,
    score: i32,
}

pub(super) struct Guesses {
    slots: Vec<Slot>,
    stored: usize,
    pub is_cramped: bool,
}

impl Guesses {
    pub fn new() -> Self {
        Self { slots: vec![Slot::default(); FEWEST], stored: 0, is_cramped: false }
    }

    #[inline(always)]
    fn index(&self, position: &Position) -> usize {
        (hash([position.mover, position.rival]) >> 48) as usize & (self.slots.len() - 1)
    }

    #[inline(always)]
    pub fn get(&self, position: &Position, rules: Rules) -> Option<i32> {
        let slot = &self.slots[self.index(position)];
        let differences = slot.stones[0] ^ position.mover | slot.stones[1] ^ position.rival;
        (differences.is_empty() && slot.rules == rules).then_some(slot.score)
    }

    #[inline(always)]
    pub fn set(&mut self, position: &Position, rules: Rules, score: i32) {
        if self.slots.len() < MOST {
            self.stored += 1;
            if self.stored > self.slots.len() {
                self.grow();
            }
        }
        let index = self.index(position);
        self.slots[index] = Slot { stones: [position.mover, position.rival], rules, score };
    }

    #[cold]
    fn grow(&mut self) {
        let count = 16 * self.slots.len();
        self.stored = 0;
        match memory::check_room_to_keep(count * size_of::<Slot>()) {
            Ok(()) => self.slots = vec![Slot::default(); count],
            Err(_) => self.is_cramped = true,
        }
    }
}
