//! PGN: tags such as `[Result "41-23"]`, then a list of moves. A bare list is PGN with no tags.

use super::replay::{Replay, Written};
use super::{move_list, skip_gap, too_large};
use crate::error::{Result, error, refuse};
use crate::reversi::{Board, Game, Player, Rules};
use crate::text::{Builder, Excerpt, Readable, Scanner, is_line_break};
use alloc::{format, string::String, vec::Vec};
use core::fmt::Write;

/// A tag's name. No board has a list that starts with a word and a quote.
fn take_tag_name<'a>(text: &mut Scanner<'a>) -> Option<&'a str> {
    text.take("[").then_some(())?;
    let name = text.take_while(|c| c.is_ascii_alphanumeric() || c == '_');
    let gap = text.take_while(|c| c == ' ' || c == '\t');
    (name.len() >= 2 && !gap.is_empty() && text.take("\"")).then_some(name)
}

pub(super) fn starts_with_tag(line: &str) -> bool {
    take_tag_name(&mut Scanner(line)).is_some()
}

/// A tag's name and value.
fn take_tag<'a>(text: &mut Scanner<'a>) -> Option<(&'a str, &'a str)> {
    let name = take_tag_name(text)?;
    let start = *text;
    // Writers differ on escaping a quote inside a value, so only a quote with its bracket ends it.
    loop {
        let value = text.since(start);
        if text.take_any(&["\"]", "\" ]"]) {
            return Some((name, value));
        }
        text.take_char().filter(|&c| !is_line_break(c))?;
    }
}

/// The tags that decide how a game is played.
#[derive(Default)]
struct Tags<'a> {
    /// The name of the first, which starts the next game if it comes again.
    first: Option<&'a str>,
    start: Option<&'a str>,
    variant: Option<&'a str>,
}

fn take_tags<'a>(text: &mut Scanner<'a>) -> Result<Tags<'a>> {
    let mut tags = Tags::default();
    loop {
        skip_gap(text);
        let here = *text;
        if !here.sees("[") {
            move_list::skip_label(text);
            return Ok(tags);
        }
        let (name, value) = take_tag(text).ok_or_else(|| {
            error!(InvalidBoard, "\"{}\" is not a PGN tag, such as [Result \"*\"]", Excerpt(here.0))
        })?;
        if tags.first == Some(name) {
            *text = here;
            return Ok(tags);
        }
        tags.first = tags.first.or(Some(name));
        if name.eq_ignore_ascii_case("FEN") {
            tags.start = Some(value);
        } else if name.eq_ignore_ascii_case("Variant") {
            tags.variant = Some(value);
        }
    }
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
            let tags = take_tags(&mut rest);
            if tags.and_then(|tags| move_list::take(&mut rest, tags.first.is_some(), None)).is_err()
            {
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
    let tags = take_tags(&mut text)?;
    let rules = tags.variant.map_or(Ok(rules), read_variant)?;
    let mut replay =
        tags.start.map_or_else(|| Ok(Replay::new(rules)), |fen| read_fen(fen, rules))?;
    move_list::play_all(text, tags.first.is_some(), &mut replay)?;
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

fn write_fen(board: &Board, player: Player) -> String {
    let rows: Vec<_> = board.to_rows().into_iter().rev().collect();
    let mut fen = rows.join("/").replace('X', "p").replace('O', "P");
    for empties in (1..=Game::MAX_SIDE).rev() {
        fen = fen.replace(&".".repeat(empties), &format!("{empties}"));
    }
    fen + if player == Player::Black { " b - - 0 1" } else { " w - - 0 1" }
}

impl Game {
    /// The game as PGN. It names the rules and any other start, so [`Self::load`] gives it back.
    /// As in tournament records, passes are left out and empty cells go to the winner.
    ///
    /// ```
    /// use flipfield::reversi::{Game, Rules};
    ///
    /// let game = Game::load("d3c3b3d2e1", Rules::Chain)?;
    /// assert!(game.to_pgn().ends_with("1. d3 c3\n2. b3 d2\n3. e1\n*\n"));
    /// assert_eq!(Game::load(&game.to_pgn(), Rules::Classic)?, game);
    /// # Ok::<(), flipfield::Error>(())
    /// ```
    pub fn to_pgn(&self) -> String {
        let result = if self.turn().is_some() { "*".into() } else { self.final_score() };
        let variant = if self.rules() == Rules::Chain { "Chain" } else { "Othello" };
        let mut pgn = format!("[Event \"?\"]\n[Result \"{result}\"]\n[Variant \"{variant}\"]\n");
        let start = self.start();
        if (self.size, start) != (Game::default().size, Game::default().now) {
            let fen = write_fen(&start.position.to_board(self.size, start.player), start.player);
            _ = writeln!(pgn, "[FEN \"{fen}\"]");
        }
        for (index, &(square, _)) in self.history.iter().enumerate() {
            if index % 2 == 0 {
                _ = write!(pgn, "\n{}.", index / 2 + 1);
            }
            _ = write!(pgn, " {}", Written::Square(square));
        }
        _ = writeln!(pgn, "\n{result}");
        pgn
    }

    /// Black's stones and white's, such as `41-23`.
    fn final_score(&self) -> String {
        let position = self.now.position;
        let area = self.size.area() as i32;
        let lead =
            if self.now.player == Player::Black { position.margin() } else { -position.margin() };
        format!("{}-{}", (area + lead) as usize / 2, (area - lead) as usize / 2)
    }
}
