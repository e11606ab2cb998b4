//! A whole pasted board: finds the list or the rows, and accounts for every line around them.

use super::builder::Builder;
use super::lines::{Kind, Line, Lines};
use super::list::{List, take_click};
use super::rows;
use super::scanner::{Excerpt, Scanner, is_line_break, is_space};
use super::statement::{self, Statement, starts_answer};
use crate::cell::Cell;
use crate::error::{Result, refuse};

/// Reads the board into `builder`, and gives the click that the text names.
pub(crate) fn read(text: &str, builder: &mut Builder) -> Result<Option<Cell>> {
    if text.chars().all(is_space) {
        return Ok(None);
    }
    match statement::in_comments(text, builder) {
        Some((above, example)) => {
            read_statement(&example, builder).map_err(|error| error.below(above))
        }
        None => read_statement(text, builder),
    }
}

fn read_statement(text: &str, builder: &mut Builder) -> Result<Option<Cell>> {
    let Statement { above, input } = statement::split(text)?;
    let click = read_input(&input, builder)
        .map_err(|error| error.found_in(&input).below(Lines::new(above).count()))?;
    check_skipped(Lines::below(above), builder, |line| line.kind == Kind::Content)
        .map_err(|error| error.found_in(above))?;
    Ok(click)
}

fn read_input(input: &str, builder: &mut Builder) -> Result<Option<Cell>> {
    let mut lines = Lines::new(input);
    lines.skip_notes(|_| false);
    let notes = lines.rest.since(Scanner(input));
    let mut body = lines.rest;
    body.take_while(|c| c == '`' || is_space(c));
    let mut click = take_click(&mut body, true, builder);
    body.take_while(is_gap);
    let rest = if let Some(list) = List::find(body.0, builder.alphabet) {
        let is_list = |line: &Line| {
            line.kind != Kind::Comment && List::find(line.inner, builder.alphabet).is_some()
        };
        if let Some(title) = Lines::new(notes).find(is_list) {
            return refuse_skipped(title, builder);
        }
        list.read(builder)?
    } else {
        let lines = rows::lines(if click.is_some() { body.0 } else { input }, builder);
        let rest = rows::read(lines, builder).or_else(|error| match has_list(body, builder) {
            true => not_alone(body.0, "has other code before its list", builder),
            false => Err(error),
        })?;
        check_skipped(lines, builder, |line| line.kind != Kind::Content)?;
        rest
    };
    read_ending(Scanner(rest), &mut click, builder)?;
    if builder.size().rows == 0 && Lines::new(notes).any(|line| line.kind == Kind::Comment) {
        refuse!(
            "the text has only comments, as # and % start one and are no cells here; give a board"
        );
    }
    Ok(click)
}

/// Whether quoted cells follow a bracket somewhere.
fn has_list(mut text: Scanner, builder: &Builder) -> bool {
    while !text.is_empty() {
        text.take_while(|c| c != '[' && c != '{' && c != '(');
        text.take_char();
        text.take_spaces();
        let is_quoted = text.take_any(&["\"", "'"]);
        if is_quoted
            && !text.take_while(|c| builder.is_letter(c)).is_empty()
            && text.take_any(&["\"", "'"])
        {
            return true;
        }
    }
    false
}

/// Other code could change the board, or hold another.
fn not_alone<T>(code: &str, fault: &str, builder: &Builder) -> Result<T> {
    builder.refuse_text(
        code,
        format_args!(
            "\"{}\" {fault}; paste the board alone, with at most `click = [row, col]` after it",
            Excerpt(code)
        ),
    )
}

/// What may stand between a board and its click, and after them. The brackets end a call.
fn is_gap(c: char) -> bool {
    matches!(c, ',' | '，' | ';' | '。' | '`' | ')' | '}') || is_space(c)
}

/// After the board come notes, at most one click, and perhaps the example's answer.
fn read_ending(mut rest: Scanner, click: &mut Option<Cell>, builder: &Builder) -> Result<()> {
    while !rest.is_empty() {
        let mut ahead = rest;
        let is_note = Lines::below(rest.0).next().is_some_and(|line| line.kind != Kind::Content);
        if is_note {
            rest.take_line();
        } else if !ahead.take_while(|c| is_gap(c) && !is_line_break(c)).is_empty() {
            rest = ahead;
        } else if starts_answer(ahead.take_line().unwrap_or_default()) {
            break;
        } else if click.is_none()
            && let Some(named) = take_click(&mut rest, false, builder)
        {
            *click = Some(named);
        } else {
            return not_alone(rest.0, "follows the list", builder);
        }
    }
    Ok(())
}

/// One slip of the finger can turn a row into a comment or a title. Skipping it would lose the row.
pub(crate) fn check_skipped(
    lines: Lines,
    builder: &mut Builder,
    is_skipped: fn(Line) -> bool,
) -> Result<()> {
    let mut row = 0;
    for line in lines {
        if !is_skipped(line) {
            row += usize::from(line.kind == Kind::Content);
        } else if builder.could_be_row(line.inner) || builder.could_be_row(line.whole) {
            builder.point_at_row(row);
            return refuse_skipped(line, builder);
        }
    }
    Ok(())
}

fn refuse_skipped<T>(line: Line, builder: &Builder) -> Result<T> {
    let shown = Excerpt(line.whole);
    builder.refuse_text(
        line.whole,
        format_args!(
            "\"{shown}\" could be a comment or title, or a row with a mistake; correct or remove it"
        ),
    )
}
