//! What the released docs show, rustdoc's included, as they show it. Change this only together with
//! an upgrade step in CHANGELOG.md.
#![cfg(not(target_arch = "wasm32"))]

use flipfield::minesweeper::solver::{Position, analyze, hint};
use flipfield::minesweeper::{self, Options, Status, VerdictKind};
use flipfield::reversi::{self, Player, Puzzle, Rules, cell_named};
use flipfield::{Cell, ErrorKind, Result, Size, SourceKind, best_flip, detect, update_board};

#[test]
fn boards() -> Result<()> {
    assert_eq!(best_flip(&[".X.", ".O.", "XO."]), Ok(2));
    assert_eq!(update_board(&["EEE", "EEM"], Cell::new(0, 0))?, ["B1E", "B1M"]);
    assert_eq!(update_board(&[vec!['E', 'E', 'M']], (0, 0))?, [['B', '1', 'M']]);

    let stones: reversi::Board = ".X./.O./XO.".parse()?;
    let best = stones.best_move(Player::Black, Rules::Chain).unwrap();
    assert_eq!((best.cell, best.flips(), best.waves.len()), (Cell::new(2, 2), 2, 2));
    let mut mines: minesweeper::Board = "EEE/EEM".parse()?;
    assert_eq!(mines.waves(Cell::new(0, 0))?.len(), 2);
    mines.click(Cell::new(0, 0))?;
    assert_eq!(mines.to_string(), "B1E\nB1M");

    let found = detect(r#"board = [["E","M"]], click = [0,1]"#)?;
    assert_eq!((found.kind, found.click), (SourceKind::MinesweeperBoard, Some(Cell::new(0, 1))));
    let error = "# A comment\nXO.\nXQ.".parse::<reversi::Board>().unwrap_err();
    assert_eq!(error.kind(), ErrorKind::InvalidBoard);
    assert_eq!((error.line(), error.cell()), (Some(3), Some((1, 1).into())));
    Ok(())
}

#[test]
fn solver() -> Result<()> {
    let position: Position = "E1EE".parse()?;
    assert_eq!(analyze(&position, Some(1))?.probabilities, [0.5, 0.0, 0.5, 0.0]);
    let next = hint(&position, Some(1))?.unwrap();
    assert_eq!((next.cell, next.because), (Cell::new(0, 3), vec![Cell::new(0, 1)]));
    assert!(next.uses_mine_count && !position.is_flagged(next.cell));
    assert_eq!(position.to_text().parse(), Ok(position));

    let brief = hint(&"1E1E".parse()?, Some(1))?.unwrap().brief;
    assert_eq!((brief.mines, brief.numbers), (vec![Cell::new(0, 1)], vec![Cell::new(0, 2)]));
    Ok(())
}

#[test]
fn minesweeper_games() -> Result<()> {
    let mut seeded = minesweeper::Game::new(Options::new(Size::new(9, 9), 10, 7))?;
    seeded.reveal((4, 4))?;
    assert_eq!(seeded.save().parse(), Ok(seeded.clone()));
    assert_eq!((seeded.move_count(), seeded.history().len()), (1, 1));
    assert_eq!((seeded.at(0)?.status(), seeded.size()), (Status::Ready, Size::new(9, 9)));

    let mut game: minesweeper::Game = "M1EE".parse()?;
    let cell = game.hint()?.unwrap().cell;
    game.set_flag(cell, false)?;
    game.reveal(cell)?;
    assert_eq!(game.to_rows(), ["E1BB"]);
    game.undo();
    game.reveal((0, 0))?;
    let verdict = game.review(..)?[0];
    assert_eq!((verdict.kind, verdict.risk), (VerdictKind::Needless, Some(0.5)));
    Ok(())
}

#[test]
fn reversi_games() -> Result<()> {
    use reversi::Game;

    let puzzle = Puzzle::generate(Size::new(8, 8), 5, 42)?;
    assert_eq!(puzzle.board.best_flip(), puzzle.solution.flips());

    let mut game = Game::new(Rules::Chain);
    game.play(cell_named("f5")?)?;
    assert_eq!(game.turn(), Some(Player::White));
    game.play(game.suggest(2)?.unwrap().cell)?;
    game.play(
        game.suggest(reversi::SuggestOptions { effort: 3.into(), seed: Some(1) })?.unwrap().cell,
    )?;
    assert_eq!(Game::load(&game.save(), Rules::Chain)?, game);
    assert_eq!(Game::load(&game.to_pgn(), Rules::Classic)?, game);
    assert!(game.to_pgn_with(&[("Black", "A")])?.contains(r#"[Black "A"]"#));
    assert_eq!(game.review(2, ..)?.len(), game.move_count());

    let wipe_out: Game = "e6f4e3f6g5d6e7f5".parse()?;
    assert_eq!(wipe_out.suggest(1)?.and_then(|found| found.margin), Some(64));
    assert_eq!(wipe_out.evaluate(3)?[0].score, 64.0);
    assert_eq!(wipe_out.at(2)?.transcript(), "e6f4");

    let file = "1. f5 d6 *\n\n[White \"B\"]\n1. d3 c5 *";
    assert_eq!(Game::count(file, Rules::Classic), Ok(2));
    assert_eq!(Game::list(file, Rules::Classic)?, [vec![], vec![("White".into(), "B".into())]]);
    assert_eq!(Game::load_nth(file, Rules::Classic, 1)?.tags(), [("White".into(), "B".into())]);
    Ok(())
}
