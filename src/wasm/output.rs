//! Results for JavaScript.

use super::input::Snapshot;
use crate::grid::{Cell, Grid};
use alloc::vec::Vec;
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/src/wasm/js/output.js")]
extern "C" {
    #[wasm_bindgen(js_name = sameForm)]
    pub fn same_form(snapshot: &Snapshot, text: &[u8], first_row: usize, cols: usize) -> JsValue;
    #[wasm_bindgen(js_name = toRows)]
    fn to_rows(text: &[u8]) -> JsValue;
    #[wasm_bindgen(js_name = toCellLists)]
    fn to_cell_lists(packed: &[i32]) -> js_sys::Array;
    #[wasm_bindgen(js_name = toTable)]
    pub fn table(numbers: &[f64], cols: usize) -> JsValue;
}

/// `string[]`.
pub fn rows(grid: &Grid) -> JsValue {
    to_rows(grid.text(0..grid.size().rows))
}

/// `Cell[][]`.
pub fn cell_lists(lists: &[Vec<Cell>]) -> js_sys::Array {
    let mut packed = Vec::new();
    for list in lists {
        packed.push(list.len() as i32);
        packed.extend(list.iter().map(|cell| (cell.row << 15 | cell.col) as i32));
    }
    to_cell_lists(&packed)
}

/// `Cell`, within a small result.
pub fn pair(cell: Cell) -> (u32, u32) {
    (cell.row as u32, cell.col as u32)
}

/// A small result as a plain object, with `null` for `None`.
pub fn object(value: &impl Serialize) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true);
    value.serialize(&serializer).unwrap_or_else(JsValue::from)
}
