// What it costs to take a search in steps, and the memory of a long one.

import { fresh } from "./fresh.js";
import { duration, median, ratio, table } from "./measure.js";

const GAME =
  "c4e3f4c5d2f3f2c3e6e1c1f5f6e2d1b1d3f1c2b3d6g1g2d7c6b5d8h1g3e7h2h3e8g4g5h5h6c8b8f8g8h4c7h7f7g6b6a7a5b7a2a3a4g7b4b2a1a6a8h8";

/** The game's position with so many empty cells, on an engine of its own. @param {number} empties */
function positionWith(empties) {
  const { Reversi, memory } = fresh();
  return { game: Reversi.load(GAME).at(60 - empties), memory };
}

/** The time of each step, until all is exact or `ms` have passed. @type {(game: import("flipfield").Reversi, ms: number) => number[]} */
function stepTimes(game, ms) {
  const times = [];
  const start = performance.now();
  let last = start;
  for (const _ of game.deepen()) {
    times.push(performance.now() - last);
    last = performance.now();
    if (last - start > ms) break;
  }
  return times;
}

const row = table("deepen", [
  "Position",
  "Median step",
  "Longest",
  "Time, beside one call's",
  "Wasm memory",
]);
stepTimes(positionWith(18).game, Infinity);
for (const [empties, ms] of [
  [14, Infinity],
  [20, Infinity],
  [40, 5000],
  [28, 10_000],
]) {
  const { game, memory } = positionWith(empties);
  const times = stepTimes(game, ms);
  const megabytes = `${(memory.buffer.byteLength / 2 ** 20).toFixed(1)} MB`;
  let comparison = "";
  if (ms === Infinity) {
    const position = positionWith(empties).game;
    const start = performance.now();
    position.evaluate({ timeMs: 600_000 });
    comparison = ratio(times.reduce((sum, time) => sum + time) / (performance.now() - start));
  }
  const name = `${empties} empty cells, ${ms === Infinity ? "to the end" : `for ${duration(ms)}`}`;
  row(name, duration(median(times)), duration(Math.max(...times)), comparison, megabytes);
}
