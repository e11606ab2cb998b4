//! The solver, applied to a game as it stands. A game knows two things that its board does not
//! show: that the first click cannot lose, and that after a loss nothing is left to find out.

use super::game::{Game, Status};
use super::solver::{self, Analysis, Certainty, Explanation, Hint, HintKind, Position};
use crate::cell::Cell;
use crate::error::Result;
use alloc::{vec, vec::Vec};

/// What the player sees, with the game's total of mines.
impl From<&Game> for Position {
    fn from(game: &Game) -> Self {
        Self::with_total(game.view(), game.mines())
    }
}

impl Game {
    /// [`solver::analyze`] on what the player sees.
    ///
    /// Before the first click every chance is 0, as whichever cell is clicked will have no mine. They
    /// are not all safe together, so `safe` has only the cell of [`Self::hint`]. After a loss the
    /// mines are on show, and every chance is 0 or 1.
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
        self.size().check_limit(Position::MAX_SIDE)?;
        match self.status() {
            Status::Ready if self.mines() > 0 => Ok(Analysis {
                probabilities: vec![0.0; self.size().area()],
                safe: self.hint()?.iter().map(|hint| hint.cell).collect(),
                mines: Vec::new(),
            }),
            Status::Lost => Ok(self.mines_on_show()),
            _ => solver::analyze(&self.into(), None),
        }
    }

    /// [`solver::explain`] on what the player sees. The first click is safe and needs no proof.
    ///
    /// # Errors
    /// As there.
    pub fn explain(&self, cell: impl Into<Cell>) -> Result<Explanation> {
        let cell = cell.into();
        self.size().check_cell(cell)?;
        match self.status() {
            Status::Ready => Ok(Explanation::without_proof(Certainty::Safe, 0.0)),
            _ => solver::explain(&self.into(), cell, None),
        }
    }

    fn mines_on_show(&self) -> Analysis {
        let is_mine = |&cell: &Cell| self.cells.is_mine(cell);
        let hidden = self.size().cells().filter(|&cell| !self.cells.is_open(cell));
        let (mines, safe) = hidden.partition(is_mine);
        let probabilities =
            self.size().cells().map(|cell| u8::from(is_mine(&cell)).into()).collect();
        Analysis { probabilities, safe, mines }
    }

    /// [`solver::hint`] on what the player sees. If its cell has a flag, that must come off first.
    /// The first click is safe and needs no proof, and a game that is over has no hint.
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
        self.size().check_limit(Position::MAX_SIDE)?;
        if matches!(self.status(), Status::Won | Status::Lost) {
            return Ok(None);
        }
        let position = self.into();
        let hint = solver::hint(&position, None)?;
        Ok(match self.status() {
            Status::Ready => {
                hint.map(|hint| Hint::without_proof(&position, hint.cell, HintKind::Safe, 0.0))
            }
            _ => hint,
        })
    }
}
