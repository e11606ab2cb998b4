// Reads pasted text or a file with the reader that `detect` names.

import { detect, Minesweeper, Reversi, readBoard } from "flipfield/slim";
import { firstReadable } from "./files.js";
import { isOver } from "./mines-format.js";

/** @import { Cell, FlipOptions } from "flipfield/slim" */

/**
 * @typedef {object} Loaded
 * @property {"reversi" | "minesweeper" | "position"} kind
 * @property {string[]} rows
 * @property {FlipOptions} [options] Who moves and under which rules, where the format says.
 * @property {Cell | null} [click] The one that a statement names.
 * @property {{ view: string, count: number, hasMoves: boolean }} [games] Set if a game's view can open it.
 */

/**
 * @param {string} text
 * @returns {Loaded}
 */
function readDetected(text) {
  const { kind, click } = detect(text);
  if (kind === "reversi-game") {
    const count = Reversi.count(text);
    const { board, turn, rules, moveCount } = firstReadable(count, (game) =>
      Reversi.load(text, { game }),
    );
    const games = { view: "reversi", count, hasMoves: moveCount > 0 };
    return { kind: "reversi", rows: board, options: { player: turn ?? "X", rules }, games };
  }
  if (kind === "minesweeper-game") {
    const game = Minesweeper.load(text);
    const games = { view: "mines", count: 1, hasMoves: isOver(game) };
    return { kind: "minesweeper", rows: game.layout ?? game.board, games };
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
