// A main path through each view of the page, in Firefox. Puppeteer drives it, because Playwright
// needs a build of its own.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { bestMove, Minesweeper } from "flipfield";
import puppeteer from "puppeteer-core";
import { findFirefox } from "../../scripts/browser.js";
import { root } from "../../scripts/run.js";
import { serve } from "../../scripts/serve.js";
import { middleOf, readEntries } from "../page/support.js";

const { server, url } = await serve(join(root, "www"), 0);
const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: findFirefox(),
  defaultViewport: { width: 1280, height: 900 },
  timeout: 120_000,
});
after(() => browser.close().then(() => server.close()));

function inFirefox(view, body) {
  test(`${view}, in Firefox`, { timeout: 180_000 }, async (t) => {
    const page = await browser.newPage();
    t.after(() => page.close());
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    const sees = (words, selector = "#status") =>
      page.waitForFunction(
        (where, what) => document.querySelector(where)?.textContent.includes(what),
        { timeout: 90_000 },
        selector,
        words,
      );
    async function click(cell, options, board = "#board") {
      await page.evaluate(() => new Promise(requestAnimationFrame));
      await page.mouse.click(...(await page.$eval(board, middleOf, cell)), options);
    }
    const press = (words) => page.locator(`button:not([aria-disabled])::-p-text(${words})`).click();
    await page.goto(`${url}#${view}`);
    await page.waitForSelector("#view > *");
    await body({ page, sees, click, press });
    assert.deepEqual(errors, []);
  });
}

inFirefox("home", async ({ sees, click }) => {
  await click([2, 0], {}, "#bestFlip-card flipfield-board");
  await sees("turned 15 stones", "#bestFlip-card");
});

inFirefox("flip", async ({ page, sees, click, press }) => {
  await page.waitForFunction(() => {
    const canvas = document.querySelector("#board").shadowRoot.querySelector("canvas");
    const { data } = canvas
      .getContext("2d")
      .getImageData(canvas.width / 2, canvas.height / 2, 1, 1);
    return `${data}` === "248,246,239,255";
  });
  await press("Skip the lessons");
  await click(bestMove(await page.$eval("#board", ({ board }) => board)).cell);
  await page.reload();
  await sees("Solved!");
});

inFirefox("reversi", async ({ page, sees, click, press }) => {
  await click([4, 5]);
  await sees("White played", "#narration");
  await press("Open");
  await page.type("dialog textarea", "e6f4e3f6g5d6e7f5c5");
  await press("Open it");
  await sees("probably decided the game");
  await sees("Depth", "#legend");
  await page.click("#visit a");
  await sees("Your move");
});

inFirefox("mines", async ({ page, sees, click, press }) => {
  await press("Intermediate");
  await click([8, 8]);
  await sees("Each number");
  const { state } = (await page.evaluate(readEntries))[page.url().split("=")[1]];
  const { layout } = Minesweeper.load(state.game);
  const [flagged, opened] = layout.flatMap((line, row) =>
    [...line.matchAll(/M/g)].map(({ index }) => [row, index]),
  );
  await click(flagged, { button: "right" });
  await sees("Mines left 39", "#readings");
  await click(opened);
  await press("Review");
  await press("Try my mistakes");
  await press("Answer");
  await sees("is safe");
});

inFirefox("playground", async ({ page, sees }) => {
  await page.$eval("#text", (field) => field.select());
  await page.type("#text", 'board = [["E","E","E"],["E","E","M"]], click = [0,0]');
  await sees("opened 4 cells");
  await page.focus("#board");
  for (const key of ["End", "Enter"]) await page.keyboard.press(key);
  assert.equal(await page.$eval("#result", ({ textContent }) => textContent), "B1E\nB1X");
});

inFirefox("library", async ({ sees, press }) => {
  await sees("Lost in", "#game-list");
  await press("Delete");
  await sees("Deleted", "#game-list");
});
