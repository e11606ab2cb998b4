// The player goes through their own mistakes, and looks for a better move at each. It stores nothing.

import { batch, type Signal, signal } from "@preact/signals";
import type { Cell } from "flipfield/board";
import type { Scene } from "./scene";
import { Task } from "./task";
import { counted, sentenceFor } from "./words";

/** "wrong" and "unsure" leave the mistake open; "found" and "shown" settle it. */
export interface Reply extends Scene {
  outcome?: "found" | "wrong" | "unsure" | "shown";
  /** Its board is the one after the try, on which no other move can be tried. */
  isAfterTry?: boolean;
}

/** One mistake. */
export interface Exercise {
  /** The position before it, with no marks. */
  question: Scene;
  judge(cell: Cell, signal: AbortSignal): Promise<Reply>;
  nudge(signal: AbortSignal): Promise<Reply>;
  answer(signal: AbortSignal): Promise<Reply>;
}

/** `life` ends when the player goes on. */
type ExerciseAt = (index: number, life: AbortSignal) => Exercise;

export class Practice {
  readonly index = signal(0);
  readonly count: number;
  readonly reply: Task<Reply>;
  #found = signal(0);
  #exerciseAt: ExerciseAt;
  #exercise: Signal<Exercise>;
  #lifeOfExercise = new AbortController();

  constructor(life: AbortSignal, count: number, exerciseAt: ExerciseAt) {
    this.count = count;
    this.#exerciseAt = exerciseAt;
    this.#exercise = signal(exerciseAt(0, this.#lifeOfExercise.signal));
    this.reply = new Task(life);
    life.addEventListener("abort", () => this.stop());
  }

  stop(): void {
    this.reply.stop();
    this.#lifeOfExercise.abort();
  }

  get isOver(): boolean {
    return this.index.value === this.count;
  }

  get outcome(): Reply["outcome"] {
    return this.reply.answer.value?.outcome;
  }

  get isOpen(): boolean {
    return !this.isOver && this.outcome !== "found" && this.outcome !== "shown";
  }

  get scene(): Scene {
    const { question } = this.#exercise.value;
    if (this.isOver) {
      const headline = `You found ${this.#found} of ${counted(this.count, "better move")}.`;
      return {
        board: question.board,
        headline,
        detail: "Your game and your statistics are as they were.",
      };
    }
    const failure = this.reply.failure.value;
    return (
      this.reply.answer.value ??
      (failure ? { ...question, detail: sentenceFor(failure) } : question)
    );
  }

  pick(cell: Cell): void {
    if (!this.isOpen) return;
    if (this.reply.answer.value?.isAfterTry) this.retry();
    else {
      this.reply.start(
        (signal) => this.#exercise.value.judge(cell, signal),
        ({ outcome }) => outcome === "found" && this.#found.value++,
      );
    }
  }

  retry(): void {
    this.reply.clear();
  }

  nudge(): void {
    this.reply.start((signal) => this.#exercise.value.nudge(signal));
  }

  showAnswer(): void {
    this.reply.start((signal) => this.#exercise.value.answer(signal));
  }

  next(): void {
    batch(() => {
      this.reply.clear();
      this.#lifeOfExercise.abort();
      this.#lifeOfExercise = new AbortController();
      if (++this.index.value < this.count)
        this.#exercise.value = this.#exerciseAt(this.index.value, this.#lifeOfExercise.signal);
    });
  }
}
