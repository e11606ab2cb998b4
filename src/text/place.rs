//! The line that an error is on. Readers pass slices around and count no lines, so one that fails
//! notes its slice, and the line is worked out from where that lies in the whole text.

use super::scanner::{Scanner, is_space};
use crate::error::Error;

/// The line of `text`, from 1, that has the byte at this address. Blank lines at the end do not
/// count, so the end of a text is on its last line that shows.
pub(crate) fn line_at(text: &str, address: usize) -> usize {
    let mut rest = Scanner(text.trim_end_matches(is_space));
    let mut line = 1;
    while rest.take_line().is_some() && !rest.is_empty() && rest.0.as_ptr().addr() <= address {
        line += 1;
    }
    line
}

impl Error {
    /// Notes the part of a text that is at fault, unless a narrower part is noted already. The
    /// reader that has the whole text must then call [`Self::found_in`].
    pub(crate) fn about(mut self, part: &str) -> Self {
        self.0.address.get_or_insert(part.as_ptr().addr());
        self
    }

    /// Turns the part that [`Self::about`] noted into a line of `text`.
    pub(crate) fn found_in(mut self, text: &str) -> Self {
        self.0.line = self.0.address.take().map(|at| line_at(text, at)).or(self.0.line);
        self
    }

    /// For an error in a text that had so many more lines above it.
    pub(crate) fn below(mut self, lines: usize) -> Self {
        self.0.line = self.0.line.map(|line| line + lines);
        self
    }
}
