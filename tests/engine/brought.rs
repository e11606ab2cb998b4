//! The forms that people keep boards and games in, beyond plain rows and lists.

mod boards;
mod code;
mod detection;
mod files;
mod insertions;
mod layouts;
mod othello;
mod slips;
mod turn;
mod words;

use flipfield::{ErrorKind, Result};

const START: &str = "---------------------------OX------XO---------------------------";

#[track_caller]
fn refused<T: std::fmt::Debug>(result: Result<T>, kind: ErrorKind, cause: &str) {
    let error = result.unwrap_err();
    assert!(error.kind() == kind && error.message().contains(cause), "{error:?}, not {cause:?}");
}

#[track_caller]
fn invalid<T: std::fmt::Debug>(result: Result<T>, cause: &str) {
    refused(result, ErrorKind::InvalidBoard, cause);
}
