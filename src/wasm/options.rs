//! Option objects from JavaScript. Each message names the key, the value and what is allowed,
//! which serde's would not.

use super::Throws;
use super::input::{copy_options, describe};
use crate::error::error;
use js_sys::{Object, Reflect};
use wasm_bindgen::JsValue;

/// A private copy of an options argument, or `None` if it was left out.
pub struct Options(Option<Object>);

impl Options {
    /// `names` lists the allowed keys, with ", " between them.
    pub fn new(options: &JsValue, names: &str) -> Throws<Self> {
        Ok(Self(if options.is_undefined() { None } else { Some(copy_options(options, names)?) }))
    }

    pub fn get(&self, name: &str) -> Option<JsValue> {
        let value = Reflect::get(self.0.as_ref()?, &name.into()).ok()?;
        (!value.is_undefined()).then_some(value)
    }

    fn wrong(name: &str, value: &JsValue, allowed: core::fmt::Arguments) -> JsValue {
        error!(InvalidOption, "option {name} is {}; it must be {allowed}", describe(value)).into()
    }

    /// The value that goes with whichever of two words was given.
    pub fn either<T: Copy>(
        &self,
        name: &str,
        words: [&str; 2],
        values: [T; 2],
    ) -> Throws<Option<T>> {
        Ok(self.word(name, words)?.map(|index| values[index]))
    }

    fn word(&self, name: &str, [first, second]: [&str; 2]) -> Throws<Option<usize>> {
        let Some(value) = self.get(name) else { return Ok(None) };
        match [first, second].into_iter().position(|word| value == JsValue::from_str(word)) {
            None => Err(Self::wrong(name, &value, format_args!("\"{first}\" or \"{second}\""))),
            index => Ok(index),
        }
    }
}
