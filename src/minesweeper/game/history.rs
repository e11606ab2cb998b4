//! A game's past: its moves, and copies of it as it stood.

use super::{Cells, Game};
use crate::cell::Cell;
use crate::error::{Result, moves_after};
use crate::memory;
use alloc::vec::Vec;

/// What a move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Action {
    /// Opened a hidden cell.
    Reveal,
    /// Opened the neighbours of a number.
    Chord,
    /// Set or cleared a flag.
    Flag,
}

/// One entry of [`Game::history`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Played {
    /// What it did.
    pub action: Action,
    /// Where.
    pub cell: Cell,
}

impl Game {
    /// The length of [`Self::history`], in constant time and memory.
    pub fn move_count(&self) -> usize {
        self.moves.len()
    }

    /// The moves so far, oldest first.
    pub fn history(&self) -> Vec<Played> {
        let mut history = Vec::with_capacity(self.moves.len());
        let mut openings = self.openings.iter();
        for played in &self.moves {
            // A reveal opens its own cell first, and a chord never does.
            let action = match (!played.is_flag()).then(|| openings.next()).flatten() {
                None => Action::Flag,
                Some(&first) if self.opened[first] as usize == played.place() => Action::Reveal,
                Some(_) => Action::Chord,
            };
            history.push(Played { action, cell: self.size().cell(played.place()) });
        }
        history
    }

    /// A copy of the game as it stood after that many moves.
    ///
    /// # Errors
    /// `InvalidOption` if the game has fewer.
    ///
    /// ```
    /// use flipfield::minesweeper::Game;
    ///
    /// let mut game: Game = "EME".parse()?;
    /// game.reveal((0, 0))?;
    /// assert_eq!(game.at(0)?.to_rows(), ["EEE"]);
    /// assert!(game.at(2).is_err());
    /// # Ok::<(), flipfield::Error>(())
    /// ```
    pub fn at(&self, moves: usize) -> Result<Self> {
        let past =
            size_of_val(&*self.moves) + size_of_val(&*self.opened) + size_of_val(&*self.openings);
        memory::check_room_to_keep(Cells::bytes(self.size()) + past)?;
        let mut copy = self.clone();
        for _ in 0..moves_after(moves, self.moves.len())? {
            copy.undo();
        }
        Ok(copy)
    }
}
