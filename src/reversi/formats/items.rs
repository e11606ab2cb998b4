//! The pieces of a list of moves: moves, what leads up to them, results and asides.

use super::replay::Written;
use super::words;
use crate::reversi::Player;
use crate::text::{Scanner, is_line_break, is_one_of, is_space, trim};

/// How annotators judge a position.
const SIGNS: [&str; 8] = ["+/-", "-/+", "+/=", "=/+", "+-", "-+", "+=", "=+"];

/// What stands before a move and says which it is: `2.`, `1...`, `Move 2:`, `White:`, or two of those.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Lead {
    /// It may count pairs or single moves.
    pub number: Option<usize>,
    pub side: Option<Player>,
}

impl Lead {
    /// Only if a move follows, since `Black:` and `2.` can start a title too.
    fn take(text: &mut Scanner) -> Option<Self> {
        let (mut ahead, mut lead) = (*text, Self::default());
        let has_word = ahead.take_any(&["move", "turn", "ply"]);
        ahead.take_while(|c| c == ' ');
        lead.number = ahead.take_number();
        if lead.number.is_some() {
            let marks = ahead.take_while(|c| is_one_of(c, ".…:：)"));
            (has_word || !marks.is_empty()).then_some(())?;
            lead.side = (marks == "…" || Scanner(marks).sees("..")).then_some(Player::White);
        }
        take_gap(&mut ahead);
        lead.side = take_side(&mut ahead).or(lead.side);
        let is_lead = lead.number.is_some() || lead.side.is_some();
        Written::take(&mut { ahead }).filter(|_| is_lead)?;
        *text = ahead;
        Some(lead)
    }
}

fn take_gap(text: &mut Scanner) -> bool {
    !text.take_while(|c| is_one_of(c, ":：,") || is_space(c) && !is_line_break(c)).is_empty()
}

fn take_side(text: &mut Scanner) -> Option<Player> {
    let mut ahead = *text;
    let is_in_brackets = ahead.take("(");
    let side = match () {
        () if ahead.take_any(&["black", "b", "x", "黑", "黒"]) => Player::Black,
        () if ahead.take_any(&["white", "w", "o", "白"]) => Player::White,
        () => return None,
    };
    ahead.take_any(&[" plays", " played", " moves"]);
    let is_closed = is_in_brackets == ahead.take(")") && take_gap(&mut ahead);
    // Before several moves, it is a label.
    (is_closed && !has_moves(ahead, 2)).then(|| {
        *text = ahead;
        side
    })
}

/// Whether so many moves come next, with nothing but spaces between them.
pub(super) fn has_moves(mut text: Scanner, count: usize) -> bool {
    (0..count).all(|_| {
        text.take_while(|c| c == ' ' || c == '\t');
        Written::take(&mut text).is_some()
    })
}

pub(super) enum Item<'a> {
    Move(Written),
    Lead(Lead),
    /// Such as `41-23` or `*`, which ends the game.
    Result,
    /// What stands in round brackets.
    SideLine(&'a str),
    Quote,
    /// Punctuation, a sign, or a comment.
    Aside,
}

pub(super) fn take<'a>(text: &mut Scanner<'a>) -> Option<Item<'a>> {
    if let Some(written) = Written::take(text) {
        return Some(Item::Move(written));
    }
    if let Some(lead) = Lead::take(text) {
        return Some(Item::Lead(lead));
    }
    if text.take_any(&["*", "1/2-1/2"]) {
        return Some(Item::Result);
    }
    if let number @ Some(_) = text.take_number() {
        if text.take("-") {
            return text.take_number().map(|_| Item::Result);
        }
        let has_dot = !text.take_while(|c| c == '.').is_empty();
        return has_dot.then_some(Item::Lead(Lead { number, side: None }));
    }
    if text.take_any(&["#", "%", "//"]) {
        return take_comment(text);
    }
    if text.take_any(&SIGNS) {
        return Some(Item::Aside);
    }
    match text.take_char()? {
        '(' => return take_side_line(text).map(Item::SideLine),
        '"' | '\'' => return Some(Item::Quote),
        '{' => _ = text.take_through(b'}')?,
        '$' => _ = text.take_number()?,
        // A score.
        '+' | '-' => {
            text.take_number()?;
            text.take_while(|c| c == '.' || c.is_ascii_digit());
        }
        mark if is_one_of(mark, ",，;!?‼⁇⁉⁈=±∓⩲⩱∞") => {}
        _ => return None,
    }
    Some(Item::Aside)
}

/// Takes the rest of a line. Moves alone there may be a comment, or the game going on.
pub(super) fn take_comment<'a>(text: &mut Scanner<'a>) -> Option<Item<'a>> {
    (!is_only_moves(trim(text.take_while(|c| !is_line_break(c))))).then_some(Item::Aside)
}

fn take_side_line<'a>(text: &mut Scanner<'a>) -> Option<&'a str> {
    let start = *text;
    let mut depth = 1usize;
    while depth > 0 {
        match text.take_char()? {
            '(' => depth += 1,
            ')' => depth -= 1,
            '{' => _ = text.take_through(b'}')?,
            _ => {}
        }
    }
    Some(text.since(start))
}

/// Whether a text is one of the results that can end a list.
pub(super) fn is_result(text: &str) -> bool {
    let mut text = Scanner(text);
    matches!(take(&mut text), Some(Item::Result)) && text.is_empty()
}

/// How a line of moves starts.
pub(super) struct Start<'a> {
    pub is_quoted: bool,
    pub lead: Lead,
    /// After the first move.
    pub rest: Scanner<'a>,
}

impl<'a> Start<'a> {
    /// `None` unless a move comes first. `--` alone is more likely two empty cells.
    pub fn of(line: &'a str) -> Option<Self> {
        let mut rest = Scanner(line);
        let is_quoted = rest.take_any(&["\"", "'"]);
        let lead = Lead::take(&mut rest);
        let first = Written::take(&mut rest)?;
        let is_move = matches!(first, Written::Square(_)) || lead.is_some() && rest.is_empty();
        is_move.then_some(Self { is_quoted, lead: lead.unwrap_or_default(), rest })
    }
}

/// Whether a move comes first, and every later word starts as a move or a number does.
pub(super) fn is_only_moves(line: &str) -> bool {
    let Some(Start { mut rest, .. }) = Start::of(line) else { return false };
    rest.take_while(|c| !is_space(c));
    while !rest.is_empty() {
        let mut word = Scanner(rest.take_word());
        let is_comment = { word }.take_any(&["#", "%", "//"]);
        if word.0.len() > 1 && (is_comment || take(&mut word).is_none()) {
            return false;
        }
    }
    true
}

/// Whether a line of moves ends in words, such as an opening's name.
pub(super) fn has_remark(line: &str) -> bool {
    let mut rest = Scanner(line);
    loop {
        rest.take_spaces();
        let here = rest;
        if take(&mut rest).is_none() {
            return words::is_remark(here.0);
        }
    }
}
