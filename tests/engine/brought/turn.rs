//! Words that say whose turn it is on a board.

use super::invalid;
use flipfield::reversi::{Board, Player};

/// Each place where a board's reader passes over words.
const PLACES: [&str; 8] = [
    "@:\nXO.\n.OX",
    "# @\nXO.\n.OX",
    "XO.\n// @\n.OX",
    "@: [\"XO.\", \".OX\"]",
    "[\"XO.\", // @\n\".OX\"]",
    "@\n  a b c\n1 * O - 1\n2 - O * 2\n3 - - - 3",
    "  a b c\n1 * O - 1 @\n2 - O * 2  *: discs =  2    moves =  4\n3 - - - 3",
    "  a b c\n1 * O -\n2 - O *   a note, @\n3 - - -",
];

fn named(place: &str, words: &str) -> flipfield::Result<Option<Player>> {
    let text = place.replace('@', words);
    assert_eq!(text.parse::<Board>().unwrap().to_rows()[..2], ["XO.", ".OX"], "{text}");
    Player::named_in(&text)
}

#[test]
fn a_side_that_is_named_moves() {
    for (side, [colour, letter, sign]) in
        [(Player::Black, ["Black", "*", "黑"]), (Player::White, ["white", "O", "白"])]
    {
        for words in [
            format!("{colour} ({letter}) to play"),
            format!("Now {letter} to move"),
            format!("It is {colour}'s turn"),
            format!("Move 12, {colour} to play and win"),
            format!("Side to move: {colour}"),
            format!("Next player:  {letter}"),
            format!("move 7 ({letter} to move)"),
            format!("{colour} moves first"),
            format!("player = '{letter}'"),
            format!("currentPlayer = '{letter}'"),
            format!("{colour} to move in this position"),
            format!("当前玩家：{sign}方"),
            format!("该{sign}棋下了"),
            format!("轮到{sign}方"),
        ] {
            for place in PLACES {
                assert_eq!(named(place, &words), Ok(Some(side)), "{words} in {place}");
            }
        }
    }
}

#[test]
fn a_line_of_its_own_needs_no_mark_and_a_statement_s_prose_is_no_hint() {
    for place in ["@\nXO.\n.OX", "XO.\n.OX\n\n@.\n"] {
        assert_eq!(named(place, "White to move"), Ok(Some(Player::White)));
    }
    let statement = "Input: b = [\"XO.\", \".OX\"]\nOutput: 1\nExplanation: @";
    assert_eq!(named(statement, "This move turns one white stone."), Ok(None));
}

#[test]
fn other_words_name_no_side_unless_they_could_mean_white() {
    for place in PLACES {
        for words in [
            "Black 12, White 9",
            "Find Black's best move",
            "White passed",
            "Last move: White",
            "O moves: 3",
            "White wins",
            "Move 12",
        ] {
            assert_eq!(named(place, words), Ok(None), "{words} in {place}");
        }
        for words in [
            "Find White's best move",
            "Black has passed",
            "Turn 5, White",
            "It is not Black to move",
            "Last move: X",
            "White plays O",
            "黑方刚走",
            "Black to move. White to move",
        ] {
            invalid(named(place, words), "Black or White could be to move");
        }
    }
}
