//! Tells words, such as a title or an opening's name, from text that a game could be lost in.

use crate::text::is_one_of;

/// A row of either game's board is a run of these, and so no word.
const CELL_LETTERS: &str = "BEFHMOWXbefhmowx";
const STONES: &str = "BOWXbowx*";

/// The letters of the common scripts. `char::is_alphabetic` would bring Unicode's tables.
fn is_letter(c: char) -> bool {
    matches!(c, 'A'..='Z' | 'a'..='z' | '\u{c0}'..='\u{1fff}' | '\u{3040}'..='\u{d7af}')
}

/// Whether a digit follows a letter, as in a move and in a move with a slip, such as `z5`.
fn has_name_of_cell(text: &str) -> bool {
    let is_digit = |c| matches!(c, '0'..='9' | '０'..='９');
    let is_column = |c| is_letter(c) && c < '\u{3040}' || matches!(c, 'Ａ'..='ｚ');
    text.chars().zip(text.chars().skip(1)).any(|(first, next)| is_column(first) && is_digit(next))
}

fn has_row_of_stones(text: &str) -> bool {
    let is_stone = |c| is_one_of(c, STONES);
    let mut runs = text.split(|c| !is_stone(c) && !is_one_of(c, "-._/"));
    runs.any(|run| run.len() >= 8 && run.contains(is_stone))
}

/// Whether the text holds no move, no board, and no part of a tag or a comment.
pub(super) fn hides_nothing(text: &str) -> bool {
    !has_name_of_cell(text) && !text.contains(['[', ']', '{', '}']) && !has_row_of_stones(text)
}

/// Whether it also has a word that no slip of the finger could have made of a move.
pub(super) fn is_remark(text: &str) -> bool {
    hides_nothing(text) && (long_words(text).next().is_some() || mentions(text, "ok"))
}

/// Whether it is a remark that no slip could have made of a row either.
pub(super) fn are_words(text: &str) -> bool {
    hides_nothing(text)
        && long_words(text).any(|word| word.contains(|c| !is_one_of(c, CELL_LETTERS)))
}

fn long_words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| !is_letter(c)).filter(|run| run.len() >= 3 && !run.eq_ignore_ascii_case("pass"))
}

/// Whether the text has this word, in either case.
pub(super) fn mentions(text: &str, word: &str) -> bool {
    text.split(|c| !is_letter(c)).any(|own| own.eq_ignore_ascii_case(word))
}
