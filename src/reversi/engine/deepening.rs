//! The one deepening loop. It goes over a position's moves a depth at a time, and then to the end of
//! the game. A [`Search`] holds its place, so it can stop anywhere and carry on.

use super::Engine;
use super::depth::Depth;
use super::trail::Trail;
use crate::reversi::rules::position::Position;
use crate::reversi::rules::squares::Square;
use crate::reversi::rules::symmetry::Symmetry;
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::mem;

/// With more empty cells, solving is quicker after searches to the end that pass over lines.
const ROUGH_FIRST_PAST: u32 = 14;

#[derive(Clone, Copy)]
pub(crate) struct Limits {
    /// The nodes for this step. The first depth is always finished, so that there is an answer.
    pub nodes: u64,
    /// What the whole search can hope for, over all its steps. It tries to solve only what may fit.
    pub outlook: u64,
}

/// Which moves need a score. Of the others it is enough to know that they are no better.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Goal {
    /// The best move, and of equal ones the first in reading order.
    FirstBest,
    /// A best move, which is quicker.
    AnyBest,
    /// This move, and a better one if there is any.
    Against(Square),
    EveryMove,
}

#[derive(Clone, Copy)]
pub(crate) struct Scored {
    pub square: Square,
    pub score: i32,
    pub depth: Depth,
    /// Whether the score is that of perfect play.
    pub is_proved: bool,
}

pub(crate) struct Search {
    pub position: Position,
    goal: Goal,
    /// Best first, each with its latest score. Of moves that mirror each other, only one is here.
    moves: Vec<Scored>,
    /// The same, as they stood when a depth was last finished.
    finished: Vec<Scored>,
    finished_depth: Depth,
    /// The depth under way, and how many of the moves it has dealt with.
    depth: Depth,
    next: usize,
    /// A move that has beaten the best at this depth, and is still to be scored.
    challenger: Option<Scored>,
    /// The lines of the proved moves, if the goal is to show scores.
    lines: Vec<Vec<Square>>,
    trail: Trail,
    pub nodes: u64,
    /// Whether no more work could change the answer.
    pub is_complete: bool,
}

impl Search {
    /// The move to play. One that has just refuted the last depth's choice counts, scored or not.
    pub fn best(&self) -> Scored {
        self.challenger.unwrap_or(self.moves[0])
    }

    /// Best first, from one depth, since estimates from different depths do not compare. A proved
    /// score counts as soon as it is found.
    pub fn scores(&self) -> Vec<Scored> {
        let latest = |old: &Scored| {
            let is_news = |new: &&Scored| new.square == old.square && new.is_proved;
            *self.moves.iter().find(is_news).unwrap_or(old)
        };
        self.finished.iter().map(latest).collect()
    }

    /// For a move that is proved, unless the goal is only to find the best.
    pub fn line(&self, square: Square) -> Option<&[Square]> {
        self.lines.iter().find(|line| line[0] == square).map(Vec::as_slice)
    }

    /// How many moves ahead every move has been searched.
    pub fn plies(&self) -> u32 {
        self.finished_depth.plies().unwrap_or(self.position.empties())
    }

    /// Positions differ from this tenfold either way.
    fn usual_nodes_to_solve(&self) -> u64 {
        let at_ten_cells: u64 = if self.goal == Goal::EveryMove { 4000 } else { 1000 };
        (10..self.position.empties()).fold(at_ten_cells, |nodes, _| (nodes / 5).saturating_mul(12))
    }

    fn needs_score(&self, square: Square) -> bool {
        self.goal == Goal::EveryMove || self.goal == Goal::Against(square)
    }

    /// The least score with which a move takes the lead.
    fn to_lead(&self, square: Square) -> i32 {
        let best = self.moves[0];
        let wins_tie = match self.goal {
            Goal::AnyBest => false,
            Goal::Against(played) => {
                square == played || best.square != played && square < best.square
            }
            Goal::FirstBest | Goal::EveryMove => square < best.square,
        };
        best.score + i32::from(!wins_tie)
    }
}

impl Engine {
    /// The mover must have a move.
    pub fn start(&mut self, position: Position, goal: Goal) -> Search {
        let symmetries: Vec<_> = Symmetry::of(position, self.scorer.size).collect();
        let played = if let Goal::Against(played) = goal { Some(played) } else { None };
        // The played move stands for its mirror images, and otherwise the first of them does.
        let stands_for_all = |&square: &Square| {
            let order = |square| (Some(square) != played, square);
            symmetries.iter().all(|symmetry| order(square) <= order(symmetry.apply(square)))
        };
        let unscored =
            |square| Scored { square, score: 0, depth: Depth::default(), is_proved: false };
        Search {
            position,
            goal,
            moves: position.moves().into_iter().filter(stands_for_all).map(unscored).collect(),
            finished: Vec::new(),
            finished_depth: Depth::default(),
            depth: if position.empties() == 1 { Depth::EXACT } else { Depth::of(1) },
            next: 0,
            challenger: None,
            lines: Vec::new(),
            trail: Trail::default(),
            nodes: 0,
            is_complete: false,
        }
    }

    /// For a position that has little to do with the last: what is remembered makes room for it.
    pub fn change_subject(&mut self) {
        self.table.grow_older();
    }

