//! A whole game: moves, the end, and undo.

mod cells;
mod history;
mod stats;

pub use history::{Action, Played};
pub use stats::Stats;

use super::layout::{Options, scatter};
use super::letters::{EXPLODED, HIDDEN, MINE};
use super::{Board, no_guess};
use crate::cell::{Cell, Waves};
use crate::error::{Result, error};
use crate::grid::{Grid, Size};
use crate::memory;
use crate::rng::Rng;
use crate::text::Readable;
use alloc::{string::String, vec, vec::Vec};
use cells::Cells;
use core::fmt;

/// How far a game has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Status {
    /// The mines are not laid yet.
    Ready,
    /// The mines are laid, and some safe cell is hidden.
    Playing,
    /// Every safe cell is open.
    Won,
    /// A mine has gone off.
    Lost,
}

/// A cell's place in reading order, and in the lowest bit whether it was flagged or unflagged.
/// Any other move is a reveal if its cell was hidden, and a chord if it was open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Move(pub u32);

impl Move {
    pub fn new(place: usize, is_flag: bool) -> Self {
        Self((place as u32) << 1 | u32::from(is_flag))
    }

    pub fn place(self) -> usize {
        (self.0 >> 1) as usize
    }

    pub fn is_flag(self) -> bool {
        self.0 & 1 == 1
    }
}

/// A game of Minesweeper. A call that fails changes nothing, and a call that changes nothing is
/// no move. One that needs more memory than is left fails as `TooLarge`.
///
/// [`str::parse`] reads a save, a [`Board`], and the layouts of other programs.
///
/// ```
/// use flipfield::minesweeper::{Game, Options, Status};
/// use flipfield::{Cell, Size};
///
/// let mut game = Game::new(Options { no_guess: true, ..Options::new(Size::new(16, 30), 99, 7) })?;
/// let waves = game.reveal(Cell::new(8, 15))?;
/// assert_eq!(waves[1].len(), 8);
///
/// let mut copy: Game = game.save().parse()?;
/// assert_eq!(copy.to_rows(), game.to_rows());
/// assert!(copy.undo());
/// assert_eq!(copy.status(), Status::Ready);
/// # Ok::<(), flipfield::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    pub(super) cells: Cells,
    pub(super) mines: usize,
    /// `None` if the game began with its mines laid.
    pub(super) options: Option<Options>,
    pub(super) moves: Vec<Move>,
    /// The place of each cell that a move opened, oldest first.
    pub(super) opened: Vec<u32>,
    /// For each reveal and chord, where its cells start in `opened`.
    openings: Vec<usize>,
}

impl Game {
    /// After this many moves [`Self::flag`] is refused. Nothing else can be repeated without end,
    /// so this bounds a game's memory and the length of its save.
    pub const MAX_MOVES: usize = 1 << 24;

    /// A game whose mines the first click will lay.
    ///
    /// # Errors
    /// `InvalidOption` for a side of 0 or no room for a safe cell, and `TooLarge` past the limits in
    /// [`Options`].
    ///
    /// ```
    /// use flipfield::Size;
    /// use flipfield::minesweeper::{Game, Options};
    ///
    /// assert!(Game::new(Options::new(Size::new(2, 2), 3, 1)).is_ok());
    /// assert!(Game::new(Options::new(Size::new(2, 2), 4, 1)).is_err());
    /// ```
    pub fn new(options: Options) -> Result<Self> {
        options.check()?;
        Ok(Self::starting(Cells::new(options.size)?, options.mines, Some(options)))
    }

    /// Carries on from a board, whose open cells must show the right numbers.
    ///
    /// # Errors
    /// `InvalidBoard` for a wrong number, and `TooLarge` past [`Options::MAX_SIDE`].
    ///
    /// ```
    /// use flipfield::minesweeper::Game;
    ///
    /// assert_eq!(Game::from_board(&"E1M".parse()?)?.to_rows(), ["E1E"]);
    /// assert!(Game::from_board(&"E2M".parse()?).is_err());
    /// # Ok::<(), flipfield::Error>(())
    /// ```
    pub fn from_board(board: &Board) -> Result<Self> {
        let size = board.size();
        let grid = &board.grid;
        size.check_limit(Options::MAX_SIDE)?;
        let mines: Vec<_> =
            size.cells().map(|cell| matches!(grid.get(cell), MINE | EXPLODED)).collect();
        let mut game = Self::laid(size, &mines)?;
        for cell in size.cells().filter(|&cell| !matches!(grid.get(cell), MINE | HIDDEN)) {
            game.cells.show(cell);
            let (given, right) = (grid.get(cell) as char, game.cells.grid.get(cell) as char);
            if given != right {
                return Err(error!(
                    InvalidBoard,
                    "cell {cell} shows {given}, but the mines beside it make it {right}"
                )
                .at(cell));
            }
        }
        Ok(game)
    }

