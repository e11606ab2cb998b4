//! A game as text. Every later release must load these saves.
//!
//! `reversi1.`, or `reversi2.` for a game with tags, then the fields below, then a checksum, all in the base64url digits `A–Z a–z 0–9 - _`
//! (0 to 63). A cell's index is 8 × row + column on every size of board.
//!
//! | Field | Digits | Value |
//! | --- | --- | --- |
//! | Flags | 1 | 1 for classic rules, + 2 if white moves first, + 4 if the next three fields are present |
//! | Size | 1 | 8 × (rows − 1) + (columns − 1) |
//! | The first mover's stones | A number | One bit for each cell's index |
//! | The other side's stones | A number | The same |
//! | Tags, in version 2 | Numbers | How many there are. For each name and each value: how many characters, and their code points. |
//! | Moves | 1 each | The cell's index; passes are left out |
//! | Checksum | 6 | 32-bit FNV-1a of all the text before it, six bits a digit, lowest first |
//!
//! A number is five bits a digit, lowest first, with 32 added to every digit but the last. Without flag
//! 4 the board is 8×8, with the first mover on e4 and d5 and the other side on d4 and e5. So `f5d6c3`
//! under classic rules is `reversi1.BlrS7cpi4D`. Loading replays the moves, and refuses an illegal one as
//! `INVALID_BOARD`.

use crate::error::Result;
use crate::grid::Size;
use crate::reversi::rules::position::Position;
use crate::reversi::rules::squares::{Square, Squares};
use crate::reversi::{Game, Player, Rules, tags};
use crate::save::{Format, damaged};
use alloc::string::String;

pub(super) const FORMAT: Format = Format { kind: "reversi", version: 2 };
/// The version with no tags. It is shorter, and more releases read it.
const UNTAGGED: usize = 1;

const CLASSIC: u8 = 1;
const WHITE_STARTS: u8 = 2;
const HAS_BOARD: u8 = 4;

impl Game {
    /// Short, URL-safe text that [`Self::load`] turns back into this game, tags and undo included.
    pub fn save(&self) -> String {
        let start = self.start();
        let has_board = start.position != Position::OTHELLO;
        let mut writer =
            FORMAT.writer(if self.tags.is_empty() { UNTAGGED } else { FORMAT.version });
        writer.digit(
            CLASSIC * u8::from(self.rules() == Rules::Classic)
                + WHITE_STARTS * u8::from(start.player == Player::White)
                + HAS_BOARD * u8::from(has_board),
        );
        if has_board {
            writer.digit((8 * (self.size.rows - 1) + self.size.cols - 1) as u8);
            writer.number(start.position.mover.0);
            writer.number(start.position.rival.0);
        }
        if !self.tags.is_empty() {
            writer.number(self.tags.len() as u64);
            for (name, value) in &self.tags {
                writer.text(name);
                writer.text(value);
            }
        }
        self.history.iter().for_each(|&(square, _)| writer.digit(square.index() as u8));
        writer.finish()
    }
}

pub(super) fn read(text: &str) -> Result<Game> {
    let mut reader = FORMAT.reader(text)?;
    let flags = reader.digit()?;
    if flags > CLASSIC + WHITE_STARTS + HAS_BOARD {
        return Err(damaged());
    }
    let rules = if flags & CLASSIC == 0 { Rules::Chain } else { Rules::Classic };
    let player = if flags & WHITE_STARTS == 0 { Player::Black } else { Player::White };
    let mut size = Size::new(8, 8);
    let mut position = Position::OTHELLO;
    if flags & HAS_BOARD != 0 {
        let sides = usize::from(reader.digit()?);
        size = Size::new(sides / 8 + 1, sides % 8 + 1);
        let cells = Squares::of(size);
        let mover = Squares(reader.number()?);
        let rival = Squares(reader.number()?);
        if mover.meets(rival) || !((mover | rival) - cells).is_empty() {
            return Err(damaged());
        }
        position = Position::new(cells, [mover, rival]);
    }
    let mut game = Game::starting(size, position, player, rules);
    if reader.version > UNTAGGED {
        for _ in 0..reader.number()? {
            let (name, value) = (reader.text()?, reader.text()?);
            tags::check(&name, &value).map_err(|_| damaged())?;
            game.tags.push((name, value));
        }
    }
    while !reader.is_empty() {
        game.advance(Square::new(reader.digit()?.into())).map_err(|_| damaged())?;
    }
    Ok(game)
}
