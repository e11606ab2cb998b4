//! Boards and cells from JavaScript.

use super::Throws;
use crate::grid::{Cell, Grid, Size};
use crate::text::{self, Builder, Readable};
use alloc::string::String;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/src/wasm/js/input.js")]
extern "C" {
    /// A private copy of a board argument. No caller's code can run once it is taken.
    pub type Snapshot;

    /// A refusal comes back with no shape and an `error`, since `catch` would slow every call.
    #[wasm_bindgen(js_name = takeSnapshot)]
    fn take_snapshot(board: &JsValue, max_side: usize, max_length: usize) -> Snapshot;
    #[wasm_bindgen(method, getter)]
    fn shape(this: &Snapshot) -> usize;
    #[wasm_bindgen(method, getter)]
    fn error(this: &Snapshot) -> JsValue;
    fn pack(snapshot: &Snapshot, text: &mut [u8]) -> bool;
    #[wasm_bindgen(catch, js_name = rowText)]
    fn row_text(snapshot: &Snapshot, row: usize) -> Throws<String>;

    #[wasm_bindgen(catch, js_name = readCell)]
    fn read_cell(cell: &JsValue) -> Throws<usize>;
    /// A refusal is returned: with `catch`, each throw would leak the slot kept for the object.
    #[wasm_bindgen(js_name = copyOptions)]
    pub fn copy_options(options: &JsValue, names: &str) -> JsValue;
    #[wasm_bindgen(js_name = codedError)]
    pub fn coded_error(code: &str, message: &str) -> JsValue;
    pub fn describe(value: &JsValue) -> String;
}

/// How a board was given.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    Text,
    Rows,
    Cells,
}

/// What stands between the cells that `rowText` joins.
const CELL_SEPARATOR: char = '\u{1f}';

/// A board argument, copied but not yet read.
pub struct BoardArgument {
    pub snapshot: Snapshot,
    form: Form,
    /// No columns if the rows differ in length, or are too long to be canonical.
    size: Size,
    max_side: usize,
}

impl BoardArgument {
    #[inline(always)]
    pub fn new(board: &JsValue, max_side: usize) -> Throws<Self> {
        let snapshot = take_snapshot(board, max_side, text::max_length(max_side));
        let shape = snapshot.shape();
        let form = match shape & 3 {
            1 => Form::Text,
            2 => Form::Rows,
            3 => Form::Cells,
            _ => return Err(snapshot.error()),
        };
        Ok(Self { snapshot, form, size: Size::new(shape >> 16, (shape & 0xffff) >> 2), max_side })
    }

    /// The board, if it is an array of canonical letters. This is the fast path.
    #[inline(always)]
    pub fn canonical<B: Readable>(&self) -> Option<B> {
        if self.size.cols == 0 {
            return None;
        }
        let mut grid = Grid::blank(self.size);
        if pack(&self.snapshot, grid.text_mut()) { B::from_grid(grid) } else { None }
    }

    /// The board as the reader sees it, or the reader's complaint.
    #[cold]
    pub fn parse<B: Readable>(&self) -> Throws<B> {
        match self.text()? {
            Some(text) => Ok(text::read(&text, self.max_side)?),
            None => {
                let mut builder = Builder::new(B::ALPHABET, self.max_side, self.size.rows);
                self.feed(&mut builder)?;
                Ok(B::from_builder(builder)?)
            }
        }
    }

    /// The argument, if it is a string.
    pub fn text(&self) -> Throws<Option<String>> {
        (self.form == Form::Text).then(|| row_text(&self.snapshot, 0)).transpose()
    }

    fn feed(&self, builder: &mut Builder) -> Throws<()> {
        for row in 0..self.size.rows {
            let text = row_text(&self.snapshot, row)?;
            if self.form == Form::Rows {
                builder.row(&text)?;
            } else {
                text.split_terminator(CELL_SEPARATOR).try_for_each(|cell| builder.cell(cell))?;
                builder.end_row()?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    pub fn read<B: Readable>(&self) -> Throws<B> {
        match self.canonical() {
            Some(board) => Ok(board),
            None => self.parse(),
        }
    }
}

#[inline(always)]
pub fn board<B: Readable>(board: &JsValue, max_side: usize) -> Throws<B> {
    BoardArgument::new(board, max_side)?.read()
}

/// A pair of integers. The engine checks that it is on the board.
pub fn cell(cell: &JsValue) -> Throws<Cell> {
    read_cell(cell).map(|packed| Cell::new(packed >> 15, packed & 0x7fff))
}
