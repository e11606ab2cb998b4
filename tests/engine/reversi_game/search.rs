use super::{BOTH_RULES, empty_cells, legal_moves, letters_of, play_down_to, random_start};
use crate::oracle::{self, Letters};
use flipfield::reversi::{Game, Player, Rules, SuggestOptions};
use flipfield::{Cell, ErrorKind, Rng};

/// Each legal move with the margin that it leads to, by plain minimax on the oracle.
pub fn margins(board: &Letters, player: Player, rules: Rules) -> Vec<(Cell, i32)> {
    let margin = |cell| {
        let (_, after) = oracle::play(board, cell, player.letter() as u8, rules == Rules::Chain);
        let best = |side| margins(&after, side, rules).into_iter().map(|(_, margin)| margin).max();
        let ended = || {
            let count = |letter| after.iter().flatten().filter(|&&at| at == letter as u8).count();
            let lead = count(player.letter()) as i32 - count(player.rival().letter()) as i32;
            lead + lead.signum() * count('.') as i32
        };
        best(player.rival()).map(|reply| -reply).or_else(|| best(player)).unwrap_or_else(ended)
    };
    legal_moves(board, player).into_iter().map(|cell| (cell, margin(cell))).collect()
}

#[test]
fn endings_match_plain_minimax() {
    let (mut rng, mut checked) = (Rng::new(1), 0);
    for round in 0..300 {
        let rules = BOTH_RULES[round % 2];
        let mut game = if round < 60 { Game::new(rules) } else { random_start(&mut rng, rules).0 };
        play_down_to(&mut game, if round % 10 < 2 { 9 } else { 1 + rng.below(7) }, &mut rng);
        let Some(player) = game.turn() else {
            assert_eq!(game.suggest(5), Ok(None));
            continue;
        };
        let margins = margins(&letters_of(&game), player, rules);
        let first_best = *margins.iter().min_by_key(|(_, margin)| -margin).unwrap();
        for level in 1..=5 {
            let found = game.suggest(level).unwrap().unwrap();
            // A low level need not see the end, but must be right when it says that it did.
            if level >= 4 || found.margin.is_some() {
                assert_eq!(found.margin, Some(first_best.1), "{}", game.save());
                assert!(margins.contains(&(found.cell, first_best.1)), "{}", game.save());
            }
            if level >= 4 && first_best.1.unsigned_abs() as usize != game.board().size().area() {
                assert_eq!(found.cell, first_best.0, "{}", game.save());
            }
        }
        checked += 1;
    }
    assert!(checked > 150, "only {checked} endings were checked");
}

/// Sixteen cells are too many for minimax, but best play by both sides must keep to the margin.
#[test]
fn level_five_solves_sixteen_empty_cells() {
    let mut rng = Rng::new(2);
    for rules in BOTH_RULES.repeat(4) {
        let mut game = Game::new(rules);
        play_down_to(&mut game, 16, &mut rng);
        let (player, empties) = (game.turn().unwrap(), empty_cells(&game));
        let promised = game.suggest(5).unwrap().unwrap().margin.unwrap();
        while let Some(found) = game.suggest(5).unwrap() {
            let sign = if game.turn() == Some(player) { 1 } else { -1 };
            assert_eq!(found.margin, Some(sign * promised));
            game.play(found.cell).unwrap();
        }
        let lead = game.score(player) as i32 - game.score(player.rival()) as i32;
        assert_eq!((empties, lead + lead.signum() * empty_cells(&game) as i32), (16, promised));
    }
}

#[test]
fn each_level_works_harder_in_the_midgame_and_claims_no_margin() {
    for rules in BOTH_RULES {
        let mut game = Game::new(rules);
        play_down_to(&mut game, 40, &mut Rng::new(3));
        let mut nodes_below = 0;
        for level in 1..=4 {
            let found = game.suggest(level).unwrap().unwrap();
            assert!(
                found.nodes > 4 * std::mem::replace(&mut nodes_below, found.nodes),
                "{found:?}"
            );
            assert!(found.margin.is_none() && game.moves().contains(&found.cell));
        }
    }
}

#[test]
fn a_wipe_out_has_a_margin_however_many_cells_are_empty() {
    let game = Game::load("e6f4e3f6g5d6e7f5", Rules::Classic).unwrap();
    let found = game.suggest(1).unwrap().unwrap();
    assert_eq!((found.cell, found.margin), (Cell::new(4, 2), Some(64)));
}

#[test]
fn a_seed_picks_only_among_the_moves_that_keep_the_margin() {
    let reported: Game = "classic from XXXX./XXXXO/XX.XO/XX.XO O:".parse().unwrap();
    let mut rng = Rng::new(5);
    // On small, crowded boards a move often ends the game while its rivals do not.
    let generated = (0..1500).map(|round| {
        let mut game = random_start(&mut rng, BOTH_RULES[round % 2]).0;
        play_down_to(&mut game, 2 + round % 4, &mut rng);
        game
    });
    for game in generated.chain([reported]) {
        let Some(player) = game.turn() else { continue };
        let margins = margins(&letters_of(&game), player, game.rules());
        for (level, seed) in (1..=4).flat_map(|level| [0, 1, 2].map(|seed| (level, Some(seed)))) {
            let found = game.suggest(SuggestOptions { effort: level.into(), seed });
            let found = found.unwrap().unwrap();
            let is_kept = found.margin.is_none_or(|margin| margins.contains(&(found.cell, margin)));
            assert!(is_kept && (level < 4 || found.margin.is_some()), "{}", game.transcript());
        }
    }
}

#[test]
fn each_level_beats_the_one_below() {
    let mut rng = Rng::new(4);
    for (rules, level) in BOTH_RULES.into_iter().flat_map(|rules| [(rules, 2), (rules, 3)]) {
        let mut wins = 0;
        for stronger in [Player::Black, Player::White].repeat(10) {
            let mut game = Game::new(rules);
            play_down_to(&mut game, 54, &mut rng);
            while let Some(player) = game.turn() {
                let found = game.suggest(level - usize::from(player != stronger));
                game.play(found.unwrap().unwrap().cell).unwrap();
            }
            wins += usize::from(game.score(stronger) > game.score(stronger.rival()));
        }
        assert!(wins >= 15, "level {level} won {wins} of 20 under {rules:?}");
    }
}

#[test]
fn unknown_levels_are_refused() {
    for level in [0, 6, usize::MAX] {
        let error = Game::new(Rules::Chain).suggest(level).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::InvalidOption);
    }
}
