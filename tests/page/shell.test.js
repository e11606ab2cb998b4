// What every view shares: layout, accessibility, the theme and the page's size.

import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { LAPTOP, PHONE, PHONE_ON_ITS_SIDE, pageTests, SHORT_PHONE } from "./support.js";

const test = await pageTests();
const GAMES = ["flip", "reversi", "mines", "playground"];
const VIEWS = ["home", ...GAMES, "library"];

const sizeOfPage = (player) =>
  player.page.evaluate(() => {
    const { scrollWidth: width, scrollHeight: height } = document.documentElement;
    return { width, height };
  });

for (const [device, options] of Object.entries({ desktop: LAPTOP, phone: PHONE })) {
  for (const colorScheme of ["light", "dark"]) {
    const check = async (player) => {
      for (const view of VIEWS) {
        await player.open(`#${view}`);
        if (view === "playground") await player.click([2, 4]);
        await player.assertAccessible();
        const { width, height } = await sizeOfPage(player);
        assert.equal(width, options.viewport.width, view);
        if (options === LAPTOP) assert.equal(height, 768, view);
        if (view === "mines") await player.page.locator("#readings > button").click();
        else await player.press(view === "flip" ? "Open" : "Settings");
        await player.assertAccessible();
        const sizes = await player.page
          .locator("textarea, select, input:not([type=checkbox], [type=range], [hidden])")
          .evaluateAll((fields) =>
            fields.map((field) => parseFloat(getComputedStyle(field).fontSize)),
          );
        assert.ok(Math.min(...sizes) >= 16, `${view} has fields of ${sizes}px`);
      }
    };
    test(`every view is accessible and fits: ${device}, ${colorScheme}`, check, {
      ...options,
      colorScheme,
    });
  }
}

for (const [way, options] of Object.entries({
  upright: SHORT_PHONE,
  "on its side": PHONE_ON_ITS_SIDE,
})) {
  const check = async (player) => {
    for (const view of GAMES) {
      await player.open(`#${view}`);
      if (view === "mines") await player.size("Expert");
      await player.assertOnOneScreen();
      assert.equal(await player.shown("upright"), view === "mines" && way === "upright");
    }
  };
  test(
    `the board, its words and its buttons are in view together on a phone ${way}`,
    check,
    options,
  );
}

test(
  "nothing scrolls sideways at 320 px with large text",
  async (player) => {
    for (const view of VIEWS) {
      await player.open(`#${view}`);
      await player.page.evaluate(() => {
        document.documentElement.style.fontSize = "200%";
      });
      await player.frames();
      assert.equal((await sizeOfPage(player)).width, 320, view);
    }
  },
  { viewport: { width: 320, height: 640 } },
);

test("the theme is chosen for every tab, and outlives a reload", async (player) => {
  await player.open("#mines");
  const second = await player.newTab("#mines");
  const light = await player.colourAt([0, 0]);
  await second.set({ Theme: "dark" });
  await player.page.locator("[data-theme=dark]").waitFor();
  await player.reload();
  assert.ok((await player.colourAt([0, 0]))[1] < light[1] - 50);
});

test("tabs change only the settings that the player changed", async (player) => {
  await player.open("#mines");
  const second = await player.newTab("#mines");
  await player.set({ "Dim finished numbers": true });
  await second.set({ "Hide the timer": true });
  await player.reload();
  await player.press("Settings");
  assert.equal(await player.page.locator("dialog :checked[type=checkbox]").count(), 2);
});

test("where the clipboard is closed, the link is offered as selected text", async (player) => {
  await player.page.addInitScript("delete Navigator.prototype.clipboard");
  await player.open("#flip");
  await player.press("Share");
  await player.press("Copy a link to this position");
  assert.match(await player.page.locator("textarea:focus").inputValue(), /#flip\?v=2&board=/);
});

test("without WebAssembly the page says so", async (player) => {
  await player.page.addInitScript("delete globalThis.WebAssembly");
  await player.open();
  await player.sees("needs WebAssembly", "#notices");
});

test("if its script cannot load, the page says how to start it", async (player) => {
  await player.open();
  assert.equal(await player.page.locator("#not-started").count(), 0);
  await player.page.route("**/page.js", (route) =>
    route.fulfill({ contentType: "text/javascript" }),
  );
  await player.page.reload();
  await player.sees("run npm start", "#not-started");
});

test("a message goes with the player's next action", async (player) => {
  await player.open("#mines");
  await player.paste("sweep1.AAAA");
  await player.sees("damaged", "#notices");
  await player.click([0, 0], { button: "right" });
  await player.sees("Mines left 9", "#readings");
  assert.equal(await player.page.textContent("#notices"), "");
});

test("the second half of a double click lands on nothing that has taken a button's place", async (player) => {
  await player.open("#mines");
  await player.page.locator("#readings > button").click();
  await player.page.locator("dialog").getByRole("button", { name: "Intermediate" }).dblclick();
  await player.sees("Mines left 40", "#readings");
  assert.equal((await player.stored()).clicks, "0");
});

test("nor does that of a double tap, where its click says nothing of the finger", async (player) => {
  await player.open("#mines");
  await player.pick([0, 0], true);
  await player.listed();
  await player.page.getByRole("button", { name: "Delete" }).evaluate(async (button) => {
    const { x, y } = button.getBoundingClientRect();
    const at = { clientX: x + 20, clientY: y + 10, bubbles: true, cancelable: true };
    const tap = (target) =>
      [
        new PointerEvent("pointerdown", { ...at, pointerType: "touch" }),
        new MouseEvent("click", at),
      ].map((event) => () => target().dispatchEvent(event));
    // Both are made now, so that they have the times of a double tap.
    const taps = [0, 1].map(() => tap(() => document.elementFromPoint(at.clientX, at.clientY)));
    for (const send of taps[0]) send();
    while (button.isConnected) await new Promise(requestAnimationFrame);
    globalThis.wasLetThrough = taps[1].map((send) => send());
  });
  assert.deepEqual(await player.page.evaluate(() => wasLetThrough), [false, false]);
});

test("the scripts and styles that each view first loads are at most 75 KB gzipped, besides the engine", async (player) => {
  for (const view of VIEWS) {
    const loaded = new Set([`${player.home}sw.js`]);
    const note = (request) => loaded.add(request.url());
    player.page.on("request", note);
    await player.open(`#${view}`);
    player.page.off("request", note);
    let bytes = 0;
    for (const url of loaded) {
      if (/(?<!slim)\.(js|css)$/.test(url))
        bytes += gzipSync(await (await fetch(url)).arrayBuffer()).length;
    }
    assert.ok(bytes > 30_000 && bytes <= 75_000, `${view}: ${bytes} bytes`);
  }
});
