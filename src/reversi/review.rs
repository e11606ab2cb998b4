//! A score and a line of play for every legal move.

use super::bitboard::cell_of;
use super::evaluation::Judge;
use super::game::Game;
use super::levels::Level;
use super::position::Position;
use super::search::{Search, margin_of};
use crate::bits::Ones;
use crate::error::Result;
use crate::grid::Cell;
use alloc::{vec, vec::Vec};

/// What one move is worth.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Evaluation {
    /// Where it is played.
    pub cell: Cell,
    /// The mover's final lead in stones, with empty cells going to the winner. An estimate is
    /// rounded to a tenth.
    pub score: f64,
    /// Whether the score is that of perfect play, and the line runs to the end of the game.
    pub exact: bool,
    /// The expected play, starting with `cell`. Passes are left out.
    pub line: Vec<Cell>,
}

/// A move's score in the search's own units, and how deep the search for it went.
#[derive(Clone, Copy)]
struct Scored {
    square: usize,
    score: i32,
    depth: u32,
}

impl Game {
    /// Every legal move, best first, at a level from 1 to [`Self::MAX_LEVEL`]. Equal moves are in
    /// reading order.
    ///
    /// # Errors
    /// `InvalidOption` for any other level.
    ///
    /// ```
    /// use flipfield::reversi::Game;
    ///
    /// let game: Game = "e6f4e3f6g5d6e7f5".parse()?;
    /// let moves = game.evaluate(3)?;
    /// assert_eq!((moves[0].score, moves[0].exact, moves[1].exact), (64.0, true, false));
    /// # Ok::<(), flipfield::Error>(())
    /// ```
    pub fn evaluate(&self, level: usize) -> Result<Vec<Evaluation>> {
        let level = Level::numbered(level)?;
        let position = self.now.position;
        let empties = position.empty.count_ones();
        let mut search =
            Search::new(self, Judge::new(self.size, self.rules(), false), level.review_nodes);
        let scored = score_moves(&mut search, position, level);
        // Finding a line searches part of what was searched already, so it needs no limit.
        search.budget = u32::MAX;
        let mut ranked = Vec::new();
        for Scored { square, score, depth } in scored {
            let is_last = position.play(square, self.rules()).moves() == [0, 0];
            let exact = is_last || depth == empties || search.is_wipe_out(score);
            let stones = match margin_of(score) {
                None if !exact => search.judge.in_stones(score, empties),
                margin => margin.unwrap_or(0).into(),
            };
            let line = line(&mut search, position, Scored { square, score, depth });
            // Estimates that reach the whole board look alike, so the search's own scores break ties.
            let rank = (stones, score);
            let place = ranked.partition_point(|&(other, _)| other >= rank);
            ranked.insert(
                place,
                (rank, Evaluation { cell: cell_of(square), score: stones, exact, line }),
            );
        }
        Ok(ranked.into_iter().map(|(_, evaluation)| evaluation).collect())
    }
}

/// Deepens until the nodes run out. Only a depth that was finished for all moves counts, since
/// estimates from different depths do not compare.
fn score_moves(search: &mut Search, position: Position, level: &Level) -> Vec<Scored> {
    let empties = position.empty.count_ones();
    let mut finished = Vec::new();
    let mut depth = 1;
    loop {
        let mut scored = Vec::new();
        for square in Ones(position.moves()[0]) {
            // A wipe-out keeps its depth, which makes its line the shortest.
            scored.push(match finished.get(scored.len()) {
                Some(&known @ Scored { score, .. }) if search.is_wipe_out(score) => known,
                _ => match search.score_move(position, square, depth) {
                    Some(score) => Scored { square, score, depth },
                    None => return finished,
                },
            });
        }
        finished = scored;
        if depth >= empties {
            return finished;
        }
        search.budget = level.budget(level.review_nodes, empties);
        depth = level.next_depth(depth, empties);
    }
}

/// Follows a move with those that keep to its score.
fn line(search: &mut Search, mut position: Position, first: Scored) -> Vec<Cell> {
    let Scored { mut square, mut score, depth } = first;
    let mut line = vec![cell_of(square)];
    for depth in (1..depth).rev() {
        position = position.play(square, search.rules);
        score = -score;
        if position.moves()[0] == 0 {
            position = position.passed();
            score = -score;
        }
        let keeps_score =
            |&square: &usize| search.reaches(position, square, depth, score) == Some(true);
        let Some(next) = Ones(position.moves()[0]).find(keeps_score) else { break };
        square = next;
        line.push(cell_of(square));
    }
    line
}
