// Best flip, and Reversi with its review.

import assert from "node:assert/strict";
import { test } from "node:test";
import { bestMove, Reversi } from "flipfield";
import { FlipModel } from "../../www/models/flip.js";
import { LESSONS } from "../../www/models/flip-format.js";
import { ReversiModel } from "../../www/models/reversi.js";
import { Browser, said } from "./support.js";

/** A pass comes with its next move, f8. */
const BEFORE_A_PASS = "e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8";
const SHORTEST_GAME = "e6f4e3f6g5d6e7f5c5";

/** `reply` lets the computer make a move. Node 20.12's own mock timers fail on `clearTimeout()`. */
function withComputer(t) {
  const waiting = new Set();
  t.mock.method(globalThis, "setTimeout", (action) => waiting.add(action) && action);
  t.mock.method(globalThis, "clearTimeout", (action) => waiting.delete(action));
  const browser = new Browser();
  const reply = () => {
    browser.work();
    for (const action of [...waiting]) if (waiting.delete(action)) action();
  };
  return { browser, reply };
}

test("the lessons teach a trap, two traps and then a chain, and are not shown again", () => {
  assert.deepEqual(
    LESSONS.map(({ board }) => bestMove(board).waves.map((wave) => wave.length)),
    [[2], [4], [1, 1]],
  );
  const browser = new Browser();
  const model = browser.open(FlipModel);
  for (const { board, moral } of LESSONS) {
    model.pick(bestMove(board).cell);
    assert.equal(said(model), `Solved! ${moral}`);
    model.next();
  }
  assert.equal(browser.open(FlipModel).scene.readings[0], "Level 1 of 5");
});

test("an answer that was shown is never called solved", () => {
  const browser = new Browser();
  browser.open(FlipModel, { board: ".X./.O./XO." }).showAnswer();
  const model = browser.open(FlipModel);
  const answer = "The best move is c3. It turns 2 stones in 2 waves.";
  assert.equal(said(model), answer);
  model.retry();
  model.pick([2, 2]);
  assert.equal(said(model), answer);
});

test("settings in any order give the same untouched game", (t) => {
  const { browser, reply } = withComputer(t);
  const changes = [{ side: "O" }, { rules: "classic" }, { level: 3 }];
  for (const order of ["012", "021", "102", "120", "201", "210"]) {
    browser.items.clear();
    const model = browser.open(ReversiModel);
    for (const index of order) {
      model.choose(changes[index]);
      reply();
    }
    const { game, side, level } = browser.open(ReversiModel).current;
    assert.deepEqual([game.rules, side, level, game.history.length], ["classic", "O", 3, 1]);
    assert.deepEqual([model.recent, model.settingsNote], [[], ""]);
  }
});

test("no change of settings hands the person's stones to the computer", (t) => {
  const { browser, reply } = withComputer(t);
  for (const [level, change] of [
    [2, { side: "O" }],
    [2, { rules: "classic" }],
    [0, { level: 2, side: "O" }],
  ]) {
    const link = { game: new Reversi().save(), level: `${level}` };
    const model = browser.open(ReversiModel, link);
    model.pick([4, 5]);
    reply();
    if (level === 0) model.pick([5, 3]);
    model.choose(change);
    reply();
    assert.equal(model.current.game.history.length, 2);
    assert.match(model.settingsNote, /from the next game/);
  }
});

test("a pass stays on show until the person has seen it", (t) => {
  const { browser, reply } = withComputer(t);
  const link = { game: Reversi.load(`${BEFORE_A_PASS}f8`).save(), level: "1", seed: "1" };
  const model = browser.open(ReversiModel, link);
  assert.match(said(model), /^You had no move, and passed\. The computer’s move/);
  while (!model.isPersonsTurn) reply();
  model.pick([0, 0]);
  assert.match(
    said(model),
    /^You had no move, and passed\. Your move\. You are Black\. No move at a1/,
  );
});

test("games against the computer vary", (t) => {
  const { browser, reply } = withComputer(t);
  const model = browser.open(ReversiModel);
  const games = new Set();
  for (let seed = 0; seed < 8; seed++) {
    model.start();
    model.current.seed = 100 * seed;
    for (let move = 0; move < 5; move++) {
      if (model.isPersonsTurn) model.pick(model.current.game.moves()[0]);
      reply();
    }
    games.add(model.current.game.transcript);
  }
  assert.ok(games.size >= 3, `${games.size} games`);
});

test("a reply that is found but not yet played never reaches a new game", (t) => {
  const { browser, reply } = withComputer(t);
  const model = browser.open(ReversiModel);
  model.pick([4, 5]);
  browser.work();
  model.start();
  reply();
  assert.equal(model.current.game.transcript, "");
});

test("a file of games opens in the review with a choice, and a bad one changes nothing", () => {
  const browser = new Browser();
  const model = browser.open(ReversiModel);
  model.bring("1. f5 d6 *\n\n1. d3 c5 *\n\n1. a1 a2 *");
  assert.deepEqual(model.file.names, [
    "Game 1 of 3: 3–3",
    "Game 2 of 3: 3–3",
    "Game 3 of 3: damaged",
  ]);
  model.chooseGame(1);
  assert.deepEqual([model.current.game.transcript, model.review.length], ["d3c5", 2]);
  model.chooseGame(2);
  assert.match(said(model), /Game 3 was not opened/);
  model.bring("f5 f5");
  assert.match(model.refusal, /cannot be played/);
  assert.deepEqual([model.current.game.transcript, model.file.chosen], ["d3c5", 1]);
  model.bring("1. f5 f5 *\n\n1. c4 c3 *");
  assert.deepEqual([model.current.game.transcript, model.file.chosen], ["c4c3", 1]);
});

test("a game that ends early ends on its exact lead, and can be played on from any move", (t) => {
  const { browser, reply } = withComputer(t);
  const model = browser.open(ReversiModel);
  model.bring(SHORTEST_GAME);
  browser.work();
  const { review } = model;
  assert.deepEqual(review.leads.at(-1), { lead: 64, exact: true });
  assert.equal(said(model), "Black wins, 13 to 0.");
  assert.match(review.costliest[0].label, /^Move 8: White’s f5 cost about \d+ stones$/);
  review.seek(7);
  model.playOn();
  reply();
  assert.equal(model.current.game.transcript, SHORTEST_GAME.slice(0, 14));
  assert.match(said(model), /^Your move\. You are White/);
  assert.match(model.recent[0].summary, /13–0, over, shared/);
});
