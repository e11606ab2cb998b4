// Hints and verdicts as sentences.

import { cellName, percent } from "flipfield/board";
import { capital, counted, listed } from "./words.js";

/** @import { Cell, Hint } from "flipfield/slim" */
/** @import { Answer } from "../shell/tasks.js" */

/** A verdict, with the hint that the player could have had. @typedef {Answer<"judge">[number]} Judged */

export const WRONG_FLAG_LEGEND = "A crossed flag had no mine.";
export const RISK_LEGEND = "A percentage is that cell’s chance of a mine.";

/** @param {Cell} cell */
export const place = (cell) => cellName(cell, "minesweeper");

/** The marks that go with `proofOf`. @param {Hint | null | undefined} hint */
export const marksFor = (hint) => ({
  hint: hint?.cell,
  proof: hint?.brief.numbers,
  mines: hint?.brief.mines,
});

/**
 * Why a hinted cell is safe.
 * @param {Hint} hint
 * @param {readonly string[]} board
 * @param {number} total Of mines.
 */
function proofOf({ cell, brief: { mines, numbers }, usesMineCount }, board, total) {
  const shown = numbers.map(([row, col]) => board[row][col].replace("B", "blank"));
  const outlined = `the outlined ${shown.length > 4 ? `${shown.length} numbers` : listed(shown)}`;
  const certain =
    mines.length === 1 ? "the marked mine is certain" : "the marked mines are certain";
  if (!usesMineCount) {
    return mines.length > 0
      ? `${certain}, and a mine in the ring cannot fit ${outlined}`
      : `a mine in the ring cannot fit ${outlined}`;
  }
  const left = total - mines.length;
  const remaining = `${mines.length > 0 ? left || "none" : counted(left, "mine")} ${left > 1 ? "are" : "is"} left`;
  const all = ["it", "both"][left - 1] ?? "them all";
  // If the cell is away from the numbers, it is safe only because they leave no mine for it.
  const isBeside = numbers.some(([row, col]) => Math.hypot(row - cell[0], col - cell[1]) < 2);
  const reason = isBeside
    ? `${left > 1 ? "with one in the ring they" : "in the ring it"} cannot fit ${outlined}`
    : `${outlined} ${shown.length > 1 ? "hold" : "holds"} ${all}`;
  return listed(
    [mines.length > 0 && certain, remaining, shown.length > 0 && reason].filter(
      (part) => part !== false,
    ),
  );
}

/**
 * @param {Hint} hint
 * @param {readonly string[]} board
 * @param {number} total Of mines.
 */
export function explain(hint, board, total) {
  const ringed = `the ringed cell, ${place(hint.cell)}`;
  const advice =
    hint.kind === "guess"
      ? `The best guess is ${ringed}, with a risk of ${percent(hint.risk)}.`
      : `Open ${ringed}: ${proofOf(hint, board, total)}.`;
  return board[hint.cell[0]][hint.cell[1]] === "F" ? `${advice} Take its flag off first.` : advice;
}

/**
 * What a review says of the move that the solver would have made.
 * @param {Hint} hint
 * @param {number} risk Of the move that was made.
 * @param {readonly string[]} board
 * @param {number} total Of mines.
 */
export function betterMove(hint, risk, board, total) {
  const cell = place(hint.cell);
  if (hint.kind === "safe") return `${capital(cell)} was safe: ${proofOf(hint, board, total)}.`;
  const why = hint.risk > risk ? ": riskier now, but it judges that likelier to win the game" : "";
  return `The solver would open ${cell}, at ${percent(hint.risk)}${why}.`;
}

/**
 * The answer to "was that my fault?".
 * @param {Judged} last The move that lost.
 */
export function blame({ verdict, risk, hint }) {
  if (risk === null) return "The last position was too complex to judge.";
  const other = hint && place(hint.cell);
  if (verdict === "forced") {
    const isRiskier = hint && hint.risk < risk && percent(hint.risk) !== percent(risk);
    return isRiskier
      ? `It was a forced guess, with a risk of ${percent(risk)}, though ${other} had only ${percent(hint.risk)}.`
      : `Bad luck: no cell was safe, so it was a forced guess, with a risk of ${percent(risk)}.`;
  }
  const slip =
    verdict === "mine" ? "that was a certain mine" : `that had a risk of ${percent(risk)}`;
  if (!hint) return `It could have been avoided: ${slip}.`;
  const instead = hint.kind === "safe" ? "was safe" : `had a risk of ${percent(hint.risk)}`;
  return `It could have been avoided: ${slip}, and ${other} ${instead}.`;
}

/** How much luck a won game took. @param {Judged[]} verdicts */
export function credit(verdicts) {
  const count = (/** @type {Judged["verdict"]} */ kind) =>
    verdicts.filter(({ verdict }) => verdict === kind).length;
  const parts = [
    count("forced") && counted(count("forced"), "forced guess", "forced guesses"),
    count("needless") && counted(count("needless"), "needless guess", "needless guesses"),
    count("unknown") && `${counted(count("unknown"), "move")} too complex to judge`,
  ].filter((part) => part !== 0);
  return parts.length ? `Won with ${listed(parts)}.` : "Won by logic alone: every move was safe.";
}
