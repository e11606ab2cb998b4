// The Playground: any board, one click at a time, with the call that gives the result.

import { batch, computed, signal } from "@preact/signals";
import { percent } from "flipfield/board";
import {
  type Analysis,
  bestMove,
  type Cell,
  type Hint,
  Minesweeper,
  Reversi,
} from "flipfield/slim";
import { attempt } from "../store/attempt";
import { Settings } from "../store/settings";
import type { Host } from "../ui/feature";
import { shownRisks, whyRiskier } from "../ui/risks";
import type { News, Scene } from "../ui/scene";
import { Task } from "../ui/task";
import { counted, joined, sentenceFor } from "../ui/words";
import { callOf, clickWords, indicesOf, type Output } from "./calls";
import { afterStep, beforeSteps, KINDS, type Sketch, sketchOf } from "./format";

const NO_TOTAL = { INVALID_OPTION: "Give this position’s total of mines, as a whole number." };

export const settings = new Settings("playground", { brush: "" });

/** A step from here to a whole game. */
export interface HandOver {
  words: string;
  go(): void;
}

export class PlaygroundSession {
  readonly host: Host<Sketch>;
  readonly news = signal<News>({});
  /** How many of the last click's waves are on show. */
  readonly wave = signal(0);
  readonly solving: Task<{ analysis: Analysis; hint: Hint | null }>;
  readonly mostFlips = computed(() => {
    const { loaded, rows, options } = this.sketch;
    return loaded.kind === "reversi" ? bestMove(rows, options) : null;
  });

  constructor(host: Host<Sketch>) {
    this.host = host;
    this.solving = new Task(host.life);
    this.#settle();
  }

  get sketch(): Sketch {
    return this.host.opened.game.value;
  }

  get isPosition(): boolean {
    return this.sketch.loaded.kind === "position" && this.sketch.rows.length > 0;
  }

