// Adds a game from elsewhere: an export, what an earlier release stored, or a write that has had to
// wait. No move is ever lost. Of two copies of a game the one that is further on stays, and both stay
// only if their moves diverge.

import { type Entry, familyOf, hasContent, isListed, newId, type Stored } from "./entry";
import { type Formats, summaryOf, withGame } from "./format";
import type { Shelf, Shelved } from "./shelf";

export type Incoming = [id: string, entry: Entry];
export type Outcome = "added" | "updated" | "known";

/** Earlier releases stored a running clock as the time at which it showed `ms`. It stops at the last move. */
function withClockStopped(entry: Entry): Entry {
  const { since, ...state } = entry.state ?? {};
  if (!since) return entry;
  const ms = Number(state.ms) + Math.max(0, entry.changed - Number(since));
  return { ...entry, state: { ...state, ms: `${ms}` } };
}

export const toStored = (formats: Formats, entry: Entry): Stored => ({
  ...withClockStopped(entry),
  summary: withGame(formats, entry, summaryOf),
  writer: newId(),
  written: Date.now(),
});

function lineOf(formats: Formats, entry: Entry): string {
  const line = withGame(formats, entry, (format, game) => format.lineOf(game));
  return `${entry.view} ${line ?? JSON.stringify([entry.state, entry.unreadable])}`;
}

export function merge(formats: Formats, shelf: Shelf, [id, theirs]: Shelved): Outcome {
  /** It counts as another's write in every tab, and is the same each time that it is worked out. */
  function putTheirs(at: string): void {
    const over = shelf.get(at);
    shelf.put(at, {
      ...theirs,
      result: over?.result ?? theirs.result,
      writer: `merged-${theirs.writer}`,
      written: Math.max(theirs.written, (over?.written ?? 0) + 1),
    });
  }
  function addResultTo(at: string, mine: Stored): Outcome {
    if (theirs.result && !mine.result) shelf.put(at, { ...mine, result: theirs.result });
    return "known";
  }

  const family = shelf.family(id);
  const own = family.get(id);
  if (!hasContent(theirs)) return addResultTo(id, own ?? { ...theirs, result: undefined });
  // The copy under the same id is the likeliest to match.
  for (const [other, mine] of [...family].sort(([a], [b]) => Number(b === id) - Number(a === id))) {
    if (!isListed(mine)) continue;
    const [myLine, theirLine] = [lineOf(formats, mine), lineOf(formats, theirs)];
    if (myLine === theirLine ? theirs.changed > mine.changed : theirLine.startsWith(myLine)) {
      putTheirs(other);
      return "updated";
    }
    if (myLine.startsWith(theirLine) || theirs.isUntouched) return addResultTo(other, mine);
  }
  let free = id;
  for (let copy = 1; isListed(own) && family.has(free); copy++) free = `${familyOf(id)}_${copy}`;
  putTheirs(free);
  return "added";
}
