//! Tells which reader takes a text or a file. Each game says what the text is to it, and this file
//! chooses between the two.

use crate::cell::Cell;
use crate::error::{ErrorKind, Result, error, refuse};
use crate::minesweeper::{self, Source};
use crate::reversi;
use crate::text::{self, Attempt, Complaint, FORMATS, LONG};

/// What a text or a file holds, named for the type that reads it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum SourceKind {
    /// A [`reversi::Board`].
    ReversiBoard,
    /// A [`minesweeper::Board`], which shows its mines.
    MinesweeperBoard,
    /// A [`minesweeper::solver::Position`]: Minesweeper as a player sees it.
    Position,
    /// A [`reversi::Game`], or several.
    ReversiGame,
    /// A [`minesweeper::Game`].
    MinesweeperGame,
}

/// The answer of [`detect`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Detected {
    /// Which reader takes the source.
    pub kind: SourceKind,
    /// The click that a pasted statement names.
    pub click: Option<Cell>,
}

impl From<SourceKind> for Detected {
    fn from(kind: SourceKind) -> Self {
        Self { kind, click: None }
    }
}

/// Which reader takes this text.
///
/// # Errors
/// `InvalidBoard`, with the cause, if it fits no reader or two; `TooLarge` past its reader's limit.
///
/// ```
/// use flipfield::{Cell, SourceKind, detect};
///
/// let found = detect(r#"board = [["E","M"]], click = [0,1]"#)?;
/// assert_eq!((found.kind, found.click), (SourceKind::MinesweeperBoard, Some(Cell::new(0, 1))));
/// assert_eq!(detect("1. f5 d6")?.kind, SourceKind::ReversiGame);
/// assert!(detect("XX").is_err());
/// # Ok::<(), flipfield::Error>(())
/// ```
pub fn detect(text: &str) -> Result<Detected> {
    text::check_length(text, text::max_length(minesweeper::Board::MAX_SIDE))?;
    let head = text::head(text, LONG);
    // `e6` starts like a move and is a row of a minefield too. No legal game is also a board that
    // can arise, so the game is tried first. Any other text may still have games further down.
    let starts_like_game =
        minesweeper::Format::of(head).is_none() && reversi::Format::of(head).is_some();
    let as_board = (!starts_like_game).then(|| detect_board(text));
    if let Some(Ok(found)) = as_board {
        return Ok(found);
    }
    let Err(as_game) = reversi::check_games(text) else {
        return Ok(SourceKind::ReversiGame.into());
    };
    if starts_like_game {
        check_is_text(text)?;
    }
    Ok(as_board.unwrap_or_else(|| detect_board(text).map_err(|as_board| as_game.or(as_board)))?)
}

fn check_is_text(text: &str) -> Result<()> {
    if text.bytes().any(|byte| byte < b'\t') {
        refuse!("this is not text in UTF-8, nor an undamaged MBF. {FORMATS}");
    }
    Ok(())
}

/// Of the boards only a layout can be long, so a long text that starts like none is refused unread.
fn check_start(text: &str) -> Result<()> {
    let head = text::head(text, LONG);
    if text.len() > LONG
        && minesweeper::Format::of(head).is_none()
        && let Err(Complaint { error, progress }) =
            text::attempt::<minesweeper::Board>(head, minesweeper::Board::MAX_SIDE)
        && (progress < 16 || error.kind() == ErrorKind::TooLarge)
    {
        return Err(error!(
            TooLarge,
            "the text is over {LONG} bytes, which only games and Minesweeper layouts may be; as a layout, {error}"
        ).caused_by(&error));
    }
    Ok(())
}

/// A board of either game, or any other text of Minesweeper's.
fn detect_board(text: &str) -> Attempt<Detected> {
    check_start(text)?;
    check_is_text(text)?;
    let stones = text::attempt::<reversi::Board>(text, reversi::Board::MAX_SIDE);
    let (kind, click) = match (stones, Source::read(text, minesweeper::Board::MAX_SIDE)) {
        (_, Ok(Source::Game(_))) => (SourceKind::MinesweeperGame, None),
        // Only Minesweeper's statement has a click.
        (Err(_), Ok(Source::Layout(_, click))) | (_, Ok(Source::Layout(_, click @ Some(_)))) => {
            (SourceKind::MinesweeperBoard, click)
        }
        (Err(_), Ok(Source::Position(_, click))) => (SourceKind::Position, click),
        (Ok((_, click)), Err(_)) => (SourceKind::ReversiBoard, click),
        (Ok(_), Ok(_)) => {
            refuse!(
                "with only X or only B, this could be Reversi or Minesweeper; add a cell that only one of them has"
            );
        }
        (Err(as_stones), Err(as_mines)) => return Err(as_stones.or(as_mines)),
    };
    Ok(Detected { kind, click })
}

/// Which reader takes this file. Only MBF is read from bytes; give anything else as text.
///
/// # Errors
/// `InvalidBoard` if it is not MBF.
///
/// ```
/// use flipfield::{SourceKind, detect_file};
///
/// assert_eq!(detect_file(&[2, 1, 0, 1, 0, 0])?.kind, SourceKind::MinesweeperGame);
/// assert!(detect_file(b"XO.").is_err());
/// # Ok::<(), flipfield::Error>(())
/// ```
pub fn detect_file(file: &[u8]) -> Result<Detected> {
    minesweeper::Game::from_mbf(file).map(|_| SourceKind::MinesweeperGame.into())
}
