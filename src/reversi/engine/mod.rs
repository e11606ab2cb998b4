//! The search. It knows positions and scores, and nothing of levels or verdicts.
//!
//! | File | Job |
//! | --- | --- |
//! | `deepening` | The one loop: searches a position's moves deeper and deeper, and can be resumed |
//! | `midgame`, `forecast` | Alpha-beta to a depth, and the lines that it passes over |
//! | `ending`, `near_end`, `last_cells`, `ranking` | The solver, which plays to the end of the game |
//! | `line` | The play that a score expects |
//! | `trail` | Where a paused search was |
//! | `table`, `guesses` | Caches, which only save time |
//! | `score` | What a score means; the heuristic and the net that guess one |
//!
//! There is no clock. Work is counted in *nodes*: one is a position in the last few moves of a game,
//! and other work counts for as many as take about as long. A step is given some nodes, and the caller
//! decides whether to take another.

mod candidates;
mod deepening;
mod depth;
mod ending;
mod forecast;
mod guesses;
mod last_cells;
mod line;
mod midgame;
mod near_end;
mod ranking;
mod score;
#[cfg(flipfield_trainer)]
pub mod self_play;
mod table;
mod trail;

pub(super) use deepening::{Goal, Limits, Scored, Search};
pub(super) use score::{Guesser, Scorer};

use super::rules::cascade::Rules;
use super::rules::position::Position;
use super::rules::squares::{Square, Squares};
use crate::grid::Size;
use candidates::Candidates;
use depth::Depth;
use guesses::Guesses;
use near_end::Recent;
use table::{Entry, Table};
use trail::{Call, Trail};

/// Runs searches, and remembers what they find.
pub(super) struct Engine {
    /// For the size and the rules of the search that is running.
    pub scorer: Scorer,
    /// Whether it may pass over lines that look hopeless. An exact search never does.
    is_selective: bool,
    table: Table,
    recent: Recent,
    guesses: Guesses,
    candidates: Candidates,
    /// That of the search that is running, which takes it back after each step.
    trail: Trail,
}

impl Engine {
    /// More than a new one takes.
    pub const FIRST_BYTES: usize = 1 << 18;

    /// Its tables start small, and grow with the work.
    pub fn new(scorer: Scorer) -> Self {
        Self {
            is_selective: scorer.has_net(),
            table: Table::new(scorer.kind()),
            recent: Recent::default(),
            guesses: Guesses::new(),
            candidates: Candidates::default(),
            trail: Trail::default(),
            scorer,
        }
    }

    /// Goes over to boards of this size under these rules. What it knows of others stays.
    pub fn turn_to(&mut self, size: Size, rules: Rules) {
        if (size, rules) != (self.scorer.size, self.scorer.rules) {
            self.scorer = Scorer::new(size, rules, Guesser::Net);
            self.is_selective = self.scorer.has_net();
            self.table.kind = self.scorer.kind();
        }
    }

    /// Whether a table has found no memory to grow into. That makes a search slower, and so changes
    /// what it finds within a number of nodes.
    pub fn is_cramped(&self) -> bool {
        self.table.is_cramped || self.guesses.is_cramped
    }

    /// Makes a call that may take long, unless it was finished before a pause. Every search here gives
    /// `None` when it pauses.
    #[inline(always)]
    fn once(&mut self, call: impl FnOnce(&mut Self) -> Option<i32>) -> Option<i32> {
        match self.trail.begin() {
            Call::Make(begun) => call(self).inspect(|&result| self.trail.finish(begun, result)),
            Call::Finished(result) => Some(result),
            Call::Pause => None,
        }
    }

    /// The score of a move. `guess` only tells where to start looking.
    fn score_move(
        &mut self,
        position: Position,
        square: Square,
        depth: Depth,
        guess: i32,
    ) -> Option<i32> {
        let next = self.play(position, square);
        Some(match depth.plies() {
            Some(plies) => -self.look_near(&next, plies - 1, -guess)?,
            None => {
                let margin =
                    -self.solve(&next, depth, -self.scorer.nearest_margin(guess, position))?;
                self.scorer.outcome(margin)
            }
        })
    }

    /// Whether a move scores at least `least`, which is quicker to find than its score.
    fn reaches(
        &mut self,
        position: Position,
        square: Square,
        depth: Depth,
        least: i32,
    ) -> Option<bool> {
        let next = self.play(position, square);
        Some(match depth.plies() {
            Some(plies) => -self.score(&next, plies - 1, -least, 1 - least)? >= least,
            None => {
                let least = self.scorer.margin_reaching(least);
                -self.prove(&next, depth, -least)? >= least
            }
        })
    }

    fn play(&mut self, position: Position, square: Square) -> Position {
        self.trail.spend(midgame::NODES_A_MOVE);
        position.play(square, self.scorer.rules)
    }

    /// The move that the table has for a position, if any.
    #[inline(always)]
    fn favourite(&mut self, known: Option<Entry>) -> Squares {
        let index = self.trail.keep_to(known.map_or(-1, |known| known.square.index() as i32));
        if index < 0 { Squares::NONE } else { Square::new(index as usize).alone() }
    }
}
