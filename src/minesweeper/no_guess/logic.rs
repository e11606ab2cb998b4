//! Plays a layout by logic alone: one number, two overlapping numbers, and the count of mines.
//! It looks again only at numbers whose surroundings changed.
//!
//! It peeks at a cell only once a rule has settled it, so all it concludes follows from the numbers.
//! It shares no reasoning with the solver, so that the tests can check one against the other.

use crate::grid::Size;
use crate::minesweeper::neighbourhood::{Around, Nearby, Place, Places};
use alloc::{vec, vec::Vec};

/// What the player can see of a cell.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Sight {
    #[default]
    Margin,
    Unknown,
    Open,
    KnownMine,
}

/// One cell: the truth, and what the play has shown so far.
#[derive(Clone, Copy, Default)]
pub(super) struct Square {
    pub mine: bool,
    pub sight: Sight,
    /// The neighbours that are unknown.
    pub unknown: Around,
    /// How many of those are mines.
    pub mines_left: u8,
    /// Whether it is in `Logic::unpaired`, and in `Logic::stalled`.
    unpaired: bool,
    pub stalled: bool,
}

impl Square {
    /// Whether this is a number with unknown cells beside it.
    #[inline(always)]
    pub fn is_clue(&self) -> bool {
        self.sight == Sight::Open && !self.unknown.is_empty()
    }

    /// Whether the unknown neighbours would be all safe or all mines, were `mines_left` of them mines.
    #[inline(always)]
    pub fn is_settled_by(&self, mines_left: u8) -> bool {
        mines_left == 0 || mines_left == self.unknown.len()
    }
}

pub(super) struct Logic {
    pub places: Places,
    pub squares: Vec<Square>,
    unknown_safe: usize,
    unknown_mines: usize,
    /// Clues that changed, still to be tried alone.
    changed: Vec<Place>,
    /// Clues that prove nothing alone, still to be tried in pairs.
    unpaired: Vec<Place>,
    /// Every clue that proved nothing in pairs either. Some have since been settled.
    pub stalled: Vec<Place>,
    /// Cells and clues handled, for the budget.
    pub work: usize,
}

impl Logic {
    /// A board on which nothing is known.
    pub fn new(size: Size, mines: &[bool]) -> Self {
        // The order in which neighbours are met decides which board a seed gives.
        let places = Places::row_by_row(size);
        let mut logic = Self {
            squares: vec![Square::default(); places.count],
            places,
            unknown_safe: 0,
            unknown_mines: 0,
            changed: Vec::new(),
            unpaired: Vec::new(),
            stalled: Vec::new(),
            work: 0,
        };
        for (cell, &mine) in size.cells().zip(mines) {
            logic.forget(logic.places.of(cell), mine);
        }
        logic
    }

    pub fn unknown_count(&self) -> usize {
        self.unknown_safe + self.unknown_mines
    }

    pub fn neighbours(&self, at: Place) -> impl Iterator<Item = &Square> {
        self.places.around(at, Around::ALL).map(|near| &self.squares[near])
    }

    /// Tells the neighbours of a cell that it has become unknown, or stopped being so.
    #[inline(always)]
    fn announce(&mut self, at: Place, unknown: bool) {
        let mine = self.squares[at].mine;
        let step = if unknown { 1 } else { -1 };
        let total = if mine { &mut self.unknown_mines } else { &mut self.unknown_safe };
        *total = total.wrapping_add_signed(step);
        self.work += 1;
        for direction in Around::ALL.directions() {
            let near = self.places.step(at, direction);
            let square = &mut self.squares[near];
            square.unknown.toggle(direction.opposite());
            square.mines_left = square.mines_left.wrapping_add_signed(step as i8 * i8::from(mine));
            if square.is_clue() {
                self.changed.push(near);
            }
        }
    }

    /// Opens or marks an unknown cell.
    pub fn settle(&mut self, at: Place) {
        let square = &mut self.squares[at];
        square.sight = if square.mine { Sight::KnownMine } else { Sight::Open };
        self.changed.push(at);
        self.announce(at, false);
    }

    /// Makes a cell unknown, with or without a mine.
    pub fn forget(&mut self, at: Place, mine: bool) {
        if self.squares[at].sight == Sight::Unknown {
            self.announce(at, false);
        }
        self.squares[at].sight = Sight::Unknown;
        self.squares[at].mine = mine;
        self.announce(at, true);
    }

    fn settle_beside(&mut self, at: Place, cells: Around) {
        for direction in cells.directions() {
            self.settle(self.places.step(at, direction));
        }
    }

    /// If one clue lacks as many more mines than another as it has cells of its own, those are
    /// mines, and the other's own cells are safe.
    fn try_pairs(&mut self, at: Place) -> bool {
        let first = self.squares[at];
        self.work += 1;
        for offset in Nearby::OTHERS.offsets() {
            let other = self.places.near(at, offset);
            let second = self.squares[other];
            if second.sight != Sight::Open {
                continue;
            }
            let (only_ours, only_theirs) = first.unknown.apart_from(second.unknown, offset);
            let share_nothing = only_ours == first.unknown;
            if share_nothing || (only_ours | only_theirs).is_empty() {
                continue;
            }
            if first.mines_left == second.mines_left + only_ours.len()
                || second.mines_left == first.mines_left + only_theirs.len()
            {
                self.settle_beside(at, only_ours);
                self.settle_beside(other, only_theirs);
                return true;
            }
        }
        false
    }

    /// If one clue lacks all the mines that are left, every cell away from it is safe.
    fn try_count(&mut self) -> bool {
        let has_all = |&&at: &&usize| {
            self.squares[at].is_clue()
                && usize::from(self.squares[at].mines_left) == self.unknown_mines
        };
        if self.unknown_mines >= 8 {
            return false;
        }
        let Some(&clue) = self.stalled.iter().find(has_all) else { return false };
        let own = self.squares[clue].unknown;
        if usize::from(own.len()) == self.unknown_count() {
            return false;
        }
        for at in 0..self.squares.len() {
            let is_own = || self.places.around(clue, own).any(|place| place == at);
            if self.squares[at].sight == Sight::Unknown && !is_own() {
                self.settle(at);
            }
        }
        true
    }

    /// Goes as far as the rules allow, and says whether that wins.
    pub fn solve(&mut self) -> bool {
        while self.unknown_safe > 0 && self.unknown_mines > 0 {
            if let Some(at) = self.changed.pop() {
                let square = &mut self.squares[at];
                if !square.is_clue() {
                } else if square.is_settled_by(square.mines_left) {
                    let cells = square.unknown;
                    self.settle_beside(at, cells);
                } else if !core::mem::replace(&mut square.unpaired, true) {
                    self.unpaired.push(at);
                }
            } else if let Some(at) = self.unpaired.pop() {
                self.squares[at].unpaired = false;
                if !self.squares[at].is_clue() {
                } else if self.try_pairs(at) {
                    self.changed.push(at);
                } else if !core::mem::replace(&mut self.squares[at].stalled, true) {
                    self.stalled.push(at);
                }
            } else if !self.try_count() {
                return false;
            }
        }
        true
    }
}
