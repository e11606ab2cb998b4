// Builds the npm package into dist/, and then the page.

import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "./run.js";
import { ensureNodeModules, ensureRust, ensureWasmBindgen, WASM_TARGET } from "./toolchain.js";

ensureNodeModules();
ensureRust();
ensureWasmBindgen();
const esbuild = await import("esbuild");

const [target, dist] = ["target", "dist"].map((name) => join(root, name));
rmSync(dist, { recursive: true, force: true });
mkdirSync(dist);

/**
 * Compiles the crate with one feature into dist/, and returns the path of wasm-bindgen's module.
 * @param {string} feature
 * @param {string} wasmFile
 */
function compile(feature, wasmFile) {
  // Cargo drops link-time optimisation when it also builds an rlib, so ask for the cdylib alone.
  const cdylib = ["rustc", "--lib", "--crate-type", "cdylib", "--release", "--locked"];
  const features = ["--no-default-features", "--features", `${feature},small-allocator`];
  // A folder for each feature, or each build would undo the other.
  const folder = join(target, feature);
  // Set here because a RUSTFLAGS in the environment would silently replace .cargo/config.toml.
  const CARGO_ENCODED_RUSTFLAGS = "-Ctarget-feature=+simd128";
  run("cargo", [...cdylib, ...features, "--target", WASM_TARGET, "--target-dir", folder], {
    env: { CARGO_ENCODED_RUSTFLAGS },
  });
  const bindings = join(folder, "bindings");
  rmSync(bindings, { recursive: true, force: true });
  run("wasm-bindgen", [
    join(folder, WASM_TARGET, "release/flipfield.wasm"),
    ...["--target", "web", "--out-dir", bindings, "--omit-default-module-path"],
    ...["--remove-name-section", "--remove-producers-section"],
  ]);
  copyFileSync(join(bindings, "flipfield_bg.wasm"), join(dist, wasmFile));
  // wasm-bindgen repeats a snippet's key for each function that wasm calls directly, and users'
  // bundlers would warn of that. The values are all the same module.
  const module = join(bindings, "flipfield.js");
  const repeatedKey = /^( *"\.\/snippets\/[^"]+":).*\n(?=[\s\S]*^\1)/gm;
  writeFileSync(module, readFileSync(module, "utf8").replace(repeatedKey, ""));
  return module;
}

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

/** @type {(format: "esm" | "cjs") => import("esbuild").BuildOptions} */
const bundling = (format) => ({
  absWorkingDir: root,
  bundle: true,
  format,
  platform: format === "cjs" ? "node" : "neutral",
  target: "es2022",
});

/** @type {(entry: string, ending: string, types: string) => void} */
function writeTypes(entry, ending, types) {
  const source = readFileSync(join(root, "src/npm/types", `${entry}.d.ts`), "utf8");
  writeFileSync(join(dist, entry + types), source.replace(/(?<="\.\/\w+)\.js"/g, `${ending}"`));
}

for (const { feature, wasmFile, entries } of [
  { feature: "wasm", wasmFile: "flipfield.wasm", entries: ["index", "slim"] },
  { feature: "wasm-core", wasmFile: "core.wasm", entries: ["core"] },
]) {
  const bindings = compile(feature, wasmFile);
  const WASM_TEXT = JSON.stringify(readFileSync(join(dist, wasmFile), "latin1"));
  for (const entry of entries) {
    for (const { ending, format, types, wasmQuery } of VARIANTS) {
      const isInlined = wasmQuery === undefined;
      if (entry === "slim" && !isInlined) continue;
      const wasm = isInlined ? "./src/npm/inlined-wasm.js" : `./${wasmFile}${wasmQuery}`;
      await esbuild.build({
        ...bundling(format),
        entryPoints: [`src/npm/${entry}.js`],
        outfile: join(dist, entry + ending),
        alias: { "flipfield-bindings": bindings, "flipfield-wasm": wasm },
        external: isInlined ? [] : [wasm],
        define: { WASM_TEXT },
        inject: ["src/npm/globals.js"],
      });
      if (types) writeTypes(entry, ending, types);
    }
  }
}

for (const { ending, format, types } of VARIANTS) {
  if (!types) continue;
  await esbuild.build({
    ...bundling(format),
    entryPoints: ["src/npm/board/index.js"],
    outfile: join(dist, `board${ending}`),
  });
  writeTypes("board", ending, types);
  // These entries add only types to the element.
  for (const framework of ["react", "vue"]) {
    const board = `"./board${ending}"`;
    const code =
      format === "esm" ? `export * from ${board};` : `module.exports = require(${board});`;
    writeFileSync(join(dist, framework + ending), `${code}\n`);
    writeTypes(framework, ending, types);
  }
}

await import("./build-page.js");
