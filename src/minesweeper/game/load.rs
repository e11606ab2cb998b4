//! Starts a game from a board, or from text of any kind.

use super::{Game, save};
use crate::error::{Error, Result, error};
use crate::minesweeper::letters::{EXPLODED, HIDDEN, MINE};
use crate::minesweeper::{Board, Options};
use crate::text::{self, Lines, is_filler, skip_preamble, trim};
use alloc::vec::Vec;
use core::str::FromStr;

impl Game {
    /// The limit for text that begins with `start`. Only a save may be longer than a board.
    pub(crate) fn max_text_length(start: &str) -> usize {
        let is_save = trim(start).starts_with(save::FORMAT.kind);
        if is_save { save::MAX_LENGTH } else { text::max_length(Options::MAX_SIDE) }
    }

    /// Carries on from a board, whose open cells must show the right numbers.
    pub fn from_board(board: &Board) -> Result<Self> {
        let (size, grid) = (board.size(), &board.grid);
        size.check_limit(Options::MAX_SIDE)?;
        let mines: Vec<_> =
            size.cells().map(|cell| matches!(grid.get(cell), MINE | EXPLODED)).collect();
        let mut game = Self::laid(size, &mines);
        for cell in size.cells().filter(|&cell| !matches!(grid.get(cell), MINE | HIDDEN)) {
            game.ground.show(cell);
            let (given, right) = (grid.get(cell) as char, game.ground.grid.get(cell) as char);
            if given != right {
                return Err(error!(
                    InvalidBoard,
                    "cell {cell} shows {given}, but the mines beside it make it {right}"
                ));
            }
        }
        Ok(game)
    }
}

impl FromStr for Game {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        text::check_length(text, Self::max_text_length(text))?;
        if let Some(reader) = save::FORMAT.reader(text) {
            return Self::from_save(reader?);
        }
        let lines = Lines(skip_preamble(text)).map(trim).filter(|line| !is_filler(line));
        // Every other letter of a board is a hex digit too.
        let is_mine = |byte: u8| matches!(byte.to_ascii_uppercase(), MINE | EXPLODED);
        if lines.clone().any(|line| line.bytes().any(is_mine)) {
            return Self::from_board(&text::read(text, Options::MAX_SIDE)?);
        }
        Self::from_hex(lines).map_err(|cause| {
            let cause = cause.message();
            error!(
                InvalidBoard,
                "the text is no save, and with no M or X it is no board, so it was read as MBF in hex: {cause}"
            )
        })
    }
}
