// A Reversi review on one worker and on every core, in Chromium: its time, and its memory.

import { deepStrictEqual } from "node:assert";
import { availableParallelism } from "node:os";
import { launch } from "../scripts/browser.js";
import { root } from "../scripts/run.js";
import { serve } from "../scripts/serve.js";
import { randomStream } from "../tests/reference/boards.mjs";
import { duration, ratio, table } from "./measure.js";
import { playedGame, RULES } from "./played-game.js";

/** @import { MoveReview } from "flipfield" */

const GAMES_OF_EACH_RULES = 4;
const COUNTS = [1, Math.min(availableParallelism(), 4)];
/** Put before the worker's script, to get at its wasm's memory. */
const SPY = `{
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => (globalThis.wasm = await instantiate(...args));
}`;

const { server, url } = await serve(root, 0);
const browser = await launch();

/** In a new page, so the time includes starting the workers. @param {string} save @param {number} workers */
async function review(save, workers) {
  const page = await browser.newPage();
  await page.context().route("**/worker-thread.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: SPY + (await response.text()) });
  });
  await page.goto(`${url}tests/page/worker.html`);
  const { entries, ms } = await page.evaluate(
    async ({ save, workers, files }) => {
      const [{ Reversi }, { Engine }] = await Promise.all(files.map((file) => import(file)));
      const engine = new Engine({ workers });
      Object.assign(globalThis, { engine });
      /** @type {MoveReview[]} */
      const entries = [];
      const start = performance.now();
      for await (const entry of engine.review(Reversi.load(save))) entries[entry.move] = entry;
      return { entries, ms: performance.now() - start };
    },
    { save, workers, files: ["/dist/index.js", "/dist/worker.js"] },
  );
  let bytes = 0;
  for (const worker of page.workers())
    bytes += Number(await worker.evaluate("wasm.exports.memory.buffer.byteLength"));
  await page.close();
  return { entries, ms, bytes };
}

const random = randomStream(1);
const games = RULES.flatMap((rules) =>
  Array.from({ length: GAMES_OF_EACH_RULES }, () => playedGame(rules, 0, random).save()),
);
const totals = COUNTS.map((workers) => ({ workers, ms: 0, bytes: 0 }));
for (const save of games) {
  /** @type {MoveReview[] | undefined} */
  let expected;
  for (const total of totals) {
    const { entries, ms, bytes } = await review(save, total.workers);
    expected ??= entries;
    deepStrictEqual(entries, expected);
    total.ms += ms;
    total.bytes = Math.max(total.bytes, bytes);
  }
}
const columns = ["Workers", "Mean time", "Speed", "Most wasm memory, in all"];
const row = table(`A review at level 4, on ${games.length} games`, columns);
for (const { workers, ms, bytes } of totals)
  row(
    workers,
    duration(ms / games.length),
    ratio(totals[0].ms / ms),
    `${Math.round(bytes / 1e6)} MB`,
  );
await browser.close();
server.close();