    fn starting(cells: Cells, mines: usize, options: Option<Options>) -> Self {
        Self { cells, mines, options, moves: Vec::new(), opened: Vec::new(), openings: Vec::new() }
    }

    /// A game with its mines laid and nothing open.
    pub(super) fn laid(size: Size, mines: &[bool]) -> Result<Self> {
        let mut cells = Cells::new(size)?;
        cells.lay(mines);
        let count = size.area() - cells.hidden_safe;
        Ok(Self::starting(cells, count, None))
    }

    /// The height and width.
    pub fn size(&self) -> Size {
        self.cells.size()
    }

    /// How many mines there are, or will be.
    pub fn mines(&self) -> usize {
        self.mines
    }

    /// How many flags stand on the board.
    pub fn flags(&self) -> usize {
        self.cells.flags
    }

    /// How far the game has come.
    pub fn status(&self) -> Status {
        match (self.cells.exploded, self.cells.hidden_safe) {
            _ if self.options.is_some() && self.openings.is_empty() => Status::Ready,
            (1.., _) => Status::Lost,
            (0, 0) => Status::Won,
            (0, 1..) => Status::Playing,
        }
    }

    /// What the player sees, one string a row: `E`, `F`, `B` and `1`–`8`, and after a loss `X` for
    /// a mine that went off and `M` for the others that have no flag.
    pub fn to_rows(&self) -> Vec<String> {
        self.view().to_rows()
    }

    /// One letter of [`Self::to_rows`], in constant time.
    ///
    /// # Errors
    /// `InvalidCell` off the board.
    ///
    /// ```
    /// let game: flipfield::minesweeper::Game = "1M".parse()?;
    /// assert_eq!([game.get((0, 0))?, game.get((0, 1))?], ['1', 'E']);
    /// # Ok::<(), flipfield::Error>(())
    /// ```
    pub fn get(&self, cell: impl Into<Cell>) -> Result<char> {
        let cell = cell.into();
        self.size().check_cell(cell)?;
        Ok(self.cells.seen(cell).into())
    }

    /// The flags on cells with no mine, in reading order. Empty until the game is lost.
    pub fn wrong_flags(&self) -> Vec<Cell> {
        if self.status() != Status::Lost {
            return Vec::new();
        }
        let is_wrong = |&cell: &Cell| self.cells.is_flagged(cell) && !self.cells.is_mine(cell);
        self.size().cells().filter(is_wrong).collect()
    }

    /// What made the game; `None` if it was loaded from a layout.
    pub fn options(&self) -> Option<Options> {
        self.options
    }

    pub(crate) fn view(&self) -> Grid {
        let mut view = self.cells.grid.clone();
        // Every hint starts here, and `Size::cells` would divide for each cell.
        for row in 0..self.size().rows {
            for cell in (0..self.size().cols).map(|col| Cell::new(row, col)) {
                view.set(cell, self.cells.seen(cell));
            }
        }
        view
    }

    /// The board with its mines shown and without flags, once the mines are laid.
    pub fn layout(&self) -> Option<Board> {
        (self.status() != Status::Ready).then(|| Board::from_grid(self.cells.grid.clone()))?
    }

    fn check_move(&self, cell: Cell) -> Result<()> {
        self.size().check_cell(cell)?;
        let end = match self.status() {
            Status::Ready | Status::Playing => return Ok(()),
            Status::Won => "won",
            Status::Lost => "lost",
        };
        Err(error!(IllegalMove, "the game is {end}; undo a move or start a new game"))
    }

    /// Opens a hidden cell that has no flag, and returns the cells opened, wave by wave.
    /// The first reveal lays the mines.
    ///
    /// # Errors
    /// `InvalidCell` off the board, `IllegalMove` once the game is over, and `TooComplex` if no
    /// no-guess board is found.
    ///
    /// ```
    /// let mut game: flipfield::minesweeper::Game = "EEM".parse()?;
    /// assert_eq!(game.reveal((0, 0))?.len(), 2);
    /// assert!(game.reveal((0, 2)).is_err());
    /// # Ok::<(), flipfield::Error>(())
    /// ```
    pub fn reveal(&mut self, cell: impl Into<Cell>) -> Result<Waves> {
        let cell = cell.into();
        self.check_move(cell)?;
        if !self.cells.can_open(cell) {
            return Ok(Vec::new());
        }
        if let Some(options) = &self.options
            && self.status() == Status::Ready
        {
            let mut rng = Rng::new(options.seed);
            let mines = match options.no_guess {
                true => no_guess::lay(options, cell, &mut rng)?,
                false => scatter(options, &options.kept_clear(cell), &mut rng),
            };
            self.cells.lay(&mines);
        }
        self.open(cell, vec![cell]).inspect_err(|_| self.lift_unplayed_mines())
    }

