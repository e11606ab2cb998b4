// Hints as sentences.

import { placeOf } from "../grid/grid.js";
import { percent } from "../paint/mines.js";

/**
 * @param {import("../pkg/slim.js").Hint} hint
 * @param {string[]} board
 */
export function explain({ cell, kind, risk, because, usesMineCount }, board) {
  const place = `the ringed cell, ${placeOf(cell)}`;
  const flagged = board[cell[0]][cell[1]] === "F" ? " Take its flag off first." : "";
  if (kind === "guess")
    return `The best guess is ${place}, with a ${percent(risk)}% risk.${flagged}`;
  const shown = because.map(([row, col]) => board[row][col].replace("B", "blank"));
  const named =
    shown.length > 4 ? `${shown.length} numbers` : new Intl.ListFormat("en-GB").format(shown);
  const reasons = [shown.length > 0 && `the outlined ${named}`, usesMineCount && "the mine count"];
  return `Open ${place}: a mine there cannot fit ${reasons.filter(Boolean).join(" together with ")}.${flagged}`;
}
