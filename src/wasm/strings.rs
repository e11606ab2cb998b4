//! Fixed strings that JavaScript needs too, such as the names of options. Decoding a few of them
//! costs as much as a whole `bestFlip`, so each crosses the boundary once and is kept for good.

use alloc::{boxed::Box, vec::Vec};
use core::cell::RefCell;
use js_sys::Array;
use wasm_bindgen::JsValue;

/// What has crossed so far.
type Sent<T> = RefCell<Vec<(T, &'static JsValue)>>;

std::thread_local! {
    static STRINGS: Sent<&'static str> = const { Sent::new(Vec::new()) };
    static LISTS: Sent<&'static [&'static str]> = const { Sent::new(Vec::new()) };
}

fn send_once<T: PartialEq>(
    sent: &Sent<T>,
    value: T,
    send: impl FnOnce() -> JsValue,
) -> &'static JsValue {
    if let Some((_, known)) = sent.borrow().iter().find(|(other, _)| *other == value) {
        return known;
    }
    let new = Box::leak(Box::new(send()));
    sent.borrow_mut().push((value, new));
    new
}

pub fn string(text: &'static str) -> &'static JsValue {
    STRINGS.with(|sent| send_once(sent, text, || text.into()))
}

/// An array of strings, which must not be changed.
pub fn list(texts: &'static [&'static str]) -> &'static JsValue {
    let send = || texts.iter().map(|text| string(text)).collect::<Array>().into();
    LISTS.with(|sent| send_once(sent, texts, send))
}
