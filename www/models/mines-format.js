// A game of Minesweeper as it is stored.

import { Minesweeper } from "flipfield/slim";
import { Clock } from "./clock.js";
import { capital, counted } from "./words.js";

/** Rows, columns and mines. */
export const SIZES = { Beginner: [9, 9, 10], Intermediate: [16, 16, 40], Expert: [16, 30, 99] };

/** Why a game can set no best time. */
export const HELP = {
  hint: "you took a hint",
  risks: "the risks were shown",
  undo: "you took back an opened cell",
  shared: "this game was shared",
  replay: "you have seen this board before",
  true: "this game had help",
};

/**
 * @typedef {object} MinesGame
 * @property {Minesweeper} engine
 * @property {Clock} [clock] Only if the whole game was timed here.
 * @property {number} [clicks] Only if all were counted here.
 * @property {keyof typeof HELP} [help]
 * @property {boolean} [isFlagging] Whether a tap flags.
 */

/** @param {Minesweeper} engine */
export const sizeOf = ({ rows, cols, mines }) => [rows, cols, mines];

/** @param {Minesweeper} engine */
export const isOver = ({ status }) => status === "won" || status === "lost";

/** Boards with no guessing are easier to win, so they are counted apart. @param {Minesweeper} engine */
export const groupOf = (engine) => `${sizeOf(engine)}${engine.options?.noGuess ? ",no-guess" : ""}`;

/** @param {string} group */
export function groupName(group) {
  const [rows, cols, mines, noGuess] = group.split(",");
  const named = Object.entries(SIZES).find(([, size]) => `${size}` === `${[rows, cols, mines]}`);
  const name = named?.[0] ?? `${rows}×${cols} with ${counted(Number(mines), "mine")}`;
  return noGuess ? `${name}, no guessing` : name;
}

/** @param {string | undefined} text */
const countIn = (text) => (/^\d+$/.test(text ?? "") ? Number(text) : undefined);

/** @type {(state: import("../shell/library.js").State) => MinesGame["help"]} */
function helpIn({ helped = "shared" }) {
  if (helped === "false") return undefined;
  return Object.hasOwn(HELP, helped) ? /** @type {MinesGame["help"]} */ (helped) : "true";
}

/** @type {import("./model.js").Format<MinesGame>} */
export const MINES_FORMAT = {
  name: "mines",
  shared: ["game"],
  read(state) {
    const ms = countIn(state.ms);
    return {
      engine: Minesweeper.load(state.game ?? ""),
      clock: ms === undefined ? undefined : new Clock(ms, countIn(state.since)),
      clicks: countIn(state.clicks),
      help: helpIn(state),
      isFlagging: Boolean(state.flagging),
    };
  },
  write: ({ engine, clock, clicks, help, isFlagging }) => ({
    game: engine.save(),
    ms: clock?.banked.toString(),
    since: clock?.since?.toString(),
    clicks: clicks?.toString(),
    helped: help ?? "false",
    flagging: isFlagging ? "true" : undefined,
  }),
  fromText: ({ text }) => ({ engine: Minesweeper.load(text), help: "shared" }),
  describe({ engine, clock }) {
    const { status, moveCount, board } = engine;
    const end = `${capital(status)}${clock ? ` in ${clock}` : ""}`;
    const outcome = isOver(engine) ? end : `${counted(moveCount, "move")} in`;
    return {
      kind: "minesweeper",
      board,
      title: `Minesweeper, ${groupName(groupOf(engine))}`,
      outcome,
    };
  },
  resultOf({ engine, clock, help }) {
    if (!isOver(engine) || help === "shared" || help === "replay") return undefined;
    const isWon = engine.status === "won";
    return { group: groupOf(engine), isWon, ms: isWon && !help ? clock?.ms : undefined };
  },
  settingsOf({ engine }) {
    const [rows, cols, mines] = sizeOf(engine).map(String);
    return { noGuess: engine.options?.noGuess ?? true, rows, cols, mines };
  },
};
