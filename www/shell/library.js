// The player's games, each in an item of its own. It knows no game's rules. docs/page.md has the formats.

import { checksum } from "./links.js";

/** @import { Store } from "./storage.js" */

/** A game as it is stored or linked. @typedef {Record<string, string | undefined>} State */

/**
 * What a game adds to the statistics.
 * @typedef {object} Result
 * @property {string} group The size or the level that it counts under.
 * @property {boolean} [isWon] Absent for a best time whose game is not known.
 * @property {number} [ms] Only if it may be a best time.
 * @property {number} [ended]
 */

/**
 * @typedef {object} Entry
 * @property {string} view
 * @property {State} [state] Absent once the game is deleted, and only its result is left.
 * @property {number} [started] Like the other dates, in milliseconds since 1970.
 * @property {number} changed When the last move was made.
 * @property {boolean} [isUntouched] It has had no move, so it is not listed, and a new game may take its place.
 * @property {Result} [result] From the first time that it ended.
 * @property {string} [unreadable] The text of an item that is damaged, or from a later release.
 */

const VERSION = 2;
const ITEM = "game.";

export const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** @param {any} value */
const isEntry = (value) => typeof value?.view === "string" && Number.isFinite(value.changed);

/** @type {(text: string) => Entry} */
export const damagedEntry = (text) => ({ view: "", changed: 0, unreadable: text });

/** @param {Entry} entry */
export const isListed = (entry) => Boolean(entry.state ?? entry.unreadable) && !entry.isUntouched;

/** @param {Entry} entry */
const contentOf = (entry) => JSON.stringify([entry.state, entry.unreadable]);

export class Library {
  #store;
  /** The ids of the games that this tab has deleted. @type {Set<string>} */
  #deleted = new Set();

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  /** @type {(id: string) => Entry | undefined} */
  read(id) {
    const entry = this.#store.read(ITEM + id, VERSION);
    if (isEntry(entry)) return entry;
    const text = this.#store.text(ITEM + id);
    return text === null ? undefined : damagedEntry(text);
  }

  /** @type {(id: string, entry: Entry) => void} */
  write(id, entry) {
    this.#store.write(ITEM + id, entry, VERSION);
  }

  /** The latest first. */
  get entries() {
    return this.#store.names
      .filter((name) => name.startsWith(ITEM))
      .map((name) => name.slice(ITEM.length))
      .flatMap((id) => {
        const entry = this.read(id);
        return entry ? [{ id, entry }] : [];
      })
      .sort((a, b) => b.entry.changed - a.entry.changed);
  }

  /**
   * Adds a game, unless it has been added before. Returns whether its other copy can go: not while
   * this one only waits in memory.
   * @type {(id: string, entry: Entry) => boolean}
   */
  adopt(id, entry) {
    if (this.#deleted.has(id)) return true;
    if (!this.read(id)) this.write(id, entry);
    return !this.#store.unsaved.includes(ITEM + id);
  }

  /** The game's result stays. Returns a function that brings the game back. @param {string} id */
  delete(id) {
    const text = this.#store.text(ITEM + id);
    const { view = "", changed = 0, result } = this.read(id) ?? {};
    if (result) this.write(id, { view, changed, result });
    else this.#store.put(ITEM + id, null);
    this.#deleted.add(id);
    return () => {
      this.#deleted.delete(id);
      this.#store.put(ITEM + id, text);
    };
  }

  export() {
    const played = this.entries.filter(({ entry }) => !entry.isUntouched);
    const games = Object.fromEntries(played.map(({ id, entry }) => [id, entry]));
    return JSON.stringify({ flipfield: VERSION, games });
  }

  /**
   * Adds the games of an export, and returns how many were new. It replaces none: where a game has
   * gone two ways, both are kept.
   * @param {string} text
   */
  import(text) {
    let added = 0;
    for (const [id, theirs] of readExport(text)) {
      const mine = this.read(id);
      if (!mine || !isListed(mine)) {
        this.write(id, { ...theirs, result: mine?.result ?? theirs.result });
        if (isListed(theirs)) added++;
        continue;
      }
      const copy = checksum([id, contentOf(theirs)]);
      const isKnown = mine.changed === theirs.changed || contentOf(mine) === contentOf(theirs);
      // One game counts once in the statistics, however many copies it has.
      if (theirs.result && !mine.result) this.write(id, { ...mine, result: theirs.result });
      if (isKnown || !isListed(theirs) || this.read(copy)) continue;
      this.write(copy, { ...theirs, result: undefined });
      added++;
    }
    return added;
  }
}

/** @type {(text: string) => [id: string, entry: Entry][]} */
function readExport(text) {
  try {
    const { flipfield, games } = JSON.parse(text);
    const entries = Object.entries(games);
    const isWhole = entries.every(([id, entry]) => /^\w{1,40}$/.test(id) && isEntry(entry));
    if (flipfield === VERSION && isWhole) return entries;
  } catch {
    // The same words serve for broken JSON.
  }
  throw new RangeError("that is no library file, or it is damaged or from a newer version");
}
