//! A two-player game.

use super::rules::board::{Board, Player};
use super::rules::cascade::Rules;
use super::rules::moves::Move;
use super::rules::position::{self, Position};
use super::rules::squares::{Square, Squares};
use super::tags::{self, Tags};
use crate::cell::Cell;
use crate::error::{Result, error, moves_after};
use crate::grid::Size;
use alloc::{string::String, vec::Vec};
use core::hash::{Hash, Hasher};
use core::{cmp::Ordering, fmt};

/// The stones, and whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Turn {
    pub position: Position,
    pub player: Player,
}

impl Turn {
    /// Passes if only the other side can move.
    fn new(position: Position, player: Player) -> Self {
        match position.moves_of_both() {
            [Squares::NONE, replies] if !replies.is_empty() => {
                Self { position: position.passed(), player: player.rival() }
            }
            _ => Self { position, player },
        }
    }
}

/// One entry of [`Game::history`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Played {
    /// Who placed the stone.
    pub player: Player,
    /// Where.
    pub cell: Cell,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Winner {
    /// This side has more stones.
    Player(Player),
    /// Both have as many.
    Draw,
}

/// A game on a board of up to 8×8. Every move must turn a stone, a side with no such move passes
/// by itself, and the game ends when neither side has one. A call that fails changes nothing.
///
/// ```
/// use flipfield::{Cell, reversi::{Game, Player, Rules}};
///
/// let mut game = Game::new(Rules::Chain);
/// game.play(Cell::new(4, 5))?;
/// assert_eq!(game.turn(), Some(Player::White));
/// let reply = game.suggest(2)?.expect("the game is not over");
/// game.play(reply.cell)?;
/// assert_eq!(Game::load(&game.save(), Rules::Chain)?, game);
/// # Ok::<(), flipfield::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    pub(super) size: Size,
    rules: Rules,
    pub(super) now: Turn,
    /// Each move's square, with the turn on which it was played.
    pub(super) history: Vec<(Square, Turn)>,
    pub(super) tags: Tags,
}

impl Game {
    /// The most rows, and the most columns.
    pub const MAX_SIDE: usize = position::MAX_SIDE;

    /// Othello's start, with black to move.
    pub fn new(rules: Rules) -> Self {
        Self::starting(Size::new(8, 8), Position::OTHELLO, Player::Black, rules)
    }

    /// A game from any board, with `player` to move unless that side has to pass.
    ///
    /// # Errors
    /// `TooLarge` past [`Self::MAX_SIDE`].
    ///
    /// ```
    /// use flipfield::reversi::{Game, Player, Rules};
    ///
    /// let game = Game::from_board(&"XO.".parse()?, Player::White, Rules::Chain)?;
    /// assert_eq!(game.turn(), Some(Player::Black));
    /// # Ok::<(), flipfield::Error>(())
    /// ```
    pub fn from_board(board: &Board, player: Player, rules: Rules) -> Result<Self> {
        board.size().check_limit(Self::MAX_SIDE)?;
        Ok(Self::starting(board.size(), Position::of(board, player), player, rules))
    }

    pub(super) fn starting(size: Size, position: Position, player: Player, rules: Rules) -> Self {
        let now = Turn::new(position, player);
        Self { size, rules, now, history: Vec::new(), tags: Tags::new() }
    }

    /// What makes two games equal: all but their tags.
    fn identity(&self) -> impl Eq + Hash {
        (self.size, self.rules, self.now, &self.history)
    }

    /// The turn that the game began with.
    pub(super) fn start(&self) -> Turn {
        self.history.first().map_or(self.now, |&(_, turn)| turn)
    }

    /// The board and the side that it began with, unless they are Othello's.
    pub(super) fn unusual_start(&self) -> Option<(Board, Player)> {
        let Turn { position, player } = self.start();
        (position != Position::OTHELLO || player != Player::Black)
            .then(|| (position.to_board(self.size, player), player))
    }

    /// The tags of the record that the game was loaded from, under PGN's names. A move or an undo
    /// drops `Result` and `Termination`. Tags play no part in whether two games are equal.
    ///
    /// ```
    /// let game: flipfield::reversi::Game = "[Black \"A\"] 1. f5 *".parse()?;
    /// assert_eq!(game.tags(), [("Black".into(), "A".into())]);
    /// # Ok::<(), flipfield::Error>(())
    /// ```
    pub fn tags(&self) -> &[(String, String)] {
        &self.tags
    }

    /// The board as it stands.
    pub fn board(&self) -> Board {
        self.now.position.to_board(self.size, self.now.player)
    }

    /// The height and width.
    pub fn size(&self) -> Size {
        self.size
    }

    /// One string a row, in `X`, `O` and `.`.
    pub fn to_rows(&self) -> Vec<String> {
        self.board().to_rows()
    }

