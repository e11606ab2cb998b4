// Builds, then runs each benchmark in a process of its own. `npm run bench -- front-door` picks one.

import { cpus } from "node:os";
import { fail, run } from "./run.js";

const USUAL = ["front-door", "size", "memory", "solver", "no-guess", "reversi", "workers"];
/** These sweeps take minutes each, so they run only by name. */
const BENCHMARKS = [
  ...USUAL,
  "readers",
  "estimates",
  "deepen",
  "blame",
  "verdicts",
  "rivals",
  "baseline",
  "no-guess-limits",
];

const chosen = process.argv.length > 2 ? process.argv.slice(2) : USUAL;
const unknown = chosen.find((name) => !BENCHMARKS.includes(name));
if (unknown) fail(`there is no benchmark "${unknown}"; choose from ${BENCHMARKS.join(", ")}`);

await import("./build.js");
console.log(`Node ${process.version}, ${cpus()[0]?.model}, ${cpus().length} cores`);
for (const name of chosen) run(process.execPath, [`benches/${name}.js`]);
