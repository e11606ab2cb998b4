//! PGN: tags such as `[Result "41-23"]`, then a list of moves. A bare list is PGN with no tags.

use super::heading::{skip_gap, take_label};
use super::move_list::{self, After};
use super::replay::Replay;
use super::transcript::Label;
use super::{obf, too_large};
use crate::error::{Result, error, refuse};
use crate::reversi::tags::{self, Tags};
use crate::reversi::{Board, Game, Player, Rules};
use crate::text::{Builder, Excerpt, Readable, Scanner, is_line_break};
use alloc::string::String;

/// A tag's name. No board has a list that starts with a word and a quote.
fn take_tag_name<'a>(text: &mut Scanner<'a>) -> Option<&'a str> {
    text.take("[").then_some(())?;
    let name = text.take_while(tags::is_in_name);
    let gap = text.take_while(|c| c == ' ' || c == '\t');
    (tags::is_name(name) && !gap.is_empty() && text.take("\"")).then_some(name)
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
fn take_tags<'a>(text: &mut Scanner<'a>, mut visit: impl FnMut(Tag<'a>)) -> Result<After> {
    // The name of the first, which starts the next game if it comes again.
    let mut first = None;
    loop {
        skip_gap(text);
        let here = *text;
        match first {
            _ if here.sees("[") => {}
            None => return Ok(After::Heading),
            Some(_) => {
                take_label(text);
                return Ok(After::Tags);
            }
        }
        let tag = Tag::take(text).ok_or_else(|| {
            error!(InvalidBoard, "\"{}\" is not a PGN tag, such as [Result \"*\"]", Excerpt(here.0))
                .about(here.0)
        })?;
        if first == Some(tag.name) {
            *text = here;
            return Ok(After::Tags);
        }
        first = first.or(Some(tag.name));
        visit(tag);
    }
}

/// Takes a game without playing it, and gives the result that follows its moves.
fn take_unplayed<'a>(
    text: &mut Scanner<'a>,
    visit: impl FnMut(Tag<'a>),
) -> Result<Option<&'a str>> {
    let after = if Label::take(text).is_some() { After::Heading } else { take_tags(text, visit)? };
    move_list::take(text, after, None)
}

pub(super) fn tags(mut text: Scanner) -> Tags {
    let mut tags = Tags::new();
    let result = take_unplayed(&mut text, |tag| tags.push((tag.name.into(), tag.value())));
    let is_unknown = |result| matches!(result, "" | "?" | "*");
    if let Ok(Some(result)) = result
        && !is_unknown(result)
        && tags::find(&tags, "Result").is_none_or(is_unknown)
    {
        tags::set(&mut tags, "Result", result);
    }
    tags
}

/// A damaged game takes all of the text.
pub(super) fn pass_over(text: &mut Scanner) {
    if take_unplayed(text, drop).is_err() {
        *text = Scanner("");
    }
}

pub(super) fn read(text: &mut Scanner, replay: &mut Replay) -> Result<()> {
    let after = match Label::take(text) {
        Some(label) => label.apply(replay).map(|()| After::Heading)?,
        None => read_tags(text, replay)?,
    };
    move_list::take(text, after, Some(replay)).map(drop)
}

fn read_tags(text: &mut Scanner, replay: &mut Replay) -> Result<After> {
    let (mut start, mut variant, mut board) = (None, None, None);
    let after = take_tags(text, |tag| {
        if tag.name.eq_ignore_ascii_case("FEN") {
            start = Some(tag.written);
        } else if tag.name.eq_ignore_ascii_case("Variant") {
            variant = Some(tag.written);
        } else if obf::starts_with_cells(tag.written) {
            board = Some(tag.name);
        }
    })?;
    // What `to_pgn` writes has a Variant, and may have any other tag.
    if let (Some(name), None, None) = (board, start, variant) {
        return Err(error!(
            InvalidBoard,
            "the tag {} could be the start, or only a picture; give a start as FEN or as an OBF line",
            Excerpt(name)
        )
        .about(name));
    }
    if let Some(name) = variant {
        replay.adopt(Game::new(read_variant(name).map_err(|error| error.about(name))?));
    }
    if let Some(fen) = start {
        read_fen(fen, replay).map_err(|error| error.about(fen))?;
    }
    Ok(after)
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
/// empty cells; and then `b` or `w` for the side to move. Othello's start is `8/8/8/3pP3/3Pp3/8/8/8 b`.
fn read_fen(fen: &str, replay: &mut Replay) -> Result<()> {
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
    replay.start_from(&Board::from_builder(builder)?, player)
}
