// Flipfield beside Egaroucid for Web: solving endings, and a match at equal time.
//
// EGAROUCID: the path of its ai.js, with ai.wasm beside it.
// FLIPFIELD_DATA: for the endings, the folder with reviewed-games.json.
// EGAROUCID_LEVEL: its level in the match. The default is 15, its highest.
// REVERSI_GAMES: the games of the match, 100 by default.

import { fail } from "../scripts/run.js";
import { loadEgaroucid } from "./egaroucid.js";
import { solve, tournamentEndings } from "./endings.js";
import { MATCH_COLUMNS, match } from "./match.js";
import { duration, milliseconds, ratio, table } from "./measure.js";

const { EGAROUCID, FLIPFIELD_DATA, EGAROUCID_LEVEL = "15", REVERSI_GAMES = "100" } = process.env;
const egaroucid = await loadEgaroucid(EGAROUCID ?? fail("set EGAROUCID to the path of its ai.js"));

/** @param {string} folder */
function endings(folder) {
  const columns = ["Empty cells", "Flipfield", "Egaroucid", "Flipfield's speed"];
  const row = table("The exact best move, mean over the tournament games", columns);
  // Those are the lowest levels at which Egaroucid is exact.
  for (const [empties, level] of [
    [22, 14],
    [20, 10],
  ]) {
    const games = tournamentEndings(folder, empties);
    let [ours, theirs] = [0, 0];
    for (const game of games) {
      ours += solve(game).ms;
      theirs += milliseconds(() => egaroucid(game, level));
    }
    row(empties, ...[ours, theirs].map((ms) => duration(ms / games.length)), ratio(theirs / ours));
  }
}

if (FLIPFIELD_DATA) endings(FLIPFIELD_DATA);
else console.log("\nSkipped the endings: set FLIPFIELD_DATA.");
if (Number(REVERSI_GAMES) > 0) {
  const row = table(`Against level ${EGAROUCID_LEVEL}`, MATCH_COLUMNS);
  row(
    ...match((game) => egaroucid(game, Number(EGAROUCID_LEVEL)), "classic", Number(REVERSI_GAMES)),
  );
}
