use super::*;
use crate::oracle::{self, Letters};
use flipfield::Waves;
use flipfield::minesweeper::Status;

#[test]
fn a_chord_needs_exactly_as_many_flags_as_its_number() {
    let mut game = from_board("MEM/E2E/EEE");
    let centre = Cell::new(1, 1);
    for (flag, opens) in [((0, 0), false), ((0, 2), true), ((2, 2), false)] {
        game.flag(Cell::new(flag.0, flag.1)).unwrap();
        let mut trial = game.clone();
        assert_eq!(!trial.chord(centre).unwrap().is_empty(), opens);
        assert_eq!(trial.status() == Status::Won, opens);
        assert_eq!(trial != game, opens);
    }
}

#[test]
fn a_chord_on_a_wrong_flag_loses_and_can_be_undone() {
    let mut game = from_board("MEEM/E1EE");
    game.flag(Cell::new(0, 1)).unwrap();
    let before = game.clone();
    let waves = game.chord(Cell::new(1, 1)).unwrap();
    assert_eq!(waves, [[(0, 0), (0, 2), (1, 0), (1, 2)].map(|(row, col)| Cell::new(row, col))]);
    assert_eq!((game.status(), seen(&game).as_str()), (Status::Lost, "XF1M/111E"));
    refused(game.reveal(Cell::new(1, 3)), ErrorKind::IllegalMove, "lost");
    assert!(game.undo());
    assert_eq!(game, before);
}

#[test]
fn a_flag_stops_an_opening() {
    let mut game = from_board("EEEEM");
    assert!(game.flag(Cell::new(0, 1)).unwrap());
    assert!(game.reveal(Cell::new(0, 1)).unwrap().is_empty());
    game.reveal(Cell::new(0, 0)).unwrap();
    assert_eq!(seen(&game), "BFEEE");
    assert!(!game.flag(Cell::new(0, 1)).unwrap());
    game.chord(Cell::new(0, 0)).unwrap();
    assert_eq!((game.status(), seen(&game).as_str()), (Status::Won, "BBB1E"));
}

#[test]
fn undoing_the_first_click_lifts_the_mines() {
    let options = Options::new(Size::new(9, 9), 70, 1);
    let mut game = started(options, Cell::new(0, 0)).unwrap();
    assert!(game.undo() && !game.undo());
    assert_eq!((game.status(), game.layout()), (Status::Ready, None));
    game.reveal(Cell::new(8, 8)).unwrap();
    assert_eq!(game, started(options, Cell::new(8, 8)).unwrap());
}

