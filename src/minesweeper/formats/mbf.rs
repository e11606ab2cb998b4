//! MBF: the width, the height, a big-endian count of mines, then each mine's column and row.

use crate::error::{Result, error};
use crate::grid::{Cell, Size};
use crate::minesweeper::{Game, Status};
use crate::text::{Kind, Line, Lines, is_space};
use alloc::{vec, vec::Vec};

const HEADER_LENGTH: usize = 4;
const MAX_SIDE: usize = u8::MAX as usize;

impl Game {
    /// The longest file that a header can describe.
    pub const MAX_MBF_LENGTH: usize = HEADER_LENGTH + 2 * u16::MAX as usize;

    /// A game with the mines of an MBF file, and nothing open.
    ///
    /// # Errors
    /// `InvalidBoard` for a wrong length, a side of 0, or a mine that is repeated or off the board.
    ///
    /// ```
    /// let game = flipfield::minesweeper::Game::from_mbf(&[2, 1, 0, 1, 0, 0])?;
    /// assert_eq!(game.layout().unwrap().to_rows(), ["ME"]);
    /// # Ok::<(), flipfield::Error>(())
    /// ```
    pub fn from_mbf(file: &[u8]) -> Result<Self> {
        let length = file.len();
        let Some((&[cols, rows, high, low], pairs)) = file.split_first_chunk() else {
            return Err(error!(
                InvalidBoard,
                "the file has {length} bytes, too few for MBF, whose header takes 4"
            ));
        };
        let size = Size::new(rows.into(), cols.into());
        let count = usize::from(u16::from_be_bytes([high, low]));
        let wanted = HEADER_LENGTH + 2 * count;
        if length != wanted {
            return Err(error!(
                InvalidBoard,
                "the file is not MBF, or is damaged: it has {length} bytes, and for MBF that starts as it does the length must be {wanted}; replays are not read"
            ));
        }
        if size.area() == 0 {
            return Err(error!(InvalidBoard, "the MBF board is {size}; sides run from 1 to 255"));
        }
        let mut mines = vec![false; size.area()];
        for pair in pairs.chunks_exact(2) {
            let cell = Cell::new(pair[1].into(), pair[0].into());
            if size.check_cell(cell).is_err() {
                return Err(error!(InvalidBoard, "the MBF mine at {cell} is off the {size} board"));
            }
            if core::mem::replace(&mut mines[size.index(cell)], true) {
                return Err(error!(
                    InvalidBoard,
                    "the MBF mine at {cell} is repeated; list it once"
                ));
            }
        }
        Ok(Self::laid(size, &mines))
    }

    pub(super) fn from_hex(text: &str) -> Result<Self> {
        // A title or a fence's line that is bytes in hex is read as that.
        let could_be_hex = |line: Line| {
            let digits = line.inner.bytes().filter(u8::is_ascii_hexdigit).count();
            let is_hex = line.inner.bytes().all(|byte| byte.is_ascii_hexdigit() || byte == b' ');
            line.kind != Kind::Comment && is_hex && digits >= 2 * HEADER_LENGTH
        };
        let mut file = Vec::new();
        let mut high = None;
        let mut lines = Lines::new(text);
        let lines = core::iter::from_fn(|| lines.next_content(could_be_hex));
        for typed in lines.flat_map(|line| line.chars().chain([' '])) {
            let byte = file.len();
            match (typed.to_digit(16), high.take()) {
                (Some(digit), None) => high = Some(digit),
                (Some(digit), Some(high)) => file.push((high << 4 | digit) as u8),
                (None, _) if !is_space(typed) => {
                    return Err(error!(InvalidBoard, "\"{typed}\" in byte {byte} is no hex digit"));
                }
                (None, Some(_)) => {
                    return Err(error!(InvalidBoard, "byte {byte} has one digit; it needs two"));
                }
                (None, None) => {}
            }
        }
        Self::from_mbf(&file)
    }

    /// The mines as an MBF file, in reading order.
    ///
    /// # Errors
    /// `IllegalMove` before the mines are laid, and `TooLarge` past 255×255.
    ///
    /// ```
    /// let game: flipfield::minesweeper::Game = "ME".parse()?;
    /// assert_eq!(game.to_mbf()?, [2, 1, 0, 1, 0, 0]);
    /// # Ok::<(), flipfield::Error>(())
    /// ```
    pub fn to_mbf(&self) -> Result<Vec<u8>> {
        let size = self.size();
        size.check_limit(MAX_SIDE)?;
        if self.status() == Status::Ready {
            return Err(error!(IllegalMove, "the mines are not laid yet; reveal a cell first"));
        }
        let [high, low] = (self.mines as u16).to_be_bytes();
        let mut file = vec![size.cols as u8, size.rows as u8, high, low];
        for cell in size.cells().filter(|&cell| self.cells.is_mine(cell)) {
            file.extend_from_slice(&[cell.col as u8, cell.row as u8]);
        }
        Ok(file)
    }
}
