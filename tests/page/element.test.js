// <flipfield-board>: its properties, its keys and its place in a page.

import assert from "node:assert/strict";
import { EXPERT, set, styleBox, test } from "./element-support.js";

test("the keyboard plays, and every cell and mark is read aloud", async (player, events) => {
  const hears = (words) => player.sees(words, "#board #voice");
  await set(player, {
    marks: { wrongFlags: [[1, 2]], hint: [1, 3], risks: [[], [0, 0, 0.001, 0.999]] },
  });
  await player.keys("f");
  await hears("row 2, column 3: wrong flag, risk <1%");
  await player.keys("End", " ");
  await hears("row 2, column 4: hidden, risk >99%, the hinted cell");
  assert.deepEqual(await events(), ["board secondary 1,2", "board pick 1,3"]);
  await set(player, {
    coordinates: "indices",
    words: { place: "<b>{0}</b>:{1}", hidden: "caché" },
  });
  await hears("<b>1</b>:3: caché");
  await player.page.keyboard.press("Tab");
  await player.sees("b2: empty", "#other #voice");
  await player.assertAccessible();
});

test("it follows its container and its custom properties", async (player) => {
  const style = (rules) =>
    player.page.locator("#box").evaluate((box, all) => {
      for (const [name, value] of Object.entries(all)) box.style.setProperty(name, value);
    }, rules);
  await style({ width: "215px" });
  assert.equal(await player.cellSize(), 50);
  await style({ display: "grid", "grid-template-rows": "108px" });
  assert.equal(await player.cellSize(), 30);
  const light = await player.colourAt([0, 0]);
  for (const [rules, isRight] of [
    [{ "color-scheme": "dark" }, (colour) => colour[1] < light[1] - 50],
    [{ "--flipfield-hidden": "rgb(1 2 3)" }, (colour) => `${colour}` === "1,2,3"],
  ]) {
    await style(rules);
    for (let tries = 0; !isRight(await player.colourAt([0, 0])); tries++) assert.ok(tries < 50);
  }
});

test("pointAt brings a cell and its companions into view", async (player) => {
  await player.page.setViewportSize({ width: 400, height: 700 });
  await set(player, { board: EXPERT });
  await player.page.locator("#board").evaluate((board) => board.pointAt([0, 20], [[0, 29]]));
  for (const col of [20, 29]) {
    const [x] = await player.pointOf([0, col]);
    assert.ok(x > 20 && x < 400, `${x}`);
  }
});

test("a ragged board is refused, and the old one stays", async (player) => {
  await assert.rejects(set(player, { board: "EE/E" }), /row 1 .* not as long as the first/);
  assert.deepEqual(await player.shown("board"), ["EEEE", "E1FE", "EEEE"]);
});

test("properties set before it is defined take effect", async (player) => {
  const taken = await player.page.evaluate(() => {
    const early = document.implementation.createHTMLDocument().createElement("flipfield-board");
    const { prototype } = customElements.get("flipfield-board");
    const members = Object.entries(Object.getOwnPropertyDescriptors(prototype));
    for (const [name, { set }] of members) if (set) early[name] = null;
    Object.assign(early, { board: ["XO."], kind: "reversi", longPress: 900 });
    document.body.append(early);
    return [
      Object.keys(early),
      ["kind", "long-press"].map((name) => early.getAttribute(name)),
      early.shadowRoot.querySelector("#spacer").clientWidth > 100,
    ];
  });
  assert.deepEqual(taken, [[], ["reversi", "900"], true]);
});

test(
  "once removed, even in the middle of its waves, it can be collected",
  async (player) => {
    await player.page.evaluate(() => {
      const board = document.querySelector("#other");
      board.show(["XXX"], { waves: [[[0, 1]], [[0, 2]]] });
      globalThis.removed = new WeakRef(board);
      board.remove();
    });
    await player.frames();
    await player.page.requestGC();
    assert.equal(await player.page.evaluate(() => removed.deref() === undefined), true);
  },
  { reducedMotion: "no-preference" },
);

