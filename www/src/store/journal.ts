// The writes that the database has not committed yet. A commit takes a moment, and the tab may close
// in it. So each write first goes to localStorage, which takes it at once, and where any tab finds it.

import { familyOf, type Stored } from "./entry";
import { type Items, valueIn } from "./items";

const PREFIX = "waiting.";
const VERSION = 3;

export interface Write {
  entry: Stored;
  /** The `written` of the entry that its writer first read. */
  base: number;
  /** Whether it may bring back a game that has been deleted. */
  mayCreate: boolean;
  /** It has been refused, or it undoes a deletion. So it may stand for many moves. */
  isLate?: boolean;
}

export interface Waiting extends Write {
  /** Of the game. */
  id: string;
  /** Of the item. */
  name: string;
}

/** Each writer has an item of its own, so that no tab writes over another's. */
const nameOf = (id: string, { entry }: Write): string => `${PREFIX}${id}.${entry.writer}`;
const idIn = (name: string): string => name.split(".")[1];

export class Journal {
  #items: Items;

  constructor(items: Items) {
    this.#items = items;
  }

  #read(name: string): Write | undefined {
    const write = valueIn<Write>(this.#items.text(name), VERSION);
    // Version 3 named no writer, and a tab of it that is still open can commit nothing.
    return write?.entry && { isLate: name === PREFIX + idIn(name) || undefined, ...write };
  }

  /** The writes to the games with these ids and to their copies, or else all. The oldest is first. */
  waiting(ids?: string[]): Waiting[] {
    const families = ids && new Set(ids.map(familyOf));
    return this.#items
      .names(PREFIX)
      .filter((name) => families?.has(familyOf(idIn(name))) ?? true)
      .flatMap((name) => {
        const write = this.#read(name);
        return write ? { ...write, id: idIn(name), name } : [];
      })
      .sort((a, b) => a.entry.written - b.entry.written);
  }

  /** It stands in for its writer's earlier write, and so has that one's rights. */
  add(id: string, write: Write): void {
    const name = nameOf(id, write);
    const earlier = this.#read(name);
    const mayCreate = write.mayCreate || Boolean(earlier?.mayCreate);
    const isLate = write.isLate || earlier?.isLate;
    this.#items.write(name, { ...write, mayCreate, isLate }, VERSION);
  }

  /** For a game that has a copy elsewhere, and so needs no room in localStorage. */
  hold(id: string, write: Write): void {
    this.#items.hold(nameOf(id, write), write, VERSION);
  }

  replace({ id: _, name, ...write }: Waiting): void {
    this.#items.write(name, write, VERSION);
  }

  /** A later write by the same writer stays. */
  remove({ name, entry }: Waiting): void {
    if (this.#read(name)?.entry.written === entry.written) this.#items.remove(name);
  }
}
