//! The exports in a real browser: `wasm-pack test --headless --chrome`.
#![cfg(all(target_arch = "wasm32", feature = "wasm"))]

use flipfield::wasm::{best_flip, best_move, flip_counts, play_move, reveal_waves, update_board};
use js_sys::{Error, JSON, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

fn js(json: &str) -> JsValue {
    JSON::parse(json).unwrap()
}

fn json(result: Result<impl Into<JsValue>, JsValue>) -> String {
    JSON::stringify(&result.unwrap().into()).unwrap().into()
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
    assert_eq!(best_flip(&board).unwrap(), 2);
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
    assert_eq!(code(best_flip(&JsValue::NULL)), "INVALID_BOARD");
    assert_eq!(code(best_flip(&"X".repeat(33).into())), "TOO_LARGE");
    assert_eq!(code(update_board(&"EM".into(), &js("[0,0.5]"))), "INVALID_CELL");
    assert_eq!(code(best_move(&board, &js(r#"{"side":"X"}"#))), "INVALID_OPTION");
    assert_eq!(code(play_move(&board, &js("[0,0]"), &JsValue::UNDEFINED)), "ILLEGAL_MOVE");
}
