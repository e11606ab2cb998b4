//! The engine's errors as JavaScript's `FlipfieldError`.

use alloc::string::String;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/src/wasm/js/errors.js")]
extern "C" {
    /// Exports the class. Declared as a type, it would get a second, empty TypeScript declaration.
    #[wasm_bindgen(reexport, skip_typescript, js_name = FlipfieldError)]
    fn error_class();
    #[wasm_bindgen(js_name = placedError)]
    fn placed_error(
        code: &str,
        message: &str,
        row: Option<usize>,
        col: Option<usize>,
        line: Option<usize>,
    ) -> JsValue;
    #[wasm_bindgen(js_name = isRefusal)]
    pub fn is_refusal(value: &JsValue) -> bool;
    pub fn describe(value: &JsValue) -> String;
}

impl From<crate::Error> for JsValue {
    fn from(error: crate::Error) -> Self {
        let (row, col) = error.cell().map(|cell| (cell.row, cell.col)).unzip();
        placed_error(error.kind().code(), error.message(), row, col, error.line())
    }
}
