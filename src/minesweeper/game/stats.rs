//! The figures that players quote for a layout. Cells connect in all eight directions.

use super::{Game, Status};
use crate::grid::Size;
use alloc::{vec, vec::Vec};

/// How much work a layout is, and how much of it is done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Stats {
    /// 3BV: the fewest plain clicks that win. One for each opening, and one for each island cell.
    pub bbbv: usize,
    /// The island cells that are open, and the openings whose blanks all are.
    pub solved_bbbv: usize,
    /// Groups of blanks, which are safe cells with no mine beside them.
    pub openings: usize,
    /// Groups of island cells, which are numbers with no blank beside them.
    pub islands: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Terrain {
    Blank,
    Island,
    /// A mine, a number that an opening shows, or a cell that is counted already.
    Other,
}

/// Turns the cells beside `place` that are `from` into `to`, and lists them.
fn mark_around(
    terrain: &mut [Terrain],
    size: Size,
    place: usize,
    [from, to]: [Terrain; 2],
    marked: &mut Vec<usize>,
) {
    for near in size.neighbours(size.cell(place)).map(|near| size.index(near)) {
        if terrain[near] == from {
            terrain[near] = to;
            marked.push(near);
        }
    }
}

impl Game {
    /// `None` until the mines are laid.
    pub fn stats(&self) -> Option<Stats> {
        use Terrain::{Blank, Island, Other};
        if self.status() == Status::Ready {
            return None;
        }
        let size = self.size();
        let mut terrain = vec![Blank; size.area()];
        let mut marked = Vec::new();
        for place in (0..size.area()).filter(|&place| self.cells.is_mine(size.cell(place))) {
            terrain[place] = Other;
            mark_around(&mut terrain, size, place, [Blank, Island], &mut marked);
        }
        for place in 0..size.area() {
            if terrain[place] == Blank {
                mark_around(&mut terrain, size, place, [Island, Other], &mut marked);
            }
        }
        let mut stats = Stats::default();
        for first in 0..size.area() {
            let kind = core::mem::replace(&mut terrain[first], Other);
            if kind == Other {
                continue;
            }
            let mut cells = 0;
            let mut open = 0;
            marked.clear();
            marked.push(first);
            while let Some(place) = marked.pop() {
                cells += 1;
                open += usize::from(self.cells.is_open(size.cell(place)));
                mark_around(&mut terrain, size, place, [kind, Other], &mut marked);
            }
            let (groups, clicks, solved) = match kind {
                Blank => (&mut stats.openings, 1, usize::from(open == cells)),
                _ => (&mut stats.islands, cells, open),
            };
            *groups += 1;
            stats.bbbv += clicks;
            stats.solved_bbbv += solved;
        }
        Some(stats)
    }
}