    /// Carries on until the depth under way is finished or the nodes run out.
    pub fn deepen(&mut self, search: &mut Search, limits: Limits) {
        let nodes = if search.finished.is_empty() { u64::MAX } else { limits.nodes };
        if self.step(search, nodes, Self::finish_depth).is_some() {
            self.choose_depth(search, limits.outlook);
        }
    }

    /// Runs some work from where it paused, for so many nodes.
    fn step<T>(
        &mut self,
        search: &mut Search,
        nodes: u64,
        work: impl FnOnce(&mut Self, &mut Search) -> Option<T>,
    ) -> Option<T> {
        self.trail = mem::take(&mut search.trail);
        self.trail.start_step(nodes);
        self.candidates.truncate(0);
        let answer = work(self, search);
        search.nodes += self.trail.spent;
        search.trail = mem::take(&mut self.trail);
        answer
    }

    /// The first best move at just this depth.
    #[cfg(flipfield_trainer)]
    pub(super) fn best_at(&mut self, position: Position, depth: Depth) -> Scored {
        let mut search = Search { depth, ..self.start(position, Goal::FirstBest) };
        self.deepen(&mut search, Limits { nodes: u64::MAX, outlook: 0 });
        search.best()
    }

    /// Whether a move comes within `slack` of the best, if so many nodes can tell. It ends the search.
    pub fn is_near_best(
        &mut self,
        search: &mut Search,
        square: Square,
        slack: i32,
        nodes: u64,
    ) -> Option<bool> {
        let best = search.best();
        // A move that ends the game is proved at the first depth, but its rivals are not. A wipe-out
        // keeps its own depth, so that only one that is as quick will do.
        let is_wipe_out = best.is_proved && self.scorer.is_wipe_out(best.score);
        let depth = if is_wipe_out { best.depth } else { best.depth.max(search.finished_depth) };
        search.trail.clear();
        self.step(search, nodes, |engine, search| {
            engine.reaches(search.position, square, depth, best.score - slack)
        })
    }

    /// A move's score changes only once all its work is done, since a pause starts that work again.
    fn finish_depth(&mut self, search: &mut Search) -> Option<()> {
        let (position, depth) = (search.position, search.depth);
        while let Some(&old) = search.moves.get(search.next) {
            let to_lead = search.to_lead(old.square);
            let mut guess = old.score;
            // A proved move keeps its depth, which makes a wipe-out's line the shortest.
            let mut is_due = !old.is_proved;
            if is_due && search.next > 0 && !search.needs_score(old.square) && depth != Depth::of(1)
            {
                is_due = to_lead <= self.scorer.top()
                    && self.reaches(position, old.square, depth, to_lead)?;
                search.challenger = is_due.then_some(Scored { score: to_lead, depth, ..old });
                guess = to_lead;
            }
            if is_due {
                let score = self.score_move(position, old.square, depth, guess)?;
                let is_proved = depth == Depth::EXACT
                    || self.scorer.is_wipe_out(score) && depth.care().is_none()
                    || self.scorer.could_be_outcome(score)
                        && position.play(old.square, self.scorer.rules).is_over();
                let scored = Scored { score, depth, is_proved, ..old };
                if is_proved && matches!(search.goal, Goal::EveryMove | Goal::Against(_)) {
                    search.lines.push(self.proved_line(position, scored)?);
                }
                search.moves[search.next] = scored;
                search.challenger = None;
            }
            if (is_due || old.is_proved) && search.moves[search.next].score >= to_lead {
                search.moves[..=search.next].rotate_right(1);
            }
            search.next += 1;
            self.trail.clear();
        }
        Some(())
    }

    fn choose_depth(&mut self, search: &mut Search, outlook: u64) {
        // The others follow by their latest scores, which at worst are those of the first depth.
        search.moves[1..].sort_by_key(|scored| Reverse(scored.score));
        search.finished.clone_from(&search.moves);
        search.finished_depth = search.depth;
        search.next = 0;

        let best = search.moves[0];
        let is_best_proved =
            search.depth == Depth::EXACT || best.is_proved && self.scorer.is_wipe_out(best.score);
        let is_settled = |scored: &Scored| {
            scored.is_proved || is_best_proved && !search.needs_score(scored.square)
        };
        search.is_complete = search.moves.iter().all(is_settled);
        search.depth = self.next_depth(search, outlook);
    }

    /// Searching to a depth gives a fair answer soon, and a guess and an order for the solver. It
    /// stops once it has cost a good part of what solving will.
    fn next_depth(&self, search: &Search, outlook: u64) -> Depth {
        let Some(plies) = search.depth.plies() else { return search.depth.deeper() };
        let empties = search.position.empties();
        let is_due =
            |cost: u64| cost / 2 <= outlook && (search.nodes >= cost / 32 || plies + 8 >= empties);
        let exact = search.usual_nodes_to_solve();
        match self.is_selective && empties > ROUGH_FIRST_PAST {
            true if is_due(exact / 6) => Depth::ROUGH,
            false if is_due(exact) => Depth::EXACT,
            _ if plies + 1 == empties => Depth::EXACT,
            _ => search.depth.deeper(),
        }
    }
}
