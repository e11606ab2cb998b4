// What every view shares: links, storage, layout and accessibility.

import assert from "node:assert/strict";
import { fixture } from "../package/support.js";
import { PHONE, pageTests } from "./support.js";

const test = await pageTests();
const VIEWS = ["flip", "reversi", "mines", "playground"];

for (const [device, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  for (const colorScheme of ["light", "dark"]) {
    const check = async (player) => {
      for (const view of VIEWS) {
        await player.open(`#${view}`);
        for (const summary of await player.page.locator("summary:visible").all())
          await summary.click();
        if (view === "playground") await player.click([2, 4], 6);
        await player.assertAccessible();
        const width = await player.page.evaluate(() => document.documentElement.scrollWidth);
        assert.ok(width <= player.page.viewportSize().width, `${view} is ${width} wide`);
      }
    };
    test(`every view is accessible and fits: ${device}, ${colorScheme}`, check, {
      ...options,
      colorScheme,
    });
  }
}

test("a copied link opens the position, with a way back that outlives reloads", async (player) => {
  const startGame = async () => {
    await player.press("New game");
    await player.click([0, 0], 9);
    await player.sees(/Opened|cleared/);
    return (await player.stored("mines")).game;
  };
  await player.open("#mines");
  const shared = await startGame();
  await player.press("Copy a link to this position");
  const link = await player.page.evaluate(() => navigator.clipboard.readText());
  const own = await startGame();

  await player.open(new URL(link).hash);
  assert.equal((await player.stored("mines")).game, shared);
  await player.openLink("mines", { game: "EEM" });
  await player.reload();
  await player.press("Back to your own game");
  await player.press("Back to your own game");
  assert.equal((await player.stored("mines")).game, own);
  assert.equal(await player.page.locator("#back").isVisible(), false);
});

test("a link leaves the stored game alone when there is no room to keep a copy", async (player) => {
  await player.openLink("flip", { board: "XOO." });
  await player.page.addInitScript(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, value) {
      if (key.endsWith(".replaced")) throw new DOMException("", "QuotaExceededError");
      setItem.call(this, key, value);
    };
  });
  await player.openLink("flip", { board: "XO." });
  await player.sees("Best 1", "#right");
  await player.sees("blocked or full", "#notice");
  await player.reload();
  await player.sees("Best 2", "#right");
});

test("a damaged link gives a message, and leaves the game as it was", async (player) => {
  for (const view of VIEWS) {
    await player.open(`#${view}`);
    const before = await player.stored(view);
    for (const query of [
      "v=1",
      "v=2&board=XO.&text=XO.",
      "v=1&game=sweep1.AAAA&board=%zz&text=%3Cb%3E",
    ]) {
      await player.open(`#${view}?${query}`);
      await player.sees("That link is damaged", "#notice");
      assert.deepEqual(await player.stored(view), before);
    }
  }
});

test("damaged or newer storage gives a message and a new game, and is set aside", async (player) => {
  await player.open("#playground");
  for (const text of ["{", '{"version":2,"value":{}}', '{"version":1,"value":{"game":7}}']) {
    await player.page.evaluate((value) => localStorage.setItem("flipfield.mines", value), text);
    await player.open("#mines");
    await player.sees("damaged or from a newer version", "#notice");
    await player.sees("the first is always safe");
    assert.equal(await player.stored("mines.unreadable"), text);
    await player.open("#playground");
  }
});

for (const [fault, sabotage] of Object.entries({
  blocked:
    'Object.defineProperty(window, "localStorage", { get() { throw new Error("denied"); } })',
  full: 'Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); }',
})) {
  test(`with storage ${fault}, the page says so and games outlive a change of view`, async (player) => {
    await player.page.addInitScript(sabotage);
    await player.open("#mines");
    await player.sees("blocked or full", "#notice");
    await player.click([0, 0], 9, { button: "right" });
    await player.page.getByRole("link", { name: "Playground" }).click();
    await player.sees("Reversi", "#left");
    await player.page.getByRole("link", { name: "Minesweeper" }).click();
    await player.sees("Mines left 9", "#left");
  });
}

test("without WebAssembly the page says so", async (player) => {
  await player.page.addInitScript("delete globalThis.WebAssembly");
  await player.open();
  await player.sees("needs WebAssembly");
});

test("version 1 storage and links open", async (player) => {
  const { storage, links, readings } = JSON.parse(fixture("page-v1.json"));
  for (const view of VIEWS) {
    await player.open(links[view]);
    await player.sees(readings[view], "#readings");
    assert.equal(await player.page.locator("#notice").isVisible(), false);
  }
  await player.page.evaluate((items) => Object.assign(localStorage, items), storage);
  for (const view of VIEWS) {
    await player.open(`#${view}`);
    await player.sees(readings[view], "#readings");
    assert.equal(await player.page.locator("#notice").isVisible(), false);
  }
  await player.open("#mines");
  assert.match(await player.page.textContent("#mines-times"), /Beginner 12.3 s/);
});
