// The solver's help during a game: a hint in two steps, and each cell's risk.

import { signal } from "@preact/signals";
import type { Analysis, Hint } from "flipfield/slim";
import type { Host } from "../ui/feature";
import { shownRisks } from "../ui/risks";
import type { Scene } from "../ui/scene";
import { Task } from "../ui/task";
import { joined, sentenceFor } from "../ui/words";
import type { MinesGame } from "./format";
import { type Field, guessWords, nameOf, reasonFor, shownProof } from "./proofs";

const NUDGES = {
  safe: "There is a safe move. Can you find it?",
  guess: "No cell is certainly safe: you have to guess.",
};

const refusals = (what: string): Record<string, string> => ({
  TOO_COMPLEX: `This position is too complex for ${what}.`,
  TOO_LARGE: `This field is too large for ${what}; the limit is 256×256.`,
});

export class Helpers {
  /** For this game in this tab alone, since showing them costs a best time. */
  readonly showsRisks = signal(false);
  readonly risks: Task<Analysis>;
  readonly hint: Task<{ hint: Hint | null; analysis?: Analysis }>;
  /** The first press of Hint says only whether a safe cell exists; the second shows it. */
  readonly hintPresses = signal(0);
  #host: Host<MinesGame>;

  constructor(host: Host<MinesGame>) {
    this.#host = host;
    this.risks = new Task(host.life);
    this.hint = new Task(host.life);
  }

  /** Only help that has arrived counts. */
  #noteHelp(help: "hint" | "risks"): void {
    const { opened } = this.#host;
    if (!opened.game.value.help) opened.save({ help }, "other");
  }

  /** Call this when cells have opened or closed. A flag tells the solver nothing. */
  refresh(): void {
    this.hint.clear();
    this.hintPresses.value = 0;
    this.showRisks(this.showsRisks.value);
  }

  showRisks(isOn: boolean): void {
    const { engine } = this.#host.opened.game.value;
    this.showsRisks.value = isOn;
    this.risks.clear();
    if (!isOn || engine.status !== "playing") return;
    this.risks.start(
      (signal) => this.#host.engine.analyze(engine, { signal }),
      () => this.#noteHelp("risks"),
    );
  }

  pressHint(): void {
    if (this.hint.answer.value || this.hint.isRunning.value) {
      this.hintPresses.value++;
      return;
    }
    const [worker, { engine }] = [this.#host.engine, this.#host.opened.game.value];
    this.hintPresses.value = 1;
    this.hint.start(
      async (signal) => {
        const hint = await worker.hint(engine, { signal });
        return {
          hint,
          analysis: hint?.kind === "guess" ? await worker.analyze(engine, { signal }) : undefined,
        };
      },
      () => this.#noteHelp("hint"),
    );
  }

  /** What they add to the scene. */
  shownOn(field: Field): Partial<Scene> {
    const risks = this.risks.answer.value && shownRisks(this.risks.answer.value);
    const { hint, analysis } = this.hint.answer.value ?? {};
    const [hintFailure, riskFailure] = [this.hint.failure.value, this.risks.failure.value];
    if (hintFailure) return { ...risks, detail: sentenceFor(hintFailure, refusals("a hint")) };
    if (!hint)
      return riskFailure
        ? { detail: sentenceFor(riskFailure, refusals("exact risks")) }
        : { ...risks };
    if (this.hintPresses.value < 2) return { ...risks, detail: NUDGES[hint.kind] };
    const { cell, kind } = hint;
    const { marks, focus } = shownProof(cell, hint);
    const flag = field.board[cell[0]][cell[1]] === "F" && "Take its flag off first.";
    return {
      legend: risks?.legend,
      marks: { ...risks?.marks, ...marks, hint: cell },
      focus,
      focusCount: this.hintPresses.value,
      headline: `${kind === "safe" ? "Open" : "The best guess is"} the ringed cell, ${nameOf(cell)}.`,
      detail: joined([
        kind === "safe" ? reasonFor(cell, hint, field) : guessWords(hint, analysis),
        flag,
      ]),
    };
  }
}
