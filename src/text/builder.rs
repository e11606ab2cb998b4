//! Checks cells and rows as they arrive, and collects them into a grid.

use super::scanner::{Excerpt, Scanner, is_line_break, trim};
use super::tokens::{Token, take_text, take_token};
use super::{Alphabet, edges};
use crate::cell::Cell;
use crate::error::{Error, ErrorKind, Result, refuse};
use crate::grid::{Grid, Size};
use alloc::vec::Vec;
use core::fmt;

/// What turns a line into a comment or a title. Some programs draw cells with the first two.
const NOTE_MARKS: [char; 4] = ['#', '%', ':', '：'];

/// A line that is laid out like a row.
#[derive(PartialEq)]
struct Shape {
    cells: usize,
    /// How many of those are neither a letter of the game nor one of [`NOTE_MARKS`].
    strangers: usize,
}

#[derive(Clone)]
pub(crate) struct Builder {
    pub(super) alphabet: &'static Alphabet,
    /// The canonical letter for each ASCII character, or 0.
    letters: [u8; 128],
    /// Whether each was typed as a cell.
    used: [bool; 128],
    max_side: usize,
    /// How many rows are coming, or 0 if that is not known.
    expected_rows: usize,
    bytes: Vec<u8>,
    /// The finished rows.
    size: Size,
    /// The cells so far in the current row.
    col: usize,
    /// The tabs before the first tab-separated row.
    indent: Option<usize>,
    /// Whether some row had separators, as a table with labels has.
    is_table: bool,
}

impl Builder {
    pub fn new(alphabet: &'static Alphabet, max_side: usize, expected_rows: usize) -> Self {
        let letter = |code| (alphabet.letter)((code as u8).to_ascii_uppercase()).unwrap_or(0);
        Self {
            alphabet,
            letters: core::array::from_fn(letter),
            used: [false; 128],
            max_side,
            expected_rows: expected_rows.min(max_side),
            bytes: Vec::new(),
            size: Size::new(0, 0),
            col: 0,
            indent: None,
            is_table: false,
        }
    }

    #[cold]
    fn error_here(&self, kind: ErrorKind, cause: fmt::Arguments) -> Error {
        let (row, col) = (self.size.rows, self.col);
        Error::new(kind, format_args!("row {row}, column {col} (counting from 0): {cause}"))
            .at(Cell::new(row, col))
    }

    /// An error at the cell that would be read next.
    pub fn refuse<T>(&self, cause: fmt::Arguments) -> Result<T> {
        Err(self.error_here(ErrorKind::InvalidBoard, cause))
    }

    /// The same, about a part of the text.
    pub fn refuse_text<T>(&self, part: &str, cause: fmt::Arguments) -> Result<T> {
        Err(self.error_here(ErrorKind::InvalidBoard, cause).about(part))
    }

    pub(super) fn empty_cell<T>(&self) -> Result<T> {
        self.refuse(format_args!("this cell is empty; {}", (self.alphabet.advice)(' ')))
    }

    pub(super) fn unclosed_quote<T>(&self) -> Result<T> {
        self.refuse(format_args!("a quote is never closed"))
    }

    #[inline(always)]
    fn letter(&self, typed: char) -> u8 {
        self.letters.get(typed as usize).copied().unwrap_or(0)
    }

    pub fn is_letter(&self, typed: char) -> bool {
        self.letter(typed) != 0
    }

    /// Whether two characters stand for the same cell.
    pub(super) fn is_same_letter(&self, typed: char, other: char) -> bool {
        self.is_letter(typed) && self.letter(typed) == self.letter(other)
    }

    /// Whether any of these ASCII characters was typed as a cell.
    pub fn used_any(&self, typed: &[u8]) -> bool {
        typed.iter().any(|&code| self.used[usize::from(code) % 128])
    }

    /// The finished rows.
    pub fn size(&self) -> Size {
        self.size
    }

    /// How far reading came, in cells and ends of rows.
    pub fn progress(&self) -> usize {
        self.bytes.len()
    }

