//! What Othello programs write. Each format has a strict parser of its own, and this file tells
//! them apart by how the text starts.

mod file;
mod ggf;
mod move_list;
mod obf;
mod pgn;
mod pgn_writer;
pub(super) mod printed;
mod replay;
mod save;
mod tags;

pub(crate) use file::check_games;
pub use replay::cell_named;
pub(super) use tags::Record;
pub use tags::Tags;

use super::cascade::Rules;
use super::game::Game;
use crate::error::{Error, Result, error};
use crate::text::{self, Kind, Line, Lines, Scanner};
use alloc::vec::Vec;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Format {
    Save,
    Ggf,
    Pgn,
    Obf,
    MoveList,
}

impl Format {
    /// The format whose first line could start like this.
    fn of_line(line: &str) -> Option<Self> {
        let mut unlabelled = Scanner(line);
        move_list::skip_label(&mut unlabelled);
        Some(match line {
            _ if save::FORMAT.claims(line) => Self::Save,
            _ if ggf::take_start(&mut Scanner(line)) => Self::Ggf,
            _ if pgn::starts_with_tag(line) => Self::Pgn,
            _ if obf::starts_with_cells(line) => Self::Obf,
            _ if move_list::starts_with_move(text::trim(unlabelled.0)) => Self::MoveList,
            _ => return None,
        })
    }

    /// The format that the text starts like, if any.
    pub fn of(text: &str) -> Option<Self> {
        Self::of_line(Lines::new(text).next_content(could_be_content)?)
    }

    /// The text of each game or position.
    fn split(self, text: &str) -> Vec<&str> {
        match self {
            Self::Save => each_line(text),
            Self::Ggf => ggf::split(text),
            // Three cells are more than the pass `--`, which may start a line of moves below.
            Self::Obf => cut_before(text, |line| obf::count_stones(line) > 2),
            Self::Pgn | Self::MoveList => pgn::split(text),
        }
    }

    fn read(self, text: &str, rules: Rules) -> Result<Game> {
        text::check_length(text, Game::MAX_TEXT)?;
        match self {
            Self::Save => save::read(text),
            Self::Ggf => ggf::read(text, rules),
            Self::Obf => obf::read(text, rules),
            Self::Pgn | Self::MoveList => pgn::read(text, rules),
        }
    }

    /// The tags of one game, as far as any damage to it.
    fn tags(self, text: &str) -> Tags {
        match self {
            Self::Save | Self::Obf => Tags::new(),
            Self::Ggf => ggf::tags(text),
            Self::Pgn | Self::MoveList => pgn::tags(text),
        }
    }
}

/// Whether a title or a fence's line could be a game. `B2 final:` is a title, and `f5 d6:` is not.
fn could_be_content(line: Line) -> bool {
    let format = Format::of_line(line.inner).filter(|_| line.kind != Kind::Comment);
    format.is_some_and(|format| format != Format::MoveList || move_list::has_only_moves(line.inner))
}

fn each_line(text: &str) -> Vec<&str> {
    let mut lines = Lines::below(text);
    core::iter::from_fn(|| lines.next_content(could_be_content)).collect()
}

/// Cuts a text before each line of content, other than its first line, that `starts_part`.
fn cut_before(text: &str, mut starts_part: impl FnMut(&str) -> bool) -> Vec<&str> {
    let mut parts = Vec::new();
    let mut start = Scanner(text);
    let mut lines = Lines::below(text);
    while let (here, Some(line)) = (lines.rest, lines.next()) {
        let is_content = line.kind == Kind::Content || could_be_content(line);
        if is_content && starts_part(line.inner) && here.0.len() < text.len() {
            parts.push(here.since(core::mem::replace(&mut start, here)));
        }
    }
    parts.push(start.0);
    parts
}

/// The text from its first line that is no note.
fn skip_notes(mut lines: Lines<'_>) -> Scanner<'_> {
    lines.skip_notes(could_be_content);
    lines.rest
}

/// Takes white space and backticks, and any notes on the lines that follow.
fn skip_gap(text: &mut Scanner) {
    loop {
        text.take_while(|c| (c == '`' || text::is_space(c)) && !text::is_line_break(c));
        if !text.peek().is_some_and(text::is_line_break) {
            return;
        }
        *text = skip_notes(Lines::below(text.0));
    }
}

/// The error for a start that does not fit a game.
fn too_large(side: usize) -> Error {
    let most = Game::MAX_SIDE;
    error!(TooLarge, "the board has a side of {side}; the limit for a game is {most}×{most}")
}
