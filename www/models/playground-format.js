// The Playground as it is stored: the text that was typed, and what was done to its board since.

import { playMove, revealWaves, updateBoard } from "flipfield/slim";
import { readText } from "./playground-readers.js";
import { counted } from "./words.js";

/** @import { Cell } from "flipfield/slim" */
/** @import { Loaded } from "./playground-readers.js" */

export const EXAMPLES = {
  "Flip 1": "....X.\n....X.\nXOOO..\n......\n......",
  "Flip 2": ".X.\n.O.\nXO.",
  "Flip 3": ".......\n.......\n.......\nX......\n.O.....\n..O....\n....OOX",
  "Mines 1": "EEEEE\nEEMEE\nEEEEE\nEEEEE",
  "Mines 2": "B1E1B\nB1M1B\nB111B\nBBBBB",
};

/** @type {Record<Loaded["kind"], { name: string, brushes: Record<string, string> }>} */
export const KINDS = {
  reversi: { name: "Reversi", brushes: { X: "black", O: "white", ".": "empty" } },
  minesweeper: { name: "Minesweeper", brushes: { M: "a mine", E: "hidden", B: "blank" } },
  position: { name: "Position", brushes: {} },
};

/** `revealWaves` has a lower limit than `updateBoard`; past it, a result is shown without steps. */
const LARGEST_STEPPED_SIDE = 1024;

/** A click, or with a brush, a cell painted. @typedef {{ cell: Cell, brush?: string }} Step */

/**
 * @typedef {object} Sketch
 * @property {string} text
 * @property {Loaded} loaded What the text holds.
 * @property {Step[]} steps
 * @property {string[]} rows The board after them.
 * @property {{ before: string[], cell: Cell, waves: Cell[][] }} [last] The last step, if a click.
 * @property {string} [mines] A position's total, as typed.
 * @property {string} [draft] Later text that was refused.
 * @property {boolean} isShared
 */

/** @type {(text: string, loaded: Loaded) => Sketch} */
export const sketchOf = (text, loaded) => ({
  text,
  loaded,
  steps: [],
  rows: loaded.rows,
  isShared: false,
});

/**
 * Throws if the step cannot be taken.
 * @param {Sketch} sketch
 * @param {Step} step
 * @returns {Sketch}
 */
export function afterStep(sketch, step) {
  const { rows: before, loaded } = sketch;
  const { cell, brush } = step;
  const next = { ...sketch, steps: [...sketch.steps, step] };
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
  const isStepped = Math.max(rows.length, rows[0].length) <= LARGEST_STEPPED_SIDE;
  return {
    ...next,
    rows,
    last: { before, cell, waves: isStepped ? revealWaves(before, cell) : [] },
  };
}

/** @type {import("./shelf.js").Format<Sketch>} */
export const PLAYGROUND_FORMAT = {
  name: "playground",
  shared: ["text", "kind", "clicks", "mines"],
  read({ text = "", kind, clicks, mines, draft, shared }) {
    const steps = (clicks ? clicks.split(" ") : []).map((step) => {
      const [row, col, brush] = step.split(",");
      return { cell: /** @type {Cell} */ ([Number(row), Number(col)]), brush };
    });
    const sketch = steps.reduce(afterStep, sketchOf(text, readText(text, kind)));
    return { ...sketch, mines, draft, isShared: Boolean(shared) };
  },
  write: ({ text, loaded, steps, mines, draft, isShared }) => ({
    text,
    kind: loaded.kind,
    clicks:
      steps.map(({ cell, brush }) => (brush ? [...cell, brush] : cell)).join(" ") || undefined,
    mines,
    draft,
    shared: isShared ? "true" : undefined,
  }),
  summarise({ loaded, rows, steps, draft }) {
    const board = `${KINDS[loaded.kind].name} ${rows.length}×${rows[0].length}`;
    return `${board}, ${counted(steps.length, "step")}${draft ? ", with unread text" : ""}`;
  },
  progress({ text, steps, draft }) {
    const isExample = Object.values(EXAMPLES).includes(text);
    return isExample && steps.length === 0 && !draft ? "untouched" : "playing";
  },
};
