// What the package and the page cost to ship and to start.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { median, table } from "./measure.js";

const row = table("Size and start-up", ["What", "Measured", "Target"]);

/** Each file is compressed on its own, as a server would. @param {string[]} files */
function gzipped(...files) {
  const bytes = files.reduce(
    (sum, file) => sum + gzipSync(readFileSync(file), { level: 9 }).length,
    0,
  );
  return `${(bytes / 1000).toFixed(1)} KB`;
}

const page = ["index.html", "icon.svg", "theme.css", "style.css", "pkg/page.js", "worker.js"].map(
  (file) => `www/${file}`,
);
row("`flipfield.wasm`, gzipped", gzipped("dist/flipfield.wasm"), "100 KB");
row("What the page loads besides the package, gzipped", gzipped(...page), "30 KB");

for (const [type, load] of [
  ["module", 'await import("flipfield")'],
  ["commonjs", 'require("flipfield")'],
]) {
  const script = `const t = performance.now(); ${load}; console.log(performance.now() - t)`;
  const start = () =>
    Number(execFileSync(process.execPath, [`--input-type=${type}`, "-e", script]));
  row(
    `\`${load}\` in a new process`,
    `${median(Array.from({ length: 21 }, start)).toFixed(1)} ms`,
    "30 ms",
  );
}
