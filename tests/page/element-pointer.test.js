// <flipfield-board> under a mouse and under fingers.

import assert from "node:assert/strict";
import { EXPERT, look, scrolled, set, styleBox, test } from "./element-support.js";
import { PHONE } from "./support.js";

test("each button of the mouse does what players expect", async (player, events) => {
  const { mouse } = player.page;
  for (const button of ["left", "right", "middle"]) await player.click([1, 2], { button });
  for (const step of ["down", "up"])
    for (const button of ["right", "left"]) await mouse[step]({ button });
  assert.deepEqual(await events(), [
    "board pick 1,2",
    "board secondary 1,2",
    "board chord 1,2",
    "board secondary 1,2",
    "board chord 1,2",
  ]);
  const devtools = await player.page.context().newCDPSession(player.page);
  const [x, y] = await player.pointOf([0, 0]);
  for (const [type, buttons] of [
    ["mousePressed", 16],
    ["mouseReleased", 0],
  ]) {
    await devtools.send("Input.dispatchMouseEvent", { type, x, y, button: "forward", buttons });
  }
  await mouse.click(...(await player.pointOf([0, 2], "#other")), { button: "middle" });
  await mouse.click(...(await player.pointOf([0, 2], "#other")));
  await mouse.click(...(await player.pointOf([0, -0.6])));
  await set(player, { readOnly: true });
  await player.click([0, 0]);
  await player.keys("Enter");
  assert.deepEqual(await events(), ["other pick 0,2"]);
});

test("a press follows the mouse on a board that fits, and on a larger one a drag only pans", async (player, events) => {
  const { mouse } = player.page;
  const drag = async (cell, pixels) => {
    const [x, y] = await player.pointOf(cell);
    await mouse.move(x, y);
    await mouse.down();
    await mouse.move(x + pixels, y, { steps: 4 });
    await mouse.up();
  };
  await drag([0, 0], 25);
  await drag([0, 0], 50);
  await drag([0, 0], -60);
  assert.deepEqual(await events(), ["board pick 0,0", "board pick 0,1"]);
  await set(player, { board: Array(4).fill("E".repeat(200)) });
  await drag([2, 100], 18);
  assert.deepEqual(await events(), ["board pick 2,100"]);
  const before = await scrolled(player);
  await drag([2, 100], -120);
  assert.equal(await scrolled(player), before + 120);
  assert.deepEqual(await events(), []);
});

test("the cell under the mouse is lit, and a press shows what it would open", async (player, events) => {
  const { mouse } = player.page;
  const colours = (...cells) =>
    Promise.all(cells.map(async (cell) => `${await player.colourAt(cell, 0.3)}`));
  const [hidden, open] = await colours([0, 0], [1, 1]);
  await mouse.move(...(await player.pointOf([0, 3])));
  assert.notEqual((await colours([0, 3]))[0], hidden);
  await mouse.down();
  assert.deepEqual(await colours([0, 3], [0, 2]), [open, hidden]);
  await mouse.move(0, 0);
  await mouse.up();
  await mouse.move(...(await player.pointOf([2, 3])));
  await mouse.down({ button: "right" });
  assert.deepEqual(await events(), ["board secondary 2,3"]);
  await mouse.move(...(await player.pointOf([1, 1])), { steps: 3 });
  await mouse.down();
  assert.deepEqual(await colours([0, 0], [2, 2], [0, 3]), [open, open, hidden]);
  for (const button of ["left", "right"]) await mouse.up({ button });
  assert.deepEqual([await events(), await colours([0, 0])], [["board chord 1,1"], [hidden]]);
});

test(
  "a long press vibrates when its time is up, and flags on release unless it becomes a pan",
  async (player, events) => {
    await set(player, { board: EXPERT, longPress: 200 });
    assert.equal(await player.cellSize(), 36);
    await player.page.evaluate(() => {
      navigator.vibrate = () => heard.push("vibration");
    });
    const rest = async () => {
      await look(player);
      const finger = await player.rest([8, 15]);
      await player.page.waitForFunction(() => heard.length > 0);
      assert.deepEqual(await events(), ["vibration"]);
      return finger;
    };
    await (await rest()).lift();
    assert.deepEqual(await events(), ["board secondary 8,15"]);
    const [before, finger] = [await scrolled(player), await rest()];
    for (let step = 1; step <= 20; step++) await finger.move(-5 * step);
    await finger.lift();
    await player.frames();
    assert.ok((await scrolled(player)) > before + 50);
    assert.deepEqual(await events(), []);
  },
  PHONE,
);

