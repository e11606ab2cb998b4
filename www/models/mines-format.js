// A game of Minesweeper as it is stored.

import { Minesweeper } from "flipfield/slim";
import { Clock } from "./clock.js";
import { counted } from "./words.js";

/** The sizes that have a name and a best time, as "rows,cols,mines". */
export const SIZE_NAMES = new Map([
  ["9,9,10", "Beginner"],
  ["16,16,40", "Intermediate"],
  ["16,30,99", "Expert"],
]);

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
 * @typedef {object} MinesRound
 * @property {Minesweeper} game
 * @property {Clock} [clock] Only if the whole game was timed here.
 * @property {number} [clicks] Only if all were counted here.
 * @property {keyof typeof HELP} [help]
 * @property {boolean} isShared
 */

/** @param {Minesweeper} game */
export const sizeOf = ({ rows, cols, mines }) => [rows, cols, mines];

/** @param {Minesweeper} game */
export const isOver = ({ status }) => status === "won" || status === "lost";

/** @param {string | undefined} text */
const countIn = (text) => (/^\d+$/.test(text ?? "") ? Number(text) : undefined);

/** @type {(state: import("./shelf.js").State) => MinesRound["help"]} */
function helpIn({ helped = "shared" }) {
  if (helped === "false") return undefined;
  return Object.hasOwn(HELP, helped) ? /** @type {MinesRound["help"]} */ (helped) : "true";
}

/** @type {import("./shelf.js").Format<MinesRound>} */
export const MINES_FORMAT = {
  name: "mines",
  shared: ["game"],
  read(state) {
    const ms = countIn(state.ms);
    return {
      game: Minesweeper.load(state.game ?? ""),
      clock: ms === undefined ? undefined : new Clock(ms),
      clicks: countIn(state.clicks),
      help: helpIn(state),
      isShared: Boolean(state.shared),
    };
  },
  write: ({ game, clock, clicks, help, isShared }) => ({
    game: game.save(),
    ms: clock && `${Math.round(clock.ms)}`,
    clicks: clicks?.toString(),
    helped: help ?? "false",
    shared: isShared ? "true" : undefined,
  }),
  summarise({ game, clock }) {
    const name = SIZE_NAMES.get(sizeOf(game).join()) ?? `${game.rows}×${game.cols}`;
    const state = isOver(game) ? game.status : `${counted(game.moveCount, "move")} in`;
    return [name, state, clock].filter(Boolean).join(", ");
  },
  progress({ game }) {
    if (isOver(game)) return "over";
    return game.status === "ready" && game.flags === 0 ? "untouched" : "playing";
  },
};
