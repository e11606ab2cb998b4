//! Plays seeded games by following `hint`, from a safe click in a corner, and prints JSON.
//! Arguments: rows, columns, mines, the first seed and the number of games.

use flipfield::minesweeper::Board;
use flipfield::minesweeper::solver::{HintKind, Position, hint};
use flipfield::{Cell, Rng, Size};
use serde_json::json;
use std::time::Instant;

/// Uniform over the layouts with no mine on the first cell.
fn lay_mines(size: Size, mines: usize, seed: u64) -> Vec<String> {
    let (mut rng, mut letters) = (Rng::new(seed), vec![b'E'; size.area()]);
    let mut free: Vec<_> = (1..size.area()).collect();
    for _ in 0..mines {
        letters[free.swap_remove(rng.below(free.len()))] = b'M';
    }
    letters.chunks(size.cols).map(|row| String::from_utf8_lossy(row).into()).collect()
}

/// Whether the game is won, and the hints that it took.
fn play(layout: &[String], mines: usize) -> flipfield::Result<(bool, usize)> {
    let mut board = Board::from_rows(layout)?;
    let mut view = vec!["E".repeat(board.size().cols); layout.len()];
    let (mut cell, mut hints) = (Cell::new(0, 0), 0);
    loop {
        let changed = board.click(cell)?;
        assert!(!changed.is_empty(), "the hint was an open cell");
        let text = board.to_string();
        for (row, line) in text.lines().enumerate().take(changed.end).skip(changed.start) {
            view[row] = line.replace('M', "E");
        }
        hints += 1;
        let Some(next) = hint(&Position::from_rows(&view)?, Some(mines))? else {
            assert!(!text.contains('E'), "the hints ended before the game");
            return Ok((true, hints));
        };
        cell = next.cell;
        if layout[cell.row].as_bytes()[cell.col] == b'M' {
            assert_eq!(next.kind, HintKind::Guess);
            return Ok((false, hints));
        }
    }
}

fn main() -> flipfield::Result<()> {
    let numbers: Vec<usize> = std::env::args().skip(1).flat_map(|arg| arg.parse()).collect();
    let [rows, cols, mines, first_seed, games] = numbers[..] else {
        panic!("give rows, columns, mines, the first seed and the number of games");
    };
    let (start, mut won, mut hints) = (Instant::now(), 0, 0);
    for seed in first_seed..first_seed + games {
        let game = play(&lay_mines(Size::new(rows, cols), mines, seed as u64), mines)?;
        won += usize::from(game.0);
        hints += game.1;
    }
    let ms = start.elapsed().as_secs_f64() * 1000.0 / games as f64;
    println!("{}", json!({ "won": won, "hints": hints, "ms": ms }));
    Ok(())
}
