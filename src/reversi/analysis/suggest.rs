//! The computer's move.

use super::analyst::Analyst;
use super::levels::Effort;
use super::question::Question;
use super::task::Task;
use crate::cell::Cell;
use crate::error::Result;
use crate::reversi::Game;
use crate::reversi::engine::Goal;
use crate::reversi::rules::squares::Square;
use crate::rng::Rng;

/// Enough to try every move at the first depth.
const LEAST_NODES_TO_VARY: u64 = 256;

/// How the computer chooses its move. A bare number is a level.
#[derive(Clone, Copy, Debug)]
pub struct SuggestOptions {
    /// How much work it does.
    pub effort: Effort,
    /// Picks among the moves that are nearly as good, so that games vary. Where there is a margin, it
    /// picks only among those that keep it.
    pub seed: Option<u64>,
}

impl<T: Into<Effort>> From<T> for SuggestOptions {
    fn from(effort: T) -> Self {
        Self { effort: effort.into(), seed: None }
    }
}

/// The computer's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Suggestion {
    /// Where to play.
    pub cell: Cell,
    /// The mover's final lead under perfect play, with empty cells going to the winner. `None`
    /// unless the search proved it.
    pub margin: Option<i32>,
    /// The work that it took. At a level, this is the same on every target.
    pub nodes: u64,
}

impl Game {
    /// The computer's move; `None` once the game is over.
    ///
    /// # Errors
    /// `InvalidOption` for a level that is not from 1 to [`Self::MAX_LEVEL`], or a negative time.
    /// `TooLarge` if the memory has no room for a level's tables.
    ///
    /// ```
    /// use flipfield::reversi::{Game, SuggestOptions};
    ///
    /// let game: Game = "e6f4e3f6g5d6e7f5".parse()?;
    /// assert_eq!(game.suggest(1)?.and_then(|found| found.margin), Some(64));
    /// assert!(game.suggest(6).is_err());
    ///
    /// let first_move = |seed| Game::default().suggest(SuggestOptions { effort: 3.into(), seed });
    /// assert!((1..10).any(|seed| first_move(Some(seed)).unwrap().unwrap().cell != (2, 3).into()));
    /// # Ok::<(), flipfield::Error>(())
    /// ```
    pub fn suggest(&self, options: impl Into<SuggestOptions>) -> Result<Option<Suggestion>> {
        Analyst::default().suggest(self, options)
    }
}

impl Analyst {
    /// As [`Game::suggest`].
    ///
    /// # Errors
    /// As there.
    pub fn suggest(
        &mut self,
        game: &Game,
        options: impl Into<SuggestOptions>,
    ) -> Result<Option<Suggestion>> {
        let options = options.into();
        let question = Question::to_suggest(game, options, self)?;
        question.map(|question| question.run(self)?.suggestion(options.seed, self)).transpose()
    }
}

impl Question {
    pub fn to_suggest(
        game: &Game,
        options: SuggestOptions,
        analyst: &mut Analyst,
    ) -> Result<Option<Self>> {
        let goal = match options {
            SuggestOptions { effort: Effort::Level(_), seed: None } => Goal::FirstBest,
            _ => Goal::AnyBest,
        };
        Self::new(game, goal, options.effort, analyst)
    }

    pub fn suggestion(mut self, seed: Option<u64>, analyst: &mut Analyst) -> Result<Suggestion> {
        self.with(analyst, |task, analyst| task.suggestion(seed, analyst))
    }
}

impl Task {
    fn suggestion(&mut self, seed: Option<u64>, analyst: &mut Analyst) -> Suggestion {
        let best = self.search.best();
        let square = seed.and_then(|seed| self.vary(seed, analyst)).unwrap_or(best.square);
        let (engine, search) = (self.engine(analyst), &mut self.search);
        let margin = search.is_complete.then(|| engine.scorer.margin(best.score));
        Suggestion { cell: square.cell(), margin, nodes: search.nodes }
    }

    /// Tries the moves in random order, and gives the first that is nearly as good as the best.
    fn vary(&mut self, seed: u64, analyst: &mut Analyst) -> Option<Square> {
        let last_node =
            self.search.nodes.saturating_add(self.nodes_to_vary().max(LEAST_NODES_TO_VARY));
        let (engine, search) = (self.engine(analyst), &mut self.search);
        let (position, best) = (search.position, search.best());
        let slack = if search.is_complete { 0 } else { engine.scorer.slack(best.score) };
        // The position is mixed in, so that one seed serves a whole game.
        let mut rng = Rng::new(seed ^ position.mover.0.rotate_left(32) ^ position.rival.0);
        let mut untried = position.moves();
        loop {
            let square = untried.into_iter().nth(rng.below(untried.len() as usize))?;
            let nodes = last_node.saturating_sub(search.nodes);
            if square == best.square || engine.is_near_best(search, square, slack, nodes)? {
                return Some(square);
            }
            untried = untried - square.alone();
        }
    }
}
