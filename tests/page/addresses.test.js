// No game is lost: addresses, Back, tabs, visits and links.

import assert from "node:assert/strict";
import { fixture } from "../package/support.js";
import { PHONE, pageTests } from "./support.js";

const test = await pageTests();

const hashOf = (player) => new URL(player.page.url()).hash;

async function emptyCells(player) {
  const board = await player.shown("board");
  return board.flatMap((line, row) => [...line.matchAll(/[.E]/g)].map(({ index }) => [row, index]));
}

/** For each view: a move that leaves a game unfinished, another game, and a link. */
const VIEWS = {
  flip: {
    first: (player) => player.press("Skip the lessons"),
    play: async (player) =>
      player.press((await player.shown("marks")).last ? "Retry" : "Show answer"),
    restart: (player) => player.press("Next puzzle"),
    link: { board: ".X./.O./XO.", level: "2" },
  },
  reversi: {
    first: (player) => player.set({ Opponent: "0" }),
    play: async (player) => player.pick((await player.shown("marks")).legal[0]),
    restart: (player) => player.press("New game"),
    link: { game: "f5d6c3", level: "0", side: "X" },
  },
  mines: {
    play: async (player) => player.pick((await emptyCells(player))[0], true),
    restart: (player) => player.size("Expert"),
    link: { game: "1EEE/EMEM" },
  },
  playground: {
    play: async (player) => player.pick((await emptyCells(player)).at(-1)),
    restart: (player) => player.press("Clear"),
    link: { text: "XO.O.", kind: "reversi", clicks: "0,2" },
  },
};

for (const [name, { first, play, restart, link }] of Object.entries(VIEWS)) {
  async function begin(player) {
    await player.open(`#${name}`);
    await first?.(player);
    await play(player);
    await player.stored();
  }

  test(`${name}: tabs on one game follow each other, and another game leaves them alone`, async (player) => {
    await begin(player);
    const second = await player.newTab(`#${name}`);
    assert.equal(hashOf(second), hashOf(player));
    await play(second);
    const board = await second.shown("board");
    await player.showsBoard(board);
    await restart(player);
    assert.notEqual(hashOf(second), hashOf(player));
    await second.reload();
    await second.showsBoard(board);
    await player.page.goBack();
    await player.showsBoard(board);
  });

  test(`${name}: a link stores nothing until a move, and Back returns one's own game`, async (player) => {
    await begin(player);
    const [own, entries] = [await player.shown("board"), await player.entries()];
    await player.paste(
      ` https://example.org/play/#${name}?${new URLSearchParams({ v: 1, ...link })}\n`,
    );
    await player.sees("Not in your library", "#visit");
    await player.reload();
    assert.deepEqual(await player.entries(), entries);
    await play(player);
    await player.stored();
    assert.match(hashOf(player), /\?id=\w+$/);
    const played = await player.shown("board");
    await player.reload();
    await player.showsBoard(played);
    await player.page.goBack();
    await player.showsBoard(own);
    assert.equal((await player.listed()).length, 2);
  });

  test(`${name}: a damaged link gives a message, and leaves the game as it was`, async (player) => {
    await begin(player);
    const before = await player.stored();
    for (const query of [
      "",
      "v=1",
      "v=2&board=XO.&text=XO.",
      "v=3&board=XO.&text=XO.",
      "v=1&game=sweep1.AAAA&board=%zz&text=%3Cb%3E",
    ]) {
      await player.open(`#${name}?${query}`);
      await player.sees("That link is damaged", "#notices");
      await player.sees(/\S/, "#view");
      assert.deepEqual(await player.stored(), before);
    }
  });
}

test("a link opens when it is pasted into any view", async (player) => {
  await player.openLink("mines", { game: "1EEE/EMEM" });
  const link = await player.copied();
  for (const view of ["home", "library", ...Object.keys(VIEWS)]) {
    await player.open(`#${view}`);
    await player.paste(link);
    await player.showsBoard(["1EEE", "EEEE"]);
  }
});

