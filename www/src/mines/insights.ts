// What the review can show of the position before a move. Each asks the solver, and gives a scene.

import { percent } from "flipfield/board";
import type { Cell, Explanation, Minesweeper, Verdict } from "flipfield/slim";
import type { Engine } from "flipfield/worker";
import { shownRisks } from "../ui/risks";
import type { Scene } from "../ui/scene";
import { capital, isSameCell, joined, listed } from "../ui/words";
import { cellsWith, isBeside, nearest } from "./cells";
import { readAt } from "./format";
import {
  certaintyOf,
  type Field,
  guessWords,
  nameOf,
  reasonFor,
  shownProof,
  WRONG_FLAG_LEGEND,
} from "./proofs";

const VERDICTS = {
  safe: "was safe",
  forced: "was a forced guess",
  needless: "was a needless guess",
  mine: "opened a certain mine",
  unknown: "was too complex to judge",
};

/** A reveal or a chord. Flags are no step of their own. */
export interface Step {
  /** Its index in the game's history. */
  index: number;
  /** Its number among the steps, from 1. */
  number: number;
  type: "reveal" | "chord" | "flag";
  cell: Cell;
}

export class Insights {
  readonly step: Step;
  readonly field: Field;
  /** If this move lost: the cell that blew up, and the wrong flags that a chord relied on. */
  readonly blown?: Cell;
  readonly wrongFlags: Cell[] = [];
  #game: Minesweeper;
  #engine: Engine;

  constructor(engine: Engine, game: Minesweeper, step: Step) {
    this.#engine = engine;
    this.#game = game;
    this.step = step;
    this.field = readAt(game, step.index, ({ board, mines }) => ({ board, mines }));
    if (game.status !== "lost" || step.index !== game.moveCount - 1) return;
    this.blown = nearest(cellsWith(game.board, /X/g), step.cell);
    if (step.type === "chord")
      this.wrongFlags = game.wrongFlags.filter((flag) => isBeside(flag, step.cell));
  }

  /** Without the solver, while it works. */
  plain(finding?: Verdict): Scene {
    const { number, type, cell } = this.step;
    const verdict = finding ? VERDICTS[finding.verdict] : "is not judged yet";
    return {
      board: this.field.board,
      marks: { played: cell },
      focus: [cell],
      headline: `Move ${number}, ${type === "chord" ? "a chord on" : "at"} ${nameOf(cell)}, ${verdict}.`,
      legend: "◆ played",
    };
  }

