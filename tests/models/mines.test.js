// Minesweeper and its review.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Minesweeper } from "flipfield";
import { betterMove } from "../../www/models/mines-words.js";
import { Browser, withClock } from "./support.js";

function started(browser = new Browser()) {
  const tab = browser.open("mines");
  do {
    tab.use("Intermediate");
    tab.model.pick([8, 8]);
    browser.work();
  } while (tab.engine.status !== "playing");
  return { browser, tab };
}

function win(tab) {
  while (tab.engine.status === "playing") tab.model.pick(tab.engine.hint().cell);
}

const bestTime = (browser) => browser.statistics[0][4];

/** The review of a layout after these reveals. */
function reviewOf(layout, ...cells) {
  const [browser, game] = [new Browser(), Minesweeper.load(layout)];
  for (const cell of cells) game.reveal(cell);
  const tab = browser.open("mines", { game: game.save() });
  tab.use("open-review");
  browser.work();
  return tab;
}

test("undoing a flag keeps the best time, and anything that forfeits it says so", () => {
  const { browser, tab } = started();
  tab.model.pick(tab.engine.hint().cell, true);
  tab.use("undo");
  assert.equal(tab.model.controls["best-time-note"], "");
  win(tab);
  assert.match(tab.said, /^You win! .* That is your best time!$/);
  assert.match(bestTime(browser), /^\d+\.\d s$/);

  for (const [help, words] of [
    [(each) => each.use("hint"), /you took a hint/],
    [(each) => each.use("risks", true), /the risks were shown/],
    [(each) => [each.use("undo"), each.model.pick([8, 8])], /you took back an opened cell/],
  ]) {
    const { browser, tab } = started();
    help(tab);
    browser.work();
    assert.match(tab.reload().model.controls["best-time-note"], words);
    win(tab);
    assert.equal(bestTime(browser), "–");
  }
});

test("the clock runs while any window shows the game, and never goes back", (t) => {
  const pass = withClock(t);
  const { browser, tab } = started();
  pass(10_000);
  const other = browser.open("mines");
  const times = () => [tab, other].map((each) => each.scene.readings[1]);
  pass(5000);
  other.model.pick(other.engine.hint().cell, true);
  other.use("undo");
  tab.router.follow();
  assert.deepEqual(times(), ["0:15", "0:15"]);
  other.setHidden(true);
  tab.router.follow();
  other.router.follow();
  pass(5000);
  assert.deepEqual(times(), ["0:20", "0:20"]);
  tab.go("library");
  other.router.follow();
  pass(60_000);
  tab.back();
  pass(1000);
  win(tab);
  assert.equal(bestTime(browser), "21.0 s");
});

test("picks made while the mines are laid play nothing", () => {
  const browser = new Browser();
  const tab = browser.open("mines");
  tab.use("Expert");
  tab.model.pick([0, 0]);
  tab.model.pick([15, 29]);
  tab.model.pick([15, 28], true);
  browser.work();
  assert.deepEqual([tab.engine.moveCount, tab.model.game.clicks], [1, 1]);
});

test("in Flag mode every press flags; it outlives a reload, but not the game", () => {
  const tab = new Browser().open("mines");
  tab.use("flagging");
  tab.reload();
  tab.model.pick([0, 0], false);
  tab.model.pick([0, 1], true);
  assert.equal(tab.scene.board[0], "FFEEEEEEE");
  tab.use("new");
  assert.ok(!tab.model.controls.flagging.isOn);
});

test("the timer can be hidden, and finished numbers dimmed", () => {
  const { tab } = started();
  tab.use("hideTimer", true);
  assert.doesNotMatch(`${tab.scene.readings}`, /:/);
  const small = new Browser().open("mines", { game: "1M1E1M1" });
  small.model.pick([0, 1], true);
  assert.equal(small.scene.marks.dimmed, undefined);
  small.use("dim", true);
  assert.deepEqual(small.scene.marks.dimmed, [[0, 0]]);
  // A flag too many leaves a number unfinished.
  for (const col of [3, 5]) small.model.pick([0, col], true);
  assert.deepEqual(small.scene.marks.dimmed, [
    [0, 0],
    [0, 6],
  ]);
});

test("only a board made with no guessing says so", () => {
  const browser = new Browser();
  assert.ok(browser.open("mines").scene.readings.includes("No guessing"));
  const game = new Minesweeper({ rows: 9, cols: 9, mines: 10 }).save();
  const { model } = browser.open("mines", { game });
  assert.deepEqual(model.readings, ["Mines left 10", "", ""]);
  assert.match(model.controls["settings-note"], /This one may need a guess/);
  assert.equal(model.settings.noGuess, true);
});

test("a size that is refused keeps the game, and is explained in the player's words", () => {
  const { browser, tab } = started();
  const before = tab.model.link;
  for (const [typed, words] of [
    [{ rows: "" }, /whole numbers/],
    [{ rows: "257" }, /^The board is 257×9; the limit here is 256×256/],
    [{ rows: "2.5" }, /whole numbers/],
    [{ rows: "3", cols: "3", mines: "9" }, /^Mines is 9; the first click needs a safe cell/],
    [{ mines: "-1" }, /from 1/],
  ]) {
    tab.model.set(typed);
    tab.use("custom");
    assert.match(tab.model.controls["size-problem"], words);
    assert.equal(tab.model.link, before);
  }
  tab.model.set({ rows: "2", cols: "2", mines: "1" });
  tab.use("custom");
  tab.model.pick([0, 0]);
  browser.work();
  assert.match(tab.said, /untick “New games need no guessing”/);
});

