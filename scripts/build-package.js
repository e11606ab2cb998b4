// Builds the npm package's entries into dist/.

import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compile } from "./compile.js";
import { root } from "./run.js";
import { ensureNodeModules, ensureRust, ensureWasmBindgen } from "./toolchain.js";

ensureNodeModules();
ensureRust();
ensureWasmBindgen();
const esbuild = await import("esbuild");

const dist = join(root, "dist");
const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

/** Each wasm file, the feature that makes it, and the entries on it. The first has everything. */
export const BUILDS = [
  { name: "flipfield", feature: "wasm", entries: ["index", "slim"] },
  { name: "core", feature: "wasm-core", entries: ["core"] },
  { name: "minesweeper", feature: "wasm-minesweeper", entries: ["minesweeper"] },
  { name: "reversi", feature: "wasm-reversi", entries: ["reversi"] },
];

/**
 * Each entry's files, by their ending. The two hosts that forbid compiling wasm at run time import
 * it as a file, each in its own way.
 * @type {{ ending: string, format: "esm" | "cjs", types?: string, wasmQuery?: string }[]}
 */
const VARIANTS = [
  { ending: ".js", format: "esm", types: ".d.ts" },
  { ending: ".cjs", format: "cjs", types: ".d.cts" },
  { ending: ".workerd.js", format: "esm", wasmQuery: "" },
  { ending: ".edge-light.js", format: "esm", wasmQuery: "?module" },
];

/**
 * @param {string} source In src/npm/.
 * @param {string} file In dist/.
 * @param {"esm" | "cjs"} format
 * @param {import("esbuild").BuildOptions} [options]
 */
const bundle = (source, file, format, options) =>
  esbuild.build({
    absWorkingDir: root,
    entryPoints: [`src/npm/${source}`],
    outfile: join(dist, file),
    bundle: true,
    format,
    platform: format === "cjs" ? "node" : "neutral",
    target: "es2022",
    ...options,
    define: { VERSION: JSON.stringify(version), ...options?.define },
  });

/** @type {(entry: string, ending: string, types: string) => void} */
function writeTypes(entry, ending, types) {
  const source = readFileSync(join(root, "src/npm/types", `${entry}.d.ts`), "utf8");
  writeFileSync(join(dist, entry + types), source.replace(/(?<="\.\/\w+)\.js"/g, `${ending}"`));
}

/** Gives the path of its bindings. @param {(typeof BUILDS)[number]} build */
async function buildOnWasm({ name, feature, entries }) {
  const folder = compile(feature);
  const [bindings, wasmFile] = [join(folder, "flipfield.js"), `${name}.wasm`];
  copyFileSync(join(folder, "flipfield_bg.wasm"), join(dist, wasmFile));
  const WASM_TEXT = JSON.stringify(readFileSync(join(dist, wasmFile), "latin1"));
  for (const entry of entries) {
    for (const { ending, format, types, wasmQuery } of VARIANTS) {
      const isInlined = wasmQuery === undefined;
      if (entry === "slim" && !isInlined) continue;
      const wasm = isInlined ? "./src/npm/inlined-wasm.js" : `./${wasmFile}${wasmQuery}`;
      await bundle(`${entry}.js`, entry + ending, format, {
        alias: { "flipfield-bindings": bindings, "flipfield-wasm": wasm },
        external: isInlined ? [] : [wasm],
        define: { WASM_TEXT },
        inject: ["src/npm/globals.js"],
      });
      if (types) writeTypes(entry, ending, types);
    }
  }
  return bindings;
}

/** The entries with no wasm of their own. @param {Record<string, string>} bindings By build. */
async function buildOthers({ flipfield, minesweeper = flipfield, reversi = flipfield }) {
  await bundle("worker/thread.js", "worker-thread.js", "esm", {
    // No bundler can shorten it once it is a string.
    minify: true,
    alias: {
      "flipfield-bindings": flipfield,
      "flipfield-bindings-minesweeper": minesweeper,
      "flipfield-bindings-reversi": reversi,
    },
  });
  const script = JSON.stringify(readFileSync(join(dist, "worker-thread.js"), "utf8"));
  writeFileSync(join(dist, "worker-script.js"), `export default ${script};\n`);
  const alias = {
    "flipfield-worker-script": "./worker-script.js",
    "flipfield-whole": "./index.js",
  };
  for (const { ending, format, types } of VARIANTS) {
    if (!types) continue;
    // CommonJS has no address of its own, so it starts a worker from the text.
    /** @type {Record<string, string>} */
    const define = format === "cjs" ? { "import.meta.url": "undefined" } : {};
    await bundle("worker/engine.js", `worker${ending}`, format, {
      define,
      alias,
      external: Object.values(alias),
    });
    await bundle("board/index.js", `board${ending}`, format);
    // These entries add only types to the element.
    for (const framework of ["react", "vue"]) {
      const board = `"./board${ending}"`;
      const code =
        format === "esm" ? `export * from ${board};` : `module.exports = require(${board});`;
      writeFileSync(join(dist, framework + ending), `${code}\n`);
    }
    for (const entry of ["worker", "board", "react", "vue"]) writeTypes(entry, ending, types);
  }
}

/** @param {typeof BUILDS} builds */
export async function buildPackage(builds) {
  rmSync(dist, { recursive: true, force: true });
  mkdirSync(dist);
  /** @type {Record<string, string>} */
  const bindings = {};
  for (const build of builds) bindings[build.name] = await buildOnWasm(build);
  await buildOthers(bindings);
}
