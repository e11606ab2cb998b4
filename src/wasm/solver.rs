//! `analyze` and `hint`.

use super::input::BoardArgument;
use super::options::Options;
use super::{Throws, output};
use crate::minesweeper::solver::{self, HintKind, Position};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/src/wasm/js/solver.js")]
extern "C" {
    #[wasm_bindgen(js_name = toAnalysis)]
    fn to_analysis(probabilities: JsValue, lists: js_sys::Array) -> JsValue;
    #[wasm_bindgen(js_name = toHint)]
    fn to_hint(lists: js_sys::Array, safe: bool, risk: f64, uses_mine_count: bool) -> JsValue;
}

/// A board argument as a player sees it. Only text can have a `.mine` header.
pub(super) fn position(board: &JsValue) -> Throws<Position> {
    let argument = BoardArgument::new(board, Position::MAX_SIDE)?;
    match argument.text()? {
        Some(text) => Ok(text.parse()?),
        None => argument.read(),
    }
}

fn mines(options: &JsValue) -> Throws<Option<usize>> {
    Options::new(options, "mines")?.count("mines")
}

#[wasm_bindgen(skip_typescript)]
pub fn analyze(board: &JsValue, options: &JsValue) -> Throws<JsValue> {
    let position = position(board)?;
    let analysis = solver::analyze(&position, mines(options)?)?;
    let probabilities = output::table(&analysis.probabilities, position.size().cols);
    Ok(to_analysis(probabilities, output::cell_lists(&[analysis.safe, analysis.mines])))
}

#[wasm_bindgen(skip_typescript)]
pub fn hint(board: &JsValue, options: &JsValue) -> Throws<JsValue> {
    let Some(hint) = solver::hint(&position(board)?, mines(options)?)? else {
        return Ok(JsValue::NULL);
    };
    let lists = output::cell_lists(&[alloc::vec![hint.cell], hint.because]);
    Ok(to_hint(lists, hint.kind == HintKind::Safe, hint.risk, hint.uses_mine_count))
}
