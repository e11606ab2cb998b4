//! The `.mine` file of JSMinesweeper and other solvers: `WIDTHxHEIGHTxMINES`, that many rows, and
//! perhaps text below. It is a position, and a whole layout if it shows as many mines as it counts.
//! A program that knows the mines marks each one that has no flag, as `?` or `M`.

use crate::error::{Result, error, refuse};
use crate::grid::Size;
use crate::minesweeper::letters::{EXPLODED, HIDDEN, LAYOUT_ALPHABET, MINE, layout_letter};
use crate::minesweeper::solver::{Analysis, analyze};
use crate::minesweeper::{Board, Game, Options};
use crate::text::{self, Alphabet, Builder, Excerpt, Kind, Lines, Readable, Scanner};

/// `F` and `?` stand on mines here, which a position does not take on trust.
const LAYOUT_LETTERS: &Alphabet = &Alphabet {
    letter: |typed| match typed {
        b'H' => Some(HIDDEN),
        b'F' | b'?' => Some(MINE),
        _ => layout_letter(typed),
    },
    advice: |_| "write H (hidden), M, F or ? (mine), or 0 to 8 (open)",
    ..LAYOUT_ALPHABET
};

struct Header<'a> {
    line: &'a str,
    size: Size,
    mines: usize,
}

/// Takes a header that fills its line, or has `/` and the rows after it.
fn take_header<'a>(text: &mut Scanner<'a>) -> Option<Header<'a>> {
    text.take_spaces();
    let start = *text;
    let cols = text.take_number().filter(|_| text.take("x"))?;
    let rows = text.take_number().filter(|_| text.take("x"))?;
    let mines = text.take_number()?;
    let line = text.since(start);
    // A spreadsheet fills the header's row with empty cells.
    text.take_while(|c| matches!(c, ',' | ';') || text::is_space(c) && !text::is_line_break(c));
    let is_whole = text.take("/") || text.take_line().is_none_or(str::is_empty);
    is_whole.then_some(Header { line, size: Size::new(rows, cols), mines })
}

pub(super) fn is_header(line: &str) -> bool {
    take_header(&mut Scanner(line)).is_some()
}

/// Reads a board with or without a header, and gives the header's count of mines.
pub(in crate::minesweeper) fn read(text: &str, builder: &mut Builder) -> Result<Option<usize>> {
    let mut lines = Lines::new(text);
    lines.skip_notes(|_| false);
    let mut body = lines.rest;
    let Some(header) = take_header(&mut body) else {
        return text::read_into(text, builder).map(|_| None);
    };
    let fresh = builder.clone();
    let Err(error) = read_rows(&header, body.0, builder) else { return Ok(Some(header.mines)) };
    let mut as_row = fresh;
    if could_be_row(&header, body.0) && text::read_into(text, &mut as_row).is_ok() {
        *builder = as_row;
        return Ok(None);
    }
    Err(error.below(text::line_at(text, body.0.as_ptr().addr()) - 1).found_in(text))
}

/// `1X2X1` is a row too, with two known mines in it. A header that matches its rows is never one.
fn could_be_row(header: &Header, body: &str) -> bool {
    let rows = || Lines::below(body).content();
    let has = |letters: &[u8]| rows().any(|line| line.bytes().any(|byte| letters.contains(&byte)));
    let is_transposed = header.size == Size::new(header.line.len(), rows().count());
    let is_other_case = header.line.contains('x') && has(b"EMFBX");
    // A corner has only three neighbours, and only `.mine` files write H and ?.
    header.line.as_bytes()[0] <= b'3' && !has(b"Hh?") && !is_other_case && !is_transposed
}

fn read_rows(header: &Header, body: &str, builder: &mut Builder) -> Result<()> {
    let mut whole = builder.clone();
    if text::read_into(body, &mut whole).is_ok() {
        *builder = whole;
    } else {
        let mut lines = text::row_lines(body, builder);
        let mut rows = 0;
        while rows < header.size.rows
            && let Some(line) = lines.next()
        {
            if line.kind == Kind::Content {
                rows += 1 + line.inner.bytes().filter(|&byte| byte == b'/').count();
            }
        }
        text::read_into(lines.rest.since(Scanner(body)), builder)?;
        // What follows is a footer, unless it could be more of the board or another file.
        let is_row = |line: &str| builder.is_within_one_slip_of_row(line) || is_header(line);
        if let Some(extra) = lines.find(|line| is_row(line.inner)) {
            return Err(mismatch(
                header,
                format_args!("the rows below it, which go on with \"{}\"", Excerpt(extra.inner)),
            ));
        }
    }
    let Size { rows, cols } = builder.size();
    if builder.size() != header.size {
        return Err(mismatch(header, format_args!("the {rows} rows of {cols} cells below it")));
    }
    Ok(())
}

fn mismatch(header: &Header, rows: core::fmt::Arguments) -> crate::Error {
    error!(
        InvalidBoard,
        "the header \"{}\" does not match {rows}; it must be WIDTHxHEIGHTxMINES",
        Excerpt(header.line)
    )
    .about(header.line)
}

pub(super) fn read_layout(text: &str) -> Result<Game> {
    let mut builder = Builder::new(LAYOUT_LETTERS, Options::MAX_SIDE, 0);
    let total = read(text, &mut builder)?;
    let has_only_flags = builder.used_any(b"Ff") && !builder.used_any(b"Mm?");
    let board = Board::from_builder(builder)?;
    let shown = board.grid.count_letter(MINE) + board.grid.count_letter(EXPLODED);
    if let Some(total) = total.filter(|&total| total != shown) {
        refuse!("the .mine file shows {shown} mines and its header counts {total}");
    }
    let game = Game::from_board(&board)?;
    // With no such mark the file may be a player's, and a flag a guess, unless no other layout fits.
    let is_certain =
        |found: Analysis| found.probabilities.iter().all(|&risk| risk == 0.0 || risk == 1.0);
    if has_only_flags && !analyze(&text.parse()?, None).is_ok_and(is_certain) {
        refuse!("the .mine file has only flags for mines, and a flag may be a guess");
    }
    Ok(game)
}
