//! Whose turn the words around a board say it is, as in `White (o) to play:` or `Next player: O`.
//!
//! A clause is believed only if every word in it is known. Without one, a line that could mean that White
//! moves is refused, since passing over it would let Black move.

use crate::error::{Result, error};
use crate::reversi::Player;
use crate::text::{Excerpt, Scanner, is_one_of, is_space};

#[derive(Clone, Copy, PartialEq)]
enum Word {
    /// Such as `white`.
    Colour(Player),
    /// Such as `O`, which may also be a cell.
    Letter(Player),
    /// Such as `turn`.
    Now,
    /// Such as `player`, which with other words may only name a person.
    Who,
    /// Such as `passed`.
    Before,
    Filler,
    Unknown,
}

const WORDS: [(Word, &str); 8] = [
    (Word::Colour(Player::Black), "black blacks 黑 黒"),
    (Word::Colour(Player::White), "white whites 白"),
    (Word::Letter(Player::Black), "x b *"),
    (Word::Letter(Player::White), "o w"),
    (Word::Now, "move moves mover play plays turn go goes starts next first current 先 番 轮 走"),
    (Word::Who, "player side color colour"),
    (Word::Before, "moved played pass passes passed last after"),
    (Word::Filler, "to is s it the now and win wins 方 棋 到 手 の"),
];

/// Runs of ASCII letters, and any other character that is no punctuation by itself.
fn words(text: &str) -> impl Iterator<Item = Word> + Clone {
    let mut rest = Scanner(text);
    core::iter::from_fn(move || {
        rest.take_while(|c| is_space(c) || is_one_of(c, ":：=()'’\"!-_`"));
        let start = rest;
        if rest.take_while(|c| c.is_ascii_alphabetic()).is_empty() {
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

fn side_in(clause: &str) -> Option<Player> {
    let (mut side, mut is_now) = (None, false);
    for word in words(clause) {
        match word {
            Word::Colour(named) | Word::Letter(named) if *side.get_or_insert(named) == named => {}
            Word::Now | Word::Who => is_now = true,
            Word::Filler => {}
            _ => return None,
        }
    }
    side.filter(|_| is_now)
}

fn hints_at_white(line: &str) -> bool {
    let has = |word| words(line).any(|own| own == word);
    match [Player::Black, Player::White].map(|side| has(Word::Colour(side))) {
        [true, false] => has(Word::Before),
        [false, true] => has(Word::Now) || !has(Word::Unknown) && !has(Word::Before),
        _ => false,
    }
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
                if let Some(side) = side_in(take_clause(&mut rest))
                    && *named.get_or_insert(side) != side
                {
                    return unclear(line, text);
                }
            }
        }
        match doubt {
            Some(line) if named.is_none() => unclear(line, text),
            _ => Ok(named),
        }
    }
}

fn unclear(line: &str, text: &str) -> Result<Option<Player>> {
    let error = error!(
        InvalidBoard,
        "with \"{}\", Black or White could be to move; write just one of \"Black to move\" and \"White to move\", or give the option player",
        Excerpt(line)
    );
    Err(error.about(line).found_in(text))
}
