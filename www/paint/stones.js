// How a Reversi board looks and sounds.

import { disc, lookUp, tile } from "./shapes.js";

/** @import { Cell, Scene } from "../grid/grid.js" */
/** @import { Pen } from "../grid/pen.js" */

export const STONE_WAVE_MS = 320;

/** @type {Record<string, string>} */
export const STONE_NAMES = { X: "black", O: "white", ".": "empty" };

/**
 * @param {Pen} pen
 * @param {string} letter
 * @param {number} squeeze
 */
function stone(pen, letter, squeeze) {
  disc(pen, `${STONE_NAMES[letter]}-rim`, 0.41, squeeze);
  disc(pen, STONE_NAMES[letter], 0.385, squeeze);
}

/**
 * @param {readonly string[]} board
 * @param {object} [marks]
 * @param {Cell} [marks.placed] The last move.
 * @param {Cell[][]} [marks.waves] Turned stones, which show the number of their wave.
 * @param {Cell[]} [marks.legal]
 * @param {number[][]} [marks.counts] What each move would turn.
 * @returns {Scene}
 */
export function stoneScene(board, { placed, waves = [], legal = [], counts } = {}) {
  const waveOf = lookUp(waves, (index) => index + 1);
  const isLegal = lookUp([legal], () => true);
  const isPlaced = lookUp([placed ? [placed] : []], () => true);
  return {
    rows: board.length,
    cols: board[0].length,
    largestCell: 68,
    paint(pen, row, col, progress) {
      const letter = board[row][col];
      tile(pen, "felt-line", 0);
      tile(pen, "felt", 0.015);
      if (letter === ".") {
        if (counts?.[row][col]) pen.write(`${counts[row][col]}`, "felt-ink", 0.42);
        else if (isLegal(row, col)) disc(pen, "felt-dot", 0.09);
        return;
      }
      const before = letter === "X" ? "O" : "X";
      stone(pen, progress < 0.5 ? before : letter, Math.abs(Math.cos(progress * Math.PI)));
      const wave = waveOf(row, col);
      if (isPlaced(row, col)) disc(pen, "marker", 0.12);
      else if (wave && progress === 1) pen.write(`${wave}`, STONE_NAMES[before], 0.3);
    },
    describe(row, col) {
      const notes = [
        isPlaced(row, col) && "last move",
        waveOf(row, col) && `turned in wave ${waveOf(row, col)}`,
        isLegal(row, col) && "legal move",
        counts?.[row][col] && `turns ${counts[row][col]}`,
      ];
      return [STONE_NAMES[board[row][col]], ...notes].filter(Boolean).join(", ");
    },
  };
}
