// Compiles the crate to wasm, with one Cargo feature. It does not run wasm-opt, whose gain after gzip is
// too small to be worth another tool.

import { createHash } from "node:crypto";
import {
  appendFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { output, root, run } from "./run.js";
import { WASM_TARGET } from "./toolchain.js";

const RUST_FLAGS = [
  "-Ctarget-feature=+simd128",
  // 2% smaller. What is hot says `inline(always)`.
  "-Cllvm-args=-inline-threshold=15",
  // Panic messages name their files, and the builder's home folder is no business of a user's.
  `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=`,
];

/** Of all that the wasm is made from. */
function hashOfSources() {
  const sources = readdirSync(join(root, "src"), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.parentPath.startsWith(join(root, "src/npm")))
    .map((entry) => join(entry.parentPath, entry.name));
  const settings = ["Cargo.toml", "Cargo.lock", "scripts/compile.js"].map((file) =>
    join(root, file),
  );
  const hash = createHash("sha256").update(output("rustc", ["--version"]) ?? "");
  for (const file of [...settings, ...sources.sort()]) hash.update(readFileSync(file));
  return hash.digest("hex");
}

/**
 * Gives the folder with wasm-bindgen's `flipfield.js` and `flipfield_bg.wasm`.
 *
 * The features share one target folder, so that the dependencies are compiled once. There each undoes
 * the last, so Cargo would never find one up to date, and a stamp tells that instead.
 * @param {string} feature
 */
export function compile(feature) {
  const bindings = join(root, "target/bindings", feature);
  const [stampFile, stamp] = [join(bindings, "sources.sha256"), hashOfSources()];
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return bindings;

  // Cargo drops link-time optimisation when it also builds an rlib, so ask for the cdylib alone.
  const cdylib = ["rustc", "--lib", "--crate-type", "cdylib", "--release", "--locked"];
  const features = ["--no-default-features", "--features", `${feature},small-allocator`];
  const folder = join(root, "target/wasm");
  // Set here because a RUSTFLAGS in the environment would silently replace .cargo/config.toml.
  const CARGO_ENCODED_RUSTFLAGS = RUST_FLAGS.join("\x1f");
  run("cargo", [...cdylib, ...features, "--target", WASM_TARGET, "--target-dir", folder], {
    env: { CARGO_ENCODED_RUSTFLAGS },
  });
  rmSync(bindings, { recursive: true, force: true });
  run("wasm-bindgen", [
    join(folder, WASM_TARGET, "release/flipfield.wasm"),
    ...["--target", "web", "--out-dir", bindings, "--omit-default-module-path"],
    ...["--remove-name-section", "--remove-producers-section"],
  ]);
  // wasm-bindgen repeats a snippet's key for each function that wasm calls directly, and users'
  // bundlers would warn of that. The values are all the same module.
  const module = join(bindings, "flipfield.js");
  const repeatedKey = /^( *"\.\/snippets\/[^"]+":).*\n(?=[\s\S]*^\1)/gm;
  writeFileSync(module, readFileSync(module, "utf8").replace(repeatedKey, ""));
  // For the worker. wasm-bindgen keeps the compiled module, but does not export it.
  appendFileSync(module, "\nexport { wasmModule };\n");
  appendFileSync(
    join(bindings, "flipfield.d.ts"),
    "\nexport const wasmModule: WebAssembly.Module;\n",
  );
  writeFileSync(stampFile, stamp);
  return bindings;
}
