// The library as a file. formats.md has the format.

import { attempt } from "./attempt";
import { hasContent, isEntry } from "./entry";
import { type Cause, causeOf } from "./failure";
import type { Library } from "./library";
import type { Incoming, Outcome } from "./merge";

const VERSION = 2;
/** Between these the page shows its progress, and a full storage keeps those that fitted. */
const GAMES_A_COMMIT = 100;

/** Rejects unless every game could be read. */
export async function exportLibrary(library: Library): Promise<string> {
  const games = (await library.everything()).flatMap(([id, entry]) => {
    const { view, state, started, changed, result, unreadable, isUntouched } = entry;
    const isKept = (hasContent(entry) && !isUntouched) || result;
    return isKept ? [[id, { view, state, started, changed, result, unreadable }]] : [];
  });
  return JSON.stringify({ flipfield: VERSION, games: Object.fromEntries(games) });
}

/** Throws if the text is no export, or a damaged one. */
function gamesIn(text: string): Incoming[] {
  const file = attempt(() => JSON.parse(text));
  if (file !== undefined && file?.flipfield === undefined) {
    throw new RangeError("that file is not an export of a Flipfield library");
  }
  const games = Object.entries(file?.games ?? [undefined]);
  const isSound = (game: [string, unknown]): game is Incoming =>
    /^\w{1,40}$/.test(game[0]) && isEntry(game[1]);
  if (file?.flipfield !== VERSION || !games.every(isSound)) {
    throw new RangeError("that library file is damaged, or from a newer version");
  }
  return games;
}

/** How far an import has come. The results of deleted games are imported too, but not counted. */
export interface Imported extends Record<Outcome, number> {
  total: number;
  /** The games that are still to come. */
  missing: number;
  /** Why it stopped before its end. */
  cause?: Cause;
}

/** Throws, and adds nothing, if the file is refused. `onProgress` is called before each commit. */
export async function importLibrary(
  library: Library,
  text: string,
  onProgress?: (sofar: Imported) => void,
): Promise<Imported> {
  const games = gamesIn(text);
  const total = games.filter(([, entry]) => hasContent(entry)).length;
  const counts = { added: 0, updated: 0, known: 0, total, missing: total };
  for (let from = 0; from < games.length; from += GAMES_A_COMMIT) {
    onProgress?.({ ...counts });
    const some = games.slice(from, from + GAMES_A_COMMIT);
    try {
      const outcomes = await library
        .add(some)
        .catch((error) =>
          causeOf(error) === "denied" ? library.addToMemory(some) : Promise.reject(error),
        );
      for (const outcome of outcomes.filter((_, at) => hasContent(some[at][1]))) {
        counts[outcome]++;
        counts.missing--;
      }
    } catch (error) {
      return { ...counts, cause: causeOf(error) };
    }
  }
  return counts;
}
