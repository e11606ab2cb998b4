// A match of Reversi at equal time, against a player that has its own idea of how long to think.

import { Reversi } from "flipfield";
import { randomStream } from "../tests/reference/boards.mjs";
import { duration, milliseconds } from "./measure.js";

/** @import { Cell, Rules } from "flipfield" */
/** @typedef {(game: Reversi) => Cell} Rival */

const OPENING_MOVES = 8;

export const MATCH_COLUMNS = [
  "Points, with 95% interval",
  "Won–drawn–lost",
  "Our time a game",
  "Theirs",
];

/** Random moves, after which level 3 gives neither side more than two stones. @param {Rules} rules */
function* levelOpenings(rules) {
  const random = randomStream(1);
  for (;;) {
    const game = new Reversi({ rules });
    while (game.turn && game.moveCount < OPENING_MOVES) {
      const moves = game.moves();
      game.play(moves[Math.floor(random() * moves.length)]);
    }
    if (game.turn && Math.abs(game.evaluate()[0].score) <= 2) yield game;
  }
}

/**
 * @param {Reversi} game
 * @param {string} colour Ours.
 * @param {number} timeMs
 * @param {Rival} rival
 */
function playOut(game, colour, timeMs, rival) {
  let [ours, theirs] = [0, 0];
  while (game.turn) {
    if (game.turn === colour)
      ours += milliseconds(() => game.play(game.suggest({ timeMs })?.cell ?? ""));
    else theirs += milliseconds(() => game.play(rival(game)));
  }
  const points = game.winner === "draw" ? 0.5 : Number(game.winner === colour);
  return { points, ours, theirs, timeMs };
}

/**
 * Each opening is played twice, with the colours swapped. Gives the cells under `MATCH_COLUMNS`.
 * @param {Rival} rival
 * @param {Rules} rules
 * @param {number} games
 */
export function match(rival, rules, games) {
  /** @type {ReturnType<typeof playOut>[]} */
  const results = [];
  const total = (/** @type {keyof ReturnType<typeof playOut>} */ key) =>
    results.reduce((sum, result) => sum + result[key], 0);
  // Our time a move follows what the rival has used so far.
  const nextTime = () => {
    const owed = (total("theirs") - total("ours")) / 4;
    const aGame = total("theirs") / results.length + owed;
    return results.length ? Math.max(0, (aGame * total("timeMs")) / total("ours")) : 10;
  };
  for (const opening of levelOpenings(rules)) {
    if (results.length >= games) break;
    for (const colour of ["X", "O"])
      results.push(playOut(opening.clone(), colour, nextTime(), rival));
  }
  const share = total("points") / results.length;
  const variance =
    results.reduce((sum, { points }) => sum + (points - share) ** 2, 0) / results.length;
  const error = 1.96 * Math.sqrt(variance / results.length);
  const tally = [1, 0.5, 0].map((each) => results.filter(({ points }) => points === each).length);
  return [
    `${(100 * share).toFixed(1)}% ± ${(100 * error).toFixed(1)}`,
    tally.join("–"),
    ...[total("ours"), total("theirs")].map((ms) => duration(ms / results.length)),
  ];
}
