// The Playground as it is stored: the text that was typed, and what was done to its board since.

import type { Kind } from "flipfield/board";
import {
  bestFlip,
  type Cell,
  type FlipOptions,
  type Player,
  playMove,
  revealWaves,
  updateBoard,
} from "flipfield/slim";
import { attempt } from "../store/attempt";
import type { Format, Source } from "../store/format";
import { counted, sentenceFor } from "../ui/words";
import { type Loaded, readText } from "./readers";

export const KINDS: Record<Loaded["kind"], { name: string; brushes: Record<string, string> }> = {
  reversi: { name: "Reversi", brushes: { X: "Paint black", O: "Paint white", ".": "Erase" } },
  minesweeper: { name: "Minesweeper", brushes: { M: "Lay a mine", E: "Hide", B: "Blank" } },
  position: { name: "Position", brushes: {} },
};

/** A click, or with a brush, a cell painted. */
export interface Step {
  cell: Cell;
  brush?: string;
  /** Who clicks, if not Black or the side whose turn it is in a game's record. */
  player?: Player;
}

export interface Sketch {
  text: string;
  /** What the text holds: no rows, if it is blank or refused. */
  loaded: Loaded;
  /** Why it is refused. */
  refusal?: string;
  steps: Step[];
  /** The board after them. */
  rows: string[];
  /** In an Othello position: who moves now, and the rules. */
  options?: FlipOptions;
  /** The last step, if a click. */
  last?: { before: string[]; cell: Cell; waves: Cell[][]; options?: FlipOptions };
  /** A position's total, as typed. */
  mines?: string;
}

export const beforeSteps = (
  text: string,
  loaded: Loaded = { kind: "position", rows: [] },
): Sketch => ({
  text,
  loaded,
  steps: [],
  rows: loaded.rows,
  options: loaded.options ?? attempt(() => namedSide(text, loaded)),
});

/** Set if the words beside a Reversi board give White the move. Throws if they are not clear. */
function namedSide(text: string, { kind, rows, options }: Loaded): FlipOptions | undefined {
  const row = rows.findIndex((cells) => cells.includes("."));
  if (kind !== "reversi" || options || row < 0) return undefined;
  const col = rows[row].indexOf(".");
  return playMove(text, [row, col]).board[row][col] === "O" ? { player: "O" } : undefined;
}

/** With the click that the text names. It never throws. */
export function sketchOf({ text }: Source): Sketch {
  if (!text.trim()) return beforeSteps(text);
  try {
    const sketch = beforeSteps(text, readText(text));
    const { kind, click } = sketch.loaded;
    const player = namedSide(text, sketch.loaded)?.player;
    return click && kind !== "position" ? afterStep(sketch, { cell: click, player }) : sketch;
  } catch (error) {
    return { ...beforeSteps(text), refusal: sentenceFor(error) };
  }
}

/** The other side moves next, if it has a move. */
function nextTurn(board: string[], options: FlipOptions): FlipOptions {
  const other: FlipOptions = { ...options, player: options.player === "O" ? "X" : "O" };
  return bestFlip(board, other) > 0 ? other : options;
}

/** Throws if the step cannot be taken. */
export function afterStep(sketch: Sketch, step: Step): Sketch {
  const { rows: before, loaded } = sketch;
  const { cell, brush, player } = step;
  const next = { ...sketch, steps: [...sketch.steps, step] };
  if (brush) {
    const [row, col] = cell;
    if (!KINDS[loaded.kind].brushes[brush] || !before[row]?.[col])
      throw new RangeError("bad paint");
    const painted = before[row].slice(0, col) + brush + before[row].slice(col + 1);
    return { ...next, rows: before.with(row, painted), last: undefined };
  }
  if (loaded.kind === "reversi") {
    const options = player ? { ...loaded.options, player } : loaded.options;
    const { board, waves } = playMove(before, cell, options);
    return {
      ...next,
      rows: board,
      options: options && nextTurn(board, options),
      last: { before, cell, waves, options },
    };
  }
  const rows = updateBoard(before, cell);
  // `revealWaves` has a lower limit than `updateBoard`; past it, a result is shown without steps.
  const waves = attempt(() => revealWaves(before, cell)) ?? [];
  return { ...next, rows, last: { before, cell, waves } };
}

export const titleOf = ({ loaded, rows }: Sketch): string =>
  rows.length > 0 ? `${KINDS[loaded.kind].name} ${rows.length}×${rows[0].length}` : "";

export const boardKindOf = ({ loaded }: Sketch): Kind =>
  loaded.kind === "reversi" ? "reversi" : "minesweeper";

const writeStep = ({ cell, brush, player }: Step): string =>
  [...cell, brush, player].join().replace(/,+$/, "");

function readStep(text: string): Step {
  const [row, col, brush, player] = text.split(",");
  return { cell: [Number(row), Number(col)], brush, player: player as Player | undefined };
}

/** The kind of a text that is blank or refused. */
const DRAFT = "draft";

export const PLAYGROUND_FORMAT: Format<Sketch> = {
  name: "playground",
  shared: ["text", "kind", "clicks", "mines"],
  read({ text = "", kind, clicks, mines, draft }) {
    if (draft !== undefined || kind === DRAFT) return sketchOf({ text: draft ?? text });
    const steps = clicks ? clicks.split(" ").map(readStep) : [];
    return { ...steps.reduce(afterStep, beforeSteps(text, readText(text, kind))), mines };
  },
  write({ text, loaded, rows, steps, mines }) {
    if (rows.length === 0) return { text, kind: DRAFT };
    return { text, kind: loaded.kind, clicks: steps.map(writeStep).join(" ") || undefined, mines };
  },
  fromText: sketchOf,
  describe: (sketch) => ({
    title: `Playground, ${titleOf(sketch) || "text that is not read"}`,
    outcome: counted(sketch.steps.length, "step"),
  }),
  pictureOf: (sketch) => ({ kind: boardKindOf(sketch), board: sketch.rows }),
  lineOf: ({ text, steps }) =>
    JSON.stringify(text) + steps.map((step) => `${writeStep(step)};`).join(""),
};
