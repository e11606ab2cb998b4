//! What a record says of itself, such as who played: tags, each a name and a line of text.

use crate::reversi::game::{Game, Turn};
use alloc::{string::String, vec::Vec};

/// Names and values in the record's order. Where a name comes twice, the later value counts.
pub type Tags = Vec<(String, String)>;

/// What a game keeps of the record that it was loaded from.
#[derive(Clone, Debug)]
pub(in crate::reversi) struct Record {
    pub tags: Tags,
    /// Where its moves ended, which is the only turn that its `Result` is true of.
    pub end: Turn,
}

/// The value that counts for a name, which may be in either case.
pub(super) fn find<'a>(tags: &'a Tags, name: &str) -> Option<&'a str> {
    tags.iter().rfind(|(own, _)| own.eq_ignore_ascii_case(name)).map(|(_, value)| value.as_str())
}

/// Gives a name this value where it stands, or else at the end.
pub(super) fn set(tags: &mut Tags, name: &str, value: &str) {
    match tags.iter_mut().rfind(|(own, _)| own.eq_ignore_ascii_case(name)) {
        Some((_, old)) => *old = value.into(),
        None => tags.push((name.into(), value.into())),
    }
}

impl Game {
    /// The tags of the PGN or GGF that the game was loaded from, under PGN's names. A save holds
    /// none, and they play no part in whether two games are equal.
    ///
    /// ```
    /// let game: flipfield::reversi::Game = "[Black \"A\"] 1. f5 *".parse()?;
    /// assert_eq!(game.tags(), [("Black".into(), "A".into())]);
    /// # Ok::<(), flipfield::Error>(())
    /// ```
    pub fn tags(&self) -> &[(String, String)] {
        &self.record.tags
    }
}
