// Games of Reversi for the benchmarks to review.

import { Reversi } from "flipfield";

export const RULES = /** @type {const} */ (["chain", "classic"]);

/**
 * Six random moves, and then level 2's with one in ten at random, down to this many empty cells.
 * @param {import("flipfield").Rules} rules
 * @param {number} empties
 * @param {() => number} random
 * @param {string[]} [board] Another start, with four stones.
 */
export function playedGame(rules, empties, random, board) {
  const game = new Reversi({ rules, board });
  const length = game.rows * game.cols - 4 - empties;
  for (let played = 0; played < length && game.turn; played++) {
    const moves = game.moves();
    const chosen = played < 6 || random() < 0.1 ? null : game.suggest({ level: 2 });
    game.play(chosen?.cell ?? moves[Math.floor(random() * moves.length)]);
  }
  return game;
}
