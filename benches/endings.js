// Endings from published games, and the time to solve one.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Reversi } from "flipfield";
import { fail } from "../scripts/run.js";
import { fresh } from "./fresh.js";
import { milliseconds } from "./measure.js";

/** @type {(folder: string, empties: number) => Reversi[]} */
export function tournamentEndings(folder, empties) {
  /** @type {{ from: string, moves: string }[]} */
  const all = JSON.parse(readFileSync(join(folder, "reviewed-games.json"), "utf8"));
  return all
    .filter(({ from }) => from === "tournament")
    .map(({ moves }) => Reversi.load(moves).at(60 - empties));
}

/**
 * Finds the exact best move, from empty tables.
 * @param {Reversi} position
 * @param {string} [dist] The folder of another build.
 */
export function solve(position, dist) {
  const game = fresh(dist).Reversi.load(position.save());
  let margin = NaN;
  const ms = milliseconds(() => {
    margin = game.suggest({ timeMs: 600_000 })?.margin ?? fail("not solved");
  });
  return { margin, ms };
}
