//! Finds the board among the blank lines, comments, titles and code fences around it.

use super::builder::{Builder, excerpt};
use super::list;
use super::tokens::{is_line_break, trim};
use crate::error::Result;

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

/// Whether a trimmed line is blank, a comment or a code fence.
pub(crate) fn is_filler(line: &str) -> bool {
    line.is_empty() || is_comment(line) || line.starts_with("```") || line.starts_with("~~~")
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
    let mut has_comments = false;
    for line in Lines(body) {
        let trimmed = trim(line);
        if is_filler(trimmed) {
            has_comments |= is_comment(trimmed);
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
    let skipped = if has_comments { text } else { &text[..text.len() - body.len()] };
    check_skipped_lines(skipped, text.len() - body.len(), builder)
}

/// One slip of the finger can turn a row into a comment or a title. Skipping it would lose the row.
fn check_skipped_lines(text: &str, preamble: usize, builder: &mut Builder) -> Result<()> {
    let (mut lines, mut row) = (Lines(text), 0);
    loop {
        let above = text.len() - lines.0.len() < preamble;
        let Some(line) = lines.next().map(trim) else { return Ok(()) };
        let marker = match line.as_bytes() {
            [first @ (b'#' | b'%'), ..] => *first,
            [.., b':'] if above => b':',
            _ => {
                row += usize::from(!above && !is_filler(line));
                continue;
            }
        };
        let once = line.bytes().filter(|&byte| byte == marker).count() == 1;
        if once && builder.rows() > 0 && builder.could_be_row(line, marker.into()) {
            builder.point_at_row(row);
            return builder.refuse(format_args!(
                "\"{}\" could be a comment or title, or a row with a mistake; correct or remove it",
                excerpt(line)
            ));
        }
    }
}
