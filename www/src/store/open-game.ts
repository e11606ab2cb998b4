// The game on show, and its tie to the library. A *visit* is a game from a link, a paste or a file. It
// has no id, and is not stored, until the player moves in it.

import { batch, type Signal, signal } from "@preact/signals";
import { newId, type State, type Stored, timeAfter } from "./entry";
import { type Format, summaryOf } from "./format";
import type { Library } from "./library";
import { writeLink } from "./links";
import type { Spot } from "./place";

/**
 * "move" is the player's own, which lists the game. "start" stores a new game, unlisted. "other"
 * changes only a game that is stored.
 */
export type Change = "move" | "start" | "other";

export class OpenGame<Game> {
  readonly game: Signal<Game>;
  readonly id: Signal<string | undefined>;
  readonly format: Format<Game>;
  #library: Library;
  /** As this tab last read or wrote it. */
  #entry?: Stored;
  #writer = newId();
  #base: number;

  constructor(library: Library, format: Format<Game>, game: Game, id?: string, entry?: Stored) {
    this.#library = library;
    this.format = format;
    this.game = signal(game);
    this.id = signal(id);
    this.#entry = entry;
    this.#base = entry?.written ?? 0;
  }

  get isVisit(): boolean {
    return !this.id.value;
  }

  get isListed(): boolean {
    return Boolean(this.#entry && !this.#entry.isUntouched);
  }

  /** Another game. It takes this one's place in the library if this one has had no move. */
  next(game: Game): OpenGame<Game> {
    const [id, entry] = this.#entry?.isUntouched ? [this.id.value, this.#entry] : [newId()];
    const next = new OpenGame(this.#library, this.format, game, id, entry);
    next.save({}, "start");
    return next;
  }

  /** Shows and stores the game with these changes, and with any that were made to its engine. */
  save(changes: Partial<Game>, kind: Change = "move"): void {
    const game = { ...this.game.peek(), ...changes };
    const id = this.id.peek() ?? (kind === "other" ? undefined : newId());
    if (id) this.#store(id, game, kind);
    batch(() => {
      this.game.value = game;
      this.id.value = id;
    });
  }

  #store(id: string, game: Game, kind: Change): void {
    const now = Date.now();
    const before = kind === "start" ? undefined : this.#entry;
    const result = this.format.resultOf?.(game);
    this.#entry = {
      view: this.format.name,
      state: this.format.write(game),
      started: before?.started ?? now,
      changed: before && kind === "other" ? before.changed : now,
      isUntouched: kind === "other" ? before?.isUntouched : kind === "start",
      result: before?.result ?? (result && { ...result, ended: now }),
      summary: summaryOf(this.format, game),
      writer: this.#writer,
      written: timeAfter(this.#entry?.written),
    };
    this.#library.save(id, { entry: this.#entry, base: this.#base, mayCreate: kind !== "other" });
    if (kind === "move" && this.format.isFinished?.(game))
      this.#library.hasFinishedGame.value = true;
  }

  /** Stores something that changes too often to tell other tabs of, such as a clock. */
  amend(part: State): void {
    const id = this.id.peek();
    if (id && this.#entry) this.#library.amend(id, this.#entry.written, part);
  }

  /** Undefined for a visit. If it cannot be read, the library's `trouble` says why. */
  async stored(): Promise<Stored | undefined> {
    const id = this.id.peek();
    return id ? this.#library.read(id).catch((error) => this.#library.report(error)) : undefined;
  }

  /** What another tab has made of this game, if this one has missed that. */
  async missed(): Promise<Stored | undefined> {
    const stored = await this.stored();
    const isMissed =
      stored?.state && stored.writer !== this.#writer && stored.written !== this.#base;
    return isMissed ? stored : undefined;
  }

  /** The address of this game for anyone, from the `#`. With a `spot` it opens the review there. */
  link(spot?: Spot): string {
    const { format } = this;
    return `#${format.name}?${writeLink(format.write(this.game.value), format.shared, spot)}`;
  }
}
