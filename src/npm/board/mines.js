// How a minefield looks and sounds.

import { among } from "./look.js";
import { DIAMOND, OUTLINE, RING } from "./pen.js";
import { fill, percent } from "./words.js";

/** @import { Pen } from "./pen.js" */
/** @import { Colour } from "./styles.js" */

const SPIKES = "M.5 .2V.8M.2 .5H.8M.29 .29L.71 .71M.71 .29L.29 .71";
const POLE = "M.38 .26V.75M.29 .75H.53";
const PENNANT = "M.38 .22L.75 .38L.38 .55Z";
const CROSS = "M.18 .18L.82 .82M.82 .18L.18 .82";
const DIMMED_OPACITY = 0.3;

/** @type {Record<string, "hidden" | "flag" | "mine" | "exploded" | "blank" | undefined>} */
const NAMES = { E: "hidden", F: "flag", M: "mine", X: "exploded", B: "blank" };
/** @type {Record<string, Colour | undefined>} */
const SPECKS = { E: "hidden", F: "danger", M: "ink", X: "danger" };

/** @type {(pen: Pen, colour: Colour) => void} */
function mine(pen, colour) {
  pen.stroke(colour, 0.07, SPIKES);
  pen.disc(colour, 0.2);
}

/**
 * @param {Pen} pen
 * @param {number} scale Under 1 it moves to the top, to leave room for a figure or a dot.
 * @param {number} left
 */
function flag(pen, scale, left) {
  pen.context.save();
  pen.context.transform(scale, 0, 0, scale, left, scale < 1 ? -0.08 : 0);
  pen.fill("danger", PENNANT);
  pen.stroke("ink", 0.06, POLE);
  pen.context.restore();
}

/** Any other letter is written as it is, so that a slip shows. @type {(letter: string) => Colour} */
const inkFor = (letter) =>
  /** @type {Colour} */ (/[1-8]/.test(letter) ? `number-${letter}` : "ink");

/** @type {import("./look.js").MakeLook} */
export function minesLook(board, marks, words) {
  const isHint = among([marks.hint]);
  const isPlayed = among([marks.played]);
  const isProof = among(marks.proof);
  const isMarkedWrong = among(marks.wrongFlags);
  const isMine = among(marks.mines);
  const isDimmed = among(marks.dimmed);
  /** @type {(row: number, col: number) => number | undefined} */
  const riskAt = (row, col) =>
    "EF".includes(board[row][col]) ? marks.risks?.[row]?.[col] : undefined;
  /** @type {(row: number, col: number) => boolean} */
  const isWrong = (row, col) =>
    isMarkedWrong(row, col) ?? (board[row][col] === "F" && riskAt(row, col) === 0);
  const commonFigure = typeof marks.commonRisk === "number" && percent(marks.commonRisk);

  /** The risk to print on a cell, if any. @type {(row: number, col: number) => string | undefined} */
  function figureAt(row, col) {
    const risk = riskAt(row, col);
    // A cross says all there is to say, and so does a flag or a dot on a certain mine.
    const isMarkedMine = risk === 1 && (board[row][col] === "F" || isMine(row, col));
    if (risk === undefined || isWrong(row, col) || isMarkedMine) return undefined;
    return percent(risk) === commonFigure ? undefined : percent(risk);
  }

  return {
    waveMs: 22,
    pressedBy([row, col], gesture) {
      const isNumber = /[1-8]/.test(board[row][col]);
      const steps = isNumber ? [-1, 0, 1] : gesture === "chord" ? [] : [0];
      return steps
        .flatMap((down) => steps.map((right) => /** @type {const} */ ([row + down, col + right])))
        .filter(([down, right]) => /[EM]/.test(board[down]?.[right] ?? ""));
    },
    press: (pen) => pen.tile("open", 0.035, 0.12),
    speck(row, col) {
      if (isProof(row, col)) return "marker";
      if (isMine(row, col) || isWrong(row, col)) return "ink";
      return SPECKS[board[row][col]] ?? "open";
    },
    paint(pen, row, col, progress) {
      const letter = board[row][col];
      const risk = riskAt(row, col);
      const opened = "EFM".includes(letter) ? 0 : progress;
      if (opened > 0) pen.tile(letter === "X" ? "danger" : "open", 0.035, 0.12);
      if (letter === "X") mine(pen, "paper");
      else if (!NAMES[letter]) {
        pen.context.globalAlpha = isDimmed(row, col) ? DIMMED_OPACITY : 1;
        pen.write(inkFor(letter), 0.56, letter);
        pen.context.globalAlpha = 1;
      }
      if (opened < 1) pen.tile("hidden", 0.035 + opened * 0.46, 0.12 * (1 - opened));
      if (risk) {
        pen.context.globalAlpha = risk * 0.85;
        pen.tile("risk", 0.035, 0.12);
        pen.context.globalAlpha = 1;
      }
      if (isPlayed(row, col)) {
        pen.fill("marker", DIAMOND);
        pen.stroke("ink", 0.04, DIAMOND);
      }
      const ink = isPlayed(row, col) ? "black" : "ink";
      if (letter === "M") mine(pen, ink);
      else if (isPlayed(row, col) && !NAMES[letter]) pen.write(ink, 0.5, letter);
      const figure = figureAt(row, col);
      if (figure) pen.write(ink, 0.36, figure, { middle: letter === "F" ? 0.74 : 0.5 });
      if (letter === "F") {
        if (isMine(row, col)) flag(pen, 0.55, -0.07);
        else if (figure) flag(pen, 0.78, 0.1);
        else flag(pen, 1, 0);
      }
      if (isMine(row, col)) pen.disc(ink, 0.13);
      if (isWrong(row, col)) pen.stroke("ink", 0.07, CROSS);
      if (isProof(row, col)) pen.stroke("ink", 0.06, OUTLINE, [0.1, 0.115]);
      if (isHint(row, col)) pen.stroke("ink", 0.08, RING);
    },
    describe(row, col) {
      const name = isWrong(row, col) ? "wrongFlag" : NAMES[board[row][col]];
      const risk = riskAt(row, col);
      return [
        name ? words[name] : board[row][col],
        risk !== undefined && fill(words.risk, percent(risk)),
        isMine(row, col) && words.certainMine,
        isProof(row, col) && words.proof,
        isHint(row, col) && words.hint,
        isPlayed(row, col) && words.played,
      ];
    },
  };
}
