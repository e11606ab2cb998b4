//! The engine's errors as JavaScript's `FlipfieldError`.

use alloc::string::String;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/src/wasm/js/errors.js")]
extern "C" {
    /// Exports the class. Declared as a type, it would get a second, empty TypeScript declaration.
    #[wasm_bindgen(reexport, skip_typescript, js_name = FlipfieldError)]
    fn error_class();
    #[wasm_bindgen(js_name = codedError)]
    fn coded_error(code: &str, message: &str) -> JsValue;
    #[wasm_bindgen(js_name = isRefusal)]
    pub fn is_refusal(value: &JsValue) -> bool;
    pub fn describe(value: &JsValue) -> String;
}

impl From<crate::Error> for JsValue {
    fn from(error: crate::Error) -> Self {
        coded_error(error.kind().code(), error.message())
    }
}
