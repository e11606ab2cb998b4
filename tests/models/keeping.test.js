// No game is lost: addresses, tabs, visits, links, and storage that is full or damaged.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Jobs } from "../../www/shell/jobs.js";
import { randomStream } from "../reference/boards.mjs";
import { Browser, withClock } from "./support.js";

const emptyCells = ({ board }) =>
  board.flatMap((line, row) => [...line.matchAll(/[.E]/g)].map(({ index }) => [row, index]));

/** For each view: a move that leaves a game unfinished, another game, and a link. */
const VIEWS = {
  flip: {
    play(tab) {
      if (tab.model.game.lesson) tab.use("skip");
      tab.use("answer");
    },
    restart: (tab) => tab.use("next"),
    link: { board: ".X./.O./XO.", level: "2" },
  },
  reversi: {
    play(tab) {
      tab.use("level", "0");
      tab.model.pick(tab.engine.moves()[0]);
    },
    restart: (tab) => tab.use("new"),
    link: { game: "f5d6c3", level: "0", side: "X" },
  },
  mines: {
    play: (tab) => tab.model.pick(emptyCells(tab.scene)[0], true),
    restart: (tab) => tab.use("Expert"),
    link: { game: "1EEE/EMEM" },
  },
  playground: {
    play: (tab) => tab.model.pick(emptyCells(tab.scene).at(-1)),
    restart: (tab) => tab.use("clear"),
    link: { text: "XO.O.", kind: "reversi", clicks: "0,2" },
  },
};

for (const [name, { play, restart, link }] of Object.entries(VIEWS)) {
  test(`${name}: two tabs on one game follow each other, and neither undoes a move`, () => {
    for (const leave of [(tab) => tab.setHidden(true), (tab) => tab.go("library")]) {
      const browser = new Browser();
      const first = browser.open(name);
      play(first);
      const [second, watcher] = [browser.open(name), browser.open(name)];
      assert.equal(second.hash, first.hash);
      play(second);
      leave(first);
      watcher.router.follow();
      assert.deepEqual(watcher.scene, second.scene);
      assert.deepEqual(browser.open(name).scene, second.scene);
    }
  });

  test(`${name}: another game has another address, and leaves a tab on the first alone`, () => {
    const browser = new Browser();
    const tab = browser.open(name);
    play(tab);
    const other = browser.open(name);
    const { scene } = tab;
    restart(tab);
    assert.notEqual(tab.hash, other.hash);
    other.router.follow();
    assert.deepEqual(other.reload().scene, scene);
    tab.back();
    assert.deepEqual(tab.scene, scene);
  });

  test(`${name}: a link stores nothing until a move, and Back returns one's own game`, () => {
    const browser = new Browser();
    const tab = browser.open(name);
    play(tab);
    const [own, stored] = [tab.scene, { ...browser.storage }];
    tab.go(new Browser().open(name, link).model.link);
    tab.reload();
    assert.deepEqual({ ...browser.storage }, stored);
    play(tab);
    assert.match(tab.hash, /\?id=\w+$/);
    assert.equal(browser.games.length, 2);
    const played = tab.scene;
    assert.deepEqual(tab.reload().scene, played);
    tab.back();
    assert.deepEqual(tab.scene.board, own.board);
  });

  test(`${name}: a link that is cut or altered anywhere is refused, or is the same`, () => {
    const whole = new Browser().open(name, link).model.link;
    for (let end = whole.indexOf("?") + 1; end < whole.length; end++) {
      const altered = `${whole.slice(0, end)}${whole[end] === "O" ? "X" : "O"}${whole.slice(end + 1)}`;
      for (const damaged of [whole.slice(0, end), altered]) {
        assert.match(`${new Browser().open(damaged).notices}`, /link is damaged/, damaged);
      }
    }
    for (const passedOn of [`${whole}).`, `${whole}&from=chat`, decodeURIComponent(whole)]) {
      assert.equal(new Browser().open(passedOn).model.link, whole);
    }
  });

  test(`${name}: its link opens when it is pasted into any view`, () => {
    const whole = new Browser().open(name, link).model.link;
    for (const view of [...Object.keys(VIEWS), "library"]) {
      const tab = new Browser().open(view);
      tab.router.bring(` https://example.org/play/#${whole}\n`);
      assert.equal(tab.model.link, whole);
    }
  });
}

test("a game that was played on from a link outlives any number of others", () => {
  const browser = new Browser();
  const tab = browser.open("mines", { game: "EEM/EEE" });
  tab.model.pick([0, 2], true);
  const { hash } = tab;
  for (let count = 1; count < 30; count++) tab.router.bring(`M${"E".repeat(count)}`);
  assert.deepEqual(
    browser.games.map(({ address }) => address),
    [hash],
  );
  assert.deepEqual(browser.open("mines").scene.board, ["EEF", "EEE"]);
});

