//! What a new game is asked to be, and where its mines go.

use crate::cell::Cell;
use crate::error::{Result, error};
use crate::grid::Size;
use crate::rng::Rng;
use alloc::{vec, vec::Vec};

/// What the first click is promised.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum FirstClick {
    /// No mine on the cell or beside it. Where the mines leave no room, the same as `Safe`.
    #[default]
    Opening,
    /// No mine on the cell.
    Safe,
}

/// How to lay the mines of a [`Game`](super::Game).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Options {
    /// The height and width.
    pub size: Size,
    /// How many mines: fewer than there are cells.
    pub mines: usize,
    /// With the other options and the first click, this decides the layout.
    pub seed: u64,
    /// What the first click is promised.
    pub first_click: FirstClick,
    /// Whether logic alone must win the board from the first click.
    pub no_guess: bool,
}

impl Options {
    /// The most rows, and the most columns.
    pub const MAX_SIDE: usize = 1024;
    /// The same with `no_guess`.
    pub const MAX_NO_GUESS_SIDE: usize = 256;

    /// An ordinary board whose first click is an opening.
    pub fn new(size: impl Into<Size>, mines: usize, seed: u64) -> Self {
        Self { size: size.into(), mines, seed, first_click: FirstClick::Opening, no_guess: false }
    }

    pub(super) fn check(&self) -> Result<()> {
        let Self { size, mines, .. } = *self;
        if size.rows == 0 || size.cols == 0 {
            return Err(error!(
                InvalidOption,
                "the board is {size}; rows and cols must be at least 1"
            ));
        }
        size.check_limit(if self.no_guess { Self::MAX_NO_GUESS_SIDE } else { Self::MAX_SIDE })?;
        let most = size.area() - 1;
        if mines > most {
            return Err(error!(
                InvalidOption,
                "option mines is {mines}; the first click needs a safe cell, so {size} holds 0 to {most}"
            ));
        }
        Ok(())
    }

    /// The places that a first click on `first` keeps free of mines, in reading order.
    pub(super) fn kept_clear(&self, first: Cell) -> Vec<usize> {
        let size = self.size;
        let mut places = Vec::new();
        if self.first_click == FirstClick::Opening {
            places.extend(size.neighbours(first).map(|cell| size.index(cell)));
        }
        if self.mines + places.len() >= size.area() {
            places.clear();
        }
        places.push(size.index(first));
        places.sort_unstable();
        places
    }
}

/// Whether each cell is a mine, uniformly over the layouts that leave `clear` free.
/// Seeds are promised the same board in every release, so the draws here must never change.
pub(super) fn scatter(options: &Options, clear: &[usize], rng: &mut Rng) -> Vec<bool> {
    let place = |nth: usize| clear.iter().fold(nth, |at, &kept| at + usize::from(kept <= at));
    let mut mines = vec![false; options.size.area()];
    let allowed = mines.len() - clear.len();
    // Floyd's sampling takes one draw a mine, however crowded the board.
    for last in allowed - options.mines..allowed {
        let drawn = place(rng.below(last + 1));
        let at = if mines[drawn] { place(last) } else { drawn };
        mines[at] = true;
    }
    mines
}
