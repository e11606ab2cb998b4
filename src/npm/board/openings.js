// Which cells of a minefield have just opened, so that a tap that was aimed at a hidden one chords nothing.

import { SEEING_MS } from "./hand.js";

export class Openings {
  /** Each board of the last moments, and when it gave way. @type {{ board: readonly string[], until: number }[]} */
  #earlier = [];

  /** @param {readonly string[]} board @param {number} until */
  noteReplaced(board, until) {
    // A press may have begun a while before the latest board came.
    this.#earlier = this.#earlier.filter((old) => old.until > until - 2 * SEEING_MS);
    this.#earlier.push({ board, until });
  }

  /** @type {(cell: import("../types/board.js").Cell, time: number) => boolean} */
  wasHiddenSince([row, col], time) {
    return this.#earlier.some(({ board, until }) => until > time && board[row]?.[col] === "E");
  }
}
