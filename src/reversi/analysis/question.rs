//! A search of the position that a game is at, for a level or a time.

use super::analyst::{Analyst, Private};
use super::levels::{self, Effort, LEVELS};
use super::task::{Budget, Task};
use crate::error::Result;
use crate::reversi::Game;
use crate::reversi::engine::{Goal, Guesser};

pub(crate) struct Question {
    task: Task,
    /// A level has tables of its own, so that nothing earlier can change its answer.
    private: Option<Private>,
}

impl Question {
    /// `None` once the game is over.
    pub(super) fn new(
        game: &Game,
        goal: Goal,
        effort: Effort,
        analyst: &mut Analyst,
    ) -> Result<Option<Self>> {
        let level = match effort {
            Effort::Level(level) => &LEVELS[levels::index_of(level)?],
            Effort::Time { ms, now } => {
                let task = Task::on_turn(game, goal, Budget::of_time(ms, now)?, analyst);
                return Ok(task.map(|task| Self { task, private: None }));
            }
        };
        let (nodes, guesser) = match goal {
            Goal::EveryMove => (level.evaluate_nodes, Guesser::Net),
            _ => (level.nodes, level.guesser),
        };
        let must_solve = game.now.position.empties() <= level.solves_from;
        let budget = Budget::of_nodes(if must_solve { u64::MAX } else { nodes });
        let mut private = Private::new(game, guesser)?;
        let task = private.with(|own| Task::on_turn(game, goal, budget, own))?;
        Ok(task.map(|task| Self { task, private: Some(private) }))
    }

    /// Does some work on its task, with the tables that it is to use.
    pub(super) fn with<T>(
        &mut self,
        analyst: &mut Analyst,
        work: impl FnOnce(&mut Task, &mut Analyst) -> T,
    ) -> Result<T> {
        match &mut self.private {
            Some(private) => private.with(|own| work(&mut self.task, own)),
            None => Ok(work(&mut self.task, analyst)),
        }
    }

    /// Says whether there is more to do.
    pub fn step(&mut self, analyst: &mut Analyst) -> Result<bool> {
        self.with(analyst, Task::step)?;
        Ok(!self.task.is_done())
    }

    pub(super) fn run(mut self, analyst: &mut Analyst) -> Result<Self> {
        while self.step(analyst)? {}
        Ok(self)
    }
}
