//! The types that a Rust caller may give as the rows of a board.

use super::Builder;
use crate::error::Result;
use alloc::{string::String, vec::Vec};

/// One row of a board: any string, or a `Vec<char>` or `[char; N]` with one character a cell.
///
/// `Form` is inferred, and never needs naming. It only keeps the implementations apart, which
/// Rust would otherwise refuse in case `Vec<char>` one day counts as a string.
pub trait Row<Form> {
    /// A row of the same form, for results.
    type Owned;

    #[doc(hidden)]
    fn feed(&self, rows: Rows) -> Result<()>;
    #[doc(hidden)]
    fn owned(letters: String) -> Self::Owned;
}

/// Cannot be named outside the crate, which keeps [`Row`] closed.
pub struct Rows<'a>(pub(super) &'a mut Builder);

impl<T: AsRef<str>> Row<String> for T {
    type Owned = String;

    fn feed(&self, Rows(builder): Rows) -> Result<()> {
        builder.row(self.as_ref())
    }

    fn owned(letters: String) -> String {
        letters
    }
}

impl Row<char> for Vec<char> {
    type Owned = Self;

    fn feed(&self, Rows(builder): Rows) -> Result<()> {
        feed_cells(self, builder)
    }

    fn owned(letters: String) -> Self {
        letters.chars().collect()
    }
}

impl<const N: usize> Row<char> for [char; N] {
    type Owned = Self;

    fn feed(&self, Rows(builder): Rows) -> Result<()> {
        feed_cells(self, builder)
    }

    fn owned(letters: String) -> Self {
        let mut letters = letters.chars();
        core::array::from_fn(|_| letters.next().expect("a result has the size of its board"))
    }
}

fn feed_cells(cells: &[char], builder: &mut Builder) -> Result<()> {
    cells.iter().try_for_each(|cell| builder.cell(cell.encode_utf8(&mut [0; 4])))?;
    builder.end_row()
}