test("games that were never touched do not pile up", () => {
  const browser = new Browser();
  const tab = browser.open("mines");
  const count = Object.keys(browser.storage).length;
  for (const size of ["Expert", "new", "Intermediate"]) tab.use(size);
  assert.equal(Object.keys(browser.storage).length, count);
  assert.equal(browser.open("mines").engine.mines, 40);
  assert.deepEqual(browser.games, []);
});

test("a move in a tab that is behind is dropped, not written over the newer game", () => {
  const browser = new Browser();
  const [stale, other] = [browser.open("mines"), browser.open("mines")];
  other.model.pick([1, 1], true);
  stale.model.pick([2, 2], true);
  assert.deepEqual(stale.scene, other.scene);
  assert.deepEqual(browser.open("mines").scene, other.scene);
});

test("tabs change only the settings that the player changed", () => {
  const browser = new Browser();
  const [first, second] = [browser.open("mines"), browser.open("mines")];
  first.use("dim", true);
  second.use("rows", "20");
  const { dim, rows } = browser.open("mines").model.settings;
  assert.deepEqual([dim, rows], [true, "20"]);
});

test("whatever three tabs do, in any order, each game keeps every flag that it was shown with", (t) => {
  const pass = withClock(t);
  for (let seed = 0; seed < 30; seed++) {
    const [random, browser] = [randomStream(seed), new Browser()];
    const choose = (list) => list[Math.floor(random() * list.length)];
    const tabs = [0, 1, 2].map(() => browser.open("mines"));
    const mostFlags = new Map();
    for (let step = 0; step < 25; step++) {
      const tab = choose(tabs);
      const flag = () => tab.model.pick(emptyCells(tab.scene)[0], true);
      choose([
        flag,
        flag,
        () => tab.use("Beginner"),
        () => tab.setHidden(random() < 0.5),
        () => tab.reload(),
        () => tab.go("mines"),
        () => tab.router.bring(`${"E".repeat(30)}M`),
      ])();
      pass(1);
      if (tab.engine.flags > (mostFlags.get(tab.hash) ?? 0))
        mostFlags.set(tab.hash, tab.engine.flags);
    }
    const listed = browser.games.map(({ address }) => [
      address,
      browser.open(address.slice(1)).engine.flags,
    ]);
    assert.deepEqual(new Map(listed), mostFlags, `seed ${seed}`);
  }
});

test("in a full storage a game waits, is exported, and is stored once another is deleted", (t) => {
  const [pass, browser] = [withClock(t), new Browser()];
  const tab = browser.open("playground", { text: `XO.${"\n...".repeat(30)}` });
  tab.model.pick([0, 2]);
  browser.quota = browser.used;
  pass(1);
  tab.router.bring("XOO.");
  tab.model.pick([0, 3]);
  assert.deepEqual([tab.isFull, browser.games.length], [true, 1]);
  tab.go("library");
  assert.match(tab.router.library.export(), /XOO\./);
  tab.model.toggleDeleted(tab.model.page.games[1].id);
  assert.equal(tab.isFull, false);
  assert.deepEqual(browser.open("playground").scene.board, ["XXXX"]);
});

test("an item that is damaged or newer is listed, exported, and never written over", () => {
  for (const text of ["{", '{"version":3,"value":{"view":"mines","changed":1}}']) {
    const browser = new Browser({ "flipfield.game.x": text });
    const tab = browser.open("mines?id=x");
    assert.match(`${tab.notices}`, /not in this browser’s library, or is damaged/);
    tab.model.pick([0, 0], true);
    assert.equal(browser.storage["flipfield.game.x"], text);
    assert.equal(browser.games.at(-1).about, undefined);
    assert.equal(JSON.parse(tab.router.library.export()).games.x.unreadable, text);
  }
});

test("a game that another tab deletes stays on show, and a move keeps it again", () => {
  const browser = new Browser();
  const tab = browser.open("mines");
  tab.model.pick([0, 0], true);
  browser.open("library").model.toggleDeleted(browser.games[0].id);
  tab.setHidden(true);
  assert.deepEqual(browser.games, []);
  tab.model.pick([0, 1], true);
  assert.equal(browser.open("mines").engine.flags, 2);
});

test("cancelling one job leaves the others running, and none of its answers arrives", () => {
  const browser = new Browser();
  const jobs = new Jobs(browser.startWorker);
  const heard = [];
  for (const name of ["hint", "risks"]) jobs.start(name, ["M1EE"], "", () => heard.push(name));
  jobs.cancel("hint");
  browser.work();
  assert.deepEqual([heard, Object.keys(jobs.answers)], [["risks"], ["risks"]]);
  assert.deepEqual(
    browser.workers.map(({ isEnded }) => isEnded),
    [true, undefined],
  );
});
