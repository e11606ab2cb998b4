// No function changes its arguments. Lists of cells are in reading order.

/** From zero, from the top left. */
export type Cell = readonly [row: number, col: number];

/** Pasted text, an array of rows, or an array of arrays of cells. */
export type Board = string | readonly string[] | readonly (readonly (string | number)[])[];

/** What every function throws. The message gives the place, the cause and the remedy. */
export interface FlipfieldError extends Error {
  code:
    | "INVALID_BOARD"
    | "INVALID_CELL"
    | "INVALID_OPTION"
    | "TOO_LARGE"
    | "ILLEGAL_MOVE"
    | "CONTRADICTION"
    | "TOO_COMPLEX";
}

/** Black and white. */
export type Player = "X" | "O";
/** Under "chain" a turned stone turns others; "classic" is Othello. */
export type Rules = "chain" | "classic";

export interface FlipOptions {
  /** Who moves: "X" unless given. */
  player?: Player;
  /** "chain" unless given. */
  rules?: Rules;
}

export interface Move {
  cell: Cell;
  /** How many stones turned. */
  flips: number;
  /** Those stones, in the order of the chain reaction. */
  waves: Cell[][];
  /** The position that results. */
  board: string[];
}

/** The most white stones that one black move turns, chain reactions included. Up to 32×32. */
export function bestFlip(board: Board): number;
/** The first move that turns the most, or null if none turns a stone. */
export function bestMove(board: Board, options?: FlipOptions): Move | null;
/** Plays on an empty cell, whether or not that turns a stone. */
export function playMove(board: Board, cell: Cell, options?: FlipOptions): Move;
/** For each cell, the stones that a move there turns; 0 where there is a stone. */
export function flipCounts(board: Board, options?: FlipOptions): number[][];

/** A Minesweeper board of up to 4096×4096 after one click, as text with one row a line. */
export function updateBoard(board: string, click: Cell): string;
/** A Minesweeper board of up to 4096×4096 after one click, as one string a row. */
export function updateBoard(board: readonly string[], click: Cell): string[];
/** A Minesweeper board of up to 4096×4096 after one click, as one string a cell. */
export function updateBoard(
  board: readonly (readonly (string | number)[])[],
  click: Cell,
): string[][];
/** A Minesweeper board of up to 4096×4096 after one click, in the form it was given. */
export function updateBoard(board: Board, click: Cell): string | string[] | string[][];

/** The cells that the click changes, grouped by their distance from it. Up to 1024×1024. */
export function revealWaves(board: Board, click: Cell): Cell[][];
