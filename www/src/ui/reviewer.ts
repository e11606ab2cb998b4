// Opens and closes a game's review, and keeps its place in the history entry.

import { type ReadonlySignal, signal, untracked } from "@preact/signals";
import { type Place, type Spot, THE_END } from "../store/place";
import type { Page } from "./feature";
import { whileAlive } from "./task";

type Open<Review> = (page: Pick<Page, "life" | "engine">, spot: Spot) => Review;

export class Reviewer<Review extends { spot: ReadonlySignal<Spot> }> {
  readonly review = signal<Review | undefined>(undefined);
  #page: Page;
  #place: Place;
  #open: Open<Review>;
  #life = new AbortController();

  constructor(page: Page, open: Open<Review>) {
    this.#page = page;
    this.#place = page.place;
    this.#open = open;
    page.life.addEventListener("abort", () => this.#life.abort());
  }

  /** Opens it if the history entry is at a review, and says whether it is. */
  resume(): boolean {
    const { spot } = this.#place;
    if (spot.at === undefined) return false;
    this.#life.abort();
    this.#life = new AbortController();
    const { signal: life } = this.#life;
    const review = this.#open({ life, engine: this.#page.engine }, spot);
    this.review.value = review;
    whileAlive(life, () => {
      const now = review.spot.value;
      untracked(() => this.#place.move(now));
    });
    return true;
  }

  /** In an entry of its own, so that Back returns to the game. */
  open(): void {
    this.#place = this.#page.stepIn({ at: THE_END });
    this.resume();
  }

  /** It ends the review's work. */
  close(): void {
    this.#life.abort();
    this.review.value = undefined;
    if (this.#place.spot.isStepIn) history.back();
    else this.#place.move({ at: undefined, from: undefined, line: undefined });
  }
}
