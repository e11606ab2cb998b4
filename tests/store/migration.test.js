// What earlier releases stored.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fixture } from "../package/support.js";
import { Browser, page, plantDatabase, play, titlesIn } from "./support.js";

const { stores, exported } = JSON.parse(fixture("page-storage.json"));
const item = (value, version = 2) => JSON.stringify({ version, value });
const oldKeys = ({ storage }) =>
  Object.keys(storage).filter((key) => page.isOldItem(key.slice("flipfield.".length)));

async function figuresIn(library) {
  return page
    .recordsOf(await library.everything())
    .map(({ played, won, streak, bestMs }) => [
      ...[played, won, streak].map(String),
      bestMs < Infinity ? `${(bestMs / 1000).toFixed(1)} s` : "–",
    ]);
}

/** Long after every date in the fixtures. */
const later = (t) => t.mock.method(Date, "now", () => 2e12);

for (const [release, { storage, games, statistics }] of Object.entries(stores)) {
  async function assertWhole(library, note) {
    assert.deepEqual(await titlesIn(library), games.toSorted(), note);
    assert.deepEqual(
      await figuresIn(library),
      statistics.map((row) => row.slice(1)),
      note,
    );
  }

  test(`storage of ${release} opens whole, wherever its migration is stopped`, async (t) => {
    later(t);
    for (let writes = 0, isStopped = true; isStopped; writes++) {
      const browser = new Browser(storage);
      browser.writesLeft = writes;
      await browser.open();
      isStopped = browser.writesLeft < 0;
      browser.writesLeft = Infinity;
      await assertWhole(await browser.open(), `stopped after ${writes} writes`);
      assert.deepEqual(oldKeys(browser), []);
    }
  });

  test(`storage of ${release} opens whole with no room in the database, and stays where it is`, async (t) => {
    later(t);
    const browser = new Browser(storage);
    const before = oldKeys(browser);
    browser.isFull = true;
    await assertWhole(await browser.open());
    await assertWhole(await browser.open());
    assert.deepEqual(oldKeys(browser), before);
  });
}

test("an export of version 2 is imported whole, and exported as it came", async () => {
  const library = await new Browser().open();
  await page.importLibrary(library, JSON.stringify(exported));
  assert.deepEqual(await titlesIn(library), stores["version 2"].games.toSorted());
  assert.deepEqual(JSON.parse(await page.exportLibrary(library)), exported);
});

test("a tab of the old release goes on playing one game, and does not undo a deletion", async () => {
  const browser = new Browser();
  const oldTabPlays = (game) => {
    browser.storage["flipfield.game.a1"] = item({
      view: "reversi",
      state: { game, level: "0" },
      changed: Date.now(),
    });
  };
  for (const [index, moves] of ["f5", "f5d6", "f5d6c3"].entries()) {
    oldTabPlays(moves);
    assert.match(
      `${await titlesIn(await browser.open())}`,
      new RegExp(`^[^:]*: ${index + 1} moves? in, \\d–\\d$`),
    );
    assert.equal(oldKeys(browser).length, 1);
  }
  const library = await browser.open();
  await library.delete("a1", await library.read("a1"));
  assert.deepEqual(await titlesIn(await browser.open()), []);
});

test("a game that goes on in both releases is kept both ways, once each", async () => {
  const browser = new Browser();
  for (const game of ["f5", "f5d6", "f5d6c3"]) {
    browser.storage["flipfield.game.a1"] = item({
      view: "reversi",
      state: { game, level: "0" },
      changed: Date.now(),
    });
    const library = await browser.open();
    if (game === "f5") await play(library, "a1", "f6");
  }
  assert.deepEqual(
    (await titlesIn(await browser.open())).map((title) => title.match(/\d moves/)[0]),
    ["2 moves", "3 moves"],
  );
});

test("a clock that was left running stops at the last move", async () => {
  const state = { game: "1EEM", ms: "1000", since: "5000", helped: "false" };
  const library = await new Browser({
    "flipfield.game.a1": item({ view: "mines", state, changed: 9000 }),
  }).open();
  assert.equal((await library.read("a1")).state.ms, "5000");
});

test("an item that is damaged or newer is listed and exported", async () => {
  for (const text of ["{", item({ view: "mines", changed: 1 }, 3)]) {
    const library = await new Browser({ "flipfield.game.x": text }).open();
    assert.deepEqual(await titlesIn(library), ["Damaged"]);
    assert.equal(JSON.parse(await page.exportLibrary(library)).games.x.unreadable, text);
  }
});

for (const version of [3, 4]) {
  const { database, storage, games, wins } = JSON.parse(fixture(`page-database-v${version}.json`));
  const winsIn = async (library) => (await figuresIn(library)).map(([, won]) => won);

  async function planted() {
    const browser = new Browser(storage);
    (await plantDatabase(version, database)).close();
    return browser;
  }

  test(`the database and the journal of version ${version} open whole, wherever that is stopped`, async () => {
    for (let writes = 0, isStopped = true; isStopped; writes++) {
      const browser = await planted();
      browser.writesLeft = writes;
      assert.deepEqual(await titlesIn(await browser.open()), games);
      isStopped = browser.writesLeft < 0;
      browser.writesLeft = Infinity;
      const library = await browser.open();
      assert.deepEqual([await titlesIn(library), await winsIn(library)], [games, wins]);
      assert.deepEqual(Object.keys(browser.storage), []);
    }
  });

  test(`the results of version ${version} outlive their games, in a storage that has since filled up`, async () => {
    const browser = await planted();
    const library = await browser.open();
    Object.assign(browser, { isFull: true, isLocalStorageFull: true });
    for (const [id, entry] of await library.everything()) await library.delete(id, entry);
    const next = await browser.open();
    assert.deepEqual([await titlesIn(next), await winsIn(next)], [[], wins]);
  });
}

test("with no room for the upgrade, version 3 can still be exported and changed", async () => {
  const { database, games } = JSON.parse(fixture("page-database-v3.json"));
  const browser = new Browser();
  (await plantDatabase(3, database)).close();
  browser.isFull = true;
  const library = await browser.open();
  assert.equal(Object.keys(JSON.parse(await page.exportLibrary(library)).games).length, 7);
  await library.delete("a1", await library.read("a1"));
  assert.equal(library.trouble.value, undefined);
  assert.equal((await titlesIn(await browser.open())).length, games.length - 1);
});

test("an old item goes only after a commit with strict durability", async (t) => {
  later(t);
  const browser = new Browser(stores["version 2"].storage);
  const committed = [];
  const { put } = IDBObjectStore.prototype;
  t.mock.method(IDBObjectStore.prototype, "put", function (...args) {
    const { transaction } = this;
    transaction.addEventListener("complete", () =>
      committed.push([transaction.durability, oldKeys(browser).length > 0]),
    );
    return put.apply(this, args);
  });
  await browser.open();
  assert.deepEqual([...new Set(committed.map(String))], ["strict,true"]);
  assert.deepEqual(oldKeys(browser), []);
});

test("old games that a failed database did not take are still listed and exported", async (t) => {
  later(t);
  const { storage, games } = stores["version 2"];
  const browser = new Browser(storage);
  browser.fault = () => "UnknownError";
  const library = await browser.open();
  browser.fault = () => undefined;
  assert.deepEqual(await titlesIn(library), games.toSorted());
});
