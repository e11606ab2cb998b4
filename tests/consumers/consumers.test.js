// The packed tarball, installed outside the checkout, in each kind of project that uses it.

import assert from "node:assert/strict";
import { once } from "node:events";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join, relative } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import sirv from "sirv";
import { root } from "../../scripts/run.js";
import { install } from "./support.js";

const ANSWER = "2 B1M";
const { scratch, project, run, browser, url, require } = await install("project");

function writePage(name, script, type = "module") {
  const head = '<!doctype html><link rel="icon" href="data:,">';
  writeFileSync(join(project, name), `${head}<script type="${type}" src="./${script}"></script>`);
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

const answerOf = (script) => (script === "worker.js" ? "0,2 0,3 4" : ANSWER);

for (const [name, script] of [
  ...["app.js", "core.js", "vite-slim.js", "worker.js"].map((script) => ["vite", script]),
  // Their dev servers move a package's modules away from its other files.
  ["vite-6", "worker.js"],
  ["vite-7", "worker.js"],
]) {
  test(`the dev server and the build of ${name}, on ${script}`, async (t) => {
    const vite = await import(
      pathToFileURL(join(project, "node_modules", name, "dist/node/index.js"))
    );
    const cacheDir = join(project, `node_modules/.${name}`);
    const config = { root: project, base: "./", logLevel: "error", cacheDir };
    writePage("index.html", script);
    await vite.build(config);
    assert.equal(await answerAt(`${url}dist/`), answerOf(script));
    const dev = await vite.createServer({ ...config, server: { host: "127.0.0.1", port: 0 } });
    t.after(() => dev.close());
    await dev.listen();
    assert.equal(await answerAt(dev.resolvedUrls.local[0]), answerOf(script));
  });
}

for (const [entry, kilobytes] of Object.entries({ core: 52, minesweeper: 110, reversi: 170 })) {
  test(`a bundle with flipfield/${entry} is at most ${kilobytes} KB gzipped`, async () => {
    const vite = await import(pathToFileURL(require.resolve("vite")));
    const source = `import * as all from "flipfield/${entry}"; globalThis.all = all;`;
    writeFileSync(join(project, "entry.js"), source);
    writePage("index.html", "entry.js");
    const { output } = await vite.build({
      root: project,
      logLevel: "error",
      build: { write: false },
    });
    const size = output.reduce((sum, file) => sum + gzipSync(file.code ?? file.source).length, 0);
    assert.ok(size > 20_000 && size <= 1000 * kilobytes, `${size} bytes`);
  });
}

for (const script of ["app.js", "worker.js"]) {
  test(`webpack 5, on ${script}`, async () => {
    const config = {
      context: project,
      entry: `./${script}`,
      output: { path: join(project, "packed") },
    };
    const stats = await promisify(require("webpack"))({ ...config, mode: "production" });
    assert.deepEqual(stats.toJson().errors, []);
    // What webpack writes is a classic script, which finds its chunks by its own tag.
    writePage("webpack.html", "packed/main.js", "text/javascript");
    assert.equal(await answerAt(`${url}webpack.html`), answerOf(script));
  });
}

for (const format of ["iife", "esm"]) {
  test(`esbuild's ${format} format, on worker.js`, async () => {
    const outfile = join(project, format, "main.js");
    buildSync({ entryPoints: [join(project, "worker.js")], bundle: true, format, outfile });
    writePage("esbuild.html", `${format}/main.js`, format === "esm" ? "module" : "text/javascript");
    assert.equal(await answerAt(`${url}esbuild.html`), answerOf("worker.js"));
    // A copy that was left by another release.
    writeFileSync(
      join(project, format, "worker-thread.js"),
      'onmessage = () => postMessage("0.1.0");',
    );
    assert.equal(await answerAt(`${url}esbuild.html`), answerOf("worker.js"));
  });
}

test("a module script from a CDN starts the worker", async (t) => {
  const files = sirv(join(project, "node_modules/flipfield/dist"), {
    setHeaders: (response) => response.setHeader("Access-Control-Allow-Origin", "*"),
  });
  const cdn = createServer(files).listen(0, "127.0.0.1");
  t.after(() => cdn.close());
  await once(cdn, "listening");
  const address = `http://127.0.0.1:${cdn.address().port}`;
  const source = readFileSync(join(project, "worker.js"), "utf8");
  writeFileSync(
    join(project, "cdn.js"),
    source.replace(/"flipfield\/(\w+)"/g, `"${address}/$1.js"`),
  );
  writePage("cdn.html", "cdn.js");
  assert.equal(await answerAt(`${url}cdn.html`), answerOf("worker.js"));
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

test("flipfield/board is at most 12 KB gzipped", () => {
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
});

test("one game's entries have that game alone, and the worker imports on a server", async () => {
  const print = "console.log(typeof f.Minesweeper, typeof f.Reversi, typeof f.Engine)";
  for (const [entry, found] of [
    ["minesweeper", "function undefined undefined"],
    ["reversi", "undefined function undefined"],
    ["worker", "undefined undefined function"],
  ]) {
    for (const script of [
      `import("flipfield/${entry}").then((f) => ${print})`,
      `const f = require("flipfield/${entry}"); ${print}`,
    ]) {
      assert.equal(await run("node", ["--input-type=commonjs", "-e", script]), found);
    }
  }
});

test("the element imports on a server, where no framework is installed", async () => {
  const print = "console.log(typeof f.FlipfieldBoard)";
  for (const entry of ["board", "react", "vue"]) {
    for (const script of [
      `import("flipfield/${entry}").then((f) => ${print})`,
      `const f = require("flipfield/${entry}"); ${print}`,
    ]) {
      assert.equal(await run("node", ["--input-type=commonjs", "-e", script]), "function");
    }
  }
});

function emptyProject(name) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), "{}");
  return folder;
}

const answerIn = (folder) =>
  run("node", ["-e", `const f = require("flipfield"); ${PRINT}`], folder);

test("a fresh clone packs a tarball that installs, and `npm ci` then needs no clone", async () => {
  const [clone, folder] = [join(scratch, "a clone"), emptyProject("from a tarball")];
  await run("git", ["clone", root, clone]);
  await run("npm", ["pack", "--pack-destination", folder], clone);
  rmSync(clone, { recursive: true });
  const { version } = require("flipfield/package.json");
  await run("npm", ["install", `./flipfield-${version}.tgz`], folder);
  assert.equal(await answerIn(folder), ANSWER);
  // npm 12's default, so that an older npm is as strict.
  await run("npm", ["ci", "--allow-git=none"], folder);
  assert.equal(await answerIn(folder), ANSWER);
});

test("installing the last commit from git builds it", async () => {
  const folder = emptyProject("from-git");
  await run("npm", ["install", "--allow-git=root", `git+${pathToFileURL(root)}`], folder);
  assert.equal(await answerIn(folder), ANSWER);
});

test("the output of a plain wasm-pack build takes ordinary boards", async () => {
  const out = join(project, "pkg");
  await run("wasm-pack", ["build", "--mode", "no-install", "--out-dir", out], root);
  const script = `import("./pkg/flipfield.js").then((f) => ${PRINT})`;
  assert.equal(await run("node", ["--experimental-wasm-modules", "-e", script]), ANSWER);
});
