//! Numbers along an edge of a board that were taken for cells, but must be labels.
//!
//! In Minesweeper a whole edge never counts up: every hidden cell that its last number touches is also
//! touched by the number before, which therefore cannot be smaller.

use crate::cell::Cell;
use crate::error::{Result, error};
use crate::grid::{Grid, Size};

/// Two numbers may just as well be a slip in a small board, so those are refused and not dropped.
pub(super) const SURE_LENGTH: usize = 3;

/// Refuses a board with an edge that counts, from either end. `digit` gives the letter that a typed
/// digit became.
pub(super) fn check(grid: &Grid, digit: impl Fn(usize) -> Option<u8>) -> Result<()> {
    let Size { rows, cols } = grid.size();
    if rows == 1 || cols == 1 {
        return Ok(());
    }
    for (name, length, last_line) in [("row", cols, rows - 1), ("column", rows, cols - 1)] {
        for (line, is_backward) in [(0, false), (0, true), (last_line, false), (last_line, true)] {
            let cell = |step: usize| {
                let place = if is_backward { length - 1 - step } else { step };
                if name == "row" { Cell::new(line, place) } else { Cell::new(place, line) }
            };
            let counts_from =
                |first| (0..length).all(|step| digit(first + step) == Some(grid.get(cell(step))));
            let is_usual_place = line == 0 && !is_backward;
            if (length >= SURE_LENGTH || is_usual_place) && (counts_from(0) || counts_from(1)) {
                return Err(error!(
                    InvalidBoard,
                    "{name} {line} (counting from 0) counts by ones, which no mines can explain; if those are labels, remove them"
                )
                .at(cell(0)));
            }
        }
    }
    Ok(())
}
