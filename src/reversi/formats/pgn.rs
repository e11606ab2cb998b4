//! PGN: tags such as `[Result "41-23"]`, then a list of moves. A bare list is PGN with no tags.

use super::replay::Replay;
use super::{Tags, move_list, skip_gap, too_large};
use crate::error::{Result, error, refuse};
use crate::reversi::{Board, Game, Player, Rules};
use crate::text::{Builder, Excerpt, Readable, Scanner, is_line_break};
use alloc::{string::String, vec::Vec};

fn is_in_name(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

pub(super) fn is_tag_name(name: &str) -> bool {
    name.len() >= 2 && name.chars().all(is_in_name)
}

/// A tag's name. No board has a list that starts with a word and a quote.
fn take_tag_name<'a>(text: &mut Scanner<'a>) -> Option<&'a str> {
    text.take("[").then_some(())?;
    let name = text.take_while(is_in_name);
    let gap = text.take_while(|c| c == ' ' || c == '\t');
    (is_tag_name(name) && !gap.is_empty() && text.take("\"")).then_some(name)
}

pub(super) fn starts_with_tag(line: &str) -> bool {
    take_tag_name(&mut Scanner(line)).is_some()
}

/// A tag as it stands in the text. PGN puts a backslash before each quote and backslash in a value,
/// but not every writer does.
struct Tag<'a> {
    name: &'a str,
    written: &'a str,
    is_escaped: bool,
}

impl<'a> Tag<'a> {
    fn take(text: &mut Scanner<'a>) -> Option<Self> {
        let name = take_tag_name(text)?;
        let start = *text;
        [true, false].into_iter().find_map(|is_escaped| {
            *text = start;
            Some(Self { name, written: take_value(text, is_escaped)?, is_escaped })
        })
    }

    fn value(&self) -> String {
        let mut rest = Scanner(self.written);
        let next_char = || match self.is_escaped {
            true if rest.take(ESCAPES[0]) => Some('"'),
            true if rest.take(ESCAPES[1]) => Some('\\'),
            _ => rest.take_char(),
        };
        core::iter::from_fn(next_char).collect()
    }
}

const ESCAPES: [&str; 2] = [r#"\""#, r"\\"];

/// A value ends at a quote with its bracket. If it `is_escaped`, it can have no other bare quote.
fn take_value<'a>(text: &mut Scanner<'a>, is_escaped: bool) -> Option<&'a str> {
    let start = *text;
    loop {
        text.take_while(|c| c != '"' && c != '\\' && !is_line_break(c));
        let value = text.since(start);
        if text.take_any(&["\"]", "\" ]"]) {
            return Some(value);
        }
        if !(is_escaped && text.take_any(&ESCAPES)) {
            text.take_char().filter(|&c| !(is_line_break(c) || is_escaped && c == '"'))?;
        }
    }
}

/// Takes a game's tags, shows each to `visit`, and says whether there were any.
fn take_tags<'a>(text: &mut Scanner<'a>, mut visit: impl FnMut(Tag<'a>)) -> Result<bool> {
    // The name of the first, which starts the next game if it comes again.
    let mut first = None;
    loop {
        skip_gap(text);
        let here = *text;
        if !here.sees("[") {
            move_list::skip_label(text);
            return Ok(first.is_some());
        }
        let tag = Tag::take(text).ok_or_else(|| {
            error!(InvalidBoard, "\"{}\" is not a PGN tag, such as [Result \"*\"]", Excerpt(here.0))
                .about(here.0)
        })?;
        if first == Some(tag.name) {
            *text = here;
            return Ok(true);
        }
        first = first.or(Some(tag.name));
        visit(tag);
    }
}

pub(super) fn tags(text: &str) -> Tags {
    let mut tags = Tags::new();
    _ = take_tags(&mut Scanner(text), |tag| tags.push((tag.name.into(), tag.value())));
    tags
}

/// A damaged game runs up to the next tags that follow moves, and is refused only if it is the one
/// wanted. So the text is cut there first, and nothing that is left open can reach past them.
pub(super) fn split(text: &str) -> Vec<&str> {
    let mut games = Vec::new();
    let mut follows_moves = false;
    let starts_part = |line: &str| {
        let is_tag = line.ends_with(']') || line.starts_with('[') && !line.contains(']');
        core::mem::replace(&mut follows_moves, !is_tag) && starts_with_tag(line)
    };
    for part in super::cut_before(text, starts_part) {
        let mut rest = Scanner(part);
        loop {
            let start = rest;
            let has_tags = take_tags(&mut rest, drop);
            if has_tags.and_then(|has_tags| move_list::take(&mut rest, has_tags, None)).is_err() {
                rest = Scanner("");
            }
            games.push(rest.since(start));
            if rest.is_empty() {
                break;
            }
        }
    }
    games
}

pub(super) fn read(text: &str, rules: Rules) -> Result<Game> {
    let mut text = Scanner(text);
    let (mut start, mut variant) = (None, None);
    let has_tags = take_tags(&mut text, |tag| {
        if tag.name.eq_ignore_ascii_case("FEN") {
            start = Some(tag.written);
        } else if tag.name.eq_ignore_ascii_case("Variant") {
            variant = Some(tag.written);
        }
    })?;
    let rules =
        variant.map_or(Ok(rules), |name| read_variant(name).map_err(|error| error.about(name)))?;
    let mut replay = match start {
        Some(fen) => read_fen(fen, rules).map_err(|error| error.about(fen))?,
        None => Replay::new(rules),
    };
    move_list::play_all(text, has_tags, &mut replay)?;
    Ok(replay.game)
}

fn read_variant(name: &str) -> Result<Rules> {
    let is_any = |words| {
        let mut name = Scanner(name);
        name.take_any(words) && name.is_empty()
    };
    match name {
        _ if is_any(&["chain"]) => Ok(Rules::Chain),
        _ if is_any(&["othello", "reversi", "classic", "standard", "from position", "xot"]) => {
            Ok(Rules::Classic)
        }
        _ => refuse!("the PGN's Variant is \"{}\"; it must be Othello or Chain", Excerpt(name)),
    }
}

/// Edax's FEN: the rows from the last to the first, with `p` for black, `P` for white and digits for
/// empty cells; and then `b` or `w` for the side to move.
fn read_fen(fen: &str, rules: Rules) -> Result<Replay> {
    let refusal = || {
        error!(
            InvalidBoard,
            "the FEN \"{}\" is not equal rows of p, P and digits, and then b or w",
            Excerpt(fen)
        )
    };
    let mut words = Scanner(fen);
    let mut builder = Builder::new(Board::ALPHABET, Game::MAX_SIDE, 0);
    for row in words.take_word().rsplit('/') {
        let mut row = Scanner(row);
        while !row.is_empty() {
            match row.take_number() {
                Some(count @ 9..) => return Err(too_large(count)),
                Some(count) => (0..count).try_for_each(|_| builder.push('.'))?,
                None => builder.push(match row.take_char() {
                    Some('p') => 'X',
                    Some('P') => 'O',
                    _ => return Err(refusal()),
                })?,
            }
        }
        builder.end_row().map_err(|_| refusal())?;
    }
    let player = match words.take_word() {
        "b" => Player::Black,
        "w" => Player::White,
        _ => return Err(refusal()),
    };
    Replay::from_board(&Board::from_builder(builder)?, player, rules)
}
