use crate::oracle::{self, letters, random_board, rows, symmetries};
use flipfield::minesweeper::Board;
use flipfield::{Cell, ErrorKind, Rng, update_board};

#[test]
fn worked_examples() {
    for (before, row, col, after) in [
        ("EEEEE/EEMEE/EEEEE/EEEEE", 3, 0, "B1E1B/B1M1B/B111B/BBBBB"),
        ("B1E1B/B1M1B/B111B/BBBBB", 1, 2, "B1E1B/B1X1B/B111B/BBBBB"),
        ("EBE", 0, 0, "BBE"),
        ("E7E", 0, 0, "B7E"),
        ("EX", 0, 0, "1X"),
        ("1E", 0, 0, "1E"),
        ("MMM/MEM/MMM", 1, 1, "MMM/M8M/MMM"),
    ] {
        let before: Vec<_> = before.split('/').collect();
        assert_eq!(update_board(&before, Cell::new(row, col)).unwrap().join("/"), after);
    }
}

fn random_field(rng: &mut Rng, height: usize, width: usize) -> (oracle::Letters, Cell) {
    let bag = "E".repeat([3, 12, 40, 300][rng.below(4)]) + ["M", "MMXB3"][rng.below(2)];
    (random_board(rng, height, width, &bag), Cell::new(rng.below(height), rng.below(width)))
}

#[test]
fn every_size_across_two_word_boundaries_matches_the_oracle() {
    let mut rng = Rng::new(3);
    for (height, width) in (1..=20).flat_map(|h| (1..=135).map(move |w| (h, w))) {
        let (mut expected, mut cell) = random_field(&mut rng, height, width);
        let mut board = Board::from_rows(&rows(&expected)).unwrap();
        for _ in 0..2 {
            let (waves, after) = oracle::click(&expected, cell);
            assert_eq!(board.waves(cell).unwrap(), waves, "{cell} on\n{board}");
            let changed = board.click(cell).unwrap();
            assert_eq!(board.to_rows(), rows(&after));
            assert!(changed.eq((0..height).filter(|&row| after[row] != expected[row])));
            (expected, cell) = (after, Cell::new(rng.below(height), rng.below(width)));
        }
    }
}

#[test]
fn rotating_or_mirroring_a_board_does_the_same_to_the_result() {
    let mut rng = Rng::new(4);
    for _ in 0..100 {
        let (height, width) = (1 + rng.below(70), 1 + rng.below(70));
        let (board, click) = random_field(&mut rng, height, width);
        let mut marked = vec![vec![b' '; width]; height];
        marked[click.row][click.col] = b'!';
        let results = symmetries(&letters(&update_board(&rows(&board), click).unwrap()));
        for ((board, marked), result) in
            symmetries(&board).iter().zip(symmetries(&marked)).zip(results)
        {
            let click = oracle::cells(board).into_iter().find(|at| marked[at.row][at.col] == b'!');
            assert_eq!(update_board(&rows(board), click.unwrap()).unwrap(), rows(&result));
        }
    }
}

#[test]
fn a_click_off_the_board_is_refused() {
    for cell in [Cell::new(2, 0), Cell::new(0, 2), Cell::new(usize::MAX, usize::MAX)] {
        assert_eq!(update_board(&["EE", "EM"], cell).unwrap_err().kind(), ErrorKind::InvalidCell);
    }
}

#[test]
fn leetcodes_rows_of_chars_come_back_as_rows_of_chars() {
    let board: Vec<Vec<char>> = vec![vec!['E', 'e', 'E'], vec!['E', 'E', 'M']];
    let after: Vec<Vec<char>> = update_board(&board, Cell::from((1, 0))).unwrap();
    assert_eq!(after, [['B', '1', 'E'], ['B', '1', 'M']]);
    assert_eq!(flipfield::best_flip(&[vec!['X', 'O', '.']]), Ok(1));
    // Each char is a cell, so a separator among them is a mistake and not punctuation.
    for row in [vec!['E', ',', 'M'], vec!['E', ' ', 'M'], vec![]] {
        assert_eq!(update_board(&[row], (0, 0)).unwrap_err().kind(), ErrorKind::InvalidBoard);
    }
}

#[test]
fn a_caller_that_is_generic_over_strings_gets_strings() {
    fn first_click(rows: &[impl AsRef<str>]) -> Vec<String> {
        update_board(rows, Cell::new(0, 0)).unwrap()
    }
    assert_eq!(first_click(&[Box::<str>::from("EM")]), ["1M"]);
}
