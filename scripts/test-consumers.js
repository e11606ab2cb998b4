// The slow tests: they fetch bundlers, Firefox and the oldest Rust, and build the package again
// from git.

import { run } from "./run.js";
import { ensureOldestRust, ensureWasmPack, WASM_TARGET } from "./toolchain.js";

await import("./build.js");
const { ensureBrowser, ensureFirefox } = await import("./browser.js");
ensureWasmPack();
ensureBrowser();
ensureFirefox();
const check = ["check", "--all-targets", "--locked", "--target", WASM_TARGET];
run("cargo", [...check, "--target-dir", "target/oldest"], { env: ensureOldestRust() });
const files = ["consumers", "examples", "firefox", "firefox-storage"].map(
  (name) => `tests/consumers/${name}.test.js`,
);
run(process.execPath, ["--test", "--test-reporter=spec", ...files]);
