//! A position on one line: 64 cells and the side to move. In OBF, scored moves such as `G8:+18;`
//! follow. Edax also writes the moves of a game there, which have no colons.

use super::move_list::{self, After};
use super::replay::{Replay, Written};
use super::{heading, words};
use crate::error::{Result, error, refuse};
use crate::reversi::{Board, Game, Player};
use crate::text::{Builder, Excerpt, Lines, Readable, Scanner, is_one_of, is_space, trim};

const CELLS: usize = 64;
const LAYOUT: &str = "an OBF line is 64 cells, a space, X or O for the side to move, and \";\"";

/// `X`, `O` or `.` for any of their spellings.
fn stone(typed: char) -> Option<u8> {
    (Board::ALPHABET.letter)(u8::try_from(typed).ok()?.to_ascii_uppercase())
}

/// How many cells the line starts with.
pub(super) fn count_stones(line: &str) -> usize {
    Scanner(line).take_while(|typed| stone(typed).is_some()).len()
}

/// Whether it starts with more cells than a board has in a row, and is not just such a row.
pub(super) fn starts_with_cells(line: &str) -> bool {
    let count = count_stones(line);
    count > Board::MAX_SIDE && (count < line.len() || count == CELLS || count == CELLS + 1)
}

pub(super) fn read(text: &mut Scanner, replay: &mut Replay) -> Result<()> {
    let mut line = Scanner(heading::take_line(text));
    let mut cells = Scanner(line.take_while(|c| c != ';' && !is_space(c)));
    if let Some((place, typed)) = (1usize..).zip(cells.0.chars()).find(|&(_, c)| stone(c).is_none())
    {
        let advice = (Board::ALPHABET.advice)(typed);
        refuse!("cell {place} of the OBF line is \"{typed}\"; {advice}");
    }
    let mut after_side = line;
    after_side.take_spaces();
    let side = after_side.take_char().and_then(stone).filter(|_| is_closed(after_side));
    // With no space before it, the side is a 65th cell.
    let count = cells.0.len();
    if count != CELLS && (count != CELLS + 1 || side.is_some()) {
        refuse!("the line has {count} cells; {LAYOUT}");
    }
    let mut builder = Builder::new(Board::ALPHABET, Game::MAX_SIDE, 0);
    for _ in 0..8 {
        (0..8).try_for_each(|_| builder.push(cells.take_char().unwrap_or_default()))?;
        builder.end_row()?;
    }
    let (side, rest) = cells.peek().map_or((side, after_side), |last| (stone(last), line));
    let player = match side {
        Some(b'X') => Player::Black,
        Some(b'O') => Player::White,
        _ => {
            refuse!("\"{}\" follows the cells; {LAYOUT}", Excerpt(line.0));
        }
    };
    replay.start_from(&Board::from_builder(builder)?, player)?;
    play(skip_commentary(rest), replay)?;
    if !heading::is_afterword(text.0) {
        play(core::mem::replace(text, Scanner("")), replay)?;
    }
    Ok(())
}

fn is_closed(after_side: Scanner) -> bool {
    after_side.peek().is_none_or(|c| c == ';' || is_space(c))
}

/// Passes over the scores and any remark, which come after a semicolon and are not read.
fn skip_commentary(rest: Scanner<'_>) -> Scanner<'_> {
    let mut rest = Scanner(trim(rest.0));
    if !rest.sees(";") {
        return rest;
    }
    while take_score(&mut rest) {}
    let is_remark = { rest }.take_any(&["%", "#", "//"]) || !has_move(rest);
    if is_remark { Scanner("") } else { rest }
}

/// Takes the separators before a score such as `G8:+18`, and says whether it took that too.
fn take_score(text: &mut Scanner) -> bool {
    text.take_while(|c| c == ';' || c == ',' || is_space(c));
    let mut ahead = *text;
    let is_scored = Written::take(&mut ahead).is_some() && ahead.take(":");
    ahead.take_spaces();
    let is_score =
        is_scored && !ahead.take_while(|c| c.is_ascii_digit() || is_one_of(c, "+-.")).is_empty();
    if is_score {
        *text = ahead;
    }
    is_score
}

/// Whether a cell's name stands anywhere but inside a word.
fn has_move(text: Scanner) -> bool {
    let has_square = |word| {
        let mut word = Scanner(word);
        core::iter::from_fn(|| Written::take(&mut word))
            .any(|written| matches!(written, Written::Square(_)))
    };
    text.0.split_inclusive(|c: char| !c.is_ascii_alphabetic()).any(has_square)
}

/// Words before the moves may say that they were played, or only that they would be best.
fn play(text: Scanner, replay: &mut Replay) -> Result<()> {
    let mut moves = heading::skip(text.0);
    let words = moves.since(text);
    let says = |choices: &[&str]| choices.iter().any(|word| words::mentions(words, word));
    if says(&["best"]) {
        return Ok(());
    }
    let has_words = Lines::below(words).any(|line| !heading::is_note(line));
    let is_label = says(&["move", "moves", "game", "played", "transcript", "棋谱"])
        && heading::squares_in_titles(words).next().is_none();
    if has_words && !is_label {
        return Err(error!(
            InvalidBoard,
            "after the position, \"{}\" could be moves that were played, or a remark; start it with \"moves:\" or with #",
            Excerpt(text.0)
        )
        .about(moves.0));
    }
    move_list::take(&mut moves, After::Position, Some(replay))?;
    if heading::is_afterword(moves.0) {
        Ok(())
    } else {
        Err(move_list::not_a_move(replay.number(), moves.0))
    }
}
