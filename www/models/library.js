// The list of the player's games, and the statistics.

import { isListed } from "../shell/library.js";
import { seconds } from "./clock.js";
import { attempt } from "./errors.js";
import { groupName } from "./mines-format.js";
import { VIEWS } from "./views.js";
import { counted } from "./words.js";

/** @import { Entry } from "../shell/library.js" */
/** @import { Router } from "../shell/router.js" */

const GAMES_A_PAGE = 24;

export class LibraryModel {
  message = "";
  onChange = () => {};
  #onRoomMade;
  #shown = GAMES_A_PAGE;
  /** Those deleted here keep their places in the list, each with its way back. @type {Map<string, { entry: Entry, undo: () => void }>} */
  #deleted = new Map();

  /** @param {Pick<Router, "library" | "records" | "bring">} host @param {() => void} onRoomMade */
  constructor(host, onRoomMade) {
    this.host = host;
    this.#onRoomMade = onRoomMade;
  }

  /** The latest games, and whether there are more. */
  get page() {
    const kept = this.host.library.entries.filter(({ entry }) => isListed(entry));
    const ids = new Set(kept.map(({ id }) => id));
    const deleted = [...this.#deleted].filter(([id]) => !ids.has(id));
    const all = [...kept, ...deleted.map(([id, { entry }]) => ({ id, entry }))].sort(
      (a, b) => b.entry.changed - a.entry.changed || a.id.localeCompare(b.id),
    );
    const games = all.slice(0, this.#shown).map(({ id, entry }) => {
      const { view, state = {}, changed } = entry;
      const about = attempt(() => VIEWS[view].format.describe(VIEWS[view].format.read(state)));
      return { id, changed, about, address: `#${view}?id=${id}`, isDeleted: !ids.has(id) };
    });
    return { games, hasMore: all.length > games.length };
  }

  /** The rows of the table: the name, played, won, streak and best time. */
  get statistics() {
    return this.host.records.map(({ view, group, played, won, streak, bestMs }) => [
      view === "mines" ? groupName(group) : `Reversi, level ${group}`,
      ...[played, won, streak].map(String),
      bestMs < Infinity ? seconds(bestMs) : "–",
    ]);
  }

  /** Deletes a game, or brings it back. @param {string} id */
  toggleDeleted(id) {
    const { library } = this.host;
    const entry = library.read(id);
    if (entry && isListed(entry)) {
      this.#deleted.set(id, { entry, undo: library.delete(id) });
      this.#onRoomMade();
    } else {
      this.#deleted.get(id)?.undo();
      this.#deleted.delete(id);
    }
    this.onChange();
  }

  showMore() {
    this.#shown += GAMES_A_PAGE;
    this.onChange();
  }

  /** An export is added to the library, and anything else is opened. Throws if it is refused. @param {string} text */
  bring(text) {
    if (!text.trimStart().startsWith("{")) return this.host.bring(text);
    this.message = `Imported ${counted(this.host.library.import(text), "new game")}.`;
    this.onChange();
  }
}
