//! Turns a random layout into one that needs no guess.
//!
//! [`Logic`] plays the board. Wherever it is stuck one mine moves, and it plays on. Moving a mine
//! between unknown cells spoils no earlier proof by one number or two, so one pass mostly does it.
//! Other moves can, so a layout is accepted only after a fresh pass that moves nothing.

mod logic;

use super::Options;
use crate::bits::Ones;
use crate::error::{Result, error};
use crate::grid::Cell;
use crate::rng::Rng;
use alloc::vec::Vec;
use logic::{Logic, State};

/// The budget, in cells settled and moves considered.
const WORK_PER_CELL: usize = 4_000;
const MAX_WORK: usize = 16_000_000;

// A move is sought with ever lower standards. After this many tries it may…
/// …fail to settle a clue at once.
const TRIES_TO_SETTLE: usize = 24;
/// …change a cell that is already known.
const TRIES_AMONG_UNKNOWN: usize = 48;
/// …put a mine among many others.
const TRIES_TO_SPREAD: usize = 96;
/// …be given up for a fresh pass.
const MAX_TRIES: usize = 4_096;
const TRIES_PER_IDLE_MOVE: usize = 16;

/// A mine moved beside more mines than this starts a slab.
const MAX_COMPANY: usize = 3;

/// `mines` with some moved, though never to `clear`, so that logic wins from `first`.
pub(super) fn repair(
    options: &Options,
    first: Cell,
    mines: &[bool],
    clear: &[usize],
    mut rng: Rng,
) -> Result<Vec<bool>> {
    let (size, mut mines) = (options.size, mines.to_vec());
    let mut budget = MAX_WORK.min(WORK_PER_CELL * size.area());
    while budget > 0 {
        let mut logic = Logic::new(size, &mines);
        logic.settle(logic.place(first));
        if logic.solve() {
            return Ok(mines);
        }
        let mut movable = Vec::new();
        for at in (0..size.area()).filter(|at| !clear.contains(at)) {
            movable.push(logic.place(size.cell(at)));
        }
        let (unknown, rng) = (movable.clone(), &mut rng);
        let mut pass = Pass { logic, movable, unknown, rng, fewest_unknown: usize::MAX, idle: 0 };
        while pass.logic.work < budget && pass.move_a_mine() && !pass.logic.solve() {}
        let logic = pass.logic;
        budget = budget.saturating_sub(logic.work);
        for (cell, mine) in size.cells().zip(&mut mines) {
            *mine = logic.spots[logic.place(cell)].mine;
        }
    }
    let count = options.mines;
    Err(error!(
        TooComplex,
        "no layout of {count} mines on {size} was found that logic wins from {first}; \
         use fewer mines, or turn noGuess off"
    ))
}

/// One play through the board, moving mines on the way.
struct Pass<'a> {
    logic: Logic,
    /// The cells that may gain or lose a mine.
    movable: Vec<usize>,
    /// Those that are unknown, and some that have been settled since.
    unknown: Vec<usize>,
    rng: &'a mut Rng,
    fewest_unknown: usize,
    /// The moves since `fewest_unknown` last fell.
    idle: usize,
}

/// A random member of `list` that is still `wanted`. Those drawn that are not are dropped.
fn draw(
    list: &mut Vec<usize>,
    rng: &mut Rng,
    wanted: &mut dyn FnMut(usize) -> bool,
) -> Option<usize> {
    while !list.is_empty() {
        let nth = rng.below(list.len());
        if wanted(list[nth]) {
            return Some(list[nth]);
        }
        list.swap_remove(nth);
    }
    None
}

impl Pass<'_> {
    fn unknown_cell(&mut self) -> Option<usize> {
        let spots = &self.logic.spots;
        draw(&mut self.unknown, self.rng, &mut |at| spots[at].state == State::Unknown)
    }

    /// A cell that is in the way, and whether changing it would settle a clue at once.
    fn obstacle(&mut self) -> Option<(usize, bool)> {
        let Logic { spots, stalled, .. } = &mut self.logic;
        let clue = draw(stalled, self.rng, &mut |at| {
            spots[at].stalled = spots[at].is_clue();
            spots[at].stalled
        });
        let Some(clue) = clue else {
            // With no clue left, known mines wall the unknown cells in.
            let at = self.unknown_cell()?;
            let wall = self.logic.beside(at, 8 * self.rng.below(3) + self.rng.below(3));
            let exposed = self.logic.neighbours(wall).any(|near| near.state == State::Open);
            return (self.logic.spots[wall].state == State::KnownMine).then_some((wall, exposed));
        };
        let spot = spots[clue];
        let nth = self.rng.below(spot.unknown.count_ones() as usize);
        let at = self.logic.beside(clue, Ones(spot.unknown.into()).nth(nth)?);
        let missing = if self.logic.spots[at].mine { spot.missing - 1 } else { spot.missing + 1 };
        Some((at, spot.is_settled_by(missing)))
    }

    /// Swaps a cell that is in the way with one elsewhere. False if no swap was found.
    fn move_a_mine(&mut self) -> bool {
        // Moves that lead nowhere lower the standards too, or two cells could trade a mine forever.
        let left = self.logic.unknown_count();
        self.idle = if left < self.fewest_unknown { 0 } else { self.idle + 1 };
        self.fewest_unknown = self.fewest_unknown.min(left);
        for tries in self.idle * TRIES_PER_IDLE_MOVE..MAX_TRIES {
            self.logic.work += 1;
            let Some((obstacle, settles)) = self.obstacle() else { continue };
            let other = match tries < TRIES_AMONG_UNKNOWN {
                true => self.unknown_cell().unwrap_or(obstacle),
                false => self.movable[self.rng.below(self.movable.len())],
            };
            let (from, to) = match (self.logic.spots[obstacle].mine, self.logic.spots[other].mine) {
                _ if !settles && tries < TRIES_TO_SETTLE => continue,
                (true, false) => (obstacle, other),
                (false, true) => (other, obstacle),
                _ => continue,
            };
            let company = self.logic.neighbours(to).filter(|near| near.mine).count();
            if company > MAX_COMPANY && tries < TRIES_TO_SPREAD {
                continue;
            }
            for (at, mine) in [(from, false), (to, true)] {
                if self.logic.spots[at].state != State::Unknown {
                    self.unknown.push(at);
                }
                self.logic.forget(at, mine);
            }
            return true;
        }
        false
    }
}
