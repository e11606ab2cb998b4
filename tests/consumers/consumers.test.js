// The packed tarball, installed outside the checkout, in each kind of project that uses it.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { launch } from "../../scripts/browser.js";
import { root } from "../../scripts/run.js";
import { serve } from "../../scripts/serve.js";
import { Player } from "../page/support.js";

const ANSWER = "2 B1M";
const scratch = realpathSync(mkdtempSync(join(tmpdir(), "flipfield-")));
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

test("Node, as ESM and as CommonJS, with every entry", async () => {
  const wasm = 'fs.readFileSync(require.resolve("flipfield/flipfield.wasm"))';
  for (const script of [
    `import("flipfield").then((f) => ${PRINT})`,
    `const f = require("flipfield"); ${PRINT}`,
    `import("flipfield/core").then((f) => ${PRINT})`,
    `const f = require("flipfield/core"); ${PRINT}`,
    `import("flipfield/slim").then(async (f) => { await f.init(${wasm}); ${PRINT} })`,
    `const f = require("flipfield/slim"); f.initSync(${wasm}); ${PRINT}`,
  ]) {
    assert.equal(await run("node", ["--input-type=commonjs", "-e", script]), ANSWER);
  }
  assert.equal(require("flipfield/package.json").dependencies, undefined);
});

