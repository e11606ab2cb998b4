// How near Reversi's estimates come to exact play.
//
// REVERSI_POSITIONS: the positions under each set of rules; 100 by default.
// BASELINE: another build's dist/ folder, to measure on the same moves.

import { ok } from "node:assert";
import { fail } from "../scripts/run.js";
import { randomStream } from "../tests/reference/boards.mjs";
import { fresh } from "./fresh.js";
import { duration, milliseconds, table } from "./measure.js";
import { playedGame, RULES } from "./played-game.js";

/** @import { Reversi } from "flipfield" */

const POSITIONS = Number(process.env.REVERSI_POSITIONS ?? 100);
if (!Number.isInteger(POSITIONS) || POSITIONS < 1)
  fail("REVERSI_POSITIONS must be a positive integer");
/** Too many for levels 1 to 3 to solve, and few enough to solve quickly. */
const EMPTIES = 17;

/** The mover's final lead after a move, under perfect play. @param {Reversi} game @param {import("flipfield").Cell} cell */
function exactScore(game, cell) {
  const next = game.clone();
  next.play(cell);
  if (!next.turn)
    return game.evaluate({ level: 1 }).find((move) => `${move.cell}` === `${cell}`)?.score ?? NaN;
  const margin = next.suggest({ level: 5 })?.margin;
  ok(typeof margin === "number", "level 5 did not solve an ending");
  return next.turn === game.turn ? margin : -margin;
}

/** Unfinished games, each with the exact score of every move. @param {import("flipfield").Rules} rules */
function solvedPositions(rules) {
  const random = randomStream(2);
  const found = [];
  while (found.length < POSITIONS) {
    const game = playedGame(rules, EMPTIES, random);
    const exact = new Map(game.moves().map((cell) => [`${cell}`, exactScore(game, cell)]));
    if (game.turn) found.push({ game, exact });
  }
  return found;
}

const builds = ["dist", process.env.BASELINE ?? []].flat().map((dist) => fresh(dist).Reversi);
const row = table(`Mean error in stones, on ${POSITIONS} positions with ${EMPTIES} empty cells`, [
  "Rules",
  "Level",
  "Moves",
  ...["This", "Baseline"]
    .slice(0, builds.length)
    .flatMap((name) => [`${name}: every move`, "Moves that it estimates", "Time"]),
]);
for (const rules of RULES) {
  const positions = solvedPositions(rules);
  for (const level of [1, 2, 3]) {
    const totals = builds.map(() => ({ error: 0, moves: 0, estimated: 0, ms: 0 }));
    for (const { game, exact } of positions) {
      for (const [index, total] of totals.entries()) {
        const copy = builds[index].load(game.save());
        for (const { cell, score, exact: isExact } of copy.evaluate({ level })) {
          total.error += Math.abs(score - Number(exact.get(`${cell}`)));
          total.moves++;
          total.estimated += Number(!isExact);
        }
        total.ms += milliseconds(() => copy.evaluate({ level }));
      }
    }
    const cells = totals.flatMap(({ error, moves, estimated, ms }) => [
      (error / moves).toFixed(2),
      `${(error / estimated).toFixed(2)} (${estimated})`,
      duration(ms / POSITIONS),
    ]);
    row(rules, level, totals[0].moves, ...cells);
  }
}
