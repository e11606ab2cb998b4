//! Reading a board: its letters, and the forms that its text may have.

use super::{printed, turn};
use crate::cell::Cell;
use crate::error::{Error, Result, error};
use crate::grid::Grid;
use crate::reversi::Board;
use crate::simd::Bytes;
use crate::text::{self, Alphabet, Builder, Readable, Row, Scanner};
use core::str::FromStr;

impl Board {
    /// Reads rows of any [`Row`] type.
    ///
    /// # Errors
    /// `InvalidBoard` for no rows, ragged rows or an unknown letter, and `TooLarge` past
    /// [`Self::MAX_SIDE`].
    ///
    /// ```
    /// use flipfield::reversi::Board;
    ///
    /// assert_eq!(Board::from_rows(&["b w -"])?.to_rows(), ["XO."]);
    /// assert!(Board::from_rows(&["X0."]).is_err());
    /// # Ok::<(), flipfield::Error>(())
    /// ```
    pub fn from_rows<Form>(rows: &[impl Row<Form>]) -> Result<Self> {
        text::read_rows(rows, Self::MAX_SIDE)
    }
}

impl Readable for Board {
    const ALPHABET: &Alphabet = &Alphabet {
        letter: |typed| match typed {
            b'X' | b'B' | b'*' => Some(b'X'),
            b'O' | b'W' => Some(b'O'),
            b'.' | b'-' | b'_' => Some(b'.'),
            _ => None,
        },
        is_lookalike: |typed| typed == '0',
        advice: |typed| match typed {
            '0' => "0 could mean white or empty, so write O for white and . for empty",
            _ => "write X for black, O for white and . for empty",
        },
    };

    #[inline(always)]
    fn from_grid(grid: Grid) -> Option<Self> {
        let known = grid.count(
            #[inline(always)]
            |chunk| {
                let letters = Bytes::load(chunk);
                letters.equals(b'X').or(letters.equals(b'O')).or(letters.equals(b'.')).to_bits()
            },
        );
        (known == grid.size().area()).then_some(Self { grid })
    }

    fn read_text(text: &str, builder: &mut Builder) -> Result<Option<Cell>> {
        match printed::columns(text) {
            Some(cols) => printed::read(text, cols, builder)
                .map(|()| None)
                .map_err(|error| error.found_in(text)),
            None => {
                let (above, rows) = without_turn(text);
                text::read_into(rows, builder).map_err(|error| error.below(above))
            }
        }
    }

    fn from_builder(builder: Builder) -> Result<Self> {
        if builder.used_any(b"*") && builder.used_any(b"XxBb") {
            return Err(error!(
                InvalidBoard,
                "* could mean black or, beside X or B, a legal move; write X for black and . for empty"
            ));
        }
        // Programs that print B and W use o or x for a legal move, and dashes may be a border.
        for spellings in ["OW", "XB", ".-_"] {
            let mut used =
                spellings.bytes().filter(|&one| builder.used_any(&[one, one.to_ascii_lowercase()]));
            if let (Some(first), Some(second)) = (used.next(), used.next()) {
                let (first, second) = (char::from(first), char::from(second));
                return Err(error!(
                    InvalidBoard,
                    "the board has both {first} and {second}, two spellings of one cell, so one could be a legal move or a border; write X for black, O for white and . for empty"
                ));
            }
        }
        text::finish(builder)
    }
}

/// The text without a first or last line such as `White to move`, and how many lines that left out above.
fn without_turn(text: &str) -> (usize, &str) {
    let mut below = Scanner(text);
    if below.take_line().is_some_and(turn::is_all_of) {
        return (1, below.0);
    }
    let last = text.trim_end_matches(text::is_space).rsplit_once(text::is_line_break);
    (0, last.filter(|(_, last)| turn::is_all_of(last)).map_or(text, |(rows, _)| rows))
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        text::read(text, Self::MAX_SIDE)
    }
}
