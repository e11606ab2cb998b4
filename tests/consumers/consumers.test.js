// The packed tarball, installed outside the checkout, in each kind of project that uses it.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { root } from "../../scripts/run.js";
import { serve } from "../../scripts/serve.js";
import { launch } from "../page/support.js";

const ANSWER = "2 B1M";
const scratch = mkdtempSync(join(tmpdir(), "flipfield-"));
const project = join(scratch, "project");
const require = createRequire(join(project, "/"));

async function run(command, args, cwd = project) {
  const { NODE_TEST_CONTEXT, ...env } = process.env;
  try {
    return (await promisify(execFile)(command, args, { cwd, env, timeout: 900_000 })).stdout.trim();
  } catch (error) {
    assert.fail(`${error.message}\n${error.stdout}`);
  }
}

// The package is built already, and `prepare` would empty dist/ to build it again.
const packed = await run("npm", ["pack", "--ignore-scripts", "--pack-destination", scratch], root);
const tarball = join(scratch, packed.split("\n").at(-1));
cpSync(new URL("project", import.meta.url), project, { recursive: true });
await run("npm", ["install", "--ignore-scripts", tarball]);
const browser = await launch();
const { server, url } = await serve(project, 0);
after(async () => {
  await browser.close();
  server.close();
  rmSync(scratch, { recursive: true, force: true });
});

function writePage(name, script) {
  const head = '<!doctype html><link rel="icon" href="data:,">';
  writeFileSync(join(project, name), `${head}<script type="module" src="./${script}"></script>`);
}

async function answerAt(address) {
  const page = await browser.newPage();
  const failed = new Promise((_, reject) => page.on("pageerror", reject));
  await page.goto(address);
  const answer = await Promise.race([page.waitForFunction(() => globalThis.answer), failed]);
  return answer.jsonValue().finally(() => page.close());
}

const PRINT = 'console.log(f.bestFlip(".X./.O./XO."), f.updateBoard("EEM", [0, 0]))';

test("Node, as ESM and as CommonJS, with both entries", async () => {
  const wasm = 'fs.readFileSync(require.resolve("flipfield/flipfield.wasm"))';
  for (const script of [
    `import("flipfield").then((f) => ${PRINT})`,
    `const f = require("flipfield"); ${PRINT}`,
    `import("flipfield/slim").then(async (f) => { await f.init(${wasm}); ${PRINT} })`,
    `const f = require("flipfield/slim"); f.initSync(${wasm}); ${PRINT}`,
  ]) {
    assert.equal(await run("node", ["--input-type=commonjs", "-e", script]), ANSWER);
  }
  assert.equal(require("flipfield/package.json").dependencies, undefined);
});

test("TypeScript under nodenext and bundler resolution", async () => {
  cpSync(join(project, "types.ts"), join(project, "types.cts"));
  const tsc = ["tsc", "--strict", "--noEmit", "--lib", "es2022", "types.ts"];
  assert.equal(await run("npx", [...tsc, "types.cts", "--module", "nodenext"]), "");
  assert.equal(
    await run("npx", [...tsc, "--module", "esnext", "--moduleResolution", "bundler"]),
    "",
  );
  for (const file of ["index.d.ts", "slim.d.ts"]) {
    const types = readFileSync(join(project, "node_modules/flipfield/dist", file), "utf8");
    assert.doesNotMatch(types.replace(/\/\*[\s\S]*?\*\//g, ""), /\bany\b/);
  }
});

for (const script of ["app.js", "vite-slim.js"]) {
  test(`Vite's dev server and build, on ${script}`, async (t) => {
    const vite = await import(pathToFileURL(require.resolve("vite")));
    const config = { root: project, base: "./", logLevel: "error" };
    writePage("index.html", script);
    await vite.build(config);
    assert.equal(await answerAt(`${url}dist/`), ANSWER);
    const dev = await vite.createServer({ ...config, server: { host: "127.0.0.1", port: 0 } });
    t.after(() => dev.close());
    await dev.listen();
    assert.equal(await answerAt(dev.resolvedUrls.local[0]), ANSWER);
  });
}

test("webpack 5", async () => {
  const config = { context: project, entry: "./app.js", output: { path: join(project, "packed") } };
  const stats = await promisify(require("webpack"))({ ...config, mode: "production" });
  assert.deepEqual(stats.toJson().errors, []);
  writePage("webpack.html", "packed/main.js");
  assert.equal(await answerAt(`${url}webpack.html`), ANSWER);
});

test("Jest", async () => {
  assert.equal(JSON.parse(await run("npx", ["jest", "--json"])).numPassedTests, 1);
});

test("a plain module script, and a Web Worker", async () => {
  for (const script of ["plain.js", "worker-host.js"]) {
    writePage("plain.html", script);
    assert.equal(await answerAt(`${url}plain.html`), ANSWER);
  }
});

test("publint and attw find nothing", async () => {
  assert.match(await run("npx", ["publint", "--strict", tarball]), /All good/);
  // The wasm file is an asset, which has no types to be wrong.
  const report = await run("npx", ["attw", tarball, "--exclude-entrypoints", "flipfield.wasm"]);
  assert.match(report, /No problems found/);
});

test("installing the last commit from git builds it", async () => {
  const folder = join(scratch, "from-git");
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), "{}");
  await run("npm", ["install", `git+${pathToFileURL(root)}`], folder);
  assert.equal(
    await run("node", ["-e", `const f = require("flipfield"); ${PRINT}`], folder),
    ANSWER,
  );
});

test("cargo package holds all that the crate needs", async () => {
  await run("cargo", ["package", "--allow-dirty"], root);
  const files = await run("cargo", ["package", "--allow-dirty", "--list"], root);
  assert.match(files, /src\/wasm\/js\/input\.js/);
});

test("the output of a plain wasm-pack build takes ordinary boards", async () => {
  const out = join(project, "pkg");
  await run("wasm-pack", ["build", "--mode", "no-install", "--out-dir", out], root);
  const script = `import("./pkg/flipfield.js").then((f) => ${PRINT})`;
  assert.equal(await run("node", ["--experimental-wasm-modules", "-e", script]), ANSWER);
});
