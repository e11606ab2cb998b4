// flipfield/worker in a browser, from plain modules under a strict policy.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { explain, flipPuzzle, hint, Minesweeper, Reversi } from "flipfield";
import { Engine } from "flipfield/worker";
import { launch } from "../../scripts/browser.js";
import { root } from "../../scripts/run.js";
import { serve } from "../../scripts/serve.js";

const { server, url } = await serve(root, 0);
const browser = await launch();
after(async () => {
  await browser.close();
  server.close();
});

const GAME =
  "c4e3f4c5d2f3f2c3e6e1c1f5f6e2d1b1d3f1c2b3d6g1g2d7c6b5d8h1g3e7h2h3e8g4g5h5h6c8b8f8g8h4c7h7f7g6b6a7a5b7a2a3a4g7b4b2a1a6a8h8";

/** A page with `engine` and these entries' exports as globals, and the files that it has asked for. */
async function open(t, ...entries) {
  const context = await browser.newContext();
  t.after(() => context.close());
  const files = [];
  context.on("request", (request) => files.push(request.url().split("/").at(-1)));
  const page = await context.newPage();
  await page.goto(`${url}tests/page/worker.html`);
  await page.evaluate(
    async ([names, GAME]) => {
      for (const name of [...names, "worker"])
        Object.assign(globalThis, await import(`/dist/${name}.js`));
      const all = async (values) => {
        const list = [];
        for await (const value of values) list.push(value);
        return list;
      };
      Object.assign(globalThis, { engine: new globalThis.Engine(), all, GAME });
    },
    [entries, GAME],
  );
  return { page, files };
}

const byMove = (entries) => entries.toSorted((a, b) => a.move - b.move);

test("each call gives what the main thread would, with the wasm downloaded once", async (t) => {
  const { page, files } = await open(t, "index");
  const field = new Minesweeper({ rows: 9, cols: 9, mines: 20, seed: 1, noGuess: true });
  const found = await page.evaluate(async (save) => {
    const game = Reversi.load(GAME).at(44);
    const { game: opened, waves } = await engine.reveal(Minesweeper.load(save), [4, 4]);
    for (let move = 0; move < 5; move++) opened.reveal((await engine.hint(opened)).cell);
    const steps = engine.deepen(game);
    const others = Promise.all([
      engine.suggest(game, { level: 4, seed: 2 }),
      engine.evaluate(game.at(9)),
      engine.flipPuzzle({ seed: 3 }),
      engine.analyze(opened),
      engine.hint(["E1EE"], { mines: 1 }),
      engine.explain("1E1E", [0, 1], { mines: 1 }),
    ]);
    const reviews = [all(engine.review(game, { level: 2, from: 30 })), all(engine.review(opened))];
    game.free();
    const last = (await all(steps)).at(-1).moves.map(({ score }) => score);
    return { waves, others: await others, reviews: await Promise.all(reviews), last };
  }, field.save());
  assert.deepEqual(found.waves, field.reveal([4, 4]));
  for (let move = 0; move < 5; move++) field.reveal(field.hint().cell);
  const game = Reversi.load(GAME).at(44);
  assert.deepEqual(found.others, [
    game.suggest({ level: 4, seed: 2 }),
    game.at(9).evaluate(),
    flipPuzzle({ seed: 3 }),
    field.analyze(),
    hint(["E1EE"], { mines: 1 }),
    explain("1E1E", [0, 1], { mines: 1 }),
  ]);
  assert.deepEqual(found.reviews.map(byMove), [
    game.review({ level: 2, from: 30 }),
    field.review(),
  ]);
  assert.deepEqual(
    found.last,
    game.evaluate({ level: 4 }).map(({ score }) => score),
  );
  assert.deepEqual(
    files.filter((file) => file.endsWith(".wasm")),
    [],
  );
});

test("it runs on one game's wasm, and fetches the whole one only for the other game", async (t) => {
  const { page, files } = await open(t, "reversi");
  assert.deepEqual(
    await page.evaluate(() => engine.suggest(new Reversi())),
    new Reversi().suggest(),
  );
  assert.ok(!files.includes("flipfield.wasm"));
  assert.deepEqual((await page.evaluate(() => engine.hint("E1EE", { mines: 1 }))).cell, [0, 3]);
  assert.ok(files.includes("flipfield.wasm"));
});

