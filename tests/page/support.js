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

/** Runs in the page: the middle of a cell on the screen, worked out from the board's boxes alone. */
export function middleOf(board, [row, col]) {
  const box = board.shadowRoot.querySelector("#spacer").getBoundingClientRect();
  const [rows, cols] = [board.board.length, board.board[0].length];
  const gutter = Math.ceil(parseFloat(getComputedStyle(board).fontSize) * 0.7 * 1.6);
  const size = (box.height - gutter) / rows;
  return [box.right - (cols - col - 0.5) * size, box.bottom - (rows - row - 0.5) * size];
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

  press(name) {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  /** The stored state of the game that the address names. */
  stored() {
    return this.page.evaluate(() => {
      const item = localStorage.getItem(`flipfield.game.${location.hash.split("?id=")[1]}`);
      return JSON.parse(item)?.value.state;
    });
  }

  turnTo(name) {
    return this.page.getByRole("link", { name, exact: true }).click();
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

  /** A function that moves real fingers: give it the event, and a point for each finger. */
  async fingers() {
    const devtools = await this.page.context().newCDPSession(this.page);
    return (type, ...points) =>
      devtools.send("Input.dispatchTouchEvent", {
        type: `touch${type}`,
        touchPoints: points.map(([x, y], id) => ({ x, y, id })),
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

  unfold(summary) {
    return this.page.locator("summary").filter({ hasText: summary }).click();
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
      context.setDefaultTimeout(60_000);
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
