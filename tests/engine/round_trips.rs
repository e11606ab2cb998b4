//! What a type writes, it reads back: as text, and through serde.

use crate::oracle;
use crate::reversi_game::{BOTH_RULES, play_down_to, random_start};
use flipfield::minesweeper::{self, Options, solver::Position};
use flipfield::{Rng, Size, reversi};

fn random_rows(rng: &mut Rng, letters: &str) -> Vec<String> {
    let (rows, cols) = (1 + rng.below(4), 1 + rng.below(6));
    oracle::rows(&oracle::random_board(rng, rows, cols, letters))
}

fn minesweeper_game(rng: &mut Rng) -> minesweeper::Game {
    let size = Size::new(6, 7);
    let mut game = minesweeper::Game::new(Options::new(size, 8, rng.next_u64())).unwrap();
    game.reveal(size.cell(rng.below(size.area()))).unwrap();
    game
}

#[test]
fn a_board_is_read_back_from_its_display() {
    let mut rng = Rng::new(1);
    for _ in 0..1000 {
        let stones = reversi::Board::from_rows(&random_rows(&mut rng, "XO.")).unwrap();
        assert_eq!(stones.to_string().parse(), Ok(stones));
        let mines = minesweeper::Board::from_rows(&random_rows(&mut rng, "EMXB158")).unwrap();
        assert_eq!(mines.to_string().parse(), Ok(mines));
    }
}

#[test]
fn a_position_is_read_back_from_its_text() {
    let mut rng = Rng::new(2);
    let like_a_header = Position::from_rows(&["5X1X1", "EEEEE"]).unwrap();
    assert_eq!(like_a_header.to_text().parse(), Ok(like_a_header));
    for _ in 0..1000 {
        let typed = Position::from_rows(&random_rows(&mut rng, "EM?#FXB15")).unwrap();
        for position in [typed, Position::from(&minesweeper_game(&mut rng))] {
            assert_eq!(position.to_text().parse(), Ok(position));
        }
    }
}

#[test]
fn a_game_is_read_back_from_its_save() {
    let mut rng = Rng::new(3);
    for rules in BOTH_RULES.repeat(50) {
        let (mut stones, _) = random_start(&mut rng, rules);
        play_down_to(&mut stones, 4, &mut rng);
        assert_eq!(stones.save().parse(), Ok(stones));
        let mines = minesweeper_game(&mut rng);
        assert_eq!(mines.save().parse(), Ok(mines));
    }
}

#[cfg(feature = "serde")]
mod through_serde {
    use super::*;
    use flipfield::reversi::Rules;
    use serde::{Serialize, de::DeserializeOwned};
    use serde_json::{Value, from_value, json, to_value};

    #[track_caller]
    fn there_and_back<T: Serialize + DeserializeOwned + PartialEq + std::fmt::Debug>(
        value: T,
    ) -> Value {
        let written = to_value(&value).unwrap();
        assert_eq!(from_value::<T>(written.clone()).unwrap(), value);
        written
    }

    #[test]
    fn games_are_saves_and_boards_are_rows() {
        let stones = reversi::Game::load("f5d6c3", Rules::Chain).unwrap();
        assert_eq!(there_and_back(stones.board()), json!(stones.board().to_rows()));
        assert_eq!(there_and_back(stones.clone()), json!(stones.save()));
        let mines = minesweeper_game(&mut Rng::new(4));
        assert_eq!(there_and_back(mines.clone()), json!(mines.save()));
        let seen = Position::from(&mines);
        assert_eq!(there_and_back(seen.clone()), json!(seen.to_text()));
        there_and_back(mines.layout().unwrap());
    }

    #[test]
    fn a_damaged_one_is_refused_with_the_cause() {
        let error = from_value::<reversi::Board>(json!(["XO.", "X!."])).unwrap_err();
        assert!(error.to_string().starts_with("row 1, column 1"), "{error}");
        assert!(from_value::<minesweeper::Game>(json!("sweep1.AAAA")).is_err());
    }

    #[test]
    fn results_keep_their_fields() {
        let mut stones = reversi::Game::new(Rules::Classic);
        let played = there_and_back(stones.play((2, 3)).unwrap());
        assert_eq!(played["waves"], json!([[{ "row": 3, "col": 3 }]]));
        there_and_back((stones.review(2, ..), stones.evaluate(2), stones.suggest(2)));
        there_and_back((stones.history(), stones.winner(), stones.rules()));
        let mines = minesweeper_game(&mut Rng::new(5));
        there_and_back((mines.review(..), mines.stats(), mines.status()));
        there_and_back((mines.analyze(), mines.hint()));
        there_and_back(flipfield::detect("XO."));
        let error = there_and_back(flipfield::detect("XO.\nX!.").unwrap_err());
        assert_eq!((&error["kind"], &error["line"]), (&json!("InvalidBoard"), &json!(2)));
    }
}
