// Builds the npm package into dist/, and the page's script and copy of the package into www/pkg/.

import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "./run.js";
import { ensureNodeModules, ensureRust, ensureWasmBindgen, WASM_TARGET } from "./toolchain.js";

ensureNodeModules();
ensureRust();
ensureWasmBindgen();
const esbuild = await import("esbuild");

const [target, dist, pagePackage] = ["target", "dist", "www/pkg"].map((name) => join(root, name));
const bindings = join(target, "bindings");
for (const folder of [bindings, dist, pagePackage]) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
}

// Cargo drops link-time optimisation when it also builds an rlib, so ask for the cdylib alone.
const cargoArgs = ["rustc", "--lib", "--crate-type", "cdylib", "--release", "--locked"];
// Set here because a RUSTFLAGS in the environment would silently replace .cargo/config.toml.
const CARGO_ENCODED_RUSTFLAGS = "-Ctarget-feature=+simd128";
run("cargo", [...cargoArgs, "--target", WASM_TARGET, "--target-dir", target], {
  env: { CARGO_ENCODED_RUSTFLAGS },
});
run("wasm-bindgen", [
  join(target, WASM_TARGET, "release/flipfield.wasm"),
  ...["--target", "web", "--out-dir", bindings, "--omit-default-module-path"],
  ...["--remove-name-section", "--remove-producers-section"],
]);
const wasm = readFileSync(join(bindings, "flipfield_bg.wasm"));
writeFileSync(join(dist, "flipfield.wasm"), wasm);

for (const [format, js, types] of /** @type {const} */ ([
  ["esm", ".js", ".d.ts"],
  ["cjs", ".cjs", ".d.cts"],
])) {
  await esbuild.build({
    absWorkingDir: root,
    entryPoints: ["src/npm/index.js", "src/npm/slim.js"],
    alias: { "flipfield-bindings": join(bindings, "flipfield.js") },
    define: { WASM_BASE64: JSON.stringify(wasm.toString("base64")) },
    bundle: true,
    format,
    platform: format === "cjs" ? "node" : "neutral",
    target: "es2022",
    outdir: dist,
    outExtension: { ".js": js },
  });
  for (const entry of ["index", "slim"]) {
    const source = readFileSync(join(root, "src/npm/types", `${entry}.d.ts`), "utf8");
    writeFileSync(join(dist, entry + types), source.replaceAll('"./index.js"', `"./index${js}"`));
  }
}

for (const file of ["slim.js", "slim.d.ts", "index.d.ts", "flipfield.wasm"]) {
  copyFileSync(join(dist, file), join(pagePackage, file));
}

// One request in place of a chain of imports, and no comments on the wire.
await esbuild.build({
  absWorkingDir: root,
  entryPoints: ["www/main.js"],
  outfile: join(pagePackage, "page.js"),
  bundle: true,
  minify: true,
  sourcemap: true,
  format: "esm",
  target: "es2022",
  plugins: [
    {
      name: "share the package with the worker",
      setup: (build) =>
        build.onResolve({ filter: /\/pkg\/slim\.js$/ }, () => ({
          path: "./slim.js",
          external: true,
        })),
    },
  ],
});
