//! The numbers that pandas, Markdown tables and people put above the columns and before the rows.
//! `edges` says why they cannot be cells.

use super::builder::Builder;
use super::edges::SURE_LENGTH;
use super::lines::Lines;
use super::scanner::{Scanner, trim};
use super::source_code::take_name_of_click;
use super::tokens::{Token, take_text, take_token};
use crate::error::Result;

fn number(text: &str) -> Option<usize> {
    let mut digits = Scanner(text.strip_suffix(':').unwrap_or(text));
    digits.take_number().filter(|_| digits.is_empty())
}

/// How many there are, if they all count up from 0 or 1.
fn count_up(mut numbers: impl Iterator<Item = Option<usize>>) -> Option<usize> {
    let first = numbers.next()?.filter(|&first| first <= 1)?;
    numbers.try_fold(1, |count, next| (next? == first + count).then_some(count + 1))
}

/// A row's number, and its cells.
fn split_row(line: &str) -> Option<(usize, &str)> {
    let mut rest = Scanner(line);
    rest.take_spaces();
    rest.take("|");
    let Token::Text(index) = take_token(&mut rest)? else { return None };
    rest.take_while(|c| c == ' ');
    rest.take_any(&[",", ";", "\t", "|"]);
    Some((number(index)?, rest.0)).filter(|_| !trim(rest.0).is_empty())
}

pub(super) struct Indices {
    /// How many numbers the first line has, if they are those of the columns.
    pub columns: Option<usize>,
    has_rows: bool,
}

impl Indices {
    pub fn of(lines: Lines, builder: &Builder) -> Self {
        let is_rule =
            |line: &str| line.starts_with('|') && line.bytes().all(|byte| b"-|: ".contains(&byte));
        let is_click = |line: &str| take_name_of_click(&mut Scanner(line), builder.alphabet);
        let rows = lines.content().filter(|line| !is_rule(line)).take_while(|line| !is_click(line));
        let mut first = Scanner(rows.clone().next().unwrap_or_default());
        let columns = count_up(core::iter::from_fn(|| take_text(&mut first)).map(number));
        let columns = columns.filter(|&count| count > 1);
        let rows = rows.skip(usize::from(columns.is_some()));
        let numbered = count_up(rows.clone().map(|line| Some(split_row(line)?.0)));

        let could_be_cells = builder.is_letter('1');
        let is_sure = |count| count >= SURE_LENGTH || count > 1 && columns.and(numbered).is_some();
        let columns = columns
            .filter(|&count| !could_be_cells || is_sure(count) && rows.clone().nth(1).is_some());
        Self { columns, has_rows: numbered.is_some_and(|count| !could_be_cells || is_sure(count)) }
    }

    /// A row without its number.
    pub fn cells_of<'a>(&self, row: &'a str) -> &'a str {
        self.has_rows.then(|| split_row(row)).flatten().map_or(row, |(_, cells)| cells)
    }

    /// The header has a number for each column, and perhaps one for the rows' numbers.
    pub fn check_width(&self, builder: &Builder) -> Result<()> {
        let cols = builder.size().cols;
        match self.columns {
            Some(count) if count != cols && count != cols + usize::from(self.has_rows) => builder
                .refuse(format_args!(
                    "the first line numbers {count} columns, and the rows have {cols}"
                )),
            _ => Ok(()),
        }
    }
}
