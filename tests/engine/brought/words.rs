//! Words beside moves: titles, labels, names and comments.

use super::{START, invalid, refused};
use crate::reversi_game::play_down_to;
use flipfield::reversi::{Game, Rules};
use flipfield::{ErrorKind, Result, Rng};

/// The transcript of each game. `split` and `load_nth` must agree on them.
fn games(text: &str) -> Vec<Option<String>> {
    let parts = Game::split(text, Rules::Classic).unwrap();
    assert_eq!(parts.concat(), text);
    let read = |(index, part): (usize, &&str)| {
        let picked = Game::load_nth(text, Rules::Classic, index).ok();
        assert_eq!(part.parse().ok(), picked, "{index} of {text}");
        picked.map(|game| game.transcript())
    };
    parts.iter().enumerate().map(read).collect()
}

fn whole_chain_game(seed: u64) -> String {
    let mut game = Game::new(Rules::Chain);
    play_down_to(&mut game, 0, &mut Rng::new(seed));
    game.transcript().strip_prefix("chain: ").unwrap().into()
}

#[test]
fn words_around_each_game_are_no_games_and_hide_none() {
    let ggf = |moves: &str| {
        let (start, [a, b]) = (START.replace('X', "*"), [&moves[..2], &moves[2..]]);
        format!("(;GM[Othello]BO[8 {start} *]B[{a}]W[{b}];)")
    };
    let forms: [&dyn Fn(&str) -> String; 6] = [
        &|moves| moves.into(),
        &|moves| format!("{}\n{}", &moves[..2], &moves[2..]),
        &|moves| format!("[Event \"?\"]\n{moves} *"),
        &|moves| format!("{START} X; {moves}"),
        &|moves| moves.parse::<Game>().unwrap().save(),
        &ggf,
    ];
    let headings = [
        "Game 2:\n",
        "Game 2\n",
        "\nAnna v Bob, 2024-05-01\n\n",
        "B2 final:\n",
        "**Round 3**\n",
        "第二局\n",
        "Game 2: ",
        "set game ",
        "Parallel opening\t",
        "Tiger - ",
        "2. Anna v Bob\n",
    ];
    for form in forms {
        for heading in headings {
            let text = ["f5d6", "f5f6", "d3c5"]
                .map(|moves| format!("{heading}{}\n", form(moves)))
                .concat();
            for ending in ["", "Thanks for playing\n"] {
                let expected = ["f5d6", "f5f6", "d3c5"].map(|moves| Some(moves.into()));
                assert_eq!(games(&format!("{text}{ending}")), expected, "{text}");
            }
        }
    }
}

#[test]
fn a_name_ends_a_game_and_a_comment_does_not() {
    for name in [
        " Parallel",
        "\tRose-v-Toth",
        " - Bat (Kling)",
        ", Cow",
        ": Tiger",
        " 虎",
        " 33-31 Anna wins",
    ] {
        // As one game, these would be legal too.
        assert_eq!(
            games(&format!("f5f6{name}\ne6f4{name}")),
            [Some("f5f6".into()), Some("e6f4".into())]
        );
    }
    for comment in [" # usual", " // c5 is better", " % hm", "#"] {
        assert_eq!(games(&format!("f5d6{comment}\nc3")), [Some("f5d6c3".into())]);
    }
    for text in [
        "f5d6 then c3",
        "f5d6 cc",
        "f5d6cat",
        "f5d6 #c3d3",
        "f5d6 oops ｃ３",
        "XXXOOO..\nf5",
        "Start ...OX.../...XO...\nf5",
    ] {
        invalid(text.parse::<Game>(), "");
    }
}

#[test]
fn lines_are_a_game_each_if_they_are_not_one() {
    let two = [Some("f5d6c3d3".to_string()), Some("f5f6e6f4".into())];
    assert_eq!(games("f5 d6\nc3 d3\n\nf5 f6\ne6 f4"), two);
    assert_eq!(games("# one\nf5 d6\nc3 d3\n# two\nf5 f6\ne6 f4"), two);
    assert_eq!(games("f5d6\nf5f6\nf5f4").len(), 3);
    assert_eq!(games("1. f5d6 Perpendicular\n2. f5f6 Diagonal").len(), 2);
    for list in [
        "f5d6c3\nd3c4d6\nf5f6e6",
        "f5d6c3 Tiger\nf5f6 Diagonal (f6 line)\nf5f4 Parallel",
        "f5d6\nf5 d6 zz\nf5f4",
    ] {
        assert_eq!(
            games(list).iter().map(Option::is_some).collect::<Vec<_>>(),
            [true, false, true]
        );
    }
    assert_eq!(games(&"f5d6c3 (Tiger\n".repeat(3)).iter().flatten().count(), 3);
    for gap in ["\n\n", "\n# next\n", "\n1. "] {
        assert_eq!(games(&format!("1. f5f6{gap}e6f4")), [Some("f5f6".into()), Some("e6f4".into())]);
    }
    for text in ["f5f6\ne6f4", "1. f5 f6 fine\n\n2. e6 f4"] {
        assert_eq!(games(text), [Some("f5f6e6f4".into())]);
    }
    // A colon makes no title of the next move, or of a game.
    assert_eq!(games("f5d6c3\n\nc4 e3\nf6 White:\ne6")[1], Some("c4e3f6e6".into()));
    assert!(games("e6 f6 g6 Notes:\nd3 c3 b3").contains(&None));
    assert_eq!(games("chain: f5d6 *\nclassic from XO. X d3:").last(), Some(&None));
    assert_eq!(games("f5 d6\nc3 a1\nc4 e3"), [None]);
    assert_eq!(games("chain: f5d6\nf5d6c3\nchain:\nclassic from XO. X:").len(), 4);
    assert_eq!(games(&[1, 2, 3].map(whole_chain_game).join("\n")), [None, None, None]);
}

#[test]
fn a_text_that_fits_the_other_rules_better_says_so() {
    let moves = whole_chain_game(1);
    refused(
        moves.parse::<Game>(),
        ErrorKind::IllegalMove,
        "read under classic rules. It is legal under chain",
    );
    let slipped = format!("{}d4{}", &moves[..60], &moves[62..]);
    refused(
        slipped.parse::<Game>(),
        ErrorKind::IllegalMove,
        "chain rules it goes further, until move 31, d4",
    );
    let named = format!("classic: {moves}").parse::<Game>().unwrap_err();
    assert!(!named.message().contains("names no rules"), "{named}");
    invalid("My chain game:\nd3c3b3d2e1".parse::<Game>(), "speak of chain");
    assert_eq!("Chain rules:\nd3c3b3d2e1".parse(), Game::load("d3c3b3d2e1", Rules::Chain));
}

#[test]
fn moves_after_a_position_are_played_or_refused_unless_they_are_advice() {
    let load = |tail: &str| -> Result<String> {
        format!("{START} X{tail}").parse::<Game>().map(|game| game.transcript())
    };
    for tail in [
        "; moves: f5d6",
        " Moves f5 d6",
        "; F5:+0; game = f5d6",
        ";\nTranscript: f5d6",
        "; f5d6 # won",
    ] {
        assert_eq!(load(tail).as_deref(), Ok("f5d6"), "{tail}");
    }
    for tail in ["; best move F5", "; Pat v Edax4", "; % f5d6", ";\nThanks"] {
        assert_eq!(load(tail).as_deref(), Ok(""), "{tail}");
    }
    for tail in ["; line: f5d6", "; not f5", ";\nSolution: f5d6"] {
        invalid(load(tail), "or a remark");
    }
}
