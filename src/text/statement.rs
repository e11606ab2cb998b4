//! An example from a LeetCode statement: a heading, `Input:`, the board, and then `Output:`.

use super::lines::{Kind, Lines};
use super::scanner::{Scanner, is_space};
use crate::error::{Result, error};
use alloc::{borrow::Cow, string::String};

const INPUT: &[&str] = &["input", "输入"];
const ANSWER: &[&str] = &["output", "输出", "explanation", "解释"];

/// What follows a label such as `Input:` or `> **Input:**`, if the line starts with one.
fn after_label<'a>(line: &'a str, labels: &[&str]) -> Option<&'a str> {
    let mut line = Scanner(line);
    line.take_while(|c| c == '>' || is_space(c));
    let mut is_bold = line.take("**");
    line.take_any(labels).then_some(())?;
    is_bold &= !line.take("**");
    line.take_spaces();
    (line.take_any(&[":", "："]) || line.is_empty()).then_some(())?;
    if is_bold {
        line.take_spaces();
        line.take("**");
    }
    Some(line.0)
}

pub(super) fn starts_answer(line: &str) -> bool {
    after_label(line, ANSWER).is_some()
}

/// The parts of a text that come before its answer. Any text will do: with no labels, all is input.
pub(super) struct Statement<'a> {
    /// The heading or the whole task, above the input's label.
    pub above: &'a str,
    pub input: Cow<'a, str>,
}

pub(super) fn split(text: &str) -> Result<Statement<'_>> {
    let mut lines = Lines::new(text);
    // Where the label's line starts, and where its text does.
    let mut label = None;
    let mut end = None;
    let mut has_content = false;
    let mut has_input = false;
    while let (here, Some(line)) = (lines.rest, lines.next()) {
        if let Some(after) = after_label(line.whole, INPUT) {
            if has_input || end.is_some() {
                return Err(error!(InvalidBoard, "the text has more than one example; give one"));
            }
            label = Some((here, line.whole.len() - after.len()));
        } else if has_content && starts_answer(line.whole) {
            end = end.or(Some(here));
        }
        has_content |= line.kind == Kind::Content;
        has_input |= line.kind == Kind::Content && label.is_some();
    }
    let start = Scanner(text);
    let end = end.unwrap_or(lines.rest);
    Ok(match label {
        None => Statement { above: "", input: end.since(start).into() },
        Some((here, length)) => {
            let input = end.since(here).get(length..).unwrap_or_default();
            Statement { above: here.since(start), input: without_markdown(input).into() }
        }
    })
}

/// Drops the marks of quotation, of inline code and of escaped brackets. None of them is a cell.
fn without_markdown(text: &str) -> String {
    let mut plain = String::new();
    let mut text = Scanner(text);
    while let Some(line) = text.take_line() {
        let mut line = Scanner(line);
        while line.take_any(&[">", " >"]) {}
        while !line.is_empty() {
            if line.take("```") {
                plain.push_str("```");
            }
            plain.push_str(line.take_while(|c| c != '`' && c != '\\'));
            if line.take_char() == Some('\\') && !matches!(line.peek(), Some('[' | ']')) {
                plain.push('\\');
            }
        }
        plain.push('\n');
    }
    plain
}
