// Puzzles, the search's speed and exactness, and matches between the levels.
//
// REVERSI_GAMES: the games in each match under each set of rules. There are none by default,
// since they take minutes.
// REVERSI_OBF: the path of an OBF file with exact scores, such as FForum's fforum-40-59.obf. Its first
// five positions are solved.

import { strictEqual } from "node:assert";
import { readFileSync } from "node:fs";
import { flipPuzzle, Reversi } from "flipfield";
import { fail, output, run } from "../scripts/run.js";
import { randomStream } from "../tests/reference/boards.mjs";
import { solve } from "./endings.js";
import { duration, median, milliseconds, table } from "./measure.js";
import { playedGame, RULES } from "./played-game.js";

const SEEDS = 1000;
const POSITIONS = 5;
const ENDINGS = 5;
const NATIVE =
  "run --quiet --release --manifest-path benches/native/Cargo.toml --bin reversi --".split(" ");

const { REVERSI_GAMES: games = "0", REVERSI_OBF: obfPath } = process.env;
if (!/^\d+$/.test(games)) fail(`REVERSI_GAMES is "${games}"; it must be a whole number`);

/** @param {number[]} times */
const medianAndWorst = (times) => [duration(median(times)), duration(Math.max(...times))];

function puzzles() {
  const row = table(`flipPuzzle, ${SEEDS} seeds`, [
    "Board",
    "minWaves",
    "Made",
    "Median",
    "Slowest",
  ]);
  for (const [side, minWaves] of [
    [8, 3],
    [8, 5],
    [8, 7],
    [8, 10],
    [5, 5],
  ]) {
    let made = 0;
    const times = Array.from({ length: SEEDS }, (_, seed) =>
      milliseconds(() => {
        try {
          const { solution } = flipPuzzle({ rows: side, cols: side, minWaves, seed });
          if (solution.waves.length >= minWaves) made++;
        } catch (error) {
          if (/** @type {{ code?: string }} */ (error).code !== "TOO_COMPLEX") throw error;
        }
      }),
    );
    row(`${side}×${side}`, minWaves, made, ...medianAndWorst(times));
  }
}

/**
 * Unfinished games with this many empty cells.
 * @param {import("flipfield").Rules} rules
 * @param {number} empties
 */
function positions(rules, empties) {
  const random = randomStream(empties);
  const found = [];
  while (found.length < POSITIONS) {
    const game = playedGame(rules, empties, random);
    if (game.turn) found.push(game);
  }
  return found;
}

function searches() {
  const columns = ["Rules", "Empty cells", "Level", "Solved", "Median", "Slowest"];
  const row = table(`suggest in wasm, ${POSITIONS} positions`, columns);
  for (const rules of RULES) {
    for (const [empties, level] of [
      [36, 4],
      [36, 5],
      [20, 5],
    ]) {
      let solved = 0;
      const times = positions(rules, empties).map((game) =>
        milliseconds(() => game.suggest({ level })?.margin === null || solved++),
      );
      row(rules, empties, level, solved, ...medianAndWorst(times));
    }
  }
}

/** The package does not report nodes, so the native engine counts them. @param {string} path */
function scoredEndings(path) {
  run("cargo", [...NATIVE, "solve"]);
  const row = table("Scored endings", [
    "Position",
    "Empty cells",
    "Margin",
    "Nodes",
    "Time in wasm",
  ]);
  for (const [index, line] of Reversi.split(readFileSync(path, "utf8"))
    .slice(0, ENDINGS)
    .entries()) {
    const game = Reversi.load(line);
    const best = Math.max(...(line.match(/[+-]\d+(?=;)/g) ?? []).map(Number));
    const { margin, ms } = solve(game);
    strictEqual(margin, best);
    const nodes = Number(output("cargo", [...NATIVE, "solve", game.save()]));
    row(
      index + 1,
      64 - game.score.X - game.score.O,
      best,
      `${(nodes / 1e6).toFixed(1)} million`,
      duration(ms),
    );
  }
}

function matches() {
  table(`Games won (won–drawn–lost), of ${games}`, ["Player", "Against", "Chain", "Classic"]);
  run("cargo", [...NATIVE, "matches", games]);
}

puzzles();
searches();
if (obfPath) scoredEndings(obfPath);
else console.log("\nSkipped the OBF endings: set REVERSI_OBF to the path of fforum-40-59.obf.");
if (Number(games) > 0) matches();
else console.log("\nSkipped the matches: set REVERSI_GAMES to the number of games in each.");
