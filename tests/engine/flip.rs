use crate::oracle::{self, random_board, rows, symmetries};
use flipfield::reversi::{Board, Player, Rules};
use flipfield::{Cell, ErrorKind, Rng, best_flip};

#[test]
fn worked_examples() {
    for (text, flips, row, col) in [
        ("....X./....X./XOOO../....../......", 3, 2, 4),
        (".X./.O./XO.", 2, 2, 2),
        ("......./......./......./X....../.O...../..O..../....OOX", 4, 6, 3),
    ] {
        let board: Board = text.parse().unwrap();
        let best = board.best_move(Player::Black, Rules::Chain).unwrap();
        assert_eq!(
            (board.best_flip(), best.flips(), best.cell),
            (flips, flips, Cell::new(row, col))
        );
    }
}

#[test]
fn enclosed_runs_and_full_boards_give_nothing() {
    assert_eq!(best_flip(&["XOX."]), Ok(0));
    assert_eq!(best_flip(&["XO", "OX"]), Ok(0));
}

#[test]
fn the_longest_runs_turn_in_every_direction() {
    for side in [8, 32] {
        for diagonal in [0, 1] {
            let mut board = vec![vec![b'.'; side]; side];
            (0..side - 1)
                .for_each(|at| board[at * diagonal][at] = if at == 0 { b'X' } else { b'O' });
            for turned in symmetries(&board) {
                assert_eq!(best_flip(&rows(&turned)), Ok(side - 2));
            }
        }
    }
}

#[test]
fn every_size_matches_the_oracle() {
    let mut rng = Rng::new(1);
    for (height, width) in (1..=32).flat_map(|h| (1..=32).map(move |w| (h, w))) {
        for _ in 0..if height <= 9 && width <= 9 { 30 } else { 1 } {
            let bag = ["XOO..", "XOOOOO.", "XXO."][rng.below(3)];
            let letters = random_board(&mut rng, height, width, bag);
            let player = [Player::Black, Player::White][rng.below(2)];
            check(&letters, player, [Rules::Chain, Rules::Chain, Rules::Classic][rng.below(3)]);
        }
    }
}

fn check(letters: &oracle::Letters, player: Player, rules: Rules) {
    let board = Board::from_rows(&rows(letters)).unwrap();
    let counts = board.flip_counts(player, rules);
    let cells = oracle::cells(letters);
    // Large boards are sampled, to keep the test quick.
    for (index, &cell) in cells.iter().enumerate().step_by(1 + cells.len() / 100 * 2) {
        let played = board.play(cell, player, rules);
        if letters[cell.row][cell.col] != b'.' {
            assert_eq!((played.unwrap_err().kind(), counts[index]), (ErrorKind::IllegalMove, 0));
            continue;
        }
        let (waves, after) =
            oracle::play(letters, cell, player.letter() as u8, rules == Rules::Chain);
        let played = played.unwrap();
        assert_eq!(counts[index], waves.concat().len(), "{cell} on\n{board}");
        assert_eq!((played.waves, played.board.to_rows()), (waves, rows(&after)));
    }
    let most = *counts.iter().max().unwrap();
    let first = counts.iter().position(|&count| count == most && most > 0);
    assert_eq!(board.best_move(player, rules).map(|best| best.cell), first.map(|at| cells[at]));
}

#[test]
fn rotating_or_mirroring_a_board_changes_nothing() {
    let mut rng = Rng::new(2);
    for _ in 0..200 {
        let (height, width) = (1 + rng.below(12), 1 + rng.below(12));
        let board = random_board(&mut rng, height, width, "XOOO..");
        for turned in symmetries(&board) {
            assert_eq!(best_flip(&rows(&turned)), best_flip(&rows(&board)));
        }
    }
}
