//! GGF, the format of GGS and NBoard: `(;`, properties such as `B[f5//0.1]`, and `;)`.
//! GGS's logs put the number of games on a line before the first `(;`.

use super::heading::skip_gap;
use super::replay::{Replay, Written};
use super::too_large;
use crate::error::{Error, Result, error, refuse};
use crate::reversi::tags::{self, Tags};
use crate::reversi::{Board, Game, Player};
use crate::text::{Builder, Excerpt, Readable, Scanner, is_line_break, trim};
use alloc::{format, string::String};

fn refusal(text: &str, due: &str) -> Error {
    error!(InvalidBoard, "the GGF has \"{}\" where {due} is due", Excerpt(text))
}

pub(super) fn take_start(text: &mut Scanner) -> bool {
    text.take_number();
    text.take_spaces();
    text.take("(;")
}

/// Takes a game, and shows each key and value to `visit`.
fn take_game<'a>(
    text: &mut Scanner<'a>,
    mut visit: impl FnMut(&str, &'a str) -> Result<()>,
) -> Result<()> {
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

/// A damaged game runs up to the next.
pub(super) fn pass_over(text: &mut Scanner) {
    if take_game(text, |_, _| Ok(())).is_err() {
        while !text.sees("(;") && text.take_char().is_some() {}
    }
}

pub(super) fn read(text: &mut Scanner, replay: &mut Replay) -> Result<()> {
    let mut has_start = false;
    take_game(text, |key, value| match key {
        "GM" if !Scanner(value).take_any(&["othello", "reversi"]) => {
            refuse!("the text is SGF or another game's GGF, and neither is read")
        }
        // The type is the size, and then a letter for each change to the rules.
        "TY" if value.contains(['a', 'A']) => refuse!(
            "the game is anti-Othello, where fewer stones win, and those rules are not played"
        ),
        "BO" if !has_start => read_start(value, replay).map(|()| has_start = true),
        "B" if has_start => play(replay, Player::Black, value),
        "W" if has_start => play(replay, Player::White, value),
        "BO" | "B" | "W" => Err(refusal(value, "one start, BO[…], before the moves")),
        _ => Ok(()),
    })?;
    if has_start { Ok(()) } else { Err(refusal(";)", "the start, BO[…],")) }
}

pub(super) fn tags(mut text: Scanner) -> Tags {
    let mut tags = Tags::new();
    let (mut result, mut side, mut has_komi) = ("", None, false);
    _ = take_game(&mut text, |key, value| {
        match key {
            "RE" => result = value,
            "BO" => side = Scanner(trim(value)).take_number(),
            "TY" => has_komi = value.contains(['k', 'K']),
            _ => {}
        }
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
    add_result(&mut tags, result, side, has_komi);
    tags
}

/// GGF has Black's lead, and then a letter if the game was cut short: `-64.000:r`. PGN has each
/// side's stones or, where the lead does not give those, only who won.
fn add_result(tags: &mut Tags, value: &str, side: Option<usize>, has_komi: bool) {
    let mut value = Scanner(trim(value));
    let is_negative = value.take("-");
    value.take("+");
    // Edax writes -127 for a game that is not over.
    let is_possible = |&lead: &usize| has_komi || lead <= Game::MAX_SIDE * Game::MAX_SIDE;
    let Some(lead) = value.take_number().filter(is_possible) else { return };
    // With a komi, the lead is not one in stones.
    let area = side.filter(|&side| side <= Game::MAX_SIDE && !has_komi).map(|side| side * side);
    let fraction = value.take_while(|c| c == '.' || c.is_ascii_digit());
    let is_whole = fraction.bytes().all(|byte| b".0".contains(&byte));
    let result = match area {
        Some(area) if is_whole && lead <= area && (area - lead) % 2 == 0 => {
            let loser = (area - lead) / 2;
            let black = if is_negative { loser } else { area - loser };
            format!("{black}-{}", area - black)
        }
        _ if is_whole && lead == 0 => "1/2-1/2".into(),
        _ => if is_negative { "0-1" } else { "1-0" }.into(),
    };
    tags::set(tags, "Result", &result);
    let endings = [(":r", "resignation"), (":t", "time forfeit"), (":s", "agreement")];
    if let Some((_, ending)) = endings.into_iter().find(|(mark, _)| value.sees(mark)) {
        tags::set(tags, "Termination", ending);
    }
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
fn read_start(value: &str, replay: &mut Replay) -> Result<()> {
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
    replay.start_from(&Board::from_builder(builder)?, player)
}

/// A move is `cell/evaluation/seconds`, of which only the cell is needed.
fn play(replay: &mut Replay, player: Player, value: &str) -> Result<()> {
    let mut cell = Scanner(trim(Scanner(value).take_field(b'/')));
    let written = Written::take(&mut cell).filter(|_| cell.is_empty());
    let written = written.ok_or_else(|| refusal(value, "a cell from a1 to h8, or a pass,"))?;
    replay.play(written, Some(player))
}