test("null and undefined restore the default of every property", async (player) => {
  const [fresh, ...restored] = await player.page.evaluate(() => {
    const values = {
      kind: "reversi",
      orientation: "O",
      upright: true,
      coordinates: "none",
      readOnly: true,
      longPress: 90,
      words: { flag: "Fahne" },
      marks: { hint: [0, 0] },
      waves: [[[0, 0]]],
      board: "XO.",
      view: { centre: [9, 9], cellSize: 50 },
    };
    const make = () => document.body.appendChild(document.createElement("flipfield-board"));
    const read = (board) => [board.outerHTML, ...Object.keys(values).map((name) => board[name])];
    const restore = (nothing) => {
      const board = Object.assign(make(), values);
      for (const name of Object.keys(values)) board[name] = nothing;
      return read(board);
    };
    return [read(make()), restore(null), restore(undefined)];
  });
  assert.deepEqual(restored, [fresh, fresh]);
});

test("waves animate only a board that is set with them", async (player) => {
  await player.page.emulateMedia({ reducedMotion: "no-preference" });
  const animates = (properties) =>
    player.page
      .locator("#other")
      .evaluate((board, all) => Object.assign(board, all).animationLeft > 0, properties);
  const waves = [[[0, 1]]];
  assert.equal(await animates({ waves }), false);
  assert.equal(await animates({ board: "OO./..." }), false);
  assert.equal(await animates({ waves, board: "OO./..." }), false, "the board is the same");
  assert.equal(await animates({ waves, board: "XXX/..." }), true);
  assert.equal(await animates({ board: "XO./..." }), false);
  assert.equal(await animates({ board: "XXX/...", waves }), true);
});

test("a turned board keeps its cells' names, and its arrows point as drawn", async (player, events) => {
  await set(player, { orientation: "O" });
  await player.click([0, 0]);
  assert.deepEqual(await events(), ["board pick 0,0"], "a minefield does not turn");
  await set(player, { kind: "reversi", board: "X../..O" });
  assert.ok(Math.max(...(await player.colourAt([1, 2]))) < 60);
  assert.ok(Math.min(...(await player.colourAt([0, 0]))) > 200);
  await player.click([0, 0]);
  await player.keys("ArrowRight", "ArrowDown", "Enter");
  assert.deepEqual(await events(), ["board pick 1,2", "board pick 0,1"]);
  await player.sees("b1: empty", "#board [aria-live]");
});

test("a word that the element does not know is reported", async (player) => {
  const reports = await player.page.evaluate(() => {
    const heard = [];
    addEventListener("error", (event) => {
      heard.push(`${event.error.code}: ${event.error.message}`);
      event.preventDefault();
    });
    document.querySelector("#board").setAttribute("kind", "othello");
    Object.assign(document.querySelector("#other"), {
      kind: "Reversi",
      coordinates: "",
      orientation: "white",
    });
    return heard;
  });
  assert.deepEqual(reports, [
    `INVALID_OPTION: the board's kind is "othello"; it must be minesweeper or reversi`,
    `INVALID_OPTION: the board's orientation is "white"; it must be X or O`,
  ]);
});

test("the F key flags on a layout with no Latin letters, and follows any other", async (player, events) => {
  const press = (key, code) =>
    player.page.locator("#board #frame").dispatchEvent("keydown", { key, code });
  await press("ArrowUp");
  await press("ArrowDown");
  for (const key of ["а", "А", "φ", "ب"]) await press(key, "KeyF");
  await press("f", "KeyY");
  assert.deepEqual(await events(), Array(5).fill("board secondary 1,2"));
  await press("u", "KeyF");
  assert.deepEqual(await events(), []);
});

