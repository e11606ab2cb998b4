// What the two games' looks have in common.

/** @import { Cell, Marks, Words } from "../types/board.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Colour } from "./styles.js" */

/**
 * @typedef {object} Look How one board looks and sounds.
 * @property {number} waveMs The time from one wave to the next.
 * @property {(pen: Pen, row: number, col: number, progress: number) => void} paint
 *   Progress is 0 until the cell's wave arrives, and 1 once it has passed or if there is none.
 * @property {(cell: Cell, gesture: import("./hand.js").Gesture) => Cell[]} pressedBy
 * @property {(pen: Pen) => void} press Draws a cell as pressed, over its paint.
 * @property {(row: number, col: number) => Colour} speck The cell when it is too small for detail.
 * @property {(row: number, col: number) => (string | false | 0 | undefined)[]} describe
 */

/** @typedef {(board: readonly string[], marks: Marks, words: Words) => Look} MakeLook */

/**
 * Looks values up by their cell.
 * @template T
 * @param {(readonly [Cell, T])[]} entries
 * @returns {(row: number, col: number) => T | undefined}
 */
export function lookUp(entries) {
  const key = (/** @type {number} */ row, /** @type {number} */ col) => row * 65536 + col;
  const values = new Map(entries.map(([[row, col], value]) => [key(row, col), value]));
  return (row, col) => values.get(key(row, col));
}

/** Tells whether a cell is one of these. @param {readonly (Cell | null | undefined)[]} [cells] */
export const among = (cells = []) => lookUp(cells.flatMap((cell) => (cell ? [[cell, true]] : [])));

/** Each cell's wave, from 1. @param {readonly (readonly Cell[])[]} [waves] */
export const waveNumbers = (waves = []) =>
  lookUp(waves.flatMap((cells, index) => cells.map((cell) => [cell, index + 1])));
