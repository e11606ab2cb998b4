// The player goes through their own mistakes, and looks for a better move at each. It changes no game.

import { batch, type Signal, signal } from "@preact/signals";
import type { Cell } from "flipfield/board";
import type { Mistake, Progress } from "../store/place";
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
type ExerciseFor = (mistake: Mistake, life: AbortSignal) => Exercise;

export class Practice {
  readonly progress: Signal<Progress>;
  readonly reply: Task<Reply>;
  #exerciseFor: ExerciseFor;
  #exercise: Signal<Exercise>;
  #lifeOfExercise = new AbortController();

  constructor(life: AbortSignal, progress: Progress, exerciseFor: ExerciseFor) {
    this.progress = signal(progress);
    this.#exerciseFor = exerciseFor;
    this.#exercise = signal(exerciseFor(this.mistake, this.#lifeOfExercise.signal));
    this.reply = new Task(life);
    life.addEventListener("abort", () => this.#lifeOfExercise.abort());
  }

  /** The one on show, which at the end is still the last. */
  get mistake(): Mistake {
    const { mistakes, index } = this.progress.value;
    return mistakes[Math.min(index, mistakes.length - 1)];
  }

  get isOver(): boolean {
    const { mistakes, index } = this.progress.value;
    return index === mistakes.length;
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
      const { found, mistakes } = this.progress.value;
      const headline = `You found ${found} of ${counted(mistakes.length, "better move")}.`;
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
    else this.reply.start((signal) => this.#exercise.value.judge(cell, signal));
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
    const { mistakes, index, found } = this.progress.value;
    const isFound = this.outcome === "found";
    batch(() => {
      this.progress.value = { mistakes, index: index + 1, found: found + Number(isFound) };
      this.reply.clear();
      this.#lifeOfExercise.abort();
      this.#lifeOfExercise = new AbortController();
      if (!this.isOver)
        this.#exercise.value = this.#exerciseFor(this.mistake, this.#lifeOfExercise.signal);
    });
  }
}
