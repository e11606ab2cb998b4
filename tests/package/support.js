import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { mock, test } from "node:test";
import { FlipfieldError } from "flipfield";
import { root } from "../../scripts/run.js";

const require = createRequire(import.meta.url);

export const asRows = (cells) => cells.map((row) => row.join(""));
export const asCells = (rows) => rows.map((row) => [...row]);
export const fixture = (name) =>
  readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");

const dataFolder = process.env.FLIPFIELD_DATA ?? join(root, "../shared/data");
/**
 * A test on published games or figures, which are not ours to ship. `body` is given the file's text.
 * Without the file, the test is skipped and says so.
 */
export function testOnData(name, file, body) {
  const path = join(dataFolder, file);
  const skip = !existsSync(path) && `${file} is missing; set FLIPFIELD_DATA to its folder`;
  test(name, { skip }, () => body(readFileSync(path, "utf8")));
}

/** Asserts that `call` throws a real Error with this code, and a message that matches. */
export function refuses(call, code, message = /./) {
  assert.throws(call, (error) => {
    assert.ok(error instanceof Error && error instanceof FlipfieldError);
    assert.equal(error.code, code, error.message);
    assert.match(error.message, message);
    return true;
  });
}

/** A copy of flipfield/slim that has not been started. */
export function freshSlim() {
  delete require.cache[require.resolve("flipfield/slim")];
  return require("flipfield/slim");
}

export const wasmBytes = () => readFileSync(require.resolve("flipfield/flipfield.wasm"));

/** The API on a wasm instance of its own, and a way to read that instance's memory size. */
export function freshInstance() {
  const spy = mock.method(WebAssembly, "Instance");
  const api = freshSlim();
  api.initSync(wasmBytes());
  const { memory } = spy.mock.calls[0].result.exports;
  spy.mock.restore();
  return { api, memoryBytes: () => memory.buffer.byteLength };
}
