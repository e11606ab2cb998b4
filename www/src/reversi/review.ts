// The review, which is an analysis board. None of it changes the game.

import { batch, computed, type Signal, signal, untracked } from "@preact/signals";
import type { Cell, MoveReview, Reversi, Thinking } from "flipfield/slim";
import { type Spot, THE_END } from "../store/place";
import type { Page } from "../ui/feature";
import type { Exercise } from "../ui/practice";
import type { News, Scene } from "../ui/scene";
import { isPageVisible, Task, whileAlive } from "../ui/task";
import { COLOURS, joined, sentenceFor } from "../ui/words";
import { exerciseFor } from "./exercise";
import { Findings } from "./findings";
import { afterMove, ownOn, type Path, pathTo, positionAt, spotOf, triedOn } from "./path";
import { winnerOf } from "./recorded";
import { advice, endWords, summary, verdictOn } from "./review-words";
import { nameOf, narrate, pass } from "./words";

/** The search rests after this long on one position, to spare the battery. */
const THINKING_MS = 20_000;

export class ReversiReview {
  readonly game: Reversi;
  readonly findings: Findings;
  readonly path: Signal<Path>;
  readonly news = signal<News>({});
  readonly thinking: Task<Thinking>;
  readonly isResting = signal(false);
  /** How many of the game's own moves are on the board, and how many tried ones. */
  readonly position = computed(() => ownOn(this.path.value));
  readonly tried = computed(() => triedOn(this.path.value).length);
  /** Unlike the path, this changes only when the board does. */
  #moves = computed(() => `${this.position.value} ${triedOn(this.path.value)}`);
  /** The game as it is on the board. */
  readonly shown = computed(() => {
    this.#moves.value;
    return positionAt(this.game, this.path.peek());
  });
  /** Until the player goes anywhere, the review is to go to the move that it speaks of. */
  #isOpening = signal(false);
  readonly spot = computed(
    (): Spot => ({
      ...spotOf(this.path.value),
      ...(this.#isOpening.value && { at: THE_END }),
    }),
  );
  #page: Pick<Page, "life" | "engine">;

  constructor(page: Pick<Page, "life" | "engine">, game: Reversi, spot: Spot) {
    this.#page = page;
    this.game = game;
    this.path = signal(pathTo(game, spot));
    if (spot.line && !this.path.peek().variation)
      this.news.value = { message: "The moves that were tried from here could not be played." };
    this.#isOpening.value = spot.at === THE_END;
    this.findings = new Findings(page, game);
    this.thinking = new Task(page.life);
    whileAlive(page.life, () => {
      if (!this.#isOpening.value) return;
      const { keyMove, isComplete } = this.findings;
      if (keyMove || isComplete) untracked(() => this.seek(keyMove?.move ?? game.moveCount));
    });
    whileAlive(page.life, () => {
      this.shown.value;
      this.thinking.clear();
      this.isResting.value = false;
      untracked(() => this.findings.hurry(this.position.value));
    });
    if (!spot.practice) whileAlive(page.life, () => this.#think());
  }

  #think(): (() => void) | undefined {
    const shown = this.shown.value;
    if (!shown.turn || this.isResting.value || !isPageVisible.value) return undefined;
    untracked(() => {
      const move = this.#played && this.position.value;
      this.thinking.follow(
        (signal) => this.#page.engine.deepen(shown, { signal }),
        ({ moves }) => move !== undefined && this.findings.correct(move, moves),
      );
    });
    const timer = setTimeout(() => {
      this.isResting.value = this.thinking.isRunning.value;
    }, THINKING_MS);
    return () => {
      clearTimeout(timer);
      this.thinking.stop();
    };
  }

  /** The move that the game went on with from the board on show. */
  get #played(): Cell | undefined {
    return this.tried.value > 0 ? undefined : this.findings.history[this.position.value]?.cell;
  }

  get scene(): Scene {
    const shown = this.shown.value;
    const { board, turn, history } = shown;
    const { depth = 0, moves: scores = [] } = this.thinking.answer.value ?? {};
    const isExact = scores.length > 0 && scores.every(({ exact }) => exact);
    const failure = this.findings.task.failure.value ?? this.thinking.failure.value;
    const sureness = isExact ? "Exact" : `Depth ${depth}, ~ is an estimate`;
    return {
      board,
      marks: {
        last: history.at(-1)?.cell,
        played: this.#played,
        scores,
        legal: scores.length ? [] : shown.moves(),
      },
      ...this.#words(isExact),
      ...(failure ? { detail: sentenceFor(failure) } : {}),
      legend:
        turn && scores.length
          ? joined([`${COLOURS[turn]}’s final lead`, sureness, this.#played && "◆ played"], " · ")
          : "",
    };
  }

  #words(isExact: boolean): Pick<Scene, "headline" | "detail"> {
    const [shown, position] = [this.shown.value, this.position.value];
    const scores = this.thinking.answer.value?.moves ?? [];
    const { findings, game } = this;
    if (this.tried.value === 0) {
      const isAtEnd = position === game.moveCount && winnerOf(game);
      if (isAtEnd || position === findings.keyMove?.move) return summary(findings, game);
      if (this.#played) return verdictOn(findings, position);
    }
    if (!shown.turn) return endWords(shown);
    return {
      headline: joined([pass(shown), `${COLOURS[shown.turn]} to move.`]),
      detail: advice(shown.turn, scores[0], isExact),
    };
  }

  go(path: Path, news: News = {}): void {
    batch(() => {
      this.#isOpening.value = false;
      this.path.value = path;
      this.news.value = news;
    });
  }

  /** To the position after so many of the game's own moves. */
  seek(at: number): void {
    this.go({ at, variation: this.path.value.variation });
  }

  pick(cell: Cell): void {
    const shown = this.shown.value;
    if (!shown.turn) return;
    if (!shown.isLegal(cell)) {
      this.news.value = { message: `No move at ${nameOf(cell)}. Try a cell that has a score.` };
      return;
    }
    const move = shown.clone().play(cell);
    const news = { waves: move.waves, narration: narrate(shown.turn, move) };
    this.go(afterMove(this.game, this.path.value, cell), news);
  }

  exerciseFor(mistake: MoveReview, life: AbortSignal): Exercise {
    return exerciseFor(this.#page.engine, this.game, mistake, life);
  }
}
