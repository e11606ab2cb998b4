// No move is lost: imports and tabs. failures.test.js has a storage that fails.

import assert from "node:assert/strict";
import { test } from "node:test";
import { randomStream } from "../reference/boards.mjs";
import {
  Browser,
  entryOf,
  fileOf,
  openGame,
  page,
  reversiGame,
  transcriptOf,
  transcriptsIn,
} from "./support.js";

const importInto = page.importLibrary;

test("an import takes a game's later moves, and never its earlier ones", async () => {
  const library = await new Browser().open();
  await importInto(
    library,
    fileOf({ a: entryOf("f5", 1), b: entryOf("d3c3", 1), c: entryOf("c4", 1) }),
  );
  const second = fileOf({
    a: entryOf("f5d6", 2),
    b: entryOf("d3", 2),
    c: entryOf("c4", 1),
    d: entryOf("e6", 1),
  });
  assert.deepEqual(await importInto(library, second), {
    added: 1,
    updated: 1,
    known: 2,
    total: 4,
    missing: 0,
  });
  assert.deepEqual(await importInto(library, second), {
    added: 0,
    updated: 0,
    known: 4,
    total: 4,
    missing: 0,
  });
  assert.deepEqual(await transcriptsIn(library), ["c4", "d3c3", "e6", "f5d6"]);
});

test("a game that went two ways is kept twice, follows each way, and counts once", async () => {
  const library = await new Browser().open();
  const ended = (at) => ({ result: { group: "2", isWon: at === 5, ended: at } });
  await importInto(library, fileOf({ a: entryOf("f5d6", 1, ended(5)) }));
  for (const moves of ["f5f6", "f5f6e6"])
    await importInto(library, fileOf({ a: entryOf(moves, 2, ended(6)) }));
  assert.deepEqual(await transcriptsIn(library), ["f5d6", "f5f6e6"]);
  const [{ played, won }] = page.recordsOf(await library.everything());
  assert.deepEqual([played, won], [1, 1]);

  const file = await page.exportLibrary(library);
  const away = await new Browser().open();
  await importInto(away, fileOf({ a: entryOf("f5f6e6f4", 3) }));
  await importInto(away, file);
  assert.deepEqual(await transcriptsIn(away), ["f5d6", "f5f6e6f4"]);
});

test("a bad file adds nothing", async () => {
  const library = await new Browser().open();
  const file = fileOf({ a: entryOf("f5", 1), b: entryOf("d3", 1) });
  for (const bad of [
    file.slice(0, -2),
    file.replace(":2,", ":3,"),
    file.replace("changed", "x"),
    file.replace('"changed":1', '"changed":1e99'),
    '{"flipfield":2}',
  ]) {
    await assert.rejects(importInto(library, bad), /damaged, or from a newer version/);
  }
  for (const other of ['{"games":[]}', '{"name":"x"}', "null"])
    await assert.rejects(importInto(library, other), /not an export/);
  assert.deepEqual(await library.everything(), []);
});

test("only a move brings back a game that another tab has deleted", async () => {
  const browser = new Browser();
  const [library, other] = [await browser.open(), await browser.open()];
  const opened = await reversiGame(library, "f5");
  await other.delete(opened.id.value, await other.read(opened.id.value));
  for (const [kind, left] of [
    ["other", []],
    ["move", ["f5"]],
  ]) {
    opened.save({}, kind);
    await library.flush();
    assert.deepEqual(await transcriptsIn(await browser.open()), left);
  }
});

test("whatever three tabs do, in any order, the stored game only ever grows", async () => {
  for (let seed = 0; seed < 20; seed++) {
    const [random, browser] = [randomStream(seed), new Browser()];
    const choose = (list) => list[Math.floor(random() * list.length)];
    const watcher = await browser.open();
    const id = (await reversiGame(watcher, "f5")).id.value;
    const tabs = [];
    while (tabs.length < 3) {
      const library = await browser.open();
      tabs.push({ library, opened: await openGame(library, id) });
    }
    const stored = async () => transcriptOf((await watcher.database.read([id])).get(id));
    let before = "f5";
    for (let step = 0; step < 25; step++) {
      const tab = choose(tabs);
      const { engine } = tab.opened.game.value;
      if (random() < 0.6) {
        engine.play(choose(engine.moves()));
        tab.opened.save({});
      } else if (await tab.opened.missed()) tab.opened = await openGame(tab.library, id);
      if (random() < 0.5) continue;
      const now = await stored();
      assert.ok(now.startsWith(before), `seed ${seed}: ${before} became ${now}`);
      before = now;
    }
    assert.ok(before.length > 4, `seed ${seed}`);
  }
});

test("a search goes by name, kind, result and date", async () => {
  const library = await new Browser().open();
  const day = (date) => Date.parse(`2026-03-${date}T23:30`);
  await importInto(
    library,
    fileOf({
      a: entryOf('[Black "Zoé"]\n[Event "Paris Open"]\nf5', day("01")),
      b: entryOf("e6f4e3f6g5d6e7f5c5", day("02")),
      c: { view: "mines", state: { game: "1X" }, changed: day("03") },
    }),
  );
  const games = await library.everything();
  for (const [search, ids] of [
    [{}, "a,b,c"],
    [{ name: " OPEN zoe" }, "a"],
    [{ view: "reversi" }, "a,b"],
    [{ ending: "lost" }, "c"],
    [{ ending: "black", view: "mines" }, ""],
    [{ from: "2026-03-02", to: "2026-03-02" }, "b"],
  ]) {
    assert.equal(
      `${games
        .filter(page.matcherFor({ ...page.NO_SEARCH, ...search }))
        .map(([id]) => id)
        .sort()}`,
      ids,
    );
  }
});

test("a game's outcome gives the player's own stones first", () => {
  const { read, describe } = page.FORMATS.reversi;
  const outcome = (side) =>
    describe(read({ game: "e6f4e3f6g5d6e7f5c5", level: "2", side })).outcome;
  assert.deepEqual([outcome("X"), outcome("O")], ["Won, 13–0", "Lost, 0–13"]);
});

test("a name is found as it is typed on a plain keyboard", () => {
  for (const [name, ...queries] of [
    ["Søren Ærø", "soren", "aero SOREN", "Søren", "Soeren"],
    ["Łukasz", "lukasz"],
    ["Groß", "gross", "GROẞ"],
    ["O’Neil", "O'Neil", "oneil", "o neil"],
    ["O'Neil", "O’Neil"],
    ["Dahl, Eva", "Eva Dahl"],
    ["Eva Dahl", "Dahl, Eva", "Dahl,Eva"],
    ["Nguyễn İpek", "nguyen ipek"],
    ["高梨 悠介", "悠介"],
  ]) {
    for (const query of queries) {
      assert.ok(page.nameMatcher(query)(name), query);
      assert.ok(!page.nameMatcher(query)("Zed Quux"), query);
    }
  }
});