    #[inline(always)]
    pub fn push(&mut self, typed: char) -> Result<()> {
        let letter = self.letter(typed);
        if letter == 0 || self.col == self.max_side || self.size.rows == self.max_side {
            return Err(self.rejection(typed));
        }
        if self.col == 0 {
            self.bytes.push(b'\n');
        }
        self.bytes.push(letter);
        self.used[typed as usize % 128] = true;
        self.col += 1;
        Ok(())
    }

    #[cold]
    fn rejection(&self, typed: char) -> Error {
        let side = self.max_side;
        let code = typed as u32;
        let advice = (self.alphabet.advice)(typed);
        let invalid = |cause: fmt::Arguments| self.error_here(ErrorKind::InvalidBoard, cause);
        if self.letter(typed) != 0 {
            self.error_here(
                ErrorKind::TooLarge,
                format_args!("the board is past the limit of {side}×{side}"),
            )
        } else if typed.is_ascii_graphic() {
            invalid(format_args!("\"{typed}\" is not a cell; {advice}"))
        } else {
            // The code tells a look-alike or an invisible character from the real letter.
            let shown = if typed.is_control() { '\u{fffd}' } else { typed };
            invalid(format_args!("\"{shown}\" (U+{code:04X}) is not a cell; {advice}"))
        }
    }

    /// Adds one cell, given on its own.
    pub fn cell(&mut self, text: &str) -> Result<()> {
        let mut chars = if text.len() == 1 && text != " " { text } else { trim(text) }.chars();
        match (chars.next(), chars.next()) {
            (Some(typed), None) => self.push(typed),
            (None, _) => self.empty_cell(),
            _ => self.refuse(format_args!(
                "\"{}\" is more than one character; a cell is one, and a row has separators \
                 between all of its cells or between none",
                Excerpt(text)
            )),
        }
    }

    pub fn end_row(&mut self) -> Result<()> {
        let (found, wanted) = (self.col, self.size.cols);
        if found == 0 {
            return self.refuse(format_args!("this row has no cells"));
        }
        if self.size.rows == 0 {
            self.size.cols = found;
            self.bytes.reserve_exact(Grid::capacity(Size::new(self.expected_rows, found)));
        } else if found != wanted {
            self.col = found.min(wanted);
            return self.refuse(format_args!(
                "this row has {found} cells and row 0 has {wanted}; all rows must be the same length"
            ));
        }
        self.size.rows += 1;
        self.col = 0;
        Ok(())
    }

    /// Adds a whole row, whose cells stand side by side or have separators between them.
    pub fn row(&mut self, line: &str) -> Result<()> {
        let text = trim(line);
        let plain = text.bytes().all(|byte| self.letter(byte.into()) != 0);
        if !plain && text.contains(is_line_break) {
            return self
                .refuse(format_args!("a row has a line break in it; give one row a string"));
        }
        let mut texts = Scanner(text);
        let lone = !plain && take_text(&mut texts).is_some() && take_text(&mut texts).is_none();
        if plain {
            text.bytes().try_for_each(|byte| self.push(byte.into()))?;
        } else {
            self.check_indent(line, text)?;
            self.separated_row(text, lone)?;
        }
        self.end_row()
    }

    /// A spreadsheet writes an empty first cell as a leading tab, which looks like indentation.
    fn check_indent(&mut self, line: &str, text: &str) -> Result<()> {
        if text.as_bytes().contains(&b'\t') {
            let tabs = Scanner(line).take_spaces().bytes().filter(|&byte| byte == b'\t').count();
            if *self.indent.get_or_insert(tabs) != tabs {
                return self.refuse(format_args!(
                    "the rows start with different numbers of tabs; is a cell empty?"
                ));
            }
        }
        Ok(())
    }

