//! What Minesweeper programs write. Each format has a strict parser of its own, and this file tells
//! them apart by how the text starts.

mod game_id;
mod mbf;
pub(super) mod mine_file;
mod ptt;
mod save;

use super::letters::{EXPLODED, MINE};
use super::{Game, Options};
use crate::error::{Error, Result, error};
use crate::grid::Size;
use crate::text::{self, Excerpt, Kind, Line, Lines};
use alloc::vec::Vec;
use core::str::FromStr;

/// The formats that have a mark of their own. A board and MBF in hex have none.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Format {
    Save,
    GameId,
    Ptt,
    MineFile,
}

impl Format {
    fn of_line(line: &str) -> Option<Self> {
        Some(match line {
            _ if save::FORMAT.claims(line) => Self::Save,
            _ if mine_file::is_header(line) => Self::MineFile,
            _ if game_id::claims(line) => Self::GameId,
            _ if ptt::claims(line) => Self::Ptt,
            _ => return None,
        })
    }

    /// The format that the text starts like, if any.
    pub fn of(text: &str) -> Option<Self> {
        Self::of_line(Lines::new(text).next_content(could_be_content)?)
    }
}

/// Whether a note could be a layout. `#` also starts the game ID in a link.
fn could_be_content(line: Line) -> bool {
    match (line.kind, Format::of_line(line.inner)) {
        (Kind::Comment, _) => game_id::is_bare_fragment(line.inner),
        (_, format) => format.is_some_and(|format| format != Format::MineFile),
    }
}

/// The one line of a format that has no more.
fn only_line(text: &str) -> Result<&str> {
    let mut lines = Lines::new(text);
    let first = lines.next_content(could_be_content).unwrap_or_default();
    match lines.next_content(could_be_content) {
        None => Ok(first),
        Some(extra) => Err(error!(
            InvalidBoard,
            "\"{}\" follows the save or layout, which takes one line; give only that line",
            Excerpt(extra)
        )),
    }
}

/// A size that a game can have.
fn checked_size(rows: usize, cols: usize) -> Result<Size> {
    let size = Size::new(rows, cols);
    size.check_limit(Options::MAX_SIDE)?;
    match size.area() {
        0 => Err(error!(InvalidBoard, "the board is {size}; it must have a cell")),
        _ => Ok(size),
    }
}

/// A bit for each cell from digits of `width` bits, highest first. Spare bits must be clear.
fn read_bits(digits: &str, width: usize, size: Size) -> Result<Vec<bool>> {
    let count = size.area().div_ceil(width);
    let radix = 1u32 << width;
    let refusal = || {
        let digits = Excerpt(digits);
        error!(
            InvalidBoard,
            "\"{digits}\" is not the mines of {size}, which take {count} digits in base {radix}"
        )
    };
    if digits.len() != count {
        return Err(refusal());
    }
    let mut bits = Vec::new();
    for digit in digits.chars() {
        let value = digit.to_digit(radix).ok_or_else(refusal)?;
        bits.extend((0..width).rev().map(|bit| value >> bit & 1 == 1));
    }
    if bits.drain(size.area()..).any(|spare| spare) { Err(refusal()) } else { Ok(bits) }
}

impl Game {
    /// The limit for text that begins with `start`. Only a save may be longer than a board.
    pub(crate) fn max_text_length(start: &str) -> usize {
        let is_save = Format::of(start) == Some(Format::Save);
        if is_save { save::MAX_LENGTH } else { text::max_length(Options::MAX_SIDE) }
    }
}

/// Reads a save, a board, a `.mine` file that shows all of its mines, a game ID of Simon Tatham's
/// Mines, a PTT string, or an MBF file in hex.
impl FromStr for Game {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        text::check_length(text, Self::max_text_length(text))?;
        // Every other letter of a board is a hex digit too.
        let is_mine = |byte: u8| matches!(byte.to_ascii_uppercase(), MINE | EXPLODED);
        let has_mine = |line: Line| line.kind == Kind::Content && line.inner.bytes().any(is_mine);
        match Format::of(text) {
            Some(Format::Save) => Self::from_save(save::FORMAT.reader(only_line(text)?)?),
            Some(Format::GameId) => game_id::read(only_line(text)?),
            Some(Format::Ptt) => ptt::read(only_line(text)?),
            Some(Format::MineFile) => mine_file::read_layout(text),
            None if Lines::new(text).any(has_mine) => Self::from_board(&text::read(text, Options::MAX_SIDE)?),
            None => Self::from_hex(text).map_err(|cause| {
                let cause = cause.message();
                error!(
                    InvalidBoard,
                    "the text is no save, game ID or .mine file, and with no M or X it is no board; as MBF in hex, {cause}"
                )
            }),
        }
    }
}
