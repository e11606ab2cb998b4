// A finished game of Minesweeper, move by move. Position n is the board before the nth reveal or
// chord, counting from 0; flags are no step of their own.

import { percent } from "flipfield/board";
import { seconds } from "./clock.js";
import { blame, credit, marksFor, place, proofOf, WRONG_FLAG_LEGEND } from "./mines-words.js";
import { Review } from "./review.js";
import { capital } from "./words.js";

/** @import { Jobs } from "../shell/jobs.js" */
/** @import { MinesRound } from "./mines-format.js" */
/** @import { Judged } from "./mines-words.js" */

const VERDICTS = {
  safe: "was safe",
  forced: "was a forced guess",
  needless: "was a needless guess",
  mine: "opened a certain mine",
  unknown: "was too complex to judge",
};

/** @extends {Review<Judged>} */
export class MinesReview extends Review {
  #round;
  #moves;
  /** The position on show, which is costly to replay on a large field. */
  #shown;
  /** @type {number[][] | undefined} */
  #risks;

  /**
   * @param {MinesRound} round
   * @param {Jobs} jobs
   * @param {() => void} onChange
   */
  constructor(round, jobs, onChange) {
    const moves = round.game.history
      .map((move, index) => ({ ...move, index }))
      .filter(({ type }) => type !== "flag");
    super({ length: moves.length, total: moves.length, task: "judge", jobs, onChange });
    this.#round = round;
    this.#moves = moves;
    if (round.game.status === "lost") this.position = Math.max(0, moves.length - 1);
    this.#shown = this.#replay();
    this.work();
  }

  /** A copy of the game at the position on show. */
  get game() {
    const { game } = this.#round;
    return game.at(this.#moves[this.position]?.index ?? game.moveCount);
  }

  #replay() {
    const { game } = this;
    const { board, wrongFlags, status } = game;
    const save = game.save();
    game.free();
    return { board, wrongFlags, status, save };
  }

  work() {
    const positions = new Map(this.#moves.map(({ index }, position) => [index, position]));
    const last = this.#moves.findLast((_, position) => !this.findings.has(position));
    if (!last) return;
    this.jobs.start("judge", [this.#round.game.save(), last.index + 1], {
      answer: (verdicts) => {
        for (const each of verdicts) this.findings.set(Number(positions.get(each.move)), each);
        this.#findRisks();
        this.onChange();
      },
      ended: this.ended,
    });
  }

  /** @param {number} position */
  seek(position) {
    this.jobs.cancel("risks");
    this.position = this.within(position);
    this.#shown = this.#replay();
    this.#risks = undefined;
    this.#findRisks();
    this.onChange();
  }

  #findRisks() {
    const risk = this.findings.get(this.position)?.risk;
    if (!risk || this.#risks || this.jobs.isRunning("risks")) return;
    this.jobs.start("risks", [this.#shown.save], {
      answer: (risks) => {
        this.#risks = risks;
      },
      ended: this.ended,
    });
  }

  get stops() {
    return [...this.findings]
      .filter(([, { risk }]) => risk)
      .map(([position, { verdict }]) => ({ position, sign: verdict === "forced" ? "?" : "!" }))
      .sort((a, b) => a.position - b.position);
  }

  get summary() {
    const last = this.findings.get(this.length - 1);
    if (this.length === 0) return "This game has no moves to judge.";
    if (this.#round.game.status === "lost") return last ? blame(last) : "";
    return this.isComplete ? credit([...this.findings.values()]) : "";
  }

  /** Only those that are known. @returns {[name: string, value: string][]} */
  get figures() {
    const { game, clock, clicks } = this.#round;
    const { bbbv = 0, solvedBbbv: solved = 0 } = game.stats ?? {};
    const ms = clock?.ms;
    /** @type {[string, string | 0 | undefined][]} */
    const figures = [
      ["Time", ms && seconds(ms)],
      ["3BV", solved === bbbv ? `${bbbv}` : `${solved} of ${bbbv}`],
      ["3BV/s", ms && ((1000 * solved) / ms).toFixed(2)],
      ["Clicks", clicks && `${clicks}`],
      ["Efficiency", clicks && `${Math.round((100 * solved) / clicks)}%`],
    ];
    return figures.flatMap(([name, value]) => (value ? [[name, value]] : []));
  }

  /** @returns {import("./model.js").Scene} */
  get scene() {
    const { board, wrongFlags, status } = this.#shown;
    const move = this.#moves.at(this.position);
    const scene = { kind: /** @type {const} */ ("minesweeper"), board, readOnly: true };
    const readings = ["Review", move ? `Move ${this.position + 1} of ${this.length}` : "The end"];
    if (!move) {
      const headline = status === "won" ? "The field is cleared." : "A mine went off.";
      const legend = wrongFlags.length > 0 ? WRONG_FLAG_LEGEND : "";
      return { ...scene, readings, headline, detail: "", legend, marks: { wrongFlags } };
    }
    const judged = this.findings.get(this.position);
    const hint = `${judged?.hint?.cell}` === `${move.cell}` ? undefined : judged?.hint;
    const played = `${move.type === "chord" ? "the chord on " : ""}${place(move.cell)}`;
    const risk = judged?.risk ? ` had a risk of ${percent(judged.risk)}` : "";
    const instead =
      hint?.kind === "safe"
        ? ` ${capital(place(hint.cell))} was safe: ${proofOf(hint, board, this.#round.game.mines)}.`
        : hint && ` The solver would open ${place(hint.cell)}, at ${percent(hint.risk)}.`;
    return {
      ...scene,
      readings,
      headline: `Move ${this.position + 1} ${judged ? VERDICTS[judged.verdict] : "is not judged yet"}.`,
      detail: `${capital(played)}${risk}.${instead ?? ""}`,
      marks: { played: move.cell, ...marksFor(hint), risks: this.#risks },
      focus: [move.cell, ...(hint ? [hint.cell, ...hint.brief.numbers] : [])],
      legend: `◆ played${hint ? " · ○ better" : ""}${risk && " · % chance of a mine"}`,
    };
  }
}
