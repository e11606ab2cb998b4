//! GGF, the format of GGS and NBoard: `(;`, properties such as `B[f5//0.1]`, and `;)`.

use super::replay::{Replay, Written};
use super::{skip_gap, too_large};
use crate::error::{Error, Result, error};
use crate::reversi::{Board, Game, Player, Rules};
use crate::text::{Builder, Excerpt, Readable, Scanner, trim};
use alloc::vec::Vec;

fn refusal(text: &str, due: &str) -> Error {
    error!(InvalidBoard, "the GGF has \"{}\" where {due} is due", Excerpt(text))
}

/// Takes a game, and shows each key and value to `visit`.
fn take_game(text: &mut Scanner, mut visit: impl FnMut(&str, &str) -> Result<()>) -> Result<()> {
    skip_gap(text);
    if !text.take("(;") {
        return Err(refusal(text.0, "the start of a game, (;,"));
    }
    loop {
        text.take_spaces();
        let here = text.0;
        if text.take(";)") {
            skip_gap(text);
            return Ok(());
        }
        let key = text.take_while(|c| c.is_ascii_uppercase());
        let value = (!key.is_empty() && text.take("[")).then(|| text.take_through(b']')).flatten();
        let value = value.ok_or_else(|| refusal(here, "KEY[value] or ;)"))?;
        if key == "GM" && !Scanner(value).take_any(&["othello", "reversi"]) {
            return Err(error!(
                InvalidBoard,
                "the text is SGF or another game's GGF, and neither is read"
            ));
        }
        // With its own bracket lost, a value would swallow the move after it.
        if value.contains('[') && key != "C" {
            return Err(refusal(value, "a value that ends in ]"));
        }
        visit(key, value)?;
    }
}

pub(super) fn split(text: &str) -> Result<Vec<&str>> {
    let mut games = Vec::new();
    let mut rest = Scanner(text);
    while !rest.is_empty() {
        let start = rest;
        take_game(&mut rest, |_, _| Ok(()))?;
        games.push(rest.since(start));
    }
    Ok(games)
}

pub(super) fn read(text: &str, rules: Rules) -> Result<Game> {
    let mut replay = None;
    take_game(&mut Scanner(text), |key, value| match (key, &mut replay) {
        ("BO", None) => read_start(value, rules).map(|start| replay = Some(start)),
        ("B", Some(replay)) => play(replay, Player::Black, value),
        ("W", Some(replay)) => play(replay, Player::White, value),
        ("BO" | "B" | "W", _) => Err(refusal(value, "one start, BO[…], before the moves")),
        _ => Ok(()),
    })?;
    Ok(replay.ok_or_else(|| refusal(";)", "the start, BO[…],"))?.game)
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
    if matches!(written, Written::Square(_)) && replay.game.turn() == Some(player.rival()) {
        let number = replay.number();
        return Err(error!(
            IllegalMove,
            "move {number}, {written}, cannot be played: it is the other side's turn"
        ));
    }
    replay.play(written)
}
