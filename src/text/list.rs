//! Boards printed as lists by LeetCode, JSON, Python or Java.

use super::builder::{Builder, excerpt};
use super::lines::{Lines, is_filler};
use super::tokens::{Token, Tokens, is_space, trim};
use crate::error::Result;

/// The text from the list's opening bracket on, if it starts with a list or with a label and a list.
pub(super) fn start(text: &str) -> Option<&str> {
    let first_line = Lines(text).next()?;
    let labels = first_line.char_indices().filter(|(_, c)| matches!(c, '=' | ':' | '：'));
    let mut starts = core::iter::once(0).chain(labels.map(|(at, c)| at + c.len_utf8()));
    starts.find_map(|at| {
        let rest = text[at..].trim_start_matches(is_space);
        rest.starts_with(['[', '{']).then_some(rest)
    })
}

/// The next token that means something in a list, where tabs are indentation.
fn next<'a>(tokens: &mut Tokens<'a>) -> Option<Token<'a>> {
    loop {
        // Without the space, a comment could not be told from a row with a mistake.
        let rest = tokens.0.trim_start_matches(is_space);
        if ["//", "# ", "% "].iter().any(|marker| rest.starts_with(marker)) {
            let mut lines = Lines(rest);
            lines.next();
            tokens.0 = lines.0;
            continue;
        }
        match tokens.next() {
            Some(Token::Separator('\t')) => {}
            token => return token,
        }
    }
}

pub(super) fn read(text: &str, builder: &mut Builder) -> Result<()> {
    let mut tokens = Tokens(text);
    if is_list_a_line(text) {
        while skip_to_list(&mut tokens) {
            items(&mut tokens, builder, true)?;
        }
    } else {
        tokens.next();
        items(&mut tokens, builder, false)?;
    }
    match Lines(without_click(tokens.0)).map(trim).find(|line| !is_ending(line)) {
        None => Ok(()),
        Some(extra) => builder.refuse(format_args!(
            "\"{}\" follows the list; give one board, and at most `click = [row, col]` after it",
            excerpt(extra)
        )),
    }
}

/// Whether the rows are lists of cells with no list around them, as a loop prints them.
fn is_list_a_line(text: &str) -> bool {
    let mut tokens = Tokens(text);
    tokens.next();
    loop {
        match next(&mut tokens) {
            Some(Token::Text(cell)) if cell.len() == 1 => {}
            Some(Token::Separator(_)) => {}
            Some(Token::Close) => return skip_to_list(&mut tokens),
            _ => return false,
        }
    }
}

/// Moves past an opening bracket, and a separator before it, if that is what comes next.
fn skip_to_list(tokens: &mut Tokens) -> bool {
    let mut ahead = tokens.clone();
    let mut token = next(&mut ahead);
    if let Some(Token::Separator(_)) = token {
        token = next(&mut ahead);
    }
    if token == Some(Token::Open) {
        *tokens = ahead;
    }
    token == Some(Token::Open)
}

/// Reads up to the closing bracket: the cells of one row, or else rows.
fn items(tokens: &mut Tokens, builder: &mut Builder, in_row: bool) -> Result<()> {
    let mut after_item = false;
    loop {
        let token = next(tokens);
        match token {
            Some(Token::Text(cell)) if in_row => builder.cell(cell)?,
            Some(Token::Text(row)) => builder.row(row)?,
            Some(Token::Open) if in_row => {
                return builder.refuse(format_args!("lists nest too deeply; a cell is not a list"));
            }
            Some(Token::Open) => items(tokens, builder, true)?,
            Some(Token::Separator(_)) if after_item => {}
            Some(Token::Separator(_)) => return builder.empty_cell(),
            Some(Token::Close) if in_row => return builder.end_row(),
            Some(Token::Close) => return Ok(()),
            Some(Token::Unclosed) => return builder.unclosed_quote(),
            None => return builder.refuse(format_args!("the list is never closed with ]")),
        }
        after_item = !matches!(token, Some(Token::Separator(_)));
    }
}

/// Drops a leading `, click = [3,0]`, or the bare `[3,0]` of a LeetCode test case.
fn without_click(text: &str) -> &str {
    let rest = text.trim_start_matches(|c| is_space(c) || matches!(c, ',' | '，' | ';'));
    let rest = rest.strip_prefix("click").unwrap_or(rest);
    let mut tokens = Tokens(rest.trim_start_matches(|c| is_space(c) || matches!(c, '=' | ':')));
    let is_number = |token| matches!(token, Some(Token::Text(text)) if text.bytes().all(|byte| byte.is_ascii_digit()));
    let is_click = next(&mut tokens) == Some(Token::Open)
        && is_number(next(&mut tokens))
        && matches!(next(&mut tokens), Some(Token::Separator(_)))
        && is_number(next(&mut tokens))
        && next(&mut tokens) == Some(Token::Close);
    if is_click { tokens.0 } else { text }
}

fn is_ending(line: &str) -> bool {
    is_filler(trim(line.strip_prefix([',', ';']).unwrap_or(line)))
}
