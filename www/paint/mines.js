// How a minefield looks and sounds.

import { disc, lookUp, OUTLINE, stroke, tile } from "./shapes.js";

/** @import { Cell, Scene } from "../grid/grid.js" */
/** @import { Pen } from "../grid/pen.js" */

export const MINE_WAVE_MS = 22;

const SPIKES = new Path2D("M.5 .2V.8M.2 .5H.8M.29 .29L.71 .71M.71 .29L.29 .71");

const POLE = new Path2D("M.38 .26V.75M.29 .75H.53");
const PENNANT = new Path2D("M.38 .22L.75 .38L.38 .55Z");
const RING = new Path2D("M.5 .12a.38 .38 0 1 0 .001 0");

/** @type {Record<string, string | undefined>} */
const NAMES = { E: "hidden", F: "flag", M: "mine", X: "exploded mine", B: "blank" };

/**
 * @param {Pen} pen
 * @param {string} name
 */
function mine(pen, name) {
  stroke(pen, name, 0.07, SPIKES);
  disc(pen, name, 0.2);
}

/**
 * @param {Pen} pen
 * @param {boolean} [small] In the corner, to leave room for a figure.
 */
function flag(pen, small) {
  pen.context.save();
  if (small) pen.context.transform(0.45, 0, 0, 0.45, -0.02, -0.02);
  pen.context.fillStyle = pen.colour("danger");
  pen.context.fill(PENNANT);
  stroke(pen, "ink", 0.06, POLE);
  pen.context.restore();
}

/** A chance in percent. Only a certainty reads 0 or 100. @param {number} chance */
export function percent(chance) {
  if (chance > 0 && chance < 0.01) return "<1";
  return chance > 0.99 && chance < 1 ? ">99" : `${Math.round(chance * 100)}`;
}

/**
 * @param {readonly string[]} board
 * @param {object} [marks]
 * @param {number[][]} [marks.risks]
 * @param {{ cell: Cell, because: Cell[] }} [marks.target] A hinted cell, and the numbers that prove it.
 * @returns {Scene}
 */
export function mineScene(board, { risks, target } = {}) {
  const isProof = lookUp([target?.because ?? []], () => true);
  const isTarget = lookUp([target ? [target.cell] : []], () => true);
  /** @type {(row: number, col: number) => number | undefined} */
  const riskAt = (row, col) => ("EF".includes(board[row][col]) ? risks?.[row][col] : undefined);
  return {
    rows: board.length,
    cols: board[0].length,
    largestCell: 54,
    paint(pen, row, col, progress) {
      const letter = board[row][col];
      const risk = riskAt(row, col);
      const cover = "EFM".includes(letter) ? 0 : progress;
      if (cover > 0) tile(pen, letter === "X" ? "danger" : "open", 0.035, 0.12);
      if (letter === "X") mine(pen, "page");
      else if (!NAMES[letter]) pen.write(letter, `count-${letter}`, 0.56);
      if (cover < 1) tile(pen, "shut", 0.035 + cover * 0.46, 0.12 * (1 - cover));
      if (risk) {
        pen.context.globalAlpha = risk * 0.85;
        tile(pen, "risk", 0.035, 0.12);
        pen.context.globalAlpha = 1;
      }
      if (letter === "M") mine(pen, "ink");
      // A flag hides the figure only where the figure agrees with it.
      if (letter === "F" && (risk ?? 1) === 1) flag(pen);
      else if (risk !== undefined) {
        pen.write(percent(risk), "ink", 0.36);
        if (letter === "F") flag(pen, true);
      }
      if (isProof(row, col)) stroke(pen, "ink", 0.06, OUTLINE, [0.1, 0.115]);
      if (isTarget(row, col)) stroke(pen, "ink", 0.08, RING);
    },
    describe(row, col) {
      const risk = riskAt(row, col);
      const notes = [
        risk !== undefined && `risk ${percent(risk)}%`,
        isProof(row, col) && "part of the hint’s proof",
        isTarget(row, col) && "the hinted cell",
      ];
      return [NAMES[board[row][col]] ?? board[row][col], ...notes].filter(Boolean).join(", ");
    },
  };
}
