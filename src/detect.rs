//! Tells which reader takes a text or a file. It asks each game which of its formats the text starts
//! like, and otherwise tries it as each kind of board. Whatever it names has been read in full.

use crate::error::{ErrorKind, Result, error};
use crate::grid::Cell;
use crate::minesweeper::solver::Position;
use crate::text::{self, Builder, Kind, Lines, Readable};
use crate::{minesweeper, reversi};

/// What a text or a file holds, named for the type that reads it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SourceKind {
    /// A [`reversi::Board`].
    ReversiBoard,
    /// A [`minesweeper::Board`], which shows its mines.
    MinesweeperBoard,
    /// A [`Position`]: Minesweeper as a player sees it.
    Position,
    /// A [`reversi::Game`], or several.
    ReversiGame,
    /// A [`minesweeper::Game`].
    MinesweeperGame,
}

/// The answer of [`detect`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

/// The longest text that any reader takes.
pub(crate) const MAX_LENGTH: usize = text::max_length(minesweeper::Board::MAX_SIDE);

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
    text::check_length(text, MAX_LENGTH)?;
    if text.bytes().any(|byte| byte < b'\t') {
        return Err(error!(
            InvalidBoard,
            "this is not text in UTF-8, and the only binary file that is read is an undamaged MBF"
        ));
    }
    if let Some(format) = minesweeper::Format::of(text) {
        detect_minesweeper_format(text, format)
    } else if reversi::Format::of(text).is_some() {
        // `e6` starts like a move and is a row of a minefield too. No legal game is also a board
        // that can arise, so the order is safe. If both fail, the game has the better complaint.
        detect_reversi_game(text).or_else(|error| detect_board(text).map_err(|_| error))
    } else if is_hex(text) {
        detect_hex(text)
    } else {
        detect_board(text)
    }
}

fn detect_minesweeper_game(text: &str) -> Result<Detected> {
    text.parse::<minesweeper::Game>().map(|_| SourceKind::MinesweeperGame.into())
}

fn detect_minesweeper_format(text: &str, format: minesweeper::Format) -> Result<Detected> {
    let game = detect_minesweeper_game(text);
    // A `.mine` file that hides mines is no game, but it is a position.
    if game.is_err() && format == minesweeper::Format::MineFile {
        return text.parse::<Position>().map(|_| SourceKind::Position.into());
    }
    game
}

/// The text may name no rules, so moves that are legal under either set will do.
fn detect_reversi_game(text: &str) -> Result<Detected> {
    let load = |rules| reversi::Game::load_nth(text, rules, 0);
    match load(reversi::Rules::Classic) {
        Err(error) if error.kind() != ErrorKind::IllegalMove => Err(error),
        Err(error) if load(reversi::Rules::Chain).is_err() => {
            Err(error!(InvalidBoard, "{}", error.message()))
        }
        _ => Ok(SourceKind::ReversiGame.into()),
    }
}

/// Hex with no spaces can be rows of numbers too. One such row is no board to play, but several are.
fn detect_hex(text: &str) -> Result<Detected> {
    if Lines::new(text).filter(|line| line.kind == Kind::Content).count() == 1 {
        detect_minesweeper_game(text).or_else(|error| detect_board(text).map_err(|_| error))
    } else {
        detect_board(text).or_else(|_| detect_minesweeper_game(text))
    }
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

/// Whether the text is at least MBF's header in hex, and nothing else.
fn is_hex(text: &str) -> bool {
    let mut digits = 0;
    for line in Lines::new(text).filter(|line| line.kind == Kind::Content) {
        let mut rest = text::Scanner(line.inner);
        while let word = rest.take_word()
            && !word.is_empty()
        {
            if word.len() % 2 == 1 || !word.bytes().all(|byte| byte.is_ascii_hexdigit()) {
                return false;
            }
            digits += word.len();
        }
    }
    digits >= 8
}

/// One reader's try at a text.
struct Attempt<B> {
    outcome: Result<(B, Option<Cell>)>,
    /// How far it came. When all fail, the one that came furthest has the likeliest complaint.
    progress: usize,
}

fn attempt<B: Readable>(text: &str, max_side: usize) -> Attempt<B> {
    let mut builder = Builder::new(B::ALPHABET, max_side, 0);
    let click = text::check_length(text, text::max_length(max_side))
        .and_then(|()| B::read_text(text, &mut builder));
    let progress = builder.progress();
    Attempt { outcome: click.and_then(|click| Ok((B::from_builder(builder)?, click))), progress }
}

fn detect_board(text: &str) -> Result<Detected> {
    let stones = attempt::<reversi::Board>(text, reversi::Board::MAX_SIDE);
    let layout = attempt::<minesweeper::Board>(text, minesweeper::Board::MAX_SIDE);
    let position = attempt::<Position>(text, Position::MAX_SIDE);
    let (kind, size, click) = match (stones.outcome, layout.outcome, position.outcome) {
        // Only Minesweeper's statement has a click.
        (_, Ok((board, click @ Some(_))), _) => (SourceKind::MinesweeperBoard, board.size(), click),
        (Ok(_), Ok(_), _) | (Ok(_), _, Ok(_)) => {
            return Err(error!(
                InvalidBoard,
                "with only X and B, this could be Reversi or Minesweeper; add a cell that only one of them has"
            ));
        }
        (Ok((board, click)), ..) => (SourceKind::ReversiBoard, board.size(), click),
        (_, Ok((board, _)), Ok(_)) if hides_its_mines(&board) => {
            (SourceKind::Position, board.size(), None)
        }
        (_, Ok((board, _)), _) => (SourceKind::MinesweeperBoard, board.size(), None),
        (_, _, Ok((seen, click))) => (SourceKind::Position, seen.size(), click),
        (Err(first), Err(second), Err(third)) => {
            return Err(match stones.progress.max(layout.progress).max(position.progress) {
                0 if Lines::new(text).any(|line| line.kind == Kind::Content) => error!(
                    InvalidBoard,
                    "the text is no board, game or layout that can be read; as a board, {}",
                    first.message()
                ),
                most if most == stones.progress => first,
                most if most == layout.progress => second,
                _ => third,
            });
        }
    };
    click
        .map_or(Ok(()), |click| size.check_cell(click))
        .map_err(|cause| error!(InvalidBoard, "the click's {}", cause.message()))?;
    Ok(Detected { kind, click })
}

/// Whether a board has no `M`, and numbers that need one.
fn hides_its_mines(board: &minesweeper::Board) -> bool {
    board.grid.count_letter(b'M') == 0 && minesweeper::Game::from_board(board).is_err()
}
