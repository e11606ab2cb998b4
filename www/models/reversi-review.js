// A game of Reversi, move by move, in the engine's judgement. Position n is the board after n moves.

import { signed } from "flipfield/board";
import { describeLead, outcome, place } from "./reversi-words.js";
import { Review } from "./review.js";
import { COLOURS, counted } from "./words.js";

/** @import { Evaluation, Player } from "flipfield/slim" */
/** @import { Answer } from "../shell/tasks.js" */

/** @typedef {Answer<"review">} Finding */

const MOVES_LISTED = 4;
const LINE_SHOWN = 6;
/** @type {Record<string, string | undefined>} */
const SIGNS = { decisive: "!", mistake: "▴" };

/** @param {Finding} finding */
const costOf = ({ cost = 0, best, played }) =>
  `${best.exact && played?.exact ? "" : "about "}${counted(Math.round(cost), "stone")}`;

/** @extends {Review<Finding>} */
export class ReversiReview extends Review {
  #engine;
  #history;

  /** @param {import("./reversi.js").ReversiModel} model @param {number} at */
  constructor(model, at) {
    const { engine } = model.game;
    super(engine.moveCount, () => model.say({}), at);
    if (engine.turn) this.total++;
    this.#engine = engine;
    this.#history = engine.history;
    model.run("review", [engine.save()], "", (finding) => this.findings.set(finding.move, finding));
  }

  /** @param {number} position */
  #mover(position) {
    return /** @type {Player} */ (this.#history[position]?.player ?? this.#engine.turn);
  }

  /** Black's final lead, if this move is made from this position. @type {(position: number, move: Evaluation) => { lead: number, exact: boolean }} */
  #leadAfter(position, { score, exact }) {
    return { lead: this.#mover(position) === "X" ? score : -score, exact };
  }

  /** By position; undefined where the work has not reached. */
  get leads() {
    return Array.from({ length: this.length + 1 }, (_, position) => {
      // Where the game is over, its last move's score is the result.
      const from = Math.min(position, this.total - 1);
      const move = this.findings.get(from)?.[from < position ? "played" : "best"];
      return move && this.#leadAfter(from, move);
    });
  }

  /** The latest first. */
  get #blamed() {
    return [...this.findings.values()].filter(({ verdict = "" }) => SIGNS[verdict]);
  }

  get controls() {
    // Those that changed the result come first, from the last, and then the costliest mistakes.
    const decisive = this.#blamed.filter(({ verdict }) => verdict === "decisive");
    const mistakes = this.#blamed.filter(({ verdict }) => verdict === "mistake");
    mistakes.sort((a, b) => Number(b.cost) - Number(a.cost));
    const listed = this.isComplete ? [...decisive, ...mistakes].slice(0, MOVES_LISTED) : [];
    const items = listed.map((finding) => {
      const harm =
        finding.verdict === "decisive" ? "changed the result" : `cost ${costOf(finding)}`;
      return `${this.#name(finding.move)} ${harm}`;
    });
    const { Black, White, Event, Date: date } = this.#engine.tags;
    const facts = [Black && `Black: ${Black}`, White && `White: ${White}`, Event, date];
    return {
      ...super.controls,
      summary: this.#summary(decisive[0]),
      "key-moves": { items, act: (/** @type {number} */ index) => this.seek(listed[index].move) },
      // PGN writes what is unknown as question marks.
      players: facts.filter((fact) => fact?.replace(/[?.]/g, "")).join(" · "),
    };
  }

  /** @param {number} position */
  #name(position) {
    const { player, cell } = this.#history[position];
    return `Move ${position + 1}: ${COLOURS[player]}’s ${place(cell)}`;
  }

  get stops() {
    return this.#blamed
      .map(({ move, verdict = "" }) => ({ position: move, sign: `${SIGNS[verdict]}` }))
      .reverse();
  }

  /** @param {Finding} [last] The last move that changed the result. */
  #summary(last) {
    if (last && !this.#engine.turn) {
      const instead = `${place(last.best.cell)} ${last.best.score > 0 ? "wins" : "draws"}`;
      return `${this.#name(last.move)} decided the game, where ${instead}.`;
    }
    if (!this.isComplete) return "";
    if (this.#blamed.length === 0) return "No move was clearly a mistake.";
    return `${this.#engine.turn ? "" : "No one move is sure to have decided it. "}The costliest:`;
  }

  /** The graph, for someone who cannot see it. */
  get graphWords() {
    const name = "Graph of Black’s expected final lead";
    if (!this.isComplete) return `${name}, not finished`;
    const values = this.leads.map((each) => each?.lead ?? 0);
    const after = (/** @type {number} */ lead) =>
      `${signed(lead)} after ${counted(values.indexOf(lead), "move")}`;
    const [high, low] = [Math.max(...values), Math.min(...values)];
    return `${name}. Highest ${after(high)}, lowest ${after(low)}, and ${signed(values[this.length])} at the end.`;
  }

  /** @returns {import("./model.js").Scene} */
  get scene() {
    const { position } = this;
    const then = this.#engine.at(position);
    const { board, score, turn } = then;
    const finding = this.findings.get(position);
    const best = finding?.best;
    const played = this.#history.at(position)?.cell;
    const scores = [best ?? [], finding?.played ?? []].flat();
    return {
      kind: "reversi",
      board,
      marks: { last: this.#history[position - 1]?.cell, played, scores, hint: best?.cell },
      readings: [`Black ${score.X} · White ${score.O}`, `After ${counted(position, "move")}`],
      headline: turn ? this.#judgement() : outcome(then),
      detail: finding ? this.#outlook(finding) : turn ? "" : this.#ending(board),
      legend:
        best && `${played ? "◆ played · " : ""}○ best · ± ${COLOURS[turn ?? "X"]}’s final lead`,
    };
  }

  /** @param {string[]} board */
  #ending(board) {
    const empty = board.join("").split(".").length - 1;
    const lead = Math.abs(this.leads[this.length]?.lead ?? 0);
    const rule = `The winner is also given the ${counted(empty, "empty cell")}`;
    return empty && lead ? `${rule}, so the lead counts as ${lead}.` : "";
  }

  /** @param {Finding} finding */
  #outlook({ move, best, played, verdict }) {
    const before = describeLead(this.#leadAfter(move, best));
    const line = best.line.slice(0, LINE_SHOWN).map(place).join(" ");
    const advice = `Best line: ${line}${best.line.length > LINE_SHOWN ? " …" : "."}`;
    if (!played || verdict === "best") {
      return `${played ? "Before and after it" : "Outlook"}: ${before}. ${advice}`;
    }
    return `Before: ${before}. After: ${describeLead(this.#leadAfter(move, played))}. ${advice}`;
  }

  #judgement() {
    const { position } = this;
    if (position === this.length) return `${COLOURS[this.#mover(position)]} to move.`;
    const finding = this.findings.get(position);
    if (!finding?.verdict) return `${this.#name(position)} is not judged yet.`;
    const isSure = finding.best.exact && finding.played?.exact;
    const verdict = {
      best: isSure ? "was the best" : "looks the best",
      close: isSure ? `cost only ${costOf(finding)}` : "was not clearly worse than the best",
      mistake: `was a mistake: it cost ${costOf(finding)}`,
      decisive: `changed the result: it cost ${costOf(finding)}`,
    }[finding.verdict];
    return `${this.#name(position)} ${verdict}.`;
  }
}
