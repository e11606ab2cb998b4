//! What other Othello programs write: transcripts such as `f5d6c3`, and OBF lines.

use super::board::{Board, Player};
use super::cascade::Rules;
use super::game::Game;
use super::position::Position;
use super::saves;
use crate::error::{Result, error};
use crate::grid::Size;
use crate::text::{self, Lines, Readable, excerpt, is_filler, skip_preamble, trim};
use alloc::string::String;

impl Game {
    /// The longest text that [`Self::load`] takes.
    pub const MAX_TEXT: usize = text::max_length(Self::MAX_SIDE);

    /// Reads a save, an OBF line or a transcript. `rules` is for the last two, which name none; a
    /// save keeps its own.
    pub fn load(text: &str, rules: Rules) -> Result<Self> {
        text::check_length(text, Self::MAX_TEXT)?;
        let mut lines = Content(Lines(skip_preamble(text)));
        let first = lines.clone().next().unwrap_or_default();
        // `B` is both a stone and a column, but a column has a digit after it.
        let is_obf = first.chars().take(2).filter_map(stone).count() == 2;
        let game = match saves::FORMAT.reader(first) {
            Some(reader) => saves::read(reader?)?,
            None if is_obf => read_obf(first, rules)?,
            None => return read_transcript(lines, rules),
        };
        lines.next();
        match 1 + lines.count() {
            1 => Ok(game),
            count => Err(error!(
                InvalidBoard,
                "the text has {count} positions, one a line; give only the line to play from"
            )),
        }
    }

    /// The moves so far, such as `f5d6c3`, without passes. Cell `[0, 0]` is `a1`.
    pub fn transcript(&self) -> String {
        let mut text = String::new();
        for &(square, _) in &self.history {
            text.push(char::from(b'a' + square as u8 % 8));
            text.push(char::from(b'1' + square as u8 / 8));
        }
        text
    }
}

/// The lines that say something, trimmed.
#[derive(Clone)]
struct Content<'a>(Lines<'a>);

impl<'a> Iterator for Content<'a> {
    type Item = &'a str;

    #[inline(never)]
    fn next(&mut self) -> Option<&'a str> {
        self.0.by_ref().map(trim).find(|line| !is_filler(line))
    }
}

/// `X`, `O` or `.` for any of their spellings.
fn stone(typed: char) -> Option<u8> {
    (Board::ALPHABET.letter)(u8::try_from(typed).ok()?.to_ascii_uppercase())
}

/// Whatever follows the semicolon is commentary, and is not read.
fn read_obf(line: &str, rules: Rules) -> Result<Game> {
    const LAYOUT: &str = "an OBF line is 64 cells, a space, X or O for the side to move, and \";\"";
    let (mut chars, mut stones, mut cells) = (line.chars(), [0; 2], 0);
    for typed in chars.by_ref().take_while(|&c| !c.is_whitespace() && c != ';') {
        let Some(letter) = stone(typed) else {
            let (place, advice) = (cells + 1, (Board::ALPHABET.advice)(typed));
            return Err(error!(
                InvalidBoard,
                "cell {place} of the OBF line is \"{typed}\"; {advice}"
            ));
        };
        if letter != b'.' {
            stones[usize::from(letter == b'O')] |= 1 << (cells % 64);
        }
        cells += 1usize;
    }
    if cells != 64 {
        return Err(error!(InvalidBoard, "the line has {cells} cells; {LAYOUT}"));
    }
    let rest = trim(chars.as_str());
    let mut chars = rest.chars();
    let side = chars.next().and_then(stone);
    let is_closed = matches!(trim(chars.as_str()).as_bytes(), [] | [b';', ..]);
    let position = Position::new(u64::MAX, stones);
    let (position, player) = match side {
        Some(b'X') if is_closed => (position, Player::Black),
        Some(b'O') if is_closed => (position.passed(), Player::White),
        _ => return Err(error!(InvalidBoard, "\"{}\" follows the cells; {LAYOUT}", excerpt(rest))),
    };
    Ok(Game::starting(Size::new(8, 8), position, player, rules))
}

fn read_transcript(lines: Content, rules: Rules) -> Result<Game> {
    let mut game = Game::new(rules);
    // The game passes by itself, so a written pass only has to be true.
    let mut passes_due = 0;
    for mut rest in lines {
        while !rest.is_empty() {
            let (number, player) = (game.history.len() + 1, game.now.player);
            let letter = |at| rest.as_bytes().get(at).map_or(0, u8::to_ascii_lowercase);
            match [letter(0), letter(1)] {
                [col @ b'a'..=b'h', row @ b'1'..=b'8'] => {
                    game.advance(usize::from(8 * (row - b'1') + (col - b'a'))).map_err(
                        |cause| {
                            let (col, row) = (char::from(col), char::from(row));
                            error!(
                                IllegalMove,
                                "move {number}, {col}{row}, cannot be played: {cause}"
                            )
                        },
                    )?;
                    passes_due = game.turn().map_or(2, |next| u8::from(next == player));
                }
                [b'p', b'a' | b's'] | [b'@', b'@'] if passes_due > 0 => passes_due -= 1,
                [b'p', b'a' | b's'] | [b'@', b'@'] => {
                    return Err(error!(
                        IllegalMove,
                        "move {number} is a pass where none is due; leave passes out, or write one only for a side that cannot move"
                    ));
                }
                _ => {
                    return Err(error!(
                        InvalidBoard,
                        "move {number}, at \"{}\", is not a cell from a1 to h8; give a transcript such as f5d6c3, an OBF line or a Reversi save",
                        excerpt(rest)
                    ));
                }
            }
            rest = trim(rest.get(2..).unwrap_or_default());
        }
    }
    Ok(game)
}
