// Engines whose tables are empty, since a search of the same game would otherwise find its own results.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { mock } from "node:test";

const require = createRequire(import.meta.url);
/** Each build is compiled once, so that a new instance starts warm. @type {Map<string, WebAssembly.Module>} */
const compiled = new Map();

/**
 * A new instance of the build in this folder.
 * @returns {{ Reversi: typeof import("flipfield").Reversi, memory: WebAssembly.Memory }}
 */
export function fresh(dist = "dist") {
  const [entry, wasm] = ["slim.cjs", "flipfield.wasm"].map((file) => resolve(dist, file));
  if (!compiled.has(wasm)) compiled.set(wasm, new WebAssembly.Module(readFileSync(wasm)));
  delete require.cache[entry];
  const { initSync, Reversi } = require(entry);
  const instances = mock.method(WebAssembly, "Instance");
  initSync(compiled.get(wasm));
  const memory = instances.mock.calls[0].result?.exports.memory;
  mock.reset();
  return { Reversi, memory: /** @type {WebAssembly.Memory} */ (memory) };
}
