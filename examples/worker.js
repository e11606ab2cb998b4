// The slow calls, for think.js to run off the page's thread. A game travels as its save.

import { expose } from "comlink";
import { Minesweeper, Reversi } from "flipfield";

/**
 * Comlink passes on only the message of an Error, and so would lose `code`, `cell` and `line`.
 * @template T
 * @param {() => T} work
 */
function keepingCode(work) {
  try {
    return work();
  } catch (thrown) {
    const error = /** @type {Error} */ (thrown);
    throw { ...error, message: error.message };
  }
}

export const jobs = {
  /** @param {string} save @param {Parameters<Reversi["suggest"]>[0]} [options] */
  suggest: (save, options) => keepingCode(() => Reversi.load(save).suggest(options)),

  /** @param {string} save @param {Parameters<Reversi["review"]>[0]} [options] */
  review: (save, options) => keepingCode(() => Reversi.load(save).review(options)),

  /**
   * The save of a game that needs no guess, after its first click.
   * @param {import("flipfield").MinesweeperOptions} options
   * @param {import("flipfield").Cell} first
   */
  noGuess: (options, first) =>
    keepingCode(() => {
      const game = new Minesweeper({ ...options, noGuess: true });
      game.reveal(first);
      return game.save();
    }),
};

expose(jobs);
