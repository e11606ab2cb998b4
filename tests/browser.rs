//! The exports in a real browser: `wasm-pack test --headless --chrome`.
#![cfg(all(target_arch = "wasm32", feature = "wasm"))]

use flipfield::wasm::*;
use js_sys::{Error, JSON, Reflect, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

fn js(json: &str) -> JsValue {
    JSON::parse(json).unwrap()
}

fn json(result: Result<impl Into<JsValue>, JsValue>) -> String {
    JSON::stringify(&result.unwrap().into()).unwrap().into()
}

fn field(result: Result<JsValue, JsValue>, name: &str) -> JsValue {
    Reflect::get(&result.unwrap(), &name.into()).unwrap()
}

fn code<T>(result: Result<T, JsValue>) -> String {
    let error = result.err().expect("a failure");
    assert!(error.is_instance_of::<Error>());
    Reflect::get(&error, &"code".into()).unwrap().as_string().unwrap()
}

#[wasm_bindgen_test]
fn reversi_exports_take_ordinary_boards() {
    let (board, none) = (js(r#"[".X.",".O.","XO."]"#), JsValue::UNDEFINED);
    let best = r#"{"cell":[2,2],"flips":2,"waves":[[[2,1]],[[1,1]]],"board":[".X.",".X.","XXX"]}"#;
    assert_eq!(best_flip(&board, None).unwrap(), 2);
    assert_eq!(json(best_move(&board, &none)), best);
    assert_eq!(json(play_move(&board, &js("[2,2]"), &none)), best);
    assert_eq!(
        json(flip_counts(&board, &js(r#"{"rules":"classic"}"#))),
        "[[0,0,1],[0,0,0],[0,0,1]]"
    );
}

#[wasm_bindgen_test]
fn update_board_answers_in_the_form_it_was_given() {
    for (before, after) in [
        (r#""EEE\nEEM""#, r#""B1E\nB1M""#),
        (r#"["EEE","EEM"]"#, r#"["B1E","B1M"]"#),
        (r#"[["E","E","E"],["E","E","M"]]"#, r#"[["B","1","E"],["B","1","M"]]"#),
    ] {
        assert_eq!(json(update_board(&js(before), &js("[0,0]"))), after);
        assert_eq!(json(reveal_waves(&js(before), &js("[0,0]"))), "[[[0,0]],[[0,1],[1,0],[1,1]]]");
    }
}

#[wasm_bindgen_test]
fn bad_input_gives_coded_errors() {
    let board = js(r#"["XO."]"#);
    assert_eq!(code(best_flip(&JsValue::NULL, None)), "INVALID_BOARD");
    assert_eq!(code(best_flip(&"X".repeat(33).into(), None)), "TOO_LARGE");
    assert_eq!(code(update_board(&"EM".into(), &js("[0,0.5]"))), "INVALID_CELL");
    assert_eq!(code(best_move(&board, &js(r#"{"side":"X"}"#))), "INVALID_OPTION");
    assert_eq!(code(play_move(&board, &js("[0,0]"), &JsValue::UNDEFINED)), "ILLEGAL_MOVE");
}

#[wasm_bindgen_test]
fn boards_of_every_length_cross_whole() {
    // Short rows are copied by a loop, many rows are joined, and long ones are encoded one by one.
    for (rows, cols) in [(3, 7), (16, 30), (40, 40), (300, 300)] {
        let mut board = vec!["E".repeat(cols); rows];
        board[rows - 1].replace_range(cols - 1.., "M");
        let after = flipfield::update_board(&board, (0, 0)).unwrap();
        let click = js("[0,0]");
        assert_eq!(
            json(update_board(&js(&format!("{board:?}")), &click)),
            format!("{after:?}").replace(' ', "")
        );
        assert_eq!(update_board(&board.join("\n").into(), &click).unwrap(), after.join("\n"));
    }
}

#[wasm_bindgen_test]
fn read_board_gives_canonical_rows() {
    assert_eq!(json(read_board(&"b w -".into(), &"reversi".into())), r#"["XO."]"#);
    assert_eq!(json(read_board(&js("[[0,1,\"m\"]]"), &"minesweeper".into())), r#"["B1M"]"#);
    assert_eq!(json(read_board(&"3x1x1\n1H?".into(), &"position".into())), r#"["1EE"]"#);
}

#[wasm_bindgen_test]
fn a_reversi_game_is_played_saved_and_undone() {
    let game = Reversi::new(&js(r#"{"rules":"classic"}"#)).unwrap();
    assert_eq!(json(Ok(game.moves())), "[[2,3],[3,2],[4,5],[5,4]]");
    assert_eq!(code(game.play(&js("[0,0]"))), "ILLEGAL_MOVE");
    game.play(&js("[4,5]")).unwrap();
    assert_eq!((game.turn(), json(Ok(game.score()))), ("O".into(), r#"{"X":4,"O":1}"#.into()));
    while !game.turn().is_null() {
        game.play(&field(game.suggest(&js(r#"{"level":1}"#)), "cell")).unwrap();
    }
    let copy = Reversi::load(&game.save().into(), &JsValue::UNDEFINED).unwrap();
    assert_eq!(json(Ok(copy.board())), json(Ok(game.board())));
    while copy.transcript() != "f5" {
        assert!(copy.undo());
    }
    assert_eq!(json(Ok(copy.score())), r#"{"X":4,"O":1}"#);
}

#[wasm_bindgen_test]
fn a_puzzles_solution_is_its_best_move() {
    let puzzle = || flip_puzzle(&js(r#"{"seed":7,"minWaves":4}"#));
    let best = best_move(&field(puzzle(), "board"), &JsValue::UNDEFINED);
    assert_eq!(json(Ok(field(puzzle(), "solution"))), json(best));
}

#[wasm_bindgen_test]
fn hints_win_a_no_guess_game() {
    let options = js(r#"{"rows":16,"cols":30,"mines":99,"seed":7,"noGuess":true}"#);
    let game = Minesweeper::new(&options).unwrap();
    game.reveal(&js("[8,15]")).unwrap();
    while game.status() == "playing" {
        let next = hint(&game.board(), &js(r#"{"mines":99}"#));
        assert_eq!(field(next.clone(), "kind"), "safe");
        game.reveal(&field(next, "cell")).unwrap();
    }
    assert_eq!(game.status(), "won");
    let last = game.review(&js(r#"{"from":1,"to":2}"#));
    assert_eq!(json(last), r#"[{"move":1,"verdict":"safe","risk":0,"better":null}]"#);
    assert_eq!(Minesweeper::load(&game.save().unwrap().into()).unwrap().status(), "won");
}

#[wasm_bindgen_test]
fn a_minesweeper_game_loads_from_bytes_and_chords() {
    let file = [3, 2, 0, 1, 0, 0];
    let game = Minesweeper::load(&Uint8Array::from(&file[..])).unwrap();
    game.reveal(&js("[0,1]")).unwrap();
    assert_eq!(game.flag(&js("[0,0]")), Ok(true));
    game.chord(&js("[0,1]")).unwrap();
    assert_eq!(json(Ok(game.board())), r#"["F1B","11B"]"#);
    assert_eq!(game.to_mbf().unwrap(), file);
}

#[wasm_bindgen_test]
fn the_solver_gives_chances_and_proofs() {
    let (board, one) = (js(r#"["E1EE"]"#), js(r#"{"mines":1}"#));
    assert_eq!(
        json(analyze(&board, &one)),
        r#"{"probabilities":[[0.5,0,0.5,0]],"safe":[[0,3]],"mines":[]}"#
    );
    assert_eq!(
        json(hint(&board, &one)),
        r#"{"cell":[0,3],"kind":"safe","risk":0,"because":[[0,1]],"usesMineCount":true,"flagged":false,"brief":{"mines":[],"numbers":[[0,1]]}}"#
    );
    assert_eq!(code(analyze(&"8E".into(), &one)), "CONTRADICTION");
}
