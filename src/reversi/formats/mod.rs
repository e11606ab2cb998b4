//! What Othello programs write. Each format has a strict parser of its own, and this file tells
//! them apart by how the text starts.

mod ggf;
mod move_list;
mod obf;
mod pgn;
pub(super) mod printed;
mod replay;
mod save;

pub use replay::cell_named;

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
        Some(match line {
            _ if save::FORMAT.claims(line) => Self::Save,
            _ if Scanner(line).sees("(;") => Self::Ggf,
            _ if pgn::starts_with_tag(line) => Self::Pgn,
            _ if obf::starts_with_cells(line) => Self::Obf,
            _ if move_list::starts_with_move(line) => Self::MoveList,
            _ => return None,
        })
    }

    /// The format that the text starts like, if any.
    pub fn of(text: &str) -> Option<Self> {
        Self::of_line(Lines::new(text).next_content(could_be_content)?)
    }

    /// The text of each game or position.
    fn split(self, text: &str) -> Result<Vec<&str>> {
        match self {
            Self::Save => {
                let mut lines = Lines::new(text);
                Ok(core::iter::from_fn(|| lines.next_content(could_be_content)).collect())
            }
            Self::Ggf => ggf::split(text),
            Self::Obf => Ok(obf::split(text)),
            Self::Pgn | Self::MoveList => pgn::split(text),
        }
    }

    fn read(self, text: &str, rules: Rules) -> Result<Game> {
        match self {
            Self::Save => save::read(text),
            Self::Ggf => ggf::read(text, rules),
            Self::Obf => obf::read(text, rules),
            Self::Pgn | Self::MoveList => pgn::read(text, rules),
        }
    }
}

/// Whether a title or a fence's line could be a game. `B2 final:` is a title, and `f5 d6:` is not.
fn could_be_content(line: Line) -> bool {
    let format = Format::of_line(line.inner).filter(|_| line.kind != Kind::Comment);
    format.is_some_and(|format| format != Format::MoveList || move_list::has_only_moves(line.inner))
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

/// The format of a text, and its games.
fn entries(text: &str, rules: Rules) -> Result<(Format, Vec<&str>)> {
    text::check_length(text, Game::MAX_TEXT)?;
    let body = skip_notes(Lines::new(text)).0;
    if body.is_empty()
        && Lines::new(text).any(|line| matches!(line.kind, Kind::Comment | Kind::Title))
    {
        return Err(error!(InvalidBoard, "the text has a comment or a title, but no game"));
    }
    // Two stones are enough for the complaint to be about a position rather than about moves.
    let guess =
        if obf::count_stones(text::trim(body)) >= 2 { Format::Obf } else { Format::MoveList };
    let format = Format::of(body).unwrap_or(guess);
    let games = format.split(body)?;
    if format == Format::MoveList
        && let [only] = games[..]
        && format.read(only, rules).is_err()
    {
        // Lines carry on one game if they can. Otherwise they are a file with a game on each.
        let mut lines = Lines::below(only);
        let lines: Vec<_> = core::iter::from_fn(|| lines.next_content(could_be_content)).collect();
        if lines.len() > 1
            && lines
                .iter()
                .all(|line| format.read(line, rules).is_ok_and(|game| game.history.len() > 2))
        {
            return Ok((format, lines));
        }
    }
    Ok((format, games))
}

impl Game {
    /// The longest text that [`Self::load`] takes: room for some 2,500 games of PGN.
    pub const MAX_TEXT: usize = 1 << 20;

    /// Reads a save, a list of moves, PGN, GGF, or an OBF position with any moves after it. `rules`
    /// is for text that names none; a save, and PGN from [`Self::to_pgn`], keep their own.
    ///
    /// # Errors
    /// `InvalidBoard` if the text is in no such format or holds several games, `IllegalMove` for a
    /// move that cannot be played, and `TooLarge` past [`Self::MAX_TEXT`] or 8×8.
    ///
    /// ```
    /// use flipfield::reversi::{Game, Rules};
    ///
    /// assert_eq!(Game::load("1. F5 D6 2. C3", Rules::Classic)?.transcript(), "f5d6c3");
    /// assert!(Game::load("f5 f5", Rules::Classic).is_err());
    /// # Ok::<(), flipfield::Error>(())
    /// ```
    pub fn load(text: &str, rules: Rules) -> Result<Self> {
        Self::pick(text, rules, None)
    }

    /// Reads one of the games or positions in a text, counting from 0.
    ///
    /// # Errors
    /// As for [`Self::load`], and `InvalidOption` if the text has no such game.
    ///
    /// ```
    /// use flipfield::reversi::{Game, Rules};
    ///
    /// let file = "1. f5 d6 *\n\n1. d3 c5 *";
    /// assert_eq!(Game::load_nth(file, Rules::Classic, 1)?.transcript(), "d3c5");
    /// assert!(Game::load_nth(file, Rules::Classic, 2).is_err());
    /// # Ok::<(), flipfield::Error>(())
    /// ```
    pub fn load_nth(text: &str, rules: Rules, index: usize) -> Result<Self> {
        Self::pick(text, rules, Some(index))
    }

    /// How many games or positions a text holds, for [`Self::load_nth`] to pick from.
    ///
    /// # Errors
    /// As for [`Self::load`]. Only PGN and GGF mark where a game starts, so in other text a second
    /// game that cannot be read is taken for a stray line.
    ///
    /// ```
    /// use flipfield::reversi::{Game, Rules};
    ///
    /// assert_eq!(Game::count("1. f5 d6 *\n\n1. d3 c5 *", Rules::Classic), Ok(2));
    /// ```
    pub fn count(text: &str, rules: Rules) -> Result<usize> {
        let (format, games) = entries(text, rules)?;
        if let Some(second) = games.get(1)
            && !matches!(format, Format::Pgn | Format::Ggf)
        {
            format.read(second, rules)?;
        }
        Ok(games.len())
    }

    pub(crate) fn pick(text: &str, rules: Rules, index: Option<usize>) -> Result<Self> {
        let (format, games) = entries(text, rules)?;
        let count = games.len();
        let last = games.len() - 1;
        let noun = if matches!(format, Format::Obf | Format::Save) { "positions" } else { "games" };
        match (index, games.get(index.unwrap_or(0))) {
            (None, _) if count > 1 => {
                // A stray line has a better complaint of its own.
                format.read(games[1], rules)?;
                Err(error!(
                    InvalidBoard,
                    "the text has {count} {noun}; give one, or pick one with the option game, from 0 to {last}"
                ))
            }
            (_, Some(game)) => format.read(game, rules),
            (_, None) => Err(error!(
                InvalidOption,
                "option game is past the text's {noun}, which run from 0 to {last}"
            )),
        }
    }
}

/// The error for a start that does not fit a game.
fn too_large(side: usize) -> Error {
    let most = Game::MAX_SIDE;
    error!(TooLarge, "the board has a side of {side}; the limit for a game is {most}×{most}")
}
