//! The solver, applied to a game: its next move, and a verdict on each past one.

use super::game::{Action, Game, Played, Status};
use super::solver::{self, Analysis, Hint, Position};
use crate::error::{ErrorKind, Result, error};
use crate::grid::Cell;
use alloc::{vec, vec::Vec};
use core::ops::{Bound, RangeBounds};

/// What a move was, going by what the player could see. Flags prove nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum VerdictKind {
    /// No layout had a mine there; or it was the click that laid the mines.
    Safe,
    /// A guess, when no cell was safe.
    Forced,
    /// A guess, when some cell was safe.
    Needless,
    /// Every layout had a mine there.
    Mine,
    /// The position was too complex to count.
    Unknown,
}

/// One reveal or chord, judged. A chord is as bad as its worst cell.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Verdict {
    /// Its place in [`Game::history`].
    pub index: usize,
    /// What it was.
    pub kind: VerdictKind,
    /// The chance of a mine; `None` if unknown.
    pub risk: Option<f64>,
    /// What [`Game::hint`] would have opened; `None` for a safe move.
    pub better: Option<Cell>,
}

/// What the player sees, with the game's total of mines.
impl From<&Game> for Position {
    fn from(game: &Game) -> Self {
        Self::with_total(game.view(), game.mines())
    }
}

impl Game {
    /// [`solver::analyze`] on what the player sees.
    ///
    /// # Errors
    /// `TooLarge` past [`Position::MAX_SIDE`], and `TooComplex` past the solver's budget.
    ///
    /// ```
    /// let game: flipfield::minesweeper::Game = "M1EE".parse()?;
    /// assert_eq!(game.analyze()?.probabilities, [0.5, 0.0, 0.5, 0.0]);
    /// # Ok::<(), flipfield::Error>(())
    /// ```
    pub fn analyze(&self) -> Result<Analysis> {
        solver::analyze(&self.into(), None)
    }

    /// [`solver::hint`] on what the player sees. If its cell has a flag, that must come off first.
    ///
    /// # Errors
    /// As for [`Self::analyze`].
    ///
    /// ```
    /// let mut game: flipfield::minesweeper::Game = "M1EE".parse()?;
    /// let cell = game.hint()?.expect("a cell is left to open").cell;
    /// game.set_flag(cell, false)?;
    /// game.reveal(cell)?;
    /// assert_eq!(game.to_rows(), ["E1BB"]);
    /// # Ok::<(), flipfield::Error>(())
    /// ```
    pub fn hint(&self) -> Result<Option<Hint>> {
        solver::hint(&self.into(), None)
    }

    /// A verdict on each reveal and chord in a range of [`Self::history`]. Only the positions in
    /// that range are solved.
    ///
    /// # Errors
    /// `InvalidOption` unless the range lies in the history, and `TooLarge` as for [`Self::analyze`].
    ///
    /// ```
    /// use flipfield::minesweeper::{Game, VerdictKind};
    ///
    /// let mut game: Game = "M1EE".parse()?;
    /// game.reveal((0, 0).into())?;
    /// let verdict = game.review(..)?[0];
    /// assert_eq!((verdict.kind, verdict.risk), (VerdictKind::Needless, Some(0.5)));
    /// assert_eq!(verdict.better, Some((0, 3).into()));
    /// # Ok::<(), flipfield::Error>(())
    /// ```
    pub fn review(&self, moves: impl RangeBounds<usize>) -> Result<Vec<Verdict>> {
        let edge = |bound: Bound<&usize>, [included, excluded]: [usize; 2]| match bound {
            Bound::Included(at) => Some(at.saturating_add(included)),
            Bound::Excluded(at) => Some(at.saturating_add(excluded)),
            Bound::Unbounded => None,
        };
        self.review_between(edge(moves.start_bound(), [0, 1]), edge(moves.end_bound(), [1, 0]))
    }

    pub(crate) fn review_between(
        &self,
        from: Option<usize>,
        to: Option<usize>,
    ) -> Result<Vec<Verdict>> {
        self.size().check_limit(Position::MAX_SIDE)?;
        let history = self.history();
        let (from, to) = (from.unwrap_or(0), to.unwrap_or(history.len()));
        // Going backward needs no generator, which in a later release might lay other mines.
        let mut game = self.at(to)?;
        let mut verdicts = Vec::new();
        if from > to {
            return Err(error!(
                InvalidOption,
                "the review is from move {from} to move {to}; it must run forward"
            ));
        }
        for index in (from..to).rev() {
            game.undo();
            if history[index].action != Action::Flag {
                verdicts.push(game.judge(index, history[index])?);
            }
        }
        verdicts.reverse();
        Ok(verdicts)
    }

    /// Judges the move that comes next.
    fn judge(&self, index: usize, Played { action, cell }: Played) -> Result<Verdict> {
        let safe = Verdict { index, kind: VerdictKind::Safe, risk: Some(0.0), better: None };
        if self.status() == Status::Ready {
            return Ok(safe);
        }
        let opened = if action == Action::Chord { self.chord_cells(cell) } else { vec![cell] };
        let (kind, risk) = match self.analyze() {
            Ok(Analysis { probabilities, safe: safe_cells, .. }) => {
                let risks = opened.iter().map(|&cell| probabilities[self.size().index(cell)]);
                match risks.fold(0.0, f64::max) {
                    0.0 => return Ok(safe),
                    1.0 => (VerdictKind::Mine, Some(1.0)),
                    risk if safe_cells.is_empty() => (VerdictKind::Forced, Some(risk)),
                    risk => (VerdictKind::Needless, Some(risk)),
                }
            }
            Err(error) if error.kind() == ErrorKind::TooComplex => (VerdictKind::Unknown, None),
            Err(error) => return Err(error),
        };
        let better = self.hint().ok().flatten().map(|hint| hint.cell);
        Ok(Verdict { index, kind, risk, better })
    }
}
