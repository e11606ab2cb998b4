//! The owners of the search's tables: one that searches share, and one for a single piece of work.

use crate::error::Result;
use crate::grid::Size;
use crate::memory;
use crate::reversi::engine::{Engine, Guesser, Scorer};
use crate::reversi::{Game, Rules};

/// Keeps what timed searches and [`Deepening`](super::Deepening) find, so that going back to a position,
/// or on to the next, costs little. It grows with the work, to about 14 MB.
#[derive(Default)]
pub struct Analyst(Option<Engine>);

impl Analyst {
    pub(super) fn engine(&mut self, size: Size, rules: Rules) -> &mut Engine {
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