test(
  "a long press outlasts a roll and a busy page, and a second finger anywhere ends a press",
  async (player, events) => {
    await set(player, { board: EXPERT, longPress: 200 });
    await player.page.evaluate(() => {
      navigator.vibrate = () => heard.push("vibration");
    });
    await look(player);
    const touch = await player.fingers();
    const [x, y] = await player.pointOf([8, 15]);
    await touch("Start", [x, y - 10]);
    await player.page.waitForFunction(() => heard.length > 0);
    for (const roll of [0, 10]) await touch("Move", [x, y + roll]);
    await touch("End");
    assert.deepEqual(await events(), ["vibration", "board secondary 8,15"]);

    await set(player, { longPress: 60_000 });
    await look(player);
    await touch("Start", [x, y]);
    await touch("Start", [x, y], [2, PHONE.viewport.height - 2]);
    await touch("End");
    assert.deepEqual(await events(), []);

    const now = Date.now() / 1000;
    await touch("Start", [x, y], now);
    await touch("End", now + 61);
    assert.deepEqual(await events(), ["board secondary 8,15"]);
  },
  PHONE,
);

test(
  "a slow tap is a tap on a Reversi board, and where long presses are off",
  async (player, events) => {
    for (const properties of [
      { longPress: Infinity },
      { longPress: 50, kind: "reversi", board: "XO." },
    ]) {
      await set(player, properties);
      await look(player);
      const finger = await player.rest([0, 2]);
      await player.page.waitForTimeout(500);
      await finger.lift();
      assert.deepEqual(await events(), ["board pick 0,2"]);
    }
  },
  PHONE,
);

test(
  "a drag only pans, and a tap that stops the glide plays nothing",
  async (player, events) => {
    await set(player, { board: Array(6).fill("E".repeat(250)), longPress: Infinity });
    const [before, point] = [await scrolled(player), await player.pointOf([3, 127])];
    const finger = await player.rest([3, 127]);
    for (let step = 1; step <= 6; step++) await finger.move(-20 * step);
    await finger.lift();
    // How far a real fling goes depends on the machine's load, so this one lasts until the press.
    await player.page.locator("#board #frame").evaluate((frame) => {
      const glide = () => frame.dispatchEvent(new Event("scroll"));
      addEventListener("pointerdown", glide, { capture: true, once: true });
    });
    await player.page.touchscreen.tap(...point);
    assert.ok((await scrolled(player)) > before);
    assert.deepEqual(await events(), []);
    await look(player);
    await player.page.touchscreen.tap(...point);
    assert.equal((await events()).length, 1);
  },
  PHONE,
);

test(
  "a pinch or a button zooms, and a tap on cells too small to aim at zooms in",
  async (player, events) => {
    await set(player, { board: EXPERT });
    const [touch, [x, y]] = [await player.fingers(), await player.pointOf([8, 15])];
    await touch("Start", [x - 120, y], [x + 120, y]);
    for (const half of [100, 80, 60]) await touch("Move", [x - half, y], [x + half, y]);
    await touch("End");
    assert.ok(Math.abs((await player.cellSize()) - 18) < 0.1);
    assert.ok(Math.abs((await player.pointOf([8, 15]))[0] - x) < 3);
    await player.press("Zoom in");
    assert.ok((await player.cellSize()) > 24);
    await player.press("Whole board");
    assert.ok((await player.pointOf([0, 0]))[0] > 0 && (await player.pointOf([0, 29]))[0] < 390);
    await look(player);
    await player.page.touchscreen.tap(...(await player.pointOf([3, 27])));
    assert.equal(await player.cellSize(), 36);
    assert.deepEqual(await events(), []);
    await look(player);
    await player.page.touchscreen.tap(...(await player.pointOf([3, 27])));
    assert.deepEqual(await events(), ["board pick 3,27"]);
    await player.press("Whole board");
    for (let step = 0; step < 4; step++) await player.press("Zoom in");
    assert.ok((await player.pointOf([3, 27]))[0] < 390);
    await player.assertAccessible();
  },
  PHONE,
);

