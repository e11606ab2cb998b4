//! What Othello programs write, and how a text of it becomes games.
//!
//! A text is read in three steps. `split` cuts it into one part for each game, without judging the
//! games. `heading` passes over the titles, notes and label at the top of a part. How the rest starts
//! names its [`Format`], whose strict parser hands the moves to a `Replay`.
//!
//! Each part is read with no regard to the others, so a damaged game spoils only itself.
//!
//! A bare board is no game. `board`, `printed` and `turn` read those.

mod board;
mod file;
mod ggf;
mod heading;
mod items;
mod move_list;
mod obf;
mod pgn;
mod pgn_writer;
mod printed;
mod reading;
mod replay;
mod save;
mod split;
mod transcript;
mod turn;
mod words;

pub(crate) use file::check_games;
pub use replay::{cell_name, cell_named};

use super::game::Game;
use super::tags::Tags;
use crate::error::{Error, Result, error};
use crate::text::{self, Scanner};
use replay::Replay;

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
            _ if items::Start::of(line).is_some() => Self::MoveList,
            _ if transcript::starts_with_label(line) => Self::MoveList,
            _ if save::FORMAT.claims(line) => Self::Save,
            _ if ggf::take_start(&mut Scanner(line)) => Self::Ggf,
            _ if pgn::starts_with_tag(line) => Self::Pgn,
            _ if obf::starts_with_cells(line) => Self::Obf,
            _ => return None,
        })
    }

    /// The format that the text starts like, below its heading.
    pub fn of(text: &str) -> Option<Self> {
        Self::of_line(heading::take_line(&mut heading::skip(text)))
    }

    /// The same, or else the format whose complaint will help most.
    fn likeliest(text: &str) -> Self {
        Self::of(text).unwrap_or_else(|| {
            let body = heading::skip(text).0;
            let stones = obf::count_stones(body);
            if stones > 3 || stones > 1 && !text::has_word(body) {
                Self::Obf
            } else {
                Self::MoveList
            }
        })
    }

    /// Takes one game, from below its heading.
    fn read(self, text: &mut Scanner, replay: &mut Replay) -> Result<()> {
        // Tags are longer in a save than in the text that they came from.
        if self != Self::Save {
            text::check_length(text.0, Game::MAX_TEXT)?;
        }
        match self {
            Self::Save => save::read(heading::take_line(text)).map(|game| replay.adopt(game)),
            Self::Ggf => ggf::read(text, replay),
            Self::Obf => obf::read(text, replay),
            Self::Pgn | Self::MoveList => pgn::read(text, replay),
        }
    }

    /// The tags of one game, as far as any damage to it.
    fn tags(self, mut text: Scanner) -> Tags {
        match self {
            Self::Save => {
                save::read(heading::take_line(&mut text)).map_or(Tags::new(), |game| game.tags)
            }
            Self::Obf => Tags::new(),
            Self::Ggf => ggf::tags(text),
            Self::Pgn | Self::MoveList => pgn::tags(text),
        }
    }
}

/// The error for a start that does not fit a game.
fn too_large(side: usize) -> Error {
    let most = Game::MAX_SIDE;
    error!(TooLarge, "the board has a side of {side}; the limit for a game is {most}×{most}")
}
