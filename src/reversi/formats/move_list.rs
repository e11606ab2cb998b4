//! Moves in a row, from `f5d6c3` to PGN's `1. F5 {usual} D6 2. C3 *`.

use super::replay::{Replay, Written};
use super::skip_gap;
use crate::error::{Error, Result, error};
use crate::reversi::Game;
use crate::text::{Excerpt, Scanner, has_word, is_line_break, is_wordlike, trim};
use alloc::{format, string::String};

enum Item {
    Move(Written),
    /// It may count pairs or single moves.
    Number(usize),
    /// Such as `41-23` or `*`, which ends the game.
    Result,
    /// Punctuation, or a comment.
    Aside,
}

/// Whether a text is one of the results that can end a list.
pub(super) fn is_result(text: &str) -> bool {
    let mut text = Scanner(text);
    matches!(take_item(&mut text, false), Some(Item::Result)) && text.is_empty()
}

/// `in_pgn` also allows what only PGN has: side lines, `$1`, and comments after a semicolon.
fn take_item(text: &mut Scanner, in_pgn: bool) -> Option<Item> {
    if let Some(written) = Written::take(text) {
        return Some(Item::Move(written));
    }
    if text.take_any(&["*", "1/2-1/2"]) {
        return Some(Item::Result);
    }
    if let Some(number) = text.take_number() {
        if text.take("-") {
            return text.take_number().map(|_| Item::Result);
        }
        return (!text.take_while(|c| c == '.').is_empty()).then_some(Item::Number(number));
    }
    match text.take_char()? {
        '{' => _ = text.take_through(b'}')?,
        '(' if in_pgn => skip_side_line(text)?,
        '$' if in_pgn => _ = text.take_number()?,
        // Moves there may be a comment, or the game going on.
        ';' if in_pgn && starts_with_move(trim(text.take_while(|c| !is_line_break(c)))) => {
            return None;
        }
        ',' | '，' | ';' | '!' | '?' => {}
        _ => return None,
    }
    Some(Item::Aside)
}

fn skip_side_line(text: &mut Scanner) -> Option<()> {
    let mut depth = 1usize;
    while depth > 0 {
        match text.take_char()? {
            '(' => depth += 1,
            ')' => depth -= 1,
            '{' => _ = text.take_through(b'}')?,
            _ => {}
        }
    }
    Some(())
}

/// Whether a move, or a numbered move, comes first. `--` alone is more likely two empty cells.
pub(super) fn starts_with_move(line: &str) -> bool {
    let mut line = Scanner(line);
    if line.take_number().is_some() && line.take_while(|c| c == '.').is_empty() {
        return false;
    }
    line.take_spaces();
    matches!(Written::take(&mut line), Some(Written::Square(_)))
}

/// Passes over a label such as `Moves:` or `Game 2:`, if moves follow it. No move can hide in one.
pub(super) fn skip_label(text: &mut Scanner) {
    let mut ahead = *text;
    let words = ahead.take_while(|c| c == ' ' || c != '：' && is_wordlike(c));
    if words.ends_with(' ') {
        ahead.take_number();
    }
    if has_word(words)
        && ahead.take_any(&[":", "：", "="])
        && starts_with_move(ahead.0.trim_start())
    {
        *text = ahead;
    }
}

/// Whether every word starts as a move or a number does.
pub(super) fn has_only_moves(line: &str) -> bool {
    let mut line = Scanner(line);
    while !line.is_empty() {
        let mut word = Scanner(line.take_word());
        if word.0.len() > 1 && take_item(&mut word, false).is_none() {
            return false;
        }
    }
    true
}

/// Takes one game's moves, up to its result, the next game's tags or the end of the text.
/// With no `replay` they are only passed over.
pub(super) fn take(
    text: &mut Scanner,
    in_pgn: bool,
    mut replay: Option<&mut Replay>,
) -> Result<()> {
    let mut last_number = 0;
    let mut moves = 0;
    let mut is_over = false;
    loop {
        skip_gap(text);
        let here = *text;
        if here.is_empty() || here.sees("[") && (in_pgn || is_over) {
            return Ok(());
        }
        match take_item(text, in_pgn).ok_or_else(|| not_a_move(moves + 1, here.0))? {
            Item::Aside => {}
            _ if is_over => {
                *text = here;
                return Ok(());
            }
            Item::Result => is_over = true,
            // Such as columns of moves side by side, which would be read across.
            Item::Number(number) if number < last_number && replay.is_some() => {
                return Err(error!(
                    InvalidBoard,
                    "the number {number} follows {last_number}; give one game's moves in order"
                )
                .about(here.0));
            }
            Item::Number(number) => last_number = number,
            Item::Move(written) => {
                moves += usize::from(matches!(written, Written::Square(_)));
                if let Some(replay) = &mut replay {
                    replay.play(written).map_err(|error| error.about(here.0))?;
                }
            }
        }
    }
}

/// Plays text that must be one game's moves and nothing more.
pub(super) fn play_all(mut text: Scanner, in_pgn: bool, replay: &mut Replay) -> Result<()> {
    take(&mut text, in_pgn, Some(replay))?;
    if text.is_empty() { Ok(()) } else { Err(not_a_move(replay.number(), text.0)) }
}

fn not_a_move(number: usize, text: &str) -> Error {
    error!(
        InvalidBoard,
        "move {number}, at \"{}\", is not a cell from a1 to h8; give a transcript such as f5d6c3, PGN, GGF, an OBF line or a Reversi save",
        Excerpt(text)
    ).about(text)
}

impl Game {
    /// The moves so far, such as `f5d6c3`, without passes. Cell `[0, 0]` is `a1`. It names neither
    /// the rules nor the start, which [`Self::save`] and [`Self::to_pgn`] keep.
    pub fn transcript(&self) -> String {
        self.history.iter().map(|&(square, _)| format!("{}", Written::Square(square))).collect()
    }
}
