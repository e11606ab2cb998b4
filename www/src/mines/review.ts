// A finished game of Minesweeper, move by move. Position n is the board before step n, counting from 0.

import { batch, computed, signal, untracked } from "@preact/signals";
import type { Cell, Minesweeper, Verdict } from "flipfield/slim";
import type { Engine } from "flipfield/worker";
import type { Mistake } from "../store/place";
import type { Page } from "../ui/feature";
import type { Exercise } from "../ui/practice";
import type { Scene } from "../ui/scene";
import { Task, whileAlive } from "../ui/task";
import { counted, listed, sentenceFor } from "../ui/words";
import { isHidden } from "./cells";
import { exerciseFor } from "./exercise";
import { readAt } from "./format";
import { Insights, type Step } from "./insights";
import { WRONG_FLAG_LEGEND } from "./proofs";

const FAILURES = {
  TOO_LARGE: "Only fields of up to 256×256 can be judged.",
  TOO_COMPLEX: "This position is too complex to explain.",
};

/** A forced guess that risked this much more than the solver's is a mistake too. */
const RECKLESS = 0.2;

interface Finding extends Verdict {
  isReckless?: boolean;
}

export const isMistake = ({ verdict, isReckless = false }: Finding): boolean =>
  verdict === "needless" || verdict === "mine" || isReckless;

async function* findingsOf(
  engine: Engine,
  game: Minesweeper,
  signal: AbortSignal,
): AsyncGenerator<Finding> {
  for await (const finding of engine.review(game, { signal })) {
    const { verdict, risk, better, move } = finding;
    if (verdict !== "forced" || !better || Number(risk) < RECKLESS) yield finding;
    else {
      const { probabilities } = await readAt(game, move, (then) =>
        engine.analyze(then, { signal }),
      );
      yield {
        ...finding,
        isReckless: Number(risk) - probabilities[better[0]][better[1]] >= RECKLESS,
      };
    }
  }
}

/** How much luck a game took. */
function luckIn(verdicts: Verdict[]): string {
  const count = (kind: Verdict["verdict"]): number =>
    verdicts.filter(({ verdict }) => verdict === kind).length;
  const parts = [
    count("forced") && counted(count("forced"), "forced guess", "forced guesses"),
    count("needless") && counted(count("needless"), "needless guess", "needless guesses"),
    count("mine") && "1 certain mine",
    count("unknown") && `${counted(count("unknown"), "move")} too complex to judge`,
  ].filter((part) => part !== 0);
  return parts.length > 0 ? `It had ${listed(parts)}.` : "Won by logic alone: every move was safe.";
}

export class MinesReview {
  readonly game: Minesweeper;
  readonly steps: Step[];
  readonly position = signal(0);
  readonly spot = computed(() => ({ at: this.position.value }));
  /** What the words are about. */
  readonly subject = signal<"move" | "better" | Cell>("move");
  readonly judging: Task<Finding>;
  readonly explaining: Task<Scene>;
  /** None at the end. */
  readonly insights = computed(() => this.#insightsAt(this.position.value));
  /** By position. It grows as `count` does. */
  #findings = new Map<number, Finding>();
  readonly count = signal(0);
  readonly finding = computed(() => this.count.value && this.#findings.get(this.position.value));
  #page: Pick<Page, "life" | "engine">;

  /** Past the end, it opens at the move that lost, if there is one. */
  constructor(page: Pick<Page, "life" | "engine">, game: Minesweeper, at: number) {
    this.#page = page;
    this.game = game;
    this.steps = game.history
      .map((move, index) => ({ ...move, index }))
      .filter(({ type }) => type !== "flag")
      .map((step, position) => ({ ...step, number: position + 1 }));
    const { length } = this.steps;
    this.position.value =
      at <= length ? at : Math.max(0, game.status === "lost" ? length - 1 : length);
    const positions = new Map(this.steps.map(({ index }, position) => [index, position]));
    this.judging = new Task(page.life);
    this.explaining = new Task(page.life);
    this.judging.follow(
      (signal) => findingsOf(page.engine, game, signal),
      (verdict) => {
        this.count.value = this.#findings.set(Number(positions.get(verdict.move)), verdict).size;
      },
    );
    whileAlive(page.life, () => this.#explain());
  }

  #insightsAt(position: number): Insights | undefined {
    const step = this.steps.at(position);
    return step && new Insights(this.#page.engine, this.game, step);
  }

  #explain(): void {
    const [insights, subject, finding] = [
      this.insights.value,
      this.subject.value,
      this.finding.value,
    ];
    untracked(() => {
      this.explaining.clear();
      if (!insights) return;
      if (subject === "better") this.explaining.start((signal) => insights.better(signal));
      else if (subject !== "move")
        this.explaining.start((signal) => insights.ofCell(subject, signal));
      else if (finding) this.explaining.start((signal) => insights.ofMove(finding, signal));
    });
  }

  get isComplete(): boolean {
    return this.count.value === this.steps.length;
  }

  /** The moves that had a risk, in order, by position. */
  get guesses(): [position: number, finding: Finding][] {
    this.count.value;
    return [...this.#findings].filter(([, { risk }]) => risk).sort(([a], [b]) => a - b);
  }

  get mistakes(): Mistake[] {
    return this.guesses.filter(([, finding]) => isMistake(finding)).map(([move]) => ({ move }));
  }

  get scene(): Scene {
    const failure = this.judging.failure.value ?? this.explaining.failure.value;
    const scene = this.explaining.answer.value ?? this.#plainScene();
    return failure ? { ...scene, detail: sentenceFor(failure, FAILURES) } : scene;
  }

  #plainScene(): Scene {
    const insights = this.insights.value;
    // While another cell is explained, the view must not jump back to the move.
    if (insights && this.subject.value !== "move" && !this.explaining.failure.value)
      return { board: insights.field.board };
    if (insights) return insights.plain(this.finding.value || undefined);
    const { board, wrongFlags, status } = this.game;
    const luck =
      this.steps.length === 0
        ? "It has no moves to judge."
        : this.isComplete
          ? luckIn([...this.#findings.values()])
          : "";
    return {
      board,
      marks: { wrongFlags },
      headline: status === "won" ? "The field is cleared." : "A mine went off.",
      detail: luck,
      legend: wrongFlags.length > 0 ? WRONG_FLAG_LEGEND : "",
    };
  }

  seek(position: number): void {
    batch(() => {
      this.position.value = position;
      this.subject.value = "move";
    });
  }

  /** A hidden cell is explained, and an open one returns to the move. */
  pick([row, col]: Cell): void {
    const board = this.insights.value?.field.board;
    if (board) this.subject.value = isHidden(board[row][col]) ? [row, col] : "move";
  }

  exerciseFor({ move }: Mistake): Exercise {
    return exerciseFor(new Insights(this.#page.engine, this.game, this.steps[move]));
  }
}
