//! Why one cell is safe, or a mine.

use super::brief::{Brief, is_obvious, obvious_mines};
use super::budget::{Budget, Outcome, Stop};
use super::knowledge::{Knowledge, State};
use super::odds::Odds;
use super::patches::build_frontier;
use super::proof::Prover;
use super::{Position, refusal};
use crate::cell::Cell;
use crate::error::{Result, error};
use crate::minesweeper::neighbourhood::Place;
use alloc::{vec, vec::Vec};

/// What is certain of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Certainty {
    /// No layout has a mine there.
    Safe,
    /// Every layout has.
    Mine,
    /// Some have, and some have not.
    Unsure,
}

/// The answer of [`explain`].
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Explanation {
    /// What is certain.
    pub kind: Certainty,
    /// The cell's chance of a mine.
    pub risk: f64,
    /// The proof, which never takes the cell itself as read. Empty if unsure.
    pub brief: Brief,
    /// Whether the proof needs the total of mines too.
    pub uses_mine_count: bool,
}

impl Explanation {
    pub(in crate::minesweeper) fn without_proof(kind: Certainty, risk: f64) -> Self {
        Self { kind, risk, brief: Brief::default(), uses_mine_count: false }
    }
}

/// Why a hidden cell is safe, or a mine.
///
/// # Errors
/// As for [`hint`](super::hint), and `InvalidCell` for a cell that is open or off the board.
///
/// ```
/// use flipfield::Cell;
/// use flipfield::minesweeper::solver::{Certainty, explain};
///
/// let why = explain(&"1E1E".parse()?, Cell::new(0, 1), Some(1))?;
/// assert_eq!((why.kind, why.brief.numbers), (Certainty::Mine, vec![Cell::new(0, 0)]));
/// # Ok::<(), flipfield::Error>(())
/// ```
pub fn explain(
    position: &Position,
    cell: impl Into<Cell>,
    mines: Option<usize>,
) -> Result<Explanation> {
    let cell = cell.into();
    position.size().check_cell(cell)?;
    let total = position.total(mines)?;
    let refuse = |stop| refusal(stop, position, total);
    let shown = Knowledge::new(position.letters(), total).map_err(refuse)?;
    let at = shown.places.of(cell);
    if shown.facts[at].state != State::Unknown {
        return Err(error!(InvalidCell, "cell {cell} is open; give a hidden one").at(cell));
    }
    let risk = risk_at(&shown, at).map_err(refuse)?;
    let (kind, denied) = match risk {
        0.0 => (Certainty::Safe, State::Mine),
        1.0 => (Certainty::Mine, State::Safe),
        _ => return Ok(Explanation::without_proof(Certainty::Unsure, risk)),
    };
    let (mines, numbers, uses_mine_count) = prove(&shown, at, denied).map_err(refuse)?;
    let brief = Brief { mines: shown.places.cells(&mines), numbers: shown.places.cells(&numbers) };
    Ok(Explanation { kind, risk, brief, uses_mine_count })
}

/// Where the layouts are too many to count, the numbers nearby may still decide the cell.
fn risk_at(shown: &Knowledge, at: Place) -> Outcome<f64> {
    let (mut known, mut budget) = (shown.clone(), Budget::COUNTING);
    let forced = match build_frontier(&mut known, &mut budget) {
        Ok(frontier) => match Odds::new(&known, &frontier, &mut budget) {
            Err(Stop::TooComplex) => frontier.forced(),
            odds => return Ok(odds?.by_place(&known, &frontier)[at]),
        },
        Err(Stop::TooComplex) => Vec::new(),
        Err(contradiction) => return Err(contradiction),
    };
    match forced
        .iter()
        .find(|forced| forced.0 == at)
        .map_or(known.facts[at].state, |forced| forced.1)
    {
        State::Mine => Ok(1.0),
        State::Safe => Ok(0.0),
        _ if Prover::new(shown, shown).by_one_or_two(&[at]).is_some() => Ok(0.0),
        _ => Err(Stop::TooComplex),
    }
}

/// The mines taken as read, the numbers, and whether it needs the total.
fn prove(shown: &Knowledge, at: Place, denied: State) -> Outcome<(Vec<Place>, Vec<Place>, bool)> {
    if is_obvious(shown, at) {
        let number = shown.linked(at).find(|&clue| shown.facts[clue].safe_left == 0);
        return Ok((vec![], number.into_iter().collect(), false));
    }
    let mut given = shown.clone();
    for mine in obvious_mines(shown, &shown.clues) {
        given.decide(mine, State::Mine)?;
    }
    let proof = Prover::new(&given, &given).against(at, denied);
    let mines = obvious_mines(shown, if proof.uses_total { &shown.clues } else { &proof.clues });
    Ok((mines, proof.clues, proof.uses_total))
}
