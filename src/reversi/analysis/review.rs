//! A verdict on each move of a game.
//!
//! Each move is weighed against the best one. Before the ending that is a search of its own. Most moves
//! get a short look, one that seems to cost something is searched deeper before it is blamed, and
//! [`super::doubt`] says how much is enough.
//!
//! The ending is solved from the last move backwards with one table, which then already holds each move
//! that was played. It always starts at the last move, so that an entry is the same whatever part of the
//! game is asked for.

use super::analyst::{Analyst, Private};
use super::evaluate::Evaluation;
use super::task::{Budget, Task};
use super::{doubt, levels};
use crate::error::{Result, part_of_game};
use crate::reversi::Game;
use crate::reversi::engine::{Engine, Goal, Guesser, Scored};
use crate::reversi::rules::squares::Square;
use alloc::vec::Vec;
use core::ops::{Range, RangeBounds};

struct Policy {
    /// For the first look at a move.
    nodes: u64,
    /// How many times the usual doubt it has, since a short search errs more.
    doubt: f64,
    /// The most empty cells at which it is exact, whatever that costs.
    exact_from: u32,
}

/// One for each level.
#[rustfmt::skip]
const POLICIES: [Policy; levels::LEVELS.len()] = [
    Policy { nodes:          0, doubt: 3.0, exact_from: 16 },
    Policy { nodes:      2_200, doubt: 2.0, exact_from: 16 },
    Policy { nodes:     90_000, doubt: 1.0, exact_from: 17 },
    Policy { nodes:    700_000, doubt: 1.0, exact_from: 21 },
    Policy { nodes: 11_000_000, doubt: 1.0, exact_from: 22 },
];

/// An exact cost below this is too little to matter, unless it changes the result.
const LEAST_EXACT_MISTAKE: f64 = 4.0;
/// A move that seems costly may have this many times the nodes of the first look.
const LONG_LOOK: u64 = 8;

/// What a move deserves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Verdict {
    /// The search found no better move.
    Best,
    /// It gave away too little to matter, or too little to be sure of.
    Close,
    /// It gave stones away, by more than the search's own error.
    Mistake,
    /// It changed the result under perfect play, from a win or a draw to something worse. Only exact
    /// scores show that.
    Decisive,
}

/// One entry of [`Game::review`].
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct MoveReview {
    /// The move's place in [`Game::history`].
    pub index: usize,
    /// The move that was made.
    pub played: Evaluation,
    /// The best move: `played` itself, if no other is better. It is `exact` only if that is proved too.
    pub best: Evaluation,
    /// The stones that the move gave away. Exact if both evaluations are.
    pub cost: f64,
    /// What that cost amounts to.
    pub verdict: Verdict,
    /// Whether it is blamed and, by its scores, turned a win into a draw or a loss, or a draw into a
    /// loss.
    pub turning: bool,
}

impl Game {
    /// A verdict on each move in a range of [`Self::history`], at a level from 1 to
    /// [`Self::MAX_LEVEL`]. Level 4 is exact from 21 empty cells on.
    ///
    /// # Errors
    /// `InvalidOption` for any other level, or unless the range lies in the history. `TooLarge` if the
    /// memory has no room for its tables.
    ///
    /// ```
    /// use flipfield::reversi::{Game, Verdict};
    ///
    /// // Black could have taken the whole board.
    /// let game: Game = "e6f4e3f6g5d6e7f5g4".parse()?;
    /// let last = &game.review(3, 8..)?[0];
    /// assert_eq!((last.verdict, last.best.score), (Verdict::Mistake, 64.0));
    /// # Ok::<(), flipfield::Error>(())
    /// ```
    pub fn review(&self, level: usize, moves: impl RangeBounds<usize>) -> Result<Vec<MoveReview>> {
        let mut reviewing = Reviewing::new(self, level, moves)?;
        let mut entries = Vec::new();
        while !reviewing.is_done() {
            entries.extend(reviewing.step()?);
        }
        entries.reverse();
        Ok(entries)
    }
}

/// A review under way, from its last move to its first.
pub(crate) struct Reviewing {
    game: Game,
    policy: &'static Policy,
    part: Range<usize>,
    /// The moves that are still to be weighed are those before this one.
    end: usize,
    tables: Private,
    weighing: Option<Weighing>,
}

impl Reviewing {
    pub fn new(game: &Game, level: usize, moves: impl RangeBounds<usize>) -> Result<Self> {
        let policy = &POLICIES[levels::index_of(level)?];
        let part = part_of_game(moves, game.history.len())?;
        let tables = Private::new(game, Guesser::Net)?;
        let mut reviewing =
            Self { game: game.clone(), policy, end: part.end, part, tables, weighing: None };
        if !reviewing.is_done() && reviewing.shares_table(reviewing.end - 1) {
            reviewing.end = game.history.len();
        }
        Ok(reviewing)
    }

