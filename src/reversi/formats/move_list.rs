//! Moves in a row, from `f5d6c3` to PGN's `1. F5 {usual} D6 2. C3 *`.
//!
//! Words are passed over only where they cannot change the game. After the moves on a line, they must
//! hide no move. Before a later move they could bring in another game or a side line, as `Why not` does. So
//! there they must be whole sentences, and the move needs a colour, or a number that goes on.

use super::heading::{self, skip_gap};
use super::items::{self, Item, Lead};
use super::replay::{Replay, Written, squares_in};
use super::words;
use crate::error::{Error, Result, error};
use crate::reversi::Player;
use crate::reversi::rules::squares::Square;
use crate::text::{self, Excerpt, Scanner, is_line_break};
use core::mem;

/// What the moves follow, which decides what may stand among them.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum After {
    /// There, words may say that the moves were never played.
    Position,
    /// PGN has comments after a semicolon, and no loose words.
    Tags,
    /// A title, a label, or nothing.
    Heading,
}

#[derive(Default)]
struct List<'a, 'r> {
    /// With none, the moves are only passed over.
    replay: Option<&'r mut Replay>,
    moves: usize,
    /// How much text was left after the last move.
    after_move: usize,
    last_number: usize,
    /// Who is said to make the next move.
    side: Option<Player>,
    result: Option<&'a str>,
    /// Whether the next move has a number or a colour.
    is_led: bool,
    /// How many moves have had one.
    leads: usize,
    moves_on_line: usize,
    /// Whether a remark has opened a bracket that nothing closes.
    has_open_bracket: bool,
    /// Words since the last move, other than a remark on it.
    between: Option<&'a str>,
    /// The first such words that a bare move followed. The moves are still played, for `split` to see
    /// how far they go.
    doubt: Option<Error>,
    /// Whether lines that look like titles are read item by item, as any other.
    reads_titles: bool,
}

/// Takes one game's moves, up to its result or the end of the text, and gives that result.
pub(super) fn take<'a>(
    text: &mut Scanner<'a>,
    after: After,
    replay: Option<&mut Replay>,
) -> Result<Option<&'a str>> {
    let mut list = List { replay, ..List::default() };
    let outcome = list.take_all(text, after);
    list.doubt.map_or(outcome, Err).map(|()| list.result)
}

