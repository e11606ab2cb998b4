//! Alpha-beta search to a given depth, within a budget of nodes.
//!
//! A node is a position made by playing a move. A pass takes no depth, so a search as deep as
//! there are empty cells sees only finished games, and is exact.

use super::cascade::Rules;
use super::evaluation::Judge;
use super::game::Game;
use super::position::Position;
use crate::bits::Ones;
use alloc::{vec, vec::Vec};

/// Added to a winning margin, to put it above any guess.
const WIN: i32 = 20_000;

/// The score of a game that ends with this margin.
#[inline(always)]
fn outcome(margin: i32) -> i32 {
    margin + margin.signum() * WIN
}

/// The margin of a score that stands for a win or a loss.
pub(super) fn margin_of(score: i32) -> Option<i32> {
    (score.abs() > WIN).then(|| score - score.signum() * WIN)
}

/// What an earlier visit to a position found.
#[derive(Clone, Copy, Default)]
struct Entry {
    stones: [u64; 2],
    lower: i16,
    upper: i16,
    depth: u8,
    square: u8,
}

/// A move that waits its turn.
#[derive(Clone, Copy)]
struct Candidate {
    /// The placed stone and all that it turns.
    new: u64,
    /// Lowest goes first.
    rank: i32,
}

pub(super) struct Search {
    pub rules: Rules,
    pub judge: Judge,
    area: i32,
    pub nodes: u32,
    /// It starts with no limit, so that the first move of depth is finished and there is an answer.
    pub budget: u32,
    /// Its length is a power of two.
    table: Vec<Entry>,
    /// The candidates of every position on the current line, the deepest last.
    stack: Vec<Candidate>,
}

impl Search {
    /// With a table to suit a search of this game for so many nodes.
    #[inline(never)]
    pub fn new(game: &Game, judge: Judge, nodes: u32) -> Self {
        let empties = game.now.position.empty.count_ones();
        let entries = (nodes / 16).next_power_of_two().min(1 << empties.min(17));
        Self {
            rules: game.rules(),
            judge,
            area: game.size().area() as i32,
            nodes: 0,
            budget: u32::MAX,
            table: vec![Entry::default(); entries as usize],
            stack: Vec::new(),
        }
    }

    /// Whether a score stands for one side taking the whole board, which no deeper look can change.
    pub fn is_wipe_out(&self, score: i32) -> bool {
        score.abs() == outcome(self.area)
    }

    /// The score of a move, which is the first of `depth`. `None` once the nodes have run out.
    pub fn score_move(&mut self, position: Position, square: usize, depth: u32) -> Option<i32> {
        let top = outcome(self.area);
        self.within(position, square, depth, -top, top)
    }

    /// Whether a move scores at least `least`, which is quicker to find than its score.
    pub fn reaches(
        &mut self,
        position: Position,
        square: usize,
        depth: u32,
        least: i32,
    ) -> Option<bool> {
        Some(self.within(position, square, depth, least - 1, least)? >= least)
    }

    #[inline(never)]
    fn within(
        &mut self,
        position: Position,
        square: usize,
        depth: u32,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        // A search that ran out of nodes leaves its candidates behind.
        self.stack.clear();
        let next = self.play(position, square)?;
        Some(-self.score(&next, depth - 1, -beta, -alpha)?)
    }

    /// Tries `best` first and improves on it, so even a search that is cut short leaves a move at
    /// least as well founded as before. Ties go to the first in reading order.
    pub fn root(
        &mut self,
        position: Position,
        moves: u64,
        depth: u32,
        best: &mut usize,
    ) -> Option<i32> {
        let top = outcome(self.area);
        let mut score = self.score_move(position, *best, depth)?;
        for square in Ones(moves & !(1 << *best)) {
            let to_beat = score - i32::from(square < *best);
            if to_beat < top {
                let next = self.play(position, square)?;
                let found = self.challenge(&next, depth - 1, to_beat, top)?;
                if found > to_beat {
                    score = found;
                    *best = square;
                }
            }
        }
        Some(score)
    }

    fn play(&mut self, position: Position, square: usize) -> Option<Position> {
        self.spend(1)?;
        Some(position.play(square, self.rules))
    }

    #[inline(always)]
    fn spend(&mut self, nodes: u32) -> Option<()> {
        (self.nodes + nodes <= self.budget).then(|| self.nodes += nodes)
    }

    /// The score of the move that led to `next`. Most moves fail to beat `alpha`, and the
    /// narrowest window shows that soonest.
    fn challenge(&mut self, next: &Position, depth: u32, alpha: i32, beta: i32) -> Option<i32> {
        let score = -self.score(next, depth, -alpha - 1, -alpha)?;
        if alpha < score && score < beta && depth > 0 {
            return Some(-self.score(next, depth, -beta, -score)?);
        }
        Some(score)
    }

