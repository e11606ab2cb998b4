// How a minefield looks and sounds.

import { disc, stroke, tile } from "./shapes.js";

/** @import { Pen, Scene } from "../grid/grid.js" */

export const MINE_WAVE_MS = 22;

const SPIKES = new Path2D("M.5 .2V.8M.2 .5H.8M.29 .29L.71 .71M.71 .29L.29 .71");

/** @type {Record<string, string | undefined>} */
const NAMES = { E: "hidden", M: "mine", X: "exploded mine", B: "blank" };

/**
 * @param {Pen} pen
 * @param {string} name
 */
function mine(pen, name) {
  stroke(pen, name, 0.07, SPIKES);
  disc(pen, name, 0.2);
}

/**
 * @param {readonly string[]} board
 * @returns {Scene}
 */
export function mineScene(board) {
  return {
    rows: board.length,
    cols: board[0].length,
    largestCell: 52,
    paint(pen, row, col, progress) {
      const letter = board[row][col];
      tile(pen, letter === "X" ? "danger" : "open", 0.02, 0.1);
      if (letter === "X") mine(pen, "page");
      else if (!NAMES[letter]) pen.write(letter, `count-${letter}`, 0.58);
      const cover = "EM".includes(letter) ? 0 : progress;
      if (cover < 1) tile(pen, "shut", 0.04 + cover * 0.46, 0.14 * (1 - cover));
      if (letter === "M") mine(pen, "ink");
    },
    describe: (row, col) => NAMES[board[row][col]] ?? board[row][col],
  };
}
