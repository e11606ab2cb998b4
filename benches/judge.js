// Reversi's judge beside a strong engine's figures, and beside an earlier build.
//
// FLIPFIELD_DATA: the folder with reviewed-games.json and fforum-40-59.obf.
// FLIPFIELD_BASELINE: dist/index.js of a build of 78ee322, the last with the hand-made judge alone.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Reversi } from "flipfield";
import { cellName } from "flipfield/board";
import { baseline } from "./baseline.js";
import { falseBlame, largeMistakesFound } from "./blame.js";
import { duration, median, milliseconds, ratioAtMost, table } from "./measure.js";

const data = process.env.FLIPFIELD_DATA;
const TIMED_GAMES = 9;

/** @typedef {{ moves: string, best: number[], played: number[] }} Reviewed */

/** @param {Reviewed[]} games */
function blame(games) {
  const row = table(`review, on ${games.length} games with a strong engine's values`, [
    "Level",
    "Blamed, but cost at most 1 (target 5% at level 4)",
    "Cost 6 or more, and blamed (target 70%)",
  ]);
  for (const level of [1, 2, 3, 4]) {
    const checked = games.flatMap(({ moves, best, played }) =>
      Reversi.load(moves)
        .review({ level })
        .map(({ move, verdict }) => ({ verdict, trueCost: best[move] - played[move] })),
    );
    row(level, falseBlame(checked), largeMistakesFound(checked));
  }
}

/** @param {string[]} lines Positions in OBF, with the exact scores of some moves. */
function errors(lines) {
  const row = table(`Mean error of evaluate at level 4, on ${lines.length} positions`, [
    "Build",
    "Moves",
    "Stones (target 4.6)",
  ]);
  for (const [name, Game] of Object.entries({ "This one": Reversi, Baseline: baseline })) {
    if (!Game) continue;
    const gaps = lines.flatMap((line) => {
      const found = Game.load(line).evaluate({ level: 4 });
      const scores = new Map(found.map(({ cell, score }) => [cellName(cell, "reversi"), score]));
      return [...line.matchAll(/([a-h][1-8]):([+-]?\d+)/gi)].map(([, move, exact]) =>
        Math.abs(Number(scores.get(move.toLowerCase())) - Number(exact)),
      );
    });
    row(name, gaps.length, (gaps.reduce((sum, gap) => sum + gap) / gaps.length).toFixed(2));
  }
}

/**
 * @param {Reviewed[]} games
 * @param {typeof Reversi} Baseline Its page reviewed a game by scoring every position.
 */
function times(games, Baseline) {
  const pairs = games.map(({ moves }) => {
    const [game, old] = [Reversi.load(moves), Baseline.load(moves)];
    return [
      milliseconds(() => game.review()),
      milliseconds(() => old.history.map((_, move) => old.at(move).evaluate({ level: 4 }))),
    ];
  });
  const [ours, theirs] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])));
  const columns = ["`review`", "Baseline's `evaluate` of each position", "Ratio"];
  table(`A game's review at level 4, median of ${games.length}`, columns)(
    duration(ours),
    duration(theirs),
    ratioAtMost(ours / theirs, 1),
  );
}

if (data) {
  /** @type {Reviewed[]} */
  const games = JSON.parse(readFileSync(join(data, "reviewed-games.json"), "utf8"));
  errors(readFileSync(join(data, "fforum-40-59.obf"), "utf8").match(/.+;/g) ?? []);
  const spread = games.filter((_, index) => index % 3 === 0).slice(0, TIMED_GAMES);
  if (baseline) times(spread, baseline);
  else console.log("\nSkipped the times: set FLIPFIELD_BASELINE.");
  blame(games);
} else console.log("\nSkipped the judge: set FLIPFIELD_DATA.");