for (const [device, options] of Object.entries({ mouse: {}, touchscreen: PHONE })) {
  test(
    `a double press by ${device} on cells too small to aim at only zooms`,
    async (player, events) => {
      await set(player, { board: Array(40).fill("E".repeat(250)), view: { cellSize: 1 } });
      await look(player);
      const { mouse, touchscreen } = player.page;
      const point = await player.pointOf([20, 120]);
      const press = () => (device === "mouse" ? mouse.click(...point) : touchscreen.tap(...point));
      await press();
      await player.page.waitForTimeout(150);
      await press();
      assert.deepEqual([await player.cellSize(), await events()], [36, []]);
      await look(player);
      await press();
      assert.equal((await events()).length, 1);
    },
    options,
  );
}

test(
  "a tap that stops the page, or any box that holds the board, plays nothing",
  async (player, events) => {
    const { page } = player;
    await page.evaluate(() => {
      const scroller = document.createElement("div");
      Object.assign(scroller.style, { height: "150px", overflow: "auto" });
      scroller.append(document.createElement("slot"));
      document.querySelector("#box").attachShadow({ mode: "open" }).append(scroller);
      document.body.style.height = "3000px";
      globalThis.scrollers = [document.documentElement, scroller];
    });
    for (const index of [0, 1]) {
      await page.evaluate((at) => {
        const step = () => {
          scrollers[at].scrollTop = scrollers[at].scrollTop > 2 ? 1 : 4;
          globalThis.glide = requestAnimationFrame(step);
        };
        step();
        addEventListener("pointerup", () => cancelAnimationFrame(glide), { once: true });
      }, index);
      await page.touchscreen.tap(...(await player.pointOf([0, 1])));
      assert.deepEqual(await events(), []);
      await look(player);
      await page.touchscreen.tap(...(await player.pointOf([0, 1])));
      assert.deepEqual(await events(), ["board pick 0,1"]);
    }
  },
  PHONE,
);

test("a press plays nothing if the page moves its cell away", async (player, events) => {
  const { mouse } = player.page;
  await mouse.move(...(await player.pointOf([1, 1])));
  await mouse.down();
  await styleBox(player, { paddingTop: "68px" });
  await mouse.up();
  assert.deepEqual(await events(), []);
});

test("clicks and drags follow a board that the page has transformed", async (player, events) => {
  const { page } = player;
  await styleBox(player, { width: "300px", margin: "100px" });
  // The browser places this dot, so the test needs no geometry of its own.
  const pointOf = (left, top) =>
    page.locator("#box").evaluate(
      (box, place) => {
        const dot = box.appendChild(document.createElement("div"));
        Object.assign(dot.style, { position: "absolute" }, place);
        const { x, y } = dot.getBoundingClientRect();
        dot.remove();
        return [x, y];
      },
      { left: `${left}px`, top: `${top}px` },
    );
  for (const transform of [
    "rotate(90deg)",
    "rotate(180deg)",
    "scaleX(-1)",
    "rotate(30deg) scale(.7)",
  ]) {
    await styleBox(player, { transform });
    await player.frames();
    await page.mouse.click(...(await pointOf(260, 50)));
    assert.deepEqual(await events(), ["board pick 0,3"], transform);
  }
  await set(player, { board: Array(4).fill("E".repeat(200)) });
  await player.frames();
  const before = await scrolled(player);
  await page.mouse.move(...(await pointOf(200, 50)));
  await page.mouse.down();
  await page.mouse.move(...(await pointOf(80, 50)), { steps: 4 });
  assert.ok(Math.abs((await scrolled(player)) - before - 120) <= 2);
});
