//! Teaches the Reversi net by self-play, one set of rules on each of two threads.
//!
//! A *round* plays some games with the net as it is, and then learns from a random draw of recent
//! positions. A position's lead is learned by TD(λ): mostly from what later turns of its game
//! showed, back to the exact scores of the ending.
//!
//! Quick games come first, since a poor net needs many. Later ones search deeper, and solve more.
//!
//! `flipfield-trainer WEIGHTS PROGRESS` writes the weights into the first folder. It saves its
//! progress in the second, and carries on from there if it is stopped.

mod model;
mod progress;

use flipfield::Rng;
use flipfield::reversi::Rules;
use flipfield::reversi::self_play::{Turn, play};
use model::Example;
use progress::Progress;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::{env, fs, io, thread};

const SEED: u64 = 1;

struct Phase {
    rounds: usize,
    /// In each round.
    games: usize,
    /// How many moves ahead the players look.
    depth: u32,
    /// With this many empty cells or fewer, they solve.
    exact_from: u32,
}

#[rustfmt::skip]
const PHASES: [Phase; 4] = [
    Phase { rounds: 1500, games: 150, depth: 1, exact_from:  9 },
    Phase { rounds: 3500, games:  80, depth: 2, exact_from: 11 },
    Phase { rounds: 5000, games:  30, depth: 3, exact_from: 13 },
    Phase { rounds: 6000, games:  14, depth: 4, exact_from: 14 },
];
const BATCHES_A_ROUND: usize = 20;
const BATCH: usize = 1024;
/// How many of the latest positions are kept to draw from.
const MEMORY: usize = 4_000_000;
/// Outside these numbers of empty cells, one position in four is kept. Openings repeat, and a search
/// solves the last moves instead of asking the net.
const MOST_USEFUL: RangeInclusive<u32> = 7..=53;
const ROUNDS_A_SAVE: usize = 500;
const HIGHEST_RATE: f32 = 0.003;
/// How much of a position's lead comes from later turns, and not from its own search.
const LAMBDA: f32 = 0.7;

fn examples(turns: &[Turn]) -> Vec<Example> {
    // The next turn's lead, for the first player.
    let mut later = None;
    let example = |turn: &Turn| {
        let sign = if turn.is_first_player { 1.0 } else { -1.0 };
        let lead = match later.filter(|_| turn.kept_to_best) {
            Some(later) => LAMBDA * sign * later + (1.0 - LAMBDA) * turn.score,
            None => turn.score,
        };
        later = Some(sign * lead);
        Example { view: turn.view, lead }
    };
    turns.iter().rev().map(example).collect()
}

/// Gives the mean error in stones. `done` is the share of all rounds that came before.
fn train_a_round(rules: Rules, progress: &mut Progress, phase: &Phase, done: f32) -> f32 {
    let Progress { round, model, memory } = progress;
    // Each round has its own stream, so a run that was stopped learns the same as one that was not.
    let mut rng = Rng::new(SEED << 32 | *round as u64);
    let weights = model.to_bytes();
    for _ in 0..phase.games {
        let turns = play(rules, &weights, phase.depth, phase.exact_from, &mut rng);
        let is_kept =
            |example: &Example| MOST_USEFUL.contains(&example.view.empties()) || rng.below(4) == 0;
        memory.extend(examples(&turns).into_iter().filter(is_kept));
    }
    memory.drain(..memory.len().saturating_sub(MEMORY));
    // The rate rises quickly, and then falls to nothing.
    let rate = HIGHEST_RATE * (200.0 * done + 0.02).min(1.0 - done);
    let errors = (0..BATCHES_A_ROUND).map(|_| {
        let batch: Vec<_> = (0..BATCH).map(|_| memory[rng.below(memory.len())]).collect();
        model.learn(&batch, rate)
    });
    let mean_error = errors.sum::<f32>() / BATCHES_A_ROUND as f32;
    *round += 1;
    mean_error
}

fn train(rules: Rules, name: &str, weights: &Path, saves: &Path) -> io::Result<()> {
    let save = saves.join(name);
    let mut progress = Progress::resume(&save, SEED)?;
    let plan: Vec<_> = PHASES.iter().flat_map(|phase| vec![phase; phase.rounds]).collect();
    let rounds = plan.len();
    while let Some(phase) = plan.get(progress.round) {
        let done = progress.round as f32 / rounds as f32;
        let error = train_a_round(rules, &mut progress, phase, done);
        if progress.round % ROUNDS_A_SAVE == 0 {
            progress.save(&save)?;
            println!("{name}: round {} of {rounds}, mean error {error:.2} stones", progress.round);
        }
    }
    fs::write(weights.join(format!("{name}.bin")), progress.model.to_bytes())
}

fn main() -> io::Result<()> {
    let folders: Vec<_> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [weights, saves] = &folders[..] else {
        panic!("usage: flipfield-trainer WEIGHTS PROGRESS")
    };
    fs::create_dir_all(saves)?;
    thread::scope(|scope| {
        let chain = scope.spawn(|| train(Rules::Chain, "chain", weights, saves));
        train(Rules::Classic, "classic", weights, saves)?;
        chain.join().expect("training does not panic")
    })
}