    /// With one piece of text in it (`lone`), such as `"XO."` or `|XO.|`, that piece is the row.
    fn separated_row(&mut self, text: &str, lone: bool) -> Result<()> {
        // A table may start with a bar. A tab beside another separator is only padding.
        let mut previous = None;
        let mut rest = Scanner(text);
        rest.take("|");
        while let Some(token) = take_token(&mut rest) {
            match (token, previous) {
                (Token::Text(cells), _) if lone => self.lone_piece(cells, text)?,
                (Token::Text(cell), _) => {
                    self.is_table = true;
                    self.cell(cell)?;
                }
                (Token::Separator(_), Some(Token::Text(_))) => {}
                (Token::Separator('\t'), Some(Token::Separator(other))) if other != '\t' => {
                    continue;
                }
                (Token::Separator(_), _) => return self.empty_cell(),
                (Token::Unclosed, _) => return self.unclosed_quote(),
                _ => return self.refuse(format_args!("a bracket is out of place")),
            }
            previous = Some(token);
        }
        Ok(())
    }

    fn lone_piece(&mut self, piece: &str, line: &str) -> Result<()> {
        // Quotes may hold separated cells. They cannot hold quotes, so this recurses at most once.
        let mut inner = Scanner(piece);
        if piece.len() < line.len() && take_text(&mut inner).and(take_text(&mut inner)).is_some() {
            return self.separated_row(trim(piece), false);
        }
        trim(piece).chars().try_for_each(|typed| self.push(typed))
    }

    /// Whether `line` is as long as the rows so far, and has only cells and the marks of a note.
    pub fn could_be_row(&self, line: &str) -> bool {
        let has_cells = |text, cells| self.shape(text) == Some(Shape { cells, strangers: 0 });
        // A spreadsheet's error in the first cell, such as `#N/A`, starts like a comment too.
        let after_error = line
            .split_once([',', ';', '\t'])
            .filter(|(first, _)| first.starts_with('#') && !first.contains(' '));
        has_cells(line, self.size.cols)
            || after_error.is_some_and(|(_, rest)| has_cells(rest, self.size.cols.wrapping_sub(1)))
    }

    /// Whether `line` is shaped like a row of any length, with at most so many wrong cells.
    pub(super) fn is_row_of_any_length(&self, line: &str, wrong: usize) -> bool {
        self.shape(line).is_some_and(|shape| shape.strangers <= wrong)
    }

    /// Whether `line` would be one more row but for at most one slip: a wrong, lost or spare cell.
    pub fn is_within_one_slip_of_row(&self, line: &str) -> bool {
        let slips = |shape: Shape| shape.strangers + shape.cells.abs_diff(self.size.cols);
        self.shape(line).is_some_and(|shape| slips(shape) <= 1)
    }

    /// What `line` holds if it is taken for a row. `None` if it cannot be one: it has no cell or
    /// mark, or has words where a row has one run of cells or single cells apart. Only the text before any
    /// `/` counts, since that ends a row.
    fn shape(&self, line: &str) -> Option<Shape> {
        let mut rest = Scanner(Scanner(line).take_field(b'/'));
        let is_known =
            |c| self.is_letter(c) || (self.alphabet.is_lookalike)(c) || NOTE_MARKS.contains(&c);
        let mut shape = Shape { cells: 0, strangers: 0 };
        let mut pieces = 0;
        while let Some(piece) = take_text(&mut rest) {
            pieces += 1;
            shape.cells += piece.chars().count();
            shape.strangers += piece.chars().filter(|&c| !is_known(c)).count();
        }
        let is_laid_out = pieces == 1 || pieces == shape.cells;
        (is_laid_out && shape.strangers < shape.cells).then_some(shape)
    }

    /// Moves the place that errors name.
    pub fn point_at_row(&mut self, row: usize) {
        self.size.rows = row;
    }

    pub fn finish(self) -> Result<Grid> {
        if self.size.rows == 0 {
            refuse!("the board has no cells; give at least one row");
        }
        let grid = Grid::from_lines(self.size, self.bytes);
        if self.is_table {
            let code = |digit| usize::from(b'0') + digit;
            let typed =
                |digit| (digit <= 9 && self.used[code(digit)]).then(|| self.letters[code(digit)]);
            edges::check(&grid, typed)?;
        }
        Ok(grid)
    }
}