#[test]
fn an_empty_board_of_a_million_cells_opens() {
    let mut game = Game::new(Options::new(Size::new(1000, 1000), 0, 0)).unwrap();
    let waves = game.reveal(Cell::new(0, 0)).unwrap();
    assert_eq!((waves.len(), waves.concat().len()), (1000, 1_000_000));
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn a_cell_off_the_board_changes_nothing() {
    let mut game = Game::new(Options::new(Size::new(2, 3), 1, 0)).unwrap();
    let before = game.clone();
    for cell in [Cell::new(2, 0), Cell::new(0, 3), Cell::new(usize::MAX, usize::MAX)] {
        refused(game.reveal(cell), ErrorKind::InvalidCell, "off the board");
        refused(game.chord(cell), ErrorKind::InvalidCell, "off the board");
        refused(game.flag(cell), ErrorKind::InvalidCell, "off the board");
    }
    assert_eq!(game, before);
}

/// The rules on plain letters, through the oracle's click.
struct Model {
    board: Letters,
    flags: Vec<Cell>,
}

impl Model {
    fn at(&self, cell: Cell) -> u8 {
        self.board[cell.row][cell.col]
    }

    /// A cell's wave is its distance from the nearest start.
    fn open(&mut self, starts: &[Cell]) -> Waves {
        let mut walled = self.board.clone();
        for flag in self.flags.iter().filter(|&&flag| self.at(flag) == b'E') {
            walled[flag.row][flag.col] = b'F';
        }
        let mut found = Vec::new();
        for &start in starts.iter().filter(|start| !self.flags.contains(start)) {
            let (waves, after) = oracle::click(&walled, start);
            for (depth, wave) in waves.into_iter().enumerate() {
                wave.iter().for_each(|at| self.board[at.row][at.col] = after[at.row][at.col]);
                found.extend(wave.into_iter().map(|cell| (cell, depth)));
            }
        }
        found.sort();
        found.dedup_by_key(|(cell, _)| *cell);
        let wave = |depth| found.iter().filter(|it| it.1 == depth).map(|it| it.0).collect();
        (0..).map(wave).take_while(|wave: &Vec<_>| !wave.is_empty()).collect()
    }

    fn chord(&mut self, cell: Cell) -> Waves {
        let near = oracle::around(&self.board, cell);
        let flags = near.iter().filter(|at| self.flags.contains(at)).count();
        if self.at(cell) == b"B12345678"[flags] { self.open(&near) } else { Vec::new() }
    }

    fn flag(&mut self, cell: Cell) -> bool {
        let sets = b"EM".contains(&self.at(cell)) && !self.flags.contains(&cell);
        self.flags.retain(|&flag| flag != cell);
        self.flags.extend(sets.then_some(cell));
        sets
    }

    fn status(&self) -> Status {
        match self.board.concat() {
            all if all.contains(&b'X') => Status::Lost,
            all if all.contains(&b'E') => Status::Playing,
            _ => Status::Won,
        }
    }

    fn seen(&self) -> Vec<String> {
        let mut board = self.board.clone();
        if self.status() != Status::Lost {
            board.iter_mut().flatten().filter(|it| **it == b'M').for_each(|it| *it = b'E');
        }
        self.flags.iter().for_each(|flag| board[flag.row][flag.col] = b'F');
        oracle::rows(&board)
    }
}

#[test]
fn random_games_follow_the_model_and_undo_retraces_them() {
    let mut rng = Rng::new(21);
    let (mut chords, mut wins, mut losses) = (0, 0, 0);
    for round in 0..600 {
        let size = Size::new(1 + rng.below(7), 1 + rng.below([8, 140][round % 2]));
        let bag = "E".repeat([3, 8, 40][rng.below(3)]) + "M";
        let board = oracle::random_board(&mut rng, size.rows, size.cols, &bag);
        let mut game = from_board(&oracle::rows(&board).join("/"));
        let (mut model, mut past) = (Model { board, flags: Vec::new() }, vec![game.clone()]);
        for _ in 0..120 {
            if game.status() != Status::Playing {
                break;
            }
            let cell = random_cell(&mut rng, size);
            let slip = rng.below(12) == 0;
            if (model.at(cell) == b'M') != slip {
                assert_eq!(game.flag(cell).unwrap(), model.flag(cell));
            } else if b"EM".contains(&model.at(cell)) != (rng.below(10) == 0) {
                assert_eq!(game.reveal(cell).unwrap(), model.open(&[cell]));
            } else {
                let waves = game.chord(cell).unwrap();
                assert_eq!(waves, model.chord(cell));
                chords += usize::from(!waves.is_empty());
            }
            assert_eq!(game.to_rows(), model.seen());
            assert_eq!(game.layout().unwrap().to_rows(), oracle::rows(&model.board));
            assert_eq!((game.status(), game.flags()), (model.status(), model.flags.len()));
            if game.to_rows() != past.last().unwrap().to_rows() {
                past.push(game.clone());
            }
        }
        wins += usize::from(game.status() == Status::Won);
        losses += usize::from(game.status() == Status::Lost);
        while let Some(earlier) = past.pop() {
            assert_eq!(game, earlier);
            assert_eq!(game.undo(), !past.is_empty());
        }
    }
    assert!(chords > 100 && wins > 100 && losses > 100, "{chords} {wins} {losses}");
}
