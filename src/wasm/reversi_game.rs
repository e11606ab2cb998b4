//! Reversi puzzles and games.

use super::errors::describe;
use super::input::BoardArgument;
use super::options::{self, Options};
use super::output::{self, Part, part};
use super::reversi::{Given, MoveObject};
use super::steps::Steps;
use super::thinking;
use super::words::Word;
use super::{Throws, input, tags};
use crate::error::error;
use crate::grid::Size;
use crate::memory;
use crate::reversi::{Game, Player, Puzzle, Reviewing, Rules, SuggestOptions, cell_named};
use alloc::{string::String, vec::Vec};
use core::cell::RefCell;
use js_sys::Array;
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[derive(Serialize)]
struct PuzzleObject {
    board: Part,
    solution: MoveObject,
}

#[derive(Serialize)]
#[serde(rename_all = "UPPERCASE")]
struct ScoreObject {
    x: u32,
    o: u32,
}

#[derive(Serialize)]
struct PlayedObject {
    player: Part,
    cell: Part,
}

#[derive(Serialize)]
struct ReviewOptionsObject {
    level: u32,
    from: u32,
    to: u32,
}

/// The rules for text that names none.
fn text_rules(options: &Options) -> Throws<Rules> {
    Ok(options.rules()?.unwrap_or(Rules::Classic))
}

/// A name is short, and no more than this is quoted in a refusal.
fn name_in(cell: &JsValue) -> Option<String> {
    cell.dyn_ref::<js_sys::JsString>().map(|name| name.slice(0, 32).into())
}

fn game_text(text: &JsValue) -> Throws<String> {
    if !text.is_string() {
        let forms = "a save, a transcript, PGN, GGF or an OBF line, as a string";
        return Err(error!(InvalidBoard, "the text is {}; give {forms}", describe(text)).into());
    }
    Ok(BoardArgument::with_limit(text, Game::MAX_SIDE, Game::MAX_FILE_TEXT)?
        .text()?
        .unwrap_or_default())
}

#[wasm_bindgen(js_name = flipPuzzle, skip_typescript)]
pub fn flip_puzzle(options: &JsValue) -> Throws<JsValue> {
    let options = Options::new(options, &["rows", "cols", "minWaves", "seed"])?;
    let side = |name| Throws::Ok(options.count(name)?.unwrap_or(Puzzle::MAX_SIDE));
    let size = Size::new(side("rows")?, side("cols")?);
    let min_waves = options.count("minWaves")?.unwrap_or(Puzzle::usual_waves(size));
    let Puzzle { board, solution } = Puzzle::generate(size, min_waves, options.seed()?)?;
    Ok(output::object(&PuzzleObject {
        board: part(output::rows(&board.grid)),
        solution: solution.into(),
    }))
}

/// The game is borrowed only once every argument has been read, since a getter may call back in.
#[wasm_bindgen(skip_typescript)]
pub struct Reversi(RefCell<Game>);

impl Reversi {
    fn keep(game: Game) -> Throws<Self> {
        memory::check_room_to_keep(0)?;
        Ok(Self(game.into()))
    }
}

#[wasm_bindgen]
impl Reversi {
    #[wasm_bindgen(constructor)]
    pub fn new(options: &JsValue) -> Throws<Reversi> {
        let options = Options::new(options, &["board", "player", "rules"])?;
        let player = options.player()?;
        let rules = options.rules()?.unwrap_or_default();
        let (board, player) = match options.get("board") {
            Some(board) => {
                let given = Given::new(&board, Game::MAX_SIDE)?;
                let player = given.mover(player)?;
                (given.board, player)
            }
            None => (Game::new(rules).board(), player.unwrap_or_default()),
        };
        Self::keep(Game::from_board(&board, player, rules)?)
    }

    pub fn load(text: &JsValue, options: &JsValue) -> Throws<Reversi> {
        let text = game_text(text)?;
        let options = Options::new(options, &["rules", "game"])?;
        let rules = text_rules(&options)?;
        Self::keep(Game::pick(&text, rules, options.count("game")?)?)
    }

    pub fn count(text: &JsValue, options: &JsValue) -> Throws<usize> {
        let text = game_text(text)?;
        Ok(Game::count(&text, text_rules(&Options::new(options, &["rules"])?)?)?)
    }

    pub fn split(text: &JsValue, options: &JsValue) -> Throws<Array> {
        let text = game_text(text)?;
        let games = Game::split(&text, text_rules(&Options::new(options, &["rules"])?)?)?;
        Ok(games.into_iter().map(JsValue::from).collect())
    }

    pub fn list(text: &JsValue, options: &JsValue) -> Throws<Array> {
        let text = game_text(text)?;
        let games = Game::list(&text, text_rules(&Options::new(options, &["rules"])?)?)?;
        Ok(games.iter().map(|each| tags::to_object(each)).collect())
    }

    #[wasm_bindgen(getter)]
    pub fn tags(&self) -> JsValue {
        tags::to_object(self.0.borrow().tags())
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
        Self::keep(self.0.borrow().clone())
    }

    pub fn at(&self, moves: &JsValue) -> Throws<Self> {
        let moves = options::count(moves, "", "the number of moves")?;
        Self::keep(self.0.borrow().at(moves)?)
    }

    #[wasm_bindgen(getter, js_name = moveCount)]
    pub fn move_count(&self) -> usize {
        self.0.borrow().move_count()
    }

