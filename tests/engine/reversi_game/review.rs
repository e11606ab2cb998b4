use super::evaluate::{after, final_margin};
use super::search::margins;
use super::{BOTH_RULES, empty_cells, letters_of, play_down_to, random_start};
use flipfield::reversi::{Game, Rules, Verdict, cell_named};
use flipfield::{ErrorKind, Rng};
use std::collections::HashMap;

pub const CLOSE_GAME: &str = "c4e3f4c5d2f3f2c3e6e1c1f5f6e2d1b1d3f1c2b3d6g1g2d7c6b5d8h1g3e7h2h3e8g4g5h5h6c8b8f8g8h4c7h7f7g6b6a7a5b7a2a3a4g7b4b2a1a6a8h8";

#[test]
fn verdicts_on_endings_match_plain_minimax() {
    let (mut rng, mut met) = (Rng::new(1), HashMap::new());
    for round in 0..200 {
        let rules = BOTH_RULES[round % 2];
        let mut game = if round < 60 { Game::new(rules) } else { random_start(&mut rng, rules).0 };
        play_down_to(&mut game, 7, &mut rng);
        let from = game.move_count();
        play_down_to(&mut game, 0, &mut rng);
        for entry in game.review(1 + round % 5, from..).unwrap() {
            let (before, played) = (game.at(entry.index).unwrap(), game.history()[entry.index]);
            let margins = margins(&letters_of(&before), played.player, rules);
            let margin_of = |cell| margins.iter().find(|each| each.0 == cell).unwrap().1;
            let best = margins.iter().map(|each| each.1).max().unwrap();
            let got = margin_of(played.cell);
            let verdict = match best - got {
                0 => Verdict::Best,
                _ if best.signum() != got.signum() => Verdict::Decisive,
                4.. => Verdict::Mistake,
                _ => Verdict::Close,
            };
            assert_eq!(
                (entry.verdict, entry.cost, entry.played.cell, margin_of(entry.best.cell)),
                (verdict, f64::from(best - got), played.cell, best),
                "{}",
                game.save()
            );
            assert_eq!(entry.turning, verdict == Verdict::Decisive);
            assert_eq!(verdict == Verdict::Best, entry.best == entry.played);
            for (found, margin) in [(entry.played, got), (entry.best, best)] {
                let reached = final_margin(&after(&before, &found.line), played.player);
                assert_eq!((found.exact, found.score, reached), (true, margin.into(), margin));
            }
            *met.entry(verdict).or_insert(0) += 1;
        }
    }
    assert!(met.len() == 4 && met.values().all(|&count| count >= 10), "{met:?}");
}

#[test]
fn a_review_is_the_same_in_parts_and_exact_from_sixteen_empty_cells() {
    let mut rng = Rng::new(2);
    for round in 0..8 {
        let rules = BOTH_RULES[round % 2];
        let mut game = if round < 2 { Game::new(rules) } else { random_start(&mut rng, rules).0 };
        play_down_to(&mut game, 0, &mut rng);
        let level = 1 + round % 3;
        let whole = game.review(level, ..).unwrap();
        assert!(whole.iter().map(|entry| entry.index).eq(0..game.move_count()));
        let split = rng.below(whole.len() + 1);
        let parts = [game.review(level, ..split).unwrap(), game.review(level, split..).unwrap()];
        assert_eq!(parts.concat(), whole);
        for entry in whole {
            let before = game.at(entry.index).unwrap();
            let is_exact = entry.best.exact && entry.played.exact;
            assert!(is_exact || empty_cells(&before) > 16 && entry.verdict != Verdict::Decisive);
            assert!((entry.best.score - entry.played.score - entry.cost).abs() < 1e-9);
            for found in [entry.best, entry.played] {
                assert!(after(&before, &found.line).turn().is_none() || !found.exact);
            }
        }
    }
}

#[test]
fn the_move_that_lost_a_close_game_is_decisive() {
    let game: Game = CLOSE_GAME.parse().unwrap();
    let entry = &game.review(1, 54..55).unwrap()[0];
    let [b4, h8] = ["b4", "h8"].map(|name| cell_named(name).unwrap());
    assert_eq!((entry.played.cell, entry.played.score), (b4, -2.0));
    assert_eq!((entry.best.cell, entry.best.score, entry.verdict), (h8, 2.0, Verdict::Decisive));
}

#[test]
fn a_sound_opening_is_not_blamed_and_a_cell_that_gives_a_corner_away_is() {
    let blamed = |moves: &str| -> Vec<_> {
        let review = Game::load(moves, Rules::Classic).unwrap().review(3, ..).unwrap();
        review
            .iter()
            .filter(|each| each.verdict == Verdict::Mistake)
            .map(|each| each.index)
            .collect()
    };
    assert_eq!(blamed("f5d6c3d3c4f4f6f3e6e7"), [0; 0]);
    assert_eq!(blamed("f5f6e6f4g7"), [4]);
}

#[test]
fn a_wrong_level_or_part_is_refused() {
    let game: Game = "f5d6c3".parse().unwrap();
    let (from, to) = (2, 1);
    for refused in
        [game.review(0, ..), game.review(6, ..), game.review(1, ..4), game.review(1, from..to)]
    {
        assert_eq!(refused.unwrap_err().kind(), ErrorKind::InvalidOption);
    }
    assert_eq!(game.review(1, 3..), Ok(vec![]));
}

#[test]
fn a_move_that_ends_the_game_is_not_thereby_the_best() {
    let mut game: Game =
        "classic from XX.X../XO..../XX.XXO/..XO../..X.OX/X..XXX X:".parse().unwrap();
    game.play((2, 2)).unwrap();
    for level in 1..=4 {
        let entry = &game.review(level, ..).unwrap()[0];
        assert_eq!((entry.played.score, entry.played.exact), (34.0, true));
        assert!(entry.best.score == 36.0 || !entry.best.exact && level < 4, "{entry:?}");
    }
}

#[test]
fn an_estimate_can_turn_a_game_but_not_decide_it() {
    let review = "f5f6e6f4g7".parse::<Game>().unwrap().review(3, ..).unwrap();
    assert!(review[..4].iter().all(|entry| !entry.turning));
    assert_eq!((review[4].turning, review[4].verdict), (true, Verdict::Mistake));
}

#[test]
fn a_review_solves_a_move_of_which_the_table_keeps_nothing() {
    // The table holds the ending's proofs, which this move's shallower results cannot replace.
    let game: Game = "classic from ....../....../..OX../..XO../....../...... X: \
        d5e5e4c5e6e3b4f6c6d6f5b6c2f4b5d2e1a6b3d1f2f1f3a5c1a2a4b2a1e2a3b1"
        .parse()
        .unwrap();
    let entry = &game.review(5, 10..11).unwrap()[0];
    let solved = game.at(10).unwrap().suggest(5).unwrap().unwrap();
    assert!(entry.best.exact && entry.played.exact);
    assert_eq!(Some(entry.best.score), solved.margin.map(f64::from));
}
