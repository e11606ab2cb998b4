// The engine's verdicts on a game's moves, as they arrive, and what they add up to.

import { computed, signal } from "@preact/signals";
import type { Evaluation, MoveReview, Player, Reversi } from "flipfield/slim";
import type { Page } from "../ui/feature";
import { Task } from "../ui/task";
import { isSameCell } from "../ui/words";
import { exactFinding, isBlamed } from "./judging";
import { keepReview, keptReview } from "./kept-reviews";
import { winnerOf } from "./recorded";
import { isExact } from "./words";

/** Black's final lead. */
export interface Lead {
  lead: number;
  exact: boolean;
}

/** The runs of moves that have no finding, from the last. */
function gapsIn(all: (MoveReview | undefined)[]): { from: number; to: number }[] {
  const marks = all.map((finding) => (finding ? "+" : "-")).join("");
  return [...marks.matchAll(/-+/g)]
    .map(({ 0: run, index }) => ({ from: index, to: index + run.length }))
    .reverse();
}

export class Findings {
  readonly history: Reversi["history"];
  readonly task: Task<MoveReview>;
  /** By move. */
  readonly all = signal<(MoveReview | undefined)[]>([]);
  #game: Reversi;
  #engine: Page["engine"];
  #winner: Reversi["winner"];
  #urgent: Task<MoveReview>;
  #known = computed(() => this.all.value.filter((finding) => finding !== undefined));

  constructor({ life, engine }: Pick<Page, "life" | "engine">, game: Reversi) {
    this.#game = game;
    this.#engine = engine;
    this.history = game.history;
    this.#winner = winnerOf(game);
    const kept = keptReview(game.transcript);
    this.all.value = this.history.map((_, move) => kept.find((each) => each.move === move));
    const gaps = gapsIn(this.all.peek());
    this.#urgent = new Task(life);
    this.task = new Task(life);
    if (gaps.length === 0) return;
    this.task.follow(
      async function* (signal) {
        for (const gap of gaps) yield* engine.review(game, { ...gap, signal });
      },
      (finding) => this.#add(finding),
    );
  }

  #add(finding: MoveReview): void {
    const known = this.all.peek()[finding.move];
    if (known && (isExact(known) || !isExact(finding))) return;
    this.all.value = this.all.peek().with(finding.move, finding);
    keepReview(this.#game.transcript, this.#known.peek());
  }

  /** Has this move judged ahead of its turn, in place of any other. */
  hurry(move: number): void {
    this.#urgent.clear();
    if (move >= this.history.length || this.all.peek()[move]) return;
    this.#urgent.follow(
      (signal) => this.#engine.review(this.#game, { from: move, to: move + 1, signal }),
      (finding) => this.#add(finding),
    );
  }

  /** Takes the live scores of the position before a move. Once they are exact, they overrule an estimate. */
  correct(move: number, scores: Evaluation[]): void {
    const played = scores.find(({ cell }) => isSameCell(cell, this.history[move]?.cell));
    if (played && scores.every(({ exact }) => exact))
      this.#add(exactFinding(move, played, scores[0]));
  }

  get count(): number {
    return this.#known.value.length;
  }

  get isComplete(): boolean {
    return this.count === this.history.length;
  }

  moverOf({ move }: MoveReview): Player {
    return this.history[move].player;
  }

  /** In the order of play, from a move on; both sides' unless one is given. */
  mistakes(player?: Player, from = 0): MoveReview[] {
    return this.#known.value.filter(
      (each) =>
        each.move >= from &&
        isBlamed(each) &&
        this.moverOf(each) === (player ?? this.moverOf(each)),
    );
  }

  /** The last move that threw a result away, once all after it are judged. It is never the winner's. */
  get turningPoint(): MoveReview | undefined {
    for (const finding of this.all.value.toReversed()) {
      if (!finding || (finding.turning && this.moverOf(finding) !== this.#winner)) return finding;
      // The winner had thrown it back when the game stopped, so no move decided it.
      if (finding.turning && this.#game.turn) return undefined;
    }
    return undefined;
  }

  /** The loser's worst move, or in a draw either side's, once all are judged. */
  get costliest(): MoveReview | undefined {
    if (!this.isComplete) return undefined;
    const mistakes = this.mistakes().filter((each) => this.moverOf(each) !== this.#winner);
    return mistakes.toSorted((a, b) => b.cost - a.cost)[0];
  }

  /** The move that a summary of the game speaks of. A game with no result has none. */
  get keyMove(): MoveReview | undefined {
    return this.#winner ? (this.turningPoint ?? this.costliest) : undefined;
  }

  /** In stones. Undefined until all are judged, and for a side with no move. */
  meanCost(player: Player): number | undefined {
    const own = this.#known.value.filter((each) => this.moverOf(each) === player);
    const total = own.reduce((sum, { cost }) => sum + cost, 0);
    return this.isComplete && own.length > 0 ? total / own.length : undefined;
  }

  /** By position: before each move, and after the last. Undefined where the work has not reached. */
  get leads(): (Lead | undefined)[] {
    const all = this.all.value;
    const leadOf = (finding: MoveReview | undefined, move: "best" | "played"): Lead | undefined =>
      finding && {
        lead: finding[move].score * (this.moverOf(finding) === "X" ? 1 : -1),
        exact: finding[move].exact,
      };
    return [...all.map((finding) => leadOf(finding, "best")), leadOf(all.at(-1), "played")];
  }
}
