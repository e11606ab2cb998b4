// The service worker, on a copy of the page whose server can be stopped and whose files can change.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { launch } from "../../scripts/browser.js";
import { root } from "../../scripts/run.js";
import { serve } from "../../scripts/serve.js";
import { Player } from "./support.js";

/** A player who has visited once. */
async function visitor(t) {
  const folder = mkdtempSync(join(tmpdir(), "flipfield-"));
  const site = join(folder, "games");
  cpSync(join(root, "www"), site, { recursive: true });
  const [{ server, url }, browser] = [await serve(folder, 0), await launch()];
  t.after(async () => {
    await browser.close();
    server.close();
    rmSync(folder, { recursive: true });
  });
  const player = new Player(await browser.newPage({ reducedMotion: "reduce" }), `${url}games/`);
  player.page.setDefaultTimeout(60_000);
  await player.open("#flip");
  await player.page.waitForFunction(() => navigator.serviceWorker.controller);
  return { player, server, site };
}

test("after one visit the page works offline, the computer and the reviews included", async (t) => {
  const { player, server } = await visitor(t);
  const devtools = await player.page.context().newCDPSession(player.page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  assert.deepEqual([errors, JSON.parse(data).display], [[], "standalone"]);
  for (const { src, sizes } of JSON.parse(data).icons.slice(1)) {
    const png = Buffer.from(await (await fetch(player.home + src)).arrayBuffer());
    assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
  }
  server.close();
  server.closeAllConnections();
  await player.open("index.html?from=home#reversi");
  await player.click([4, 5]);
  await player.sees("White played", "#narration");
  await player.paste("e6f4e3f6g5d6e7f5c5");
  await player.sees("probably decided the game");
});

test("a cache that another site has deleted or emptied is filled at the next visit", async (t) => {
  const { player, server } = await visitor(t);
  const { page } = player;
  const countFiles = () =>
    page.evaluate(async () => {
      const [name] = await caches.keys();
      return name ? (await (await caches.open(name)).keys()).length : 0;
    });
  const whole = await countFiles();
  for (const isDeleted of [false, true]) {
    await page.evaluate(async (all) => {
      const [name] = await caches.keys();
      const cache = await caches.open(name);
      await (all
        ? caches.delete(name)
        : Promise.all((await cache.keys()).map((file) => cache.delete(file))));
    }, isDeleted);
    assert.equal(await countFiles(), 0);
    await player.open("#flip");
    for (const end = Date.now() + 60_000; (await countFiles()) < whole; await player.frames())
      assert.ok(Date.now() < end, "the cache was not filled");
  }
  server.close();
  server.closeAllConnections();
  await player.open("#mines");
  await player.sees("Mines left", "#readings");
});

test("a new release is offered only whole, even if the host adds to the page, and waits for the player", async (t) => {
  const { player, site } = await visitor(t);
  const { page } = player;
  const read = (file) => readFileSync(join(site, file), "utf8");
  const hashOf = (text) => createHash("sha256").update(text).digest("base64");
  const changes = Object.entries({
    "index.html": "Flipfield needs",
    "pkg/page.js": "Playground",
  }).map(([file, words]) => ({
    file,
    old: read(file),
    next: read(file).replaceAll(new RegExp(`(?<=[">])${words}(?=[" ])`, "g"), `New ${words}`),
  }));
  const rehashed = changes.reduce(
    (text, { old, next }) => text.replace(hashOf(old), hashOf(next)),
    read("sw.js"),
  );
  // The new release has no use for this one's worker.
  const worker = readdirSync(join(site, "pkg")).find((file) => file.startsWith("worker-"));
  rmSync(join(site, "pkg", worker));
  writeFileSync(
    join(site, "sw.js"),
    rehashed.replace(/release:"/, "$&2").replace(new RegExp(`"pkg/${worker}":"[^"]*",?`), ""),
  );
  const countNew = async () =>
    (await page.content()).split(/New (?:Flipfield|Playground)/).length - 1;
  const update = () =>
    page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      while (registration.installing) await new Promise((done) => setTimeout(done, 20));
    });

  const withHostsScript = changes[0].next.replace("</body>", "<script></script></body>");
  writeFileSync(join(site, changes[0].file), withHostsScript);
  await update();
  await player.open("#flip");
  assert.equal(await countNew(), 0);

  await player.press("Skip the lessons");
  await player.turnTo("Library");
  await player.press("Delete");
  writeFileSync(join(site, changes[1].file), changes[1].next);
  await update();
  await player.sees("A new version is ready", "#notices");
  await player.press("Undo");
  await player.sees("1 game");
  await player.turnTo("Reversi");
  await player.pick([4, 5]);
  await player.sees("White played", "#narration");
  assert.equal(await countNew(), 0);
  await player.press("Reload");
  await player.sees("New Playground", "nav");
  assert.equal(await countNew(), 2);
});
