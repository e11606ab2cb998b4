// Opens and closes a game's review and the practice in it, and keeps their place in the history entry.

import { type ReadonlySignal, signal, untracked } from "@preact/signals";
import { type Mistake, type Place, type Spot, THE_END } from "../store/place";
import type { Page } from "./feature";
import { type Exercise, Practice } from "./practice";
import { whileAlive } from "./task";

type Open<Review> = (page: Pick<Page, "life" | "engine">, spot: Spot) => Review;

interface AnyReview {
  spot: ReadonlySignal<Spot>;
  seek(position: number): void;
  exerciseFor(mistake: Mistake, life: AbortSignal): Exercise;
}

export class Reviewer<Review extends AnyReview> {
  readonly review = signal<Review | undefined>(undefined);
  readonly practice = signal<Practice | undefined>(undefined);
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
    const practice =
      spot.practice &&
      new Practice(life, spot.practice, (mistake, own) => review.exerciseFor(mistake, own));
    this.review.value = review;
    this.practice.value = practice;
    // The address and a link then name the position on show.
    whileAlive(life, () => {
      const move = practice?.mistake.move;
      if (move !== undefined) untracked(() => review.seek(move));
    });
    whileAlive(life, () => {
      const now = { ...review.spot.value, practice: practice?.progress.value };
      untracked(() => this.#place.move(now));
    });
    return true;
  }

  /** In an entry of its own, so that Back returns to the game. */
  open(): void {
    this.#place = this.#page.stepIn({ at: THE_END });
    this.resume();
  }

  /** In an entry of its own too, so that Back returns to the review. */
  startPractice(mistakes: Mistake[]): void {
    const practice = { mistakes, index: 0, found: 0 };
    this.#place = this.#page.stepIn({ at: mistakes[0].move, practice });
    this.resume();
  }

  endPractice(): void {
    this.practice.value = undefined;
    if (this.#place.spot.isStepIn) history.back();
    else {
      this.#place.move({ practice: undefined });
      this.resume();
    }
  }

  /** It ends the review's work. */
  close(): void {
    this.#life.abort();
    this.review.value = undefined;
    if (this.#place.spot.isStepIn) history.back();
    else this.#place.move({ at: undefined, from: undefined, line: undefined });
  }
}
