// This build's Reversi beside another's. A new net or search is kept only if it wins these matches.
//
// BASELINE: the other build's dist/ folder.
// FLIPFIELD_DATA: for the endings, the folder with reviewed-games.json and fforum-40-59.obf.
// REVERSI_GAMES: the games of each match, 1,000 by default.

import { strictEqual } from "node:assert";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Reversi } from "flipfield";
import { fail } from "../scripts/run.js";
import { solve, tournamentEndings } from "./endings.js";
import { fresh } from "./fresh.js";
import { MATCH_COLUMNS, match } from "./match.js";
import { duration, ratio, table } from "./measure.js";
import { RULES } from "./played-game.js";

const { FLIPFIELD_DATA, REVERSI_GAMES = "1000" } = process.env;
const BASELINE = process.env.BASELINE ?? fail("set BASELINE to another build's dist/ folder");
const MS_A_MOVE = 5;

/** @param {string} folder */
function endings(folder) {
  const fforum = Reversi.split(readFileSync(join(folder, "fforum-40-59.obf"), "utf8"));
  const row = table("The exact best move, in all", ["Endings", "This", "Baseline", "Speed"]);
  for (const [name, positions] of Object.entries({
    "Tournament games, 20 empty cells": tournamentEndings(folder, 20),
    "Tournament games, 22 empty cells": tournamentEndings(folder, 22),
    "FForum 40 to 47": fforum.slice(0, 8).map((line) => Reversi.load(line)),
  })) {
    let [ours, theirs] = [0, 0];
    for (const position of positions) {
      const [own, other] = [solve(position), solve(position, BASELINE)];
      strictEqual(own.margin, other.margin);
      ours += own.ms;
      theirs += other.ms;
    }
    row(name, duration(ours), duration(theirs), ratio(theirs / ours));
  }
}

/** @param {number} games */
function matches(games) {
  const row = table(`Against the baseline at ${MS_A_MOVE} ms a move`, ["Rules", ...MATCH_COLUMNS]);
  const baseline = fresh(BASELINE);
  /** @type {import("./match.js").Rival} */
  function rival(game) {
    const theirs = baseline.Reversi.load(game.save());
    const found = theirs.suggest({ timeMs: MS_A_MOVE });
    theirs.free();
    return found?.cell ?? fail("the baseline has no move");
  }
  for (const rules of RULES) row(rules, ...match(rival, rules, games));
}

if (FLIPFIELD_DATA) endings(FLIPFIELD_DATA);
else console.log("\nSkipped the endings: set FLIPFIELD_DATA.");
if (Number(REVERSI_GAMES) > 0) matches(Number(REVERSI_GAMES));
