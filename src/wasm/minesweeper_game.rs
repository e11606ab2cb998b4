//! The `Minesweeper` class.

use super::errors::describe;
use super::input::{self, BoardArgument, Form};
use super::options::{self, Moves, Options};
use super::output::Part;
use super::solver::{analysis_object, explanation_object, hint_object};
use super::steps::Steps;
use super::words::Word;
use super::{Throws, output};
use crate::cell::{Cell, Waves};
use crate::error::{Result, error};
use crate::grid::Size;
use crate::memory;
use crate::minesweeper::{self, FirstClick, Game, Played, Verdict};
use alloc::{string::String, vec::Vec};
use core::cell::{Ref, RefCell};
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// Each entry of `history` is two objects, and those of the longest game would not fit Node's heap.
const MAX_HISTORY: usize = 1 << 21;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct OptionsObject {
    rows: u32,
    cols: u32,
    mines: u32,
    seed: f64,
    first_click: Part,
    no_guess: bool,
}

#[derive(Serialize)]
struct PlayedObject {
    r#type: Part,
    cell: Part,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct StatsObject {
    bbbv: u32,
    solved_bbbv: u32,
    openings: u32,
    islands: u32,
}

#[derive(Serialize)]
struct VerdictObject {
    r#move: u32,
    verdict: Part,
    risk: Option<f64>,
    better: Option<Part>,
}

impl From<&Verdict> for VerdictObject {
    fn from(verdict: &Verdict) -> Self {
        Self {
            r#move: verdict.index as u32,
            verdict: output::word(verdict.kind),
            risk: verdict.risk,
            better: verdict.better.map(output::cell),
        }
    }
}

/// Enough of a text to tell whether it is a save.
const PEEK_LENGTH: u32 = 256;

fn read_game(source: &JsValue) -> Throws<Game> {
    let start = source.dyn_ref::<js_sys::JsString>().map(|text| text.slice(0, PEEK_LENGTH));
    let limit = Game::max_text_length(&start.map(String::from).unwrap_or_default());
    let mut argument = BoardArgument::with_limit(source, minesweeper::Options::MAX_SIDE, limit)?;
    if let Some(text) = argument.text()? {
        return Ok(text.parse()?);
    }
    if let Some(file) = argument.file(Game::MAX_MBF_LENGTH)? {
        return Ok(Game::from_mbf(&file)?);
    }
    if argument.form() == Form::Other {
        let given = describe(source);
        let forms = "text, an array of rows, or a Uint8Array";
        return Err(error!(InvalidBoard, "the source is {given}; it must be {forms}").into());
    }
    Ok(Game::from_board(&argument.read()?)?)
}

fn required(options: &Options, name: &str) -> Throws<usize> {
    let missing = || error!(InvalidOption, "option {name} is missing; give rows, cols and mines");
    Ok(options.count(name)?.ok_or_else(missing)?)
}

#[wasm_bindgen(skip_typescript)]
pub struct Minesweeper(RefCell<Game>);

impl Minesweeper {
    /// The game, for a call that takes so many bytes for each cell and for each move.
    fn with_room(&self, per_cell: usize, per_move: usize) -> Result<Ref<'_, Game>> {
        let game = self.0.borrow();
        memory::check_room(per_cell * game.size().area() + per_move * game.move_count())?;
        Ok(game)
    }

    fn to_review(&self, options: &JsValue) -> Throws<(Ref<'_, Game>, Moves)> {
        let part = Options::new(options, &["from", "to"])?.part()?;
        Ok((self.with_room(0, 96)?, part))
    }
}

#[wasm_bindgen]
impl Minesweeper {
    #[wasm_bindgen(constructor)]
    pub fn new(options: &JsValue) -> Throws<Minesweeper> {
        let options =
            Options::new(options, &["rows", "cols", "mines", "seed", "firstClick", "noGuess"])?;
        let clicks = [FirstClick::Opening, FirstClick::Safe];
        let game = Game::new(minesweeper::Options {
            size: Size::new(required(&options, "rows")?, required(&options, "cols")?),
            mines: required(&options, "mines")?,
            seed: options.seed()?,
            first_click: options.either("firstClick", clicks)?.unwrap_or_default(),
            no_guess: options.flag("noGuess")?,
        })?;
        Ok(Self(game.into()))
    }

    pub fn load(source: &JsValue) -> Throws<Minesweeper> {
        Ok(Self(read_game(source)?.into()))
    }

    #[wasm_bindgen(getter)]
    pub fn rows(&self) -> usize {
        self.0.borrow().size().rows
    }

    #[wasm_bindgen(getter)]
    pub fn cols(&self) -> usize {
        self.0.borrow().size().cols
    }

    #[wasm_bindgen(js_name = clone)]
    pub fn copy(&self) -> Throws<Self> {
        let game = self.0.borrow();
        Ok(Self(game.at(game.move_count())?.into()))
    }

    pub fn at(&self, moves: &JsValue) -> Throws<Self> {
        let moves = options::count(moves, "", "the number of moves")?;
        Ok(Self(self.0.borrow().at(moves)?.into()))
    }

