//! A text as a file of games, which mostly has just one. A damaged game spoils only itself.

use super::{Format, Record, Tags, each_line, obf, skip_notes};
use crate::error::{ErrorKind, Result, error, refuse};
use crate::reversi::{Game, Rules};
use crate::text::{self, Attempt, Complaint, Kind, Lines};
use alloc::vec::Vec;

struct File<'a> {
    text: &'a str,
    format: Format,
    /// For the games that name none.
    rules: Rules,
    /// At least one.
    games: Vec<&'a str>,
}

impl<'a> File<'a> {
    fn new(text: &'a str, rules: Rules) -> Result<Self> {
        text::check_length(text, Game::MAX_FILE_TEXT)?;
        let format = Format::of(text::head(text, Game::MAX_TEXT));
        text::check_length(text, format.map_or(Game::MAX_TEXT, |_| usize::MAX))?;
        let body = skip_notes(Lines::new(text)).0;
        if body.is_empty()
            && Lines::new(text).any(|line| line.kind != Kind::Blank && line.kind != Kind::Fence)
        {
            refuse!("the text has a comment or a title, but no game");
        }
        // A few stones are enough for the complaint to be about a position rather than about moves.
        let stones = obf::count_stones(text::trim(body));
        let has_stones = stones > 3 || stones > 1 && !text::has_word(body);
        let format = format.unwrap_or(if has_stones { Format::Obf } else { Format::MoveList });
        let mut games = format.split(body);
        // Lines of moves carry on one game if they can. If not, and the first is a whole game or one
        // of the next hundred is a game by itself, there is a game on each.
        let is_game = |(index, line): (usize, &&str)| {
            let game = format.read(line, rules);
            game.is_ok_and(|game| game.turn().is_none() || index > 0 && game.move_count() > 2)
        };
        let last = games[games.len() - 1];
        if format == Format::MoveList
            && format.read(last, rules).is_err()
            && let lines = each_line(last)
            && lines.iter().take(100).enumerate().any(is_game)
        {
            games.splice(games.len() - 1.., lines);
        }
        Ok(Self { text, format, rules, games })
    }

    fn read(&self, index: usize) -> Result<Game> {
        let text = self.games[index];
        let mut game = self
            .format
            .read(text, self.rules)
            .map_err(|error| error.about(text).found_in(self.text))?;
        game.record = Record { tags: self.format.tags(text), end: game.now };
        Ok(game)
    }

    /// Text in no format is no game, and stray lines after a game make no more of them. Either
    /// fails with its own complaint.
    fn count(&self) -> Result<usize> {
        let is_stray = |text: &&str| Format::of(text).is_none() || text.len() < "f5d6c3".len();
        match &self.games[..] {
            [only] if Format::of(only).is_none() => _ = self.read(0)?,
            [_, later @ ..] if !later.is_empty() && later.iter().all(is_stray) => {
                _ = self.read(1)?
            }
            _ => {}
        }
        Ok(self.games.len())
    }
}

/// Fails unless some game of the text can be read. It may name no rules, so either set will do.
pub(crate) fn check_games(text: &str) -> Attempt<()> {
    let check = |rules| {
        let file = File::new(text, rules)?;
        // Not `file.read`, whose every error counts the lines from the top of the file.
        let is_readable = |&index: &usize| file.format.read(file.games[index], rules).is_ok();
        let readable = (0..file.count()?).find(is_readable);
        file.read(readable.unwrap_or(0))
    };
    match check(Rules::Classic) {
        Err(error) if error.kind() != ErrorKind::IllegalMove => Err(error.into()),
        Err(error) if check(Rules::Chain).is_err() => {
            // A row of a minefield may start like a move, as `E1` does. If even that first move is
            // illegal, a reader of boards that came further than its two cells is to be believed.
            let is_doubtful = error.message().starts_with("move 1,")
                && Format::of(text) == Some(Format::MoveList);
            let progress = if is_doubtful { 3 } else { usize::MAX };
            Err(Complaint { error: error!(InvalidBoard, "{error}").caused_by(&error), progress })
        }
        _ => Ok(()),
    }
}

impl Game {
    /// The longest text of one game, in UTF-16 units.
    pub const MAX_TEXT: usize = 1 << 20;
    /// The longest text of several games: room for some 30,000 in PGN.
    pub const MAX_FILE_TEXT: usize = 16 << 20;

    /// Reads a save, a list of moves, PGN, GGF, or an OBF position with any moves after it. `rules`
    /// is for text that names none; a save, and PGN from [`Self::to_pgn`], keep their own.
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
        File::new(text, rules)?.count()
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
        let file = File::new(text, rules)?;
        file.count()?;
        Ok(file.games.iter().map(|game| file.format.tags(game)).collect())
    }

    pub(crate) fn pick(text: &str, rules: Rules, index: Option<usize>) -> Result<Self> {
        let file = File::new(text, rules)?;
        let last = file.games.len() - 1;
        let noun = if file.format == Format::Obf { "positions" } else { "games" };
        match index {
            None if file.count()? > 1 => refuse!(
                "the text has {} {noun}; give one, or pick one with the option game, from 0 to {last}",
                last + 1
            ),
            Some(index) if index > last => Err(error!(
                InvalidOption,
                "option game is past the text's {noun}, which run from 0 to {last}"
            )),
            _ => file.read(index.unwrap_or(0)),
        }
    }
}
