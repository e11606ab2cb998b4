// Each release's frozen TypeScript program, against today's build. Cargo finds the Rust ones itself.

import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { launch } from "../../scripts/browser.js";
import { releases } from "../../scripts/releases.js";
import { root } from "../../scripts/run.js";
import { wasmBytes } from "../package/support.js";
import { complaints } from "./declarations.js";

const dist = join(root, "dist");

for (const release of releases) {
  const { commit, folder } = release;
  const compiling = { entryPoints: [join(folder, "program.ts")], target: "es2022" };

  test(`${commit}: its program compiles, and its declarations hold`, () => {
    assert.equal(complaints(release, dist), "");
  });

  test(`${commit}: its program runs in Node`, async () => {
    // Inside the package, so that the program can import it by name.
    const outfile = join(root, `target/released-${commit}.js`);
    buildSync({ ...compiling, outfile });
    const { main } = await import(pathToFileURL(outfile));
    await assert.doesNotReject(main(wasmBytes()));
  });

  test(`${commit}: its program runs in Chromium`, async (t) => {
    const bundling = { bundle: true, globalName: "program", write: false };
    const [{ text }] = buildSync({ ...compiling, ...bundling }).outputFiles;
    const browser = await launch();
    t.after(() => browser.close());
    const page = await browser.newPage();
    await page.addScriptTag({ content: text });
    const run = (bytes) => globalThis.program.main(Uint8Array.from(bytes));
    await assert.doesNotReject(page.evaluate(run, [...wasmBytes()]));
  });
}

/** The complaints about today's declarations, once `from` is replaced in them. */
function complaintsAfter(from, to) {
  const scratch = mkdtempSync(join(root, "target/changed-"));
  cpSync(join(root, "src/npm/types"), scratch, { recursive: true });
  const file = join(scratch, "index.d.ts");
  const source = readFileSync(file, "utf8");
  assert.ok(source.includes(from), `the declarations no longer have ${from}`);
  writeFileSync(file, source.replace(from, to));
  const found = complaints(releases[0], scratch);
  rmSync(scratch, { recursive: true });
  return found;
}

const BREAKS = {
  "a required field on a result": ["  flagged: boolean;", "  flagged: boolean; depth: number;"],
  "a field made optional": ["  flagged: boolean;", "  flagged?: boolean;"],
  "a wider parameter": ["revealWaves(board: Board,", "revealWaves(board: Board | number,"],
  "a narrower parameter": ["get(cell: CellArgument)", "get(cell: Cell)"],
  "a wider parameter of a static method": ["count(text: string,", "count(text: string | number,"],
  "a wider parameter of a constructor": [
    "(options: MinesweeperOptions)",
    "(options?: MinesweeperOptions)",
  ],
  "a new required parameter": ["toMbf()", "toMbf(version: number)"],
  "a new member of a union": ['| "TOO_COMPLEX"', '| "TOO_COMPLEX" | "NOT_STARTED"'],
  "a wider result": ["readonly flags: number;", "readonly flags: number | null;"],
  "an option that is gone": ["  minWaves?: number;", ""],
};
for (const [name, change] of Object.entries(BREAKS)) {
  test(`the check catches ${name}`, () => {
    assert.match(complaintsAfter(...change), /error TS2\d{3}/);
  });
}

const ADDITIONS = {
  "an optional field": ["  flagged: boolean;", "  flagged: boolean; depth?: number;"],
  "an optional parameter": ["toMbf()", "toMbf(options?: { version?: number })"],
  "an option": ["  minWaves?: number;", "  minWaves?: number; maxWaves?: number;"],
  "a member of a class": ["  undo(): boolean;", "  undo(): boolean; redo(): boolean;"],
};
for (const [name, change] of Object.entries(ADDITIONS)) {
  test(`the check allows ${name}`, () => {
    assert.equal(complaintsAfter(...change), "");
  });
}
