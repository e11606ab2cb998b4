//! A text as a file of games, which mostly has just one.

use super::reading::{self, Reading};
use super::split::split;
use super::{Format, heading};
use crate::error::{Error, ErrorKind, Result, error, refuse};
use crate::reversi::{Game, Rules, Tags};
use crate::text::{self, Attempt, Complaint};
use alloc::vec::Vec;
use core::str::FromStr;

struct File<'a> {
    text: &'a str,
    /// For the games that name none.
    rules: Rules,
    /// At least one.
    games: Vec<&'a str>,
}

impl<'a> File<'a> {
    fn new(text: &'a str, rules: Rules) -> Result<Self> {
        text::check_length(text, Game::MAX_FILE_TEXT)?;
        if Format::of(text::head(text, Game::MAX_TEXT)).is_none() {
            text::check_length(text, Game::MAX_TEXT)?;
        }
        reading::check_has_game(text)?;
        Ok(Self { text, rules, games: split(text, rules) })
    }

    fn read(&self, index: usize) -> Result<Game> {
        let part = self.games[index];
        reading::read(part, self.rules)
            .map_err(|error| error.about(heading::skip(part).0).found_in(self.text))
    }

    /// Text in no format is no game, and stray lines after a game make no more of them. Either
    /// fails with its own complaint.
    fn checked(self) -> Result<Self> {
        let is_stray = |part: &&str| {
            Format::of(part).is_none() || heading::skip(part).0.len() < "f5d6c3".len()
        };
        match &self.games[..] {
            [only] if Format::of(only).is_none() => _ = self.read(0)?,
            [_, later @ ..] if !later.is_empty() && later.iter().all(is_stray) => {
                _ = self.read(1)?
            }
            _ => {}
        }
        Ok(self)
    }
}

/// Fails unless some game of the text can be read. It may name no rules, so either set will do.
pub(crate) fn check_games(text: &str) -> Attempt<()> {
    let file = File::new(text, Rules::Classic)?;
    let first = Reading::of(file.games[0], Rules::Classic);
    // A row of a minefield may start like a move, as `E1` does. If even that first move is illegal,
    // a reader of boards that came further than its two cells is to be believed.
    let is_doubtful = first.moves() == 0 && Format::of(text) == Some(Format::MoveList);
    // Not `file.read`, whose every error counts the lines from the top of the file.
    let is_readable = |part: &&str| {
        let is_game = |game: Game| game.move_count() > 0 || Format::of(part).is_some();
        let loads = |rules| reading::read(part, rules).is_ok_and(is_game);
        loads(Rules::Classic) || loads(Rules::Chain)
    };
    let outcome = file.checked().and_then(|file| match file.games.iter().any(is_readable) {
        true => Ok(()),
        false => file.read(0).and(Err(error!(InvalidBoard, "the text has no game"))),
    });
    outcome.map_err(|error| match error.kind() {
        ErrorKind::IllegalMove => Complaint {
            error: error!(InvalidBoard, "{error}").caused_by(&error),
            progress: if is_doubtful { 3 } else { usize::MAX },
        },
        _ => error.into(),
    })
}

impl Game {
    /// The longest text of one game, in UTF-16 units.
    pub const MAX_TEXT: usize = 1 << 20;
    /// The longest text of several games: room for some 30,000 in PGN.
    pub const MAX_FILE_TEXT: usize = 16 << 20;

    /// Reads a save, a list of moves, PGN, GGF, or an OBF position with any moves after it. `rules`
    /// is for text that names none.
    ///
    /// # Errors
    /// `InvalidBoard` if the text is in no such format or holds several games, `IllegalMove` for a
    /// move that cannot be played, and `TooLarge` past 8×8 or the limits on text.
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
    /// `TooLarge` past [`Self::MAX_FILE_TEXT`]. A damaged game counts, but text in no format, or
    /// stray lines after one game, fail as for [`Self::load`].
    ///
    /// ```
    /// use flipfield::reversi::{Game, Rules};
    ///
    /// assert_eq!(Game::count("1. f5 d6 *\n\n1. d3 c5 *", Rules::Classic), Ok(2));
    /// ```
    pub fn count(text: &str, rules: Rules) -> Result<usize> {
        Ok(Self::split(text, rules)?.len())
    }

    /// The text of each game that [`Self::count`] counts, in one pass. Under the same `rules`,
    /// [`Self::load`] gives that game from it, or its error.
    ///
    /// # Errors
    /// As for [`Self::count`].
    ///
    /// ```
    /// use flipfield::reversi::{Game, Rules};
    ///
    /// let parts = Game::split("Ann v Bo\nf5d6\nBo v Ann\nd3c5", Rules::Classic)?;
    /// assert_eq!(parts, ["Ann v Bo\nf5d6\n", "Bo v Ann\nd3c5"]);
    /// # Ok::<(), flipfield::Error>(())
    /// ```
    pub fn split(text: &str, rules: Rules) -> Result<Vec<&str>> {
        Ok(File::new(text, rules)?.checked()?.games)
    }

    /// The tags of each game that [`Self::count`] counts, without playing its moves.
    ///
    /// # Errors
    /// As for [`Self::count`].
    ///
    /// ```
    /// use flipfield::reversi::{Game, Rules};
    ///
    /// let games = Game::list("1. f5 d6 *\n\n[White \"B\"]\n1. d3 c5 *", Rules::Classic)?;
    /// assert_eq!(games, [vec![], vec![("White".into(), "B".into())]]);
    /// # Ok::<(), flipfield::Error>(())
    /// ```
    pub fn list(text: &str, rules: Rules) -> Result<Vec<Tags>> {
        Ok(Self::split(text, rules)?.into_iter().map(reading::tags).collect())
    }

    pub(crate) fn pick(text: &str, rules: Rules, index: Option<usize>) -> Result<Self> {
        let file = File::new(text, rules)?;
        let file = if index.is_none() { file.checked()? } else { file };
        let last = file.games.len() - 1;
        let noun = if Format::of(text) == Some(Format::Obf) { "positions" } else { "games" };
        match index {
            None if last > 0 => {
                let moves_in = |text| Reading::of(text, rules).moves();
                let could_be_one = moves_in(text) > moves_in(file.games[0]);
                let or_one = if could_be_one {
                    ". If its moves are one game, put them on one line"
                } else {
                    ""
                };
                refuse!(
                    "the text has {} {noun}; give one, or pick one with the option game, from 0 to {last}{or_one}",
                    last + 1
                )
            }
            Some(index) if index > last => Err(error!(
                InvalidOption,
                "option game is past the text's {noun}, which run from 0 to {last}"
            )),
            _ => file.read(index.unwrap_or(0)),
        }
    }
}

/// As [`Game::load`], with classic rules for text that names none.
impl FromStr for Game {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::load(text, Rules::Classic)
    }
}
