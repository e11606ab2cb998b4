//! Reversi games, searches and puzzles, against the oracle.

mod deepen;
mod evaluate;
mod formats;
mod interleaving;
mod play;
mod puzzles;
mod records;
mod review;
mod search;
mod tags;

use crate::oracle::{self, Letters};
use flipfield::reversi::{Board, Game, Player, Rules};
use flipfield::{Cell, Rng};

pub const BOTH_RULES: [Rules; 2] = [Rules::Chain, Rules::Classic];

/// The oracle's legal moves.
fn legal_moves(board: &Letters, player: Player) -> Vec<Cell> {
    let mut cells = oracle::cells(board);
    cells.retain(|&cell| {
        board[cell.row][cell.col] == b'.'
            && !oracle::enclosed(board, cell, player.letter() as u8).is_empty()
    });
    cells
}

fn letters_of(game: &Game) -> Letters {
    oracle::letters(&game.board().to_rows())
}

/// A game on a random board of any size, and the side that was asked to start.
pub fn random_start(rng: &mut Rng, rules: Rules) -> (Game, Player) {
    let (rows, cols) = (1 + rng.below(8), 1 + rng.below(8));
    let board = Board::from_rows(&oracle::rows(&oracle::random_board(rng, rows, cols, "XO..")));
    let player = [Player::Black, Player::White][rng.below(2)];
    (Game::from_board(&board.unwrap(), player, rules).unwrap(), player)
}

fn empty_cells(game: &Game) -> usize {
    game.board().size().area() - game.score(Player::Black) - game.score(Player::White)
}

/// Plays at random until `empties` cells are left or the game ends.
pub fn play_down_to(game: &mut Game, empties: usize, rng: &mut Rng) {
    while game.turn().is_some() && empty_cells(game) > empties {
        let moves = game.moves();
        game.play(moves[rng.below(moves.len())]).unwrap();
    }
}

/// The space-separated fields of each line of a fixture.
fn records(fixture: &str) -> Vec<Vec<&str>> {
    let lines = fixture.lines().filter(|line| !line.starts_with('#'));
    let records: Vec<_> = lines.map(|line| line.split(' ').collect()).collect();
    assert!(!records.is_empty());
    records
}
