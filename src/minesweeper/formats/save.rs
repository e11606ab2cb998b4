//! A game as text: how it began, its mines, and its moves.
//!
//! Every later release must load these saves. A save is `sweep`, the version, `.`, a body, and a checksum.
//! The body and the checksum are base64url digits: `A`–`Z`, `a`–`z`, `0`–`9`, `-` and `_` are 0 to 63.
//!
//! | Term | Digits |
//! | --- | --- |
//! | checksum | The 32-bit FNV-1a hash of all the text before it, in six digits, lowest bits first. |
//! | number | Five bits a digit, lowest first. Every digit but the last has 32 added. |
//! | set of cells | Either the number 0, then a bit for each cell in reading order, six a digit, lowest first. Or the number of members plus 1, then for each member the number of cells skipped since the last one. |
//!
//! The body holds, in order:
//!
//! | Field | Form | Present |
//! | --- | --- | --- |
//! | Rows − 1, columns − 1 | two numbers | always |
//! | Start: the sum of 1 (mines laid), 2 (seeded), 4 (`firstClick: "safe"`) and 8 (`noGuess`). A game that is not seeded has exactly 1. | number | always |
//! | Number of mines, seed | two numbers | if seeded |
//! | Mines | set | if laid |
//! | Cells open before the first move, `X` included | set | if not seeded |
//! | Moves, oldest first, up to the checksum | a number each | always |
//!
//! A move is twice its step, plus 1 if it sets or clears a flag. Otherwise it is a reveal if its cell is
//! hidden, and a chord if it is open. The step leads from the previous move's cell, or at first from
//! `[0, 0]`, in reading order and wrapping around the ends of the board. Steps 0, 1, 2, 3, 4… mean 0,
//! −1, +1, −2, +2… cells.
//!
//! For example, take `MEEE/EEEE/EEEE/EEEM`, flag `[3, 3]` and reveal `[0, 1]`. The numbers are
//! `3 3 1`, `3 0 14`, `1`, `3 8`, and the save is `sweep1.DDBDAOBDIbSCzoC`.
//!
//! Loading replays the moves on the saved mines, and never runs a generator. A bad checksum, a newer
//! version, a value out of range, or a move that is illegal or does nothing is `INVALID_BOARD`. Anyone
//! who has a save can read its mines.

use crate::cell::Cell;
use crate::error::{Error, Result};
use crate::grid::Size;
use crate::memory;
use crate::minesweeper::game::Move;
use crate::minesweeper::{FirstClick, Game, Options, Status};
use crate::save::{Format, Reader, Writer, damaged};
use alloc::{string::String, vec, vec::Vec};

pub(super) const FORMAT: Format = Format { kind: "sweep", version: 1 };

const MAX_AREA: usize = Options::MAX_SIDE * Options::MAX_SIDE;
/// A move takes up to five characters, and each move past `MAX_MOVES` opens a cell. All that comes
/// before the moves takes less than a character a cell.
pub(super) const MAX_LENGTH: usize = 5 * (Game::MAX_MOVES + MAX_AREA) + MAX_AREA;

// The bits of the number that says how a game began.
const LAID: usize = 1;
const SEEDED: usize = 2;
const SAFE_CLICK: usize = 4;
const NO_GUESS: usize = 8;

/// In place of a set's size: a bit for each cell follows.
const BITMAP: usize = 0;

fn write_set(writer: &mut Writer, set: &[bool]) {
    let count = set.iter().filter(|&&member| member).count();
    // A gap takes a character or more, and a character of bitmap holds six cells.
    if count * 7 > set.len() {
        writer.number(BITMAP as u64);
        for six in set.chunks(6) {
            writer.digit(six.iter().rfold(0, |bits, &member| bits << 1 | u8::from(member)));
        }
    } else {
        writer.number(count as u64 + 1);
        set.split(|&member| member).take(count).for_each(|gap| writer.number(gap.len() as u64));
    }
}

fn read_below(reader: &mut Reader, bound: usize) -> Result<usize> {
    let number = reader.number()?;
    if number < bound as u64 { Ok(number as usize) } else { Err(damaged()) }
}

fn read_set(reader: &mut Reader, area: usize) -> Result<Vec<bool>> {
    let mut set = vec![false; area];
    let form = read_below(reader, area + 2)?;
    if form == BITMAP {
        for six in set.chunks_mut(6) {
            let bits = reader.digit()?;
            six.iter_mut().enumerate().for_each(|(bit, member)| *member = bits >> bit & 1 == 1);
        }
    }
    let mut next = 0;
    for _ in 1..form {
        next += read_below(reader, area - next)? + 1;
        set[next - 1] = true;
    }
    Ok(set)
}

