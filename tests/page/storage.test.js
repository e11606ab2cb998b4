// Storage that fails, as the player meets it. tests/store has the cases; these check the words, and
// that Chromium's own refusals are understood.

import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as plainTest } from "node:test";
import { launchWithProfile } from "../../scripts/browser.js";
import { root } from "../../scripts/run.js";
import { serve } from "../../scripts/serve.js";
import { exportOf, fillLocalStorage, Player, pageTests } from "./support.js";

const test = await pageTests();
const WON = { result: { group: "2", isWon: true } };

async function exportedBy(player) {
  const [file] = await Promise.all([player.page.waitForEvent("download"), player.press("Export")]);
  return Object.values(JSON.parse(readFileSync(await file.path(), "utf8")).games);
}

/** From now on, and after a reload, no transaction starts while `sessionStorage.isBroken`. */
async function breakable(player) {
  await player.page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      if (sessionStorage.isBroken) throw new DOMException("lost", "UnknownError");
      return transaction.apply(this, args);
    };
  });
  return (isBroken) =>
    player.page.evaluate((value) => sessionStorage.setItem("isBroken", value), isBroken ? 1 : "");
}

test("a library that cannot be read says so, exports nothing, and comes back", async (player) => {
  const setBroken = await breakable(player);
  await player.open("#library");
  await player.drop(exportOf(3));
  await player.sees("3 games");
  await setBroken(true);
  await player.press("Export");
  await player.sees("Nothing was exported. The connection", "#notices");
  await player.reload();
  await player.sees("Your games could not be read", "#unread");
  await player.assertAccessible();
  await setBroken(false);
  await player.page.locator("#unread button").click();
  await player.sees("3 games");
  assert.equal((await exportedBy(player)).length, 3);
  assert.equal(await player.page.textContent("#notices"), "");
});

test("a game that cannot be read keeps its address, and moves wait for the connection", async (player) => {
  const setBroken = await breakable(player);
  await player.open("#mines");
  await player.pick([0, 0], true);
  await player.stored();
  const address = player.page.url();
  await setBroken(true);
  await player.reload();
  await player.sees("That game could not be read", "#unread");
  assert.equal(player.page.url(), address);
  await setBroken(false);
  await player.page.locator("#unread button").click();
  await player.sees("Mines left 9", "#readings");

  await setBroken(true);
  await player.pick([0, 1], true);
  await player.sees(/connection .* was lost\. Your latest changes may not be stored/, "#notices");
  await player.reload();
  await player.sees("Mines left 8", "#readings");
  await setBroken(false);
  await player.press("Try again");
  await player.page.locator(".notice").waitFor({ state: "detached" });
  assert.equal((await player.stored()).clicks, "2");
});

test("a database that a later release has upgraded asks for a reload", async (player) => {
  await player.open("#mines");
  await player.page.evaluate(
    () => new Promise((done) => indexedDB.open("flipfield", 99).addEventListener("success", done)),
  );
  await player.pick([0, 0], true);
  await player.sees(/A newer version .* Reload$/, "#notices p");
});

test("under a real quota, an import says what is missing, and a deletion keeps its result", async (player) => {
  const { page } = player;
  const devtools = await page.context().newCDPSession(page);
  const origin = new URL(player.home).origin;
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 300_000 });
  await player.open("#library");
  await player.drop(exportOf(3000, WON));
  await player.sees("could not be stored. This browser’s storage is full", "#notices");
  const report = (await page.textContent("#notices")).replaceAll(",", "");
  const [stored, missing] = report.match(/\d+/g).map(Number);
  assert.deepEqual([stored > 0, stored + missing], [true, 3000]);

  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await page.evaluate(fillLocalStorage);
  await player.reload();
  await player.sees(`up to ${missing.toLocaleString("en")} are missing`, "#notices");
  await player.press("Dismiss");
  await player.press("Delete");
  await player.sees("Deleted", "#game-list");
  await player.entries();
  await player.reload();
  await player.sees(`${stored - 1} games`);
  const exported = await exportedBy(player);
  assert.deepEqual(
    [exported.filter(({ state }) => state).length, exported.filter(({ result }) => result).length],
    [stored - 1, stored],
  );
});

plainTest("with site data blocked, the page works from memory and says so", async (t) => {
  const profile = mkdtempSync(join(tmpdir(), "flipfield-"));
  mkdirSync(join(profile, "Default"));
  const preferences = { profile: { default_content_setting_values: { cookies: 2 } } };
  writeFileSync(join(profile, "Default/Preferences"), JSON.stringify(preferences));
  const [{ server, url }, context] = [await serve(root, 0), await launchWithProfile(profile)];
  t.after(async () => {
    await context.close();
    server.close();
    rmSync(profile, { recursive: true });
  });
  const errors = [];
  context.on("weberror", (error) => errors.push(error.error().stack));
  const player = new Player(await context.newPage(), `${url}www/`);

  await player.open("#mines");
  await player.sees("denies the page any storage. Nothing is kept", "#notices");
  await player.press("Dismiss");
  await player.pick([0, 0], true);
  await player.drop(exportOf(2));
  await player.sees("3 games");
  await player.press("Delete");
  await player.sees("2 games");
  await player.page.getByRole("button", { name: "Undo" }).press("Enter");
  await player.sees("3 games");
  assert.equal((await exportedBy(player)).length, 3);
  await player.turnTo("Minesweeper");
  await player.sees("Mines left 9", "#readings");
  assert.deepEqual(errors, []);
});

test("the page asks for its storage to be kept, once there is a finished game", async (player) => {
  await player.page.addInitScript(
    "globalThis.asked = 0; if (location.host) navigator.storage.persist = () => asked++",
  );
  await player.open("#home");
  await player.page.mouse.click(
    ...(await player.pointOf([2, 0], "#bestFlip-card flipfield-board")),
  );
  await player.sees("turned 15 stones", "#bestFlip-card");
  await player.page.goto(`${player.home}#mines?v=1&game=1EEE/EMEM`);
  await player.sees("Not in your library", "#visit");
  await player.pick([0, 1]);
  assert.equal(await player.page.evaluate(() => asked), 0);
  await player.pick([1, 1]);
  assert.equal(await player.page.evaluate(() => asked), 1);
});
