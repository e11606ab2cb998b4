//! GGF, the format of GGS and NBoard: `(;`, properties such as `B[f5//0.1]`, and `;)`.
//! GGS's logs put the number of games on a line before the first `(;`.

use super::replay::{Replay, Written};
use super::tags::{self, Tags};
use super::{skip_gap, too_large};
use crate::error::{Error, Result, error, refuse};
use crate::reversi::bitboard::cell_of;
use crate::reversi::{Board, Game, Player, Rules};
use crate::text::{Builder, Excerpt, Readable, Scanner, is_line_break, trim};
use alloc::{format, string::String, vec::Vec};

fn refusal(text: &str, due: &str) -> Error {
    error!(InvalidBoard, "the GGF has \"{}\" where {due} is due", Excerpt(text))
}

pub(super) fn take_start(text: &mut Scanner) -> bool {
    text.take_number();
    text.take_spaces();
    text.take("(;")
}

/// Takes a game, and shows each key and value to `visit`.
fn take_game(text: &mut Scanner, mut visit: impl FnMut(&str, &str) -> Result<()>) -> Result<()> {
    skip_gap(text);
    if !take_start(text) {
        return Err(refusal(text.0, "the start of a game, (;,").about(text.0));
    }
    loop {
        text.take_spaces();
        let here = text.0;
        if text.take(";)") {
            skip_gap(text);
            return Ok(());
        }
        let key = text.take_while(|c| c.is_ascii_uppercase());
        if key.is_empty() || !text.take("[") {
            return Err(refusal(here, "KEY[value] or ;)").about(here));
        }
        // With its own bracket lost, a value would swallow what comes next, even another game.
        let mut ahead = *text;
        let value = ahead.take_while(|c| c != ']' && (c != '[' || key == "C"));
        if !ahead.sees("[") {
            *text = ahead;
        }
        if !text.take("]") {
            return Err(refusal(value, "a value that ends in ]").about(key));
        }
        visit(key, value).map_err(|error| error.about(key))?;
    }
}

pub(super) fn split(text: &str) -> Vec<&str> {
    let mut games = Vec::new();
    let mut rest = Scanner(text);
    while !rest.is_empty() {
        let start = rest;
        if take_game(&mut rest, |_, _| Ok(())).is_err() {
            // A damaged game runs up to the next, and is refused only if it is the one wanted.
            while !rest.sees("(;") && rest.take_char().is_some() {}
        }
        games.push(rest.since(start));
    }
    games
}

pub(super) fn read(text: &str, rules: Rules) -> Result<Game> {
    let mut replay = None;
    take_game(&mut Scanner(text), |key, value| match (key, &mut replay) {
        ("GM", _) if !Scanner(value).take_any(&["othello", "reversi"]) => {
            refuse!("the text is SGF or another game's GGF, and neither is read")
        }
        // The type is the size, and then a letter for each change to the rules.
        ("TY", _) if value.contains(['a', 'A']) => refuse!(
            "the game is anti-Othello, where fewer stones win, and those rules are not played"
        ),
        ("BO", None) => read_start(value, rules).map(|start| replay = Some(start)),
        ("B", Some(replay)) => play(replay, Player::Black, value),
        ("W", Some(replay)) => play(replay, Player::White, value),
        ("BO" | "B" | "W", _) => Err(refusal(value, "one start, BO[…], before the moves")),
        _ => Ok(()),
    })?;
    Ok(replay.ok_or_else(|| refusal(";)", "the start, BO[…],"))?.game)
}

pub(super) fn tags(text: &str) -> Tags {
    let mut tags = Tags::new();
    _ = take_game(&mut Scanner(text), |key, value| {
        let name = match key {
            "PB" => "Black",
            "PW" => "White",
            "RB" => "BlackElo",
            "RW" => "WhiteElo",
            "EV" => "Event",
            "PC" => "Site",
            "DT" => "Date",
            _ => return Ok(()),
        };
        let value = match value.parse() {
            // GGS's older games have the seconds since 1970. A smaller number is a year or a day.
            Ok(seconds @ 100_000_000..) if key == "DT" => date(seconds),
            _ => value.replace(is_line_break, " "),
        };
        tags::set(&mut tags, name, &value);
        Ok(())
    });
    tags
}

/// As PGN writes it, and in UTC. Right up to the year 2100, which is no leap year.
fn date(seconds: u32) -> String {
    let mut days = seconds / 86_400;
    let (mut year, mut month) = (1970, 1);
    loop {
        let length = match month {
            2 => 28 + u32::from(year % 4 == 0),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        };
        if days < length {
            return format!("{year}.{month:02}.{:02}", days + 1);
        }
        days -= length;
        year += month / 12;
        month = month % 12 + 1;
    }
}

/// The size, the cells with any spaces between them, and the side to move.
fn read_start(value: &str, rules: Rules) -> Result<Replay> {
    let wrong = || refusal(value, "a size, its cells, and * or O");
    let mut rest = Scanner(trim(value));
    let side = rest.take_number().filter(|&side| side > 0).ok_or_else(wrong)?;
    if side > Game::MAX_SIDE {
        return Err(too_large(side));
    }
    let mut take_cell = || {
        rest.take_spaces();
        rest.take_char().ok_or_else(wrong)
    };
    let mut builder = Builder::new(Board::ALPHABET, side, 0);
    for _ in 0..side {
        (0..side).try_for_each(|_| builder.push(take_cell()?))?;
        builder.end_row()?;
    }
    let player = match (take_cell()?, rest.is_empty()) {
        ('*', true) => Player::Black,
        ('O' | 'o', true) => Player::White,
        _ => return Err(wrong()),
    };
    Replay::from_board(&Board::from_builder(builder)?, player, rules)
}

/// A move is `cell/evaluation/seconds`, of which only the cell is needed.
fn play(replay: &mut Replay, player: Player, value: &str) -> Result<()> {
    let mut cell = Scanner(trim(Scanner(value).take_field(b'/')));
    let written = Written::take(&mut cell).filter(|_| cell.is_empty());
    let written = written.ok_or_else(|| refusal(value, "a cell from a1 to h8, or a pass,"))?;
    if let Written::Square(square) = written
        && replay.game.turn() == Some(player.rival())
    {
        let number = replay.number();
        return Err(error!(
            IllegalMove,
            "move {number}, {written}, cannot be played: it is the other side's turn"
        )
        .at(cell_of(square)));
    }
    replay.play(written)
}
