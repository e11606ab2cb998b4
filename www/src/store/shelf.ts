// Entries that have been read into memory, to be looked at and changed with no waiting.

import { familyOf, hasContent, type Stored } from "./entry";

export type Shelved = [id: string, entry: Stored];

export const latestFirst = ([aId, a]: Shelved, [bId, b]: Shelved): number =>
  b.changed - a.changed || (aId < bId ? -1 : 1);

export class Shelf {
  /** What has been put since the entries were read. */
  readonly changed = new Map<string, Stored>();
  #families = new Map<string, Map<string, Stored>>();

  constructor(entries: Iterable<Shelved> = []) {
    for (const [id, entry] of entries) this.put(id, entry);
    this.changed.clear();
  }

  /** A game and its copies, by id. */
  family(id: string): ReadonlyMap<string, Stored> {
    return this.#families.get(familyOf(id)) ?? new Map();
  }

  get(id: string): Stored | undefined {
    return this.family(id).get(id);
  }

  /** Nothing is left of a deleted game that has no result. */
  put(id: string, entry: Stored): void {
    const family = this.#families.get(familyOf(id)) ?? new Map();
    if (hasContent(entry) || entry.result) family.set(id, entry);
    else family.delete(id);
    this.#families.set(familyOf(id), family);
    this.changed.set(id, entry);
  }

  entries(): Shelved[] {
    return [...this.#families.values()].flatMap((family) => [...family]);
  }
}
