//! Boards too large for brute force: huge counts, many regions, whole games and the budget.

use flipfield::minesweeper::Board;
use flipfield::minesweeper::solver::{HintKind, Position, analyze, hint};
use flipfield::{Cell, ErrorKind, Rng, Size};

/// Rows of the letters that `letter` gives, with each `#` made the number that belongs there.
fn numbered(size: Size, letter: impl FnMut(Cell) -> char) -> Vec<String> {
    let letters: Vec<_> = size.cells().map(letter).collect();
    let is_mine = |&cell: &Cell| matches!(letters[size.index(cell)], 'M' | 'X');
    let shown = |cell| match letters[size.index(cell)] {
        '#' => char::from(b'0' + size.neighbours(cell).filter(is_mine).count() as u8),
        other => other,
    };
    let row = |row| (0..size.cols).map(|col| shown(Cell::new(row, col))).collect();
    (0..size.rows).map(row).collect()
}

/// A random layout, with this percentage of mines and of the other cells open.
fn scattered(size: Size, mines: usize, open: usize, rng: &mut Rng) -> Vec<String> {
    numbered(size, |_| match (rng.below(100) < mines, rng.below(100) < open) {
        (true, _) => 'M',
        (false, true) => '#',
        (false, false) => 'E',
    })
}

fn is_mine(rows: &[String], cell: Cell) -> bool {
    rows[cell.row].as_bytes()[cell.col] == b'M'
}

#[test]
fn thousands_of_regions_give_chances_that_add_up_around_every_number() {
    let size = Size::new(256, 256);
    for open in [8, 60] {
        let rows = scattered(size, 20, open, &mut Rng::new(4));
        let position = Position::from_rows(&rows).unwrap();
        let chances = analyze(&position, None).unwrap().probabilities;
        assert!((chances.iter().sum::<f64>() - position.mines().unwrap() as f64).abs() < 1e-6);
        for (cell, letter) in size.cells().zip(rows.concat().chars()) {
            let around: f64 = size.neighbours(cell).map(|other| chances[size.index(other)]).sum();
            assert!(letter.to_digit(10).is_none_or(|n| (around - f64::from(n)).abs() < 1e-9));
            assert_ne!(chances[size.index(cell)], if letter == 'M' { 0.0 } else { 1.0 });
        }
    }
}

/// Five rows with just two layouts: the 64 `M`s, or the 192 `E`s. Any further rows are hidden.
fn comb(rows: usize) -> Position {
    let pattern = ["EXXX", "#XXX", "M#E#", "#XXX", "EXXX", "EEEE"];
    let letter = |cell: Cell| pattern[cell.row.min(5)].as_bytes()[cell.col % 4].into();
    Position::from_rows(&numbered(Size::new(rows, 255), letter)).unwrap()
}

#[test]
fn a_nearly_certain_cell_is_never_certain() {
    let (position, middle) = (comb(256), 2 * 255);
    let shown = position.mines().unwrap();
    // With just enough mines for the second layout, its chance is about 10 to the power -400.
    let nearly = analyze(&position, Some(shown + 128)).unwrap();
    assert!(nearly.safe.is_empty() && nearly.mines.is_empty());
    assert!(nearly.probabilities[0] > 0.0 && nearly.probabilities[0] < 1e-300);
    assert_eq!(nearly.probabilities[middle], 1.0f64.next_down());
    assert_eq!(hint(&position, Some(shown + 128)).unwrap().unwrap().kind, HintKind::Guess);

    let certain = analyze(&position, Some(shown + 127)).unwrap();
    assert_eq!((certain.probabilities[0], certain.probabilities[middle]), (0.0, 1.0));
    assert_eq!((certain.safe.len(), certain.mines.len()), (192, 64));
}

#[test]
fn a_total_between_two_that_fit_can_be_a_contradiction() {
    let (position, total) = (comb(5), comb(5).mines().map(|shown| shown + 1));
    for error in [analyze(&position, total).unwrap_err(), hint(&position, total).unwrap_err()] {
        assert_eq!(error.kind(), ErrorKind::Contradiction);
    }
}

#[test]
fn following_hints_never_hits_a_mine_that_was_called_safe() {
    let (mut rng, mut games, mut won) = (Rng::new(6), 0, 0);
    while games < 200 {
        let rows = scattered(Size::new(16, 16), 15, 0, &mut rng);
        if is_mine(&rows, Cell::new(0, 0)) {
            continue;
        }
        games += 1;
        let mut game = Board::from_rows(&rows).unwrap();
        loop {
            let Some(next) = hint(&game.to_string().parse().unwrap(), None).unwrap() else {
                assert!(!game.to_string().contains('E'));
                won += 1;
                break;
            };
            if is_mine(&rows, next.cell) {
                assert_eq!(next.kind, HintKind::Guess, "{game}");
                break;
            }
            assert!(!game.click(next.cell).unwrap().is_empty(), "{game}");
        }
    }
    // Good play wins nearly four in five.
    assert!(won > 140, "{won}");
}
