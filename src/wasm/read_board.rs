//! The readers on their own, for callers who need to know what they have before any move.

use super::Throws;
use super::errors::describe;
use super::input::{self, BoardArgument};
use super::output::{self, Part};
use crate::error::error;
use crate::{minesweeper, reversi};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = readBoard, skip_typescript)]
pub fn read_board(board: &JsValue, kind: &JsValue) -> Throws<JsValue> {
    let is = |word| *kind == JsValue::from_str(word);
    let grid = if is("reversi") {
        input::board::<reversi::Board>(board, reversi::Board::MAX_SIDE)?.grid
    } else if is("minesweeper") {
        input::board::<minesweeper::Board>(board, minesweeper::Board::MAX_SIDE)?.grid
    } else if is("position") {
        super::solver::position(board)?.letters().clone()
    } else {
        let kind = describe(kind);
        let kinds = r#""reversi", "minesweeper" or "position""#;
        return Err(error!(InvalidOption, "the kind of board is {kind}; it must be {kinds}").into());
    };
    Ok(output::rows(&grid))
}

#[derive(Serialize)]
struct DetectedObject {
    kind: Part,
    click: Option<Part>,
}

#[wasm_bindgen(skip_typescript)]
pub fn detect(source: &JsValue) -> Throws<JsValue> {
    let mut argument = BoardArgument::new(source, minesweeper::Board::MAX_SIDE)?;
    let found = if let Some(text) = argument.text()? {
        crate::detect(&text)?
    } else if let Some(file) = argument.file(minesweeper::Game::MAX_MBF_LENGTH)? {
        crate::detect_file(&file)?
    } else {
        let given = describe(source);
        return Err(
            error!(InvalidBoard, "the source is {given}; it must be text or a Uint8Array").into()
        );
    };
    Ok(output::object(&DetectedObject {
        kind: output::word(found.kind),
        click: found.click.map(output::cell),
    }))
}
