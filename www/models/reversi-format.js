// A game of Reversi as it is stored.

import { Reversi } from "flipfield/slim";
import { counted } from "./words.js";

/** @import { Player } from "flipfield/slim" */

export const FRIEND = 0;

/**
 * @typedef {object} Match
 * @property {Reversi} game
 * @property {number} level The computer's, or FRIEND.
 * @property {Player} side The person's colour, against the computer.
 * @property {number} seed Makes the computer vary from game to game, and agree from tab to tab.
 * @property {boolean} isShared
 */

export const newSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

/** @type {(match: Match, player: Player | null) => boolean} */
export const isComputer = ({ level, side }, player) =>
  level !== FRIEND && player !== null && player !== side;

/** The computer's opening move alone does not make a game the person's. @param {Match} match */
export const hasPersonMoved = (match) =>
  match.game.history.some(({ player }) => !isComputer(match, player));

/** @param {Reversi} game */
export const scoreOf = ({ score }) => `${score.X}–${score.O}`;

/** @type {import("./shelf.js").Format<Match>} */
export const REVERSI_FORMAT = {
  name: "reversi",
  shared: ["game", "level", "side"],
  read(state) {
    if (!state.game) throw new TypeError("no game");
    return {
      game: Reversi.load(state.game),
      level: /^[1-5]$/.test(state.level ?? "") ? Number(state.level) : FRIEND,
      side: state.side === "O" ? "O" : "X",
      seed: state.seed ? Number(state.seed) >>> 0 : newSeed(),
      isShared: Boolean(state.shared),
    };
  },
  write: ({ game, level, side, seed, isShared }) => ({
    game: game.save(),
    level: `${level}`,
    side,
    seed: `${seed}`,
    shared: isShared ? "true" : undefined,
  }),
  summarise({ game, level }) {
    const state = game.winner ? "over" : `${counted(game.moveCount, "move")} in`;
    const opponent = level === FRIEND ? "Two players" : `Level ${level}`;
    return `${opponent}, ${game.rules}, ${scoreOf(game)}, ${state}`;
  },
  progress(match) {
    if (match.game.winner) return "over";
    return match.isShared || hasPersonMoved(match) ? "playing" : "untouched";
  },
};
