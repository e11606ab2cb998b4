// Statistics and best times, from the results in the library.

/**
 * The games of one size or level.
 * @typedef {object} Tally
 * @property {string} view
 * @property {string} group
 * @property {number} played
 * @property {number} won
 * @property {number} streak The wins since the last game that was not one.
 * @property {number} bestMs Infinity if there is none.
 */

/** @param {import("../shell/library.js").Entry[]} entries */
export function recordsOf(entries) {
  /** @type {Map<string, Tally>} */
  const tallies = new Map();
  const results = entries
    .flatMap(({ view, result }) => (typeof result?.group === "string" ? [{ ...result, view }] : []))
    .sort((a, b) => (a.ended ?? 0) - (b.ended ?? 0));
  for (const { view, group, isWon, ms = Infinity } of results) {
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
