// Rehearses a release, and publishes nothing.

import { run } from "./run.js";
import { ensureActionlint } from "./toolchain.js";

await import("./build.js");
const { ensureBrowser } = await import("./browser.js");
ensureBrowser();
ensureActionlint();
run(process.execPath, ["--test", "--test-reporter=spec", "tests/release/release.test.js"]);
