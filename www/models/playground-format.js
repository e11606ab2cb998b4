// The Playground as it is stored: the text that was typed, and what was done to its board since.

import { playMove, revealWaves, updateBoard } from "flipfield/slim";
import { attempt, sentenceFor } from "./errors.js";
import { readText } from "./playground-readers.js";
import { counted } from "./words.js";

/** @import { Cell } from "flipfield/slim" */
/** @import { Loaded } from "./playground-readers.js" */

/** @type {Record<Loaded["kind"], { name: string, brushes: Record<string, string> }>} */
export const KINDS = {
  reversi: { name: "Reversi", brushes: { X: "Paint black", O: "Paint white", ".": "Erase" } },
  minesweeper: { name: "Minesweeper", brushes: { M: "Lay a mine", E: "Hide", B: "Blank" } },
  position: { name: "Position", brushes: {} },
};

/** A click, or with a brush, a cell painted. @typedef {{ cell: Cell, brush?: string }} Step */

/**
 * @typedef {object} PlaygroundGame
 * @property {string} text
 * @property {Loaded} loaded What the text holds: no rows, if it is blank or refused.
 * @property {string} [refusal] Why it is refused.
 * @property {Step[]} steps
 * @property {string[]} rows The board after them.
 * @property {{ before: string[], cell: Cell, waves: Cell[][] }} [last] The last step, if a click.
 * @property {string} [mines] A position's total, as typed.
 */

/** @type {(text: string, loaded?: Loaded) => PlaygroundGame} */
export const beforeSteps = (text, loaded = { kind: "position", rows: [] }) => ({
  text,
  loaded,
  steps: [],
  rows: loaded.rows,
});

/** With the click that the text names. It never throws. @type {(source: { text: string }) => PlaygroundGame} */
export function gameOf({ text }) {
  if (!text.trim()) return beforeSteps(text);
  try {
    const game = beforeSteps(text, readText(text));
    const { kind, click } = game.loaded;
    return click && kind !== "position" ? afterStep(game, { cell: click }) : game;
  } catch (error) {
    return { ...beforeSteps(text), refusal: sentenceFor(error) };
  }
}

/** Throws if the step cannot be taken. @type {(game: PlaygroundGame, step: Step) => PlaygroundGame} */
export function afterStep(game, step) {
  const { rows: before, loaded } = game;
  const { cell, brush } = step;
  const next = { ...game, steps: [...game.steps, step] };
  if (brush) {
    const [row, col] = cell;
    if (!KINDS[loaded.kind].brushes[brush] || !before[row]?.[col])
      throw new RangeError("bad paint");
    const painted = before[row].slice(0, col) + brush + before[row].slice(col + 1);
    return { ...next, rows: before.with(row, painted), last: undefined };
  }
  if (loaded.kind === "reversi") {
    const { board, waves } = playMove(before, cell, loaded.options);
    return { ...next, rows: board, last: { before, cell, waves } };
  }
  const rows = updateBoard(before, cell);
  // `revealWaves` has a lower limit than `updateBoard`; past it, a result is shown without steps.
  const waves = attempt(() => revealWaves(before, cell)) ?? [];
  return { ...next, rows, last: { before, cell, waves } };
}

/** @param {PlaygroundGame} game */
export const titleOf = ({ loaded, rows }) =>
  rows.length > 0 ? `${KINDS[loaded.kind].name} ${rows.length}×${rows[0].length}` : "";

/** @param {PlaygroundGame} game */
export const boardKindOf = ({ loaded }) => (loaded.kind === "reversi" ? "reversi" : "minesweeper");

/** @type {import("./model.js").Format<PlaygroundGame>} */
export const PLAYGROUND_FORMAT = {
  name: "playground",
  shared: ["text", "kind", "clicks", "mines"],
  read({ text = "", kind, clicks, mines, draft }) {
    if (draft !== undefined) return gameOf({ text: draft });
    const steps = (clicks ? clicks.split(" ") : []).map((step) => {
      const [row, col, brush] = step.split(",");
      return { cell: /** @type {Cell} */ ([Number(row), Number(col)]), brush };
    });
    return { ...steps.reduce(afterStep, beforeSteps(text, readText(text, kind))), mines };
  },
  write({ text, loaded, rows, steps, mines }) {
    if (rows.length === 0) return { draft: text };
    const clicks = steps.map(({ cell, brush }) => (brush ? [...cell, brush] : cell)).join(" ");
    return { text, kind: loaded.kind, clicks: clicks || undefined, mines };
  },
  fromText: gameOf,
  describe: (game) => ({
    kind: boardKindOf(game),
    board: game.rows,
    title: `Playground, ${titleOf(game) || "text that is not read"}`,
    outcome: counted(game.steps.length, "step"),
  }),
};