    #[wasm_bindgen(getter)]
    pub fn history(&self) -> JsValue {
        output::objects(&self.0.borrow().history(), |played| PlayedObject {
            player: output::word(played.player),
            cell: output::cell(played.cell),
        })
    }

    #[wasm_bindgen(getter)]
    pub fn winner(&self) -> JsValue {
        self.0.borrow().winner().map_or(JsValue::NULL, Word::to_js)
    }

    #[wasm_bindgen(getter)]
    pub fn board(&self) -> JsValue {
        output::rows(&self.0.borrow().board().grid)
    }

    #[wasm_bindgen(getter)]
    pub fn rules(&self) -> JsValue {
        self.0.borrow().rules().to_js()
    }

    #[wasm_bindgen(getter)]
    pub fn turn(&self) -> JsValue {
        self.0.borrow().turn().map_or(JsValue::NULL, Word::to_js)
    }

    #[wasm_bindgen(getter)]
    pub fn score(&self) -> JsValue {
        let score = |player| self.0.borrow().score(player) as u32;
        output::object(&ScoreObject { x: score(Player::Black), o: score(Player::White) })
    }

    #[wasm_bindgen(getter)]
    pub fn transcript(&self) -> String {
        self.0.borrow().transcript()
    }

    pub fn moves(&self) -> JsValue {
        output::cells(&self.0.borrow().moves())
    }

    #[wasm_bindgen(js_name = isLegal)]
    pub fn is_legal(&self, cell: &JsValue) -> Throws<bool> {
        let cell = match name_in(cell) {
            Some(name) => cell_named(&name).ok(),
            None => match input::cell(cell) {
                // Only a pair of integers has a place in its refusal, and it is far off the board.
                Err(refusal) if js_sys::Reflect::has(&refusal, &"cell".into())? => None,
                read => Some(read?),
            },
        };
        Ok(cell.is_some_and(|cell| self.0.borrow().is_legal(cell)))
    }

    pub fn play(&self, cell: &JsValue) -> Throws<JsValue> {
        let played = match name_in(cell) {
            Some(name) => self.0.borrow_mut().play_named(&name)?,
            None => {
                let cell = input::cell(cell)?;
                self.0.borrow_mut().play(cell)?
            }
        };
        Ok(output::object(&MoveObject::from(played)))
    }

    pub fn undo(&self) -> bool {
        self.0.borrow_mut().undo()
    }

    pub fn suggest(&self, options: &JsValue) -> Throws<JsValue> {
        self.suggesting(options)?.finish()
    }

    pub fn evaluate(&self, options: &JsValue) -> Throws<JsValue> {
        self.evaluating(options)?.finish()
    }

    pub fn review(&self, options: &JsValue) -> Throws<JsValue> {
        let (level, part) = thinking::review_options(options)?;
        Ok(output::objects(&self.0.borrow().review(level, part)?, thinking::review_object))
    }

    #[wasm_bindgen(js_name = __suggesting)]
    pub fn suggesting(&self, options: &JsValue) -> Throws<Steps> {
        let options = Options::new(options, &["level", "timeMs", "seed"])?;
        let options =
            SuggestOptions { effort: thinking::effort(&options)?, seed: options.given_seed()? };
        Ok(Steps::suggesting(&self.0.borrow(), options)?)
    }

    #[wasm_bindgen(js_name = __evaluating)]
    pub fn evaluating(&self, options: &JsValue) -> Throws<Steps> {
        let effort = thinking::effort(&Options::new(options, &["level", "timeMs"])?)?;
        Ok(Steps::evaluating(&self.0.borrow(), effort)?)
    }

    #[wasm_bindgen(js_name = __deepening)]
    pub fn deepening(&self, options: &JsValue) -> Throws<Steps> {
        let ms = Options::new(options, &["timeMs"])?.duration("timeMs")?;
        Ok(Steps::deepening(&self.0.borrow(), ms)?)
    }

    #[wasm_bindgen(js_name = __reviewing)]
    pub fn reviewing(&self, options: &JsValue) -> Throws<Steps> {
        let (level, part) = thinking::review_options(options)?;
        Ok(Steps::reviewing(Reviewing::new(&self.0.borrow(), level, part)?))
    }

    /// The options of smaller reviews that make up this one, for workers to share.
    #[wasm_bindgen(js_name = __reviewParts)]
    pub fn review_parts(&self, options: &JsValue) -> Throws<JsValue> {
        let (level, part) = thinking::review_options(options)?;
        let parts = Reviewing::new(&self.0.borrow(), level, part)?.parts();
        Ok(output::objects(&parts, |part| ReviewOptionsObject {
            level: level as u32,
            from: part.start as u32,
            to: part.end as u32,
        }))
    }

    pub fn save(&self) -> String {
        self.0.borrow().save()
    }

    #[wasm_bindgen(js_name = toPgn)]
    pub fn to_pgn(&self, options: &JsValue) -> Throws<String> {
        let given = Options::new(options, &["tags"])?.get("tags");
        let Some(given) = given else { return Ok(self.0.borrow().to_pgn()) };
        let given = tags::from_object(&given)?;
        let given: Vec<_> = given.iter().map(|(name, value)| (&**name, &**value)).collect();
        Ok(self.0.borrow().to_pgn_with(&given)?)
    }
}