    #[wasm_bindgen(getter)]
    pub fn options(&self) -> JsValue {
        output::object(&self.0.borrow().options().map(|options| OptionsObject {
            rows: options.size.rows as u32,
            cols: options.size.cols as u32,
            mines: options.mines as u32,
            seed: options.seed as f64,
            first_click: output::word(options.first_click),
            no_guess: options.no_guess,
        }))
    }

    #[wasm_bindgen(getter, js_name = moveCount)]
    pub fn move_count(&self) -> usize {
        self.0.borrow().move_count()
    }

    #[wasm_bindgen(getter)]
    pub fn history(&self) -> Throws<JsValue> {
        let count = self.move_count();
        if count > MAX_HISTORY {
            return Err(error!(
                TooLarge,
                "the game has {count} moves, and history lists up to {MAX_HISTORY}; use moveCount, or at() for an earlier part"
            )
            .into());
        }
        Ok(output::objects(&self.with_room(0, size_of::<Played>())?.history(), |played| {
            PlayedObject { r#type: output::word(played.action), cell: output::cell(played.cell) }
        }))
    }

    #[wasm_bindgen(getter)]
    pub fn stats(&self) -> Throws<JsValue> {
        Ok(output::object(&self.with_room(13, 0)?.stats().map(|stats| StatsObject {
            bbbv: stats.bbbv as u32,
            solved_bbbv: stats.solved_bbbv as u32,
            openings: stats.openings as u32,
            islands: stats.islands as u32,
        })))
    }

    #[wasm_bindgen(getter, js_name = wrongFlags)]
    pub fn wrong_flags(&self) -> Throws<JsValue> {
        Ok(output::cells(&self.with_room(0, 24)?.wrong_flags()))
    }

    pub fn get(&self, cell: &JsValue) -> Throws<char> {
        let cell = input::cell(cell)?;
        Ok(self.0.borrow().get(cell)?)
    }

    pub fn analyze(&self) -> Throws<JsValue> {
        let game = self.0.borrow();
        Ok(analysis_object(&game.analyze()?, game.size()))
    }

    pub fn hint(&self) -> Throws<JsValue> {
        Ok(hint_object(self.0.borrow().hint()?))
    }

    pub fn explain(&self, cell: &JsValue) -> Throws<JsValue> {
        let cell = input::cell(cell)?;
        Ok(explanation_object(&self.0.borrow().explain(cell)?))
    }

    pub fn review(&self, options: &JsValue) -> Throws<JsValue> {
        let (game, part) = self.to_review(options)?;
        Ok(output::objects(&game.review(part)?, |verdict| VerdictObject::from(verdict)))
    }

    /// From the last move backward, since that is the one that a player asks about.
    #[wasm_bindgen(js_name = __reviewing)]
    pub fn reviewing(&self, options: &JsValue) -> Throws<Steps> {
        let (game, part) = self.to_review(options)?;
        let mut verdicts = game.verdicts_backward(part)?;
        Ok(Steps::new(move || {
            Ok(match verdicts.next().transpose()? {
                Some(verdict) => (output::object(&VerdictObject::from(&verdict)), false),
                None => (JsValue::UNDEFINED, true),
            })
        }))
    }

    #[wasm_bindgen(getter)]
    pub fn status(&self) -> JsValue {
        self.0.borrow().status().to_js()
    }

    #[wasm_bindgen(getter)]
    pub fn mines(&self) -> usize {
        self.0.borrow().mines()
    }

    #[wasm_bindgen(getter)]
    pub fn flags(&self) -> usize {
        self.0.borrow().flags()
    }

    #[wasm_bindgen(getter)]
    pub fn board(&self) -> JsValue {
        output::rows(&self.0.borrow().view())
    }

    #[wasm_bindgen(getter)]
    pub fn layout(&self) -> JsValue {
        self.0.borrow().layout().map_or(JsValue::NULL, |board| output::rows(&board.grid))
    }

    fn open(&self, cell: &JsValue, how: fn(&mut Game, Cell) -> Result<Waves>) -> Throws<JsValue> {
        let cell = input::cell(cell)?;
        let waves = how(&mut self.0.borrow_mut(), cell)?;
        Ok(output::cell_lists(&waves).into())
    }

    pub fn reveal(&self, cell: &JsValue) -> Throws<JsValue> {
        self.open(cell, Game::reveal)
    }

    pub fn chord(&self, cell: &JsValue) -> Throws<JsValue> {
        self.open(cell, Game::chord)
    }

    pub fn flag(&self, cell: &JsValue) -> Throws<bool> {
        let cell = input::cell(cell)?;
        Ok(self.0.borrow_mut().flag(cell)?)
    }

    #[wasm_bindgen(js_name = setFlag)]
    pub fn set_flag(&self, cell: &JsValue, on: &JsValue) -> Throws<()> {
        let cell = input::cell(cell)?;
        let on = options::boolean(on, "", "whether to set the flag")?;
        Ok(self.0.borrow_mut().set_flag(cell, on)?)
    }

    pub fn undo(&self) -> bool {
        self.0.borrow_mut().undo()
    }

    pub fn save(&self) -> Throws<String> {
        Ok(self.with_room(2, 10)?.save())
    }

    #[wasm_bindgen(js_name = toMbf)]
    pub fn to_mbf(&self) -> Throws<Vec<u8>> {
        Ok(self.0.borrow().to_mbf()?)
    }
}
