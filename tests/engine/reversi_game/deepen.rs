//! Searches that keep their tables: `deepen`, and those with a time.

use super::evaluate::{after, final_margin};
use super::search::margins;
use super::{BOTH_RULES, letters_of, play_down_to, random_start};
use flipfield::reversi::{Analyst, Deepening, Effort, Game, Rules};
use flipfield::{ErrorKind, Rng};
use std::sync::atomic::{AtomicU32, Ordering};

/// As on a host whose clock stands still during a call.
fn stopped_for(ms: f64) -> Effort {
    Effort::Time { ms, now: || 0.0 }
}

#[test]
fn one_analyst_solves_any_run_of_games_as_plain_minimax_does() {
    let (mut rng, mut analyst, mut checked) = (Rng::new(1), Analyst::default(), 0);
    for round in 0..120 {
        let rules = BOTH_RULES[round / 3 % 2];
        let mut game =
            if round % 12 < 6 { Game::new(rules) } else { random_start(&mut rng, rules).0 };
        for empties in [8, 7, 5] {
            play_down_to(&mut game, empties, &mut rng);
            let Some(player) = game.turn() else { break };
            let mut expected = margins(&letters_of(&game), player, rules);
            expected.sort_by_key(|(_, margin)| -margin);
            let mut deepening = Deepening::new(&game, &mut analyst);
            let last = std::iter::from_fn(|| deepening.step(&mut analyst)).last().unwrap();
            let found = last
                .moves
                .iter()
                .filter(|each| each.exact)
                .map(|each| (each.cell, each.score as i32));
            assert_eq!(found.collect::<Vec<_>>(), expected, "{}", game.save());
            let best = analyst.suggest(&game, stopped_for(1e4)).unwrap().unwrap();
            assert!(
                best.margin == Some(expected[0].1)
                    && expected.contains(&(best.cell, expected[0].1))
            );
            checked += 1;
        }
    }
    assert!(checked > 200, "only {checked} positions were checked");
}

/// Too deep for minimax. But each move's score must be the opposite of the best reply's, which another
/// table finds, and its line must reach it.
#[test]
fn deep_endings_agree_with_themselves_one_move_on() {
    let mut rng = Rng::new(2);
    for rules in BOTH_RULES.repeat(3) {
        let mut game = Game::new(rules);
        play_down_to(&mut game, 16, &mut rng);
        let Some(player) = game.turn() else { continue };
        for found in game.deepen().last().unwrap().moves {
            let next = after(&game, &[found.cell]);
            let sign = if next.turn() == Some(player) { 1 } else { -1 };
            let reply = next.suggest(4).unwrap().map(|reply| sign * reply.margin.unwrap());
            let reached = final_margin(&after(&game, &found.line), player);
            assert_eq!((found.score, reply.unwrap_or(reached)), (reached.into(), reached));
        }
    }
}

#[test]
fn steps_are_bounded_and_never_go_back() {
    let mut game = Game::new(Rules::Classic);
    play_down_to(&mut game, 40, &mut Rng::new(3));
    let steps: Vec<_> = game.deepen().take(16).collect();
    for pair in steps.windows(2) {
        assert!(pair[0].depth <= pair[1].depth && pair[1].nodes - pair[0].nodes <= 450_000);
        assert_eq!(pair[1].moves.len(), game.moves().len());
    }
    assert!(steps[0].depth == 1 && steps[15].depth >= 8, "{}", steps[15].depth);
    play_down_to(&mut game, 0, &mut Rng::new(3));
    assert_eq!(game.deepen().count(), 0);
}

#[test]
fn kept_tables_make_a_second_look_cheap_and_change_no_level() {
    let mut game = Game::new(Rules::Classic);
    play_down_to(&mut game, 16, &mut Rng::new(4));
    let mut analyst = Analyst::default();
    let [first, second] =
        [(); 2].map(|()| analyst.suggest(&game, stopped_for(1e4)).unwrap().unwrap());
    assert!(
        first.margin == second.margin && 20 * second.nodes < first.nodes,
        "{first:?} {second:?}"
    );
    assert_eq!(analyst.evaluate(&game, 3), game.evaluate(3));
}

#[test]
fn a_time_ends_by_its_clock_or_else_by_its_nodes() {
    static READINGS: AtomicU32 = AtomicU32::new(0);
    let ticking = Effort::Time { ms: 5.0, now: || READINGS.fetch_add(1, Ordering::Relaxed).into() };
    let game = Game::default();
    assert!(game.suggest(ticking).unwrap().is_some());
    assert_eq!(READINGS.load(Ordering::Relaxed), 6);
    for ms in [0.0, 2.0] {
        let found = game.suggest(stopped_for(ms)).unwrap().unwrap();
        assert!(found.nodes as f64 <= 200.0 + 200_000.0 * ms, "{found:?}");
    }
    for ms in [-1.0, f64::NAN] {
        assert_eq!(game.evaluate(stopped_for(ms)).unwrap_err().kind(), ErrorKind::InvalidOption);
    }
}
