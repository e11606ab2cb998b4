// Reads pasted text or a file with the reader that `detect` names.

import { detect, Minesweeper, readBoard } from "flipfield/slim";
import { isOver } from "./mines-format.js";
import { readSource } from "./reversi-format.js";

/** @import { Cell, FlipOptions } from "flipfield/slim" */

/**
 * @typedef {object} Loaded
 * @property {"reversi" | "minesweeper" | "position"} kind
 * @property {string[]} rows
 * @property {FlipOptions} [options] Who moves and under which rules, where the format says.
 * @property {Cell | null} [click] The one that a statement names.
 * @property {{ view: string, hasReview: boolean }} [whole] Set if a game's view can open it.
 */

/** @type {(text: string) => Loaded} */
function readDetected(text) {
  const { kind, click } = detect(text);
  if (kind === "reversi-game") {
    const { board, turn, rules, moveCount } = readSource({ text }).engine;
    const whole = { view: "reversi", hasReview: moveCount > 0 };
    return { kind: "reversi", rows: board, options: { player: turn ?? "X", rules }, whole };
  }
  if (kind === "minesweeper-game") {
    const engine = Minesweeper.load(text);
    // Before the first click there is no layout, and `updateBoard` knows no flags.
    const rows = engine.layout ?? engine.board.map((row) => row.replaceAll("F", "E"));
    return { kind: "minesweeper", rows, whole: { view: "mines", hasReview: isOver(engine) } };
  }
  return { kind, rows: readBoard(text, kind), click };
}

/**
 * @param {string} text
 * @param {string} [kind] What a stored text is known to hold, though it may fit another reader too.
 * @returns {Loaded}
 */
export function readText(text, kind) {
  try {
    const loaded = readDetected(text);
    if (loaded.kind === (kind ?? loaded.kind)) return loaded;
  } catch (error) {
    if (kind === undefined) throw error;
  }
  const known = /** @type {Loaded["kind"]} */ (kind);
  return { kind: known, rows: readBoard(text, known) };
}
