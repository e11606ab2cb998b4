use super::legal_moves;
use crate::oracle;
use flipfield::reversi::{Player, Puzzle};
use flipfield::{ErrorKind, Size};
use std::collections::HashSet;

/// Makes a puzzle, and checks each of its promises with the oracle.
fn checked(size: Size, min_waves: usize, seed: u64) -> Vec<String> {
    let Puzzle { board, solution } = Puzzle::generate(size, min_waves, seed).unwrap();
    let letters = oracle::letters(&board.to_rows());
    assert_eq!(board.size(), size);
    for cell in oracle::cells(&letters) {
        let stone = letters[cell.row][cell.col];
        assert!(stone == b'.' || oracle::enclosed(&letters, cell, stone).is_empty(), "\n{board}");
    }
    let (waves, after) = oracle::play(&letters, solution.cell, b'X', true);
    assert_eq!((&solution.waves, solution.board.to_rows()), (&waves, oracle::rows(&after)));
    assert!(waves.len() >= min_waves);

    let moves = legal_moves(&letters, Player::Black);
    let others = moves.iter().filter(|&&cell| cell != solution.cell);
    let others: Vec<_> = others.map(|&cell| oracle::play(&letters, cell, b'X', true).0).collect();
    assert_eq!(others.len() + 1, moves.len());
    assert!(others.iter().all(|other| other.concat().len() < solution.flips()), "\n{board}");
    if size.rows.min(size.cols) >= 3 && size.area() >= 12 {
        assert!(others.len() >= 2, "\n{board}");
        assert!(others.iter().any(|other| other[0].len() > waves[0].len()), "\n{board}");
    }
    board.to_rows()
}

#[test]
fn a_thousand_seeds_give_a_thousand_puzzles_of_five_waves() {
    let boards: HashSet<_> = (0..1000).map(|seed| checked(Size::new(8, 8), 5, seed)).collect();
    assert_eq!(boards.len(), 1000);
}

#[test]
fn every_size_with_room_for_a_move_has_puzzles() {
    for size in (1..=8).flat_map(|rows| (1..=8).map(move |cols| Size::new(rows, cols))) {
        let (short, long) = (size.rows.min(size.cols), size.rows.max(size.cols));
        let most_waves = match (short, long) {
            (_, ..3) => continue,
            (..3, _) => 1,
            (3, 3) => 2,
            (3 | 4, _) => 3,
            _ => 7,
        };
        for min_waves in 1..=most_waves {
            checked(size, min_waves, min_waves as u64);
        }
    }
}

#[test]
fn a_seed_gives_the_board_that_wasm_gives() {
    assert_eq!(checked(Size::new(5, 5), 4, 1).join("/"), "..O.X/XOOO./.OO../..OO./.X...");
}

#[test]
fn impossible_requests_end() {
    let refusal =
        |rows, cols, waves| Puzzle::generate(Size::new(rows, cols), waves, 1).unwrap_err();
    for (rows, cols, waves) in
        [(0, 8, 1), (9, 8, 1), (2, 2, 1), (usize::MAX, 3, 1), (8, 8, 0), (2, 8, 2), (8, 8, 61)]
    {
        assert_eq!(refusal(rows, cols, waves).kind(), ErrorKind::InvalidOption);
    }
    assert_eq!(refusal(3, 3, 5).kind(), ErrorKind::TooComplex);
}
