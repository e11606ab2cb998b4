// The list of games, the statistics, export and import, and what earlier releases stored.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fixture } from "../package/support.js";
import { Browser, withClock } from "./support.js";

/** Plays an Intermediate game to its end, which takes `ms`. */
function finish(browser, pass, isWon, ms = 1000) {
  const tab = browser.open("mines");
  do {
    tab.use("Intermediate");
    tab.model.pick([8, 8]);
    browser.work();
  } while (tab.engine.status !== "playing");
  pass(ms);
  while (tab.engine.status === "playing") {
    tab.model.pick(
      isWon ? tab.engine.hint().cell : (tab.engine.analyze().mines[0] ?? tab.engine.hint().cell),
    );
  }
  pass(1);
  return tab;
}

const titles = (browser) =>
  browser.games.map(({ about }) => (about ? `${about.title}: ${about.outcome}` : "Damaged"));

test("statistics count each game once, by its first ending, and outlive its deletion", (t) => {
  const [pass, browser] = [withClock(t), new Browser()];
  finish(browser, pass, true, 9000);
  const lost = finish(browser, pass, false);
  lost.use("undo");
  while (lost.engine.status === "playing") lost.model.pick(lost.engine.hint().cell);
  finish(browser, pass, true, 7500);
  finish(browser, pass, true, 8000);
  const expected = [["Intermediate, no guessing", "4", "3", "2", "7.5 s"]];
  assert.deepEqual(browser.statistics, expected);

  const before = { ...browser.storage };
  const { model } = browser.open("library");
  for (const { id } of browser.games) model.toggleDeleted(id);
  assert.deepEqual([browser.games, browser.statistics], [[], expected]);
  assert.ok(!JSON.stringify(browser.storage).includes("sweep1."));
  for (const { id } of model.page.games) model.toggleDeleted(id);
  assert.deepEqual({ ...browser.storage }, before);
});

test("an export opens whole in another browser, and importing it twice adds nothing", (t) => {
  const [pass, home, away] = [withClock(t), new Browser(), new Browser()];
  finish(home, pass, true);
  home.open("library").model.toggleDeleted(home.games[0].id);
  finish(home, pass, false);
  home.open("reversi", { game: '[Black "A <b>"]\nf5', level: 0 }).model.pick([5, 3]);
  const file = home.open("library").router.library.export();
  const { model } = away.open("library");
  for (const added of ["2 new games", "0 new games"]) {
    model.bring(file);
    assert.equal(model.message, `Imported ${added}.`);
    assert.deepEqual([away.games, away.statistics], [home.games, home.statistics]);
  }
});

test("an import keeps both of a game that went two ways, and a bad file adds nothing", (t) => {
  const [pass, home] = [withClock(t), new Browser()];
  home.open("mines").model.pick([0, 0], true);
  const away = new Browser(home.storage);
  for (const [col, browser] of [home, away].entries()) {
    pass(1);
    browser.open("mines").model.pick([1, col], true);
  }
  const file = away.open("library").router.library.export();
  const { model } = home.open("library");
  for (const bad of [
    file.slice(0, -2),
    file.replace(":2,", ":3,"),
    file.replace("changed", "x"),
    "{}",
  ]) {
    assert.throws(() => model.bring(bad), /no library file/);
  }
  assert.equal(home.games.length, 1);
  model.bring(file);
  model.bring(file);
  assert.deepEqual(
    home.games.map(({ about }) => about.board[1].slice(0, 2)),
    ["EF", "FE"],
  );
});

test("a long library is listed a page at a time", () => {
  const browser = new Browser();
  for (let count = 0; count < 30; count++)
    browser.open("mines", { game: "EEM" }).model.pick([0, 2], true);
  const { model } = browser.open("library");
  assert.equal(model.page.hasMore, true);
  model.showMore();
  assert.deepEqual([model.page.games.length, model.page.hasMore], [30, false]);
});

const { stores, exported } = JSON.parse(fixture("page-storage.json"));

for (const [release, { storage, games, statistics, settings }] of Object.entries(stores)) {
  const assertWhole = (browser, note) => {
    assert.deepEqual(titles(browser).sort(), games.toSorted(), note);
    assert.deepEqual(browser.statistics, statistics, note);
    const { level, side, rules } = browser.open("reversi").model.settings;
    assert.deepEqual({ level, side, rules }, settings, note);
  };

  test(`storage of ${release} opens whole, wherever its migration is stopped`, () => {
    for (let changes = 0, isStopped = true; isStopped; changes++) {
      const browser = new Browser(storage);
      browser.changesLeft = changes;
      browser.open("library");
      isStopped = browser.changesLeft < 0;
      browser.changesLeft = Infinity;
      assertWhole(browser, `stopped after ${changes} changes`);
      const old = /^flipfield\.(\w+\.replaced|flip|reversi|mines|playground|best-times)$/;
      assert.deepEqual(
        Object.keys(browser.storage).filter((key) => old.test(key)),
        [],
      );
    }
  });

  test(`storage of ${release} opens whole with no room to spare`, () => {
    const browser = new Browser(storage);
    browser.quota = browser.used;
    assertWhole(browser);
    assertWhole(browser);
  });
}

test("the games that were on show before the library are the latest in it", () => {
  const browser = new Browser(stores["78ee322"].storage);
  assert.equal(browser.open("mines").scene.readings[1], "1:01");
  assert.equal(browser.open("playground").model.game.text, "XO?");
});

test("deleting a game frees a storage that an old list of games has filled", () => {
  const states = [{ text: `XO.\n#${"x".repeat(5000)}` }, { text: "XOO." }];
  const browser = new Browser({
    "flipfield.playground.replaced": JSON.stringify({ version: 1, value: states }),
  });
  browser.quota = browser.used;
  const tab = browser.open("library");
  assert.equal(tab.isFull, true);
  tab.model.toggleDeleted(tab.model.page.games[1].id);
  assert.deepEqual([tab.isFull, titles(browser)], [false, ["Playground, Reversi 1×4: 0 steps"]]);
  assert.ok(browser.used < 500);
});

test("an export of version 2 is imported whole", () => {
  const browser = new Browser();
  browser.open("library").model.bring(JSON.stringify(exported));
  const { games, statistics } = stores["version 2"];
  assert.deepEqual([titles(browser).sort(), browser.statistics], [games.toSorted(), statistics]);
});
