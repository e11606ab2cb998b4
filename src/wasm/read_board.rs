//! The board reader on its own, for callers who need the board before any move.

use super::{Throws, input, output};
use crate::error::error;
use crate::{minesweeper, reversi};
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
        let (kind, kinds) = (input::describe(kind), r#""reversi", "minesweeper" or "position""#);
        return Err(error!(InvalidOption, "the kind of board is {kind}; it must be {kinds}").into());
    };
    Ok(output::rows(&grid))
}