  #total(signal: AbortSignal): { mines: number; signal: AbortSignal } {
    return { mines: this.field.mines, signal };
  }

  /** By the board at the game's end, which shows every mine. */
  #hadNoMine(cell: Cell): boolean {
    const game = this.#game;
    return /[BE\d]/.test(game.get(cell)) || game.wrongFlags.some((flag) => isSameCell(flag, cell));
  }

  /** A proof as it is drawn. A wrong flag beside its numbers is crossed, or it would seem to refute it. */
  #shown(cell: Cell, explanation: Explanation): Pick<Scene, "marks" | "focus" | "legend"> {
    const { marks, focus } = shownProof(cell, explanation);
    const wrongFlags = cellsWith(this.field.board, /F/g).filter(
      (flag) =>
        explanation.brief.numbers.some((number) => isBeside(number, flag)) && this.#hadNoMine(flag),
    );
    const legend = wrongFlags.length > 0 ? WRONG_FLAG_LEGEND : "";
    return { marks: { ...marks, wrongFlags }, focus, legend };
  }

  /** Any hidden cell, in a ring, with its proof. */
  async ofCell(cell: Cell, signal: AbortSignal): Promise<Scene & { risk: number }> {
    const { board } = this.field;
    const explanation = await this.#engine.explain(board, cell, this.#total(signal));
    const { marks, focus, legend } = this.#shown(cell, explanation);
    return {
      board,
      marks: { ...marks, hint: cell },
      focus,
      legend,
      risk: explanation.risk,
      headline: `The ringed cell, ${nameOf(cell)}, ${certaintyOf(explanation)}.`,
      detail:
        reasonFor(cell, explanation, this.field) ||
        "Some layouts that fit the numbers have a mine there, and some do not.",
    };
  }

  /** The nearest safe cell, or else the solver's guess. `risk` is the most that is as good. */
  async better(signal: AbortSignal): Promise<Scene & { risk: number }> {
    const { board } = this.field;
    const analysis = await this.#engine.analyze(board, this.#total(signal));
    const safe = nearest(analysis.safe, this.blown ?? this.step.cell);
    const hint = safe ? null : await this.#engine.hint(board, this.#total(signal));
    if (!hint) return this.ofCell(safe ?? this.step.cell, signal);
    const { marks, legend } = shownRisks(analysis);
    return {
      board,
      marks: { ...marks, hint: hint.cell },
      focus: [hint.cell],
      risk: hint.risk,
      legend,
      headline: `The best guess is the ringed cell, ${nameOf(hint.cell)}.`,
      detail: guessWords(hint, analysis),
    };
  }

  /** Why the move got its verdict. It does not give the better move away. */
  async ofMove(finding: Verdict, signal: AbortSignal): Promise<Scene> {
    const { type, cell } = this.step;
    const { board } = this.field;
    const plain = this.plain(finding);
    if (finding.risk === null) return plain;
    if (this.wrongFlags.length > 0) return this.#ofLostChord(finding, signal);
    if (finding.verdict === "forced" || finding.verdict === "needless") {
      const analysis = await this.#engine.analyze(board, this.#total(signal));
      const { marks, legend } = shownRisks(analysis);
      const risk = `Its risk was ${percent(finding.risk)}`;
      if (finding.verdict === "needless") {
        // The risks would show which cells were safe.
        return { ...plain, detail: `${risk}, and another cell was safe.` };
      }
      const [row, col] = finding.better ?? cell;
      const lower = analysis.probabilities[row][col];
      const isRiskier = lower < finding.risk && percent(lower) !== percent(finding.risk);
      const luck = this.blown && !isRiskier && "Bad luck.";
      return {
        ...plain,
        marks: { ...marks, played: cell },
        legend: `◆ played · ${legend}`,
        detail: joined([
          luck,
          `No cell was safe. ${risk}${isRiskier ? `, though another had only ${percent(lower)}` : ""}.`,
        ]),
      };
    }
    if (type === "chord" || !/[B\d]/.test(board.join(""))) return plain;
    const explanation = await this.#engine.explain(board, cell, this.#total(signal));
    const { marks, focus, legend } = this.#shown(cell, explanation);
    return {
      ...plain,
      marks: { ...marks, played: cell },
      focus,
      legend: joined([plain.legend, legend], " · "),
      detail: reasonFor(cell, explanation, this.field),
    };
  }

  async #ofLostChord(finding: Verdict, signal: AbortSignal): Promise<Scene> {
    const { wrongFlags, step, blown = step.cell } = this;
    const explanation = await this.#engine.explain(this.field.board, blown, this.#total(signal));
    const { marks, focus } = shownProof(blown, explanation);
    const flags =
      wrongFlags.length === 1
        ? `The flag at ${nameOf(wrongFlags[0])} was`
        : `The flags at ${listed(wrongFlags.map(nameOf))} were`;
    const odds = `The chord ${VERDICTS[finding.verdict]}, with a risk of ${percent(finding.risk ?? 1)}.`;
    return {
      board: this.field.board,
      marks: { ...marks, played: step.cell, hint: blown, wrongFlags },
      focus: [...focus, step.cell, ...wrongFlags],
      headline: `${flags} wrong, so the chord opened the ringed mine, ${nameOf(blown)}.`,
      detail: reasonFor(blown, explanation, this.field) || capital(odds),
      legend: `◆ chord · ${WRONG_FLAG_LEGEND}`,
    };
  }

  /** Whether the solver would have played otherwise. */
  hasBetter(finding?: Verdict): boolean {
    return Boolean(finding?.better) && !isSameCell(finding?.better, this.step.cell);
  }
}
