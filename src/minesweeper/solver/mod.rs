//! What a player can work out from the open cells.
//!
//! A *layout* puts the mines on the hidden cells so that every number and the total are right. A
//! cell's chance of a mine is the share of layouts that have one there. There are far too many to
//! list, so the solver counts them:
//!
//! 1. A *clue* is an open number with undecided cells beside it. A clue whose cells are all mines,
//!    or all safe, decides them.
//! 2. The cells that still touch a clue are the *frontier*, and the rest are the *interior*. Cells
//!    that touch just the same clues are a *group*: only the number of mines on it matters.
//! 3. Groups that are joined by clues are a *region*. Each region is counted alone, group by group,
//!    for each number of mines that it could hold.
//! 4. The total ties the regions and the interior together.
//!
//! `example.md`, beside this file, takes one position through these steps.
//!
//! ```
//! use flipfield::Cell;
//! use flipfield::minesweeper::solver::{Position, analyze, hint};
//!
//! let position: Position = "E1EE".parse()?;
//! assert_eq!(analyze(&position, Some(1))?.probabilities, [0.5, 0.0, 0.5, 0.0]);
//!
//! let hint = hint(&position, Some(1))?.expect("a cell is left to open");
//! assert_eq!(hint.cell, Cell::new(0, 3));
//! assert_eq!(hint.because, [Cell::new(0, 1)]);
//! assert!(hint.uses_mine_count);
//! # Ok::<(), flipfield::Error>(())
//! ```

mod brief;
mod budget;
mod coin_toss;
mod count;
mod endgame;
mod explanation;
mod frontier;
mod guess;
mod knowledge;
mod odds;
mod order;
mod patches;
mod position;
mod proof;
mod totals;
mod what_if;

pub use brief::Brief;
pub use explanation::{Certainty, Explanation, explain};
pub use position::Position;

use crate::cell::Cell;
use crate::error::{Error, Result, error};
use crate::minesweeper::letters::EXPLODED;
use alloc::vec::Vec;
use budget::{Budget, Outcome, Stop};
use frontier::Frontier;
use knowledge::{Knowledge, State};
use odds::Odds;
use patches::build_frontier;
use proof::{Proof, Prover};

/// The chance of a mine on every cell, with all layouts that fit taken as equally likely.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Analysis {
    /// One for each cell, in reading order. Only a certainty is exactly 0 or 1.
    pub probabilities: Vec<f64>,
    /// The hidden cells that cannot be mines, in reading order.
    pub safe: Vec<Cell>,
    /// The hidden cells that must be mines, in reading order.
    pub mines: Vec<Cell>,
}

/// Whether a hint is certain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum HintKind {
    /// No layout has a mine on the cell.
    Safe,
    /// No cell is safe, and this one looks the most likely to win the game.
    Guess,
}

/// The cell to open next.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Hint {
    /// A hidden cell.
    pub cell: Cell,
    /// Whether it is safe.
    pub kind: HintKind,
    /// Its chance of a mine.
    pub risk: f64,
    /// For a safe cell, open numbers that prove it, in reading order and with none to spare.
    pub because: Vec<Cell>,
    /// Whether that proof needs the total of mines too.
    pub uses_mine_count: bool,
    /// Whether the cell has a flag, which must come off before it can open.
    pub flagged: bool,
    /// The proof as a person would give it.
    pub brief: Brief,
}

impl Hint {
    pub(super) fn without_proof(
        position: &Position,
        cell: Cell,
        kind: HintKind,
        risk: f64,
    ) -> Self {
        Self {
            cell,
            kind,
            risk,
            because: Vec::new(),
            uses_mine_count: false,
            flagged: position.is_flagged(cell),
            brief: Brief::default(),
        }
    }
}

/// Exact chances for a position with `mines` in all, or else [`Position::mines`].
///
/// # Errors
/// `InvalidOption` with no total, `Contradiction` if no layout fits, and `TooComplex` past the budget.
pub fn analyze(position: &Position, mines: Option<usize>) -> Result<Analysis> {
    let total = position.total(mines)?;
    chances(position, total).map_err(|stop| refusal(stop, position, total))
}

/// A safe cell with its proof, or else the best guess. `None` if every hidden cell is a mine.
///
/// # Errors
/// As for [`analyze`], but a position past the budget still yields a cell that nearby numbers prove.
///
/// ```
/// use flipfield::{Cell, minesweeper::solver::hint};
///
/// let hint = hint(&"1E1E".parse()?, Some(1))?.expect("a cell is safe");
/// assert_eq!(hint.because, [Cell::new(0, 0), Cell::new(0, 2)]);
/// assert_eq!(hint.brief.mines, [Cell::new(0, 1)]);
/// assert_eq!(hint.brief.numbers, [Cell::new(0, 2)]);
/// # Ok::<(), flipfield::Error>(())
/// ```
pub fn hint(position: &Position, mines: Option<usize>) -> Result<Option<Hint>> {
    let total = position.total(mines)?;
    next_move(position, total).map_err(|stop| refusal(stop, position, total))
}

