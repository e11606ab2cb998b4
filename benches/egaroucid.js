// Egaroucid for Web as an opponent. It is not part of this project: EGAROUCID names its ai.js.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import { compileFunction } from "node:vm";

/**
 * Gives a function that plays at one of its levels.
 * @param {string} path
 * @returns {Promise<(game: import("flipfield").Reversi, level: number) => import("flipfield").Cell>}
 */
export async function loadEgaroucid(path) {
  const folder = dirname(resolve(path));
  /** @type {any} */
  const engine = {
    wasmBinary: readFileSync(join(folder, "ai.wasm")),
    print: () => {},
    printErr: () => {},
  };
  // It is a plain script, which takes its settings from a variable `Module`.
  const start = compileFunction(readFileSync(path, "utf8"), ["Module", "require", "__dirname"]);
  await new Promise((ready) => {
    engine.onRuntimeInitialized = ready;
    start(engine, createRequire(import.meta.url), folder);
  });
  engine._init_ai(engine._malloc(4));
  const cells = engine._malloc(4 * 64);
  return (game, level) => {
    const stones = [...game.board.join("")].map((letter) => "XO".indexOf(letter));
    engine.HEAP32.set(stones, cells / 4);
    const cell = Math.floor(engine._ai_js(cells, level, game.turn === "X" ? 0 : 1) / 1000);
    return [cell >> 3, cell & 7];
  };
}
