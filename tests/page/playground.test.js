// The Playground view.

import assert from "node:assert/strict";
import { PHONE, pageTests } from "./support.js";

const test = await pageTests();

test(
  "a pasted example is answered, stepped through, and copied",
  async (player) => {
    await player.open("#playground");
    await player.paste('Input: board = [["E","E","E"],["E","E","M"]], click = [0,0]');
    await player.sees("The click on [0, 0] opened 4 cells");
    await player.press("Copy the result");
    assert.equal(await player.clipboard(), "B1E\nB1M");
    await player.press("Copy the JavaScript");
    assert.match(await player.clipboard(), /updateBoard\(\["EEE","EEM"\], \[0,0\]\)/);
    await player.assertInView("#copy-call + .copied:not(:empty)");
    await player.page.keyboard.press("ArrowLeft");
    assert.deepEqual(await player.shown("board"), ["BEE", "EEM"]);
    await player.keys("ArrowRight");
    await player.sees("row 1, column 2: mine", "#voice");
    await player.sees("Wave 1 of 2", "#wave");
    await player.reload();
    assert.equal(await player.page.inputValue("#result"), "B1E\nB1M");
  },
  PHONE,
);

test("an error shows as text beside the input, and the old answer goes", async (player) => {
  await player.open("#playground");
  await player.press("Flip 2");
  await player.sees("bestFlip 2", "#readings");
  await player.paste("X <b>bold</b>");
  await player.sees('Row 0, column 1 (counting from 0): "<b>bold<', "#error");
  assert.equal(await player.page.isVisible("#board"), false);
  assert.equal(await player.page.isVisible("#output"), false);
  await player.assertAccessible();
  await player.page.locator("#text").click();
  await player.paste("XO.");
  assert.equal(await player.page.inputValue("#text"), "XO.");
  await player.press("Clear");
  assert.deepEqual(
    [await player.page.inputValue("#text"), await player.page.textContent("#error")],
    ["", ""],
  );
});

test("typing outlives a reload that comes at once, and a position gets a field for its total", async (player) => {
  await player.open("#playground");
  await player.page.fill("#text", "E1EE");
  await player.reload();
  await player.sees("total of mines", "#error");
  await player.page.getByLabel("Mines in all").fill("1");
  await player.sees("chance of a mine", "#legend");
  await player.click([0, 0]);
  await player.sees("at [0, 0] is 50%");
});

test("a board is picked as a file, dropped, and painted", async (player) => {
  const pickFile = (name, bytes) =>
    player.page.setInputFiles("#file", { name, mimeType: "", buffer: Buffer.from(bytes) });
  await player.open("#playground");
  await pickFile("a.rmv", "*rmv\0\x01 a replay");
  await player.sees("undamaged MBF", "#error");
  await pickFile("a.mbf", [4, 3, 0, 2, 0, 0, 3, 2]);
  await player.sees("Minesweeper 3×4", "#readings");
  const dataTransfer = await player.page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["\ufeffx;o;.;.\r\n"], "a.csv"));
    return transfer;
  });
  await player.page.dispatchEvent("#board", "drop", { dataTransfer });
  await player.sees("bestFlip 1", "#readings");
  await player.page.getByLabel("A click").selectOption("Paint white");
  await player.click([0, 2]);
  await player.sees("bestFlip 2", "#readings");
  assert.equal(await player.page.inputValue("#text"), "x;o;.;.\n");
});

test("a year of games opens in their review, stores nothing, and outlives a reload", async (player) => {
  const game = (number) => `[Event "${"Open ".repeat(150)}"]\n[Black "B${number}"]\n1. f5 d6 *\n\n`;
  const buffer = Buffer.from(Array.from({ length: 4000 }, (_, number) => game(number)).join(""));
  await player.open("#playground");
  await player.page.setInputFiles("#file", { name: "year.pgn", mimeType: "", buffer });
  await player.sees("After 2 moves", "#readings");
  await player.page.getByLabel("In this file").selectOption("3999");
  await player.press("Previous");
  await player.reload();
  await player.sees("After 1 move", "#readings");
  await player.sees("Black: B3999", "#players");
  assert.ok((await player.page.evaluate(() => JSON.stringify(localStorage).length)) < 1000);
  await player.page.goBack();
  await player.sees("Reversi 5×6", "#readings");
});
