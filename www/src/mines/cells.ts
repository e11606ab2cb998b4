// Finding cells on the player's view, to draw or to name them.

import type { Cell } from "flipfield/slim";

export const distance = (a: Cell, b: Cell): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

export const isBeside = (a: Cell, b: Cell): boolean => distance(a, b) < 2;

export const isHidden = (letter: string): boolean => letter === "E" || letter === "F";

export const nearest = (cells: Cell[], to: Cell): Cell | undefined =>
  cells.toSorted((a, b) => distance(a, to) - distance(b, to))[0];

/** `letters` must be a global pattern. */
export const cellsWith = (board: readonly string[], letters: RegExp): Cell[] =>
  board.flatMap((line, row) => [...line.matchAll(letters)].map(({ index }): Cell => [row, index]));

/** The letters of a cell and its neighbours. */
export const around = (board: readonly string[], [row, col]: Cell): string =>
  board
    .slice(Math.max(0, row - 1), row + 2)
    .map((line) => line.slice(Math.max(0, col - 1), col + 2))
    .join("");

/** The numbers with as many flags around them as they say, and no other hidden neighbour. */
export const finishedNumbers = (board: readonly string[]): Cell[] =>
  cellsWith(board, /\d/g).filter(
    ([row, col]) =>
      around(board, [row, col]).replace(/[B\d]/g, "") === "F".repeat(Number(board[row][col])),
  );