impl<'a> List<'a, '_> {
    fn take_all(&mut self, text: &mut Scanner<'a>, after: After) -> Result<()> {
        loop {
            let is_new_line = skip_gap(text);
            let is_over = self.result.is_some();
            self.moves_on_line *= usize::from(!is_new_line);
            if is_new_line && after == After::Heading && !is_over && !self.reads_titles {
                self.take_heading(text);
            }
            let here = *text;
            if here.is_empty() || here.sees("[") && (after == After::Tags || is_over) {
                return Ok(());
            }
            let is_comment = after == After::Tags && text.take(";");
            let item = if is_comment { items::take_comment(text) } else { items::take(text) };
            let is_taken = match item {
                Some(Item::Aside) => true,
                // A bullet.
                Some(Item::Result)
                    if after == After::Heading && self.moves == 0 && here.sees("*") =>
                {
                    true
                }
                Some(Item::Result) if !is_over => self.result.replace(text.since(here)).is_none(),
                Some(Item::SideLine(line)) if after != After::Position => {
                    after == After::Tags || self.check_side_line(line, here).map(|()| true)?
                }
                Some(Item::Quote) if after == After::Heading && !(is_over && is_new_line) => {
                    self.between = self.between.or(Some(text.since(here)));
                    true
                }
                item if is_over && (is_new_line || item.is_some()) => {
                    *text = here;
                    return Ok(());
                }
                Some(Item::Lead(lead)) if after != After::Position || lead.number.is_some() => {
                    self.follow(lead, here).map(|()| true)?
                }
                Some(Item::Move(written)) => {
                    // As in `Black played f5.`
                    text.take(".");
                    self.after_move = text.0.len();
                    self.play(written, here).map(|()| true)?
                }
                _ => false,
            };
            if !is_taken {
                *text = here;
                if !((is_over || after == After::Heading) && self.take_remark(text)) {
                    return Err(not_a_move(self.moves + 1, here.0));
                }
            }
        }
    }

    /// Takes any titles and label that stand before more moves.
    fn take_heading(&mut self, text: &mut Scanner<'a>) {
        let below = heading::skip(text.0);
        let words = below.since(*text);
        // What ends the text may be a result, and what names a cell may be a move.
        self.reads_titles = below.is_empty() || heading::squares_in_titles(words).next().is_some();
        if !self.reads_titles && !words.is_empty() {
            (self.between, *text) = (Some(words), below);
        }
    }

    /// Takes the rest of a line, if that is a remark.
    fn take_remark(&mut self, text: &mut Scanner) -> bool {
        let touches_move = text.0.len() == self.after_move;
        let remark = text.take_while(|c| !is_line_break(c));
        let is_slip = touches_move && remark.starts_with(|c: char| c.is_ascii_alphabetic());
        // As in `d3 would be better`, below a game whose moves are not listed in that way.
        let is_sentence = self.moves_on_line == 1
            && self.moves > 1
            && self.leads < 2
            && remark.split(' ').nth(2).is_some();
        // Each of these has been searched for its end, to the end of the text.
        let is_open_again =
            remark.starts_with('(') && mem::replace(&mut self.has_open_bracket, true);
        // With no move before it, it could be the rows of a board.
        let are_words = if self.moves > 0 { words::is_remark } else { words::are_words };
        !is_slip && !is_sentence && !is_open_again && are_words(remark)
    }

    fn follow(&mut self, Lead { number, side }: Lead, here: Scanner) -> Result<()> {
        let last = self.last_number;
        if let Some(number) = number.filter(|&number| number < last && self.replay.is_some()) {
            // Such as columns of moves side by side, which would be read across.
            return Err(error!(
                InvalidBoard,
                "the number {number} follows {last}; give one game's moves in order"
            )
            .about(here.0));
        }
        if number.map_or(side.is_some(), |number| last > 0 && number > last) {
            let is_prose = |words| text::trim(words).ends_with(['.', '!', '。', '"', '\'']);
            self.between = self.between.filter(|words| !is_prose(words));
        }
        self.is_led = true;
        (self.last_number, self.side) = (number.unwrap_or(last), side);
        Ok(())
    }

    fn play(&mut self, written: Written, here: Scanner) -> Result<()> {
        let between = self.between.take().filter(|_| self.moves > 0);
        self.leads += usize::from(mem::take(&mut self.is_led));
        self.moves_on_line += 1;
        self.moves += usize::from(matches!(written, Written::Square(_)));
        let Some(replay) = &mut self.replay else { return Ok(()) };
        if let (Some(words), None) = (between, &self.doubt) {
            self.doubt = Some(error!(
                InvalidBoard,
                "after \"{}\", {written} could go on with the game, or start another or a side line; remove what stands between the moves, or put it in {{braces}}",
                Excerpt(words)
            ).about(here.0));
        }
        replay.play(written, self.side.take()).map_err(|error| error.about(here.0))
    }

    /// A side line starts in place of the last move. Outside PGN, brackets may also hold the next moves,
    /// or a game in GGF.
    fn check_side_line(&self, line: &str, here: Scanner) -> Result<()> {
        let Some(Replay { game, .. }) = &self.replay else { return Ok(()) };
        let goes_on = |square: Square| {
            let mut before = game.clone();
            !before.undo()
                || game.moves().contains(&square.cell()) && before.advance(square).is_err()
        };
        if !line.contains('[') && !squares_in(line).next().is_some_and(goes_on) {
            return Ok(());
        }
        Err(error!(
            InvalidBoard,
            "\"{}\" could be a side line, or the game going on; remove it, or its brackets",
            Excerpt(here.0)
        )
        .about(here.0))
    }
}

pub(super) fn not_a_move(number: usize, text: &str) -> Error {
    error!(
        InvalidBoard,
        "move {number}, at \"{}\", is not a cell from a1 to h8; give a transcript such as f5d6c3, PGN, GGF, an OBF line or a Reversi save",
        Excerpt(text)
    ).about(text)
}
