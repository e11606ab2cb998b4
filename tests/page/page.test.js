import assert from "node:assert/strict";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { findBrowser, QUIET_FLAGS } from "../../scripts/browser.js";
import { root } from "../../scripts/run.js";
import { serve } from "../../scripts/serve.js";

test("both games answer real clicks, from a sub-path", async (t) => {
  const { server, url } = await serve(root, 0);
  const browser = await chromium.launch({ executablePath: findBrowser(), args: QUIET_FLAGS });
  t.after(() => browser.close().then(() => server.close()));
  const page = await browser.newPage();
  await page.goto(`${url}www/`);
  await page.click("#stones canvas", { position: { x: 4.5 * 68, y: 2.5 * 68 } });
  assert.equal(await page.textContent("#status"), "Stones turned: 3.");
  await page.click("#mines canvas", { position: { x: 26, y: 3.5 * 52 } });
  assert.equal(await page.textContent("#status"), "Cells opened: 18.");
});