test("TypeScript under nodenext and bundler resolution", async () => {
  cpSync(join(project, "types.ts"), join(project, "types.cts"));
  const tsc = ["tsc", "--strict", "--noEmit", "--lib", "es2022,esnext.disposable,dom", "types.ts"];
  assert.equal(await run("npx", [...tsc, "types.cts", "--module", "nodenext"]), "");
  assert.equal(
    await run("npx", [...tsc, "--module", "esnext", "--moduleResolution", "bundler"]),
    "",
  );
  // The declarations themselves need no such library.
  const declarations = "node_modules/flipfield/dist/slim.d.ts";
  assert.equal(await run("npx", [...tsc.slice(0, 4), "es2022", declarations]), "");
  for (const file of ["index.d.ts", "slim.d.ts", "board.d.ts"]) {
    const types = readFileSync(join(project, "node_modules/flipfield/dist", file), "utf8");
    assert.doesNotMatch(types.replace(/\/\*[\s\S]*?\*\//g, ""), /\bany\b/);
  }
});

for (const script of ["app.js", "core.js", "vite-slim.js"]) {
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

test("a bundle with flipfield/core is at most 50 KB gzipped", async () => {
  const vite = await import(pathToFileURL(require.resolve("vite")));
  writePage("index.html", "core.js");
  const { output } = await vite.build({
    root: project,
    logLevel: "error",
    build: { write: false },
  });
  const size = output.reduce((sum, file) => sum + gzipSync(file.code ?? file.source).length, 0);
  assert.ok(size > 20_000 && size <= 50_000, `${size} bytes`);
});

test("webpack 5", async () => {
  const config = { context: project, entry: "./app.js", output: { path: join(project, "packed") } };
  const stats = await promisify(require("webpack"))({ ...config, mode: "production" });
  assert.deepEqual(stats.toJson().errors, []);
  writePage("webpack.html", "packed/main.js");
  assert.equal(await answerAt(`${url}webpack.html`), ANSWER);
});

for (const environment of ["node", "jsdom"]) {
  test(`Jest, in its ${environment} environment`, async () => {
    const report = await run("npx", ["jest", "--json", "--env", environment]);
    assert.equal(JSON.parse(report).numPassedTests, 1);
  });
}

const resolveUnder = (condition, entry) =>
  run("node", ["--conditions", condition, "-p", `require.resolve("${entry}")`]);

test("workerd, with an old and a recent compatibility date", async () => {
  const embed = (file) => `embed ${JSON.stringify(relative(project, file))}`;
  const [full, core] = await Promise.all(
    ["flipfield", "flipfield/core"].map((entry) => resolveUnder("workerd", entry)),
  );
  const modules = [
    '(name = "main", esModule = embed "workerd.js")',
    `(name = "flipfield", esModule = ${embed(full)})`,
    `(name = "core", esModule = ${embed(core)})`,
    ...["flipfield.wasm", "core.wasm"].map(
      (name) => `(name = "${name}", wasm = ${embed(join(full, "..", name))})`,
    ),
  ];
  for (const date of ["2024-01-01", "2026-12-01"]) {
    const worker = `(modules = [${modules}], compatibilityDate = "${date}")`;
    writeFileSync(
      join(project, "workerd.capnp"),
      `using Workerd = import "/workerd/workerd.capnp";
      const config :Workerd.Config = (services = [(name = "main", worker = ${worker})]);`,
    );
    assert.equal(await run(require("workerd").default, ["test", "workerd.capnp"]), ANSWER);
  }
});

test("under edge-light, each entry imports its wasm as Next asks", async () => {
  for (const [entry, wasm] of [
    ["flipfield", "flipfield.wasm"],
    ["flipfield/core", "core.wasm"],
  ]) {
    const source = readFileSync(await resolveUnder("edge-light", entry), "utf8");
    assert.ok(source.includes(`from "./${wasm}?module"`));
  }
});

test("a plain module script, and a Web Worker", async () => {
  for (const script of ["plain.js", "worker-host.js"]) {
    writePage("plain.html", script);
    assert.equal(await answerAt(`${url}plain.html`), ANSWER);
  }
});

test("flipfield/board is at most 12 KB gzipped, and imports in Node", async () => {
  const stdin = { contents: 'import "flipfield/board";', resolveDir: project };
  const [{ contents, text }] = buildSync({
    stdin,
    bundle: true,
    minify: true,
    write: false,
  }).outputFiles;
  assert.match(text, /customElements\.define/);
  assert.doesNotMatch(text, /WebAssembly/);
  assert.ok(gzipSync(contents).length <= 12_000);
  const print = "console.log(typeof f.FlipfieldBoard)";
  for (const script of [
    `import("flipfield/board").then((f) => ${print})`,
    `const f = require("flipfield/board"); ${print}`,
  ]) {
    assert.equal(await run("node", ["--input-type=commonjs", "-e", script]), "function");
  }
});

/** Opens a page with a 9×9 minefield, flags a cell and opens another. */
async function playMinesweeper(file) {
  const player = new Player(await browser.newPage(), url);
  await player.page.goto(url + file);
  await player.page.waitForFunction(() => document.querySelector("#board")?.board?.length === 9);
  await player.click([8, 8], { button: "right" });
  await player.click([0, 0]);
  const board = await player.shown("board");
  assert.deepEqual([board[0][0], board[8][8]], ["B", "F"]);
  await player.page.close();
}

test("the README's Minesweeper plays in a plain page", async () => {
  const [, html] = readFileSync(join(root, "README.md"), "utf8").match(/^```html\r?\n(.*?)^```/ms);
  writeFileSync(join(project, "readme.html"), `<!doctype html>${html}`);
  await playMinesweeper("readme.html");
});

test("the manual's Minesweeper plays in React, under StrictMode", async () => {
  const [, recipe] = readFileSync(join(root, "docs/element.md"), "utf8").match(
    /^```jsx\r?\n(.*?)^```/ms,
  );
  const mount = `import { StrictMode } from "react";
    import { createRoot } from "react-dom/client";
    createRoot(document.body).render(<StrictMode><Mines /></StrictMode>);`;
  buildSync({
    stdin: { contents: recipe + mount, loader: "jsx", resolveDir: project },
    // React comes from this checkout, and flipfield from the tarball.
    nodePaths: [join(root, "node_modules")],
    outfile: join(project, "react.js"),
    bundle: true,
    jsx: "automatic",
  });
  writePage("react.html", "react.js");
  await playMinesweeper("react.html");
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
  await run("npm", ["install", "--allow-git=root", `git+${pathToFileURL(root)}`], folder);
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
