//! One game's text, played under one set of rules; and what to say if they may be the wrong ones.

use super::replay::Replay;
use super::{Format, heading, words};
use crate::error::{ErrorKind, Result, error, refuse};
use crate::reversi::{Game, Player, Rules, Tags};
use crate::text::{Excerpt, Kind, Lines, Scanner};

pub(super) struct Reading {
    /// As far as it came.
    replay: Replay,
    pub outcome: Result<()>,
}

impl Reading {
    /// `rules` are for a text that names none.
    pub fn of(part: &str, rules: Rules) -> Self {
        let mut replay = Replay::new(rules);
        let mut rest = heading::skip(part);
        let outcome = check_has_game(part).and_then(|()| {
            Format::likeliest(part).read(&mut rest, &mut replay)?;
            if heading::is_afterword(rest.0) {
                return Ok(());
            }
            let extra = Excerpt(rest.0);
            Err(error!(InvalidBoard, "\"{extra}\" follows the end of the game").about(rest.0))
        });
        Self { replay, outcome }
    }

    /// The legal moves before any fault.
    pub fn moves(&self) -> usize {
        self.replay.game.move_count()
    }

    /// Without its tags, unless it is a save.
    pub fn game(self) -> Result<Game> {
        self.outcome.map(|()| self.replay.game)
    }
}

/// A blank text is a game with no moves, but words alone are none.
pub(super) fn check_has_game(text: &str) -> Result<()> {
    let is_blank = || Lines::new(text).all(|line| matches!(line.kind, Kind::Blank | Kind::Fence));
    if heading::skip(text).is_empty() && !is_blank() {
        refuse!(
            "the text has words, but no game; give a transcript such as f5d6c3, PGN, GGF, an OBF line or a Reversi save"
        );
    }
    Ok(())
}

pub(super) fn tags(part: &str) -> Tags {
    Format::likeliest(part).tags(heading::skip(part))
}

/// The game with its tags, or the fault.
pub(super) fn read(part: &str, rules: Rules) -> Result<Game> {
    let reading = Reading::of(part, rules);
    if !reading.replay.has_named_rules {
        check_rules(part, rules, &reading)?;
    }
    let mut game = reading.game()?;
    check_heading(part, &game)?;
    if Format::likeliest(part) == Format::Obf
        && game.move_count() == 0
        && let (Ok(Some(said)), Some(due)) = (Player::named_in(part), game.turn())
        && said != due
    {
        refuse!(
            "the OBF line has {due} to move, and the words beside it {said}; correct one of them"
        );
    }
    game.tags = tags(part);
    Ok(game)
}

/// A title may name a cell, or repeat how its game starts. Any other moves in it could be the start of
/// this game, as in `After f5 f6:`, or a game of their own.
fn check_heading(part: &str, game: &Game) -> Result<()> {
    let heading = heading::skip(part).since(Scanner(part));
    let is_list = Format::likeliest(part) == Format::MoveList;
    // With no move played, a cell that is named anywhere could have been meant as one.
    let words = if is_list && game.move_count() == 0 { part } else { heading };
    let named = || heading::squares_in_titles(words);
    let mut above = Game::new(game.rules());
    named().for_each(|square| _ = above.advance(square));
    let count = above.move_count();
    let is_other_game = count > 1 && game.at(count).ok().is_none_or(|start| start != above);
    let is_lead_in = is_list
        && named().next().is_some()
        && (count > 0 || game.move_count() == 0)
        && game.history.iter().all(|&(square, _)| above.advance(square).is_ok());
    if is_other_game || is_lead_in {
        return Err(error!(
            InvalidBoard,
            "the moves in \"{}\" could have been played, or be only a title or a comment; remove them, or the words around them",
            Excerpt(words)
        )
        .about(words));
    }
    Ok(())
}

/// Fails if a text that names no rules fits the other ones better.
fn check_rules(part: &str, rules: Rules, reading: &Reading) -> Result<()> {
    let other_rules = if rules == Rules::Chain { Rules::Classic } else { Rules::Chain };
    let (name, other_name) = (rules.name(), other_rules.name());
    match &reading.outcome {
        Err(fault) if fault.kind() == ErrorKind::IllegalMove => {
            let other = Reading::of(part, other_rules);
            let assumed = "The text names no rules, so it was read under";
            let error = match &other.outcome {
                Ok(()) => error!(
                    IllegalMove,
                    "{fault}. {assumed} {name} rules. It is legal under {other_name} rules, so ask for those"
                ),
                Err(later) if other.moves() > reading.moves() => error!(
                    IllegalMove,
                    "{fault}. {assumed} {name} rules. Under {other_name} rules it goes further, until {later}"
                ),
                Err(_) => return Ok(()),
            };
            Err(error.caused_by(fault))
        }
        Ok(()) if rules == Rules::Classic => {
            let differs = |other: Game| {
                other.board() != reading.replay.game.board() || words::mentions(part, "rules")
            };
            if words::mentions(part, "chain")
                && Reading::of(part, other_rules).game().is_ok_and(differs)
            {
                return Err(error!(
                    InvalidBoard,
                    "the words beside the moves speak of chain, and the moves are legal under both rules; write \"chain:\" or \"classic:\" before them"
                )
                .about(part));
            }
            Ok(())
        }
        _ => Ok(()),
    }
}
