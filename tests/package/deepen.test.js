// Searches that take a time, or steps, at the boundary. tests/engine has their answers.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Reversi } from "flipfield";
import { fixture, freshInstance, refuses, testOnData } from "./support.js";

const CLOSE_GAME =
  "c4e3f4c5d2f3f2c3e6e1c1f5f6e2d1b1d3f1c2b3d6g1g2d7c6b5d8h1g3e7h2h3e8g4g5h5h6c8b8f8g8h4c7h7f7g6b6a7a5b7a2a3a4g7b4b2a1a6a8h8";
const scores = (moves) => moves.map(({ cell, score, exact }) => [cell, score, exact]);

test("deepen works on the position at the call, and ends when all is exact", () => {
  const game = Reversi.load(CLOSE_GAME).at(46);
  const solved = scores(game.evaluate({ level: 5 }));
  const steps = game.deepen();
  game.undo();
  game.free();
  const all = [...steps];
  assert.deepEqual(Object.keys(all[0]), ["depth", "nodes", "moves"]);
  assert.deepEqual([all[0].depth, all.at(-1).depth, scores(all.at(-1).moves)], [1, 14, solved]);
  refuses(() => game.deepen(), "INVALID_STATE");
  assert.deepEqual([...Reversi.load(CLOSE_GAME).deepen()], []);
});

test("searches of different games can take turns", () => {
  const games = [Reversi.load(CLOSE_GAME).at(48), new Reversi({ board: "..../.OX./.XO./...." })];
  const running = games.map((game) => ({ steps: game.deepen(), moves: [], done: false }));
  for (let turns = 0; running.some(({ done }) => !done); turns++) {
    assert.ok(turns < 1000, "the searches do not end");
    for (const each of running) {
      const { value, done } = each.steps.next();
      Object.assign(each, { done }, value);
    }
  }
  const solved = games.map((game) => scores(game.evaluate({ level: 5 })));
  assert.deepEqual(
    running.map(({ moves }) => scores(moves)),
    solved,
  );
});

test("a search that is left gives its memory back, and a short one takes little", () => {
  const { api, memoryBytes } = freshInstance();
  const game = new api.Reversi();
  const churn = () => {
    for (let round = 0; round < 3000; round++) for (const _ of game.deepen()) break;
    return memoryBytes();
  };
  assert.equal(churn(), churn());
  assert.ok(memoryBytes() < 4 * 2 ** 20);
});

test("timeMs stands in place of level, and ends where the clock stands still", (t) => {
  const game = Reversi.load(CLOSE_GAME).at(44);
  assert.equal(game.suggest({ timeMs: 60_000 }).margin, game.suggest({ level: 5 }).margin);
  assert.deepEqual(scores(game.evaluate({ timeMs: 60_000 })), scores(game.evaluate({ level: 4 })));
  for (const options of [
    { timeMs: 1, level: 3 },
    { timeMs: -1 },
    { timeMs: "1" },
    { timeMs: NaN },
  ]) {
    refuses(() => game.suggest(options), "INVALID_OPTION", /timeMs/);
  }
  t.mock.method(performance, "now", () => 0);
  assert.equal(new Reversi().suggest({ timeMs: 5, seed: 1 }).margin, null);
});

test("deepen ends after timeMs of work, and a pause is no work", (t) => {
  let clock = 0;
  t.mock.method(performance, "now", () => clock++);
  const stepsWith = (pause) => {
    let count = 0;
    for (const _ of new Reversi().deepen({ timeMs: 30 })) {
      clock += pause;
      assert.ok(++count <= 30, "it does not end");
    }
    return count;
  };
  assert.ok(stepsWith(0) > 3);
  assert.equal(stepsWith(1000), stepsWith(0));
  assert.equal([...new Reversi().deepen({ timeMs: 0 })][0].moves.length, 4);
  for (const options of [{ level: 3 }, { timeMs: -1 }, null])
    refuses(() => new Reversi().deepen(options), "INVALID_OPTION");
});

test("long endings under both rules have the margins that other solvers found", () => {
  for (const { game, margin } of JSON.parse(fixture("endings.json")))
    assert.equal(Reversi.load(game).suggest({ timeMs: 600_000 }).margin, margin, game);
});

testOnData("FForum's first endings are solved", "fforum-1-19.obf", (text) => {
  for (const line of Reversi.split(text)) {
    const best = Math.max(...line.match(/[+-]\d+(?=;)/g).map(Number));
    assert.equal(Reversi.load(line).suggest({ timeMs: 60_000 }).margin, best);
  }
});
