//! A search with its budget, taken in steps.

use super::analyst::Analyst;
use crate::error::{Result, error};
use crate::grid::Size;
use crate::reversi::engine::{Engine, Goal, Limits, Search};
use crate::reversi::rules::position::Position;
use crate::reversi::{Game, Rules};

/// Some hundredths of a second, as `npm run bench -- deepen` shows.
const STEP: u64 = 400_000;
/// What a usual computer gets through in a millisecond.
const NODES_A_MS: f64 = 20_000.0;
/// Some hosts stop their clock during a call, so a time is also so many times its usual nodes.
const MOST_HASTE: u64 = 8;
/// How often a timed search looks at the clock, at the least.
const LOOKS_AT_CLOCK: u64 = 32;

/// What a search may spend, over all of its steps.
#[derive(Clone, Copy)]
pub(super) struct Budget {
    pub limits: Limits,
    /// The clock, and its reading when the time is up.
    deadline: Option<(fn() -> f64, f64)>,
}

impl Budget {
    pub fn of_nodes(nodes: u64) -> Self {
        Self { limits: Limits { nodes, outlook: nodes }, deadline: None }
    }

    /// The time starts at once.
    pub fn of_time(ms: f64, now: fn() -> f64) -> Result<Self> {
        if ms.is_nan() || ms < 0.0 {
            return Err(error!(InvalidOption, "the time must not be negative"));
        }
        let outlook = (ms * NODES_A_MS) as u64;
        let limits = Limits { nodes: outlook.saturating_mul(MOST_HASTE), outlook };
        Ok(Self { limits, deadline: Some((now, now() + ms)) })
    }

    /// The clock's reading, or 0 if there is none.
    pub fn now(&self) -> f64 {
        self.deadline.map_or(0.0, |(now, _)| now())
    }

    pub fn add_time(&mut self, ms: f64) {
        self.deadline = self.deadline.map(|(now, end)| (now, end + ms));
    }
}

/// The one loop of steps, for every kind of search.
pub(super) struct Task {
    size: Size,
    rules: Rules,
    pub search: Search,
    pub budget: Budget,
}

impl Task {
    /// The mover must have a move.
    pub fn new(
        game: &Game,
        position: Position,
        goal: Goal,
        budget: Budget,
        analyst: &mut Analyst,
    ) -> Self {
        let (size, rules) = (game.size(), game.rules());
        let search = analyst.engine(size, rules).start(position, goal);
        Self { size, rules, search, budget }
    }

    /// On the position that the game is at. `None` once the game is over.
    pub fn on_turn(game: &Game, goal: Goal, budget: Budget, analyst: &mut Analyst) -> Option<Self> {
        game.turn()?;
        let task = Self::new(game, game.now.position, goal, budget, analyst);
        task.engine(analyst).change_subject();
        Some(task)
    }

    pub fn engine<'a>(&self, analyst: &'a mut Analyst) -> &'a mut Engine {
        analyst.engine(self.size, self.rules)
    }

    /// Works until a depth is finished, or for a [`STEP`] at most.
    pub fn step(&mut self, analyst: &mut Analyst) {
        let Limits { nodes: total, outlook } = self.budget.limits;
        let step = match self.budget.deadline {
            Some(_) => (outlook / LOOKS_AT_CLOCK).clamp(STEP / 100, STEP),
            None => STEP,
        };
        let nodes = step.min(total.saturating_sub(self.search.nodes));
        self.engine(analyst).deepen(&mut self.search, Limits { nodes, outlook });
    }

    /// To be asked after a step.
    pub fn is_done(&self) -> bool {
        self.search.is_complete
            || self.search.nodes >= self.budget.limits.nodes
            || self.budget.deadline.is_some_and(|(now, end)| now() >= end)
    }

    /// A time is nearly used up by then, so a seed gets only a little more.
    pub fn nodes_to_vary(&self) -> u64 {
        self.budget.limits.outlook / if self.budget.deadline.is_some() { 16 } else { 1 }
    }
}
