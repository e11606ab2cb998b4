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
import { middleOf } from "../page/support.js";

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
    async function click(cell, options) {
      await page.evaluate(() => new Promise(requestAnimationFrame));
      await page.mouse.click(...(await page.$eval("#board", middleOf, cell)), options);
    }
    await page.goto(`${url}#${view}`);
    await page.waitForSelector("#board");
    await body({ page, sees, click });
    assert.deepEqual(errors, []);
  });
}

inFirefox("flip", async ({ page, sees, click }) => {
  await page.waitForFunction(() => {
    const canvas = document.querySelector("#board").shadowRoot.querySelector("canvas");
    const { data } = canvas
      .getContext("2d")
      .getImageData(canvas.width / 2, canvas.height / 2, 1, 1);
    return `${data}` === "248,246,239,255";
  });
  await page.click("#skip");
  await click(bestMove(await page.$eval("#board", ({ board }) => board)).cell);
  await page.reload();
  await sees("Solved!");
});

inFirefox("reversi", async ({ page, sees, click }) => {
  await click([4, 5]);
  await sees("White played", "#narration");
  await page.click("#bring summary");
  await page.type("#bring-text", "e6f4e3f6g5d6e7f5c5");
  await page.click("#bring-open");
  await sees("White’s f5 cost", "#key-moves");
  await page.click("#back");
  await sees("Your move");
});

inFirefox("mines", async ({ page, sees, click }) => {
  await page.click("#Intermediate");
  await click([8, 8]);
  await sees("Each number");
  const stored = await page.evaluate(
    () => localStorage[`flipfield.game.${location.hash.split("=")[1]}`],
  );
  const { layout } = Minesweeper.load(JSON.parse(stored).value.state.game);
  const [flagged, opened] = layout.flatMap((line, row) =>
    [...line.matchAll(/M/g)].map(({ index }) => [row, index]),
  );
  await click(flagged, { button: "right" });
  await sees("Mines left 39", "#readings");
  await click(opened);
  await page.click("#open-review");
  await sees("could have been avoided", "#summary");
});

inFirefox("playground", async ({ page, sees }) => {
  await page.$eval("#text", (field) => field.select());
  await page.type("#text", 'board = [["E","E","E"],["E","E","M"]], click = [0,0]');
  await sees("opened 4 cells");
  await page.focus("#board");
  for (const key of ["End", "Enter"]) await page.keyboard.press(key);
  assert.equal(await page.$eval("#result", ({ value }) => value), "B1E\nB1X");
});
