// Each way in which storage fails: the caller learns the cause, and no game is lost.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  Browser,
  entryOf,
  fileOf,
  openGame,
  page,
  plantDatabase,
  play,
  reversiGame,
  titlesIn,
  transcriptsIn,
} from "./support.js";

const WON = { result: { group: "2", isWon: true } };
const exported = async (library) => JSON.parse(await page.exportLibrary(library)).games;

/** A browser whose library has the won game "a", and a tab of it. */
async function withAGame() {
  const browser = new Browser();
  const library = await browser.open();
  await page.importLibrary(library, fileOf({ a: entryOf("f5", 1, WON) }));
  return { browser, library };
}

for (const call of ["open", "transaction", "getAll", "getAllKeys"]) {
  test(`an export is whole if ${call} fails once, and refused while it goes on failing`, async () => {
    const { browser } = await withAGame();
    let failures = Infinity;
    browser.fault = (method) => method === call && failures-- > 0 && "UnknownError";
    const library = await browser.open();
    await assert.rejects(page.exportLibrary(library), { why: "lost" });
    await assert.rejects(library.read("a"), { why: "lost" });
    failures = 1;
    assert.deepEqual(Object.keys(await exported(library)), ["a"]);
  });
}

test("a newer database is named as the cause, and the move waits in the journal", async () => {
  const { browser, library } = await withAGame();
  const opened = await openGame(library, "a");
  await plantDatabase(99);
  opened.game.value.engine.play("d6");
  opened.save({});
  await library.flush();
  assert.equal(library.trouble.value, "newer");
  await assert.rejects(page.exportLibrary(library), { why: "newer" });
  assert.equal(Object.keys(browser.storage).length, 1);
});

test("an upgrade that another tab holds up is named, and goes on when that tab closes", async (t) => {
  const browser = new Browser();
  const frozen = await plantDatabase(3, { games: [], copied: [] });
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const opening = browser.open();
  t.mock.timers.tick(60_000);
  const library = await opening;
  await reversiGame(library, "f5");
  assert.equal(library.trouble.value, "blocked");
  const recovered = new Promise((resolve) => library.trouble.subscribe((why) => why || resolve()));
  frozen.close();
  await recovered;
  assert.deepEqual([await transcriptsIn(library), Object.keys(browser.storage)], [["f5"], []]);
});

test("with storage denied, delete, undo, import and export work from memory", async () => {
  const browser = new Browser();
  browser.deny();
  const library = await browser.open();
  assert.equal(library.trouble.value, "denied");
  const file = fileOf({ a: entryOf("f5", 1, WON), b: entryOf("d3") });
  assert.equal((await page.importLibrary(library, file)).added, 2);
  assert.equal((await page.importLibrary(library, file)).known, 2);
  await play(library, "b", "c3");
  const whole = await library.read("a");
  await library.delete("a", whole);
  assert.deepEqual(await transcriptsIn(library), ["d3c3"]);
  assert.deepEqual((await exported(library)).a, { view: "reversi", changed: 1, ...WON });
  await library.restore("a", whole);
  assert.deepEqual(await transcriptsIn(library), ["d3c3", "f5"]);

  browser.fault = () => undefined;
  await library.flush();
  assert.equal(library.trouble.value, undefined);
  assert.deepEqual(await transcriptsIn(await browser.open()), ["d3c3", "f5"]);
});

test("a clock that is stored in passing is kept with storage denied", async () => {
  const browser = new Browser();
  browser.deny();
  const library = await browser.open();
  const opened = await reversiGame(library, "f5");
  opened.amend({ ms: "7000" });
  assert.equal((await opened.stored()).state.ms, "7000");
});

test("an import that does not fit says why, and counts just what a new tab finds", async () => {
  const browser = new Browser();
  const library = await browser.open();
  browser.writesLeft = 150;
  const games = Array.from({ length: 300 }, (_, at) => [`g${at}`, entryOf("f5", at)]);
  const { added, missing, cause } = await page.importLibrary(
    library,
    fileOf(Object.fromEntries(games)),
  );
  assert.deepEqual([added > 0, added + missing, cause], [true, 300, "full"]);
  assert.equal((await titlesIn(await browser.open())).length, added);
});

test("a move that the database never got is there in the next tab", async () => {
  const { browser, library } = await withAGame();
  browser.isFull = true;
  await play(library, "a", "d6");
  assert.equal(library.trouble.value, "full");
  await play(await browser.open(), "a", "c3");
  browser.isFull = false;
  const next = await browser.open();
  assert.deepEqual(
    [await transcriptsIn(next), next.trouble.value, Object.keys(browser.storage)],
    [["f5d6c3"], undefined, []],
  );
});

test("with no room anywhere a won game is deleted, its result is kept, and an Undo waits", async () => {
  const { browser, library } = await withAGame();
  const whole = await library.read("a");
  Object.assign(browser, { isFull: true, isLocalStorageFull: true });
  await library.delete("a", whole);
  assert.equal(library.trouble.value, undefined);
  assert.deepEqual(await exported(await browser.open()), {
    a: { view: "reversi", changed: 1, ...WON },
  });
  await library.restore("a", whole);
  assert.deepEqual([await transcriptsIn(library), library.trouble.value], [["f5"], "full"]);
  browser.isFull = false;
  await library.flush();
  assert.deepEqual(await transcriptsIn(await browser.open()), ["f5"]);
});

test("a game that is played on from the journal alone never replaces another tab's moves", async () => {
  const { browser, library } = await withAGame();
  const behind = await openGame(library, "a");
  await play(await browser.open(), "a", "f6");
  browser.fault = () => "UnknownError";
  behind.game.value.engine.play("d6");
  behind.save({});
  await library.flush();
  await play(await browser.open(), "a", "c3");
  browser.fault = () => undefined;
  assert.deepEqual(await transcriptsIn(await browser.open()), ["f5d6c3", "f5f6"]);
});

test("moves that had to wait are kept as a copy, if another tab has gone another way", async () => {
  const { browser, library } = await withAGame();
  Object.assign(browser, { isFull: true, isLocalStorageFull: true });
  await play(library, "a", "d6", "c3");
  browser.isFull = false;
  await play(await browser.open(), "a", "f6");
  await library.flush();
  assert.deepEqual(await transcriptsIn(await browser.open()), ["f5d6c3", "f5f6"]);
});