/// The shorter way from one place to another, wrapping around the board's ends: 0, 1, 2, 3… stand
/// for 0, -1, +1, -2…. Players move to nearby cells, so these numbers are mostly small.
fn step_between(from: usize, to: usize, area: usize) -> usize {
    let ahead = (to + area - from) % area;
    if 2 * ahead < area { 2 * ahead } else { 2 * (area - ahead) - 1 }
}

fn take_step(from: usize, step: usize, area: usize) -> usize {
    (from + if step & 1 == 0 { step / 2 } else { area - step.div_ceil(2) }) % area
}

/// A game that cannot be played again is damaged, unless it is only the memory that is full.
fn blame_save(error: Error) -> Error {
    if error == memory::full() { error } else { damaged() }
}

impl Game {
    /// Short, URL-safe text that [`str::parse`] turns back into this game, moves and all.
    pub fn save(&self) -> String {
        let size = self.size();
        let mut writer = FORMAT.writer(FORMAT.version);
        let laid = self.status() != Status::Ready;
        let mut start = LAID * usize::from(laid);
        if let Some(options) = &self.options {
            start |= SEEDED | (NO_GUESS * usize::from(options.no_guess));
            start |= SAFE_CLICK * usize::from(options.first_click == FirstClick::Safe);
        }
        for number in [size.rows - 1, size.cols - 1, start] {
            writer.number(number as u64);
        }
        if let Some(options) = &self.options {
            writer.number(options.mines as u64);
            writer.number(options.seed);
        }
        let mut set = vec![false; size.area()];
        if laid {
            size.cells().zip(&mut set).for_each(|(cell, mine)| *mine = self.cells.is_mine(cell));
            write_set(&mut writer, &set);
        }
        if self.options.is_none() {
            size.cells().zip(&mut set).for_each(|(cell, open)| *open = self.cells.is_open(cell));
            self.opened.iter().for_each(|&place| set[place as usize] = false);
            write_set(&mut writer, &set);
        }
        let mut place = 0;
        for played in &self.moves {
            let step = step_between(place, played.place(), size.area());
            writer.number(Move::new(step, played.is_flag()).0.into());
            place = played.place();
        }
        writer.finish()
    }

    pub(super) fn from_save(mut reader: Reader) -> Result<Self> {
        let (mut game, mut unlaid) = Self::read_start(&mut reader)?;
        let size = game.size();
        let mut place = 0;
        while !reader.is_empty() {
            let played = Move(read_below(&mut reader, 2 * size.area())? as u32);
            place = take_step(place, played.place(), size.area());
            let before = game.moves.len();
            let outcome = match played.is_flag() {
                true => game.flag(size.cell(place)).map(drop),
                false => game.replay_opening(size.cell(place), unlaid.take()),
            };
            outcome.map_err(blame_save)?;
            if game.moves.len() == before {
                return Err(damaged());
            }
        }
        if unlaid.is_some() { Err(damaged()) } else { Ok(game) }
    }

    /// The game before its first move, and the mines that its first click is to lay.
    fn read_start(reader: &mut Reader) -> Result<(Self, Option<Vec<bool>>)> {
        let rows = read_below(reader, Options::MAX_SIDE)? + 1;
        let size = Size::new(rows, read_below(reader, Options::MAX_SIDE)? + 1);
        let start = read_below(reader, 2 * NO_GUESS)?;
        if start == LAID {
            let mut game = Self::laid(size, &read_set(reader, size.area())?)?;
            for (cell, &open) in size.cells().zip(&read_set(reader, size.area())?) {
                if open {
                    game.cells.show(cell);
                }
            }
            return Ok((game, None));
        }
        if start & SEEDED == 0 {
            return Err(damaged());
        }
        let options = Options {
            size,
            mines: read_below(reader, size.area())?,
            seed: reader.number()?,
            first_click: if start & SAFE_CLICK == 0 {
                FirstClick::Opening
            } else {
                FirstClick::Safe
            },
            no_guess: start & NO_GUESS != 0,
        };
        let mines = (start & LAID != 0).then(|| read_set(reader, size.area())).transpose()?;
        Ok((Self::new(options).map_err(blame_save)?, mines))
    }

    /// A reveal or a chord. Mines come from the save alone, so loading never runs a generator.
    fn replay_opening(&mut self, cell: Cell, unlaid: Option<Vec<bool>>) -> Result<()> {
        let Some(options) = self.options.filter(|_| self.status() == Status::Ready) else {
            let is_chord = self.cells.is_open(cell);
            return if is_chord { self.chord(cell) } else { self.reveal(cell) }.map(drop);
        };
        let mines = unlaid.ok_or_else(damaged)?;
        self.cells.lay(&mines);
        let counted = self.cells.hidden_safe + self.mines == options.size.area();
        if !counted || self.cells.is_mine(cell) || self.cells.is_flagged(cell) {
            return Err(damaged());
        }
        self.open(cell, vec![cell]).map(drop)
    }
}
