//! One pass: a play through a board, moving a mine wherever logic is stuck.

use super::logic::{Logic, Sight};
use crate::minesweeper::Options;
use crate::minesweeper::neighbourhood::{Direction, Place};
use crate::rng::Rng;
use alloc::vec::Vec;

// A move is sought at random, with ever lower standards. After this many tries it may…
/// …upset the balance between mines brought to obstacles and mines taken from them.
const TRIES_TO_BALANCE: usize = 48;
/// …fail to settle a clue at once.
const TRIES_TO_SETTLE: usize = 64;
/// …change a cell that is already known.
const TRIES_AMONG_UNKNOWN: usize = 128;
/// …put a mine in a crowd.
const TRIES_TO_SPREAD: usize = 140;
/// …be given up, and the pass with it.
const MAX_TRIES: usize = 2_048;
/// A move that leads nowhere counts as this many tries, or two cells could trade a mine forever.
const TRIES_PER_IDLE_MOVE: usize = 16;

pub(super) struct Repair<'a> {
    logic: &'a mut Logic,
    rng: &'a mut Rng,
    /// The cells that may gain or lose a mine.
    movable: Vec<Place>,
    /// Those that are unknown, and some that have been settled since.
    unknown: Vec<Place>,
    /// A place is a crowd if more than this percentage of its neighbours are mines.
    crowd: usize,
    /// Mines brought to obstacles, less mines taken from them. Taking one away helps more often,
    /// and unchecked would sweep the mines into a slab in the last corner to be solved.
    balance: isize,
}

/// A cell that keeps logic from going on.
struct Obstacle {
    at: Place,
    /// Whether changing it gives logic something to do at once.
    settles: bool,
}

/// A random member of `list` that is still `wanted`. Those drawn that are not are dropped.
fn draw(
    list: &mut Vec<Place>,
    rng: &mut Rng,
    mut wanted: impl FnMut(Place) -> bool,
) -> Option<Place> {
    while !list.is_empty() {
        let nth = rng.below(list.len());
        if wanted(list[nth]) {
            return Some(list[nth]);
        }
        list.swap_remove(nth);
    }
    None
}

impl<'a> Repair<'a> {
    pub fn new(
        logic: &'a mut Logic,
        options: &Options,
        clear: &[usize],
        crowd_excess: usize,
        rng: &'a mut Rng,
    ) -> Self {
        let size = options.size;
        let not_clear = (0..size.area()).filter(|at| !clear.contains(at));
        let movable: Vec<_> = not_clear.map(|at| logic.places.of(size.cell(at))).collect();
        let crowd = 100 * options.mines / size.area() + crowd_excess;
        Self { logic, rng, unknown: movable.clone(), movable, crowd, balance: 0 }
    }

    /// Plays until the board is won, no move helps, or the logic's work reaches `budget`.
    pub fn run(mut self, budget: usize) {
        let mut fewest = self.logic.unknown_count();
        let mut idle = 0;
        while self.logic.work < budget
            && (idle * TRIES_PER_IDLE_MOVE..MAX_TRIES).any(|tries| self.try_move(tries))
            && !self.logic.solve()
        {
            idle = if self.logic.unknown_count() < fewest { 0 } else { idle + 1 };
            fewest = fewest.min(self.logic.unknown_count());
        }
    }

    fn unknown_cell(&mut self) -> Option<Place> {
        let squares = &self.logic.squares;
        draw(&mut self.unknown, self.rng, |at| squares[at].sight == Sight::Unknown)
    }

    /// An unknown cell beside a clue. With no clue left, a known mine that walls such cells in.
    fn obstacle(&mut self) -> Option<Obstacle> {
        let Logic { squares, stalled, .. } = &mut self.logic;
        let clue = draw(stalled, self.rng, |at| {
            squares[at].stalled = squares[at].is_clue();
            squares[at].stalled
        });
        let Some(clue) = clue else {
            let walled = self.unknown_cell()?;
            let at = self
                .logic
                .places
                .step(walled, Direction::new(self.rng.below(3), self.rng.below(3)));
            let is_wall = self.logic.squares[at].sight == Sight::KnownMine;
            let settles =
                is_wall && self.logic.neighbours(at).any(|near| near.sight == Sight::Open);
            return is_wall.then_some(Obstacle { at, settles });
        };
        let square = squares[clue];
        let nth = self.rng.below(square.unknown.len().into());
        let at = self.logic.places.around(clue, square.unknown).nth(nth)?;
        let mines_left =
            if self.logic.squares[at].mine { square.mines_left - 1 } else { square.mines_left + 1 };
        Some(Obstacle { at, settles: square.is_settled_by(mines_left) })
    }

    fn is_crowd(&self, at: Place) -> bool {
        let mut cells = 0;
        let mut mines = 0;
        for near in self.logic.neighbours(at) {
            cells += usize::from(near.sight != Sight::Margin);
            mines += usize::from(near.mine);
        }
        100 * mines > self.crowd * cells
    }

    /// Swaps a random obstacle with a random cell, if that is good enough after so many `tries`.
    fn try_move(&mut self, tries: usize) -> bool {
        self.logic.work += 1;
        let Some(obstacle) = self.obstacle() else { return false };
        let takes = self.logic.squares[obstacle.at].mine;
        let balance = self.balance + if takes { -1 } else { 1 };
        let upsets = balance.abs() > self.balance.abs().max(1);
        if upsets && tries < TRIES_TO_BALANCE || !obstacle.settles && tries < TRIES_TO_SETTLE {
            return false;
        }
        let other = match tries < TRIES_AMONG_UNKNOWN {
            true => self.unknown_cell().unwrap_or(obstacle.at),
            false => self.movable[self.rng.below(self.movable.len())],
        };
        let (from, to) = if takes { (obstacle.at, other) } else { (other, obstacle.at) };
        if self.logic.squares[other].mine == takes || tries < TRIES_TO_SPREAD && self.is_crowd(to) {
            return false;
        }
        for (at, mine) in [(from, false), (to, true)] {
            if self.logic.squares[at].sight != Sight::Unknown {
                self.unknown.push(at);
            }
            self.logic.forget(at, mine);
        }
        self.balance = balance;
        true
    }
}
