//! A game's tags, to and from JavaScript's `Record<string, string>`.

use super::Throws;
use super::errors::is_refusal;
use crate::reversi::{Game, Tags};
use alloc::string::String;
use js_sys::{Array, Object};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/src/wasm/js/input.js")]
extern "C" {
    #[wasm_bindgen(js_name = copyTags)]
    fn copy_tags(tags: &JsValue, max_length: usize) -> JsValue;
}

/// By `Object.fromEntries`, for which `__proto__` is a name like any other.
pub fn to_object(tags: &[(String, String)]) -> JsValue {
    let entries: Array =
        tags.iter().map(|(name, value)| Array::of2(&name.into(), &value.into())).collect();
    Object::from_entries(&entries).map_or_else(|error| error, JsValue::from)
}

pub fn from_object(tags: &JsValue) -> Throws<Tags> {
    let copy = copy_tags(tags, Game::MAX_TEXT);
    if is_refusal(&copy) {
        return Err(copy);
    }
    let copy: Array = copy.unchecked_into();
    let text = |index| copy.get(index).as_string().unwrap_or_default();
    Ok((0..copy.length()).step_by(2).map(|index| (text(index), text(index + 1))).collect())
}
