//! Reversi's searches, which JavaScript can take a step at a time.

use super::Throws;
use super::options::{Moves, Options};
use super::output::{self, Part, part};
use super::steps::{Step, Steps};
use crate::error::{Result, error};
use crate::memory;
use crate::reversi::{
    Analyst, Deepening, Effort, Evaluation, Game, MoveReview, Question, Reviewing, SuggestOptions,
};
use core::cell::RefCell;
use serde::Serialize;
use wasm_bindgen::prelude::*;

const DEFAULT_LEVEL: u64 = 3;
const DEFAULT_REVIEW_LEVEL: u64 = 4;

std::thread_local! {
    /// All games share one set of tables.
    static ANALYST: RefCell<Analyst> = RefCell::default();
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

#[derive(Serialize)]
struct SuggestionObject {
    cell: Part,
    margin: Option<i32>,
}

#[derive(Serialize)]
struct ThinkingObject {
    depth: u32,
    nodes: f64,
    moves: Part,
}

#[derive(Serialize)]
struct EvaluationObject {
    cell: Part,
    score: f64,
    exact: bool,
    line: Part,
}

impl From<&Evaluation> for EvaluationObject {
    fn from(found: &Evaluation) -> Self {
        Self {
            cell: output::cell(found.cell),
            score: found.score,
            exact: found.exact,
            line: part(output::cells(&found.line)),
        }
    }
}

#[derive(Serialize)]
pub struct MoveReviewObject {
    r#move: u32,
    played: EvaluationObject,
    best: EvaluationObject,
    cost: f64,
    verdict: Part,
    turning: bool,
}

pub fn review_object(entry: &MoveReview) -> MoveReviewObject {
    MoveReviewObject {
        r#move: entry.index as u32,
        played: (&entry.played).into(),
        best: (&entry.best).into(),
        cost: entry.cost,
        verdict: output::word(entry.verdict),
        turning: entry.turning,
    }
}

fn evaluations(moves: &[Evaluation]) -> JsValue {
    output::objects(moves, |found| EvaluationObject::from(found))
}

fn level(options: &Options, usual: u64) -> Throws<usize> {
    Ok(options.integer("level", 1, Game::MAX_LEVEL as u64)?.unwrap_or(usual) as usize)
}

pub fn effort(options: &Options) -> Throws<Effort> {
    match options.duration("timeMs")? {
        None => Ok(level(options, DEFAULT_LEVEL)?.into()),
        Some(ms) if options.get("level").is_none() => Ok(Effort::Time { ms, now }),
        Some(_) => {
            Err(error!(InvalidOption, "options level and timeMs are both given; give one").into())
        }
    }
}

pub fn review_options(options: &JsValue) -> Throws<(usize, Moves)> {
    let options = Options::new(options, &["level", "from", "to"])?;
    Ok((level(&options, DEFAULT_REVIEW_LEVEL)?, options.part()?))
}

/// More than a search comes to hold beside its tables.
const SEARCH_BYTES: usize = 1 << 14;

/// JavaScript may keep any number of searches, so each looks for room before it takes any.
fn with_analyst<T>(work: impl FnOnce(&mut Analyst) -> Result<T>) -> Result<T> {
    memory::check_room_to_keep(SEARCH_BYTES)?;
    ANALYST.with_borrow_mut(work)
}

impl Steps {
    fn searching(mut work: impl FnMut(&mut Analyst) -> Step + 'static) -> Self {
        Self::new(move || with_analyst(&mut work))
    }

    /// Works on a question, if there is one, and then gives `answer`.
    fn answering(
        mut question: Option<Question>,
        answer: impl Fn(Option<Question>, &mut Analyst) -> Result<JsValue> + 'static,
    ) -> Self {
        Self::searching(move |analyst| {
            if let Some(question) = &mut question
                && question.step(analyst)?
            {
                return Ok((JsValue::UNDEFINED, false));
            }
            Ok((answer(question.take(), analyst)?, true))
        })
    }

    pub(super) fn suggesting(game: &Game, options: SuggestOptions) -> Result<Self> {
        let question = with_analyst(|analyst| Question::to_suggest(game, options, analyst))?;
        Ok(Self::answering(question, move |question, analyst| {
            let found =
                question.map(|asked| asked.suggestion(options.seed, analyst)).transpose()?;
            Ok(output::object(&found.map(|found| SuggestionObject {
                cell: output::cell(found.cell),
                margin: found.margin,
            })))
        }))
    }

    pub(super) fn evaluating(game: &Game, effort: Effort) -> Result<Self> {
        let question = with_analyst(|analyst| Question::to_evaluate(game, effort, analyst))?;
        Ok(Self::answering(question, |question, analyst| {
            let found = question.map(|asked| asked.evaluations(analyst)).transpose()?;
            Ok(evaluations(&found.unwrap_or_default()))
        }))
    }

    pub(super) fn deepening(game: &Game, ms: Option<f64>) -> Result<Self> {
        let mut deepening = with_analyst(|analyst| match ms {
            Some(ms) => Deepening::timed(game, ms, now, analyst),
            None => Ok(Deepening::new(game, analyst)),
        })?;
        Ok(Self::searching(move |analyst| {
            let Some(found) = deepening.step(analyst) else {
                return Ok((JsValue::UNDEFINED, true));
            };
            let (depth, nodes) = (found.depth, found.nodes as f64);
            let moves = part(evaluations(&found.moves));
            Ok((output::object(&ThinkingObject { depth, nodes, moves }), false))
        }))
    }

    pub(super) fn reviewing(mut reviewing: Reviewing) -> Self {
        Self::searching(move |_| {
            if reviewing.is_done() {
                return Ok((JsValue::UNDEFINED, true));
            }
            let entry = reviewing.step()?.map(|entry| output::object(&review_object(&entry)));
            Ok((entry.unwrap_or(JsValue::UNDEFINED), false))
        })
    }
}
