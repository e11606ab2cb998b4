//! Cuts a text into one part for each game. A part starts with its heading, and the parts together
//! are the whole text. Each part is cut again until it cannot be, so it reads the same by itself.
//!
//! Most formats show where a game starts. A list of moves does not: its lines may be one game or a
//! game each, and the words beside them may be titles or remarks. So each kind of [`Gap`] is tried, and the
//! list is cut there if the pieces look more like games than the whole does.

use super::items::{self, Start};
use super::reading::Reading;
use super::replay::{Written, squares_in};
use super::{Format, ggf, heading, obf, pgn, transcript};
use crate::reversi::{Player, Rules};
use crate::text::{Lines, Scanner, is_line_break};
use alloc::{vec, vec::Vec};
use core::mem::replace;

/// At least one part.
pub(super) fn split(text: &str, rules: Rules) -> Vec<&str> {
    match cut_once(text, rules) {
        Some(parts) => parts.into_iter().flat_map(|part| split(part, rules)).collect(),
        None => vec![text],
    }
}

/// At every place of the surest kind that the text has. `None` for one game.
fn cut_once(text: &str, rules: Rules) -> Option<Vec<&str>> {
    let at = |gap| cut_list(text, gap, rules);
    let mut below = heading::skip(text);
    below.take_line();
    below.take_spaces();
    match Format::likeliest(text) {
        // What most parts are, at a fraction of the cost.
        Format::MoveList if below.is_empty() => cut_after(text, pgn::pass_over),
        Format::Save => cut_before(text, |_| true),
        // Three cells are more than the pass `--`, which may start a line of moves below.
        Format::Obf => cut_before(text, |line| obf::count_stones(line.text) > 2),
        Format::Ggf => cut_after(text, ggf::pass_over),
        Format::Pgn => sections(text).or_else(|| cut_after(text, pgn::pass_over)),
        Format::MoveList => sections(text)
            .or_else(|| at(Gap::Heading))
            .or_else(|| cut_after(text, pgn::pass_over))
            .or_else(|| [Gap::Note, Gap::Remark, Gap::Line].into_iter().find_map(at)),
    }
}

/// A line that is neither a note nor a title.
struct Content<'a> {
    /// Without its label.
    text: &'a str,
    has_label: bool,
    has_title: bool,
    /// Whether a note, such as a blank line, stands above it.
    is_apart: bool,
}

/// Cuts above the heading of each line, other than the first, that `starts_game`.
fn cut_before(text: &str, mut starts_game: impl FnMut(Content) -> bool) -> Option<Vec<&str>> {
    let mut parts = Vec::new();
    let mut part_start = Scanner(text);
    let mut heading_start = Scanner(text);
    let (mut has_title, mut is_apart) = (false, false);
    let mut lines = Lines::below(text);
    while let Some(line) = lines.next() {
        if heading::is_note(line) {
            is_apart = true;
        } else if heading::is_title(line.inner) {
            has_title = true;
        } else {
            let mut content = Scanner(line.inner);
            let has_label = !heading::take_label(&mut content).is_empty();
            let is_first = heading_start.0.len() == text.len();
            if starts_game(Content { text: content.0, has_label, has_title, is_apart }) && !is_first
            {
                parts.push(heading_start.since(replace(&mut part_start, heading_start)));
            }
            heading_start = lines.rest;
            (has_title, is_apart) = (false, false);
        }
    }
    with_last(parts, part_start)
}

/// `None` if there was no cut.
fn with_last<'a>(mut parts: Vec<&'a str>, last: Scanner<'a>) -> Option<Vec<&'a str>> {
    parts.first()?;
    parts.push(last.0);
    Some(parts)
}

/// Cuts after each game that `pass_over` takes.
fn cut_after(text: &str, pass_over: fn(&mut Scanner)) -> Option<Vec<&str>> {
    let mut parts = Vec::new();
    let mut rest = Scanner(text);
    // Only there can a heading stand. To look for one elsewhere would scan a long line again and again.
    let mut is_at_line_start = true;
    loop {
        let start = rest;
        if is_at_line_start {
            rest = heading::skip(rest.0);
        }
        pass_over(&mut rest);
        let taken = rest.since(start);
        is_at_line_start = taken.trim_end_matches([' ', '\t', '`']).ends_with(is_line_break);
        if rest.is_empty() || is_at_line_start && heading::is_afterword(rest.0) {
            return with_last(parts, start);
        }
        parts.push(taken);
    }
}

