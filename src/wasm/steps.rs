//! Long work that JavaScript takes a step at a time.

use super::Throws;
use crate::error::Result;
use alloc::boxed::Box;
use wasm_bindgen::prelude::*;

/// What a step gives: `undefined` if there is nothing new, and whether it was the last.
pub type Step = Result<(JsValue, bool)>;

/// Work under way. It holds its own copy of the game.
#[wasm_bindgen(skip_typescript)]
pub struct Steps {
    work: Box<dyn FnMut() -> Step>,
    is_done: bool,
}

#[wasm_bindgen]
impl Steps {
    #[wasm_bindgen(getter, js_name = isDone)]
    pub fn is_done(&self) -> bool {
        self.is_done
    }

    /// Must not be called once it is done, or has failed.
    pub fn step(&mut self) -> Throws<JsValue> {
        let (news, is_done) = (self.work)()?;
        self.is_done = is_done;
        Ok(news)
    }
}

impl Steps {
    pub(super) fn new(work: impl FnMut() -> Step + 'static) -> Self {
        Self { work: Box::new(work), is_done: false }
    }

    /// What the last step gives.
    pub(super) fn finish(mut self) -> Throws<JsValue> {
        loop {
            let news = self.step()?;
            if self.is_done {
                return Ok(news);
            }
        }
    }
}