    /// On an open cell with as many flags beside it as mines, opens its other neighbours.
    ///
    /// # Errors
    /// `InvalidCell` off the board, and `IllegalMove` once the game is over.
    ///
    /// ```
    /// let mut game: flipfield::minesweeper::Game = "E1M".parse()?;
    /// game.flag((0, 2))?;
    /// assert_eq!(game.chord((0, 1))?, [[(0, 0).into()]]);
    /// # Ok::<(), flipfield::Error>(())
    /// ```
    pub fn chord(&mut self, cell: impl Into<Cell>) -> Result<Waves> {
        let cell = cell.into();
        self.check_move(cell)?;
        let starts = self.chord_cells(cell);
        if starts.is_empty() { Ok(Vec::new()) } else { self.open(cell, starts) }
    }

    /// The cells that a chord would open first.
    pub(super) fn chord_cells(&self, cell: Cell) -> Vec<Cell> {
        let mut flags = 0;
        let mut mines = 0;
        let mut starts = Vec::new();
        for near in self.size().neighbours(cell) {
            flags += usize::from(self.cells.is_flagged(near));
            mines += usize::from(self.cells.is_mine(near));
            if self.cells.can_open(near) {
                starts.push(near);
            }
        }
        if self.cells.is_open(cell) && flags == mines { starts } else { Vec::new() }
    }

    pub(super) fn open(&mut self, clicked: Cell, starts: Vec<Cell>) -> Result<Waves> {
        let size = self.size();
        memory::reserve(&mut self.moves, 1)?;
        memory::reserve(&mut self.openings, 1)?;
        let waves = self.cells.open(starts)?;
        memory::reserve(&mut self.opened, waves.iter().map(Vec::len).sum())
            .inspect_err(|_| waves.iter().flatten().for_each(|&cell| self.cells.hide(cell)))?;
        self.moves.push(Move::new(size.index(clicked), false));
        self.openings.push(self.opened.len());
        self.opened.extend(waves.iter().flatten().map(|&cell| size.index(cell) as u32));
        Ok(waves)
    }

    /// Mines are laid for one first click, and stay only with it.
    fn lift_unplayed_mines(&mut self) {
        if self.status() == Status::Ready {
            self.cells.lay(&vec![false; self.size().area()]);
        }
    }

    /// Sets or clears a flag on a hidden cell, and says whether the cell has one now.
    ///
    /// # Errors
    /// As for [`Self::chord`], and `TooLarge` after [`Self::MAX_MOVES`].
    ///
    /// ```
    /// let mut game: flipfield::minesweeper::Game = "EM".parse()?;
    /// assert_eq!([game.flag((0, 1))?, game.flag((0, 1))?], [true, false]);
    /// # Ok::<(), flipfield::Error>(())
    /// ```
    pub fn flag(&mut self, cell: impl Into<Cell>) -> Result<bool> {
        let cell = cell.into();
        self.check_move(cell)?;
        if self.cells.is_open(cell) {
            return Ok(false);
        }
        if self.moves.len() >= Self::MAX_MOVES {
            let limit = Self::MAX_MOVES;
            return Err(error!(TooLarge, "flags stop after {limit} moves; undo some moves first"));
        }
        memory::reserve(&mut self.moves, 1)?;
        self.cells.toggle_flag(cell);
        self.moves.push(Move::new(self.size().index(cell), true));
        Ok(self.cells.is_flagged(cell))
    }

    /// Makes sure that a hidden cell has a flag, or has none. Only a change is a move.
    ///
    /// # Errors
    /// As for [`Self::flag`].
    ///
    /// ```
    /// let mut game: flipfield::minesweeper::Game = "EM".parse()?;
    /// game.set_flag((0, 1), true)?;
    /// game.set_flag((0, 1), true)?;
    /// assert_eq!((game.flags(), game.history().len()), (1, 1));
    /// # Ok::<(), flipfield::Error>(())
    /// ```
    pub fn set_flag(&mut self, cell: impl Into<Cell>, on: bool) -> Result<()> {
        let cell = cell.into();
        self.check_move(cell)?;
        if self.cells.is_flagged(cell) != on {
            self.flag(cell)?;
        }
        Ok(())
    }

    /// Takes back the last move, and says whether there was one. Taking back the click that laid
    /// the mines lifts them again.
    pub fn undo(&mut self) -> bool {
        let Some(last) = self.moves.pop() else { return false };
        let size = self.size();
        if last.is_flag() {
            self.cells.toggle_flag(size.cell(last.place()));
        } else if let Some(start) = self.openings.pop() {
            for &place in &self.opened[start..] {
                self.cells.hide(size.cell(place as usize));
            }
            self.opened.truncate(start);
            self.lift_unplayed_mines();
        }
        true
    }
}

/// What the player sees, one row a line. To get the game back with `parse`, write [`Game::save`].
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.view().fmt(f)
    }
}
