//! Finds the board among the blank lines, comments, titles and code fences around it.

use super::builder::{Builder, excerpt};
use super::list;
use super::tokens::{is_line_break, trim};
use crate::error::Result;
use alloc::format;

/// Splits the text it holds, which shrinks to what is left, at any kind of line ending.
#[derive(Clone)]
pub(crate) struct Lines<'a>(pub &'a str);

impl<'a> Iterator for Lines<'a> {
    type Item = &'a str;

    #[inline(never)]
    fn next(&mut self) -> Option<&'a str> {
        if self.0.is_empty() {
            return None;
        }
        let (line, rest) = self.0.split_at(self.0.find(is_line_break).unwrap_or(self.0.len()));
        let mut chars = rest.chars();
        chars.next();
        self.0 = rest.strip_prefix("\r\n").unwrap_or(chars.as_str());
        Some(line)
    }
}

pub(super) fn is_comment(line: &str) -> bool {
    line.starts_with(['#', '%']) || line.starts_with("//")
}

/// For a code fence, the name of the language after it.
fn fence_language(line: &str) -> Option<&str> {
    let rest = line.strip_prefix("```").or(line.strip_prefix("~~~"))?;
    let name = trim(rest.trim_start_matches(['`', '~']));
    name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'+').then_some(name)
}

/// Whether a trimmed line is blank, a comment or a code fence.
pub(crate) fn is_filler(line: &str) -> bool {
    line.is_empty() || is_comment(line) || fence_language(line).is_some()
}

/// The text from its first line that is neither filler nor a title.
pub(crate) fn skip_preamble(text: &str) -> &str {
    let mut lines = Lines(text);
    loop {
        let rest = lines.0;
        match lines.next().map(trim) {
            Some(line) if is_filler(line) || line.ends_with([':', '：']) => {}
            _ => return rest,
        }
    }
}

pub(super) fn read(text: &str, builder: &mut Builder) -> Result<()> {
    let body = skip_preamble(text);
    if let Some(list) = list::start(body) {
        return list::read(list, builder);
    }
    let mut ended = false;
    let mut has_notes = false;
    for line in Lines(body) {
        let trimmed = trim(line);
        if is_filler(trimmed) {
            has_notes |= !trimmed.is_empty();
            ended |= !is_comment(trimmed);
        } else if ended {
            return builder.refuse(format_args!(
                "a blank line or a code fence stands between rows; if these are two boards, give one"
            ));
        } else {
            // Inline code in a chat message.
            let inline = trimmed.strip_prefix('`').and_then(|code| code.strip_suffix('`'));
            inline.unwrap_or(line).split('/').try_for_each(|row| builder.row(row))?;
        }
    }
    let skipped = if has_notes { text } else { &text[..text.len() - body.len()] };
    check_skipped_lines(skipped, text.len() - body.len(), builder)
}

/// One slip of the finger can turn a row into a comment or a title. Skipping it would lose the row.
fn check_skipped_lines(text: &str, preamble: usize, builder: &mut Builder) -> Result<()> {
    let (mut lines, mut row) = (Lines(text), 0);
    loop {
        let above = text.len() - lines.0.len() < preamble;
        let Some(line) = lines.next().map(trim) else { return Ok(()) };
        let (cell, fits) = (builder.any_letter(), |line: &str| builder.could_be_row(line));
        let is_suspect = if is_comment(line) {
            line.strip_prefix(['#', '%']).is_some_and(|rest| fits(&format!("{cell}{rest}")))
        } else if let Some(title) = line.strip_suffix([':', '：']).filter(|_| above) {
            fits(title) || fits(&format!("{title}{cell}"))
        } else {
            row += usize::from(!above && !is_filler(line));
            fence_language(line).is_some_and(fits)
        };
        if is_suspect {
            builder.point_at_row(row);
            return builder.refuse(format_args!(
                "\"{}\" could be a comment or title, or a row with a mistake; correct or remove it",
                excerpt(line)
            ));
        }
    }
}
