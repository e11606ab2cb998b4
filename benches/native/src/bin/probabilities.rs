//! Times one engine on positions from a JSON file, checks its answers, and prints JSON.
//! Arguments: the engine, the file, and optionally the id of one position.

use flipfield::minesweeper::solver::{Position, analyze};
use serde_json::{Value, json};
use std::hint::black_box;
use std::time::{Duration, Instant};

/// The codes that ms_toollib gives to a hidden cell, a known mine and a known safe cell.
const HIDDEN: i32 = 10;
const MINE: i32 = 11;
const SAFE: i32 = 12;

/// A position in each engine's own form.
struct Case {
    ours: Position,
    theirs: Vec<Vec<i32>>,
    mines: usize,
    expected: Vec<f64>,
}

impl Case {
    fn new(json: &Value) -> Option<Self> {
        let rows: Vec<_> = json["rows"].as_array()?.iter().flat_map(Value::as_str).collect();
        let code = |letter| match letter {
            b'E' => HIDDEN,
            b'B' => 0,
            digit => i32::from(digit - b'0'),
        };
        let expected = json["probabilities"].as_array().into_iter().flatten();
        Some(Self {
            ours: Position::from_rows(&rows).ok()?,
            theirs: rows.iter().map(|row| row.bytes().map(code).collect()).collect(),
            mines: json["mines"].as_u64()? as usize,
            expected: expected.flat_map(Value::as_f64).collect(),
        })
    }

    /// The chance of a mine on each cell, in reading order.
    fn solve(&self, engine: &str) -> Option<Vec<f64>> {
        let peer = match engine {
            "flipfield" => return Some(analyze(&self.ours, Some(self.mines)).ok()?.probabilities),
            "csp" => ms_toollib::cal_probability_csp,
            "enum" => ms_toollib::cal_probability_enum,
            _ => panic!("the engines are flipfield, csp and enum"),
        };
        let mut board = self.theirs.clone();
        ms_toollib::mark_board(&mut board, false).ok()?;
        let (frontier, interior, ..) = peer(&board, self.mines as f64).ok()?;
        let chance = |&code| match code {
            HIDDEN => interior,
            MINE => 1.0,
            _ => 0.0,
        };
        let mut chances: Vec<_> = board.iter().flatten().map(chance).collect();
        for ((row, col), chance) in frontier {
            if !matches!(board[row][col], MINE | SAFE) {
                chances[row * board[0].len() + col] = chance;
            }
        }
        Some(chances)
    }
}

fn main() {
    let args: Vec<_> = std::env::args().collect();
    let engine = &args[1];
    let text = std::fs::read_to_string(&args[2]).expect("a readable file");
    let positions: Vec<Value> = serde_json::from_str(&text).expect("a list of positions");
    let chosen = positions.iter().filter(|json| args.get(3).is_none_or(|id| json["id"] == **id));
    let cases: Vec<_> = chosen.map(|json| Case::new(json).expect("a position")).collect();

    let start = Instant::now();
    let mut passes = Vec::new();
    let mut answers = Vec::new();
    while start.elapsed() < Duration::from_millis(700) {
        let pass = Instant::now();
        answers = black_box(cases.iter().map(|case| black_box(case).solve(engine)).collect());
        passes.push(pass.elapsed());
    }
    passes.sort();
    let ms = passes[passes.len() / 2].as_secs_f64() * 1000.0 / cases.len() as f64;
    let is_right = |(case, answer): (&Case, &Option<Vec<f64>>)| {
        let close = |(a, b): (&f64, &f64)| (a - b).abs() < 1e-9;
        answer.as_ref().is_some_and(|chances| chances.iter().zip(&case.expected).all(close))
    };
    println!("{}", json!({ "ms": ms, "right": cases.iter().zip(&answers).all(is_right) }));
}
