//! A board as Othello programs print it, with column letters above or below, row numbers on either
//! side, and perhaps notes further right.
//!
//! ```text
//!   A B C D
//! 1 - - - - 1
//! 2 - O * - 2  * to move
//! ```

use crate::error::Result;
use crate::text::{
    Builder, Excerpt, Kind, Lines, Scanner, check_skipped, has_word, is_prose, is_space,
};
use alloc::vec::Vec;

fn take_gap<'a>(line: &mut Scanner<'a>) -> &'a str {
    line.take_while(|c| c == '|' || is_space(c))
}

/// How many column letters the line has, if it is such a line. `A` and `C` are no cells, so not even
/// a mistyped row is.
fn letters(line: &str) -> Option<usize> {
    let mut line = Scanner(line);
    let mut count = 0;
    loop {
        let gap = take_gap(&mut line);
        match line.take_char() {
            Some(letter) if u32::from(letter.to_ascii_lowercase()) == u32::from(b'a') + count => {
                count += 1
            }
            Some(_) if gap.len() < 2 => return None,
            _ => return (count >= 3).then_some(count as usize),
        }
    }
}

/// The number of columns, if the text is a printed board.
pub(super) fn columns(text: &str) -> Option<usize> {
    Lines::new(text).content().find_map(letters)
}

/// Such as `+-+-+` or `|---|---|`; or the rule of a Markdown table, below the letters.
fn is_border(line: &str, has_numbers: bool) -> bool {
    let mut rest = Scanner(line);
    rest.take_while(|c| matches!(c, '+' | '-' | '|' | '=' | ':' | ' '));
    rest.is_empty() && (has_numbers || line.as_bytes().contains(&b'+'))
}

/// A row's number if it has one, and its cells.
fn split_row(line: &str, cols: usize) -> Option<(Option<usize>, &str)> {
    let mut line = Scanner(line);
    take_gap(&mut line);
    let left = line.take_number();
    take_gap(&mut line);
    let start = line;
    for _ in 0..cols {
        take_gap(&mut line);
        line.take_char()?;
    }
    let cells = line.since(start);
    let gap = take_gap(&mut line);
    let right = line.take_number();
    // Unless a number closes the row, a note must stand apart and have a word, as no spare cell does.
    let is_note = right.is_some() || line.is_empty() || gap.len() >= 2 && is_prose(line.0);
    let agrees = left.is_none() || right.is_none() || left == right;
    (is_note && agrees).then_some((left.or(right), cells))
}

pub(super) fn read(text: &str, cols: usize, builder: &mut Builder) -> Result<()> {
    let content = || Lines::new(text).content();
    let has_numbers = content().any(|line| matches!(split_row(line, cols), Some((Some(_), _))));
    let mut rows = Vec::new();
    let mut remark = None;
    for line in
        content().filter(|line| letters(line) != Some(cols) && !is_border(line, has_numbers))
    {
        match split_row(line, cols).filter(|(number, _)| number.is_some() == has_numbers) {
            Some(row) => rows.push(row),
            None if has_word(line) && has_numbers => remark = remark.or(Some(line)),
            None => return not_a_row(line, cols, rows.len(), builder),
        }
    }
    // Only a square board shows that no row was taken for a remark, such as whose turn it is.
    if let Some(line) = remark.filter(|_| rows.len() != cols) {
        return not_a_row(line, cols, 0, builder);
    }
    if !has_numbers && rows.len() != cols {
        return builder.refuse(format_args!(
            "the letters name {cols} columns; give as many rows, or number them"
        ));
    }
    if matches!(rows.first(), Some((Some(2..), _))) {
        rows.reverse();
    }
    for (due, (number, cells)) in (1..).zip(rows) {
        if let Some(number) = number.filter(|&number| number != due) {
            return builder.refuse_text(
                cells,
                format_args!("the row numbered {number} stands where {due} is due"),
            );
        }
        cells
            .chars()
            .filter(|&c| c != '|' && !is_space(c))
            // Edax marks a legal move with a dot among dashes. Here neither can be a border.
            .try_for_each(|cell| builder.push(if cell == '-' { '.' } else { cell }))
            .and_then(|()| builder.end_row())
            .map_err(|error| error.about(cells))?;
    }
    check_skipped(Lines::new(text), builder, |line| line.kind != Kind::Content)
}

fn not_a_row(line: &str, cols: usize, row: usize, builder: &mut Builder) -> Result<()> {
    builder.point_at_row(row);
    builder.refuse_text(
        line,
        format_args!(
            "\"{}\" is not a row of {cols} cells, numbered like the others",
            Excerpt(line)
        ),
    )
}
