//! A game's `transcript`: its moves, after a label unless they are Othello's own.
//!
//! ```text
//! f5d6c3
//! chain: f5d6c3
//! classic from .XO./.OX. O: a1
//! ```

use super::replay::{Replay, Written};
use crate::error::{Result, error};
use crate::reversi::{Game, Player, Rules};
use crate::text::{Excerpt, Scanner, is_line_break};
use alloc::{format, string::String};
use core::fmt::Write;

pub(super) struct Label<'a> {
    rules: Rules,
    /// The rows and the side to move, unless the start is Othello's.
    start: Option<&'a str>,
}

impl<'a> Label<'a> {
    pub fn take(text: &mut Scanner<'a>) -> Option<Self> {
        let mut ahead = *text;
        // As a string in source code.
        ahead.take_any(&["\"", "'"]);
        let rules =
            [Rules::Chain, Rules::Classic].into_iter().find(|rules| ahead.take(rules.name()))?;
        ahead.take(" rules");
        let start =
            ahead.take(" from ").then(|| ahead.take_while(|c| c != ':' && !is_line_break(c)));
        ahead.take_any(&[":", "："]).then(|| {
            *text = ahead;
            Self { rules, start }
        })
    }

    pub fn apply(&self, replay: &mut Replay) -> Result<()> {
        replay.adopt(Game::new(self.rules));
        let Some(start) = self.start else { return Ok(()) };
        let mut words = Scanner(start);
        let rows = words.take_word();
        let player = match (words.take_word(), words.take_word()) {
            ("X" | "x", "") => Player::Black,
            ("O" | "o", "") => Player::White,
            _ => {
                let start = Excerpt(start);
                return Err(error!(
                    InvalidBoard,
                    "the start \"{start}\" is not rows with / between them, a space, and X or O"
                ));
            }
        };
        replay.start_from(&rows.parse()?, player)
    }
}

pub(super) fn starts_with_label(line: &str) -> bool {
    Label::take(&mut Scanner(line)).is_some()
}

/// Whether a line is a label with no move after it.
pub(super) fn is_bare_label(line: &str) -> bool {
    let mut line = Scanner(line);
    Label::take(&mut line).is_some() && line.is_empty()
}

impl Game {
    /// The moves so far, such as `f5d6c3`, without passes. Cell `[0, 0]` is `a1`. Unless the game is
    /// classic and from Othello's start, a label comes first, so [`Self::load`] gives the game back.
    ///
    /// ```
    /// use flipfield::reversi::{Game, Rules};
    ///
    /// assert_eq!(Game::load("F5 D6", Rules::Classic)?.transcript(), "f5d6");
    /// assert_eq!(Game::load("F5 D6", Rules::Chain)?.transcript(), "chain: f5d6");
    /// # Ok::<(), flipfield::Error>(())
    /// ```
    pub fn transcript(&self) -> String {
        let rules = self.rules().name();
        let mut text = match self.unusual_start() {
            Some((board, player)) => {
                format!("{rules} from {} {}: ", board.to_rows().join("/"), player.letter())
            }
            None if self.rules() == Rules::Classic => String::new(),
            None => format!("{rules}: "),
        };
        for &(square, _) in &self.history {
            _ = write!(text, "{}", Written::Square(square));
        }
        text.trim_ascii_end().into()
    }
}
