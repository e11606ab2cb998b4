// Which view is showing, and how its state reaches storage and links.

import { cancelJobs } from "./jobs.js";
import { recall, store, VERSION } from "./storage.js";
import { byId, copyFrom, field, grid, notify, onClick, say, showReadings } from "./ui.js";

/** @import { Cell } from "../grid/grid.js" */

/** @typedef {Record<string, string | undefined>} State */

/**
 * @typedef {object} View
 * @property {string} label What its board is called.
 * @property {() => void} start Shows a new game.
 * @property {(state: State) => void} restore Shows a state; throws, changing nothing, on a bad one.
 * @property {() => State | undefined} state Undefined while there is no board yet.
 * @property {string[]} shared The keys of the state that go into a link.
 * @property {(cell: Cell, secondary: boolean) => void} pick
 * @property {() => void} [leave]
 */

/** @type {Map<string, View>} */
let views;
let current = "";

/** Stores the current view's state. Views call this after each change. */
export function remember() {
  const state = views.get(current)?.state();
  if (state) store(current, state, `${current}.replaced`);
}

/** @returns {State[]} */
const replacedGames = () =>
  recall(`${current}.replaced`, (/** @type {State[]} */ states) => states.slice()) ?? [];

/** @param {State[]} states */
function keepReplaced(states) {
  store(`${current}.replaced`, states);
  byId("back").hidden = states.length === 0;
}

/**
 * @param {View} view
 * @param {State} link
 * @param {State | undefined} own
 */
function openLink(view, link, own) {
  if (link.v !== `${VERSION}`) throw new RangeError("another version");
  if (own && view.shared.every((key) => own[key] === link[key])) return;
  const earlier = replacedGames();
  if (own) {
    notify("This is a shared position. “Back to your own game”, below the board, restores yours.");
    keepReplaced([...earlier, own]);
  }
  try {
    view.restore(Object.fromEntries(view.shared.map((key) => [key, link[key]])));
  } catch (error) {
    keepReplaced(earlier);
    throw error;
  }
}

/** @param {string} name */
function showChrome(name) {
  for (const other of views.keys()) {
    byId(`${other}-view`).hidden = other !== name;
    const tab = /** @type {HTMLElement} */ (document.querySelector(`nav [href="#${other}"]`));
    if (other === name) {
      tab.setAttribute("aria-current", "page");
      document.title = `${tab.textContent} · Flipfield`;
    } else tab.removeAttribute("aria-current");
  }
  byId("link").hidden = true;
  byId("back").hidden = replacedGames().length === 0;
  say("");
  showReadings("", "");
  grid.clear();
}

function route() {
  const [asked, query] = location.hash.slice(1).split("?");
  views.get(current)?.leave?.();
  cancelJobs();
  const fallback = current || recall("view", String) || "";
  current = [asked, fallback].find((name) => views.has(name)) ?? "flip";
  const view = /** @type {View} */ (views.get(current));
  // The position leaves the address, so that a reload resumes play rather than reopening the link.
  history.replaceState(null, "", `#${current}`);
  store("view", current);
  showChrome(current);
  byId("board").setAttribute("aria-label", view.label);
  grid.onPick = view.pick;

  const own = recall(current, (/** @type {State} */ state) => {
    view.restore(state);
    return state;
  });
  try {
    if (asked && asked !== current) throw new RangeError("no such view");
    if (query) return openLink(view, Object.fromEntries(new URLSearchParams(query)), own);
  } catch {
    notify("That link is damaged or from a newer version, so it was not opened.");
  }
  if (!own) view.start();
}

function share() {
  const view = /** @type {View} */ (views.get(current));
  const state = view.state() ?? {};
  const query = new URLSearchParams({ v: `${VERSION}` });
  for (const key of view.shared) if (state[key]) query.set(key, state[key]);
  field("link").value = new URL(`#${current}?${query}`, location.href).href;
  copyFrom("link", "the link");
}

function goBack() {
  const states = replacedGames();
  try {
    views.get(current)?.restore(/** @type {State} */ (states.pop()));
    notify("");
  } catch {
    notify("That saved game is damaged, so it was not loaded.");
  }
  keepReplaced(states);
  byId("board").focus();
}

/** @param {Record<string, View>} all */
export function startRouter(all) {
  views = new Map(Object.entries(all));
  onClick("share", share);
  onClick("back", goBack);
  addEventListener("hashchange", route);
  route();
}
