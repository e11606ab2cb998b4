//! Both rules one cell at a time, sharing no code with the engine; and random boards.

use flipfield::{Cell, Rng};

pub type Letters = Vec<Vec<u8>>;

const STEPS: [(isize, isize); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

/// Each cell is drawn from `bag`, so repeating a letter makes it likelier.
pub fn random_board(rng: &mut Rng, rows: usize, cols: usize, bag: &str) -> Letters {
    let mut draw = || bag.as_bytes()[rng.below(bag.len())];
    (0..rows).map(|_| (0..cols).map(|_| draw()).collect()).collect()
}

pub fn rows(board: &Letters) -> Vec<String> {
    board.iter().map(|row| String::from_utf8(row.clone()).unwrap()).collect()
}

pub fn letters(rows: &[impl AsRef<str>]) -> Letters {
    rows.iter().map(|row| row.as_ref().bytes().collect()).collect()
}

pub fn cells(board: &Letters) -> Vec<Cell> {
    (0..board.len())
        .flat_map(|row| (0..board[0].len()).map(move |col| Cell::new(row, col)))
        .collect()
}

/// The board under all eight rotations and reflections.
pub fn symmetries<T: Clone>(board: &[Vec<T>]) -> Vec<Vec<Vec<T>>> {
    let mut all = vec![board.to_vec()];
    for turn in 0..7 {
        let last = &all[turn];
        let column = |col: usize| last.iter().map(|row| row[col].clone()).collect();
        let transposed = (0..last[0].len()).map(column).collect();
        all.push(if turn % 2 == 0 { transposed } else { last.iter().rev().cloned().collect() });
    }
    all
}

fn step(board: &Letters, cell: Cell, (down, right): (isize, isize)) -> Option<Cell> {
    let next = Cell::new(cell.row.checked_add_signed(down)?, cell.col.checked_add_signed(right)?);
    board.get(next.row)?.get(next.col).map(|_| next)
}

pub fn around(board: &Letters, cell: Cell) -> Vec<Cell> {
    STEPS.iter().filter_map(|&by| step(board, cell, by)).collect()
}

/// The rival stones that a stone of `mover` on `from` encloses.
pub fn enclosed(board: &Letters, from: Cell, mover: u8) -> Vec<Cell> {
    let mut turned = Vec::new();
    for by in STEPS {
        let (mut run, mut at) = (Vec::new(), step(board, from, by));
        while let Some(cell) = at.filter(|cell| ![b'.', mover].contains(&board[cell.row][cell.col]))
        {
            run.push(cell);
            at = step(board, cell, by);
        }
        if at.is_some_and(|end| board[end.row][end.col] == mover) {
            turned.extend(run);
        }
    }
    turned
}

/// The waves of a Reversi move, and the board after it.
pub fn play(board: &Letters, cell: Cell, mover: u8, chain: bool) -> (Vec<Vec<Cell>>, Letters) {
    let (mut board, mut waves, mut last) = (board.clone(), Vec::new(), vec![cell]);
    board[cell.row][cell.col] = mover;
    while chain || waves.is_empty() {
        last = last.iter().flat_map(|&from| enclosed(&board, from, mover)).collect();
        last.sort();
        last.dedup();
        if last.is_empty() {
            break;
        }
        last.iter().for_each(|cell| board[cell.row][cell.col] = mover);
        waves.push(last.clone());
    }
    (waves, board)
}

/// The waves of a Minesweeper click, and the board after it.
pub fn click(board: &Letters, cell: Cell) -> (Vec<Vec<Cell>>, Letters) {
    let (mut board, mut waves) = (board.clone(), Vec::new());
    if board[cell.row][cell.col] == b'M' {
        board[cell.row][cell.col] = b'X';
        return (vec![vec![cell]], board);
    }
    let mut wave = vec![cell];
    loop {
        wave.retain(|cell| board[cell.row][cell.col] == b'E');
        wave.sort();
        wave.dedup();
        if wave.is_empty() {
            return (waves, board);
        }
        let mut next = Vec::new();
        for &cell in &wave {
            let near = around(&board, cell);
            let mines = near.iter().filter(|at| b"MX".contains(&board[at.row][at.col])).count();
            board[cell.row][cell.col] = b"B12345678"[mines];
            if mines == 0 {
                next.extend(near);
            }
        }
        waves.push(std::mem::replace(&mut wave, next));
    }
}
