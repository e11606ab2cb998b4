// Formatting, lints and types. The type check reads the build, so this builds first.

import { join } from "node:path";
import { run } from "./run.js";
import { WASM_TARGET } from "./toolchain.js";

await import("./build.js");

const deny = ["--", "-D", "warnings"];
run("cargo", ["clippy", "--all-targets", "--all-features", "--target", WASM_TARGET, ...deny]);
for (const feature of ["std", "wasm-core"]) {
  run("cargo", ["clippy", "--no-default-features", "--features", feature, ...deny]);
}
run("rustfmt", ["--check", "--edition=2024", "tests/test-in-wasm/src/lib.rs"]);
for (const crate of [".", "tests/no_std", "benches/native"]) {
  const manifest = ["--manifest-path", join(crate, "Cargo.toml")];
  run("cargo", ["fmt", "--check", ...manifest]);
  run("cargo", ["clippy", "--all-targets", "--target-dir", "target", ...manifest, ...deny]);
}
const trainer = ["--manifest-path", "trainer/Cargo.toml"];
run("cargo", ["fmt", "--check", ...trainer]);
run("cargo", ["clippy", "--locked", "--target-dir", "target/trainer-lint", ...trainer, ...deny], {
  env: { RUSTFLAGS: "--cfg flipfield_trainer" },
});
run("cargo", ["doc", "--no-deps"], { env: { RUSTDOCFLAGS: "-D warnings" } });
run("npx", ["biome", "ci", "--colors=off", "--error-on-warnings"]);
run("npx", ["tsc", "--strict", "--checkJs"]);
