//! Searches that share an `Analyst`, started, stepped and dropped in any order. Each has a limit on its
//! nodes and its steps, so one that would never end fails.

use super::evaluate::{after, final_margin};
use super::{BOTH_RULES, play_down_to};
use flipfield::reversi::{Analyst, Board, Deepening, Effort, Game, Player, Rules, Thinking};
use flipfield::{Cell, Rng};

/// A step ends a little after its 400,000 nodes.
const MOST_IN_A_STEP: u64 = 420_000;

/// A position with 18 empty cells, and what its search finds alone.
struct Ending {
    game: Game,
    alone: Thinking,
}

fn scores(thinking: &Thinking) -> Vec<(Cell, f64, bool)> {
    thinking.moves.iter().map(|found| (found.cell, found.score, found.exact)).collect()
}

/// The first that takes several steps, but not so many as to make the tests slow.
fn ending(rules: Rules, side: usize, rng: &mut Rng) -> Ending {
    let mut rows = vec![".".repeat(side); side];
    rows[side / 2 - 1].replace_range(side / 2 - 1..=side / 2, "OX");
    rows[side / 2].replace_range(side / 2 - 1..=side / 2, "XO");
    loop {
        let start = Board::from_rows(&rows).unwrap();
        let mut game = Game::from_board(&start, Player::Black, rules).unwrap();
        play_down_to(&mut game, 18, rng);
        let last = game.deepen().take(500).take_while(|sofar| sofar.nodes < 8_000_000).last();
        let is_solved = |last: &Thinking| last.moves.iter().all(|found| found.exact);
        if let Some(alone) = last.filter(|last| is_solved(last) && last.nodes > 1_500_000) {
            return Ending { game, alone };
        }
    }
}

struct Running<'a> {
    ending: &'a Ending,
    deepening: Deepening,
    last: Option<Thinking>,
}

impl<'a> Running<'a> {
    fn new(ending: &'a Ending, analyst: &mut Analyst) -> Self {
        Self { ending, deepening: Deepening::new(&ending.game, analyst), last: None }
    }

    /// Says whether it has ended. It may take so many times its nodes alone.
    fn step(&mut self, analyst: &mut Analyst, times: u64) -> bool {
        let Ending { game, alone } = self.ending;
        let Some(now) = self.deepening.step(analyst) else {
            let last = self.last.take().unwrap();
            assert_eq!(scores(&last), scores(alone), "{}", game.transcript());
            for found in last.moves {
                let reached = final_margin(&after(game, &found.line), game.turn().unwrap());
                assert_eq!(f64::from(reached), found.score, "{}", game.transcript());
            }
            return true;
        };
        let before = self.last.as_ref().map_or(0, |last| last.nodes);
        assert!(before < now.nodes && now.nodes - before <= MOST_IN_A_STEP, "{before} {now:?}");
        assert!(now.nodes <= times * alone.nodes, "{} for {}", now.nodes, alone.nodes);
        self.last = Some(now);
        false
    }
}

#[test]
fn each_search_ends_with_its_own_scores_in_at_most_twice_its_nodes() {
    let mut rng = Rng::new(1);
    let endings = BOTH_RULES.map(|rules| [8, 6].map(|side| ending(rules, side, &mut rng)));
    let endings = endings.as_flattened();
    for _ in 0..3 {
        let mut analyst = Analyst::default();
        let mut running: Vec<_> =
            endings.iter().map(|ending| Running::new(ending, &mut analyst)).collect();
        let mut restarts = 3;
        while !running.is_empty() {
            let (index, other) = (rng.below(running.len()), &endings[rng.below(endings.len())]);
            match rng.below(12) {
                0 if restarts > 0 => {
                    restarts -= 1;
                    running[index] = Running::new(other, &mut analyst);
                }
                1..=3 => {
                    let earlier = other.game.at(other.game.move_count() - rng.below(4)).unwrap();
                    let effort = Effort::Time { ms: rng.below(2) as f64, now: || 0.0 };
                    analyst.suggest(&earlier, effort).unwrap();
                }
                _ if running[index].step(&mut analyst, 2) => drop(running.remove(index)),
                _ => {}
            }
        }
    }
}

#[test]
fn a_search_ends_even_if_its_tables_are_lost_at_every_step() {
    let mut rng = Rng::new(2);
    for rules in BOTH_RULES {
        let ending = ending(rules, 8, &mut rng);
        let mut running = Running::new(&ending, &mut Analyst::default());
        // It takes about four times its nodes, since the rough searches then order nothing.
        while !running.step(&mut Analyst::default(), 5) {}
    }
}

#[test]
fn the_same_stones_under_other_rules_or_on_a_larger_board_are_another_position() {
    let (mut rng, mut analyst) = (Rng::new(3), Analyst::default());
    for _ in 0..20 {
        let mut game: Game = "classic from ...../.OX../.XO../...../..... X:".parse().unwrap();
        play_down_to(&mut game, 8, &mut rng);
        let Some(player) = game.turn() else { continue };
        let rows = game.board().to_rows();
        let taller = [&rows[..], &[".....".into()]].concat();
        for (rows, rules) in
            [&rows, &taller].into_iter().flat_map(|rows| BOTH_RULES.map(|rules| (rows, rules)))
        {
            let game = Game::from_board(&Board::from_rows(rows).unwrap(), player, rules).unwrap();
            let mut deepening = Deepening::new(&game, &mut analyst);
            let shared = std::iter::from_fn(|| deepening.step(&mut analyst)).take(500).last();
            let alone = game.deepen().take(500).last();
            assert_eq!(shared.as_ref().map(scores), alone.as_ref().map(scores));
        }
    }
}

#[test]
fn a_search_that_is_cut_short_calls_a_score_exact_only_with_its_whole_line() {
    let Ending { game, alone } = ending(Rules::Classic, 8, &mut Rng::new(4));
    let mut analyst = Analyst::default();
    // Finding the best move proves it, but follows no line.
    analyst.suggest(&game, Effort::Time { ms: 1e4, now: || 0.0 }).unwrap();
    for ms in [0.0, 0.5, 5.0] {
        for found in analyst.evaluate(&game, Effort::Time { ms, now: || 0.0 }).unwrap() {
            let is_over = after(&game, &found.line).turn().is_none();
            assert!(
                !found.exact
                    || is_over && scores(&alone).contains(&(found.cell, found.score, true))
            );
        }
    }
}

#[test]
fn a_wipe_out_is_never_taken_for_another_position_with_the_same_hash() {
    let with_rows = |fourth, last| -> Game {
        let full = "XXXXXXXX";
        format!("chain from .OXXXXXX/{full}/{full}/{fourth}/XXXXXX../{full}/XXXXX..X/{last} X:")
            .parse()
            .unwrap()
    };
    let mut analyst = Analyst::default();
    let for_ms = |ms| Effort::Time { ms, now: || 0.0 };
    let wipe_out = analyst.evaluate(&with_rows("XXXXXXX.", "XXXXX..."), for_ms(0.0)).unwrap();
    let one_left = analyst.evaluate(&with_rows("XXXXXX..", "XXXXX.O."), for_ms(100.0)).unwrap();
    assert_eq!((wipe_out[0].score, one_left[0].score, one_left[0].exact), (64.0, 62.0, true));
}
