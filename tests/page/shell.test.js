// What every view shares: addresses, links, layout and accessibility.

import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { fixture } from "../package/support.js";
import { LAPTOP, PHONE, pageTests } from "./support.js";

const test = await pageTests();
const VIEWS = ["flip", "reversi", "mines", "playground"];

for (const [device, options] of Object.entries({ desktop: LAPTOP, phone: PHONE })) {
  for (const colorScheme of ["light", "dark"]) {
    const check = async (player) => {
      for (const view of [...VIEWS, "library"]) {
        await player.open(`#${view}`);
        const { height, smallest } = await player.page.evaluate(() => {
          const fields = document.querySelectorAll("textarea, select, [type=number]");
          const sizes = [...fields].map((field) => parseFloat(getComputedStyle(field).fontSize));
          return { height: document.documentElement.scrollHeight, smallest: Math.min(...sizes) };
        });
        assert.ok(smallest >= 16, `${view} has a field of ${smallest}px`);
        if (options === LAPTOP) assert.equal(height, 768, view);
        for (const summary of await player.page.locator("summary:visible").all())
          await summary.click();
        if (view === "playground") await player.click([2, 4]);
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

test(
  "nothing scrolls sideways at 320 px with large text",
  async (player) => {
    for (const view of [...VIEWS, "library"]) {
      await player.open(`#${view}`);
      await player.page.evaluate(() => {
        document.documentElement.style.fontSize = "200%";
        for (const details of document.querySelectorAll("details")) details.open = true;
      });
      await player.frames();
      assert.equal(
        await player.page.evaluate(() => document.documentElement.scrollWidth),
        320,
        view,
      );
    }
  },
  { viewport: { width: 320, height: 640 } },
);

test("tabs follow each other, and none that closes or reloads undoes a move", async (player) => {
  await player.open("#mines");
  await player.press("Expert");
  await player.click([0, 0]);
  await player.sees("Each number");
  const second = await player.newTab("#mines");
  await second.click([15, 29], { button: "right" });
  await player.sees("Mines left 98", "#readings");
  await second.press("Flag");
  await player.page.locator("#flagging[aria-pressed=true]").waitFor();
  await player.reload();
  await second.click([15, 28]);
  await player.page.close({ runBeforeUnload: true });
  await second.reload();
  await second.sees("Mines left 97", "#readings");
});

test("Back and Forward move between games, and a second tab keeps to its own", async (player) => {
  const left = (each, count) => each.sees(`Mines left ${count}`, "#readings");
  await player.open("#mines");
  await player.click([0, 0], { button: "right" });
  const second = await player.newTab(new URL(player.page.url()).hash);
  await player.press("Expert");
  await player.click([0, 0], { button: "right" });
  await second.click([0, 1], { button: "right" });
  await left(player, 98);
  await player.page.goBack();
  await left(player, 8);
  await player.page.goForward();
  await player.reload();
  await left(player, 98);
  await left(second, 8);
});

test(
  "a copied link is a visit, with a way back that outlives reloads",
  async (player) => {
    const startGame = async () => {
      await player.press("Intermediate");
      await player.click([8, 8]);
      await player.sees(/Each number|cleared/);
      return player.shown("board");
    };
    await player.open("#mines");
    const shared = await startGame();
    await player.press("Copy a link to this position");
    await player.assertInView("#share + .copied:not(:empty)");
    const link = await player.clipboard();
    const own = await startGame();

    await player.page.goto(link.slice(0, -1));
    await player.sees("That link is damaged", "#notices");
    for (const [visit, leave] of [
      [() => player.page.goto(link), () => player.page.goBack()],
      [() => player.paste(link), () => player.turnTo("Back to your own game")],
    ]) {
      await visit();
      await player.reload();
      assert.deepEqual([await player.shown("board"), await player.stored()], [shared, undefined]);
      await leave();
      await player.page.locator("#visit").waitFor({ state: "hidden" });
      assert.deepEqual(await player.shown("board"), own);
    }
  },
  PHONE,
);

test("the theme is chosen for every tab, and outlives a reload", async (player) => {
  await player.open("#mines");
  const second = await player.newTab("#mines");
  const light = await player.colourAt([0, 0]);
  await second.page.getByLabel("Theme").selectOption("dark");
  await player.page.locator("[data-theme=dark]").waitFor();
  await player.reload();
  assert.ok((await player.colourAt([0, 0]))[1] < light[1] - 50);
});

test("where the clipboard is closed, the link is offered as selected text", async (player) => {
  await player.page.addInitScript("delete Navigator.prototype.clipboard");
  await player.open("#flip");
  await player.press("Copy a link to this position");
  assert.match(await player.page.locator("textarea:focus").inputValue(), /#flip\?v=2&board=/);
});

test("a damaged link gives a message, and leaves the game as it was", async (player) => {
  for (const view of VIEWS) {
    await player.open(`#${view}`);
    const before = await player.stored();
    for (const query of [
      "",
      "v=1",
      "v=2&board=XO.&text=XO.",
      "v=3&board=XO.&text=XO.",
      "v=1&game=sweep1.AAAA&board=%zz&text=%3Cb%3E",
    ]) {
      await player.open(`#${view}?${query}`);
      await player.sees("That link is damaged", "#notices");
      assert.deepEqual(await player.stored(), before);
    }
  }
});

test("without WebAssembly the page says so", async (player) => {
  await player.page.addInitScript("delete globalThis.WebAssembly");
  await player.open();
  await player.sees("needs WebAssembly", "#notices");
});

test("version 1 storage opens whole", async (player) => {
  const { storage, readings } = JSON.parse(fixture("page-v1.json"));
  // Once, and before the page has stored anything of its own.
  await player.page.addInitScript((items) => {
    if (location.host && localStorage.length === 0) Object.assign(localStorage, items);
  }, storage);
  for (const view of VIEWS) {
    await player.open(`#${view}`);
    await player.sees(readings[view], "#readings");
    assert.equal(await player.page.textContent("#notices"), "");
  }
  assert.equal(await player.page.inputValue("#result"), "XXXO.");
  await player.open("#mines");
  await player.sees(/1:0\d/, "#readings");
  await player.sees("Your best on such a board is 12.3 s", "#best-time-note");
  await player.open("#reversi");
  assert.equal(await player.page.inputValue("#level"), "3");
  await player.open("#flip");
  assert.deepEqual(await player.shown("board"), [".X.", ".X.", "XXX"]);
  await player.turnTo("Library");
  await player.turnTo("Best flip, level 1");
  await player.sees("Level 1", "#readings");
  assert.deepEqual(await player.shown("board"), ["XO."]);
});

for (const version of [1, 2]) {
  test(`version ${version} links open`, async (player) => {
    const { links, readings } = JSON.parse(fixture(`page-v${version}.json`));
    for (const view of VIEWS) {
      await player.open(links[view]);
      await player.sees(readings[view], "#readings");
      assert.equal(await player.page.textContent("#notices"), "");
    }
  });
}

test("the page is within 40 KB gzipped, besides the engine", async (player) => {
  const loaded = new Set(["sw.js", "manifest.json", "icon.svg"].map((file) => player.home + file));
  player.page.context().on("request", (request) => loaded.add(request.url().split("#")[0]));
  await player.open("#mines");
  await player.click([0, 0]);
  await player.sees(/Each number|cleared/);
  const own = [...loaded].filter((url) => !/slim\.js|\.wasm/.test(url));
  assert.ok(own.some((url) => url.endsWith("worker.js")));
  let bytes = 0;
  for (const url of own) bytes += gzipSync(await (await fetch(url)).arrayBuffer()).length;
  assert.ok(bytes <= 40_000, `${bytes} bytes`);
});