test("it works when moved into a frame, and back", async (player, events) => {
  const { page } = player;
  await player.frames();
  const colour = await player.colourAt([0, 0]);
  await page.evaluate(() => {
    const frame = Object.assign(document.createElement("iframe"), { width: 400, height: 300 });
    document.body.prepend(frame);
    frame.contentDocument.addEventListener("pick", ({ detail }) => heard.push(`${detail.cell}`));
    frame.contentDocument.body.append(document.querySelector("#board"));
  });
  await player.frames();
  const canvas = page.frameLocator("iframe").locator("canvas");
  const painted = await canvas.evaluate((each) => [
    ...each.getContext("2d").getImageData(49, 52, 1, 1).data.slice(0, 3),
  ]);
  assert.deepEqual(painted, colour);
  await canvas.click({ position: { x: 49, y: 52 } });
  await page.evaluate(() => {
    document.querySelector("#box").append(frames[0].document.querySelector("#board"));
  });
  await player.click([2, 3]);
  assert.deepEqual(await events(), ["0,0", "board pick 2,3"]);
});

test("a small board in a small box is a whole diagram", async (player) => {
  await set(player, { kind: "reversi", board: Array(8).fill("........") });
  for (const box of [
    { width: "120px" },
    { width: "400px", display: "grid", gridTemplateRows: "120px" },
  ]) {
    await styleBox(player, box);
    await player.frames();
    const drawn = await player.page.locator("#board #spacer").boundingBox();
    assert.ok(drawn.width <= 120 && drawn.height > 110 && drawn.height < 125, `${drawn.width}`);
    assert.equal(await player.page.locator("#board #zoom").isVisible(), false);
  }
});

test("an upright field keeps its cells' places, and its arrows point as drawn", async (player, events) => {
  await set(player, { board: "EEEX/EEEE", upright: true });
  const canvas = player.page.locator("#board canvas");
  await player.frames();
  const [x, y] = [30, 18 + 3.5 * 68];
  const drawn = await canvas.evaluate(
    (each, point) => [...each.getContext("2d").getImageData(...point, 1, 1).data],
    [x - 8, y],
  );
  assert.deepEqual(drawn, [0xb3, 0x26, 0x1e, 255], "the exploded mine is at the bottom left");
  await canvas.click({ position: { x, y } });
  await player.keys("ArrowRight", "ArrowUp", "Enter");
  assert.deepEqual(await events(), ["board pick 0,3", "board pick 1,2"]);
  await player.sees("row 3, column 2: hidden", "#board #voice");
  await set(player, { kind: "reversi", board: "XO../...." });
  await player.click([0, 3]);
  assert.deepEqual(await events(), ["board pick 0,3"], "a Reversi board does not stand up");
});

test("the view is the same place, upright or not", async (player) => {
  await styleBox(player, { width: "300px", display: "grid", gridTemplateRows: "300px" });
  await set(player, { board: EXPERT, view: { centre: [6, 22], cellSize: 40 } });
  for (const upright of [true, false]) {
    await set(player, { upright });
    await player.frames();
    const { centre, cellSize } = await player.shown("view");
    assert.deepEqual([centre.map(Math.round), cellSize], [[6, 22], 40]);
    const { scrollTop, scrollLeft } = await player.page
      .locator("#board #frame")
      .evaluate(({ scrollTop, scrollLeft }) => ({ scrollTop, scrollLeft }));
    assert.equal(scrollTop > scrollLeft, upright);
  }
});

test("reveal shows every cell, and zooms out only if it must", async (player) => {
  await styleBox(player, { width: "400px" });
  await set(player, { board: EXPERT });
  const reveal = async (...cells) => {
    await player.page.locator("#board").evaluate((board, all) => board.reveal(all), cells);
    for (const cell of cells) {
      const [x] = await player.pointOf(cell);
      assert.ok(x > 30 && x < 408, `${cell} is at ${x}`);
    }
    return player.cellSize();
  };
  assert.equal(await reveal(), 24);
  assert.equal(await reveal([0, 29], [3, 20]), 24);
  const size = await reveal([0, 1], [3, 20]);
  assert.ok(size > 17 && size < 19, `${size}`);
  await reveal([0, 0], [15, 29]);
});
