// The calls that the worker runs. Each is a generator, which yields `undefined` wherever it can be
// paused. Its first argument is wasm-bindgen's module, and a game comes as its save.

import { eachStep } from "../steps.js";

/** @typedef {(wasm: any, ...args: any[]) => Generator<unknown, void>} Job */

/**
 * Frees the game at once, since a large one is not to wait for the garbage collector.
 * @type {(name: string) => (work: (game: any, ...args: any[]) => Iterable<unknown>) => Job}
 */
const onGame = (name) => (work) =>
  function* (wasm, save, ...args) {
    const game = wasm[name].load(save);
    try {
      yield* work(game, ...args);
    } finally {
      game.free();
    }
  };
const [onReversi, onField] = [onGame("Reversi"), onGame("Minesweeper")];

/** @type {(name: string) => Job} */
const plain = (name) =>
  function* (wasm, ...args) {
    yield wasm[name](...args);
  };

/** @type {Record<import("../game-kind.js").Kind, Record<string, Job>>} */
export const JOBS = {
  reversi: {
    suggest: onReversi((game, options) => eachStep(game.__suggesting(options))),
    evaluate: onReversi((game, options) => eachStep(game.__evaluating(options))),
    deepen: onReversi((game, options) => eachStep(game.__deepening(options))),
    review: onReversi((game, options) => eachStep(game.__reviewing(options))),
    reviewParts: onReversi((game, options) => [game.__reviewParts(options)]),
    flipPuzzle: plain("flipPuzzle"),
  },
  minesweeper: {
    review: onField((game, options) => eachStep(game.__reviewing(options))),
    reveal: onField((game, cell) => [{ waves: game.reveal(cell), save: game.save() }]),
    analyze: onField((game) => [game.analyze()]),
    hint: onField((game) => [game.hint()]),
    explain: onField((game, cell) => [game.explain(cell)]),
    analyzeBoard: plain("analyze"),
    hintBoard: plain("hint"),
    explainBoard: plain("explain"),
  },
};
