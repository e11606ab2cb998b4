// A full wasm memory refuses what needs more, and loses no game.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { root } from "../../scripts/run.js";

async function fillMemory() {
  const { default: assert } = await import("node:assert/strict");
  const { Minesweeper, Reversi, revealWaves, updateBoard } = await import("flipfield");
  const large = (mines) => new Minesweeper({ rows: 1024, cols: 1024, mines, seed: 1 });
  const [fresh, played, othello] = [large(10), large(200_000), Reversi.load("f5d6")];
  played.reveal([9, 9]);
  const hidden = Array(1024).fill("E".repeat(1024));
  const saves = () => [fresh, played, othello].map((game) => game.save());
  const before = saves();

  const others = [];
  const isFull = { code: "TOO_LARGE", message: /memory is full/ };
  const small = () => new Minesweeper({ rows: 30, cols: 30, mines: 9 });
  for (const make of [() => large(10), small, () => othello.clone()]) {
    assert.throws(() => {
      for (;;) others.push(make());
    }, isFull);
  }
  const needMore = [
    () => fresh.reveal([500, 500]),
    () => played.clone(),
    () => played.at(0),
    () => played.stats,
    () => Minesweeper.load(before[1]),
    () => Minesweeper.load(`M${hidden.join("\n").slice(1)}`),
    () => revealWaves(hidden, [0, 0]),
    () => updateBoard(Array(4096).fill("E".repeat(4096)), [0, 0]),
  ];
  for (const call of needMore) assert.throws(call, isFull);
  assert.deepEqual(saves(), before);
  assert.deepEqual([fresh.status, fresh.board, played.layout.length], ["ready", hidden, 1024]);

  for (const game of others) game.free();
  for (const call of needMore) call();
  const twin = large(10);
  twin.reveal([500, 500]);
  console.log(twin.save() === fresh.save());
}

test("with the memory full, calls fail as TOO_LARGE and leave every game as it was", () => {
  const args = ["--wasm-max-mem-pages=2000", "--eval", `(${fillMemory})()`];
  assert.equal(execFileSync(process.execPath, args, { cwd: root, encoding: "utf8" }), "true\n");
});

async function fillWithSearches() {
  const { default: assert } = await import("node:assert/strict");
  const { Reversi } = await import("flipfield");
  const game = Reversi.load("f5d6c3d3c4f4f6f3e6e7");
  const isFull = { code: "TOO_LARGE", message: /memory is full/ };
  const calls = [
    () => game.evaluate({ level: 2 }),
    () => game.evaluate({ level: 4 }),
    () => game.suggest({ level: 4, seed: 1 }),
    () => game.review({ level: 3, from: 8 }),
  ];
  const answers = calls.map((call) => call());

  const searches = [];
  assert.throws(() => {
    for (;;) {
      searches.push(game.deepen());
      searches.at(-1).next();
    }
  }, isFull);
  // As the memory frees up, each call is refused, and then gives its usual answer.
  const outcomes = new Set();
  for (let freed = 1; searches.length > 0; freed *= 4) {
    for (const [index, call] of calls.entries()) {
      try {
        assert.deepEqual(call(), answers[index]);
        outcomes.add(`${index} answered`);
      } catch (error) {
        if (error.code !== isFull.code) throw error;
        outcomes.add(`${index} refused`);
      }
    }
    for (const search of searches.splice(0, freed)) search.return();
  }
  assert.deepEqual(
    calls.map((call) => call()),
    answers,
  );
  console.log([...outcomes].filter((outcome) => outcome.endsWith("refused")).length);
}

test("with the memory full of searches, a level gives its usual answer or TOO_LARGE", () => {
  const args = ["--wasm-max-mem-pages=512", "--eval", `(${fillWithSearches})()`];
  const options = { cwd: root, encoding: "utf8", timeout: 300_000 };
  assert.equal(execFileSync(process.execPath, args, options), "4\n");
});
