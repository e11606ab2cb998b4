// Moves what version 1 stored into the library. An old item goes only once the new ones are stored,
// and a game's id comes from its content, so this can be stopped anywhere and run again.

import { attempt } from "../models/errors.js";
import { VIEWS } from "../models/views.js";
import { damagedEntry } from "./library.js";
import { checksum } from "./links.js";

/** @import { Library, State } from "./library.js" */
/** @import { Store } from "./storage.js" */

/** @type {(store: Store, library: Library) => void} */
export function migrate(store, library) {
  const now = Date.now();

  /** Returns whether the game is safe. @type {(view: string, state: State, age: number) => boolean} */
  function adoptGame(view, { draft, ...state }, age) {
    // The Playground held refused text beside its last board. Each is now a game of its own.
    const parts = draft?.trim?.() ? [state, { draft }] : [state];
    const areSafe = parts.map((part, index) => {
      const changed = now - 2 * age - 2 + index;
      return library.adopt(checksum([view, JSON.stringify(part)]), { view, state: part, changed });
    });
    return areSafe.every(Boolean);
  }

  /** `adopt` says whether all of the item is safe, and throws if it is damaged. @type {(name: string, adopt: (value: any) => boolean) => void} */
  function move(name, adopt) {
    const text = store.text(name);
    if (text === null) return;
    const isSafe = attempt(() => adopt(store.read(name)));
    if (isSafe ?? library.adopt(checksum([name, text]), damagedEntry(text))) store.put(name, null);
  }

  for (const [view, { format }] of Object.entries(VIEWS)) {
    move(`${view}.replaced`, (/** @type {State[]} */ states) => {
      const left = states.filter((state, index) => !adoptGame(view, state, states.length - index));
      // In a full storage, each game that has moved makes room for the next.
      if (left.length < states.length) store.write(`${view}.replaced`, left);
      return left.length === 0;
    });
    move(view, (state) => {
      // The first release had no settings apart from the game.
      const settings = attempt(() => format.settingsOf?.(format.read(state)));
      if (settings && !store.text(`${view}.settings`)) store.write(`${view}.settings`, settings);
      return adoptGame(view, state, 0);
    });
  }
  move("best-times", (times) =>
    Object.entries(times)
      .map(([group, ms]) =>
        library.adopt(checksum([group, ms]), { view: "mines", changed: 0, result: { group, ms } }),
      )
      .every(Boolean),
  );
  store.retry();
}
