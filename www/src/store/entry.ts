// A game as the library keeps it. formats.md has the formats.

/** A game as it is stored or linked. */
export type State = Record<string, string | undefined>;

/** What a game adds to the statistics. */
export interface Result {
  /** The size or the level that it counts under. */
  group: string;
  /** Absent for a best time whose game is not known. */
  isWon?: boolean;
  /** Only if it may be a best time. */
  ms?: number;
  ended?: number;
}

/** "black" and "white" name the winner of a game between two people. */
export type Ending = "won" | "lost" | "drawn" | "black" | "white" | "unfinished";

/** What a search looks at. */
export interface Summary {
  name: string;
  ending?: Ending;
}

/** What an export holds of a game. Dates are milliseconds since 1970. */
export interface Entry {
  view: string;
  /** Absent once the game is deleted, and only its result is left. */
  state?: State;
  started?: number;
  /** When the player last moved. */
  changed: number;
  /** It has had no move, so it is not listed, and a new game may take its place. */
  isUntouched?: boolean;
  /** From the first time that it ended. */
  result?: Result;
  /** The text of an item that is damaged, or from a later release. */
  unreadable?: string;
}

/** An entry in the database. Its writer and its time tell a tab whether it has missed a move. */
export interface Stored extends Entry {
  summary?: Summary;
  writer: string;
  /** It grows with each write, even if the clock goes back. */
  written: number;
}

export const newId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** Where a game has gone two ways, its copies have the ids `k3x9`, `k3x9_1` and so on. */
export const familyOf = (id: string): string => id.split("_")[0];

export const timeAfter = (written = 0): number => Math.max(Date.now(), written + 1);

export const hasContent = (entry?: Entry): boolean => Boolean(entry?.state ?? entry?.unreadable);

export const isListed = (entry?: Entry): boolean => hasContent(entry) && !entry?.isUntouched;

export const damagedEntry = (text: string): Entry => ({ view: "", changed: 0, unreadable: text });

export function isEntry(value: unknown): value is Entry {
  const { view, changed } = Object(value);
  return (
    typeof view === "string" &&
    typeof changed === "number" &&
    Number.isFinite(new Date(changed).getTime())
  );
}

/** What is left of a game once it is deleted. */
export const remainsOf = ({ view, changed, result, writer, written }: Stored): Stored => ({
  view,
  changed,
  result,
  writer,
  written,
});