    pub fn is_done(&self) -> bool {
        self.end <= self.part.start
    }

    /// Parts that can be reviewed apart with no work done twice. The ending is first, as the longest.
    #[cfg(feature = "wasm-reversi")]
    pub fn parts(&self) -> Vec<Range<usize>> {
        let Range { start, end } = self.part;
        let first_shared = (start..end).find(|&index| self.shares_table(index));
        let earlier = (start..first_shared.unwrap_or(end)).rev().map(|index| index..index + 1);
        first_shared.map(|first| first..end).into_iter().chain(earlier).collect()
    }

    /// The moves just before the ending are estimated far better with what it has proved.
    fn shares_table(&self, index: usize) -> bool {
        self.game.history[index].1.position.empties() <= self.policy.exact_from + 2
    }

    /// Works for some hundredths of a second at most, and gives an entry if one is then ready.
    pub fn step(&mut self) -> Result<Option<MoveReview>> {
        let index = self.end - 1;
        if self.weighing.is_none() && !self.shares_table(index) {
            self.tables = Private::new(&self.game, Guesser::Net)?;
        }
        let entry = self.tables.with(|analyst| {
            let start = || Weighing::new(&self.game, index, self.policy, analyst);
            self.weighing.get_or_insert_with(start).step(analyst)
        })?;
        if entry.is_some() {
            (self.end, self.weighing) = (index, None);
        }
        Ok(entry.filter(|_| self.part.contains(&index)))
    }
}

/// The search of one move of the game.
struct Weighing {
    index: usize,
    played: Square,
    policy: &'static Policy,
    task: Task,
}

impl Weighing {
    fn new(game: &Game, index: usize, policy: &'static Policy, analyst: &mut Analyst) -> Self {
        let (played, turn) = game.history[index];
        let is_in_ending = turn.position.empties() <= policy.exact_from;
        let budget =
            Budget::of_nodes(if is_in_ending { u64::MAX } else { policy.nodes * LONG_LOOK });
        let task = Task::new(game, turn.position, Goal::Against(played), budget, analyst);
        Self { index, played, policy, task }
    }

    fn step(&mut self, analyst: &mut Analyst) -> Option<MoveReview> {
        self.task.step(analyst);
        let engine = self.task.engine(analyst);
        let empties = self.task.search.position.empties();
        if empties > self.policy.exact_from {
            let stones = |scored: Scored| engine.scorer.estimate(scored.score, empties);
            let [played, best] = self.played_and_best().map(stones);
            let seems_costly = 2.0 * (best - played) >= self.least_mistake(engine);
            self.task.budget.limits.nodes =
                self.policy.nodes * if seems_costly { LONG_LOOK } else { 1 };
        }
        self.task.is_done().then(|| self.entry(engine))
    }

    fn least_mistake(&self, engine: &Engine) -> f64 {
        self.policy.doubt
            * doubt::least_mistake(&engine.scorer, self.task.search.position.empties())
    }

    fn played_and_best(&self) -> [Scored; 2] {
        let search = &self.task.search;
        let scores = search.scores();
        let played = scores.iter().find(|scored| scored.square == self.played);
        let best = if search.is_complete { search.best() } else { scores[0] };
        [*played.unwrap_or(&best), best]
    }

    fn entry(&self, engine: &mut Engine) -> MoveReview {
        let (index, search) = (self.index, &self.task.search);
        let [played, best] = self.played_and_best();
        let is_best_known =
            search.is_complete || best.is_proved && engine.scorer.is_wipe_out(best.score);
        let played = Evaluation::new(played, search, engine);
        let other = (best.square != self.played).then(|| Evaluation::new(best, search, engine));
        let mut best =
            other.filter(|best| best.score > played.score).unwrap_or_else(|| played.clone());
        best.exact &= is_best_known;
        // Tenths are not exact in binary, so their difference is taken as a whole number of them.
        let cost = f64::from(((best.score - played.score) * 10.0 + 0.5) as i32) / 10.0;
        let is_exact = best.exact && played.exact;
        let changes_result = best.score >= 0.0 && played.score <= 0.0;
        let least_mistake = if is_exact { LEAST_EXACT_MISTAKE } else { self.least_mistake(engine) };
        let verdict = match cost {
            0.0 => Verdict::Best,
            _ if is_exact && changes_result => Verdict::Decisive,
            _ if cost >= least_mistake => Verdict::Mistake,
            _ => Verdict::Close,
        };
        let turning = changes_result && matches!(verdict, Verdict::Mistake | Verdict::Decisive);
        MoveReview { index, played, best, cost, verdict, turning }
    }
}
