// Generated sequences of what a player does in two tabs, while any storage call may fail.
//
// The model is a list of promises: each is a game that a tab showed with no word of trouble. A promise
// is kept if some game has all of its moves, and it is given up only when the player deletes that game.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import {
  Browser,
  entryOf,
  fileOf,
  listedIn,
  openGame,
  page,
  transcriptOf,
  transcriptsIn,
} from "./support.js";

/** No line is the start of another, so one game cannot stand in for another. */
const OPENINGS = { a: "f5", b: "d3", c: "c4" };
const WON = { result: { group: "2", isWon: true } };
const ERRORS = ["QuotaExceededError", "UnknownError", "InvalidStateError", "abort"];

const hasAllOf = (lines, line) => lines.some((other) => other.startsWith(line));

/** Undefined if storage refused, which is always allowed. */
const orRefused = (promise) => promise.catch((error) => assert.ok(error.why, error));

class World {
  browser = new Browser();
  tabs = [];
  promised = new Set();
  /** Every line that was ever played or imported. */
  played = new Set();
  /** The ids whose results were promised. */
  won = new Set();

  /** A deletion that still waits in some tab may yet take its game. */
  promise(line) {
    const waiting = this.tabs.filter(({ library }) => library.trouble.value);
    if (
      !hasAllOf(
        waiting.flatMap((tab) => tab.deletedLines),
        line,
      )
    )
      this.promised.add(line);
  }

  /** Waits for the writes that a step has started, and returns whether the tab calls all saved. */
  async isSaved({ library, writes }) {
    await Promise.all(writes.splice(0));
    return !library.trouble.value;
  }

  async reload(index) {
    const library = await this.browser.open();
    const [writes, save] = [[], library.save.bind(library)];
    library.save = (...args) => writes[writes.push(save(...args)) - 1];
    this.tabs[index] = { library, writes, deletedLines: [] };
  }

  async pick({ library }, choice) {
    const games = (await orRefused(listedIn(library))) ?? [];
    return games[choice % games.length] ?? [];
  }

  async open(tab, choice) {
    const [id] = await this.pick(tab, choice);
    tab.opened = (id && (await orRefused(openGame(tab.library, id)))) ?? tab.opened;
  }

  async move(tab, choice) {
    if (!tab.opened) await this.open(tab, choice);
    const { opened, library } = tab;
    if (!opened) return;
    const { engine } = opened.game.value;
    const moves = engine.moves();
    if (moves.length === 0) return;
    engine.play(moves[choice % moves.length]);
    this.played.add(engine.transcript);
    opened.save({});
    await this.isSaved(tab);
    // As the page does, a tab that has missed a move takes up the newer game.
    const missed = await opened.missed();
    if (missed) tab.opened = await orRefused(openGame(library, opened.id.value));
    else if (await this.isSaved(tab)) this.promise(engine.transcript);
  }

  async delete(tab, choice) {
    const [id, whole] = await this.pick(tab, choice);
    if (!id) return;
    const line = transcriptOf(whole);
    for (const promise of this.promised)
      if (line.startsWith(promise)) this.promised.delete(promise);
    tab.deleted = [id, whole];
    tab.deletedLines.push(line);
    await tab.library.delete(id, whole);
    if (!tab.library.trouble.value) {
      const left = await orRefused(tab.library.read(id));
      assert.ok(!left?.state || left.written !== whole.written, "a deleted game is gone");
    }
  }

  async undo(tab) {
    if (!tab.deleted) return;
    const [id, whole] = tab.deleted;
    tab.deleted = undefined;
    await tab.library.restore(id, whole);
    if (await this.isSaved(tab)) this.promise(transcriptOf(whole));
  }

  async import(tab, choice) {
    const [id, line] = Object.entries(OPENINGS)[choice % 3];
    this.played.add(line);
    const { missing } = await page.importLibrary(
      tab.library,
      fileOf({ [id]: entryOf(line, 1, WON) }),
    );
    if (missing > 0) return;
    this.promise(line);
    this.won.add(id);
  }

  async export({ library }) {
    const file = await orRefused(page.exportLibrary(library));
    if (file) this.check(Object.entries(JSON.parse(file).games), "an export");
  }

  check(games, where) {
    const lines = games.filter(([, { state }]) => state).map(([, entry]) => transcriptOf(entry));
    for (const line of this.promised) assert.ok(hasAllOf(lines, line), `${where} lacks ${line}`);
    for (const line of lines) assert.ok(this.played.has(line), `${where} has invented ${line}`);
    const won = games.filter(([, { result }]) => result).map(([id]) => page.familyOf(id));
    for (const id of this.won) assert.ok(won.includes(id), `${where} lacks the result of ${id}`);
  }

  mend() {
    Object.assign(this.browser, { fault: () => undefined, isLocalStorageFull: false });
  }

  /** What a reload would find, if storage worked. It commits nothing, so the waiting writes go on waiting. */
  async checkReload() {
    this.mend();
    const library = new page.Library(new page.Items(() => this.browser.storage), page.FORMATS);
    this.check(await library.everything(), "a reload");
  }
}

const steps = fc.array(
  fc.record({
    action: fc.constantFrom(
      ...["move", "move", "move", "open", "delete", "undo", "import", "export", "reload"],
    ),
    tab: fc.nat(1),
    choice: fc.nat(11),
    /** The calls from `from` on fail, `count` of them. */
    fault: fc.option(
      fc.record({
        name: fc.constantFrom(...ERRORS),
        from: fc.nat(9),
        count: fc.constantFrom(1, 3, Infinity),
      }),
      { freq: 2 },
    ),
    isLocalStorageFull: fc.boolean(),
  }),
  { minLength: 5, maxLength: 40, size: "max" },
);

test("what a tab calls saved is there after a reload, and an export is whole or refused", async (t) => {
  // A clock of its own makes a seed repeat. Node's mock would record every call.
  const { now } = Date;
  let time = 2e12;
  Date.now = () => time++;
  t.after(() => Object.assign(Date, { now }));
  let promises = 0;
  const property = fc.asyncProperty(steps, async (sequence) => {
    const world = new World();
    for (const index of [0, 1]) await world.reload(index);
    await world.import(world.tabs[0], 0);
    for (const { action, tab, choice, fault, isLocalStorageFull } of sequence) {
      let calls = 0;
      world.browser.isLocalStorageFull = isLocalStorageFull;
      world.browser.fault = () =>
        fault && calls++ >= fault.from && calls <= fault.from + fault.count && fault.name;
      await (action === "reload" ? world.reload(tab) : world[action](world.tabs[tab], choice));
      await world.checkReload();
    }
    promises += world.promised.size;

    // Once storage works, all that waited is stored, and nothing that a tab shows is lost by it.
    for (const { library } of world.tabs) {
      const shown = await transcriptsIn(library);
      await library.flush();
      assert.equal(library.trouble.value, undefined);
      assert.deepEqual(await transcriptsIn(await world.browser.open()), shown);
    }
    assert.deepEqual(Object.keys(world.browser.storage), []);
  });
  await fc.assert(property, { seed: Number(process.env.SEED ?? 1), numRuns: 200 });
  assert.ok(promises > 400, `only ${promises} promises were made`);
});
