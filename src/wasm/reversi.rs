//! Single Reversi moves.

use super::input::BoardArgument;
use super::options::Options;
use super::output::{self, Part, part};
use super::{Throws, input};
use crate::reversi::{Board, Move, Player, Rules};
use alloc::{string::String, vec::Vec};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[derive(Serialize)]
pub(super) struct MoveObject {
    cell: Part,
    flips: u32,
    waves: Part,
    board: Part,
}

impl From<Move> for MoveObject {
    fn from(played: Move) -> Self {
        Self {
            cell: output::cell(played.cell),
            flips: played.flips() as u32,
            waves: part(output::cell_lists(&played.waves)),
            board: part(output::rows(&played.board.grid)),
        }
    }
}

impl Options {
    pub fn player(&self) -> Throws<Option<Player>> {
        self.either("player", [Player::Black, Player::White])
    }

    pub fn rules(&self) -> Throws<Option<Rules>> {
        self.either("rules", [Rules::Chain, Rules::Classic])
    }
}

/// A board argument.
pub(super) struct Given {
    pub board: Board,
    /// Its text, if that has more than cells, and so may say whose turn it is.
    words: Option<String>,
}

impl Given {
    #[inline(always)]
    pub fn new(board: &JsValue, max_side: usize) -> Throws<Self> {
        let mut argument = BoardArgument::new(board, max_side)?;
        Ok(match argument.canonical() {
            Some(board) => Self { board, words: None },
            None => Self { board: argument.parse()?, words: argument.text()? },
        })
    }

    /// The caller's choice, or else the text's, or else Black.
    pub fn mover(&self, chosen: Option<Player>) -> Throws<Player> {
        Ok(match (chosen, &self.words) {
            (None, Some(words)) => Player::named_in(words)?,
            _ => chosen,
        }
        .unwrap_or_default())
    }

    fn options(&self, options: &JsValue) -> Throws<(Player, Rules)> {
        let options = Options::new(options, &["player", "rules"])?;
        Ok((self.mover(options.player()?)?, options.rules()?.unwrap_or_default()))
    }
}

fn read(board: &JsValue) -> Throws<Given> {
    Given::new(board, Board::MAX_SIDE)
}

/// As an `Option`, options that are left out cost no crossing.
#[wasm_bindgen(js_name = bestFlip, skip_typescript)]
pub fn best_flip(board: &JsValue, options: Option<js_sys::Object>) -> Throws<usize> {
    let given = Given::new(board, Board::MAX_SIDE)?;
    // `boards.map(bestFlip)` passes an index.
    let flips = match options.filter(|options| options.as_f64().is_none()) {
        None if given.words.is_none() => given.board.best_flip(),
        options => {
            let (player, rules) = given.options(&options.map_or(JsValue::UNDEFINED, Into::into))?;
            given.board.best_move(player, rules).map_or(0, |best| best.flips())
        }
    };
    input::recycle(given.board.grid);
    Ok(flips)
}

#[wasm_bindgen(js_name = bestMove, skip_typescript)]
pub fn best_move(board: &JsValue, options: &JsValue) -> Throws<JsValue> {
    let given = read(board)?;
    let (player, rules) = given.options(options)?;
    let best = given.board.best_move(player, rules);
    input::recycle(given.board.grid);
    Ok(output::object(&best.map(MoveObject::from)))
}

#[wasm_bindgen(js_name = playMove, skip_typescript)]
pub fn play_move(board: &JsValue, cell: &JsValue, options: &JsValue) -> Throws<JsValue> {
    let given = read(board)?;
    let cell = input::cell(cell)?;
    let (player, rules) = given.options(options)?;
    Ok(output::object(&MoveObject::from(given.board.play(cell, player, rules)?)))
}

#[wasm_bindgen(js_name = flipCounts, skip_typescript)]
pub fn flip_counts(board: &JsValue, options: &JsValue) -> Throws<JsValue> {
    let given = read(board)?;
    let (player, rules) = given.options(options)?;
    let counts: Vec<f64> =
        given.board.flip_counts(player, rules).iter().map(|&n| n as f64).collect();
    Ok(output::table(&counts, given.board.size().cols))
}
