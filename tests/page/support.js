import assert from "node:assert/strict";
import { after, test } from "node:test";
import axe from "axe-core";
import { launch } from "../../scripts/browser.js";
import { root } from "../../scripts/run.js";
import { serve } from "../../scripts/serve.js";

export const LAPTOP = { viewport: { width: 1366, height: 768 } };
export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

/** What a phone's browser leaves between its bars, and the same phone on its side. */
export const SHORT_PHONE = { ...PHONE, viewport: { width: 390, height: 664 } };
export const PHONE_ON_ITS_SIDE = { ...PHONE, viewport: { width: 844, height: 340 } };

/** Runs in the page: the middle of a cell on the screen, worked out from the board's boxes alone. */
export function middleOf(board, cell) {
  const box = board.shadowRoot.querySelector("#spacer").getBoundingClientRect();
  const asDrawn = (pair) =>
    board.upright && board.kind === "minesweeper" ? pair.toReversed() : pair;
  const [[row, col], [rows, cols]] = [cell, [board.board.length, board.board[0].length]].map(
    asDrawn,
  );
  const gutter = Math.ceil(parseFloat(getComputedStyle(board).fontSize) * 0.7 * 1.6);
  const size = (box.height - gutter) / rows;
  return [box.right - (cols - col - 0.5) * size, box.bottom - (rows - row - 0.5) * size];
}

/** Runs in the page. */
export async function readEntries() {
  const answerTo = (request) =>
    new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
  if ((await indexedDB.databases()).length === 0) return {};
  const database = await answerTo(indexedDB.open("flipfield"));
  const games = database.transaction("games").objectStore("games");
  const [ids, entries] = await Promise.all([games.getAllKeys(), games.getAll()].map(answerTo));
  database.close();
  return Object.fromEntries(ids.map((id, index) => [id, entries[index]]));
}

/** Runs in the page: another site on the origin takes all the room that is left. */
export function fillLocalStorage() {
  for (let size = 1 << 22, key = 0; size >= 1; key++) {
    try {
      localStorage[key] = "x".repeat(size);
    } catch {
      size >>= 1;
    }
  }
}

/** An export of that many games, each with a name of its own. */
export function exportOf(count, more = {}) {
  const entryOf = (at) => ({
    view: "reversi",
    state: { game: `[Black "P${at}x"]\nf5`, level: "0" },
    changed: 1e12 + at,
    ...more,
  });
  return JSON.stringify({
    flipfield: 2,
    games: Object.fromEntries(Array.from({ length: count }, (_, at) => [`g${at}`, entryOf(at)])),
  });
}

/** The page as a player meets it. */
export class Player {
  constructor(page, home) {
    this.page = page;
    this.home = home;
  }

  /** Loads the page afresh, and waits until it has something to say. */
  async open(hash = "") {
    await this.page.goto("about:blank");
    await this.page.goto(this.home + hash);
    await this.sees(/\S/, "#view, #notices");
  }

  openLink(view, state) {
    return this.open(`#${view}?${new URLSearchParams({ v: 1, ...state })}`);
  }

  async reload() {
    await this.page.reload();
    await this.sees(/\S/, "#view");
  }

  sees(words, selector = "#status") {
    return this.page.locator(selector).filter({ hasText: words }).first().waitFor();
  }

  /** The one in the open dialog, if there is one. */
  async press(name) {
    const dialog = this.page.locator("dialog[open]");
    const scope = (await dialog.count()) ? dialog : this.page;
    await scope.getByRole("button", { name, exact: true }).first().click();
  }

  /** Opens a dialog by its button, sets fields by their labels, and closes it. */
  async choose(button, fields) {
    await this.press(button);
    for (const [label, value] of Object.entries(fields)) {
      const field = this.page.getByLabel(label, { exact: true });
      if (typeof value === "boolean") await field.setChecked(value);
      else await field.selectOption(value);
    }
    await this.page.keyboard.press("Escape");
  }

  set(fields) {
    return this.choose("Settings", fields);
  }

  /** Starts a game of Minesweeper of a named size. */
  async size(name) {
    await this.page.locator("#readings > button").click();
    await this.press(name);
  }

  async copied(name = "Copy a link to this position") {
    await this.press("Share");
    await this.press(name);
    await this.sees("Copied", "dialog");
    await this.page.keyboard.press("Escape");
    return this.clipboard();
  }

  /** Every record of the database, by id. Reading waits for the writes that have started. */
  entries() {
    return this.page.evaluate(readEntries);
  }

  /** The stored state of the game that the address names. */
  async stored() {
    return (await this.entries())[
      await this.page.evaluate(() => new URLSearchParams(location.hash.split("?")[1]).get("id"))
    ]?.state;
  }

  /** The library's list, as "title: outcome". It leaves the player there. */
  async listed() {
    await this.turnTo("Library");
    await this.sees(/\S/, ".library #status");
    return this.page
      .locator("#game-list li")
      .evaluateAll((rows) =>
        rows.map(
          (row) =>
            `${row.querySelector("a, strong").textContent}: ${row.querySelector(".note").textContent.split(" · ")[0]}`,
        ),
      );
  }

