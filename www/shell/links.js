// A view's state as the query of a link. docs/page.md has the format.

/** @import { State } from "./library.js" */

/** 32-bit FNV-1a of the values, so it does not matter how they are escaped on the way. @param {string[]} values */
export function checksum(values) {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(values.join("\0"))) {
    hash = Math.imul(hash ^ byte, 0x01000193);
  }
  return (hash >>> 0).toString(16).padStart(8, "0");
}

/**
 * @param {State} state
 * @param {string[]} keys Those that are shared.
 * @param {number} [at] The position that a review is at.
 */
export function writeLink(state, keys, at) {
  const query = new URLSearchParams({ v: "2" });
  for (const key of keys) if (state[key]) query.set(key, state[key]);
  if (at !== undefined) query.set("at", `${at}`);
  // Last, since chat programs cut punctuation off the end of a link, and a board may end in a dot.
  query.set("sum", checksum(keys.map((key) => query.get(key) ?? "")));
  return `${query}`;
}

/**
 * Throws if the link is cut short, altered or from a later version.
 * @param {URLSearchParams} query
 * @param {string[]} keys
 * @returns {State}
 */
export function readLink(query, keys) {
  const version = query.get("v");
  // The sentence around a link often leaves a stop or a bracket on its end.
  const isWhole = query.get("sum")?.startsWith(checksum(keys.map((key) => query.get(key) ?? "")));
  if (version !== "1" && !(version === "2" && isWhole)) throw new RangeError("a damaged link");
  return Object.fromEntries(keys.map((key) => [key, query.get(key) ?? undefined]));
}
