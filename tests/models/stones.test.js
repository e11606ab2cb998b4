// Best flip, and Reversi with its review.

import assert from "node:assert/strict";
import { test } from "node:test";
import { bestMove, Reversi } from "flipfield";
import { LESSONS } from "../../www/models/flip-format.js";
import { Browser, withComputer } from "./support.js";

/** A pass comes with its next move, f8. */
const BEFORE_A_PASS = "e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8";
const SHORTEST_GAME = "e6f4e3f6g5d6e7f5c5";
/** Its review is exact from the first move, and quick. */
function smallGame() {
  const game = new Reversi({ board: ["....", ".OX.", ".XO.", "...."], rules: "classic" });
  // White has the win, until Black plays well and it does not.
  while (game.turn) game.play(game.evaluate().at(game.turn === "X" ? 0 : -1).cell);
  return game;
}

test("the lessons teach a trap, two traps and then a chain, and no count spoils them", () => {
  assert.deepEqual(
    LESSONS.map(({ board }) => bestMove(board).waves.map((wave) => wave.length)),
    [[2], [4], [1, 1]],
  );
  const browser = new Browser();
  const tab = browser.open("flip");
  tab.use("counts", true);
  for (const { board, moral } of LESSONS) {
    assert.equal(tab.scene.marks.counts, undefined);
    tab.model.pick(bestMove(board).cell);
    assert.equal(tab.said, `Solved! ${moral}`);
    tab.use("next");
  }
  const { readings, marks } = browser.open("flip").scene;
  assert.deepEqual([readings[0], marks.counts.length], ["Level 1 of 5", 5]);
});

test("a second try is judged on the board that is on show", () => {
  const tab = new Browser().open("flip", { board: ".X./.O./XO." });
  tab.model.pick([0, 2]);
  assert.match(tab.said, /^That would turn 1 stone in 1 wave/);
  const shown = tab.scene.board;
  tab.model.pick([2, 2]);
  assert.deepEqual(tab.scene.board, bestMove(shown).board);
  tab.model.pick([0, 0]);
  assert.match(tab.said, /^Solved! This one is done/);
});

test("an answer that was shown is never called solved", () => {
  const tab = new Browser().open("flip", { board: ".X./.O./XO." });
  tab.use("answer");
  const answer = "The best move is c3. It turns 2 stones in 2 waves.";
  assert.equal(tab.reload().said, answer);
  tab.use("retry");
  tab.model.pick([2, 2]);
  assert.equal(tab.said, answer);
});

test("settings in any order give the same untouched game", (t) => {
  const { browser, reply } = withComputer(t);
  const changes = Object.entries({ side: "O", rules: "classic", level: "3" });
  for (const order of ["012", "021", "102", "120", "201", "210"]) {
    for (const key of Object.keys(browser.storage)) browser.storage.removeItem(key);
    const tab = browser.open("reversi");
    for (const index of order) {
      tab.use(...changes[index]);
      reply();
    }
    const { engine, side, level } = tab.reload().model.game;
    assert.deepEqual([engine.rules, side, level, engine.moveCount], ["classic", "O", 3, 1]);
    assert.deepEqual([browser.games, tab.model.controls["settings-note"]], [[], ""]);
  }
});

test("no change of settings hands the person's stones to the computer", (t) => {
  const { browser, reply } = withComputer(t);
  for (const [level, change] of [
    [2, { side: "O" }],
    [2, { rules: "classic" }],
    [0, { level: 2, side: "O" }],
  ]) {
    const { model } = browser.open("reversi", { game: new Reversi().save(), level });
    model.pick([4, 5]);
    reply();
    if (level === 0) model.pick([5, 3]);
    model.set(change);
    reply();
    assert.equal(model.game.engine.moveCount, 2);
    assert.match(model.controls["settings-note"], /from the next game/);
  }
});

test("a finished game keeps its level, and only a game at one level is counted", (t) => {
  const { browser, reply } = withComputer(t);
  const tab = browser.open("reversi");
  const playUntil = (isDone) => {
    for (; !isDone(); reply()) if (tab.model.isPersonsTurn) tab.model.pick(tab.engine.moves()[0]);
  };
  tab.use("level", "1");
  playUntil(() => tab.engine.winner);
  const won = tab.engine.winner === "X" ? "1" : "0";
  tab.use("level", "2");
  assert.equal(tab.reload().scene.readings[2], "Level 1");
  tab.use("new");
  playUntil(() => tab.engine.moveCount > 1);
  tab.use("level", "1");
  playUntil(() => tab.engine.winner);
  assert.deepEqual(browser.statistics, [["Reversi, level 1", "1", won, won, "–"]]);
});

test("a pass stays on show until the person has seen it, and the computer's moves store no visit", (t) => {
  const { browser, reply } = withComputer(t);
  const tab = browser.open("reversi", {
    game: Reversi.load(`${BEFORE_A_PASS}f8`).save(),
    level: 1,
  });
  assert.match(tab.said, /^You had no move, and passed\. The computer’s move/);
  while (!tab.model.isPersonsTurn) reply();
  tab.model.pick([0, 0]);
  assert.match(
    tab.said,
    /^You had no move, and passed\. Your move\. You are Black\. No move at a1/,
  );
  assert.deepEqual({ ...browser.storage }, {});
});

