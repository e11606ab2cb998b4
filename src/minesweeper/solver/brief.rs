//! A proof as a person would give it. Nobody proves an obvious mine, so those are taken as read,
//! and the numbers that served only to prove them drop out.

use super::budget::Outcome;
use super::knowledge::{Knowledge, State};
use super::proof::{Proof, Prover};
use crate::cell::Cell;
use crate::minesweeper::neighbourhood::Place;
use alloc::vec::Vec;

/// A shorter account of why a cell is safe, or a mine. Both lists are in reading order, and are
/// empty where nothing is certain.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Brief {
    /// Hidden cells that one number alone shows to be mines: those beside `numbers`, or all of them
    /// if the proof uses the total.
    pub mines: Vec<Cell>,
    /// The open numbers that are still needed.
    pub numbers: Vec<Cell>,
}

/// Whether one number alone shows a hidden cell to be a mine.
pub(super) fn is_obvious(shown: &Knowledge, at: Place) -> bool {
    shown.linked(at).any(|clue| shown.facts[clue].safe_left == 0)
}

/// The obvious mines beside these clues, in reading order.
pub(super) fn obvious_mines(shown: &Knowledge, clues: &[Place]) -> Vec<Place> {
    let beside = clues.iter().flat_map(|&clue| shown.linked(clue));
    let mut mines: Vec<_> = beside.filter(|&at| is_obvious(shown, at)).collect();
    mines.sort_unstable();
    mines.dedup();
    mines
}

pub(super) fn abridge(shown: &Knowledge, proof: Proof) -> Outcome<Brief> {
    let Proof { cell, mut clues, uses_total } = proof;
    clues.retain(|&clue| !shown.linked(clue).all(|at| is_obvious(shown, at)));
    // Most proofs are down to one number by now, and need no search.
    if uses_total || clues.len() > 1 {
        let mut given = shown.clone();
        for mine in obvious_mines(shown, if uses_total { &shown.clues } else { &clues }) {
            given.decide(mine, State::Mine)?;
        }
        let mut prover = Prover::new(&given, &given);
        if uses_total {
            prover.shorten_with_total(cell, &mut clues);
        } else {
            prover.shorten(cell, &mut clues);
        }
    }
    let mines = obvious_mines(shown, if uses_total { &shown.clues } else { &clues });
    Ok(Brief { mines: shown.places.cells(&mines), numbers: shown.places.cells(&clues) })
}