test("a position that is pasted here opens in the Playground, and a bad text changes nothing", () => {
  const tab = new Browser().open("mines");
  const { hash } = tab;
  assert.throws(() => tab.router.bring("sweep1.AAAA"), { code: "INVALID_BOARD" });
  assert.equal(tab.hash, hash);
  tab.router.bring("3x2x1\nHFH\nH1H");
  assert.equal(tab.scene.readings[0], "Position 2×3");
});

test("the review answers whether a loss was the player's fault", () => {
  const summary = (...game) => reviewOf(...game).model.controls.summary;
  assert.match(summary("M1E", [0, 0]), /^Bad luck: no cell was safe.* 50%\.$/);
  assert.equal(
    summary("M1EE", [0, 0]),
    "It could have been avoided: that had a risk of 50%, and row 1, column 4 was safe.",
  );
  assert.match(summary("1MEE", [0, 1]), /that was a certain mine, and row 1, column 3 was safe/);
  assert.match(summary("M1EEEEEM", [0, 0]), /risk of 50%, though row 1, column \d had only 20%/);
  assert.equal(summary("M1E", [0, 2]), "Won with 1 forced guess.");
  assert.equal(summary("1MEE", [0, 3]), "Won by logic alone: every move was safe.");
});

test("at a guess the review shows the risks, the cell played, the better cell and its proof", () => {
  const { scene } = reviewOf("M1EE", [0, 0]);
  assert.deepEqual(scene.marks, {
    played: [0, 0],
    hint: [0, 3],
    proof: [[0, 1]],
    mines: [],
    risks: [[0.5, 0, 0.5, 0]],
  });
});

test("a hint gives its proof as a person would", () => {
  for (const [layout, proof] of [
    ["1M1E", "the marked mine is certain, and a mine in the ring cannot fit the outlined 1"],
    ["1MEE", "the marked mine is certain and none is left"],
    ["1MEM1EEE", "the marked mine is certain, 1 is left and the outlined 1 holds it"],
    ["M1EM1EE", "2 mines are left and the outlined 1 and 1 hold both"],
    ["M1E1M", "2 mines are left and with one in the ring they cannot fit the outlined 1 and 1"],
  ]) {
    const browser = new Browser();
    const tab = browser.open("mines", { game: layout });
    tab.use("hint");
    tab.use("hint");
    browser.work();
    assert.equal(tab.said.split(": ")[1], `${proof}.`);
  }
});

test("a hint stays while its mines are flagged, and goes when a cell opens", () => {
  const browser = new Browser();
  const tab = browser.open("mines", { game: "1M1EEEME" });
  tab.use("hint");
  browser.work();
  assert.match(tab.said, /^There is a safe move/);
  tab.use("hint");
  const { marks } = tab.scene;
  assert.deepEqual(marks.mines, [[0, 1]]);
  tab.model.pick([0, 1], true);
  assert.deepEqual([tab.scene.board[0][1], tab.scene.marks], ["F", marks]);
  tab.model.pick(marks.hint);
  assert.equal(tab.scene.marks.hint, undefined);
});

test("a hint with no safe cell says just that", () => {
  const browser = new Browser();
  const tab = browser.open("mines", { game: "M1E" });
  tab.use("hint");
  browser.work();
  assert.equal(tab.said, "No cell is certainly safe: you have to guess.");
});

test("a better cell with a higher risk is explained", () => {
  const hint = { kind: "guess", cell: [0, 0], risk: 0.3 };
  assert.match(betterMove(hint, 0.2), /at 30%: riskier now, .* likelier to win/);
  assert.match(betterMove(hint, 0.4), /at 30%\.$/);
});

test("the figures are those that are known", (t) => {
  assert.equal(reviewOf("EEEMEME", [0, 0], [0, 3]).model.controls.figures, "3BV 1 of 3");
  withClock(t);
  const value = {
    game: Minesweeper.load("EEEMEME").save(),
    ms: "2000",
    clicks: "0",
    helped: "false",
  };
  const tab = new Browser({ "flipfield.mines": JSON.stringify({ version: 1, value }) }).open(
    "mines",
  );
  // The second click does nothing, and still counts.
  for (const col of [0, 0, 4, 6]) tab.model.pick([0, col]);
  tab.use("open-review");
  assert.equal(
    tab.model.controls.figures,
    "Time 2.0 s · 3BV 3 · 3BV/s 1.50 · Clicks 4 · Efficiency 75%",
  );
});

test("a review never changes the game, and its link and a reload open it at the same move", () => {
  const { browser, tab } = started();
  win(tab);
  const before = { ...browser.storage };
  tab.use("open-review");
  browser.work();
  assert.equal(tab.model.review.findings.size, tab.engine.review().length);
  tab.use("position", "3");
  for (const each of [new Browser().open(tab.model.link), tab.reload()]) {
    assert.deepEqual([each.model.review.position, each.scene.board], [3, tab.engine.at(3).board]);
  }
  tab.use("close-review");
  assert.equal(tab.reload().model.review, undefined);
  assert.deepEqual({ ...browser.storage }, before);
});

test("playing on and trying again keep the mines, count in no statistics, and say so", () => {
  for (const action of ["play-on", "again"]) {
    const { browser, tab } = started();
    const { layout } = tab.engine;
    const row = layout.findIndex((line) => line.includes("M"));
    tab.model.pick([row, layout[row].indexOf("M")]);
    const { statistics } = browser;
    tab.use("open-review");
    tab.use(action);
    assert.deepEqual(tab.engine.layout, layout);
    assert.match(tab.model.controls["best-time-note"], /No best time/);
    win(tab);
    assert.equal(tab.engine.status, "won");
    assert.deepEqual(browser.statistics, statistics);
    assert.ok(browser.games.some(({ about }) => about.outcome.startsWith("Lost")));
  }
});
