//! Option objects from JavaScript. Each message names the key, the value and what is allowed,
//! which serde's would not.

use super::errors::{describe, is_refusal};
use super::input::copy_options;
use super::words::Word;
use super::{Throws, strings};
use crate::error::error;
use core::ops::Bound;
use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};

const MAX_SAFE_INTEGER: u64 = (1 << 53) - 1;

/// A range of a game's moves.
pub type Moves = (Bound<usize>, Bound<usize>);

/// `role` is "option " for an option, and nothing for an argument.
fn wrong(value: &JsValue, role: &str, name: &str, allowed: core::fmt::Arguments) -> JsValue {
    error!(InvalidOption, "{role}{name} is {}; it must be {allowed}", describe(value)).into()
}

fn integer(value: &JsValue, role: &str, name: &str, min: u64, max: u64) -> Throws<u64> {
    match value.as_f64().map(|number| (number, number as u64)) {
        Some((number, whole)) if whole as f64 == number && (min..=max).contains(&whole) => {
            Ok(whole)
        }
        _ => Err(wrong(value, role, name, format_args!("an integer from {min} to {max}"))),
    }
}

/// A count that is too large for `usize` stays too large.
pub fn count(value: &JsValue, role: &str, name: &str) -> Throws<usize> {
    Ok(integer(value, role, name, 0, MAX_SAFE_INTEGER)?.try_into().unwrap_or(usize::MAX))
}

pub fn boolean(value: &JsValue, role: &str, name: &str) -> Throws<bool> {
    value.as_bool().ok_or_else(|| wrong(value, role, name, format_args!("true or false")))
}

/// A private copy of an options argument.
pub struct Options {
    names: &'static [&'static str],
    /// One for each name; `None` if the argument was left out.
    values: Option<Array>,
}

impl Options {
    /// `names` are the allowed keys.
    pub fn new(options: &JsValue, names: &'static [&'static str]) -> Throws<Self> {
        if options.is_undefined() {
            return Ok(Self { names, values: None });
        }
        let copy = copy_options(options, strings::list(names));
        if is_refusal(&copy) {
            Err(copy)
        } else {
            Ok(Self { names, values: Some(copy.unchecked_into()) })
        }
    }

    pub fn get(&self, name: &str) -> Option<JsValue> {
        let values = self.values.as_ref()?;
        let place = self.names.iter().position(|&known| known == name)?;
        Some(values.get(place as u32)).filter(|value| !value.is_undefined())
    }

    /// A whole number from `min` to `max`.
    pub fn integer(&self, name: &str, min: u64, max: u64) -> Throws<Option<u64>> {
        self.get(name).map(|value| integer(&value, "option ", name, min, max)).transpose()
    }

    /// A size or a count, whose range the engine checks.
    pub fn count(&self, name: &str) -> Throws<Option<usize>> {
        self.get(name).map(|value| count(&value, "option ", name)).transpose()
    }

    /// A finite number of milliseconds.
    pub fn duration(&self, name: &str) -> Throws<Option<f64>> {
        let read = |value: JsValue| {
            let ms = value.as_f64().filter(|ms| (0.0..f64::INFINITY).contains(ms));
            ms.ok_or_else(|| wrong(&value, "option ", name, format_args!("a number from 0 up")))
        };
        self.get(name).map(read).transpose()
    }

    /// The moves from the option `from` up to the option `to`.
    pub fn part(&self) -> Throws<Moves> {
        let from = self.count("from")?.map_or(Bound::Unbounded, Bound::Included);
        Ok((from, self.count("to")?.map_or(Bound::Unbounded, Bound::Excluded)))
    }

    /// The option `seed`, if it is given.
    pub fn given_seed(&self) -> Throws<Option<u64>> {
        self.integer("seed", 0, MAX_SAFE_INTEGER)
    }

    /// The option `seed`, or a random one.
    pub fn seed(&self) -> Throws<u64> {
        let random = || (js_sys::Math::random() * MAX_SAFE_INTEGER as f64) as u64;
        Ok(self.given_seed()?.unwrap_or_else(random))
    }

    pub fn flag(&self, name: &str) -> Throws<bool> {
        self.get(name).map_or(Ok(false), |value| boolean(&value, "option ", name))
    }

    /// Whichever of two values was given by its word.
    pub fn either<T: Word>(&self, name: &str, choices: [T; 2]) -> Throws<Option<T>> {
        let Some(value) = self.get(name) else { return Ok(None) };
        if let Some(choice) =
            choices.into_iter().find(|choice| value == *strings::string(choice.word()))
        {
            return Ok(Some(choice));
        }
        let [first, second] = choices.map(T::word);
        Err(wrong(&value, "option ", name, format_args!("\"{first}\" or \"{second}\"")))
    }
}
