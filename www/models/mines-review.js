// A finished game of Minesweeper, move by move. Position n is the board before the nth reveal or
// chord, counting from 0; flags are no step of their own.

import { percent } from "flipfield/board";
import { withGame } from "../shell/tasks.js";
import { seconds } from "./clock.js";
import { betterMove, blame, credit, marksFor, place, WRONG_FLAG_LEGEND } from "./mines-words.js";
import { Review } from "./review.js";
import { capital } from "./words.js";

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
  #model;
  #moves;
  /** The position on show, which is costly to replay on a large field. */
  #shown;

  /**
   * @param {import("./mines.js").MinesModel} model
   * @param {number} at Past the end, it opens at the move that lost, if there is one.
   */
  constructor(model, at) {
    const { engine } = model.game;
    const moves = engine.history
      .map((move, index) => ({ ...move, index }))
      .filter(({ type }) => type !== "flag");
    const last = Math.max(0, engine.status === "lost" ? moves.length - 1 : moves.length);
    super(moves.length, () => this.#moved(), at > moves.length ? last : at);
    this.#model = model;
    this.#moves = moves;
    this.#shown = this.#replay();
    const positions = new Map(moves.map(({ index }, position) => [index, position]));
    model.run("judge", [engine.save()], "", (verdicts) => {
      for (const each of verdicts) this.findings.set(Number(positions.get(each.move)), each);
      this.#findRisks();
    });
  }

  /** The game at the position on show. */
  get save() {
    return this.#shown.save;
  }

  #replay() {
    const { engine } = this.#model.game;
    return withGame(engine.at(this.#moves[this.position]?.index ?? engine.moveCount), (then) => {
      const { board, wrongFlags, status, mines } = then;
      return { board, wrongFlags, status, mines, save: then.save() };
    });
  }

  #moved() {
    this.#model.jobs.cancel("risks");
    this.#shown = this.#replay();
    this.#findRisks();
    this.#model.say({});
  }

  #findRisks() {
    const { jobs } = this.#model;
    const isWanted = this.findings.get(this.position)?.risk && !jobs.answers.risks;
    if (isWanted && !jobs.isRunning("risks")) this.#model.run("risks", [this.save]);
  }

  get stops() {
    return [...this.findings]
      .filter(([, { risk }]) => risk)
      .map(([position, { verdict }]) => ({ position, sign: verdict === "forced" ? "?" : "!" }))
      .sort((a, b) => a.position - b.position);
  }

  #summary() {
    const last = this.findings.get(this.length - 1);
    if (this.length === 0) return "This game has no moves to judge.";
    if (this.#model.game.engine.status === "lost") return last ? blame(last) : "";
    return this.isComplete ? credit([...this.findings.values()]) : "";
  }

  get controls() {
    const { engine, clock, clicks } = this.#model.game;
    const { bbbv = 0, solvedBbbv: solved = 0 } = engine.stats ?? {};
    const ms = clock?.ms;
    const figures = [
      ms && `Time ${seconds(ms)}`,
      `3BV ${solved === bbbv ? bbbv : `${solved} of ${bbbv}`}`,
      ms && `3BV/s ${((1000 * solved) / ms).toFixed(2)}`,
      clicks && `Clicks ${clicks} · Efficiency ${Math.round((100 * solved) / clicks)}%`,
    ];
    return {
      ...super.controls,
      summary: this.#summary(),
      figures: figures.filter(Boolean).join(" · "),
    };
  }

  /** @returns {import("./model.js").Scene} */
  get scene() {
    const { board, wrongFlags, status, mines } = this.#shown;
    const move = this.#moves.at(this.position);
    const scene = { kind: /** @type {const} */ ("minesweeper"), board };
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
    const instead = hint && betterMove(hint, judged?.risk ?? 0, board, mines);
    return {
      ...scene,
      readings,
      headline: `Move ${this.position + 1} ${judged ? VERDICTS[judged.verdict] : "is not judged yet"}.`,
      detail: `${capital(played)}${risk}. ${instead ?? ""}`,
      marks: { played: move.cell, ...marksFor(hint), risks: this.#model.jobs.answers.risks },
      focus: [move.cell, ...(hint ? [hint.cell, ...hint.brief.numbers] : [])],
      legend: `◆ played${hint ? " · ○ better" : ""}${risk && " · % chance of a mine"}`,
    };
  }
}
