//! What stands above and before a game: blank lines, comments, fences, titles, and a label.

use super::items::{self, Lead, Start};
use super::replay::squares_in;
use super::{Format, words};
use crate::reversi::rules::squares::Square;
use crate::text::{self, Kind, Line, Lines, Scanner, is_line_break, is_one_of, is_space};

/// The most bytes in a label.
const LABEL_LENGTH: usize = 200;

fn is_padding(c: char) -> bool {
    c == '`' || is_space(c)
}

/// Takes a line, and gives it without spaces and backticks around it.
pub(super) fn take_line<'a>(text: &mut Scanner<'a>) -> &'a str {
    text.take_line().unwrap_or_default().trim_matches(is_padding)
}

/// Whether what looks like a title or a fence is a game. `B2 final` is a title, and `f5 d6` is not.
fn could_be_game(inner: &str) -> bool {
    Format::of_line(inner)
        .is_some_and(|_| Start::of(inner).is_none() || items::is_only_moves(inner))
}

pub(super) fn is_note(line: Line) -> bool {
    line.kind != Kind::Content && (line.kind != Kind::Fence || !could_be_game(line.inner))
}

pub(super) fn is_title(line: &str) -> bool {
    let starts_game = || Format::of_line(line).is_some();
    match line.strip_suffix([':', '：']) {
        Some(title) if Start::of(title).is_some() => !could_be_game(title),
        Some(_) => !starts_game(),
        None => !starts_game() && words::are_words(line),
    }
}

/// Passes over the words, such as `Game 2:` or `set game`, that lead up to a game on their line.
pub(super) fn take_label<'a>(text: &mut Scanner<'a>) -> &'a str {
    // Enough follows the longest label to tell the format by.
    let line = Scanner(take_line(&mut Scanner(text::head(text.0, 2 * LABEL_LENGTH))));
    let mut rest = line;
    let mut may_end = true;
    // In `Game 2: f5` and `Anna as White: f5`, what could lead up to a move is part of the label.
    let is_in_label = |rest: Scanner| {
        let mut ahead = rest;
        let is_numbered = ahead.take_number().is_some() && ahead.sees(".");
        let has_lead = Start::of(rest.0).is_some_and(|start| start.lead != Lead::default());
        has_lead && !is_numbered && !rest.since(line).is_empty()
    };
    while !may_end || Format::of_line(rest.0).is_none() || is_in_label(rest) {
        match rest.take_char() {
            Some(last) if rest.since(line).len() <= LABEL_LENGTH => {
                may_end = (is_space(last) || is_one_of(last, ":：=")) && !rest.sees(" ");
            }
            _ => return "",
        }
    }
    let label = rest.since(line);
    let is_marked = text::trim(label).ends_with([':', '：', '=']);
    let is_label = if is_marked { words::hides_nothing(label) } else { words::are_words(label) };
    text.take_while(|c| is_padding(c) && !is_line_break(c));
    if is_label && text.take(label) { label } else { "" }
}

/// The text from the first line that is neither a note nor a title.
pub(super) fn skip_lines(text: &str) -> Scanner<'_> {
    let mut lines = Lines::below(text);
    let mut ahead = lines;
    while ahead.next().is_some_and(|line| is_note(line) || is_title(line.inner)) {
        lines = ahead;
    }
    lines.rest
}

/// The text from where its game starts.
pub(super) fn skip(text: &str) -> Scanner<'_> {
    let mut game = skip_lines(text);
    game.take_while(is_padding);
    take_label(&mut game);
    game
}

/// The cells that a heading names, outside its comments.
pub(super) fn squares_in_titles(heading: &str) -> impl Iterator<Item = Square> {
    Lines::below(heading).filter(|&line| !is_note(line)).flat_map(|line| squares_in(line.inner))
}

/// Whether nothing but notes and words is left. Unlike a title, those can hide no move.
pub(super) fn is_afterword(text: &str) -> bool {
    Lines::below(text)
        .all(|line| is_note(line) || is_title(line.inner) && words::are_words(line.inner))
}

/// Takes white space and backticks, and any notes on the lines that follow. Says whether it has
/// come to a new line.
pub(super) fn skip_gap(text: &mut Scanner) -> bool {
    let mut is_new_line = false;
    loop {
        text.take_while(|c| is_padding(c) && !is_line_break(c));
        if !text.peek().is_some_and(is_line_break) {
            return is_new_line;
        }
        is_new_line = true;
        let mut lines = Lines::below(text.0);
        while lines.next().is_some_and(is_note) {
            *text = lines.rest;
        }
    }
}
