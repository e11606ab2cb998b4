// Reversi's exports.

import { Reversi as WasmReversi } from "flipfield-bindings";
import { gameClass, withInner } from "./handles.js";
import { eachResult } from "./steps.js";

export { bestFlip, bestMove, flipCounts, flipPuzzle, playMove } from "flipfield-bindings";

export const Reversi = gameClass("Reversi", WasmReversi, ["rules", "turn", "transcript", "board"]);

// wasm-bindgen cannot export a generator.
Object.defineProperty(Reversi.prototype, "deepen", {
  /** @this {object} @param {unknown} options */
  value(options) {
    return eachResult(withInner(this, WasmReversi, (inner) => inner.__deepening(options)));
  },
  writable: true,
  configurable: true,
});
