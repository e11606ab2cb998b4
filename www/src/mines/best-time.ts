// The player's best time on a board of this size.

import { signal } from "@preact/signals";
import { familyOf } from "../store/entry";
import { recordsOf } from "../store/records";
import type { Shelved } from "../store/shelf";
import type { Host } from "../ui/feature";
import { groupOf, type MinesGame } from "./format";

export class BestTime {
  /** Infinity if there is none, or if it is not known. */
  readonly ms = signal(Infinity);
  /** Whether this game has set it. */
  readonly isBeaten = signal(false);
  #host: Host<MinesGame>;

  constructor(host: Host<MinesGame>) {
    this.#host = host;
    this.#read();
  }

  #bestIn(games: Shelved[]): number {
    const group = groupOf(this.#host.opened.game.peek().engine);
    return recordsOf(games).find((tally) => tally.group === group)?.bestMs ?? Infinity;
  }

  /** Undefined if the library cannot be read, of which it tells the player. */
  async #read(): Promise<Shelved[] | undefined> {
    const { library } = this.#host;
    const games = await library.everything().catch((error) => library.report(error));
    if (games) this.ms.value = this.#bestIn(games);
    return games;
  }

  /** For a win that has been saved. It reads the times again, since another tab may have won meanwhile. */
  async judge(ms: number): Promise<void> {
    const games = await this.#read();
    const own = familyOf(`${this.#host.opened.id.peek()}`);
    const others = games?.filter(([id]) => familyOf(id) !== own);
    if (others) this.isBeaten.value = ms === this.ms.peek() && ms < this.#bestIn(others);
  }
}
