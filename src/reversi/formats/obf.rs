//! A position on one line: 64 cells and the side to move. In OBF, scored moves such as `G8:+18;`
//! follow. Edax also writes the moves of a game there, which have no colons.

use super::replay::{Replay, Written};
use super::{could_be_content, move_list};
use crate::error::{Result, refuse};
use crate::reversi::{Board, Game, Player, Rules};
use crate::text::{Builder, Excerpt, Lines, Readable, Scanner, is_space, trim};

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

pub(super) fn read(text: &str, rules: Rules) -> Result<Game> {
    let mut lines = Lines::below(text);
    let mut line = Scanner(lines.next_content(could_be_content).unwrap_or_default());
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
    let mut replay = Replay::from_board(&Board::from_builder(builder)?, player, rules)?;
    let on_the_line = if is_commentary(rest) { "" } else { rest.0 };
    lines.skip_notes(could_be_content);
    for moves in [Scanner(on_the_line), lines.rest] {
        move_list::play_all(moves, false, &mut replay)?;
    }
    Ok(replay.game)
}

fn is_closed(after_side: Scanner) -> bool {
    after_side.peek().is_none_or(|c| c == ';' || is_space(c))
}

/// Whether what follows the side is scores or a remark, which are not read. It must come after a
/// semicolon, and not start like moves, even with one of them mistyped.
fn is_commentary(rest: Scanner) -> bool {
    let mut rest = Scanner(trim(rest.0));
    if !rest.take(";") {
        return false;
    }
    rest.take_while(|c| c == ';' || c == ',' || is_space(c));
    let mut scored = rest;
    if Written::take(&mut scored).is_some() && scored.take(":") {
        return !move_list::starts_with_move(scored.0);
    }
    // A mistyped first move leaves the second near the start.
    let has_move_at = |at| rest.0.get(at..).is_some_and(move_list::starts_with_move);
    let mut start = rest;
    let is_remark = start.take_any(&["%", "#", "//"])
        || !start.take("pass") && start.take_while(|c| c.is_ascii_alphabetic()).len() > 3;
    is_remark || !(0..8).any(has_move_at)
}
