use super::{START, invalid, refused};
use crate::reversi_game::{BOTH_RULES, play_down_to, random_start};
use flipfield::reversi::{Game, Player, Rules};
use flipfield::{ErrorKind, Result, Rng};

/// Black has no move after these.
const BEFORE_A_PASS: &str = "d3c3b3b2f5a3a1c1";

fn load(text: &str) -> Result<Game> {
    Game::load(text, Rules::Classic)
}

fn ggf(moves: &str) -> String {
    format!("(;GM[Othello]PB[b2]RB[1720]KB[f5]BO[8 {} *]{moves};)", START.replace('X', "*"))
}

#[test]
fn every_form_gives_the_same_game() {
    for text in [
        "1. F5 D6 2. C3".into(),
        "1.f5 2.d6 3.c3".into(),
        "1. f5! 1... d6?, {a # [b]\n% c} 2. c3 1/2-1/2 {adjourned}".into(),
        "f5; d6; c3;".into(),
        "f5 best\nd6 good\n\nc3 book".into(),
        "Moves: f5\nWhite: d6, Black: c3".into(),
        "1. f5 d6\nNow comes the Tiger.\n2. c3".into(),
"1. f5 OK\n2. d6 meh\n3. c3 the usual move".into(),
"Black played f5.\nWhite played d6.\nBlack played c3.".into(),
"White: f5d6c3".into(),
"* f5d6c3".into(),
"saved = \"classic: f5d6c3\"".into(),
        "The Tiger (f5 d6 c3):\nf5d6c3".into(),
        "const record = 'f5d6c3';".into(),
        "1. f5 d6 (1... f6 2. e6 (2. d3)) 2. c3 (or c5) +/-".into(),
        "[Event \"a\"]\n1. f5 = d6? ± 2. c3 *".into(),
"Moves: f5d6c3".into(),
"Move list = 1. f5 d6 2. c3".into(),
"棋谱：f5d6c3".into(),
"[Event \"a\"]\nTranscript: F5 D6 C3".into(),
        "B2 final:\n```pgn\nf5 d6\n# then\nc3\n```".into(),
        "```f5d6c3```".into(),
        "[Event \"a \"b\" c\"] [Result \"1-0\"]\r\n\r\n1. f5 $1 (1. d3 (1. c4) {)}) d6 ; or e6\r\n2. c3 1-0\r\n".into(),
        "[FEN \"8/8/8/3pP3/3Pp3/8/8/8 b - - 0 1\"]\n1. f5 d6 2. c3 *".into(),
        format!("{START} X;F5D6C3"),
        format!("{START} X f5 d6 c3"),
        format!("{START}X; 1. f5 d6\n2. c3"),
        format!("{START} X;\nf5d6c3"),
        ggf("B[f5//0.1]W[D6/1.5/2]\nC[a [note]B[c3]"),
    ] {
        assert_eq!(load(&text), load("f5d6c3"), "{text}");
    }
}

#[test]
fn what_follows_a_position_is_moves_unless_it_cannot_be() {
    for tail in
        ["", ";", "; F5:+0; D3:-2;", "; ps:+4;", "; +18", "; best line: F5D6C3", "; passable"]
    {
        assert_eq!(load(&format!("{START} X{tail}")), Ok(Game::new(Rules::Classic)), "{tail}");
    }
    for tail in [";Z5D6C3", ";Z5 D6 C3", ";F5:D6C3", ";F5D6C", "; F5 is best"] {
        invalid(load(&format!("{START} X{tail}")), "is not a cell");
    }
    invalid(load(&format!("{} X;", START.replacen('-', "*", 1))), "legal move");
}

#[test]
fn a_written_pass_must_be_true_in_every_form() {
    let game = load(&format!("{BEFORE_A_PASS}e3")).unwrap();
    for pass in [" -- ", ", pass, ", "PA"] {
        assert_eq!(load(&format!("{BEFORE_A_PASS}{pass}e3")).unwrap(), game);
    }
    let cells = load(BEFORE_A_PASS).unwrap().board().to_rows().concat();
    assert_eq!(load(&format!("{cells} X;PAE3")).unwrap().board(), game.board());
    refused(load(&format!("{cells} O;PAE3")), ErrorKind::IllegalMove, "pass");
    let moves = "B[d3]W[c3]B[b3]W[b2]B[f5]W[a3]B[a1]W[c1]";
    for pass in ["B[pass//1]", "B[PA]", ""] {
        assert_eq!(load(&ggf(&format!("{moves}{pass}W[e3]"))).unwrap(), game);
    }
    refused(load(&ggf(&format!("{moves}B[e3]"))), ErrorKind::IllegalMove, "other side's turn");
}

