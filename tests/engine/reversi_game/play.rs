use super::{BOTH_RULES, legal_moves, letters_of, random_start};
use crate::oracle;
use flipfield::reversi::{Board, Game, Player, Rules};
use flipfield::{Cell, ErrorKind, Rng};

#[test]
fn random_games_match_the_oracle_and_undo_to_the_start() {
    let (mut rng, mut passes) = (Rng::new(1), 0);
    for round in 0..400 {
        let rules = BOTH_RULES[round % 2];
        let (mut game, mut player) = if round < 40 {
            (Game::new(rules), Player::Black)
        } else {
            random_start(&mut rng, rules)
        };
        let (mut board, mut earlier) = (letters_of(&game), Vec::new());
        loop {
            let must_pass = legal_moves(&board, player).is_empty();
            player = if must_pass { player.rival() } else { player };
            let moves = legal_moves(&board, player);
            let stones = board.concat().iter().filter(|&&at| at == player.letter() as u8).count();
            assert_eq!((&letters_of(&game), &game.moves()), (&board, &moves));
            assert_eq!(game.score(player), stones);
            assert_eq!(game.turn(), moves.first().map(|_| player));
            if moves.is_empty() {
                break;
            }
            passes += usize::from(must_pass);
            earlier.push(game.clone());
            let cell = moves[rng.below(moves.len())];
            let (waves, after) =
                oracle::play(&board, cell, player.letter() as u8, rules == Rules::Chain);
            let played = game.play(cell).unwrap();
            assert_eq!((played.waves, played.board.to_rows()), (waves, oracle::rows(&after)));
            (board, player) = (after, player.rival());
        }
        while let Some(before) = earlier.pop() {
            assert!(game.undo());
            assert_eq!(game, before);
        }
        assert!(!game.undo());
    }
    assert!(passes > 100, "only {passes} passes were exercised");
}

#[test]
fn a_refused_move_changes_nothing() {
    let start = Game::load("f5", Rules::Chain).unwrap();
    let over = Game::from_board(&"XX.".parse().unwrap(), Player::Black, Rules::Chain).unwrap();
    for (before, row, col, kind, cause) in [
        (&start, 0, 0, ErrorKind::IllegalMove, "turns nothing"),
        (&start, 3, 3, ErrorKind::IllegalMove, "has a stone"),
        (&start, 2, 11, ErrorKind::InvalidCell, "off the board"),
        (&start, usize::MAX, 0, ErrorKind::InvalidCell, "off the board"),
        (&over, 0, 2, ErrorKind::IllegalMove, "game is over"),
        (&over, 1, 0, ErrorKind::InvalidCell, "off the board"),
    ] {
        let mut game = before.clone();
        let error = game.play(Cell::new(row, col)).unwrap_err();
        assert_eq!((error.kind(), &game), (kind, before));
        assert!(error.message().contains(cause), "{error}");
    }
}

#[test]
fn boards_past_eight_by_eight_are_refused() {
    for rows in [vec!["XO......."], vec!["."; 9]] {
        let game = Game::from_board(&Board::from_rows(&rows).unwrap(), Player::Black, Rules::Chain);
        assert_eq!(game.unwrap_err().kind(), ErrorKind::TooLarge);
    }
}
