// What the page first loads, and how its library copes with many games. It runs in Chromium.

import { gzipSync } from "node:zlib";
import { launch } from "../scripts/browser.js";
import { serve } from "../scripts/serve.js";
import { duration, median, table } from "./measure.js";

/** @import { Page } from "playwright-core" */

const COUNTS = [100, 10_000];
const ROUNDS = 15;
const MOVES = "c4e3f4c5d2f3f2c3e6e1c1f5f6e2d1b1d3f1c2b3d6g1g2d7c6b5d8h1g3e7h2h3e8g4g5h5h6c8b8f8";

const { server, url } = await serve("www", 0);
const browser = await launch();

async function sizes() {
  const row = table("Scripts and styles that a view first loads, besides the engine", [
    "View",
    "Gzipped",
  ]);
  for (const view of ["home", "playground", "flip", "reversi", "mines", "library"]) {
    const page = await browser.newPage({ serviceWorkers: "block" });
    const loaded = new Set([`${url}sw.js`]);
    page.on("request", (request) => loaded.add(request.url()));
    await page.goto(`${url}#${view}`);
    await page.waitForSelector("#view > *");
    const own = [...loaded].filter((file) => /(?<!slim)\.(js|css)$/.test(file));
    const files = await Promise.all(own.map(async (file) => (await fetch(file)).arrayBuffer()));
    row(
      view,
      `${(files.reduce((sum, file) => sum + gzipSync(file).length, 0) / 1000).toFixed(1)} KB`,
    );
    await page.close();
  }
}

/** A profile whose library has that many games. @param {number} count */
async function libraryOf(count) {
  const games = Array.from({ length: count }, (_, at) => {
    const state = { game: `[Black "Player ${at}"]\n[White "Team${at % 3}"]\n${MOVES}`, level: "0" };
    return [
      `g${at}`,
      {
        view: "reversi",
        state,
        changed: 1e12 + at,
        result: { group: "2", isWon: true, ended: at },
      },
    ];
  });
  const page = await (await browser.newContext()).newPage();
  await page.goto(`${url}#library`);
  const buffer = Buffer.from(JSON.stringify({ flipfield: 2, games: Object.fromEntries(games) }));
  await page.setInputFiles("#file", { name: "games.json", mimeType: "", buffer });
  await page.getByText("Imported").waitFor({ timeout: 300_000 });
  return page;
}

/**
 * Runs in the page: the milliseconds from an action until its answer is on the screen.
 * @param {string} action
 */
async function timeOf(action) {
  const find = (/** @type {string} */ selector) =>
    /** @type {HTMLInputElement} */ (document.querySelector(selector));
  const said = () => find(".library #status")?.textContent;
  const before = action === "load" ? undefined : said();
  const start = action === "load" ? 0 : performance.now();
  if (action === "open") location.hash = "library";
  if (action === "delete") find("#game-list li:not(.deleted) button").click();
  if (action === "search")
    Object.assign(find("[type=search]"), { value: "team1" }).dispatchEvent(new Event("input"));
  while (said() === before) await new Promise((resolve) => setTimeout(resolve));
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - start;
}

/** The time of each action, in the order of the table. @param {Page} page */
async function round(page) {
  await page.bringToFront();
  await page.goto("about:blank");
  await page.goto(`${url}#library`, { waitUntil: "commit" });
  const load = await page.evaluate(timeOf, "load");
  await page.goto("about:blank");
  await page.goto(`${url}#home`);
  await page.waitForSelector(".home");
  const times = [load];
  for (const action of ["open", "search", "delete"])
    times.push(await page.evaluate(timeOf, action));
  return times;
}

async function library() {
  const pages = [await libraryOf(COUNTS[0]), await libraryOf(COUNTS[1])];
  /** @type {number[][][]} */
  const rounds = [];
  while (rounds.length < ROUNDS) rounds.push([await round(pages[0]), await round(pages[1])]);
  const row = table(`The library, median of ${ROUNDS}`, [
    "Action",
    ...COUNTS.map((count) => `${count} games`),
  ]);
  for (const [index, action] of [
    "Load the page on it",
    "Open it from another view",
    "Search",
    "Delete",
  ].entries()) {
    const [few, many] = [0, 1].map((size) => median(rounds.map((times) => times[size][index])));
    row(action, duration(few), duration(many));
  }
}

await sizes();
await library();
await browser.close();
server.close();
