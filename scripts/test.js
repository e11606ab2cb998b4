// Sets up what is missing, builds, and runs every test but the slow ones in tests/consumers.
// `npm test -- engine` runs one part, and builds only what that needs.

import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fail, root, run, say } from "./run.js";
import { ensureRust, ensureWasmPack } from "./toolchain.js";

/** @type {(names: string[]) => Promise<void>} */
async function build(names) {
  const { BUILDS, buildPackage } = await import("./build-package.js");
  await buildPackage(BUILDS.filter(({ name }) => names.includes(name)));
}

/** @param {string[]} folders In tests/. */
function testInNode(...folders) {
  const files = folders.flatMap((folder) =>
    readdirSync(join(root, "tests", folder))
      .filter((name) => name.endsWith(".test.js"))
      .map((name) => join("tests", folder, name)),
  );
  run(process.execPath, ["--test", "--test-reporter=spec", ...files]);
}

function testWithoutStd() {
  const noStd = ["--target-dir", "target/no_std"];
  const onlySerde = ["--no-default-features", "--features", "serde"];
  run("cargo", ["rustc", "--lib", ...onlySerde, "--crate-type", "rlib", ...noStd]);
  run("rustc", [
    ...["tests/no_std/src/lib.rs", "--edition=2024", "--crate-type=rlib", "-Cpanic=abort"],
    ...["--extern=flipfield=target/no_std/debug/libflipfield.rlib", "--out-dir=target/no_std"],
    "-Ltarget/no_std/debug/deps",
  ]);
  run("cargo", ["test", "--lib", "--manifest-path", "tests/no_std/Cargo.toml", ...noStd]);
}

async function testInBrowser() {
  const { ensureBrowser, ensureWebDriver } = await import("./browser.js");
  ensureWasmPack();
  const { driver, capabilities } = await ensureWebDriver(ensureBrowser());
  const WASM_BINDGEN_TEST_WEBDRIVER_JSON = join(root, "target/webdriver.json");
  writeFileSync(WASM_BINDGEN_TEST_WEBDRIVER_JSON, JSON.stringify(capabilities));
  const installed = ["--chromedriver", driver, "--mode", "no-install"];
  run("wasm-pack", ["test", "--headless", "--chrome", ...installed], {
    env: { WASM_BINDGEN_TEST_WEBDRIVER_JSON },
  });
}

const CARGO_TEST = ["test", "--locked", "--no-default-features", "--features", "std,serde"];

/** Each part's job, the wasm files that it needs, and its tests. */
const PARTS = {
  engine: {
    job: "the engine, and a Rust program that follows the released docs",
    needs: [],
    test: () => run("cargo", [...CARGO_TEST, "--tests"]),
  },
  package: {
    job: "the package, the docs' examples, and a TypeScript program that follows the released docs",
    needs: ["flipfield", "core", "minesweeper", "reversi"],
    test: () => testInNode("package", "guard"),
  },
  store: {
    job: "the page's logic, with no browser",
    needs: ["flipfield"],
    test: () => testInNode("store"),
  },
  page: {
    job: "the page and the element, in Chromium",
    needs: ["flipfield", "reversi"],
    async test() {
      await import("./build-page.js");
      (await import("./browser.js")).ensureBrowser();
      testInNode("page");
    },
  },
  targets: {
    job: "rustdoc's examples, the engine without std and on SIMD in a browser, and the scripts",
    needs: ["flipfield"],
    async test() {
      run("cargo", [...CARGO_TEST, "--doc"]);
      testWithoutStd();
      await testInBrowser();
      testInNode("scripts");
    },
  },
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const parts = names.map((name) =>
  Object.hasOwn(PARTS, name)
    ? PARTS[/** @type {keyof typeof PARTS} */ (name)]
    : fail(`there are no tests "${name}"; choose from ${Object.keys(PARTS).join(", ")}`),
);
const needs = parts.flatMap((part) => part.needs);
if (needs.length > 0) await build(needs);
else ensureRust();
for (const { job, test } of parts) {
  say(job);
  await test();
}
