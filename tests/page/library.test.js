// The Library view, and storage that is blocked or full.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { PHONE, pageTests } from "./support.js";

const test = await pageTests();

test(
  "a game is listed with its picture, deleted, brought back, exported and imported",
  async (player) => {
    const { page } = player;
    await player.openLink("reversi", { game: '[Black "<b>A</b>"]\nf5', level: 0 });
    await player.click([5, 3]);
    const board = await player.shown("board");
    await player.turnTo("Library");
    await player.sees(/<b>A<\/b> – \?, classic2 moves in, 3–3 · .*\d{4}/, "#game-list");
    const picture = page.locator("#game-list flipfield-board");
    assert.deepEqual(await picture.evaluate((each) => each.board), board);
    await player.frames();
    assert.ok(Math.abs((await picture.boundingBox()).height - 60) < 5);
    await player.assertAccessible();

    await page.getByRole("button", { name: "Delete" }).dblclick();
    await player.sees("Deleted", "#game-list");
    await page.keyboard.press("Enter");
    const [download] = await Promise.all([page.waitForEvent("download"), player.press("Export")]);
    const buffer = readFileSync(await download.path());
    await page.evaluate(() => localStorage.clear());
    await player.reload();
    await player.sees("The games that you play are kept here");
    const pick = (bytes) =>
      page.setInputFiles("#file", { name: "a.json", mimeType: "", buffer: bytes });
    await pick(buffer.subarray(0, 40));
    await player.sees("That is no library file", "#bring-error");
    await pick(buffer);
    await player.sees("Imported 1 new game.");
    await page.locator("#game-list a").click();
    await player.sees("Black to move");
    assert.deepEqual(await player.shown("board"), board);
  },
  PHONE,
);

test("a full storage is announced, and deleting a game makes room for the one that waits", async (player) => {
  await player.openLink("playground", { text: `XO.\n#${"x".repeat(2000)}` });
  await player.click([0, 2]);
  await player.page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem(`filler ${size}`, "x".repeat(size));
      } catch {}
    }
  });
  await player.turnTo("Minesweeper");
  await player.sees("blocked or full", "#notices");
  await player.click([0, 0], { button: "right" });
  await player.turnTo("Delete or export games");
  await player.page.getByRole("button", { name: "Delete" }).last().click();
  assert.equal(await player.page.textContent("#notices"), "");
  await player.open("#mines");
  await player.sees("Mines left 9", "#readings");
});

test("with storage blocked, the page says so and games outlive a change of view", async (player) => {
  await player.page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new Error("denied");
        },
      });
    }
  });
  await player.open("#mines");
  await player.sees("blocked or full", "#notices");
  await player.press("Dismiss");
  await player.click([0, 0], { button: "right" });
  await player.turnTo("Playground");
  await player.sees("Reversi", "#readings");
  await player.turnTo("Minesweeper");
  await player.sees("Mines left 9", "#readings");
});
