//! Boards written as lists: by LeetCode, as JSON, printed by a program, or in its source code.

use super::builder::Builder;
use super::lines::is_wordlike;
use super::scanner::Scanner;
use super::source_code::{skip_code, split_label};
use super::tokens::{Token, take_token};
use crate::error::Result;
use crate::grid::Cell;

/// The tokens that mean something in a list.
#[derive(Clone, Copy)]
struct Items<'a> {
    rest: Scanner<'a>,
    /// The text from the start of the latest token.
    latest: &'a str,
    open_calls: usize,
    hash_is_cell: bool,
}

impl<'a> Items<'a> {
    fn new(text: &'a str) -> Self {
        Self { rest: Scanner(text), latest: text, open_calls: 0, hash_is_cell: false }
    }

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            skip_code(&mut self.rest, &mut self.open_calls);
            let mut comment = self.rest;
            // Without the space, a comment could not be told from a row with a mistake.
            let is_comment = if self.hash_is_cell && comment.take("# ") {
                // Among cells, only a word can start a comment.
                comment.take_while(is_wordlike).len() >= 2
            } else {
                comment.take_any(&["//", "# ", "% "])
            };
            if !is_comment {
                self.latest = self.rest.0;
                return take_token(&mut self.rest);
            }
            self.rest.take_line();
        }
    }

    /// Moves past an opening bracket, and a separator before it, if that is what comes next.
    fn enter_list(&mut self) -> bool {
        let mut ahead = *self;
        let mut token = ahead.next();
        if let Some(Token::Separator(_)) = token {
            token = ahead.next();
        }
        if token == Some(Token::Open) {
            *self = ahead;
        }
        token == Some(Token::Open)
    }

    /// Whether the rows are lists of cells with no list around them, as a loop prints them.
    fn is_list_a_line(mut self) -> bool {
        self.next();
        loop {
            match self.next() {
                Some(Token::Text(cell)) if cell.len() == 1 => {}
                Some(Token::Separator(_)) => {}
                Some(Token::Close) => return self.enter_list(),
                _ => return false,
            }
        }
    }

    fn read_rows(&mut self, builder: &mut Builder) -> Result<()> {
        if !self.is_list_a_line() {
            self.next();
            return self.read(builder, false);
        }
        while self.enter_list() {
            self.read(builder, true)?;
        }
        Ok(())
    }

    /// Reads up to the closing bracket: the cells of one row, or else rows.
    fn read(&mut self, builder: &mut Builder, in_row: bool) -> Result<()> {
        let mut after_item = false;
        loop {
            let token = self.next();
            match token {
                Some(Token::Text(cell)) if in_row => builder.cell(cell)?,
                Some(Token::Text(row)) => builder.row(row)?,
                Some(Token::Open) if in_row => {
                    return builder
                        .refuse(format_args!("lists nest too deeply; a cell is not a list"));
                }
                Some(Token::Open) => self.read(builder, true)?,
                Some(Token::Separator(_)) if after_item => {}
                Some(Token::Separator(_)) => return builder.empty_cell(),
                Some(Token::Close) if in_row => return builder.end_row(),
                Some(Token::Close) => return Ok(()),
                Some(Token::Unclosed) => return builder.unclosed_quote(),
                None => return builder.refuse(format_args!("the list is never closed with ]")),
            }
            after_item = !matches!(token, Some(Token::Separator(_)));
        }
    }

    fn number(&mut self) -> Option<usize> {
        let Token::Text(digits) = self.next()? else { return None };
        let mut digits = Scanner(digits);
        digits.take_number().filter(|_| digits.is_empty())
    }

    /// What follows the list, and the end of any call that it stands in.
    fn finish(mut self) -> &'a str {
        if self.open_calls > 0 && self.rest.take_any(&[", dtype=", ",dtype="]) {
            self.rest.take_while(|c| c.is_ascii_graphic() && c != ')');
        }
        if self.open_calls > 0 {
            skip_code(&mut self.rest, &mut self.open_calls);
        }
        self.rest.take(" as const");
        self.rest.0
    }
}

/// Reads a list that [`split_label`] found, and gives the text after it.
pub(super) fn read<'a>(list: &'a str, builder: &mut Builder) -> Result<&'a str> {
    let mut items = Items { hash_is_cell: builder.is_letter('#'), ..Items::new(list) };
    items.read_rows(builder).map_err(|error| error.about(items.latest))?;
    Ok(items.finish())
}

/// A list of two numbers, and the text after it.
pub(super) fn pair(list: &str) -> Option<(Cell, &str)> {
    let mut items = Items::new(list);
    items.next();
    let row = items.number()?;
    matches!(items.next()?, Token::Separator(_)).then_some(())?;
    let col = items.number()?;
    (items.next()? == Token::Close).then(|| (Cell::new(row, col), items.finish()))
}

/// Takes `click = [3,0]`; or, unless it `must_be_named`, the bare `[3,0]` of a LeetCode test case.
pub(super) fn take_click(text: &mut Scanner, must_be_named: bool) -> Option<Cell> {
    let mut start = *text;
    start.take_spaces();
    start.take_any(&["let ", "const ", "var ", "int[] ", "vector<int> "]);
    let is_named = start.take("click");
    (is_named || !must_be_named).then_some(())?;
    let (_, list) = split_label(start.0).filter(|(label, _)| is_named || label.is_empty())?;
    let (click, rest) = pair(list)?;
    text.0 = rest;
    Some(click)
}
