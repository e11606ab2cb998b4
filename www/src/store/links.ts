// A game's state as the query of a link. formats.md has the format.

import type { State } from "./entry";
import { type Spot, writeSpot } from "./place";

/** 32-bit FNV-1a of the values, so it does not matter how they are escaped on the way. */
export function checksum(values: string[]): string {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(values.join("\0"))) {
    hash = Math.imul(hash ^ byte, 0x01000193);
  }
  return (hash >>> 0).toString(16).padStart(8, "0");
}

const sumOf = (query: URLSearchParams, keys: string[]): string =>
  checksum(keys.map((key) => query.get(key) ?? ""));

/** `keys` are those that are shared, and `spot` is where a review is. */
export function writeLink(state: State, keys: string[], spot: Spot = {}): string {
  const query = new URLSearchParams({ v: "2" });
  for (const key of keys) if (state[key]) query.set(key, state[key]);
  writeSpot(query, spot);
  // Last, since chat programs cut punctuation off the end of a link, and a board may end in a dot.
  query.set("sum", sumOf(query, keys));
  return `${query}`;
}

/** Throws if the link is cut short, altered or from a later version. */
export function readLink(query: URLSearchParams, keys: string[]): State {
  const version = query.get("v");
  // The sentence around a link often leaves a stop or a bracket on its end.
  const isWhole = query.get("sum")?.startsWith(sumOf(query, keys));
  if (version !== "1" && !(version === "2" && isWhole)) throw new RangeError("a damaged link");
  return Object.fromEntries(keys.map((key) => [key, query.get(key) ?? undefined]));
}
