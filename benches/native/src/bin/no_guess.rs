//! No-guess expert boards, beside both of ms_toollib's generators, taking turns in one process.
//! Takes a number of boards. Prints a line a generator: median milliseconds, failures, name.

use flipfield::minesweeper::solver::{Position, analyze};
use flipfield::minesweeper::{Board, Game, Options, Status};
use flipfield::{Cell, Size};
use ms_toollib::{laymine_solvable, laymine_solvable_adjust};
use std::time::Instant;

const SIZE: Size = Size::new(16, 30);
const MINES: usize = 99;
const FIRST: Cell = Cell::new(8, 15);
/// Far from the seeds that the generator was tuned on.
const FIRST_SEED: u64 = 5_000_000;
const PEER_ATTEMPTS: usize = 100_000;

/// The milliseconds taken, and the game after its first click unless the generator gave up.
type Outcome = (f64, Option<Game>);
type Generator = fn(seed: u64) -> Outcome;

fn timed<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let start = Instant::now();
    let result = work();
    (start.elapsed().as_secs_f64() * 1000.0, result)
}

/// This time includes making the game and opening the first click; the peer's does not.
fn ours(seed: u64) -> Outcome {
    timed(|| {
        let mut game =
            Game::new(Options { no_guess: true, ..Options::new(SIZE, MINES, seed) }).ok()?;
        game.reveal(FIRST).ok().map(|_| game)
    })
}

fn peer(generate: fn() -> (Vec<Vec<i32>>, bool)) -> Outcome {
    let (time, (numbers, succeeded)) = timed(generate);
    let letter = |&number: &i32| if number == -1 { 'M' } else { 'E' };
    let rows: Vec<String> = numbers.iter().map(|row| row.iter().map(letter).collect()).collect();
    let mut game = Game::from_board(&Board::from_rows(&rows).unwrap()).unwrap();
    game.reveal(FIRST).unwrap();
    (time, succeeded.then_some(game))
}

fn needs_no_guess(mut game: Game) -> bool {
    while game.status() == Status::Playing {
        let position = Position::from_rows(&game.to_rows()).unwrap();
        let safe = analyze(&position, Some(MINES)).unwrap().safe;
        if safe.is_empty() {
            return false;
        }
        for cell in safe {
            if game.status() == Status::Playing {
                game.reveal(cell).unwrap();
            }
        }
    }
    game.status() == Status::Won
}

fn main() {
    let boards = std::env::args().nth(1).and_then(|count| count.parse().ok());
    let boards: u64 = boards.expect("give a number of boards");
    let generators: [(&str, Generator); 3] = [
        ("Flipfield", ours),
        ("ms_toollib laymine_solvable", |_| {
            peer(|| {
                laymine_solvable(SIZE.rows, SIZE.cols, MINES, FIRST.row, FIRST.col, PEER_ATTEMPTS)
            })
        }),
        ("ms_toollib laymine_solvable_adjust", |_| {
            peer(|| laymine_solvable_adjust(SIZE.rows, SIZE.cols, MINES, FIRST.row, FIRST.col))
        }),
    ];
    let mut results = generators.map(|_| (Vec::new(), 0));
    for seed in 0..boards {
        for ((_, generate), (times, failures)) in generators.iter().zip(&mut results) {
            let (time, game) = generate(FIRST_SEED + seed);
            times.push(time);
            *failures += usize::from(!game.is_some_and(needs_no_guess));
        }
    }
    for ((name, _), (mut times, failures)) in generators.iter().zip(results) {
        times.sort_by(f64::total_cmp);
        println!("{}\t{failures}\t{name}", times[times.len() / 2]);
    }
}
