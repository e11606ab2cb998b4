// Finds the game that an address names.
//
//   #mines               the game of that kind that this tab showed last, the latest, or a new one
//   #mines?id=k3x9       a game in the library
//   #mines?v=2&game=…    a visit from a link
//   #mines?visit=8d2f    a visit from a paste or a file, whose text is in the tab's history

import { attempt } from "../store/attempt";
import type { Stored } from "../store/entry";
import type { Format, Source } from "../store/format";
import { sharedItems, tabItems } from "../store/items";
import type { Library } from "../store/library";
import { readLink } from "../store/links";
import { OpenGame } from "../store/open-game";
import { latestFirst } from "../store/shelf";

const PROBLEMS = {
  id: "That game is not in this browser’s library, or is damaged. To share a game, use “Share”.",
  visit: "That address names something that was opened in another tab. Open it here again.",
  link: "That link is damaged or from a newer version, so it was not opened.",
};

type Opened = OpenGame<unknown>;

const kindOf = (query: URLSearchParams): keyof typeof PROBLEMS =>
  query.has("id") ? "id" : query.has("visit") ? "visit" : "link";

/** Why an address with this query did not open. */
export const problemWith = (query: URLSearchParams): string => PROBLEMS[kindOf(query)];

/** Undefined unless the entry is a sound game of this format. */
export function openEntry(
  library: Library,
  format: Format,
  id: string,
  entry?: Stored,
): Opened | undefined {
  const state = entry?.view === format.name && entry.state;
  return state
    ? attempt(() => new OpenGame(library, format, format.read(state), id, entry))
    : undefined;
}

/** Rejects if the library cannot be read, as `findOwn` does. */
export async function findNamed(
  library: Library,
  format: Format,
  query: URLSearchParams,
  source?: Source,
): Promise<Opened | undefined> {
  const id = query.get("id");
  if (id !== null) return openEntry(library, format, id, await library.read(id));
  const game = attempt(() =>
    kindOf(query) === "visit"
      ? source && format.fromText?.(source)
      : format.read({ ...readLink(query, format.shared), shared: "true" }),
  );
  return game ? new OpenGame(library, format, game) : undefined;
}

/** For an address that names no game, or no view. */
export function noteShown(view: string, id: string): void {
  tabItems.write(`${view}.shown`, id);
  sharedItems.write("view", view);
}

export async function findOwn(library: Library, format: Format): Promise<Opened | undefined> {
  const shown = tabItems.read<string>(`${format.name}.shown`);
  const last = shown && openEntry(library, format, shown, await library.read(shown));
  if (last) return last;
  for (const [id, entry] of (await library.everything()).sort(latestFirst)) {
    const opened = openEntry(library, format, id, entry);
    if (opened) return opened;
  }
  return undefined;
}
