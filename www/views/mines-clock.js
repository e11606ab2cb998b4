// The Minesweeper timer, and the best times.

import { recall, store } from "../shell/storage.js";

/** The sizes that keep a best time, as "rows,cols,mines". */
export const SIZE_NAMES = new Map([
  ["9,9,10", "Beginner"],
  ["16,16,40", "Intermediate"],
  ["16,30,99", "Expert"],
]);

export class Clock {
  #banked = 0;
  /** @type {number | undefined} */
  #since;

  get ms() {
    return this.#banked + (this.#since === undefined ? 0 : performance.now() - this.#since);
  }

  /** @param {number} ms */
  reset(ms) {
    this.#banked = ms;
    this.#since = undefined;
  }

  /** @param {boolean} running */
  run(running) {
    this.reset(this.ms);
    if (running) this.#since = performance.now();
  }

  toString() {
    const whole = Math.floor(this.ms / 1000);
    return `${Math.floor(whole / 60)}:${`${whole % 60}`.padStart(2, "0")}`;
  }
}

/** @param {number} ms */
export const seconds = (ms) => `${(ms / 1000).toFixed(1)} s`;

/** @returns {Record<string, number>} */
const bestTimes = () =>
  recall("best-times", (/** @type {Record<string, number>} */ times) => {
    if (typeof times === "object" && Object.values(times).every(Number.isFinite)) return times;
    throw new TypeError("not a table of times");
  }) ?? {};

/**
 * Boards with no guessing are easier to win, so they keep times of their own.
 * @param {string} size
 * @param {boolean} noGuess
 */
const keyFor = (size, noGuess) => (noGuess ? `${size},no-guess` : size);

/**
 * Returns whether it is a new best time.
 * @param {string} size
 * @param {boolean} noGuess
 * @param {number} ms
 */
export function recordTime(size, noGuess, ms) {
  const [times, key] = [bestTimes(), keyFor(size, noGuess)];
  if (!SIZE_NAMES.has(size) || times[key] <= ms) return false;
  store("best-times", { ...times, [key]: Math.round(ms) });
  return true;
}

/** @param {boolean} noGuess */
export function describeBestTimes(noGuess) {
  const times = bestTimes();
  const list = [...SIZE_NAMES].map(([size, name]) => {
    const ms = times[keyFor(size, noGuess)];
    return `${name} ${ms === undefined ? "–" : seconds(ms)}`;
  });
  return `Best times without help: ${list.join(" · ")}`;
}
