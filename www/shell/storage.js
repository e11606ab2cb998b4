// Versioned browser storage. Where that is blocked or full, values last as long as the page.

import { notify } from "./ui.js";

/** The version of everything stored, and of links. docs/page.md has the formats. */
export const VERSION = 1;

/** What could not be stored. @type {Map<string, unknown>} */
const unsaved = new Map();
let warned = false;

function warn() {
  if (!warned)
    notify("This browser’s storage is blocked or full, so a reload will not resume your game.");
  warned = true;
}

/**
 * @param {string} name
 * @param {unknown} value
 * @param {string} [backup] An item that holds the old value, which stays unless that is stored.
 */
export function store(name, value, backup) {
  unsaved.set(name, value);
  if (backup && unsaved.has(backup)) return;
  try {
    localStorage.setItem(`flipfield.${name}`, JSON.stringify({ version: VERSION, value }));
    unsaved.delete(name);
  } catch {
    warn();
  }
}

/**
 * Hands a stored value to `use`, which throws if it is not what it should be.
 * @template T, R
 * @param {string} name
 * @param {(value: T) => R} use
 * @returns {R | undefined} Undefined if nothing usable was stored.
 */
export function recall(name, use) {
  if (unsaved.has(name)) return use(/** @type {T} */ (unsaved.get(name)));
  let text = null;
  try {
    text = localStorage.getItem(`flipfield.${name}`);
  } catch {
    warn();
  }
  if (text === null) return undefined;
  try {
    const { version, value } = JSON.parse(text);
    if (version !== VERSION) throw new RangeError("another version");
    return use(value);
  } catch {
    // It may be from a later release, so it is set aside rather than overwritten.
    localStorage.removeItem(`flipfield.${name}`);
    store(`${name}.unreadable`, text);
    notify("Some saved data was damaged or from a newer version, so it was not loaded.");
    return undefined;
  }
}