/// The chance that at least one of `cells` is a mine. They must be hidden, and `analysis` must be
/// that of the position. As there, only a certainty is exactly 0 or 1.
pub(crate) fn risk_of_any(position: &Position, analysis: &Analysis, cells: &[Cell]) -> Result<f64> {
    let risks = cells.iter().map(|&cell| analysis.probabilities[position.size().index(cell)]);
    let worst = risks.clone().fold(0.0, f64::max);
    if worst == 1.0 || risks.filter(|&risk| risk > 0.0).count() <= 1 {
        return Ok(worst);
    }
    // The cells depend on each other, so the layouts that leave them all safe have to be counted.
    let total = position.total(None)?;
    let layouts_with_safe = |cells: &[Cell]| {
        let mut known = Knowledge::new(position.letters(), total)?;
        cells.iter().try_for_each(|&cell| known.decide(known.places.of(cell), State::Safe))?;
        count(&mut known).map(|(_, odds)| odds.layouts)
    };
    match layouts_with_safe(cells).and_then(|safe| Ok(safe.over(layouts_with_safe(&[])?))) {
        // The message of `clamp`'s panic would bring 9 KB of code that prints floats.
        Ok(safety) => Ok((1.0 - safety).max(worst).min(1.0f64.next_down())),
        Err(Stop::Clash(_) | Stop::Total { .. }) => Ok(1.0),
        Err(stop @ Stop::TooComplex) => Err(refusal(stop, position, total)),
    }
}

fn count(known: &mut Knowledge) -> Outcome<(Frontier, Odds)> {
    let mut budget = Budget::COUNTING;
    let frontier = build_frontier(known, &mut budget)?;
    let odds = Odds::new(known, &frontier, &mut budget)?;
    Ok((frontier, odds))
}

fn chances(position: &Position, total: usize) -> Outcome<Analysis> {
    let mut known = Knowledge::new(position.letters(), total)?;
    let (frontier, odds) = count(&mut known)?;
    let risks = odds.by_place(&known, &frontier);

    let size = position.size();
    let mut probabilities = Vec::with_capacity(size.area());
    let mut safe = Vec::new();
    let mut mines = Vec::with_capacity(known.found);
    for row in 0..size.rows {
        let start = known.places.of(Cell::new(row, 0));
        let risks = &risks[start..][..size.cols];
        let facts = &known.facts[start..][..size.cols];
        probabilities.extend_from_slice(risks);
        for col in 0..size.cols {
            match facts[col].state {
                State::Open | State::Exploded => {}
                _ if risks[col] == 0.0 => safe.push(Cell::new(row, col)),
                _ if risks[col] == 1.0 => mines.push(Cell::new(row, col)),
                _ => {}
            }
        }
    }
    Ok(Analysis { probabilities, safe, mines })
}

fn next_move(position: &Position, total: usize) -> Outcome<Option<Hint>> {
    let shown = &Knowledge::new(position.letters(), total)?;
    let mut budget = Budget::COUNTING;
    let mut known = shown.clone();
    let safe_hint = |proof: Proof| {
        let cell = shown.places.cell(proof.cell);
        Ok(Some(Hint {
            because: shown.places.cells(&proof.clues),
            uses_mine_count: proof.uses_total,
            brief: brief::abridge(shown, proof)?,
            ..Hint::without_proof(position, cell, HintKind::Safe, 0.0)
        }))
    };

    // An impossible position proves anything, so even an easy proof waits for this check.
    let frontier = build_frontier(&mut known, &mut budget);
    let check = frontier.as_ref().map_err(|&stop| stop);
    let odds = check.and_then(|frontier| odds::check_total(&known, frontier, &mut budget));
    if let Err(contradiction @ (Stop::Clash(_) | Stop::Total { .. })) = odds {
        return Err(contradiction);
    }
    if let Some(proof) = Prover::new(shown, &known).simplest(frontier.as_ref().ok()) {
        return safe_hint(proof);
    }

    let frontier = frontier?;
    let odds = odds?.map_or_else(|| Odds::new(&known, &frontier, &mut budget), Ok)?;
    let risks = odds.by_place(&known, &frontier);
    drop(frontier);
    if let Some(&at) = known.cells(State::Unknown).iter().find(|&&at| risks[at] == 0.0) {
        return safe_hint(Prover::new(shown, &known).by_total(at));
    }
    let guess = guess::choose(known, &risks, odds.layouts)?;
    Ok(guess
        .map(|at| Hint::without_proof(position, shown.places.cell(at), HintKind::Guess, risks[at])))
}

fn refusal(stop: Stop, position: &Position, total: usize) -> Error {
    // Some programs write x for a hidden cell.
    let about_x = match position.letters().count_letter(EXPLODED) {
        0 => "",
        _ => ". X is read as a known mine; if it stands for hidden, write H",
    };
    match stop {
        Stop::Clash(cell) => error!(
            Contradiction,
            "no layout of mines fits the number at {cell} and those near it; check them for a mistake{about_x}"
        ).at(cell),
        Stop::Total { fewest, most } if (fewest..=most).contains(&total) => error!(
            Contradiction,
            "no layout has {total} mines in all, though some have {fewest} and some {most}; \
             check the total{about_x}"
        ),
        Stop::Total { fewest, most } => error!(
            Contradiction,
            "no layout has {total} mines in all; this position holds at least {fewest} and at \
             most {most}{about_x}"
        ),
        Stop::TooComplex => error!(
            TooComplex,
            "too many numbers depend on each other to count the layouts within the work budget; \
             open more cells among them"
        ),
    }
}
