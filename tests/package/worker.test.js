// flipfield/worker against the plain calls, on generated calls. tests/page has it in a browser.

import assert from "node:assert/strict";
import { setMaxListeners } from "node:events";
import { test } from "node:test";
import fc from "fast-check";
import * as plain from "flipfield";
import { Engine } from "flipfield/worker";
import { reactive } from "vue";
import { refuses } from "./support.js";
import { Worker } from "./web-worker.js";

const { Minesweeper, Reversi } = plain;
globalThis.Worker = Worker;
// Each waiting call listens for the end of its worker.
setMaxListeners(100);

const GAME =
  "c4e3f4c5d2f3f2c3e6e1c1f5f6e2d1b1d3f1c2b3d6g1g2d7c6b5d8h1g3e7h2h3e8g4g5h5h6c8b8f8g8h4c7h7f7g6b6a7a5b7a2a3a4g7b4b2a1a6a8h8";
const THROWN = new Error("from a getter");
const fail = () => {
  throw THROWN;
};

function newEngine(t, options) {
  const engine = new Engine(options);
  t.after(() => engine.close());
  const before = Worker.started;
  return { engine, started: () => Worker.started - before };
}

async function all(values) {
  const list = [];
  for await (const value of values) list.push(value);
  return list;
}
const byMove = (entries) => entries.toSorted((a, b) => a.move - b.move);

function playedField(moves) {
  const game = new Minesweeper({ rows: 8, cols: 8, mines: 14, seed: 3 });
  for (let move = 0; move < moves && game.hint(); move++) game.reveal(game.hint().cell);
  return game;
}
const freed = new Reversi();
freed.free();

const oddValue = fc.constantFrom(
  ...[undefined, null, true, -1, 1.5, NaN, Infinity, 1e300, 2n, "3", "", Symbol(), () => 1],
  ...[[], [1], {}, new Map([["level", 1]]), new Date(0), new Uint8Array(2), new Array(1e9)],
  ...[new Proxy([], { get: fail }), new Proxy({}, { ownKeys: fail })],
);
const mostly = (usual, odd = oddValue) =>
  fc.oneof({ arbitrary: usual, weight: 6 }, { arbitrary: odd, weight: 1 });
/** As it is, or in one of the shapes in which programs hold such a value. */
const held = (values) =>
  fc.tuple(values, fc.boolean()).map(([value, wraps]) => (wraps ? reactive(value) : value));

const reversi = held(fc.constantFrom(48, 52, 59, 60).map((moves) => Reversi.load(GAME).at(moves)));
/** One that is quick to review at any level. */
const shortReversi = held(
  fc.constant(Reversi.load(GAME).at(48)).map(({ board, turn }) => {
    const game = new Reversi({ board, player: turn, rules: "classic" });
    for (const name of GAME.slice(96).match(/../g)) game.play(name);
    return game;
  }),
);
const field = held(fc.constantFrom(0, 1, 4, 9).map(playedField));
const noGame = fc.oneof(oddValue, fc.constantFrom(freed, GAME), reversi, field);
const letter = mostly(fc.constantFrom("E", "E", "E", "1", 1, "F", "!"));
const board = fc.oneof(
  fc.constantFrom("1E1E", "E1E\nE!E", "3E"),
  held(fc.array(mostly(fc.constantFrom("E1EE", "EEEE", "1E")), { maxLength: 3 })),
  held(fc.array(mostly(fc.tuple(letter, letter, letter)), { maxLength: 2 })),
  fc.constantFrom(257, 1025).map((length) => Array.from({ length }, () => "E")),
);
const cell = mostly(held(fc.tuple(mostly(fc.nat(2)), mostly(fc.nat(8)))));

const SHAPES = [
  (options) => options,
  reactive,
  Object.create,
  (options) => ({ ...options, levle: 1 }),
  (options) => Object.create(Object.defineProperty({ ...options }, "other", { get: fail })),
  (options) => Object.defineProperty({ ...options }, "from", { get: fail, enumerable: true }),
];
const optionsOf = (known, requiredKeys = []) => {
  const values = Object.entries(known).map(([key, usual]) => [key, mostly(usual)]);
  const given = fc.record(Object.fromEntries(values), { requiredKeys });
  const shape = mostly(fc.constant(SHAPES[0]), fc.constantFrom(...SHAPES));
  return mostly(fc.tuple(given, shape).map(([options, shaped]) => shaped(options)));
};
const level = fc.integer({ min: 0, max: 3 });
const part = (most) => ({ from: fc.nat(most), to: fc.nat(most) });
const mines = optionsOf({ mines: fc.nat(3) });
const side = fc.integer({ min: 3, max: 5 });

const method =
  (Game, name) =>
  (game, ...args) =>
    Game.prototype[name].apply(game, args);
const isA = (Game, value) => Object.prototype.isPrototypeOf.call(Game.prototype, value);
const solving =
  (name) =>
  (target, ...args) =>
    isA(Minesweeper, target) ? target[name](...args) : Reflect.get(plain, name)(target, ...args);
const anyField = mostly(fc.oneof(field, board), noGame);
/** Only the scores of a search that shares its table are sure to be the same. */
const lastScores = (steps) => steps.at(-1)?.moves.map(({ cell, score }) => [cell, score]);

