//! The pieces of a row or a list.

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Token<'a> {
    /// A cell or a row, without its quotes.
    Text(&'a str),
    Separator(char),
    Open,
    Close,
    /// A quote with no partner on its line.
    Unclosed,
}

pub(super) fn is_line_break(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// White space, with the invisible characters that editors and chats add.
pub(super) fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}')
}

#[inline(never)]
pub(crate) fn trim(text: &str) -> &str {
    text.trim_matches(is_space)
}

fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '‘' | '’' | '“' | '”')
}

fn punctuation(c: char) -> Option<Token<'static>> {
    match c {
        ',' | ';' | '|' | '\t' | '，' | '；' => Some(Token::Separator(c)),
        '[' | '{' => Some(Token::Open),
        ']' | '}' => Some(Token::Close),
        _ => None,
    }
}

/// Splits the text it holds, which shrinks to what is left. Spaces and line breaks only end tokens.
#[derive(Clone)]
pub(super) struct Tokens<'a>(pub &'a str);

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    #[inline(never)]
    fn next(&mut self) -> Option<Token<'a>> {
        let text = self.0.trim_start_matches(|c| c != '\t' && is_space(c));
        let mut chars = text.chars();
        let first = chars.next()?;
        self.0 = chars.as_str();
        if let Some(token) = punctuation(first) {
            return Some(token);
        }
        if is_quote(first) {
            let inside = self.0;
            let end = inside.find(|c| is_quote(c) || is_line_break(c)).unwrap_or(inside.len());
            let mut after = inside[end..].chars();
            let closed = after.next().is_some_and(is_quote);
            self.0 = after.as_str();
            return Some(if closed { Token::Text(&inside[..end]) } else { Token::Unclosed });
        }
        let end = text.find(|c| is_space(c) || punctuation(c).is_some()).unwrap_or(text.len());
        self.0 = &text[end..];
        Some(Token::Text(&text[..end]))
    }
}
