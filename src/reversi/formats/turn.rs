//! Whose turn the words around a board say it is, as in `White (o) to play:` or `Next player: O`.
//!
//! A clause is believed if every word in it is known, or if it starts as `White to move` does. Without one,
//! a line that could mean that White moves is refused, since passing over it would let Black move.

use crate::error::{Result, error};
use crate::reversi::Player;
use crate::text::{Excerpt, Scanner, is_one_of, is_space, trim};

#[derive(Clone, Copy, PartialEq)]
enum Word {
    /// Such as `white`.
    Colour(Player),
    /// Such as `O`, which may also be a cell.
    Letter(Player),
    /// Such as `turn`.
    Now,
    /// Such as `plays`, which speaks of the turn only if no side follows, as in `White plays O`.
    Verb,
    /// Such as `player`, which with other words may only name a person.
    Who,
    /// Such as `passed` or `not`, after which it is the other side's turn.
    Past,
    To,
    /// The label of a LeetCode example, where Black moves whatever its prose says.
    Example,
    Filler,
    Unknown,
}

const WORDS: [(Word, &str); 11] = [
    (Word::Colour(Player::Black), "black blacks 黑 黒"),
    (Word::Colour(Player::White), "white whites 白"),
    (Word::Letter(Player::Black), "x b * ● ⚫"),
    (Word::Letter(Player::White), "o w ○ ⚪"),
    (Word::Now, "move mover play turn go next first current active 先 番 轮 走 行 下 落 该 当"),
    (Word::Verb, "moves plays goes starts"),
    (Word::Who, "player side color colour 玩 家"),
    (Word::Past, "moved played pass passes passed last previous after no not cannot 刚 已 上"),
    (Word::To, "to 到"),
    (Word::Example, "input output 输"),
    (Word::Filler, "is s it the has now and win wins 方 棋 手 子 了 前 现 在 一 步 の"),
];

/// The words of `nextPlayer` too, and any other character that is no punctuation by itself.
fn words(text: &str) -> impl Iterator<Item = Word> {
    let mut rest = Scanner(text);
    core::iter::from_fn(move || {
        rest.take_while(|c| is_space(c) || is_one_of(c, ":：=()'’\"!-_`"));
        let start = rest;
        rest.take_while(|c| c.is_ascii_uppercase());
        rest.take_while(|c| c.is_ascii_lowercase());
        if rest.since(start).is_empty() {
            rest.take_char()?;
        }
        let is_it = |known: &str| known.eq_ignore_ascii_case(rest.since(start));
        let found = WORDS.iter().find(|(_, list)| list.split(is_space).any(is_it));
        Some(found.map_or(Word::Unknown, |&(word, _)| word))
    })
}

/// A number, a mark or a wide gap parts a row's cells from a note beside them.
fn take_clause<'a>(line: &mut Scanner<'a>) -> &'a str {
    let start = *line;
    loop {
        line.take_while(|c| !c.is_ascii_digit() && !is_one_of(c, " ,，.。;|#%/:[]{}"));
        let clause = line.since(start);
        if line.take(":") {
            line.take_spaces();
        } else if line.take("  ") || line.take_char() != Some(' ') {
            return clause;
        }
    }
}

enum Claim {
    ToMove(Player),
    HasMoved(Player),
}

/// `is_count` if a number follows, as in `O moves: 3`.
fn claim_in(clause: &str, is_count: bool) -> Option<Claim> {
    let mut side = None;
    let [mut is_now, mut is_verb, mut is_past, mut has_to] = [false; 4];
    for word in words(clause) {
        match word {
            Word::Colour(named) | Word::Letter(named) if *side.get_or_insert(named) == named => {
                is_verb = false
            }
            Word::Now | Word::Who => is_now = true,
            Word::Verb => is_verb = !is_count,
            Word::Past => is_past = true,
            Word::To => has_to = true,
            Word::Filler => {}
            Word::Unknown if is_now && has_to && side.is_some() => break,
            _ => return None,
        }
    }
    if is_past {
        side.map(Claim::HasMoved)
    } else {
        side.filter(|_| is_now || is_verb).map(Claim::ToMove)
    }
}

fn hints_at_white(line: &str) -> bool {
    let has = |word| words(line).any(|own| own == word);
    match [Player::Black, Player::White].map(|side| has(Word::Colour(side))) {
        [true, false] => has(Word::Past),
        [false, true] if has(Word::Past) => false,
        [false, true] => has(Word::Now) || has(Word::Verb) || words(line).count() == 1,
        _ => false,
    }
}

/// Whether a line says nothing but whose turn it is.
pub(super) fn is_all_of(line: &str) -> bool {
    matches!(claim_in(line.trim_end_matches('.'), false), Some(Claim::ToMove(_)))
        && words(line.trim_end_matches('.')).all(|word| word != Word::Unknown)
}

impl Player {
    /// The side that the text of a board says is to move, if it says.
    ///
    /// # Errors
    /// `InvalidBoard` if it says both, or speaks of a turn in words that are not clear.
    ///
    /// ```
    /// use flipfield::reversi::Player;
    ///
    /// assert_eq!(Player::named_in("White to play:\nOX."), Ok(Some(Player::White)));
    /// assert_eq!(Player::named_in("OX."), Ok(None));
    /// assert!(Player::named_in("# Black has passed\nOX.").is_err());
    /// ```
    pub fn named_in(text: &str) -> Result<Option<Self>> {
        let (mut named, mut doubt) = (None, None);
        let mut lines = Scanner(text);
        while let Some(line) = lines.take_line() {
            doubt = doubt.or(Some(line).filter(|line| hints_at_white(line)));
            let mut rest = Scanner(line);
            while !rest.is_empty() {
                let clause = take_clause(&mut rest);
                let is_count = trim(clause).ends_with([':', '=']) && clause.len() < line.len();
                match claim_in(clause, is_count) {
                    Some(Claim::ToMove(side)) if *named.get_or_insert(side) != side => {
                        return unclear(line, text);
                    }
                    Some(Claim::HasMoved(Player::Black)) => doubt = doubt.or(Some(line)),
                    _ => {}
                }
            }
        }
        match doubt {
            Some(line) if named.is_none() && words(text).all(|word| word != Word::Example) => {
                unclear(line, text)
            }
            _ => Ok(named),
        }
    }
}

fn unclear(line: &str, text: &str) -> Result<Option<Player>> {
    let error = error!(
        InvalidBoard,
        "with \"{}\", Black or White could be to move; write just \"Black to move\" or \"White to move\" there, or give the option player",
        Excerpt(line)
    );
    Err(error.about(line).found_in(text))
}
