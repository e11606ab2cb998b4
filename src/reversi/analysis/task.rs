//! A search with its budget, taken in steps.

use super::levels::{self, Effort, LEVELS};
use crate::error::{Result, error};
use crate::grid::Size;
use crate::memory;
use crate::reversi::engine::{Engine, Goal, Guesser, Limits, Scorer, Search};
use crate::reversi::rules::position::Position;
use crate::reversi::{Game, Rules};

/// Some hundredths of a second.
const STEP: u64 = 400_000;
/// What a usual computer gets through in a millisecond.
const NODES_A_MS: f64 = 20_000.0;
/// Some hosts stop their clock during a call, so a time is also so many times its usual nodes.
const MOST_HASTE: u64 = 8;
/// How often a timed search looks at the clock, at the least.
const LOOKS_AT_CLOCK: u64 = 32;

/// Keeps what timed searches and [`Deepening`](super::Deepening) find, so that going back to a position,
/// or on to the next, costs little. It grows with the work, to about 14 MB.
#[derive(Default)]
pub struct Analyst(Option<Engine>);

impl Analyst {
    fn engine(&mut self, size: Size, rules: Rules) -> &mut Engine {
        let engine =
            self.0.get_or_insert_with(|| Engine::new(Scorer::new(size, rules, Guesser::Net)));
        engine.turn_to(size, rules);
        engine
    }
}

/// Tables for work whose answer must depend on its position alone.
pub(super) struct Private(Analyst);

impl Private {
    pub fn new(game: &Game, guesser: Guesser) -> Result<Self> {
        memory::check_room_to_keep(Engine::FIRST_BYTES)?;
        Ok(Self(Analyst(Some(Engine::new(Scorer::new(game.size(), game.rules(), guesser))))))
    }

    /// Fails if a full memory may have changed what the work found.
    pub fn with<T>(&mut self, work: impl FnOnce(&mut Analyst) -> T) -> Result<T> {
        let answer = work(&mut self.0);
        if self.0.0.as_ref().is_some_and(Engine::is_cramped) {
            Err(memory::full())
        } else {
            Ok(answer)
        }
    }
}

/// The one loop of steps, for every kind of search.
pub(super) struct Task {
    size: Size,
    rules: Rules,
    pub search: Search,
    /// For all of its steps.
    pub budget: Limits,
    /// The clock, and its reading when the time is up.
    deadline: Option<(fn() -> f64, f64)>,
}

impl Task {
    /// The mover must have a move.
    pub fn new(
        game: &Game,
        position: Position,
        goal: Goal,
        budget: Limits,
        analyst: &mut Analyst,
    ) -> Self {
        let (size, rules) = (game.size(), game.rules());
        let search = analyst.engine(size, rules).start(position, goal);
        Self { size, rules, search, budget, deadline: None }
    }

    pub fn engine<'a>(&self, analyst: &'a mut Analyst) -> &'a mut Engine {
        analyst.engine(self.size, self.rules)
    }

    /// Works until a depth is finished, or for a [`STEP`] at most.
    pub fn step(&mut self, analyst: &mut Analyst) {
        let Limits { nodes: total, outlook } = self.budget;
        let step = match self.deadline {
            Some(_) => (outlook / LOOKS_AT_CLOCK).clamp(STEP / 100, STEP),
            None => STEP,
        };
        let nodes = step.min(total.saturating_sub(self.search.nodes));
        self.engine(analyst).deepen(&mut self.search, Limits { nodes, outlook });
    }

    /// To be asked after a step.
    pub fn is_done(&self) -> bool {
        self.search.is_complete
            || self.search.nodes >= self.budget.nodes
            || self.deadline.is_some_and(|(now, end)| now() >= end)
    }

    /// A time is nearly used up by then, so a seed gets only a little more.
    pub fn nodes_to_vary(&self) -> u64 {
        self.budget.outlook / if self.deadline.is_some() { 16 } else { 1 }
    }
}

/// A task on the position that a game is at, for a level or a time.
pub(crate) struct Question {
    pub(super) task: Task,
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
        let position = game.now.position;
        let (mut private, mut deadline) = (None, None);
        let budget = match effort {
            Effort::Level(level) => {
                let level = &LEVELS[levels::index_of(level)?];
                let (nodes, guesser) = match goal {
                    Goal::EveryMove => (level.evaluate_nodes, Guesser::Net),
                    _ => (level.nodes, level.guesser),
                };
                private = Some(Private::new(game, guesser)?);
                let nodes = if position.empties() <= level.solves_from { u64::MAX } else { nodes };
                Limits { nodes, outlook: nodes }
            }
            Effort::Time { ms, now } if ms >= 0.0 => {
                deadline = Some((now, now() + ms));
                let outlook = (ms * NODES_A_MS) as u64;
                Limits { nodes: outlook.saturating_mul(MOST_HASTE), outlook }
            }
            Effort::Time { .. } => {
                return Err(error!(InvalidOption, "the time must not be negative"));
            }
        };
        if game.turn().is_none() {
            return Ok(None);
        }
        let analyst = private.as_mut().map_or(analyst, |private| &mut private.0);
        let task = Task { deadline, ..Task::new(game, position, goal, budget, analyst) };
        task.engine(analyst).change_subject();
        Ok(Some(Self { task, private }))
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