  async statistics() {
    await this.listed();
    return this.page
      .locator("#statistics tbody tr")
      .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));
  }

  async turnTo(name) {
    await this.page.getByRole("link", { name, exact: true }).click();
    await this.frames();
  }

  /** A pick with no pointer, for tests that are about what follows it. */
  pick(cell, secondary = false) {
    return this.page
      .locator("#board")
      .evaluate(
        (board, detail) => board.dispatchEvent(new CustomEvent("pick", { detail, bubbles: true })),
        { cell, secondary },
      );
  }

  showsBoard(rows) {
    return this.page.waitForFunction(
      (text) => `${document.querySelector("#board")?.board}` === text,
      `${rows}`,
    );
  }

  /** Puts items in localStorage, once, and before the page has stored anything of its own. */
  plant(items) {
    return this.page.addInitScript((planted) => {
      if (location.host && !localStorage.planted)
        Object.assign(localStorage, planted, { planted: true });
    }, items);
  }

  /** With no scrolling, and no words cut off. */
  async assertOnOneScreen() {
    for (const part of ["#readings", "#board", "#status", "#controls"])
      await this.assertInView(part);
    const cutOff = await this.page
      .locator("#status")
      .evaluate((box) => (box.scrollHeight > box.clientHeight ? box.textContent : ""));
    assert.equal(cutOff, "");
  }

  /** Waits for the board to have a mark, and returns them all. */
  async marksWith(name) {
    await this.page.waitForFunction(
      (key) => [document.querySelector("#board").marks[key] ?? []].flat().length,
      name,
    );
    return this.shown("marks");
  }

  /** Playwright's pages are always visible. */
  setHidden(isHidden) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, isHidden);
  }

  drop(text, name = "a.txt") {
    return this.page.evaluate(
      ([content, file]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(
          new File([typeof content === "string" ? content : new Uint8Array(content)], file),
        );
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      },
      [text, name],
    );
  }

  /** A finger that stays down on a cell until the returned `lift`, and can `move` sideways. */
  async rest(cell) {
    const [touch, [x, y]] = [await this.fingers(), await this.pointOf(cell)];
    await touch("Start", [x, y]);
    return { move: (pixels) => touch("Move", [x + pixels, y]), lift: () => touch("End") };
  }

  async pointOf(cell, selector = "#board") {
    await this.frames();
    return this.page.locator(selector).evaluate(middleOf, cell);
  }

  async cellSize(selector) {
    const [[left], [right]] = [
      await this.pointOf([0, 0], selector),
      await this.pointOf([0, 1], selector),
    ];
    return right - left;
  }

  async click(cell, options) {
    await this.page.locator("#board").scrollIntoViewIfNeeded();
    await this.page.mouse.click(...(await this.pointOf(cell)), options);
  }

  /** A function that moves real fingers: give it the event, a point for each finger, and perhaps the time in seconds. */
  async fingers() {
    const devtools = await this.page.context().newCDPSession(this.page);
    return (type, ...points) =>
      devtools.send("Input.dispatchTouchEvent", {
        type: `touch${type}`,
        touchPoints: points.filter(Array.isArray).map(([x, y], id) => ({ x, y, id })),
        timestamp: points.find(Number.isFinite),
      });
  }

  /** One of the element's properties. */
  shown(name) {
    return this.page.locator("#board").evaluate((board, key) => board[key], name);
  }

  /** Presses keys on the board. */
  async keys(...keys) {
    for (const key of keys) await this.page.getByRole("application").first().press(key);
  }

  /** Pastes wherever the focus is. */
  async paste(text) {
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.page.keyboard.press("ControlOrMeta+v");
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async assertInView(selector) {
    const { y, height } = await this.page.locator(selector).boundingBox();
    assert.ok(y > -1 && y + height < this.page.viewportSize().height + 1, `${selector} is at ${y}`);
  }

  async newTab(hash) {
    const other = new Player(await this.page.context().newPage(), this.home);
    await other.open(hash);
    return other;
  }

  frames() {
    return this.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  }

  /** What the canvas shows at the middle of a cell, as [red, green, blue]. */
  async colourAt(cell, offset = 0) {
    return this.page.evaluate(
      ([x, y]) => {
        const canvas = document.querySelector("#board").shadowRoot.querySelector("canvas");
        const { left, top } = canvas.getBoundingClientRect();
        const [across, down] = [x - left, y - top].map((length) => length * devicePixelRatio);
        return [...canvas.getContext("2d").getImageData(across, down, 1, 1).data].slice(0, 3);
      },
      await this.pointOf([cell[0] + offset, cell[1]]),
    );
  }

  async assertAccessible() {
    await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate(() => axe.run());
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`),
      [],
    );
  }
}

/**
 * Returns a `test` whose body gets a Player in a fresh browser profile. The page is served from a
 * sub-path, and any console error or request outside that folder fails the test.
 */
export async function pageTests(folder = "www/") {
  const { server, url } = await serve(root, 0);
  const browser = await launch();
  after(() => browser.close().then(() => server.close()));
  const home = url + folder;
  return (name, body, options = {}) =>
    test(name, { timeout: 180_000 }, async (t) => {
      const permissions = ["clipboard-read", "clipboard-write"];
      const context = await browser.newContext({
        reducedMotion: "reduce",
        permissions,
        // With one, no test could stand in for the worker or count the requests.
        serviceWorkers: "block",
        ...options,
      });
      context.setDefaultTimeout(Number(process.env.FLIPFIELD_WAIT_MS ?? 60_000));
      t.after(() => context.close());
      const problems = [];
      context.on("console", (line) => line.type() === "error" && problems.push(line.text()));
      context.on("weberror", (error) => problems.push(error.error().stack));
      context.on(
        "request",
        (request) => request.url().startsWith(home) || problems.push(request.url()),
      );
      try {
        await body(new Player(await context.newPage(), home));
      } finally {
        assert.deepEqual(problems, []);
      }
    });
}
