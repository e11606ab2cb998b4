// The player's games: those in the database, with the journal's writes on top. It knows no game's rules.
//
// A read that fails rejects with a `StorageFailure`. A write that fails stays in the journal, where
// reads find it, and `trouble` says why until it is committed. So where the browser gives no storage
// at all, the journal's memory is the whole library.

import { signal } from "@preact/signals";
import { attempt } from "./attempt";
import { Database } from "./database";
import {
  familyOf,
  hasContent,
  newId,
  remainsOf,
  type State,
  type Stored,
  timeAfter,
} from "./entry";
import { type Cause, causeOf } from "./failure";
import type { Formats } from "./format";
import type { Items } from "./items";
import { Journal, type Waiting, type Write } from "./journal";
import { type Incoming, merge, type Outcome, toStored } from "./merge";
import { NAME } from "./schema";
import { Shelf, type Shelved } from "./shelf";

/** A tab that has missed another's write never writes over it. */
function applies({ entry, base, mayCreate }: Write, stored?: Stored): boolean {
  if (!stored || !hasContent(stored)) return mayCreate;
  return (
    stored.written < entry.written && (stored.writer === entry.writer || stored.written === base)
  );
}

export class Library {
  readonly formats: Formats;
  readonly items: Items;
  readonly database = new Database(() => this.flush());
  /** Counts the changes, of this tab and of others. */
  readonly changes = signal(0);
  /** Why a game is not stored, or may not be up to date. */
  readonly trouble = signal<Cause | undefined>(undefined);
  /** Whether a game has been played to its end in this tab. */
  readonly hasFinishedGame = signal(false);
  #journal: Journal;
  /** Firefox refuses one where it denies storage, and tabs then share nothing. */
  #otherTabs = attempt(() => new BroadcastChannel(NAME));

