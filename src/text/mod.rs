//! The one board reader: text as people paste it, to a grid of canonical letters. It knows no game.
//!
//! | File | Job |
//! | --- | --- |
//! | `board` | A whole pasted text: picks `list` or `rows`, and checks what they skip |
//! | `statement` | The input of a LeetCode example |
//! | `list`, `source_code` | Lists, and what languages write around them |
//! | `rows`, `indices` | One row a line, and the numbers beside such rows |
//! | `builder`, `tokens`, `edges` | Splits a row into cells, checks them and collects them |
//! | `complaint` | Which reader to believe, when several refuse a text |
//! | `place` | The line that an error is on |
//! | `lines`, `scanner` | Notes and content; taking text apart. The games' formats use these too. |

mod board;
mod builder;
mod complaint;
mod edges;
mod indices;
mod lines;
mod list;
mod place;
mod row;
mod rows;
mod scanner;
mod source_code;
mod statement;
mod tokens;

pub(crate) use board::{check_skipped, read as read_into};
pub(crate) use builder::Builder;
pub(crate) use complaint::{Attempt, Complaint, FORMATS, attempt};
pub(crate) use lines::{Kind, Line, Lines, has_word, is_prose};
pub(crate) use place::line_at;
pub use row::Row;
pub(crate) use rows::lines as row_lines;
pub(crate) use scanner::{Excerpt, Scanner, is_line_break, is_one_of, is_space, trim};

use crate::cell::Cell;
use crate::error::{Error, Result, error};
use crate::grid::Grid;

/// No statement has this many bytes, nor any board but a Minesweeper layout.
pub(crate) const LONG: usize = 1 << 20;

/// The letters of one game.
pub(crate) struct Alphabet {
    /// The canonical letter for an upper-case ASCII character.
    pub letter: fn(u8) -> Option<u8>,
    /// Whether other programs use this character for a cell. A line of such is never a comment.
    pub is_lookalike: fn(char) -> bool,
    /// What to write in place of a character that is no letter.
    pub advice: fn(char) -> &'static str,
}

impl Alphabet {
    fn has(&self, typed: char) -> bool {
        typed.is_ascii() && (self.letter)(typed.to_ascii_uppercase() as u8).is_some()
    }

    /// Whether the text has nothing but cells.
    fn spells(&self, text: &str) -> bool {
        text.chars().all(|typed| self.has(typed))
    }
}

/// A kind of board.
pub(crate) trait Readable: Sized {
    const ALPHABET: &Alphabet;

    /// `None` unless every cell is a canonical letter.
    fn from_grid(grid: Grid) -> Option<Self>;

    /// Reads pasted text into `builder`, and gives the click that it names.
    fn read_text(text: &str, builder: &mut Builder) -> Result<Option<Cell>> {
        read_into(text, builder)
    }

    /// Refuses any doubtful spelling, and then calls [`finish`].
    fn from_builder(builder: Builder) -> Result<Self>;
}

/// The board that a builder holds.
pub(crate) fn finish<B: Readable>(builder: Builder) -> Result<B> {
    Ok(B::from_grid(builder.finish()?).expect("an alphabet yields canonical letters"))
}

/// The longest text, in UTF-16 units as JavaScript counts, for boards of up to `max_side`. Eight a
/// cell leaves room for quotes, commas and spaces, and the rest for comments.
pub(crate) const fn max_length(max_side: usize) -> usize {
    8 * max_side * max_side + 65_536
}

pub(crate) fn too_long(limit: usize) -> Error {
    error!(TooLarge, "the input is longer than the limit of {limit} characters")
}

pub(crate) fn check_length(text: &str, limit: usize) -> Result<()> {
    if text.len() > limit && text.encode_utf16().nth(limit).is_some() {
        return Err(too_long(limit));
    }
    Ok(())
}

/// The start of a text, of at most so many bytes.
pub(crate) fn head(text: &str, bytes: usize) -> &str {
    (0..=bytes.min(text.len())).rev().find_map(|end| text.get(..end)).unwrap_or_default()
}

/// Reads a whole board from text in any supported form.
pub(crate) fn read<B: Readable>(text: &str, max_side: usize) -> Result<B> {
    let mut builder = Builder::new(B::ALPHABET, max_side, 0);
    check_length(text, max_length(max_side))?;
    B::read_text(text, &mut builder)?;
    B::from_builder(builder)
}

/// Reads a board that is already split into rows.
pub(crate) fn read_rows<B: Readable, Form>(rows: &[impl Row<Form>], max_side: usize) -> Result<B> {
    let mut builder = Builder::new(B::ALPHABET, max_side, rows.len());
    rows.iter().try_for_each(|row| row.feed(row::Rows(&mut builder)))?;
    B::from_builder(builder)
}
