//! An error about a place has it as data.

use flipfield::minesweeper::solver::{Position, analyze};
use flipfield::reversi::{Player, Rules};
use flipfield::{Cell, Error, Rng, best_flip, detect, minesweeper, reversi, update_board};

type Place = (Option<usize>, Option<(usize, usize)>);

#[track_caller]
fn place<T>(result: Result<T, Error>) -> Place {
    let Err(error) = result else { panic!("accepted") };
    (error.line(), error.cell().map(|cell| (cell.row, cell.col)))
}

#[test]
fn a_wrong_cell_is_found_in_every_form_of_board() {
    let texts = [
        "EEE\nEE!",
        "EEE/EE!",
        "\u{feff}# Mine\n\n```\nE,E,E\n// note\nE,E,!\n```",
        "[\n [\"E\",\"E\",\"E\"],\n [\"E\",\n  \"E\",\n  \"!\"\n ]\n]",
        "['E', 'E', 'E']\n['E', 'E', '!']\n",
        "Example 1:\n\n> **Input:** board = \\[\"EEE\",\n> \"EE!\"\\]\n> **Output:** 1",
        "/*\n * Example 1:\n * Input: board =\n * [\"EEE\",\n * \"EE!\"]\n */\nclass Solution {}",
    ];
    for text in texts {
        let line = text.lines().position(|line| line.contains('!')).unwrap() + 1;
        for ending in ["\n", "\r\n", "\r"] {
            let text = text.replace('\n', ending);
            let right = (Some(line), Some((1, 2)));
            assert_eq!(place(text.parse::<minesweeper::Board>()), right, "{text}");
            assert_eq!(place(text.parse::<minesweeper::Game>()), right, "{text}");
            assert_eq!(place(text.parse::<Position>()), right, "{text}");
            assert_eq!(place(detect(&text)), right, "{text}");
        }
    }
    assert_eq!(place("\n3x2x1\nHHH\nHH!".parse::<Position>()), (Some(4), Some((1, 2))));
    assert_eq!(place("\n3x2x1/HHH/HH!".parse::<Position>()), (Some(2), Some((1, 2))));
    let printed = "  A B C\n3 - - -\n2 - - !\n1 - O *";
    assert_eq!(place(printed.parse::<reversi::Board>()), (Some(3), Some((1, 2))));
}

#[test]
fn a_fault_that_is_no_cell_has_its_line() {
    for (text, line) in [
        ("XO.\nXO.\n\nXO.", 4),
        ("XO.\n#O.\nXO.", 2),
        ("[\"XO.\",\n\"XO.\"\n\n", 2),
        ("[\"XO.\",\n\"XO.,\n\"XO.\"]", 2),
        ("[\"XO.\"]\n\nand so on", 3),
        ("Example:\nXO.\nInput: [\"XO.\"]", 2),
    ] {
        assert_eq!(place(text.parse::<reversi::Board>()).0, Some(line), "{text}");
    }
    for (text, line) in
        [("\n3x3x1\nHHH\nHHM", 2), ("# Mine\nsweep1.AAAA", 2), ("4x3:0,2,u801\n\nmore", 3)]
    {
        assert_eq!(place(text.parse::<minesweeper::Game>()).0, Some(line), "{text}");
    }
}

#[test]
fn a_game_in_a_file_counts_lines_from_the_start_of_the_file() {
    let start = format!("BO[8 {0}O*------*O{0} *]", "-".repeat(27));
    let ggf = format!("(;{start}B[f5];)\n(;{start}\nB[f5]\nW[a1];)");
    for (text, right) in [
        ("[Event \"A\"]\nf5 *\n\n[Event \"B\"]\n1. f5 d6\n2. a1 *", (Some(6), Some((0, 0)))),
        ("[Event \"A\"]\nf5 *\n\n[Event \"B\"]\n1. f5 d6\n2. z9 *", (Some(6), None)),
        ("[Event \"A\"]\nf5 *\n\n[Event \"B\"]\n[Variant \"Go\"]\nf5 *", (Some(5), None)),
        (&ggf, (Some(4), Some((0, 0)))),
    ] {
        assert_eq!(place(reversi::Game::load_nth(text, Rules::Classic, 1)), right, "{text}");
    }
    assert_eq!(place(detect("# Ours\nf5 d6\nh8")), (Some(3), Some((7, 7))));
}

#[test]
fn an_argument_has_a_cell_and_no_line() {
    assert_eq!(place(best_flip(&["XO.", "X!."])), (None, Some((1, 1))));
    assert_eq!(place(update_board(&["EM"], Cell::new(4, 5))), (None, Some((4, 5))));
    let board: reversi::Board = "XO.".parse().unwrap();
    assert_eq!(
        place(board.play(Cell::new(0, 1), Player::Black, Rules::Chain)),
        (None, Some((0, 1)))
    );
    assert_eq!(place(reversi::Game::new(Rules::Chain).play(Cell::new(0, 2))), (None, Some((0, 2))));
    assert_eq!(place(analyze(&"EEE/EE8".parse().unwrap(), Some(1))), (None, Some((1, 2))));
    assert_eq!(place(reversi::Game::new(Rules::Chain).evaluate(9)), (None, None));
}

#[test]
fn an_error_is_equal_wherever_its_text_lies_in_memory() {
    let pieces = [
        "XO.", "EEM", "f5", "d6", "\n", "\n", "[", "]", "\"", "#", "3x1x1", "(;", "Input:", " ",
        "/",
    ];
    let mut rng = Rng::new(7);
    let mut with_line = 0;
    for _ in 0..3000 {
        let text: String = (0..1 + rng.below(8)).map(|_| pieces[rng.below(pieces.len())]).collect();
        let errors = |text: &str| {
            [
                detect(text).err(),
                text.parse::<Position>().err(),
                text.parse::<reversi::Game>().err(),
                text.parse::<minesweeper::Game>().err(),
            ]
        };
        let found = errors(&text);
        assert_eq!(found, errors(&format!(" {text}")[1..]), "{text}");
        for line in found.iter().flatten().filter_map(Error::line) {
            assert!((1..=text.lines().count()).contains(&line), "{text}");
            with_line += 1;
        }
    }
    assert!(with_line > 3000);
}