test("games against the computer vary", (t) => {
  const { browser, reply } = withComputer(t);
  const tab = browser.open("reversi");
  const games = new Set();
  for (let seed = 0; seed < 8; seed++) {
    tab.use("new");
    tab.model.game.seed = 100 * seed;
    for (let move = 0; move < 5; move++) {
      if (tab.model.isPersonsTurn) tab.model.pick(tab.engine.moves()[0]);
      reply();
    }
    games.add(tab.engine.transcript);
  }
  assert.ok(games.size >= 3, `${games.size} games`);
});

test("a reply that is found but not yet played never reaches another game", (t) => {
  for (const leave of [(tab) => tab.use("new"), (tab) => tab.go("mines")]) {
    const { browser, reply } = withComputer(t);
    const tab = browser.open("reversi");
    tab.model.pick([4, 5]);
    browser.work();
    leave(tab);
    const before = { ...browser.storage };
    reply();
    assert.deepEqual({ ...browser.storage }, before);
  }
});

test("a file's games are browsed by name, store nothing, and outlive a reload", () => {
  const browser = new Browser();
  const tab = browser.open("reversi", { game: "f5", level: 0 });
  tab.model.pick([5, 3]);
  const [own, stored] = [tab.hash, { ...browser.storage }];
  const moves = ["f5 f5", ...Array(11).fill("d3 c5")];
  tab.router.bring(
    moves.map((line, at) => `[Black "B${at}"]\n[White "W"]\n1. ${line} *`).join("\n\n"),
  );
  assert.equal(tab.model.controls["game-choice"].value, 1);
  for (let game = 2; game < 12; game++) tab.use("game-choice", game);
  tab.use("previous");
  tab.use("game-choice", 0);
  assert.match(tab.said, /That game was not opened\. .*cannot be played/);
  assert.throws(() => tab.router.bring("f5 f5"), /cannot be played/);
  const { controls, review } = tab.reload().model;
  const { items, value } = controls["game-choice"];
  assert.deepEqual([items.length, items[value], review.position], [12, "Game 12, B11 – W", 1]);
  assert.equal(controls.players, "Black: B11 · White: W");
  assert.equal(new Browser().open(tab.model.link).model.controls.players, controls.players);
  assert.deepEqual({ ...browser.storage }, stored);
  tab.back();
  assert.equal(tab.hash, own);
});

test("moves that fit both sets of rules say which was taken, and offer the other", () => {
  const tab = new Browser().open("reversi");
  tab.router.bring("f5d6");
  assert.match(tab.model.controls["rules-note"], /read under classic rules/);
  tab.use("other-rules");
  assert.equal(tab.reload().engine.rules, "chain");
  assert.equal(tab.model.controls["other-rules"].text, "Use classic rules");
  tab.router.bring(tab.engine.save());
  assert.ok(!tab.model.controls["rules-offer"].isShown);
});

test("a review leads with the move that decided the game, and gives the outlook on both sides", () => {
  const [browser, game] = [new Browser(), smallGame()];
  const tab = browser.open("reversi");
  tab.router.bring(game.save());
  browser.work();
  // The last move after which the result under perfect play is another.
  const leads = Array.from({ length: game.moveCount }, (_, move) => {
    const then = game.at(move);
    return then.suggest({ level: 5 }).margin * (then.turn === "X" ? 1 : -1);
  });
  const last = leads.findLastIndex((lead) => Math.sign(lead) !== Math.sign(leads.at(-1)));
  assert.match(tab.model.controls.summary, new RegExp(`^Move ${last + 1}: .* decided the game`));
  tab.use("key-moves", 0);
  const words = (lead) =>
    lead ? `${lead > 0 ? "Black" : "White"} wins by ${Math.abs(lead)}` : "a draw";
  const outlook = `Before: ${words(leads[last])} with best play. After: ${words(leads[last + 1])} `;
  assert.match(tab.said, new RegExp(`^Move ${last + 1}: .* changed the result.* ${outlook}`));
});

test("a game that ends early explains its lead, and playing on gives the person the move", (t) => {
  const { browser, reply } = withComputer(t);
  const tab = browser.open("reversi");
  tab.router.bring(SHORTEST_GAME);
  browser.work();
  assert.deepEqual(tab.model.review.leads.at(-1), { lead: 64, exact: true });
  assert.equal(
    tab.said,
    "Black wins, 13 to 0. The winner is also given the 51 empty cells, so the lead counts as 64.",
  );
  assert.match(
    tab.model.controls["key-moves"].items[0],
    /^Move 8: White’s f5 cost about \d+ stones$/,
  );
  tab.use("position", "7");
  tab.use("play-on");
  reply();
  assert.equal(tab.engine.transcript, SHORTEST_GAME.slice(0, 14));
  assert.match(tab.said, /^Your move\. You are White/);
  tab.back();
  assert.equal(tab.engine.transcript, SHORTEST_GAME);
});