/// Cuts where a game is sure to start, so that no damage, such as an open `{`, reaches past there.
fn sections(text: &str) -> Option<Vec<&str>> {
    let mut is_in_tags = false;
    cut_before(text, |Content { text: line, .. }| {
        let is_tag = line.ends_with(']') || line.starts_with('[') && !line.contains(']');
        let follows_tag = replace(&mut is_in_tags, is_tag);
        pgn::starts_with_tag(line) && !follows_tag || transcript::starts_with_label(line)
    })
}

/// What may stand between two games in a list of moves, from the surest down.
#[derive(Clone, Copy, PartialEq)]
enum Gap {
    /// A title, a label, a quote or the number 1.
    Heading,
    /// A blank line, a comment or a fence.
    Note,
    /// Words after the moves above, such as an opening's name.
    Remark,
    Line,
}

impl Gap {
    fn cut(self, text: &str) -> Option<Vec<&str>> {
        let (mut is_in_comment, mut has_remark) = (false, false);
        cut_before(text, |line| {
            let start = Start::of(line.text);
            let is_first = |start: &Start| start.is_quoted || start.lead.number == Some(1);
            let is_gap = match self {
                Self::Heading => {
                    line.has_label || line.has_title || start.as_ref().is_some_and(is_first)
                }
                Self::Note => line.is_apart,
                Self::Remark => replace(&mut has_remark, items::has_remark(line.text)),
                Self::Line => true,
            };
            let may_cut = self == Self::Line || !is_in_comment;
            if let Some(brace) = line.text.bytes().rfind(|byte| b"{}".contains(byte)) {
                is_in_comment = brace == b'{';
            }
            is_gap && may_cut && (line.has_label || !start.is_some_and(goes_on))
        })
    }
}

/// Whether a line says that it is a later turn. `2. f5d6c3` is more likely the second of some games.
fn goes_on(Start { lead, rest, .. }: Start) -> bool {
    let is_one_turn = Written::take(&mut { rest }).is_none() && !items::has_moves(rest, 2);
    lead.side == Some(Player::White) || lead.number > Some(1) && is_one_turn
}

fn cut_list(text: &str, gap: Gap, rules: Rules) -> Option<Vec<&str>> {
    // A label on a line of its own would be lost to the games below it.
    let is_bound = transcript::is_bare_label(heading::take_line(&mut heading::skip(text)));
    let pieces = gap.cut(text).filter(|_| gap == Gap::Heading || !is_bound)?;
    let whole = Reading::of(text, rules);
    let mut moves_apart = 0;
    // A sample is enough to tell, and keeps a long text with no game in it cheap.
    let sample = &pieces[..pieces.len().min(100)];
    let are_all_legal = sample.iter().map(|piece| Reading::of(piece, rules)).all(|reading| {
        moves_apart += reading.moves();
        reading.outcome.is_ok() && reading.moves() > 0
    });
    let is_cut = match gap {
        _ if sample.windows(2).any(|pair| has_next_move(pair[0], pair[1], rules)) => false,
        Gap::Line if whole.outcome.is_ok() => false,
        Gap::Heading | Gap::Note | Gap::Remark if are_all_legal => true,
        _ if whole.outcome.is_ok() => false,
        Gap::Heading => whole.moves() <= moves_apart,
        _ => are_games(sample),
    };
    is_cut.then_some(pieces)
}

/// Whether what looks like the title of `below`, such as `f7 then:`, starts with the next move of `above`.
fn has_next_move(above: &str, below: &str, rules: Rules) -> bool {
    let title = Lines::below(below).find(|&line| !heading::is_note(line));
    let title =
        title.filter(|line| heading::is_title(line.inner) && Start::of(line.inner).is_some());
    title.and_then(|line| squares_in(line.inner).next()).is_some_and(|square| {
        let last = split(above, rules).pop().unwrap_or(above);
        Reading::of(last, rules).game().is_ok_and(|mut game| game.advance(square).is_ok())
    })
}

/// Whether these are games, some perhaps damaged, rather than the pieces of one damaged game.
fn are_games(pieces: &[&str]) -> bool {
    let furthest = |piece: &&str| {
        let [classic, chain] =
            [Rules::Classic, Rules::Chain].map(|rules| Reading::of(piece, rules));
        if chain.moves() > classic.moves() { chain } else { classic }
    };
    let mut readings: Vec<_> = pieces.iter().map(furthest).collect();
    // Two moves from the middle of a game can also open one, by chance.
    readings[1..].iter().any(|reading| reading.moves() >= 3)
        || readings.iter().all(|reading| reading.moves() >= 2)
        || readings.swap_remove(0).game().is_ok_and(|first| first.turn().is_none())
}
