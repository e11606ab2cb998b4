//! Plays written moves, whichever format they stand in.

use crate::cell::Cell;
use crate::error::{Result, error};
use crate::grid::Size;
use crate::reversi::rules::squares::Square;
use crate::reversi::{Board, Game, Player, Rules};
use crate::text::{Excerpt, Scanner, trim};
use alloc::string::{String, ToString};
use core::fmt;

const PASSES: [&str; 5] = ["pass", "pa", "ps", "@@", "--"];

/// A move as Othello players write it: a column letter and a row digit, `a1` being `[0, 0]`.
#[derive(Clone, Copy)]
pub(in crate::reversi) enum Written {
    Square(Square),
    Pass,
}

impl Written {
    pub fn take(text: &mut Scanner) -> Option<Self> {
        let letter = |at| text.0.as_bytes().get(at).map_or(0, u8::to_ascii_lowercase);
        if let [col @ b'a'..=b'h', row @ b'1'..=b'8'] = [letter(0), letter(1)] {
            text.take_char();
            text.take_char();
            return Some(Self::Square(Square::new((8 * (row - b'1') + (col - b'a')).into())));
        }
        let mut ahead = *text;
        ahead.take_any(&PASSES).then_some(())?;
        // `Parallel` is a word, and `PAE3` is two moves.
        let is_in_word = match ahead.0.as_bytes() {
            [_, b'0'..=b'9', ..] => false,
            [next, ..] => next.is_ascii_alphabetic() && !PASSES.iter().any(|pass| ahead.sees(pass)),
            [] => false,
        };
        (!is_in_word).then(|| {
            *text = ahead;
            Self::Pass
        })
    }
}

/// The cells that are named anywhere in a text.
pub(super) fn squares_in(text: &str) -> impl Iterator<Item = Square> {
    let mut rest = Scanner(text);
    core::iter::from_fn(move || {
        loop {
            match Written::take(&mut rest) {
                Some(Written::Square(square)) => return Some(square),
                Some(Written::Pass) => {}
                None => _ = rest.take_char()?,
            }
        }
    })
}

impl fmt::Display for Written {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Square(square) => {
                let Cell { row, col } = square.cell();
                write!(f, "{}{}", char::from(b'a' + col as u8), row + 1)
            }
            Self::Pass => f.write_str("pass"),
        }
    }
}

pub(super) struct Replay {
    pub game: Game,
    /// Whether the rules are the text's own, and not those for a text that names none.
    pub has_named_rules: bool,
    /// The game passes by itself, so a written pass only has to be true.
    passes_due: u8,
}

impl Replay {
    pub fn new(rules: Rules) -> Self {
        Self { game: Game::new(rules), has_named_rules: false, passes_due: 0 }
    }

    /// Carries on from a game whose rules the text names.
    pub fn adopt(&mut self, game: Game) {
        *self = Self { game, has_named_rules: true, passes_due: 0 };
    }

    pub fn start_from(&mut self, board: &Board, player: Player) -> Result<()> {
        self.game = Game::from_board(board, player, self.game.rules())?;
        self.passes_due = passes_before(self.game.turn(), player);
        Ok(())
    }

    /// Of the next move. Passes are not counted.
    pub fn number(&self) -> usize {
        self.game.history.len() + 1
    }

    /// `side` is who the text says makes the move.
    pub fn play(&mut self, written: Written, side: Option<Player>) -> Result<()> {
        let number = self.number();
        let player = self.game.now.player;
        match written {
            Written::Square(square) => {
                let outcome = match side.zip(self.game.turn()) {
                    Some((said, due)) if said != due => Err("it is the other side's turn"),
                    _ => self.game.advance(square),
                };
                outcome.map_err(|cause| {
                    error!(IllegalMove, "move {number}, {written}, cannot be played: {cause}")
                        .at(square.cell())
                })?;
                self.passes_due = passes_before(self.game.turn(), player.rival());
            }
            Written::Pass if self.passes_due > 0 => self.passes_due -= 1,
            Written::Pass => {
                return Err(error!(
                    IllegalMove,
                    "move {number} is a pass where none is due; leave passes out, or write one only for a side that cannot move"
                ));
            }
        }
        Ok(())
    }
}

/// The passes that lie between `due`'s turn and the next move. At the end, both sides pass.
fn passes_before(turn: Option<Player>, due: Player) -> u8 {
    turn.map_or(2, |next| u8::from(next != due))
}

/// The cell with a name such as `d3`, in either case. `a1` is `[0, 0]`.
///
/// # Errors
/// `InvalidCell` unless the name is from `a1` to `h8`.
///
/// ```
/// assert_eq!(flipfield::reversi::cell_named("d3")?, (2, 3).into());
/// assert!(flipfield::reversi::cell_named("i9").is_err());
/// # Ok::<(), flipfield::Error>(())
/// ```
pub fn cell_named(name: &str) -> Result<Cell> {
    let mut rest = Scanner(trim(name));
    match Written::take(&mut rest) {
        Some(Written::Square(square)) if rest.is_empty() => Ok(square.cell()),
        _ => Err(error!(
            InvalidCell,
            "the cell is \"{}\"; a name must be from a1 to h8",
            Excerpt(name)
        )),
    }
}

/// The name of a cell, such as `d3`.
///
/// # Errors
/// `InvalidCell` outside 8×8.
///
/// ```
/// assert_eq!(flipfield::reversi::cell_name((2, 3))?, "d3");
/// assert!(flipfield::reversi::cell_name((8, 0)).is_err());
/// # Ok::<(), flipfield::Error>(())
/// ```
pub fn cell_name(cell: impl Into<Cell>) -> Result<String> {
    let cell = cell.into();
    Size::new(Game::MAX_SIDE, Game::MAX_SIDE).check_cell(cell)?;
    Ok(Written::Square(Square::of(cell)).to_string())
}

#[cfg(feature = "wasm-reversi")]
impl Game {
    /// As [`Self::play`], on a cell's name. A refusal names the cell as it was given.
    pub(crate) fn play_named(&mut self, name: &str) -> Result<crate::reversi::Move> {
        let (cell, name, size) = (cell_named(name)?, trim(name), self.size());
        if size.check_cell(cell).is_err() {
            let last = Written::Square(Square::of(Cell::new(size.rows - 1, size.cols - 1)));
            let error =
                error!(InvalidCell, "cell {name} is off the board; cells run from a1 to {last}");
            return Err(error.at(cell));
        }
        self.play_shown(cell, &name)
    }
}