  constructor(items: Items, formats: Formats) {
    this.items = items;
    this.formats = formats;
    this.#journal = new Journal(items);
    this.#otherTabs?.addEventListener("message", () => {
      if (this.trouble.peek() !== "denied") this.#endTrouble();
      this.changes.value++;
    });
  }

  #announce(): void {
    this.#otherTabs?.postMessage("changed");
    this.changes.value = this.changes.peek() + 1;
  }

  /** Tells the player of a failure that nobody waits for. */
  report(error: unknown): undefined {
    this.trouble.value = causeOf(error);
  }

  #endTrouble(): void {
    if (this.unstored().size === 0) this.trouble.value = undefined;
  }

  /** While there is trouble, the ids of the games that it keeps from being stored. */
  unstored(): Set<string> {
    const waiting = this.trouble.peek() ? this.#journal.waiting() : [];
    return new Set(waiting.flatMap(({ id, isLate }) => (isLate ? id : [])));
  }

  #apply(shelf: Shelf, writes: Waiting[]): Shelf {
    for (const write of writes) {
      const { id, entry, isLate, mayCreate } = write;
      const stored = shelf.get(id);
      if (applies(write, stored))
        shelf.put(id, { ...entry, result: stored?.result ?? entry.result });
      // A tab that is one move behind drops that move. A late write may hold a whole game.
      else if (isLate && mayCreate) merge(this.formats, shelf, [id, entry]);
    }
    return shelf;
  }

  /** The games with these ids and their copies, or else all. */
  async #view(ids?: string[]): Promise<Shelf> {
    // The journal comes first, since a write leaves it only once it is in the database.
    const writes = this.#journal.waiting(ids);
    try {
      const shelf = await this.database.read(ids);
      this.#endTrouble();
      return this.#apply(shelf, writes);
    } catch (error) {
      if (causeOf(error) !== "denied") throw error;
      this.report(error);
      return this.#apply(new Shelf(), writes);
    }
  }

  async read(id: string): Promise<Stored | undefined> {
    try {
      return (await this.#view([id])).get(id);
    } catch (error) {
      // A write holds its whole game, so one that waits can be played on.
      const waiting = this.#apply(new Shelf(), this.#journal.waiting([id])).get(id);
      if (hasContent(waiting)) return waiting;
      throw error;
    }
  }

  /** In no order. A deleted game is there if it has a result. */
  async everything(): Promise<Shelved[]> {
    return (await this.#view()).entries();
  }

  /** Commits the writes that wait for these games, and then does the work in the same transaction. */
  async #commit<Answer>(ids: string[], work: (shelf: Shelf) => Answer): Promise<Answer> {
    let writes: Waiting[] = [];
    try {
      const answer = await this.database.change(ids, (shelf) => {
        writes = this.#journal.waiting(ids);
        this.#apply(shelf, writes);
        return work(shelf);
      });
      for (const write of writes) this.#journal.remove(write);
      this.#endTrouble();
      return answer;
    } catch (error) {
      for (const write of this.#journal.waiting(ids)) {
        if (!write.isLate) this.#journal.replace({ ...write, isLate: true });
        this.report(error);
      }
      throw error;
    } finally {
      this.#announce();
    }
  }

  /** Resolves to why it failed, if it did. `trouble` has told the player. */
  #commitWaiting(id: string): Promise<Cause | undefined> {
    return this.#commit([id], () => undefined).catch(causeOf);
  }

  /** Tries the writes that wait, a game at a time, until one fails. Deletions go first, to make room. */
  async flush(): Promise<void> {
    const writes = this.#journal
      .waiting()
      .sort((a, b) => Number(hasContent(a.entry)) - Number(hasContent(b.entry)));
    for (const family of new Set(writes.map(({ id }) => familyOf(id)))) {
      if (await this.#commitWaiting(family)) return;
    }
    // Only denied storage is trouble while nothing waits. Any other failure reaches the next reader.
    await this.#view([]).catch(causeOf);
    this.changes.value++;
  }

  async save(id: string, write: Write): Promise<void> {
    this.#journal.add(id, write);
    const cause = await this.#commitWaiting(id);
    // The database works again, or has more room.
    if (!cause && this.trouble.peek()) await this.flush();
  }

  /** Changes part of a state that was written at that time, and tells no other tab. */
  async amend(id: string, written: number, part: State): Promise<void> {
    const isMeant = (entry?: Stored): entry is Stored =>
      hasContent(entry) && entry?.written === written;
    const amended = (entry: Stored): Stored => ({ ...entry, state: { ...entry.state, ...part } });
    for (const write of this.#journal.waiting([id])) {
      if (write.id === id && isMeant(write.entry))
        this.#journal.replace({ ...write, entry: amended(write.entry) });
    }
    try {
      await this.database.change([id], (shelf) => {
        const stored = shelf.get(id);
        if (isMeant(stored)) shelf.put(id, amended(stored));
      });
      this.#endTrouble();
    } catch (error) {
      this.report(error);
    }
  }

  /** As a new writer stores it, after all that waits. */
  #stamped(id: string, entry: Stored): Stored {
    const latest = this.#journal.waiting([id]).at(-1)?.entry.written ?? 0;
    return { ...entry, writer: newId(), written: timeAfter(Math.max(entry.written, latest)) };
  }

  /** The game's result stays. It stays whole if it has changed since it was read. */
  delete(id: string, whole: Stored): Promise<void> {
    const entry = this.#stamped(id, remainsOf(whole));
    return this.save(id, { entry, base: whole.written, mayCreate: true });
  }

  /** If another tab has brought the game back meanwhile, the two are merged. */
  restore(id: string, whole: Stored): Promise<void> {
    const entry = this.#stamped(id, whole);
    return this.save(id, { entry, base: whole.written, mayCreate: true, isLate: true });
  }

  #mergeInto(shelf: Shelf, games: Incoming[]): Outcome[] {
    return games.map(([id, entry]) =>
      merge(this.formats, shelf, [id, toStored(this.formats, entry)]),
    );
  }

  /** Stores all of these games, and says what became of each. Or it rejects, and stores none. */
  add(games: Incoming[]): Promise<Outcome[]> {
    const ids = games.map(([id]) => id);
    return this.#commit(ids, (shelf) => this.#mergeInto(shelf, games));
  }

  /** The same, for a browser that denies storage. */
  async addToMemory(games: Incoming[]): Promise<Outcome[]> {
    const shelf = new Shelf((await this.#view(games.map(([id]) => id))).entries());
    const outcomes = this.#mergeInto(shelf, games);
    this.hold([...shelf.changed], "denied");
    return outcomes;
  }

  /** Shows games that the database has refused. They have a copy elsewhere, so they wait in memory. */
  hold(games: Shelved[], cause: Cause): void {
    for (const [id, entry] of games) {
      this.#journal.hold(id, { entry, base: 0, mayCreate: true, isLate: true });
      this.trouble.value = cause;
    }
    this.changes.value++;
  }
}
