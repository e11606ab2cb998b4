//! Plays seeded games with the guesses of `hint`, and prints JSON. Arguments: rows, columns, mines,
//! the first seed, the number of games, and 0 for a safe click in a corner or 1 for an opening at [3, 3].

use flipfield::minesweeper::{FirstClick, Game, Options, Status};
use flipfield::{Cell, Size};
use serde_json::json;
use std::time::Instant;

/// It opens all safe cells at once. That is quicker than a hint for each, and ends the same way.
fn is_won(options: Options, first: Cell) -> flipfield::Result<bool> {
    let mut game = Game::new(options)?;
    game.reveal(first)?;
    while game.status() == Status::Playing {
        let mut cells = game.analyze()?.safe;
        if cells.is_empty() {
            cells.push(game.hint()?.expect("the hints ended before the game").cell);
        }
        for cell in cells {
            if game.status() == Status::Playing {
                game.reveal(cell)?;
            }
        }
    }
    Ok(game.status() == Status::Won)
}

fn main() -> flipfield::Result<()> {
    let numbers: Vec<usize> = std::env::args().skip(1).flat_map(|arg| arg.parse()).collect();
    let [rows, cols, mines, first_seed, games, opening] = numbers[..] else {
        panic!("give rows, columns, mines, the first seed, the number of games, and 0 or 1");
    };
    let (first_click, first) = match opening {
        0 => (FirstClick::Safe, Cell::new(0, 0)),
        _ => (FirstClick::Opening, Cell::new(3, 3)),
    };
    let start = Instant::now();
    let mut won = 0;
    for seed in first_seed..first_seed + games {
        let options = Options::new(Size::new(rows, cols), mines, seed as u64);
        won += usize::from(is_won(Options { first_click, ..options }, first)?);
    }
    let ms = start.elapsed().as_secs_f64() * 1000.0 / games as f64;
    println!("{}", json!({ "won": won, "ms": ms }));
    Ok(())
}
