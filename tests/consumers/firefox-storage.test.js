// Storage that Firefox really denies, and that is really full.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import puppeteer from "puppeteer-core";
import { findFirefox } from "../../scripts/browser.js";
import { root } from "../../scripts/run.js";
import { serve } from "../../scripts/serve.js";
import { exportOf, fillLocalStorage, readEntries } from "../page/support.js";

const { server, url } = await serve(join(root, "www"), 0);
const WON = { result: { group: "2", isWon: true } };
after(() => server.close());

/** The Library, in a Firefox with these preferences. */
async function libraryWith(t, extraPrefsFirefox) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findFirefox(),
    defaultViewport: { width: 1280, height: 900 },
    timeout: 120_000,
    extraPrefsFirefox,
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  const sees = (words, selector = "#status") =>
    page.waitForFunction(
      (where, what) => document.querySelector(where)?.textContent.includes(what),
      { timeout: 60_000 },
      selector,
      words,
    );
  const press = (words) =>
    page.$$eval(
      "button",
      (all, text) => all.find(({ textContent }) => textContent === text).click(),
      words,
    );
  const drop = (text) =>
    page.evaluate((content) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([content], "games.json"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }, text);
  async function exported() {
    await page.evaluate(() => {
      globalThis.file = new Promise((resolve) => {
        URL.createObjectURL = (blob) => resolve(blob.text());
      });
      HTMLAnchorElement.prototype.click = () => {};
    });
    await press("Export");
    return Object.values(JSON.parse(await page.evaluate(() => file)).games);
  }
  await page.goto(`${url}#library`);
  await sees("The games that you play");
  return { page, errors, sees, press, drop, exported };
}

test("with cookies blocked, the page works from memory", { timeout: 300_000 }, async (t) => {
  const { errors, sees, press, drop, exported } = await libraryWith(t, {
    "network.cookie.cookieBehavior": 2,
  });
  await sees("denies the page any storage", "#notices");
  await drop(exportOf(3));
  await sees("3 games");
  await press("Delete");
  await sees("2 games");
  await press("Undo");
  await sees("3 games");
  // Firefox logs this by itself, though the page handles it.
  const unexpected = errors.filter((message) => !message.startsWith("Failed to register"));
  assert.deepEqual([(await exported()).length, unexpected], [3, []]);
});

test("in a full storage a deletion works, and keeps its result", {
  timeout: 300_000,
}, async (t) => {
  const { page, errors, sees, press, drop, exported } = await libraryWith(t, {
    "dom.quotaManager.temporaryStorage.fixedLimit": 1024,
    "dom.serviceWorkers.enabled": false,
  });
  await drop(exportOf(5000, WON));
  await sees("could not be stored. This browser’s storage is full", "#notices");
  // Ever smaller imports take up the room that the last one left.
  for (const [round, count] of [20, 20, 20, 20, 4, 4, 4, 4, 1, 1, 1, 1].entries()) {
    await page.$eval(".notice button", (dismiss) => dismiss.click());
    await drop(exportOf(count, WON).replace(/"g(?=\d)/g, `"round${round}g`));
    await sees("Imported", "#notices");
  }
  await page.evaluate(fillLocalStorage);
  const stored = Object.keys(await page.evaluate(readEntries)).length;
  for (let left = stored; left > stored - 12; left--) {
    await sees(`${left.toLocaleString("en")} games`);
    await press("Delete");
  }
  await sees(`${(stored - 12).toLocaleString("en")} games`);
  await page.reload();
  await sees(`${(stored - 12).toLocaleString("en")} games`);
  const games = await exported();
  assert.deepEqual(
    [
      games.filter(({ state }) => state).length,
      games.filter(({ result }) => result).length,
      errors,
    ],
    [stored - 12, stored, []],
  );
});