    /// `None` while the game goes on.
    pub fn winner(&self) -> Option<Winner> {
        self.turn().is_none().then(|| match self.now.position.lead().cmp(&0) {
            Ordering::Greater => Winner::Player(self.now.player),
            Ordering::Less => Winner::Player(self.now.player.rival()),
            Ordering::Equal => Winner::Draw,
        })
    }

    /// The rules that the game began with.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The side to move; `None` once the game is over.
    pub fn turn(&self) -> Option<Player> {
        (!self.legal().is_empty()).then_some(self.now.player)
    }

    /// How many stones `player` has.
    pub fn score(&self, player: Player) -> usize {
        let Position { mover, rival, .. } = self.now.position;
        (if player == self.now.player { mover } else { rival }).len() as usize
    }

    fn legal(&self) -> Squares {
        self.now.position.moves()
    }

    /// The legal moves, in reading order.
    pub fn moves(&self) -> Vec<Cell> {
        self.legal().into_iter().map(Square::cell).collect()
    }

    /// Whether [`Self::play`] would take this move.
    ///
    /// ```
    /// let game = flipfield::reversi::Game::default();
    /// assert!(game.is_legal((2, 3)) && !game.is_legal((0, 0)) && !game.is_legal((1, 11)));
    /// ```
    pub fn is_legal(&self, cell: impl Into<Cell>) -> bool {
        self.moves().contains(&cell.into())
    }

    /// Makes a move for the side whose turn it is.
    ///
    /// # Errors
    /// `InvalidCell` off the board, and `IllegalMove` unless the cell is one of [`Self::moves`].
    ///
    /// ```
    /// use flipfield::reversi::{Game, cell_named};
    ///
    /// let mut game = Game::default();
    /// assert!(game.play(cell_named("a1")?).is_err());
    /// assert_eq!(game.play(cell_named("f5")?)?.flips(), 1);
    /// # Ok::<(), flipfield::Error>(())
    /// ```
    pub fn play(&mut self, cell: impl Into<Cell>) -> Result<Move> {
        let cell = cell.into();
        self.size.check_cell(cell)?;
        self.play_shown(cell, &cell)
    }

    /// For a cell on the board, which a refusal calls `shown`.
    pub(super) fn play_shown(&mut self, cell: Cell, shown: &dyn fmt::Display) -> Result<Move> {
        let before = self.board();
        let player = self.now.player;
        self.advance(Square::of(cell)).map_err(|cause| {
            error!(IllegalMove, "cell {shown} cannot be played: {cause}").at(cell)
        })?;
        tags::forget_ending(&mut self.tags);
        before.play(cell, player, self.rules)
    }

    /// Makes a move, or says why not.
    pub(super) fn advance(&mut self, square: Square) -> core::result::Result<(), &'static str> {
        let Turn { position, player } = self.now;
        match self.legal() {
            Squares::NONE => Err("the game is over; undo a move or start again"),
            _ if !Squares::of(self.size).has(square) => Err("it is off the board"),
            _ if !position.empty.has(square) => Err("it has a stone; play an empty cell"),
            legal if !legal.has(square) => {
                Err("it turns nothing; a move must enclose a stone of the other side")
            }
            _ => {
                self.history.push((square, self.now));
                self.now = Turn::new(position.play(square, self.rules), player.rival());
                Ok(())
            }
        }
    }

    /// Takes back the last move, and any pass that followed it. False if there was no move.
    pub fn undo(&mut self) -> bool {
        let Some((_, before)) = self.history.pop() else { return false };
        self.now = before;
        tags::forget_ending(&mut self.tags);
        true
    }

    /// The length of [`Self::history`], in constant time and memory.
    pub fn move_count(&self) -> usize {
        self.history.len()
    }

    /// The moves so far, oldest first. Passes are left out.
    pub fn history(&self) -> Vec<Played> {
        self.history
            .iter()
            .map(|&(square, turn)| Played { player: turn.player, cell: square.cell() })
            .collect()
    }

    /// A copy of the game as it stood after that many moves.
    ///
    /// # Errors
    /// `InvalidOption` if the game has fewer.
    ///
    /// ```
    /// let game: flipfield::reversi::Game = "f5d6c3".parse()?;
    /// assert_eq!(game.at(2)?.transcript(), "f5d6");
    /// assert!(game.at(4).is_err());
    /// # Ok::<(), flipfield::Error>(())
    /// ```
    pub fn at(&self, moves: usize) -> Result<Self> {
        let mut copy = self.clone();
        for _ in 0..moves_after(moves, self.history.len())? {
            copy.undo();
        }
        Ok(copy)
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Game {}

impl Hash for Game {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

/// Othello's start, under chain rules.
impl Default for Game {
    fn default() -> Self {
        Self::new(Rules::default())
    }
}

/// The board, one row a line. To get the game back with `parse`, write [`Game::save`].
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.board().fmt(f)
    }
}
