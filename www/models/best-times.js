// The best Minesweeper times.

import { seconds } from "./clock.js";
import { SIZE_NAMES, sizeOf } from "./mines-format.js";

/** @import { Minesweeper } from "flipfield/slim" */
/** @import { Store } from "../shell/storage.js" */

/** @type {(store: Store) => Record<string, number>} */
const readTimes = (store) =>
  store.read("best-times", (times) => {
    if (typeof times === "object" && Object.values(times).every(Number.isFinite)) return times;
    throw new TypeError("not a table of times");
  }) ?? {};

/**
 * Boards with no guessing are easier to win, so they keep times of their own.
 * @type {(size: string, noGuess?: boolean) => string}
 */
const keyFor = (size, noGuess) => (noGuess ? `${size},no-guess` : size);

/**
 * Returns whether it is a new best time.
 * @param {Store} store
 * @param {Minesweeper} game
 * @param {number} ms
 */
export function recordTime(store, game, ms) {
  const size = sizeOf(game).join();
  const times = readTimes(store);
  const key = keyFor(size, game.options?.noGuess);
  if (!SIZE_NAMES.has(size) || times[key] <= ms) return false;
  store.write("best-times", { ...times, [key]: Math.round(ms) });
  return true;
}

/**
 * @param {Store} store
 * @param {boolean} noGuess
 */
export function describeBestTimes(store, noGuess) {
  const times = readTimes(store);
  const list = [...SIZE_NAMES].map(([size, name]) => {
    const ms = times[keyFor(size, noGuess)];
    return `${name} ${ms === undefined ? "–" : seconds(ms)}`;
  });
  return `Best times on ${noGuess ? "no-guess" : "ordinary"} boards: ${list.join(" · ")}`;
}
