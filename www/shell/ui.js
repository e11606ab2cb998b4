// The parts of the page that every view shares.

import { Grid } from "../grid/grid.js";

export const byId = (/** @type {string} */ id) =>
  /** @type {HTMLElement} */ (document.getElementById(id));

/** An input, a select or a text area. */
export const field = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (byId(id));

/**
 * @param {string} id
 * @param {string} text
 */
export function setText(id, text) {
  // Screen readers repeat a live region that is rewritten, even with the same words.
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/**
 * Unlike `disabled`, this leaves the keyboard's focus where it is.
 * @param {string} id
 * @param {boolean} enabled
 */
export function enable(id, enabled) {
  byId(id).setAttribute("aria-disabled", `${!enabled}`);
}

/**
 * @param {string} id
 * @param {() => void} action
 */
export function onClick(id, action) {
  byId(id).onclick = () => byId(id).getAttribute("aria-disabled") !== "true" && action();
}

/** The line above the board. */
export const say = (/** @type {string} */ words) => setText("status", words);

/**
 * The two figures at the board's top corners.
 * @param {string} left
 * @param {string} right
 */
export function showReadings(left, right) {
  setText("left", left);
  setText("right", right);
}

/** A message about the page rather than the game. Empty hides it. @param {string} words */
export function notify(words) {
  byId("notice").hidden = !words;
  setText("notice-text", words);
}

/** @param {unknown} error */
export function sentenceFor(error) {
  const message = error instanceof Error ? error.message : `${error}`;
  return `${message.charAt(0).toUpperCase()}${message.slice(1)}.`;
}

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/**
 * Copies a field's text. Where the clipboard is closed to the page, selects it instead.
 * @param {string} id
 * @param {string} what
 */
export async function copyFrom(id, what) {
  try {
    await navigator.clipboard.writeText(field(id).value);
    say(`Copied ${what}.`);
  } catch {
    field(id).hidden = false;
    field(id).select();
    say(`The browser would not copy ${what}. It is selected, so you can copy it yourself.`);
  }
}

onClick("dismiss", () => notify(""));

export const grid = new Grid(byId("board"), (words) => setText("cursor", words));