#[test]
fn damage_is_refused_with_its_cause() {
    for (text, cause) in [
        ("# hello".into(), "no game"),
        ("My game:".into(), "no game"),
        ("f5 d6:\nc3".into(), "move 3, at \":"),
        ("then f5: d6".into(), "move 2, at \":"),
        ("f5 (d6) f6".into(), "could be a side line, or the game going on"),
        (
            "Anna: f5\nBob: d6".into(),
            "after \"Bob:\", d6 could go on with the game, or start another",
        ),
        ("1. f5 d6 2. c3\nOr:\n2. c5".into(), "or start another or a side line"),
        ("\"f5f6\", \"e6f4\"".into(), "or start another"),
        (
            "f5f6\n\ne6f4".into(),
            "has 2 games; give one, or pick one with the option game, from 0 to 1. If its moves are one game",
        ),
        ("1. f5 d6\nWhy not 2. c5?".into(), "or start another or a side line"),
        ("1. f5 f6\nAlternative:\n2. e6 f3".into(), "or start another or a side line"),
        ("f5d6c3\nd3 would have been better".into(), "at \"would"),
        ("f5 d6\nBlack: c3 would be best".into(), "at \"would"),
        ("{\"moves\": \"f5d6c3\"}".into(), "could have been played"),
        ("\"....X.\",\"XOOO..\"".into(), "is not a cell"),
        ("\"EEE\",\"EEM\"".into(), "is not a cell"),
        ("rules: chain\nf5".into(), "speak of chain"),
        (format!("White to move:\n{START} X"), "has Black to move, and the words beside it White"),
        ("After f5 f6:\ne6 f4".into(), "could have been played, or be only a title"),
        ("d3c3b3d2e1 (chain rules)".into(), "speak of chain"),
        (format!("[Board \"{START} O\"]"), "could be the start"),
        ("f5 {never closed d6".into(), "at \"{never"),
        ("1. f5 3. d6\n2. c3".into(), "2 follows 3"),
        ("[Event \"a\"]\n[Result *]\nf5".into(), "not a PGN tag"),
        ("[Variant \"Rolit\"]".into(), "Othello or Chain"),
        ("[FEN \"8/7 b\"]".into(), "FEN"),
        ("[FEN \"8/8\"]".into(), "FEN"),
        ("[FEN \"rnbqkbnr/8 w\"]".into(), "FEN"),
        ("(;FF[4]GM[2]SZ[8];B[fe])".into(), "SGF"),
        ("(;GM[Othello]B[f5];)".into(), "BO["),
        ("(;GM[Othello]BO[4 ---- -O*- -*O- --- *];)".into(), "its cells"),
        (ggf("B[f5]W[d6//1B[c3]"), "ends in ]"),
        (ggf("B[f5]").replace(";)", ""), ";) is due"),
    ] {
        invalid(load(&text), cause);
    }
    for text in ["Black: f5\nBlack: d6", "1. f5 d6\n1... c3"] {
        refused(load(text), ErrorKind::IllegalMove, "other side's turn");
    }
    refused(load("(;GM[Othello]BO[10 - *];)"), ErrorKind::TooLarge, "8×8");
    refused(load("[FEN \"p1P b\"] f5"), ErrorKind::IllegalMove, "");
}

#[test]
fn one_game_is_chosen_from_many() {
    let games = ["f5d6c3", "d3c5f6", "f5f6e6"];
    let ggf_of =
        |moves: &str| ggf(&format!("B[{}]W[{}]B[{}]", &moves[..2], &moves[2..4], &moves[4..]));
    for file in [
        games.join("\n"),
        games.map(|moves| format!("[Event \"?\"]\n\n{moves}\n")).concat(),
        games.map(|moves| format!("{moves} 33-31 ")).concat(),
        games.map(|moves| format!("{START} X;{moves}\n# next\n")).concat(),
        games.map(ggf_of).join("\n\n"),
        games.map(|moves| load(moves).unwrap().save()).join("\n"),
    ] {
        for (index, moves) in games.into_iter().enumerate() {
            assert_eq!(Game::load_nth(&file, Rules::Classic, index), load(moves), "{file}");
        }
        invalid(load(&file), "has 3 ");
        refused(Game::load_nth(&file, Rules::Classic, 3), ErrorKind::InvalidOption, "from 0 to 2");
    }
    let damaged = "[Event \"a\"]\nf5 oops\n[Event \"b\"]\n[Event \"c\"]\nd3";
    let transcript =
        |index| Game::load_nth(damaged, Rules::Classic, index).map(|game| game.transcript());
    assert_eq!([transcript(1), transcript(2)], [Ok("".into()), Ok("d3".into())]);
    invalid(transcript(0), "oops");
}

#[test]
fn pgn_gives_any_game_back() {
    let mut rng = Rng::new(1);
    for round in 0..400 {
        let (rules, other_rules) = (BOTH_RULES[round % 2], BOTH_RULES[1 - round % 2]);
        let mut game = if round < 100 { Game::new(rules) } else { random_start(&mut rng, rules).0 };
        play_down_to(&mut game, rng.below(61).saturating_sub(20), &mut rng);
        let pgn = game.to_pgn();
        assert_eq!(Game::load(&pgn, other_rules).as_ref(), Ok(&game), "{pgn}");
        assert!(round >= 100 || !pgn.contains("FEN"));
    }
    // A wipe-out: the winner gets the empty cells.
    assert!(load("e6f4e3f6g5d6e7f5c5").unwrap().to_pgn().ends_with("5. c5\n64-0\n"));
    let small =
        Game::from_board(&"..XO/O...".parse().unwrap(), Player::White, Rules::Chain).unwrap();
    assert!(small.to_pgn().contains("[FEN \"P3/2pP w - - 0 1\"]"));
}
