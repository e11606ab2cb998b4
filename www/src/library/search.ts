// Which games a search finds.

import { isListed } from "../store/entry";
import type { Shelved } from "../store/shelf";
import { nameMatcher } from "../ui/names";

/** An empty field asks nothing. Dates are as a date field gives them, and include their day. */
export const NO_SEARCH = { name: "", view: "", ending: "", from: "", to: "" };

export type Search = typeof NO_SEARCH;

export function matcherFor({ name, view, ending, from, to }: Search): (game: Shelved) => boolean {
  const hasName = nameMatcher(name);
  // With a time, a date is read in the player's own zone.
  const earliest = from ? Date.parse(`${from}T00:00`) : -Infinity;
  const latest = to ? Date.parse(`${to}T23:59:59.999`) : Infinity;
  return ([, entry]) =>
    isListed(entry) &&
    (!view || entry.view === view) &&
    (!ending || entry.summary?.ending === ending) &&
    entry.changed >= earliest &&
    entry.changed <= latest &&
    hasName(entry.summary?.name ?? "");
}
