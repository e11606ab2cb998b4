// "Try my mistakes" in Reversi, on every legal try at every mistake, and the place in a review.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { cellName } from "flipfield/board";
import { Reversi } from "flipfield/slim";
import { randomStream } from "../reference/boards.mjs";
import { page } from "./support.js";

const nameOf = (cell) => cellName(cell, "reversi");

/** The worker's two calls on this thread, at the page's levels unless others are given. */
const engineAt = ({ review, evaluate } = {}) => ({
  evaluate: async (game, { level }) => game.evaluate({ level: evaluate ?? level }),
  async *review(game, { from }) {
    yield* game.review({ from, level: review });
  },
});

function carelessGame(rules, random) {
  const game = new Reversi({ rules });
  while (game.turn) {
    const moves = game.moves();
    const any = moves[Math.floor(random() * moves.length)];
    game.play(random() < 0.3 ? any : game.suggest({ level: 2 }).cell);
  }
  return game;
}

/** The reply to each legal try, by the move's name. */
async function repliesAt(engine, game, mistake) {
  const exercise = page.exerciseFor(engine, game, mistake);
  const replies = {};
  for (const cell of game.at(mistake.move).moves())
    replies[nameOf(cell)] = await exercise.judge(cell);
  return { replies, answer: nameOf((await exercise.answer()).marks.hint) };
}

test("the played move is never praised, and neither is one that the same search finds no better", async () => {
  const [random, counts] = [randomStream(1), { found: 0, wrong: 0, unsure: 0 }];
  for (let round = 0; round < 12; round++) {
    const game = carelessGame(["chain", "classic"][round % 2], random);
    for (const mistake of game.at(42).review({ level: 2 }).filter(page.isBlamed)) {
      const { replies, answer } = await repliesAt(
        engineAt({ review: 2, evaluate: 2 }),
        game,
        mistake,
      );
      const scores = game.at(mistake.move).evaluate({ level: 2 });
      const scoreOf = (name) => scores.find(({ cell }) => nameOf(cell) === name).score;
      const played = nameOf(mistake.played.cell);
      assert.equal(replies[played].outcome, "wrong");
      assert.ok(answer === played || replies[answer].outcome !== "wrong");
      for (const [name, { outcome, headline }] of Object.entries(replies)) {
        counts[outcome]++;
        assert.equal(headline.startsWith("Yes"), outcome === "found");
        if (outcome === "found")
          assert.ok(scoreOf(name) > scoreOf(played) + 3 && scoreOf(name) > scores[0].score - 4);
      }
    }
  }
  assert.ok(
    Object.values(counts).every((count) => count > 20),
    JSON.stringify(counts),
  );
});

test("in an ending, a try counts just if perfect play makes it better, near the best, and keeps the result", async () => {
  const random = randomStream(2);
  let tries = 0;
  for (let round = 0; round < 20; round++) {
    const game = carelessGame(["chain", "classic"][round % 2], random);
    const entries = game
      .review({ from: Math.min(48, game.moveCount) })
      .filter(({ move }) => move >= 48);
    for (const entry of entries) {
      assert.deepEqual(page.exactFinding(entry.move, entry.played, entry.best), entry);
      if (!page.isBlamed(entry)) continue;
      const { replies } = await repliesAt(engineAt(), game, entry);
      for (const { cell, score } of game.at(entry.move).evaluate({ level: 5 })) {
        const keepsResult = Math.sign(score) === Math.sign(entry.best.score);
        const counts = score > entry.played.score && entry.best.score - score < 4 && keepsResult;
        assert.equal(replies[nameOf(cell)].outcome, counts ? "found" : "wrong");
        tries++;
      }
    }
  }
  assert.ok(tries > 100, `${tries}`);
});

test("just before a chain ending, a try that is too close to blame is not therefore good", async () => {
  const game = Reversi.load(
    "chain: f5d6c4f3e3d3c5f4d7b6c6b4a6f6b3b5a3b7e6c3g5e8g4g3c7c8d8h3h4e7f8h5f2e2f7a4a5g8",
  );
  const before = game.at(37);
  const [best, ...others] = before.evaluate({ level: 3 });
  const played = [best, ...others].find(({ cell }) => nameOf(cell) === "g8");
  const mistake = { move: 37, played, best, cost: 20, verdict: "mistake", turning: false };
  const exercise = page.exerciseFor(engineAt(), game, mistake);
  for (const cell of [
    [7, 6],
    [6, 6],
  ])
    assert.notEqual((await exercise.judge(cell)).outcome, "found");
});

test("after any steps and tries, the board is the line so far, and a link opens the same board and line", () => {
  const game = Reversi.load("f5d6c3d3c4f4f6f3");
  const step = fc.oneof(
    fc.constantFrom("back", "forward", "home", "end"),
    fc.nat(3),
    fc.nat(8).map((seek) => ({ seek })),
  );
  const walk = (steps) => {
    // The line as plain names, and how far along it the player is.
    const own = game.transcript.match(/../g);
    let [path, line] = [{ at: 0 }, own];
    for (const what of steps) {
      const at = { back: path.at - 1, forward: path.at + 1, home: 0, end: line.length }[what];
      const before = Reversi.load(line.slice(0, path.at).join(""));
      if (at !== undefined) path = { ...path, at: Math.max(0, Math.min(at, line.length)) };
      else if (what.seek !== undefined)
        [path, line] = [{ at: what.seek, variation: path.variation }, own];
      else if (before.turn) {
        const cell = before.moves()[what % before.moves().length];
        const wasNext = line[path.at] === nameOf(cell);
        const played = [...line.slice(0, path.at), nameOf(cell)];
        path = page.afterMove(game, path, cell);
        const whole = page.positionAt(game, { ...path, at: page.lengthOfLine(game, path) });
        const now = whole.transcript.match(/../g);
        assert.deepEqual(wasNext ? now : now.slice(0, path.at), wasNext ? line : played);
        line = now;
      }
      const query = new URLSearchParams(page.writeLink({}, [], page.spotOf(path)));
      for (const each of [path, page.pathTo(game, page.readSpot(query))]) {
        assert.equal(page.positionAt(game, each).transcript, line.slice(0, path.at).join(""));
        assert.equal(page.lengthOfLine(game, each), line.length);
      }
    }
  };
  fc.assert(fc.property(fc.array(step, { maxLength: 25 }), walk), { seed: 1, numRuns: 300 });
  assert.deepEqual(page.pathTo(game, { at: 5, from: 3, line: "a1b2" }), { at: 3 });
});
