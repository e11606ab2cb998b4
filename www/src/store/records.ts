// Statistics and best times, from the results in the library.

import { familyOf } from "./entry";
import type { Shelved } from "./shelf";

/** The games of one size or level. */
export interface Tally {
  view: string;
  group: string;
  played: number;
  won: number;
  /** The wins since the last game that was not one. */
  streak: number;
  /** Infinity if there is none. */
  bestMs: number;
}

/** A game counts once, by its first ending, however many copies it has. */
export function recordsOf(entries: Shelved[]): Tally[] {
  const tallies = new Map<string, Tally>();
  const counted = new Set<string>();
  const ended = entries
    .filter(([, { result }]) => result)
    .sort(([, a], [, b]) => (a.result?.ended ?? 0) - (b.result?.ended ?? 0));
  for (const [id, { view, result }] of ended) {
    if (typeof result?.group !== "string" || counted.has(familyOf(id))) continue;
    counted.add(familyOf(id));
    const { group, isWon, ms = Infinity } = result;
    const key = `${view} ${group}`;
    const tally = tallies.get(key) ?? {
      view,
      group,
      played: 0,
      won: 0,
      streak: 0,
      bestMs: Infinity,
    };
    tallies.set(key, tally);
    if (ms < tally.bestMs) tally.bestMs = ms;
    if (isWon === undefined) continue;
    tally.played++;
    if (isWon) tally.won++;
    tally.streak = isWon ? tally.streak + 1 : 0;
  }
  const order = new Intl.Collator("en", { numeric: true }).compare;
  return [...tallies].sort(([a], [b]) => order(a, b)).map(([, tally]) => tally);
}
