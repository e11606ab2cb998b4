// The slow calls. The first message is the compiled wasm, and each later one is a job.

import { analyze, flipPuzzle, hint, initSync, Minesweeper, Reversi } from "./pkg/slim.js";

/** @import { Cell } from "./pkg/slim.js" */

/**
 * @template {{ free(): void }} Game
 * @template T
 * @param {Game} game
 * @param {(game: Game) => T} use
 */
function using(game, use) {
  try {
    return use(game);
  } finally {
    game.free();
  }
}

const jobs = {
  analyze,
  flipPuzzle,
  hint,
  suggest: (/** @type {string} */ save, /** @type {number} */ level) =>
    using(Reversi.load(save), (game) => game.suggest({ level })),
  /** The first click lays the mines. */
  firstClick: (/** @type {string} */ save, /** @type {Cell} */ cell) =>
    using(Minesweeper.load(save), (game) => ({ waves: game.reveal(cell), save: game.save() })),
};

/** @typedef {typeof jobs} Jobs */

self.onmessage = ({ data }) => {
  if (data instanceof WebAssembly.Module) return initSync(data);
  try {
    self.postMessage({ result: Reflect.apply(Reflect.get(jobs, data.name), null, data.args) });
  } catch (error) {
    self.postMessage({ error: /** @type {Error} */ (error).message });
  }
};
