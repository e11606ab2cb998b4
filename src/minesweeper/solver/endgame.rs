//! Perfect play when few layouts are left: the move that goes on to win the most of them.

use super::budget::{Budget, Outcome};
use super::count::Count;
use super::knowledge::{Knowledge, State};
use crate::bits::Ones;
use crate::minesweeper::neighbourhood::{Around, Place};
use crate::rng::Rng;
use alloc::{vec, vec::Vec};

const MAX_LAYOUTS: usize = 1000;

/// The best place among the unknown `cells`, unless there is too much to search.
pub(super) fn best_move(known: &Knowledge, cells: &[Place], layouts: Count) -> Option<Place> {
    if cells.len() > 64 || layouts.over(MAX_LAYOUTS.into()) > 1.0 {
        return None;
    }
    let set = |at: Place, around: Around| {
        let bits =
            known.places.around(at, around).filter_map(|place| cells.binary_search(&place).ok());
        bits.fold(0u64, |set, bit| set | 1 << bit)
    };
    let mut rules = Vec::new();
    for &clue in &known.clues {
        rules.push((set(clue, known.facts[clue].links), known.facts[clue].mines_left.into()));
    }
    let all = u64::MAX >> (64 - cells.len());
    rules.push((all, (known.total - known.found) as u32));
    let mut search = Search {
        neighbours: cells.iter().map(|&at| set(at, known.around(at, State::Unknown))).collect(),
        stack: Vec::new(),
        memo: Vec::new(),
        budget: Budget::ENDGAME,
    };
    search.list_layouts(&rules, 0, all).ok()?;
    search.memo = vec![(0, 0); (8 * search.stack.len()).next_power_of_two()];
    let (_, best) = search.best_guess(0, all).ok()?;
    Some(cells[best])
}

/// A layout is a set of cells, a bit each.
struct Search {
    neighbours: Vec<u64>,
    /// Sets of layouts, one on another. A set is named by where it starts, and runs to the top.
    stack: Vec<u64>,
    /// The wins of sets already searched, by a hash of their layouts.
    memo: Vec<(u64, usize)>,
    budget: Budget,
}

impl Search {
    /// Stacks each way to add to `mines` on `undecided` cells so that every set has its number.
    fn list_layouts(&mut self, rules: &[(u64, u32)], mines: u64, undecided: u64) -> Outcome<()> {
        self.budget.spend(rules.len())?;
        let mut choices = 0;
        for &(cells, need) in rules {
            let placed = (cells & mines).count_ones();
            let open = cells & undecided;
            if placed > need || placed + open.count_ones() < need {
                return Ok(());
            }
            if open != 0 && (placed == need || placed + open.count_ones() == need) {
                let added = if placed == need { 0 } else { open };
                return self.list_layouts(rules, mines | added, undecided ^ open);
            }
            choices = if choices == 0 { open } else { choices };
        }
        if choices == 0 {
            self.stack.push(mines);
            return Ok(());
        }
        let cell = 1 << choices.trailing_zeros();
        self.list_layouts(rules, mines, undecided ^ cell)?;
        self.list_layouts(rules, mines | cell, undecided ^ cell)
    }

    /// Whether a cell can show two different numbers.
    fn tells(&mut self, set: usize, cell: usize) -> Outcome<bool> {
        self.budget.spend(self.stack.len() - set)?;
        let safe = self.stack[set..].iter().filter(|&&layout| layout >> cell & 1 == 0);
        let mut numbers = safe.map(|layout| (layout & self.neighbours[cell]).count_ones());
        let first = numbers.next();
        Ok(numbers.any(|number| Some(number) != first))
    }

    /// How many layouts of a set perfect play wins. Only `shut` cells can still tell anything.
    fn wins(&mut self, set: usize, mut shut: u64) -> Outcome<usize> {
        let layouts = &self.stack[set..];
        if layouts.len() == 1 {
            return Ok(1);
        }
        self.budget.spend(2 * layouts.len())?;
        let mut ever = 0;
        let mut always = !0;
        let mut hash = 0u64;
        for &layout in layouts {
            ever |= layout;
            always &= layout;
            hash = hash.wrapping_add(Rng::new(layout).next_u64());
        }
        let slot = hash as usize & (self.memo.len() - 1);
        if self.memo[slot].0 == hash {
            return Ok(self.memo[slot].1);
        }
        shut &= !always;
        let wins = 'search: {
            for cell in Ones(shut & !ever) {
                shut ^= 1 << cell;
                if self.tells(set, cell)? {
                    break 'search self.wins_after(set, shut, cell, 0)?;
                }
            }
            self.best_guess(set, shut)?.0
        };
        self.memo[slot] = (hash, wins);
        Ok(wins)
    }

    /// The most wins of any `shut` cell, and the safest cell that has them.
    fn best_guess(&mut self, set: usize, shut: u64) -> Outcome<(usize, usize)> {
        let layouts = &self.stack[set..];
        let count = layouts.len();
        self.budget.spend(4 * count + 50)?;
        let mut losses = [0; 64];
        layouts.iter().for_each(|layout| Ones(layout & shut).for_each(|cell| losses[cell] += 1));
        let mut order: Vec<_> = Ones(shut).map(|cell| (losses[cell], cell)).collect();
        order.sort_unstable();
        // With nothing to learn, any play wins just one layout.
        let mut best = (1, order[0].1);
        for (lost, cell) in order {
            if count - lost <= best.0 {
                break;
            }
            if self.tells(set, cell)? {
                let wins = self.wins_after(set, shut ^ 1 << cell, cell, best.0)?;
                if wins > best.0 {
                    best = (wins, cell);
                }
            }
        }
        Ok(best)
    }

    /// The wins once `cell` is opened. It gives up, with too few, when they cannot pass `to_beat`.
    fn wins_after(&mut self, set: usize, shut: u64, cell: usize, to_beat: usize) -> Outcome<usize> {
        let top = self.stack.len();
        let neighbours = self.neighbours[cell];
        self.budget.spend(4 * (top - set))?;
        let number = |layout: u64| match layout >> cell & 1 {
            0 => (layout & neighbours).count_ones() as usize,
            _ => 9,
        };
        let mut sizes = [0; 10];
        self.stack[set..].iter().for_each(|&layout| sizes[number(layout)] += 1);
        let mut possible = top - set - sizes[9];
        for shown in (0..9).filter(|&shown| sizes[shown] > 1) {
            for index in set..top {
                if number(self.stack[index]) == shown {
                    self.stack.push(self.stack[index]);
                }
            }
            possible -= sizes[shown] - self.wins(top, shut)?;
            self.stack.truncate(top);
            if possible <= to_beat {
                break;
            }
        }
        Ok(possible)
    }
}