test("a link opens among words, unless it is one of two, or a game only quotes it", async (player) => {
  await player.openLink("mines", { game: "1EEE/EMEM" });
  const link = await player.copied();
  for (const text of [
    `Try this one (${link}), it is hard.`,
    `Was c4 a mistake?\n[${link}](${link})\nBye`,
  ]) {
    await player.open("#home");
    await player.paste(text);
    await player.showsBoard(["1EEE", "EEEE"]);
  }
  await player.paste(`${link} or ${link.replace("#mines", "#flip")}`);
  await player.sees("The text has 2 links", "#notices");
  await player.paste(`[Site "${link}"]\n1. f5 d6 *`);
  await player.page.waitForURL(/#reversi/);
});

test("a move outlives a tab that closes straight after it", async (player) => {
  await player.open("#mines");
  const other = await player.newTab("#mines");
  await other.stored();
  // Its database never answers, so only what is written at once is kept.
  await other.page.evaluate(() => {
    IDBObjectStore.prototype.getAll = () => new Promise(() => {});
  });
  await other.pick([0, 0], true);
  await other.page.close();
  await player.open("#mines");
  await player.sees("Mines left 9", "#readings");
});

test("games that were never touched do not pile up", async (player) => {
  await player.open("#mines");
  for (const size of ["Expert", "Intermediate"]) await player.size(size);
  await player.page.keyboard.press("n");
  assert.equal(Object.keys(await player.entries()).length, 1);
  await player.open("#mines");
  await player.sees("Mines left 40", "#readings");
  assert.deepEqual(await player.listed(), []);
});

test(
  "“Back to your own game” returns to the game that was on show, even after a reload",
  async (player) => {
    await player.open("#mines");
    await player.pick([0, 0], true);
    await player.size("Expert");
    await player.pick([0, 0], true);
    await player.turnTo("Library");
    await player.turnTo("Minesweeper, Beginner, no guessing");
    await player.sees("Mines left 9", "#readings");
    await player.page.goto(`${player.home}#mines?v=1&game=EEM`);
    await player.reload();
    await player.turnTo("Back to your own game");
    await player.sees("Beginner", "#readings");
  },
  PHONE,
);

test("version 1 storage opens whole", async (player) => {
  const { storage, readings } = JSON.parse(fixture("page-v1.json"));
  await player.plant(storage);
  for (const view of Object.keys(VIEWS)) {
    await player.open(`#${view}`);
    await player.sees(readings[view], "#readings");
    assert.equal(await player.page.textContent("#notices"), "");
  }
  assert.equal(await player.page.textContent("#result"), "XXXO.");
  await player.open("#mines");
  await player.sees(/1:0\d/, "#readings");
  await player.press("New game");
  await player.sees("Your best on such a board is 12.3 s", "#best-time-note");
  await player.open("#flip");
  assert.deepEqual(await player.shown("board"), [".X.", ".X.", "XXX"]);
  await player.turnTo("Library");
  await player.turnTo("Best flip, level 1");
  await player.showsBoard(["XO."]);
});

for (const [release, { storage, games, statistics, settings }] of Object.entries(
  JSON.parse(fixture("page-storage.json")).stores,
)) {
  test(`storage of ${release} keeps its games, its statistics and its settings`, async (player) => {
    await player.plant(storage);
    await player.open("#library");
    const listed = (await player.listed()).map((title) => title.replace(/^Damaged.*/, "Damaged"));
    assert.deepEqual([listed.sort(), await player.statistics()], [games.toSorted(), statistics]);
    await player.open("#reversi");
    await player.press("Settings");
    const chosen = await player.page
      .locator("dialog select")
      .evaluateAll((all) => all.map(({ value }) => value));
    assert.deepEqual(chosen, [`${settings.level}`, settings.rules, settings.side, "system"]);
  });
}

test("the games that were on show before the library are the latest in it", async (player) => {
  await player.plant(JSON.parse(fixture("page-storage.json")).stores["78ee322"].storage);
  await player.open("#mines");
  await player.sees(/1:0\d/, "#readings");
  await player.open("#playground");
  assert.equal(await player.page.inputValue("#text"), "XO?");
});

test("a move in a tab of the old release reaches a tab of this one", async (player) => {
  await player.open("#library");
  const old = await player.newTab("#home");
  for (const game of ["f5", "f5d6"]) {
    await old.page.evaluate((moves) => {
      const value = { view: "reversi", state: { game: moves, level: "0" }, changed: Date.now() };
      localStorage["flipfield.game.a1"] = JSON.stringify({ version: 2, value });
    }, game);
    await player.sees(`${game.length / 2} move`, "#game-list");
  }
  await player.sees("1 game");
});

for (const version of [1, 2]) {
  test(`version ${version} links open`, async (player) => {
    const { links, readings } = JSON.parse(fixture(`page-v${version}.json`));
    for (const view of Object.keys(VIEWS)) {
      await player.open(links[view]);
      await player.sees(readings[view], "#readings");
      assert.equal(await player.page.textContent("#notices"), "");
    }
  });
}
