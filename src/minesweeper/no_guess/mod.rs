//! Turns a random layout into one that needs no guess.
//!
//! [`Logic`] plays the board. Wherever it is stuck one mine moves, and it plays on. Moving a mine
//! between unknown cells spoils no earlier proof by one number or two, so one *pass*, a play
//! from the first click to the end, mostly does it.
//! Other moves can, so a layout is accepted only after a fresh pass that moves nothing.
//!
//! If the first quarter of the budget finds nothing, the search also lets the mines bunch up, or keeps them apart.

mod logic;
mod repair;

use super::layout::{FirstClick, Options, scatter};
use crate::cell::Cell;
use crate::error::{Result, error};
use crate::memory;
use crate::rng::Rng;
use alloc::vec::Vec;
use logic::Logic;
use repair::Repair;

/// The budget, in cells settled and moves considered.
const WORK_PER_CELL: usize = 4_000;
const MIN_WORK: usize = 500_000;
const MAX_WORK: usize = 16_000_000;
/// Each pass pushes mines a little toward the edges, so a layout that resists is dropped. A large
/// one needs many, since each pass spoils a few of the last one's proofs.
const PASSES_PER_LAYOUT: usize = 40;
/// For each quarter of the budget: how many percentage points denser than the whole board a place
/// may be, and still be given a mine. The first keeps the mines as even as random ones. The densest
/// boards can be won only if they bunch up, and narrow ones only if they keep apart and form no wall.
const CROWD_EXCESS: [usize; 4] = [25, 100, 10, 100];

/// The most that the logic and its repairs hold.
const BYTES_PER_CELL: usize = 128;

/// Whether each cell is a mine, such that logic wins from `first`.
pub(super) fn lay(options: &Options, first: Cell, rng: &mut Rng) -> Result<Vec<bool>> {
    let Options { size, mines: count, .. } = *options;
    memory::check_room(BYTES_PER_CELL * size.area())?;
    let budget = (WORK_PER_CELL * size.area()).clamp(MIN_WORK, MAX_WORK);
    // One number alone hardly ever proves a cell safe, so an opening is tried even if none is owed.
    let opening = Options { first_click: FirstClick::Opening, ..*options }.kept_clear(first);
    let promised = options.kept_clear(first);
    let mut mines = Vec::new();
    let mut passes = 0;
    let mut spent = 0;
    while spent < budget {
        let quarter = 4 * spent / budget;
        let clear = if quarter < 3 { &opening } else { &promised };
        if passes % PASSES_PER_LAYOUT == 0 {
            mines = scatter(options, clear, rng);
        }
        passes += 1;
        let mut logic = Logic::new(size, &mines);
        logic.settle(logic.places.of(first));
        if logic.solve() {
            return Ok(mines);
        }
        Repair::new(&mut logic, options, clear, CROWD_EXCESS[quarter], rng).run(budget - spent);
        spent += logic.work;
        for (cell, mine) in size.cells().zip(&mut mines) {
            *mine = logic.squares[logic.places.of(cell)].mine;
        }
    }
    Err(error!(
        TooComplex,
        "no layout of {count} mines on {size} was found that logic wins from {first}; \
         use fewer mines, or turn noGuess off"
    ))
}
