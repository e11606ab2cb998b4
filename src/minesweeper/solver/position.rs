//! A board as a player sees it.

use crate::cell::Cell;
use crate::error::{Error, Result, error};
use crate::grid::{Grid, Size};
use crate::memory;
use crate::minesweeper::formats::mine_file;
use crate::minesweeper::letters::{
    EXPLODED, FLAG, HIDDEN, MINE, check_spelling, classify, layout_letter,
};
use crate::simd::Bytes;
use crate::text::{self, Alphabet, Builder, Readable, Row};
use alloc::{format, string::String};
use core::{fmt, str::FromStr};

/// What the solver takes at most, besides the graphs and counts that have caps of their own.
const BYTES_PER_CELL: usize = 256;

/// What a player sees. `E`, `M`, `F`, `H`, `?` and `#` are hidden alike, `X` is a known mine, and `B`
/// and `0`–`8` are open. [`str::parse`] reads one from pasted text or from a `.mine` file.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    letters: Grid,
    stated_total: Option<usize>,
    /// Whether a cell was `?` or `#`, which says nothing of a mine, as `E` does.
    has_unknowns: bool,
}

impl Position {
    /// The most rows, and the most columns.
    pub const MAX_SIDE: usize = 256;

    /// Reads rows of any [`Row`] type.
    ///
    /// # Errors
    /// `InvalidBoard` for no rows, ragged rows or an unknown letter, and `TooLarge` past
    /// [`Self::MAX_SIDE`].
    ///
    /// ```
    /// use flipfield::minesweeper::solver::Position;
    ///
    /// assert_eq!(Position::from_rows(&["#1F"])?.to_string(), "E1F");
    /// # Ok::<(), flipfield::Error>(())
    /// ```
    pub fn from_rows<Form>(rows: &[impl Row<Form>]) -> Result<Self> {
        text::read_rows(rows, Self::MAX_SIDE)
    }

    pub(crate) fn with_total(letters: Grid, total: usize) -> Self {
        Self { letters, stated_total: Some(total), has_unknowns: false }
    }

    /// Whether a cell has a flag. A hint may name such a cell, and it opens only once that is off.
    pub fn is_flagged(&self, cell: impl Into<Cell>) -> bool {
        let cell = cell.into();
        self.size().check_cell(cell).is_ok() && self.letters.get(cell) == FLAG
    }

    /// The height and width.
    pub fn size(&self) -> Size {
        self.letters.size()
    }

    /// The total of mines that it came with: a game's or a `.mine` header's, or else the count of `M` and `X`
    /// if there is an `M`, and no `F`, `?` or `#` that could cover another mine.
    pub fn mines(&self) -> Option<usize> {
        self.stated_total.or_else(|| {
            let [hidden, exploded, flags] =
                [MINE, EXPLODED, FLAG].map(|letter| self.letters.count_letter(letter));
            (hidden > 0 && flags == 0 && !self.has_unknowns).then_some(hidden + exploded)
        })
    }

    /// A text that [`str::parse`] reads as an equal position, if its sides are within
    /// [`Self::MAX_SIDE`]. Unlike `to_string`, it keeps the total of mines.
    ///
    /// ```
    /// use flipfield::minesweeper::solver::Position;
    ///
    /// let position: Position = "3x1x1\nH1H".parse()?;
    /// assert_eq!(position.to_text(), "3x1x1\nE 1 E");
    /// assert_eq!(position.to_text().parse(), Ok(position));
    /// # Ok::<(), flipfield::Error>(())
    /// ```
    pub fn to_text(&self) -> String {
        let Size { rows, cols } = self.size();
        let header = self.stated_total.map(|total| format!("{cols}x{rows}x{total}\n"));
        let mut text = header.unwrap_or_default();
        for cell in self.size().cells() {
            let letter = self.letters.get(cell);
            text.push(if letter == HIDDEN && self.has_unknowns { '?' } else { letter.into() });
            // Without the spaces, a first row such as `5X1X1` could pass for a header.
            text.push(if cell.col + 1 < cols { ' ' } else { '\n' });
        }
        text.pop();
        // With them, an edge that counts up would pass for labels.
        if text.parse().as_ref() == Ok(self) { text } else { text.replace(' ', "") }
    }

    /// The canonical letters as read: `F` and `M` are kept, and `H`, `?` and `#` are `E`.
    pub(crate) fn letters(&self) -> &Grid {
        &self.letters
    }

    pub(super) fn total(&self, given: Option<usize>) -> Result<usize> {
        // Only the view of a game can be larger.
        self.size().check_limit(Self::MAX_SIDE)?;
        memory::check_room(BYTES_PER_CELL * self.size().area())?;
        given.or_else(|| self.mines()).ok_or_else(|| {
            let cause = match self.letters.count_letter(MINE) {
                0 => "the board has no M and no .mine header",
                _ => "a flag, ? or # may cover a mine that no M shows",
            };
            error!(InvalidOption, "option mines is missing; give the total, since {cause}")
        })
    }
}

fn position_letter(typed: u8) -> Option<u8> {
    match typed {
        b'H' | b'?' | b'#' => Some(HIDDEN),
        FLAG => Some(FLAG),
        _ => layout_letter(typed),
    }
}

impl Readable for Position {
    const ALPHABET: &Alphabet = &Alphabet {
        letter: position_letter,
        is_lookalike: |typed| typed == '.',
        advice: |typed| match typed {
            '.' => {
                ". means open in some programs and hidden in others, so write 0 for open and H for hidden"
            }
            _ => "write E, M, H, # or ? (hidden), F (flag), B or 0 to 8 (open), or X (known mine)",
        },
    };

    fn from_grid(letters: Grid) -> Option<Self> {
        let known = letters
            .count(|chunk| classify(chunk).known | Bytes::load(chunk).equals(FLAG).to_bits());
        (known == letters.size().area()).then_some(Self {
            letters,
            stated_total: None,
            has_unknowns: false,
        })
    }

    fn from_builder(builder: Builder) -> Result<Self> {
        check_spelling(&builder)?;
        // It matters only beside an `M`, and positions that differ in nothing else stay equal.
        let has_unknowns = builder.used_any(b"?#") && builder.used_any(b"Mm");
        Ok(Self { has_unknowns, ..text::finish(builder)? })
    }
}

impl FromStr for Position {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        text::check_length(text, text::max_length(Self::MAX_SIDE))?;
        let mut builder = Builder::new(Self::ALPHABET, Self::MAX_SIDE, 0);
        let stated_total = mine_file::read(text, &mut builder)?;
        Ok(Self { stated_total, ..Self::from_builder(builder)? })
    }
}

/// The canonical letters, one row a line. They lose the total of mines, which
/// [`Position::to_text`] keeps.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.letters.fmt(f)
    }
}