/** For each call: its arguments, the plain call, and what to compare. */
const CALLS = {
  suggest: [
    [mostly(reversi, noGame), optionsOf({ level, seed: fc.nat() })],
    method(Reversi, "suggest"),
  ],
  evaluate: [[mostly(reversi, noGame), optionsOf({ level })], method(Reversi, "evaluate")],
  deepen: [
    [mostly(reversi, noGame), optionsOf({ timeMs: fc.constant(1e6) })],
    (...args) => [...method(Reversi, "deepen")(...args)],
    lastScores,
  ],
  review: [
    fc.oneof(
      fc.tuple(shortReversi, optionsOf({ level, ...part(12) })),
      fc.tuple(mostly(field, oddValue), optionsOf(part(9))),
    ),
    (game, options) => method(isA(Reversi, game) ? Reversi : Minesweeper, "review")(game, options),
    byMove,
  ],
  flipPuzzle: [
    [optionsOf({ rows: side, cols: side, minWaves: fc.nat(2), seed: fc.nat() }, ["seed"])],
    plain.flipPuzzle,
    // Without a seed, it is random.
    (puzzle, options) => (options?.seed === undefined ? puzzle.board.length : puzzle),
  ],
  analyze: [[anyField, mines], solving("analyze")],
  hint: [[anyField, mines], solving("hint")],
  explain: [[anyField, cell, mines], solving("explain")],
  reveal: [
    [mostly(field, noGame), cell],
    (game, at) => {
      const copy = method(Minesweeper, "clone")(game);
      return { waves: copy.reveal(at), game: copy };
    },
    ({ game, waves }) => [game.save(), waves],
  ],
};
const anyCall = fc.oneof(
  ...Object.entries(CALLS).map(([name, [args]]) =>
    fc.record({ name: fc.constant(name), args: Array.isArray(args) ? fc.tuple(...args) : args }),
  ),
);

async function outcomeOf(call, { name, args }) {
  const [, , compared = (answer) => answer] = CALLS[name];
  try {
    const result = call(...args);
    return {
      answer: compared(await (result?.[Symbol.asyncIterator] ? all(result) : result), ...args),
    };
  } catch (error) {
    assert.ok(error instanceof plain.FlipfieldError, error);
    return { ...error, message: error.message, isFromGetter: error.cause === THROWN };
  }
}

test("any calls at once give the answers and the errors of the plain calls, and no worker dies", async (t) => {
  const { engine, started } = newEngine(t, { workers: 2 });
  const seen = new Set();
  const agree = async (calls, dropped) => {
    const stop = new AbortController();
    const endless = all(engine.deepen(new Reversi(), { signal: stop.signal }));
    const review = engine.review(Reversi.load(GAME), { level: 1, signal: stop.signal });
    if (dropped) await review.next();
    const found = calls.map((call) => outcomeOf(engine[call.name].bind(engine), call));
    stop.abort("enough");
    for (const stopped of [endless, review.next()]) await assert.rejects(stopped, /enough/);
    for (const [index, call] of calls.entries()) {
      const expected = await outcomeOf(CALLS[call.name][1], call);
      assert.deepEqual(await found[index], expected);
      seen.add(`${call.name} ${"answer" in expected}`).add(expected.code);
    }
  };
  const calls = fc.array(anyCall, { minLength: 6, maxLength: 12 });
  // Sampled, since fast-check's own report would trip over the getters that throw.
  for (const round of fc.sample(fc.tuple(calls, fc.boolean()), { seed: 1, numRuns: 200 }))
    await agree(...round);
  const names = Object.keys(CALLS).flatMap((name) => [`${name} true`, `${name} false`]);
  const codes = ["INVALID_BOARD", "INVALID_CELL", "INVALID_OPTION", "INVALID_STATE", "TOO_LARGE"];
  assert.deepEqual(
    [...names, ...codes].filter((kind) => !seen.has(kind)),
    [],
  );
  assert.equal(started(), 2);
});

test("a review has the same entries on any number of workers", async (t) => {
  for (const [text, options] of [
    [GAME, { level: 2 }],
    [GAME, { level: 3, from: 35, to: 43 }],
    [`chain: ${GAME.slice(0, 8)}`, { level: 3 }],
  ]) {
    const game = Reversi.load(text);
    for (const workers of [1, 3]) {
      const { engine, started } = newEngine(t, { workers });
      assert.deepEqual(byMove(await all(engine.review(game, options))), game.review(options));
      assert.equal(started(), workers);
    }
  }
});

test("moves, scores and a review of one move need only one worker", async (t) => {
  const { engine, started } = newEngine(t, { workers: 4 });
  const game = Reversi.load(GAME).at(20);
  await Promise.all([
    engine.suggest(game),
    engine.evaluate(game),
    all(engine.deepen(game, { timeMs: 5 })),
    all(engine.review(game, { level: 2, from: 19 })),
  ]);
  assert.equal(started(), 1);
});

test("a short call is answered while every worker reviews, and closing ends the review", async (t) => {
  const { engine } = newEngine(t, { workers: 2 });
  const review = engine.review(Reversi.load(GAME), { level: 5 });
  const entries = [(await review.next()).value];
  const rest = assert.rejects(async () => {
    for await (const entry of review) entries.push(entry);
  }, /the engine was closed/);
  await engine.suggest(new Reversi(), { level: 1 });
  assert.ok(entries.length < 30, `${entries.length}`);
  engine.close();
  await rest;
});

test("the engine's own options are checked", async (t) => {
  for (const options of [
    { workers: 0 },
    { workers: 1.5 },
    { workers: "2" },
    { worker: 2 },
    null,
    2,
  ])
    refuses(() => new Engine(options), "INVALID_OPTION", /worker/);
  const { engine } = newEngine(t);
  await assert.rejects(engine.flipPuzzle({ signal: new AbortController() }), {
    code: "INVALID_OPTION",
    message: /AbortSignal/,
  });
});
