//! A score and a line of play for every legal move: at once, or deeper and deeper.

use super::analyst::Analyst;
use super::levels::Effort;
use super::question::Question;
use super::task::{Budget, Task};
use crate::cell::Cell;
use crate::error::Result;
use crate::reversi::Game;
use crate::reversi::engine::{Engine, Goal, Scored, Search};
use crate::reversi::rules::squares::Square;
use crate::reversi::rules::symmetry::Symmetry;
use alloc::vec::Vec;

/// What one move is worth.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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

impl Evaluation {
    pub(super) fn new(scored: Scored, search: &Search, engine: &mut Engine) -> Self {
        let position = search.position;
        let score = match scored.is_proved {
            true => engine.scorer.margin(scored.score).into(),
            false => engine.scorer.estimate(scored.score, position.empties()),
        };
        let line = match search.line(scored.square) {
            Some(proved) => proved.to_vec(),
            None => engine.likely_line(position, scored),
        };
        let line = line.into_iter().map(Square::cell).collect();
        Self { cell: scored.square.cell(), score, exact: scored.is_proved, line }
    }

    fn mirrored(&self, symmetry: Symmetry) -> Self {
        let mirror = |&cell: &Cell| symmetry.apply(Square::of(cell)).cell();
        Self { cell: mirror(&self.cell), line: self.line.iter().map(mirror).collect(), ..*self }
    }
}

/// What a [`Deepening`] knows so far.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Thinking {
    /// How many moves ahead every move has been searched.
    pub depth: u32,
    /// The work done so far.
    pub nodes: u64,
    /// Every legal move, best first.
    pub moves: Vec<Evaluation>,
}

/// Scores every legal move of a position, deeper and deeper, until all are exact.
pub struct Deepening {
    task: Option<Task>,
    /// When the last step ended.
    paused_at: f64,
}

impl Deepening {
    /// For the position as it is now.
    pub fn new(game: &Game, analyst: &mut Analyst) -> Self {
        Self::within(Budget::of_nodes(u64::MAX), game, analyst)
    }

    /// One that also ends once its steps have taken `ms` milliseconds by the clock `now`. The time
    /// between steps does not count.
    ///
    /// # Errors
    /// `InvalidOption` for a negative time.
    pub fn timed(game: &Game, ms: f64, now: fn() -> f64, analyst: &mut Analyst) -> Result<Self> {
        Ok(Self::within(Budget::of_time(ms, now)?, game, analyst))
    }

    fn within(budget: Budget, game: &Game, analyst: &mut Analyst) -> Self {
        let task = Task::on_turn(game, Goal::EveryMove, budget, analyst);
        Self { task, paused_at: budget.now() }
    }

    /// Works for some hundredths of a second at most. `None` once all was exact or the time was up, or
    /// if the game is over.
    pub fn step(&mut self, analyst: &mut Analyst) -> Option<Thinking> {
        let mut task = self.task.take()?;
        task.budget.add_time(task.budget.now() - self.paused_at);
        task.step(analyst);
        let (depth, nodes) = (task.search.plies(), task.search.nodes);
        let moves = task.evaluations(analyst);
        self.paused_at = task.budget.now();
        self.task = Some(task).filter(|task| !task.is_done());
        Some(Thinking { depth, nodes, moves })
    }
}

impl Game {
    /// Every legal move, best first. Equal moves are in reading order.
    ///
    /// # Errors
    /// As for [`Self::suggest`].
    ///
    /// ```
    /// use flipfield::reversi::Game;
    ///
    /// let game: Game = "e6f4e3f6g5d6e7f5".parse()?;
    /// let moves = game.evaluate(3)?;
    /// assert_eq!((moves[0].score, moves[0].exact, moves[1].exact), (64.0, true, false));
    /// # Ok::<(), flipfield::Error>(())
    /// ```
    pub fn evaluate(&self, effort: impl Into<Effort>) -> Result<Vec<Evaluation>> {
        Analyst::default().evaluate(self, effort)
    }

    /// The steps of a [`Deepening`] with tables of its own.
    ///
    /// ```
    /// let game = flipfield::reversi::Game::default();
    /// let found = game.deepen().find(|thinking| thinking.depth == 6).expect("it goes deeper");
    /// assert_eq!(found.moves.len(), 4);
    /// ```
    pub fn deepen(&self) -> impl Iterator<Item = Thinking> + use<> {
        let mut analyst = Analyst::default();
        let mut deepening = Deepening::new(self, &mut analyst);
        core::iter::from_fn(move || deepening.step(&mut analyst))
    }
}

impl Analyst {
    /// As [`Game::evaluate`].
    ///
    /// # Errors
    /// As there.
    pub fn evaluate(&mut self, game: &Game, effort: impl Into<Effort>) -> Result<Vec<Evaluation>> {
        let question = Question::to_evaluate(game, effort.into(), self)?;
        question.map_or(Ok(Vec::new()), |question| question.run(self)?.evaluations(self))
    }
}

impl Question {
    pub fn to_evaluate(game: &Game, effort: Effort, analyst: &mut Analyst) -> Result<Option<Self>> {
        Self::new(game, Goal::EveryMove, effort, analyst)
    }

    pub fn evaluations(mut self, analyst: &mut Analyst) -> Result<Vec<Evaluation>> {
        self.with(analyst, |task, analyst| task.evaluations(analyst))
    }
}

impl Task {
    fn evaluations(&self, analyst: &mut Analyst) -> Vec<Evaluation> {
        let (engine, search) = (self.engine(analyst), &self.search);
        let symmetries: Vec<_> = Symmetry::of(search.position, engine.scorer.size).collect();
        let mut all = Vec::new();
        for scored in search.scores() {
            let found = Evaluation::new(scored, search, engine);
            all.extend(symmetries.iter().map(|&way| found.mirrored(way)));
        }
        all.sort_by(|a, b| b.score.total_cmp(&a.score).then(a.cell.cmp(&b.cell)));
        all.dedup_by_key(|found| found.cell);
        all
    }
}
