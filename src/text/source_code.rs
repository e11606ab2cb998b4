//! What programming languages write before and inside a list. Only known words are passed over, so
//! no cell can be lost among them.

use super::scanner::{Scanner, is_line_break, is_space};
use super::tokens::is_quote;

/// Each opens a parenthesis.
const CALLS: &[&str] =
    &["np.array(", "numpy.array(", "array(", "list(", "String::from(", "[]byte(", "[]rune("];
const WORDS: &[&str] = &["vec!", ".to_string()", ".to_owned()", ".into()", ".toCharArray()"];
/// Types of cells, of rows and of a click's numbers.
const TYPES: &[&str] =
    &["character", "char", "string", "str", "byte", "rune", "u8", "int", "i32", "usize"];

/// Takes Java's `new char[][]` or Go's `[][]byte`, if a brace follows.
fn take_array_type(text: &mut Scanner) -> bool {
    let mut ahead = *text;
    ahead.take("new ");
    let mut has_type = ahead.take_any(TYPES);
    for _ in 0..2 {
        let mut inside = ahead;
        inside.take("[").then(|| inside.take_number());
        if inside.0.len() < ahead.0.len() && inside.take("]") {
            ahead = inside;
        }
    }
    has_type = has_type || ahead.take_any(TYPES);
    ahead.take(" ");
    let is_found = has_type && ahead.sees("{");
    if is_found {
        *text = ahead;
    }
    is_found
}

/// Takes white space and the known words. `open_calls` counts the parentheses still to be closed.
pub(super) fn skip_code(text: &mut Scanner, open_calls: &mut usize) {
    loop {
        text.take_spaces();
        match text.peek() {
            // Nearly every token of a long list is one of these.
            None | Some('"' | '\'' | ',') => return,
            Some(')') if *open_calls > 0 => *open_calls -= usize::from(text.take(")")),
            Some('&') if text.sees("&[") => _ = text.take_char(),
            Some('b') if text.sees("b'") || text.sees("b\"") => _ = text.take_char(),
            _ if text.take_any(CALLS) => *open_calls += 1,
            _ if text.take_any(WORDS) || take_array_type(text) => {}
            _ => return,
        }
    }
}

fn is_list(mut text: Scanner) -> bool {
    skip_code(&mut text, &mut 0);
    let opens = matches!(text.peek(), Some('[' | '{'));
    // In `let board: [[char; 3]; 2] = …`, the brackets after the colon are a type.
    text.take_while(|c| matches!(c, '[' | '&'));
    opens && !(text.take_any(TYPES) && matches!(text.peek(), Some(';' | ']')))
}

/// A label and the list after it, if the text starts with either. A label is part of the first line,
/// and ends in `=` or `:`. It holds no data, or else the click after a board could pass for the board.
pub(super) fn split_label(text: &str) -> Option<(&str, &str)> {
    let start = Scanner(text);
    let mut rest = Scanner(text);
    let mut previous = ' ';
    let mut may_end = true;
    while !(may_end && is_list(rest)) {
        let next = rest.take_char().filter(|&c| !is_line_break(c))?;
        // The brackets of `char[][]`, `b [2][3]` and `List[str]` are empty, hold a size or follow a name.
        let follows_name = previous.is_ascii_alphanumeric() || matches!(previous, '_' | ']');
        let mut inside = rest;
        let holds_data = match next {
            '[' | '{' if !follows_name => {
                inside.take_any(&["[", "&"]);
                inside.take_any(&["[", "&"]);
                inside.take_number();
                !inside.sees("]") && !inside.take_any(TYPES)
            }
            _ => previous == '(' && is_quote(next),
        };
        if holds_data {
            return None;
        }
        may_end = matches!(next, '=' | ':' | '：');
        previous = if is_space(next) && previous == '(' { previous } else { next };
    }
    Some((rest.since(start), rest.0))
}
