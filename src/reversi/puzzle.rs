//! Puzzles: boards on which black has one best move, and it is not the one that looks best.
//!
//! Long chains are rare on random boards, so a board is improved a cell or two at a time, and
//! begun again when it stops getting better.

use super::rules::board::{Board, Player};
use super::rules::cascade::{Cascade, Rules};
use super::rules::moves::Move;
use super::rules::position::{MAX_SIDE, Position};
use super::rules::squares::{Square, Squares};
use crate::error::{Result, error};
use crate::grid::Size;
use crate::rng::Rng;

/// Boards tried before giving up.
const BUDGET: u32 = 1_000_000;
/// Boards tried without progress before starting afresh.
const PATIENCE: u32 = 3_000;
/// Moves that turn something, the solution among them.
const MIN_MOVES: u32 = 3;

/// A board with no enclosed run of either colour, on which exactly one black move turns the most.
///
/// ```
/// use flipfield::{Size, reversi::Puzzle};
///
/// let puzzle = Puzzle::generate(Size::new(8, 8), 5, 42)?;
/// assert!(puzzle.solution.waves.len() >= 5);
/// assert_eq!(puzzle.board.best_flip(), puzzle.solution.flips());
/// # Ok::<(), flipfield::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Puzzle {
    /// The board to solve.
    pub board: Board,
    /// The best move under chain rules.
    pub solution: Move,
}

impl Puzzle {
    /// The most rows, and the most columns.
    pub const MAX_SIDE: usize = MAX_SIDE;

    /// A `min_waves` that suits a size: 3, or fewer where the board lacks the room.
    pub fn usual_waves(size: Size) -> usize {
        match (size.rows.min(size.cols), size.rows.max(size.cols)) {
            (..3, _) => 1,
            (3, 3) => 2,
            _ => 3,
        }
    }

    /// A puzzle whose solution has at least `min_waves` waves. On boards from 3×4 up, at least
    /// three moves turn something, and another turns more in its first wave than the solution does.
    ///
    /// # Errors
    /// `InvalidOption` for a size or a number of waves that is plainly impossible, and `TooComplex`
    /// if the search finds no such board.
    ///
    /// ```
    /// use flipfield::{Size, reversi::Puzzle};
    ///
    /// let strip = Size::new(2, 8);
    /// assert!(Puzzle::generate(strip, Puzzle::usual_waves(strip), 1).is_ok());
    /// assert!(Puzzle::generate(strip, 2, 1).is_err());
    /// ```
    pub fn generate(size: impl Into<Size>, min_waves: usize, seed: u64) -> Result<Self> {
        let size = size.into();
        let most_waves = most_waves(size)?;
        if !(1..=most_waves).contains(&min_waves) {
            return Err(error!(
                InvalidOption,
                "minWaves is {min_waves}; on {size} it must be at least 1, and cannot pass {most_waves}"
            ));
        }
        let board = climb(size, min_waves as u32, &mut Rng::new(seed)).ok_or_else(|| {
            error!(
                TooComplex,
                "found no {size} puzzle with minWaves {min_waves}; ask for fewer waves, a larger board or another seed"
            )
        })?;
        let board = board.to_board(size, Player::Black);
        let solution = board.best_move(Player::Black, Rules::Chain).expect("a puzzle has moves");
        Ok(Self { board, solution })
    }
}

/// A bound on the length of a chain, for a size that can hold a puzzle.
fn most_waves(size: Size) -> Result<usize> {
    let Size { rows, cols } = size;
    if rows.min(cols) == 0 || rows.max(cols) < 3 || rows.max(cols) > MAX_SIDE {
        return Err(error!(
            InvalidOption,
            "a puzzle cannot be {size}; rows and cols must be from 1 to {MAX_SIDE}, and one of them at least 3"
        ));
    }
    // A second wave needs a line that crosses the first. Each turns a stone, and never a corner.
    Ok(if rows.min(cols) < 3 { 1 } else { size.area() - 4 })
}

fn climb(size: Size, min_waves: u32, rng: &mut Rng) -> Option<Position> {
    let blank = Position::new(Squares::of(size), [Squares::NONE; 2]);
    let can_tempt = size.rows.min(size.cols) >= 3 && size.area() > 9;
    let mut board = blank;
    let mut flaws = u32::MAX;
    let mut idle = 0;
    for _ in 0..BUDGET {
        if idle == PATIENCE {
            board = blank;
            flaws = u32::MAX;
        }
        idle += 1;
        let mut changed = board;
        for _ in 0..=rng.below(2) {
            changed = repaint(changed, Square::of(size.cell(rng.below(size.area()))).alone(), rng);
        }
        match count_flaws(changed, min_waves, can_tempt) {
            Some(0) => return Some(changed),
            // Accepting ties lets the board drift across plateaus.
            Some(count) if count <= flaws => {
                idle = if count < flaws { 0 } else { idle };
                board = changed;
                flaws = count;
            }
            _ => {}
        }
    }
    None
}

/// Gives one cell a random colour, or none.
fn repaint(board: Position, cell: Squares, rng: &mut Rng) -> Position {
    let mut sets = [board.mover - cell, board.rival - cell, board.empty - cell];
    let chosen = &mut sets[[0, 1, 1, 2, 2][rng.below(5)]];
    *chosen = *chosen | cell;
    let [mover, rival, empty] = sets;
    Position { mover, rival, empty }
}

/// How far a board is from being a puzzle; `None` if it has an enclosed run.
fn count_flaws(board: Position, min_waves: u32, must_tempt: bool) -> Option<u32> {
    if has_enclosed_run(board) || has_enclosed_run(board.passed()) {
        return None;
    }
    let cascade = board.cascade();
    let moves = cascade.moves(board.empty);
    let mut best = Gain::default();
    let mut others = Gain::default();
    for square in moves {
        let mut gain = Gain::of(&cascade, square);
        if gain.flips > best.flips {
            core::mem::swap(&mut gain, &mut best);
        }
        others.flips = others.flips.max(gain.flips);
        others.first_wave = others.first_wave.max(gain.first_wave);
    }
    // Waves are the hardest to come by, so a board may get worse in one other way to gain one.
    let mut flaws =
        2 * min_waves.saturating_sub(best.waves) + u32::from(best.flips == others.flips);
    if must_tempt {
        flaws += u32::from(best.first_wave >= others.first_wave);
        flaws += MIN_MOVES.saturating_sub(moves.len());
    }
    Some(flaws)
}

/// What a move turns.
#[derive(Default)]
struct Gain {
    flips: u32,
    first_wave: u32,
    waves: u32,
}

impl Gain {
    fn of(cascade: &Cascade<Squares>, square: Square) -> Self {
        let mut gain = Self::default();
        let mut new = square.alone();
        while let next = cascade.wave(new)
            && next != new
        {
            gain.flips = next.len() - 1;
            gain.waves += 1;
            if gain.waves == 1 {
                gain.first_wave = gain.flips;
            }
            new = next;
        }
        gain
    }
}

/// Whether the mover's stones, if all were new, would turn anything.
fn has_enclosed_run(board: Position) -> bool {
    board.cascade().wave(board.mover) != board.mover
}