    /// The mover's score if it lies between `alpha` and `beta`, and otherwise a bound on that
    /// side. `None` once the nodes have run out.
    #[inline(always)]
    fn score(&mut self, position: &Position, depth: u32, alpha: i32, beta: i32) -> Option<i32> {
        if depth == 0 {
            Some(self.guess(position))
        } else {
            self.look(position, depth, alpha, beta)
        }
    }

    #[inline(never)]
    fn guess(&self, position: &Position) -> i32 {
        match if position.empty == 0 { [0, 0] } else { position.moves() } {
            [0, 0] => outcome(position.margin()),
            moves => self.judge.score(position, moves),
        }
    }

    fn look(&mut self, position: &Position, depth: u32, alpha: i32, beta: i32) -> Option<i32> {
        let cascade = position.cascade();
        let moves = cascade.moves(position.empty);
        if moves == 0 {
            if position.moves()[1] == 0 {
                return Some(outcome(position.margin()));
            }
            return Some(-self.look(&position.passed(), depth, -beta, -alpha)?);
        }
        let is_exact = depth == position.empty.count_ones();
        if is_exact {
            let most =
                outcome(self.area - 2 * self.judge.stable(position.rival).count_ones() as i32);
            if most <= alpha {
                return Some(most);
            }
        }
        // So near the leaves, putting moves in order costs more than it saves.
        if depth <= if is_exact { 4 } else { 1 } {
            let mut best = i32::MIN;
            for square in Ones(moves) {
                self.spend(1)?;
                let next = position.after(cascade.settle(1 << square, self.rules));
                best = best.max(-self.score(&next, depth - 1, -beta, -alpha.max(best))?);
                if best >= beta {
                    break;
                }
            }
            return Some(best);
        }

        let stones = [position.mover, position.rival];
        let slot = self.slot(stones);
        let known = self.table[slot];
        let favourite = if known.stones == stones { 1 << known.square } else { 0 };
        if favourite != 0 && u32::from(known.depth) == depth {
            let (lower, upper) = (known.lower.into(), known.upper.into());
            if lower >= beta || upper <= alpha || lower == upper {
                return Some(if upper <= alpha { upper } else { lower });
            }
        }

        let base = self.stack.len();
        let mut best = i32::MIN;
        let mut best_new = 0;
        // The favourite often settles the matter before the others have been made.
        for group in [favourite, moves & !favourite] {
            if best >= beta {
                break;
            }
            self.spend(group.count_ones())?;
            for square in Ones(group) {
                let new = cascade.settle(1 << square, self.rules);
                let is_alone = group.is_power_of_two();
                let rank = if is_alone { 0 } else { self.rank(&position.after(new), is_exact) };
                self.stack.push(Candidate { new, rank });
            }
            while best < beta
                && let Some(new) = self.take_candidate(base)
            {
                let next = position.after(new);
                let score = if best == i32::MIN {
                    -self.score(&next, depth - 1, -beta, -alpha)?
                } else {
                    self.challenge(&next, depth - 1, alpha.max(best), beta)?
                };
                if score > best {
                    best = score;
                    best_new = new;
                }
            }
        }
        self.stack.truncate(base);
        self.table[slot] = Entry {
            stones,
            lower: if best > alpha { best as i16 } else { i16::MIN },
            upper: if best < beta { best as i16 } else { i16::MAX },
            depth: depth as u8,
            square: (best_new & position.empty).trailing_zeros() as u8,
        };
        Some(best)
    }

    #[inline(always)]
    fn slot(&self, [mover, rival]: [u64; 2]) -> usize {
        const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
        let mixed = (mover.wrapping_mul(ODD).rotate_left(32) ^ rival).wrapping_mul(ODD);
        (mixed >> 47) as usize & (self.table.len() - 1)
    }

    /// In an ending, a move that leaves few replies is the cheapest to prove, so it goes early.
    fn rank(&self, next: &Position, is_exact: bool) -> i32 {
        let moves = next.moves();
        self.judge.score(next, moves)
            + if is_exact { 100 * moves[0].count_ones() as i32 } else { 0 }
    }

    /// Removes the first in rank of the candidates from `base` on.
    #[inline(always)]
    fn take_candidate(&mut self, base: usize) -> Option<u64> {
        let waiting = self.stack[base..].iter().enumerate();
        let (index, _) = waiting.min_by_key(|(_, candidate)| candidate.rank)?;
        Some(self.stack.swap_remove(base + index).new)
    }
}
