// The slow tests: they fetch bundlers, Firefox, the oldest Rust and cargo-semver-checks, and build
// the package again from git.

import { releases } from "./releases.js";
import { run } from "./run.js";
import { ensureOldestRust, ensureSemverChecks, ensureWasmPack, WASM_TARGET } from "./toolchain.js";

await import("./build.js");
const { ensureBrowser, ensureFirefox } = await import("./browser.js");
ensureWasmPack();
ensureSemverChecks();
ensureBrowser();
ensureFirefox();
const check = ["check", "--all-targets", "--locked", "--target", WASM_TARGET];
const onOldestRust = { env: ensureOldestRust() };
run("cargo", [...check, "--target-dir", "target/oldest"], onOldestRust);
for (const { commit } of releases) {
  // "minor" refuses every break, whatever the two version numbers are.
  const baseline = ["--baseline-rev", commit, "--release-type", "minor"];
  run(
    "cargo",
    ["semver-checks", ...baseline, "--only-explicit-features", "--features", "std"],
    onOldestRust,
  );
}
const files = ["consumers", "examples", "firefox"].map((name) => `tests/consumers/${name}.test.js`);
run(process.execPath, ["--test", "--test-reporter=spec", ...files]);
