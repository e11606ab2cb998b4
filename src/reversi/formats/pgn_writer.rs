//! Writing a game as PGN.

use super::items;
use super::reading::Reading;
use super::replay::Written;
use crate::error::{Result, error};
use crate::reversi::tags::{self, Tags};
use crate::reversi::{Board, Game, Player, Rules};
use crate::text::{self, Scanner};
use alloc::{format, string::String};
use core::fmt::Write;

fn write_fen(board: &Board, player: Player) -> String {
    let mut fen = String::new();
    for row in board.to_rows().iter().rev() {
        fen += if fen.is_empty() { "" } else { "/" };
        let mut row = Scanner(row);
        while !row.is_empty() {
            match row.take_while(|c| c == '.').len() {
                0 => fen.push(if row.take_char() == Some('X') { 'p' } else { 'P' }),
                empties => _ = write!(fen, "{empties}"),
            }
        }
    }
    fen + if player == Player::Black { " b - - 0 1" } else { " w - - 0 1" }
}

impl Game {
    /// The most tags that [`Self::to_pgn_with`] may be given.
    pub const MAX_TAGS: usize = 256;

    /// The game as PGN, with its [`Self::tags`]. It names the rules and any other start, so
    /// [`Self::load`] gives it back. As in tournament records, passes are left out and empty cells
    /// go to the winner.
    ///
    /// ```
    /// use flipfield::reversi::{Game, Rules};
    ///
    /// let game = Game::load("d3c3b3d2e1", Rules::Chain)?;
    /// assert!(game.to_pgn().ends_with("1. d3 c3\n2. b3 d2\n3. e1\n*\n"));
    /// assert_eq!(Game::load(&game.to_pgn(), Rules::Classic)?, game);
    /// # Ok::<(), flipfield::Error>(())
    /// ```
    pub fn to_pgn(&self) -> String {
        self.write_pgn(&self.tags_to_write())
    }

    /// As [`Self::to_pgn`], with these tags over the game's own.
    ///
    /// # Errors
    /// `InvalidOption` for a name that PGN does not allow, a value of several lines, or a `Variant`
    /// or `FEN` that is not the game's. `TooLarge` past [`Self::MAX_TAGS`] or [`Self::MAX_TEXT`].
    ///
    /// ```
    /// let game = flipfield::reversi::Game::default();
    /// assert!(game.to_pgn_with(&[("Black", "A \"B\"")])?.contains(r#"[Black "A \"B\""]"#));
    /// assert!(game.to_pgn_with(&[("Variant", "Othello")]).is_err());
    /// # Ok::<(), flipfield::Error>(())
    /// ```
    pub fn to_pgn_with(&self, given: &[(&str, &str)]) -> Result<String> {
        let (count, most) = (given.len(), Self::MAX_TAGS);
        if count > most {
            return Err(error!(TooLarge, "there are {count} tags; the limit is {most}"));
        }
        let mut tags = self.tags_to_write();
        for (name, value) in given {
            tags::check(name, value)?;
            tags::set(&mut tags, name, value);
        }
        let written = self.write_pgn(&tags);
        text::check_length(&written, Self::MAX_TEXT)?;
        if !Reading::of(&written, self.rules()).game().is_ok_and(|read| read == *self) {
            return Err(error!(
                InvalidOption,
                "the tag Variant or FEN is not this game's; leave both out, and they are written"
            ));
        }
        Ok(written)
    }

    /// The game's own tags, and those that it cannot do without.
    fn tags_to_write(&self) -> Tags {
        let mut tags = self.tags.clone();
        if tags::find(&tags, "Event").is_none() {
            tags.insert(0, ("Event".into(), "?".into()));
        }
        if tags::find(&tags, "Result").is_none() {
            tags::set(&mut tags, "Result", &self.result());
        }
        if tags::find(&tags, "Variant").is_none() {
            let variant = if self.rules() == Rules::Chain { "Chain" } else { "Othello" };
            tags::set(&mut tags, "Variant", variant);
        }
        if let Some((board, player)) = self.unusual_start() {
            tags::set(&mut tags, "FEN", &write_fen(&board, player));
        }
        tags
    }

    fn write_pgn(&self, tags: &Tags) -> String {
        let mut pgn = String::new();
        for (name, value) in tags {
            _ = writeln!(pgn, "[{name} \"{}\"]", value.replace('\\', r"\\").replace('"', "\\\""));
        }
        for (index, &(square, _)) in self.history.iter().enumerate() {
            if index % 2 == 0 {
                _ = write!(pgn, "\n{}.", index / 2 + 1);
            }
            _ = write!(pgn, " {}", Written::Square(square));
        }
        let result = tags::find(tags, "Result").filter(|result| items::is_result(result));
        _ = writeln!(pgn, "\n{}", result.unwrap_or("*"));
        pgn
    }

    /// Black's stones and white's, such as `41-23`, or `*` while the game goes on.
    fn result(&self) -> String {
        if self.turn().is_some() {
            return "*".into();
        }
        let position = self.now.position;
        let area = self.size.area() as i32;
        let lead =
            if self.now.player == Player::Black { position.margin() } else { -position.margin() };
        format!("{}-{}", (area + lead) as usize / 2, (area - lead) as usize / 2)
    }
}