  get #total(): { mines: number } | undefined {
    return this.sketch.mines ? { mines: Number(this.sketch.mines) } : undefined;
  }

  /** The brush that is set, if this kind of board has it. */
  get brush(): string {
    const { brush } = settings.value;
    return Object.hasOwn(KINDS[this.sketch.loaded.kind].brushes, brush) ? brush : "";
  }

  get problem(): string {
    const failure = this.solving.failure.value;
    return this.sketch.refusal ?? (failure ? sentenceFor(failure, NO_TOTAL) : "");
  }

  #settle(): void {
    const { text, last } = this.sketch;
    const { engine } = this.host;
    this.wave.value = last?.waves.length ?? 0;
    this.solving.clear();
    if (!this.isPosition) return;
    this.solving.start(async (signal) => {
      const options = { ...this.#total, signal };
      return {
        analysis: await engine.analyze(text, options),
        hint: await engine.hint(text, options),
      };
    });
  }

  #change(sketch: Sketch, news: News = {}): void {
    batch(() => {
      this.host.opened.save({ refusal: undefined, last: undefined, ...sketch });
      this.news.value = news;
      this.#settle();
    });
  }

  /** The result, with the cells of later waves as they were before. */
  #boardOnShow(): string[] {
    const { rows, last } = this.sketch;
    const later = last?.waves.slice(this.wave.value).flat() ?? [];
    if (!last || later.length === 0) return rows;
    const cells = rows.map((row) => [...row]);
    for (const [row, col] of later) cells[row][col] = last.before[row][col];
    return cells.map((row) => row.join(""));
  }

  get scene(): Scene {
    const { last } = this.sketch;
    const solved = this.solving.answer.value;
    const risks = solved && shownRisks(solved.analysis);
    const hint = last ? undefined : (this.mostFlips.value ?? solved?.hint)?.cell;
    return {
      board: this.#boardOnShow(),
      marks: {
        ...risks?.marks,
        last: last?.cell,
        waves: last?.waves.slice(0, this.wave.value),
        hint,
      },
      detail: this.#detail(),
      legend: risks?.legend ?? "Rows and columns count from 0, as in code",
    };
  }

  #detail(): string {
    const { loaded, rows, last, refusal } = this.sketch;
    const most = this.mostFlips.value;
    const { analysis, hint } = this.solving.answer.value ?? {};
    if (rows.length === 0) return refusal ? "That was not read." : "Type, paste or drop a board.";
    if (last) return clickWords(this.sketch);
    if (most)
      return `The ringed cell, ${indicesOf(most.cell)}, turns the most: ${counted(most.flips, "stone")}.`;
    if (loaded.kind === "reversi") return "No move turns a stone here.";
    if (loaded.kind === "minesweeper") return "Click a cell to play it.";
    if (!analysis) return "";
    if (!hint) return "Only mines are left.";
    const ringed = `ringed cell, ${indicesOf(hint.cell)}`;
    if (hint.kind === "safe") return `The ${ringed}, is safe.`;
    return joined([
      `The best guess is the ${ringed}, with a risk of ${percent(hint.risk)}.`,
      whyRiskier(hint, analysis),
    ]);
  }

  get output(): Output | undefined {
    const { text, loaded, rows, last, steps, options } = this.sketch;
    const risks = this.solving.answer.value?.analysis.probabilities;
    const result = rows.join("\n");
    if (last && loaded.kind === "reversi") {
      return { result, call: `${callOf("playMove", last.before, last.cell, last.options)}.board` };
    }
    if (last) return { result, call: callOf("updateBoard", last.before, last.cell) };
    if (loaded.kind === "reversi")
      return {
        result: `${this.mostFlips.value?.flips ?? 0}`,
        call: callOf("bestFlip", rows, options),
      };
    if (risks) {
      return {
        result: risks
          .map((row) => row.map((risk) => percent(risk).padStart(4)).join(" "))
          .join("\n"),
        call: `${callOf("analyze", text, this.#total)}.probabilities`,
      };
    }
    return steps.length > 0
      ? { result, call: callOf("readBoard", rows, "minesweeper") }
      : undefined;
  }

  readonly handOver = computed((): HandOver | undefined => {
    const { text, loaded, rows, steps, options } = this.sketch;
    const { whole, kind } = loaded;
    if (whole && steps.length === 0) {
      return {
        words: whole.hasReview ? "Review this game" : "Play this game",
        go: () => this.host.visit(whole.view, { text }),
      };
    }
    const source = { text: rows.join("\n"), rules: "chain" as const, ...options };
    if (kind === "reversi" && attempt(() => new Reversi({ board: rows }))) {
      return { words: "Analyse it", go: () => this.host.visit("reversi", source) };
    }
    const isPlayable =
      kind === "minesweeper" && attempt(() => /ready|playing/.test(Minesweeper.load(rows).status));
    return isPlayable
      ? { words: "Play it as a game", go: () => this.host.visit("mines", { text: source.text }) }
      : undefined;
  });

  pick(cell: Cell): void {
    const { sketch, brush } = this;
    const [row, col] = cell;
    if (sketch.loaded.kind === "position") {
      const risk = this.solving.answer.value?.analysis.probabilities[row][col];
      if (risk !== undefined)
        this.news.value = {
          message: `The chance of a mine at ${indicesOf(cell)} is ${percent(risk)}.`,
        };
    } else if (!brush && sketch.loaded.kind === "reversi" && sketch.rows[row][col] !== ".") {
      this.news.value = { message: "That cell has a stone. Pick an empty one." };
    } else {
      const next = afterStep(
        sketch,
        brush ? { cell, brush } : { cell, player: sketch.options?.player },
      );
      this.#change(next, {
        narration: brush && `Painted ${indicesOf(cell)}.`,
        waves: next.last?.waves,
      });
    }
  }

  seek(wave: number): void {
    this.wave.value = wave;
    this.news.value = {};
  }

  /** Typing edits this game, unless that would lose its steps or all of its text. */
  type(text: string): void {
    const { mines, steps, loaded } = this.sketch;
    const typed = { ...sketchOf({ text }), mines };
    if (!text.trim()) this.host.start(sketchOf({ text }));
    else if (steps.length > (loaded.click ? 1 : 0)) this.host.start(typed, { isKept: true });
    else this.#change(typed);
  }

  setTotal(mines: string): void {
    this.#change({ ...this.sketch, mines });
  }

  /** Takes back the last click, or the last cell that was painted. */
  undo(): void {
    const { text, loaded, steps, mines } = this.sketch;
    const earlier = steps.slice(0, -1).reduce(afterStep, beforeSteps(text, loaded));
    this.#change({ ...earlier, mines }, { narration: "Took back the last step." });
  }

  reset(): void {
    const { text, loaded, mines } = this.sketch;
    this.host.start({ ...beforeSteps(text, loaded), mines });
  }
}
