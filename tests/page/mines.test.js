// The Minesweeper view.

import assert from "node:assert/strict";
import { hint, Minesweeper } from "flipfield";
import { PHONE, pageTests } from "./support.js";

const test = await pageTests();

const savedGame = async (player) => Minesweeper.load((await player.stored("mines")).game);
const openLayout = (player, layout) =>
  player.openLink("mines", { game: Minesweeper.load(layout).save() });

/** Plays by logic alone, which wins because the page's boards need no guess. */
async function win(player, open) {
  await open([4, 4]);
  await player.sees(/Opened|cleared/);
  for (
    let game = await savedGame(player);
    game.status === "playing";
    game = await savedGame(player)
  ) {
    const { cell, kind } = hint(game.board, { mines: game.mines });
    assert.equal(kind, "safe");
    await open(cell);
  }
  await player.sees(/You cleared the field .* your best time/);
}

test("a game is won with the keyboard alone", async (player) => {
  const { keyboard } = player.page;
  await player.open();
  for (const key of ["Tab", "Tab", "Tab", "Enter"]) await keyboard.press(key);
  await player.sees("the first is always safe");
  for (const key of ["Tab", "Tab"]) await keyboard.press(key);
  await player.sees("row 5, column 5: hidden", "#cursor");
  await win(player, async ([row, col]) => {
    const keys = [
      "PageUp",
      "Home",
      ...Array(row).fill("ArrowDown"),
      ...Array(col).fill("ArrowRight"),
    ];
    for (const key of [...keys, "Enter"]) await keyboard.press(key);
  });
  await player.reload();
  assert.match(await player.page.textContent("#mines-times"), /Beginner \d+\.\d s/);
});

test(
  "a game is won by touch",
  async (player) => {
    await player.open("#mines");
    await win(player, async (cell) =>
      player.page.touchscreen.tap(...(await player.pointOf(cell, 9))),
    );
  },
  PHONE,
);

test(
  "a long press or the switch flags, and a drag only pans",
  async (player) => {
    await player.open("#mines");
    await player.press("Expert");
    const devtools = await player.page.context().newCDPSession(player.page);
    const touch = (type, point) =>
      devtools.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: point ? [{ x: point[0], y: point[1] }] : [],
      });
    const panned = () => player.page.locator("#board").evaluate((frame) => frame.scrollLeft);
    const [x, y] = await player.pointOf([8, 15], 30);
    assert.ok((await player.pointOf([8, 16], 30))[0] - x >= 36);

    await touch("touchStart", [x, y]);
    await player.sees("Flagged row 9, column 16");
    await touch("touchEnd");
    await player.press("Flag");
    await player.page.touchscreen.tap(...(await player.pointOf([7, 15], 30)));
    await player.sees("Mines left 97", "#left");

    const [before, saved] = [await panned(), await player.stored("mines")];
    await touch("touchStart", [x, y]);
    for (let step = 1; step <= 6; step++) await touch("touchMove", [x - 20 * step, y]);
    await player.page.waitForTimeout(500);
    await touch("touchEnd");
    assert.ok((await panned()) > before);
    assert.equal((await player.stored("mines")).game, saved.game);
  },
  PHONE,
);

test("the mouse flags, chords, loses and undoes; its drag opens nothing", async (player) => {
  await openLayout(player, ["1EEE", "EMEM", "EEEE"]);
  const { mouse } = player.page;
  await mouse.move(...(await player.pointOf([2, 0], 4)));
  await mouse.down();
  await mouse.move(...(await player.pointOf([2, 2], 4)));
  await mouse.up();
  await player.click([1, 1], 4, { button: "right" });
  await player.click([0, 0], 4);
  assert.deepEqual((await savedGame(player)).board, ["11EE", "1FEE", "EEEE"]);
  await player.click([1, 3], 4);
  await player.sees("That was a mine");
  await player.press("Undo");
  assert.equal((await savedGame(player)).status, "playing");
});

test("a hint first says that there is a safe move, then proves it", async (player) => {
  await openLayout(player, ["M1EE"]);
  await player.press("Hint");
  await player.sees("There is a safe move");
  await player.press("Show me");
  await player.sees(
    "row 1, column 4: a mine there cannot fit the outlined 1 together with the mine count",
  );
  await player.page.locator("#board").press("Enter");
  assert.equal((await savedGame(player)).board[0][3], "B");
});

test("a game with help sets no best time", async (player) => {
  await player.open("#mines");
  await player.click([4, 4], 9);
  await player.sees(/Opened|cleared/);
  await player.page.evaluate(() => localStorage.removeItem("flipfield.best-times"));
  await player.press("Undo");
  await player.click([4, 4], 9);
  await player.sees(/Opened|cleared/);
  for (const [row, line] of (await savedGame(player)).layout.entries()) {
    for (const { index } of line.matchAll(/E/g)) await player.click([row, index], 9);
  }
  await player.sees("You cleared the field");
  assert.equal(await player.stored("best-times"), undefined);
});

test("the risk overlay never rounds a doubt to 0 or 100", async (player) => {
  for (const [rest, words] of [
    ["EM", "<1%"],
    ["ME", ">99%"],
  ]) {
    await openLayout(player, ["1M".padEnd(255, rest[0]) + rest[1]]);
    await player.page.getByText("Custom size").click();
    await player.page.getByLabel("Show each cell’s risk").check();
    await player.page.locator("#board:not([aria-busy])").press("End");
    await player.sees(`hidden, risk ${words}`, "#cursor");
    await player.page.locator("#board").press("Home");
    await player.page.locator("#board").press("ArrowRight");
    await player.sees("hidden, risk 100%", "#cursor");
  }
});

test("a 256×256 field draws only what is in view; a bad size keeps the game", async (player) => {
  await player.open("#mines");
  await player.page.getByText("Custom size").click();
  for (const [label, value] of [
    ["Rows", "256"],
    ["Columns", "256"],
    ["Mines", "6000"],
  ]) {
    await player.page.getByLabel(label, { exact: true }).fill(value);
  }
  await player.press("Start");
  await player.click([128, 128], 256);
  await player.sees("Opened");
  assert.ok((await player.page.locator("canvas").boundingBox()).width <= 1280);
  await player.page.getByLabel("Mines", { exact: true }).fill("65536");
  await player.press("Start");
  await player.sees(/mines/i);
  assert.equal((await savedGame(player)).status, "playing");
});
