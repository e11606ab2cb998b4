// Opens the library, and keeps it in step with other tabs, those of earlier releases included.

import { effect } from "@preact/signals";
import { FORMATS } from "../library/formats";
import { sharedItems } from "../store/items";
import { Library } from "../store/library";
import { isOldItem, migrate } from "../store/migrate";

export async function openLibrary(): Promise<Library> {
  const library = new Library(sharedItems, FORMATS);
  await library.flush();
  let migration = migrate(library);
  await migration;

  addEventListener("storage", ({ key }) => {
    sharedItems.noteChange();
    if (isOldItem(`${key}`.replace(/^flipfield\./, "")))
      migration = migration.then(() => migrate(library));
  });
  // A hidden tab may have slept through other tabs' messages, and lost its connection.
  document.addEventListener("visibilitychange", () => document.hidden || library.flush());
  // Firefox asks the player, so this waits until there is something to keep.
  effect(() => {
    if (library.hasFinishedGame.value) navigator.storage?.persist?.();
  });
  return library;
}
