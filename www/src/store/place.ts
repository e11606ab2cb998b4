// Where the player is on a screen: the move in a review, or the place in a list. It belongs to the
// history entry, so Back and a reload return there. The entry holds only a key, since browsers limit
// how often it may change.

import { tabItems } from "./items";

/** As `at`: wherever the review opens by itself. */
export const THE_END = Number.MAX_SAFE_INTEGER;

/** One to try again: the position in the review before it, and whatever its game knows of it. */
export interface Mistake {
  move: number;
}

/** How far the player is in trying their mistakes again. */
export interface Progress {
  mistakes: Mistake[];
  index: number;
  found: number;
}

export interface Spot {
  /** The position in the review, if that is open. */
  at?: number;
  /** A variation: the game's moves before it, and its own. `at` then counts along it, unless `isOffLine`. */
  from?: number;
  line?: string;
  isOffLine?: boolean;
  practice?: Progress;
  /** Whether the entry before this one shows the same game. */
  isStepIn?: boolean;
  /** The library's search, how many games it lists, and how far it is scrolled. */
  search?: Record<string, string>;
  shown?: number;
  scrolled?: number;
}

/** Puts a place in a review into an address's query, or takes it out. */
export function writeSpot(query: URLSearchParams, { at, from, line, isOffLine }: Spot): void {
  for (const key of ["at", "from", "line"]) query.delete(key);
  if (at === undefined) return;
  query.set("at", at === THE_END ? "end" : `${at}`);
  if (!line || isOffLine) return;
  query.set("from", `${from}`);
  query.set("line", line);
}

export function readSpot(query: URLSearchParams): Spot {
  const [at, from] = ["at", "from"].map((key) => {
    const text = query.get(key) ?? "";
    return text === "end" ? THE_END : /^\d+$/.test(text) ? Number(text) : undefined;
  });
  return { at, from, line: query.get("line") ?? undefined };
}

export class Place {
  readonly key: string;
  onMove = (): void => {};

  /** `first` is where a new history entry starts. */
  constructor(key: string, first: Spot = {}) {
    this.key = key;
    if (!tabItems.text(`place.${key}`)) this.move(first);
  }

  get spot(): Spot {
    return tabItems.read<Spot>(`place.${this.key}`) ?? {};
  }

  move(changes: Spot): void {
    tabItems.write(`place.${this.key}`, { ...this.spot, ...changes });
    this.onMove();
  }
}