test("an abort rejects with its reason, and keeps the worker and its tables", async (t) => {
  const { page, files } = await open(t, "index");
  const found = await page.evaluate(async () => {
    const ending = Reversi.load(GAME).at(44);
    const nodesToSolve = async () => (await all(engine.deepen(ending))).at(-1).nodes;
    const cold = await nodesToSolve();
    const stop = new AbortController();
    const { signal } = stop;
    const paused = engine.deepen(ending.at(9), { signal });
    await paused.next();
    const endless = engine.suggest(ending.at(9), { timeMs: 1e9, signal }).catch((reason) => reason);
    await engine.suggest(ending.at(20), { level: 1 });
    stop.abort("enough");
    const late = [paused.next(), engine.flipPuzzle({ signal })].map((call) =>
      call.catch((reason) => reason),
    );
    return { reasons: await Promise.all([endless, ...late]), share: (await nodesToSolve()) / cold };
  });
  assert.deepEqual(found.reasons, ["enough", "enough", "enough"]);
  assert.ok(found.share < 0.2, `${found.share}`);
  assert.equal(files.filter((file) => file === "worker-thread.js").length, 1);
});

test("if the worker cannot start or is closed, calls reject and the next one tries again", async (t) => {
  const { page } = await open(t);
  const ask = () => page.evaluate(() => engine.hint("1E", { mines: 1 }).catch(({ code }) => code));
  for (const files of [/(flipfield\.wasm|index\.js)$/, /worker-thread\.js$/]) {
    await page.evaluate(() => engine.close());
    await page.context().route(files, (route) => route.abort());
    assert.equal(await ask(), "INVALID_STATE");
    await page.context().unrouteAll();
  }
  const closed = await page.evaluate(() => {
    const waiting = engine.flipPuzzle().catch(({ message }) => message);
    engine.close();
    return waiting;
  });
  assert.deepEqual([closed, await ask()], ["the engine was closed", null]);
});

test("where the policy forbids the only way left, the error says so, and what to do", async (t) => {
  const { page } = await open(t, "index");
  await page.context().route(/worker-thread\.js$/, (route) => route.fulfill({ status: 404 }));
  const message = await page.evaluate(() => engine.flipPuzzle().catch(({ message }) => message));
  assert.match(message, /Content Security Policy.*blob: in worker-src.*worker-thread\.js/);
});

test("if no more workers can start, the first does the whole review", async (t) => {
  const { page } = await open(t, "index");
  await page.evaluate(() => {
    globalThis.engine = new Engine({ workers: 3 });
    return engine.flipPuzzle();
  });
  await page.context().route(/worker-\w+\.js$/, (route) => route.abort());
  const entries = await page.evaluate(() => all(engine.review(Reversi.load(GAME), { level: 2 })));
  assert.deepEqual(
    [byMove(entries), page.workers().length],
    [Reversi.load(GAME).review({ level: 2 }), 1],
  );
});

/** Collects garbage until something holds. */
async function collectUntil(page, holds) {
  for (let round = 0; !(await holds()); round++) {
    assert.ok(round < 100, "it is never released");
    await page.requestGC();
  }
}

test("a dropped engine ends its workers, but not while one of its calls is in use", async (t) => {
  const { page } = await open(t, "index");
  await page.evaluate(async () => {
    globalThis.review = new Engine({ workers: 2 }).review(Reversi.load(GAME), { level: 3 });
    await review.next();
    globalThis.moving = new Engine().suggest(new Reversi(), { timeMs: 300 });
  });
  for (let round = 0; round < 3; round++) await page.requestGC();
  const found = await page.evaluate(async () => [
    (await all(review)).length,
    (await moving).margin,
  ]);
  assert.deepEqual([found, page.workers().length > 1], [[59, null], true]);
  await collectUntil(page, () => page.workers().length === 0);
});

test("a dropped review gives its memory back", async (t) => {
  const { page } = await open(t, "index");
  // The worker's wasm memory is not in reach, but it frees a job that it is told to stop.
  await page.evaluate(async () => {
    const { postMessage } = Worker.prototype;
    globalThis.jobs = new Set();
    Worker.prototype.postMessage = function (request) {
      if (request?.start) jobs.add(request.id);
      if (request?.stop) jobs.delete(request.id);
      postMessage.call(this, request);
    };
    globalThis.engine = new Engine({ workers: 1 });
    globalThis.review = engine.review(Reversi.load(GAME), { signal: new AbortController().signal });
    await review.next();
  });
  await page.requestGC();
  assert.equal(await page.evaluate(() => jobs.size), 1);
  await page.evaluate(() => delete globalThis.review);
  await collectUntil(page, () => page.evaluate(() => jobs.size === 0));
  assert.equal(page.workers().length, 1);
});

test("on a server it imports, and a call says that there is no worker", async () => {
  await assert.rejects(new Engine().suggest(new Reversi()), { code: "INVALID_STATE" });
});
