//! A verdict on each past move of a game.

use super::game::{Action, Game, Played, Status};
use super::solver::{self, Position};
use crate::cell::Cell;
use crate::error::{ErrorKind, Result, part_of_game};
use alloc::{vec, vec::Vec};
use core::ops::RangeBounds;

/// What a move was, going by what the player could see. Flags prove nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum VerdictKind {
    /// No layout had a mine on a cell that it opened; or it was the click that laid the mines.
    Safe,
    /// A guess, when no cell was safe.
    Forced,
    /// A guess, when some cell was safe.
    Needless,
    /// Every layout had a mine on some cell that it opened.
    Mine,
    /// The position was too complex to count.
    Unknown,
}

/// One reveal or chord, judged. A chord is one bet, that all the flags around its number are right.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Verdict {
    /// Its place in [`Game::history`].
    pub index: usize,
    /// What it was.
    pub kind: VerdictKind,
    /// The chance that the move opened a mine; `None` if unknown.
    pub risk: Option<f64>,
    /// What [`Game::hint`] would have opened; `None` for a safe move.
    pub better: Option<Cell>,
}

impl Game {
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
    /// game.reveal((0, 0))?;
    /// let verdict = game.review(..)?[0];
    /// assert_eq!((verdict.kind, verdict.risk), (VerdictKind::Needless, Some(0.5)));
    /// assert_eq!(verdict.better, Some((0, 3).into()));
    /// # Ok::<(), flipfield::Error>(())
    /// ```
    pub fn review(&self, moves: impl RangeBounds<usize>) -> Result<Vec<Verdict>> {
        let mut verdicts = self.verdicts_backward(moves)?.collect::<Result<Vec<_>>>()?;
        verdicts.reverse();
        Ok(verdicts)
    }

    /// Works out each verdict as it is asked for, from the last.
    pub(crate) fn verdicts_backward<R: RangeBounds<usize>>(
        &self,
        moves: R,
    ) -> Result<impl Iterator<Item = Result<Verdict>> + use<R>> {
        self.size().check_limit(Position::MAX_SIDE)?;
        let history = self.history();
        let part = part_of_game(moves, history.len())?;
        // Going backward needs no generator, which in a later release might lay other mines.
        let mut game = self.at(part.end)?;
        Ok(part.rev().filter_map(move |index| {
            game.undo();
            (history[index].action != Action::Flag).then(|| game.judge(index, history[index]))
        }))
    }

    /// Judges the move that comes next.
    fn judge(&self, index: usize, Played { action, cell }: Played) -> Result<Verdict> {
        let safe = Verdict { index, kind: VerdictKind::Safe, risk: Some(0.0), better: None };
        if self.status() == Status::Ready {
            return Ok(safe);
        }
        let opened = if action == Action::Chord { self.chord_cells(cell) } else { vec![cell] };
        let (kind, risk) = match self.weigh(&opened) {
            Ok((VerdictKind::Safe, _)) => return Ok(safe),
            Ok((kind, risk)) => (kind, Some(risk)),
            Err(error) if error.kind() == ErrorKind::TooComplex => (VerdictKind::Unknown, None),
            Err(error) => return Err(error),
        };
        let better = self.hint().ok().flatten().map(|hint| hint.cell);
        Ok(Verdict { index, kind, risk, better })
    }

    /// What it is to open these cells at once, and the chance that one of them is a mine.
    fn weigh(&self, opened: &[Cell]) -> Result<(VerdictKind, f64)> {
        let position = self.into();
        let analysis = solver::analyze(&position, None)?;
        let risk = solver::risk_of_any(&position, &analysis, opened)?;
        let kind = match risk {
            0.0 => VerdictKind::Safe,
            1.0 => VerdictKind::Mine,
            _ if analysis.safe.is_empty() => VerdictKind::Forced,
            _ => VerdictKind::Needless,
        };
        Ok((kind, risk))
    }
}
