//! The transposition table: what searches have found out about positions. It is only a cache, and no
//! search relies on it to keep anything.
//!
//! A result is never taken for another position's, since the table holds the stones in full. The same
//! stones under other rules, or on another size of board, go to another bucket.

use super::depth::Depth;
use super::score::Scorer;
use crate::memory;
use crate::reversi::rules::position::Position;
use crate::reversi::rules::squares::{Square, Squares};
use alloc::{vec, vec::Vec};

const WAYS: usize = 4;
const FEWEST_BUCKETS: usize = 128;
const _: () = assert!(FEWEST_BUCKETS >= Scorer::KINDS);
/// 12 MB.
const MOST_BUCKETS: usize = 1 << 17;

/// Bounds on a position's score. At a depth to the end of the game they are margins, in stones.
#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    pub lower: i16,
    pub upper: i16,
    pub depth: Depth,
    /// The best move, or the last to have been so.
    pub square: Square,
    /// Higher for more work. The entry with the least makes room.
    worth: u8,
    age: u8,
}

impl Entry {
    /// For the result of a search between `alpha` and `beta`.
    #[inline(always)]
    pub fn new(
        score: i32,
        [alpha, beta]: [i32; 2],
        depth: Depth,
        square: Square,
        worth: u32,
    ) -> Self {
        Self {
            lower: if score > alpha { score as i16 } else { i16::MIN },
            upper: if score < beta { score as i16 } else { i16::MAX },
            depth,
            square,
            worth: worth as u8,
            age: 0,
        }
    }

    /// The bound that makes a search between `alpha` and `beta` needless.
    #[inline(always)]
    pub fn settles(self, alpha: i32, beta: i32) -> Option<i32> {
        let (lower, upper) = (self.lower.into(), self.upper.into());
        if upper <= alpha {
            Some(upper)
        } else {
            (lower >= beta || lower == upper).then_some(lower)
        }
    }

    /// Takes in a later result for the same position.
    #[inline(always)]
    fn update(&mut self, mut later: Self) {
        // Where no move reached the window, none is known to be the best.
        if later.lower == i16::MIN {
            later.square = self.square;
        }
        let (lower, upper) = (self.lower.max(later.lower), self.upper.min(later.upper));
        if later.depth == self.depth && lower <= upper {
            *self = Self { lower, upper, ..later };
        } else if later.depth >= self.depth {
            *self = later;
        } else {
            self.age = later.age;
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Bucket {
    stones: [[Squares; 2]; WAYS],
    entries: [Entry; WAYS],
}

impl Bucket {
    #[inline(always)]
    fn find(&self, stones: [Squares; 2]) -> Option<usize> {
        self.stones.iter().position(|held| (held[0] ^ stones[0] | held[1] ^ stones[1]).is_empty())
    }
}

pub(super) struct Table {
    /// Their number is a power of two.
    buckets: Vec<Bucket>,
    /// How many more positions it takes before it tries to grow.
    room: usize,
    age: u8,
    /// Of the positions that it is asked about: see [`Scorer::kind`].
    pub kind: usize,
    pub is_cramped: bool,
}

#[inline(always)]
pub(super) fn hash([Squares(mover), Squares(rival)]: [Squares; 2]) -> u64 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let mixed = mover.wrapping_mul(ODD).rotate_left(32) ^ rival;
    (mixed ^ mixed >> 29).wrapping_mul(ODD)
}

impl Table {
    pub fn new(kind: usize) -> Self {
        let buckets = vec![Bucket::default(); FEWEST_BUCKETS];
        Self { buckets, room: 2 * FEWEST_BUCKETS, age: 0, kind, is_cramped: false }
    }

    /// What is there stays, but makes room for anything new.
    pub fn grow_older(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    #[inline(always)]
    fn index(&self, stones: [Squares; 2], kind: usize) -> usize {
        ((hash(stones) >> 40) as usize ^ kind) & (self.buckets.len() - 1)
    }

    #[inline(always)]
    pub fn get(&self, position: &Position) -> Option<Entry> {
        let stones = [position.mover, position.rival];
        let bucket = &self.buckets[self.index(stones, self.kind)];
        bucket.find(stones).map(|way| bucket.entries[way])
    }

    #[inline(always)]
    pub fn set(&mut self, position: &Position, entry: Entry) {
        self.put([position.mover, position.rival], self.kind, Entry { age: self.age, ..entry });
        if self.room == 0 {
            self.grow();
        }
    }

    #[inline(never)]
    fn put(&mut self, stones: [Squares; 2], kind: usize, entry: Entry) {
        let (index, age) = (self.index(stones, kind), self.age);
        let bucket = &mut self.buckets[index];
        if let Some(way) = bucket.find(stones) {
            return bucket.entries[way].update(entry);
        }
        // The way is in the lowest bits, so that the least of these names it.
        let rank = |way: usize| {
            let old = bucket.entries[way];
            let is_current = old.age == age && old.worth > 0;
            (usize::from(old.worth) + 64 * usize::from(is_current)) * WAYS + way
        };
        let way = rank(0).min(rank(1)).min(rank(2).min(rank(3))) % WAYS;
        bucket.stones[way] = stones;
        bucket.entries[way] = entry;
        self.room = self.room.saturating_sub(1);
    }

    #[cold]
    fn grow(&mut self) {
        let count = 4 * self.buckets.len();
        self.room = usize::MAX;
        if count > MOST_BUCKETS {
            return;
        }
        self.room = 2 * count;
        if memory::check_room_to_keep(count * size_of::<Bucket>()).is_err() {
            self.is_cramped = true;
            return;
        }
        let old = core::mem::replace(&mut self.buckets, vec![Bucket::default(); count]);
        for (index, Bucket { stones, entries }) in old.into_iter().enumerate() {
            for way in (0..WAYS).filter(|&way| entries[way].worth > 0) {
                let kind = self.index(stones[way], index) % Scorer::KINDS;
                self.put(stones[way], kind, entries[way]);
            }
        }
    }
}
