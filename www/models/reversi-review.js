// A game of Reversi, move by move. Position n is the board after n moves.

import { signed } from "flipfield/board";
import { outcome, place } from "./reversi-words.js";
import { Review } from "./review.js";
import { COLOURS, counted } from "./words.js";

/** @import { Evaluation, Player, Reversi } from "flipfield/slim" */
/** @import { Jobs } from "../shell/jobs.js" */

export const REVIEW_LEVEL = 4;
const COSTLY_MOVES = 3;
const LINE_SHOWN = 8;

/** @typedef {{ lead: number, exact: boolean }} Lead Black's expected final lead. */

/** @param {Lead} lead */
function describeLead({ lead, exact }) {
  const stones = Math.round(Math.abs(lead));
  const leader = lead > 0 ? "Black" : "White";
  if (exact) return stones ? `${leader} wins by ${stones} with best play` : "a draw with best play";
  return stones ? `${leader} should lead by about ${stones}` : "about level";
}

/** @extends {Review<Evaluation[]>} */
export class ReversiReview extends Review {
  #game;
  #history;

  /**
   * @param {Reversi} game
   * @param {Jobs} jobs
   * @param {() => void} onChange
   */
  constructor(game, jobs, onChange) {
    const { history } = game;
    const total = history.length + (game.turn ? 1 : 0);
    super({ length: history.length, total, task: "evaluate", jobs, onChange });
    this.#game = game;
    this.#history = history;
    this.work();
  }

  /** A copy of the game at the position on show. */
  get game() {
    return this.#game.at(this.position);
  }

  work() {
    // From the end backwards, since the review opens there.
    const positions = Array.from({ length: this.total }, (_, back) => this.total - 1 - back);
    const missing = positions.filter((position) => !this.findings.has(position));
    this.jobs.start("evaluate", [this.#game.save(), missing, REVIEW_LEVEL], {
      answer: ({ position, moves }) => {
        this.findings.set(position, moves);
        this.onChange();
      },
      ended: this.ended,
    });
  }

  /** @param {number} position */
  #mover(position) {
    return /** @type {Player} */ (this.#history[position]?.player ?? this.#game.turn);
  }

  /** The score of the move that was made. @param {number} position */
  #played(position) {
    const cell = `${this.#history[position]?.cell}`;
    return this.findings.get(position)?.find((move) => `${move.cell}` === cell);
  }

  /**
   * @param {number} position
   * @returns {Lead | undefined}
   */
  #leadAt(position) {
    // Where the game is over, its last move's score is the result.
    const isEnd = position === this.total;
    const from = isEnd ? position - 1 : position;
    const move = isEnd ? this.#played(from) : this.findings.get(from)?.[0];
    return (
      move && { lead: this.#mover(from) === "X" ? move.score : -move.score, exact: move.exact }
    );
  }

  /** By position; undefined where the work has not reached. */
  get leads() {
    return Array.from({ length: this.length + 1 }, (_, position) => this.#leadAt(position));
  }

  /** What the move from a position gave away, in whole stones. @param {number} position */
  #costAt(position) {
    const best = this.findings.get(position)?.[0];
    const played = this.#played(position);
    if (!best || !played) return undefined;
    const stones = Math.round(best.score) - Math.round(played.score);
    const about = best.exact && played.exact ? "" : "about ";
    return { position, stones, words: `${about}${counted(stones, "stone")}` };
  }

  /** The worst first. Empty until every move is scored. */
  get costliest() {
    if (!this.isComplete) return [];
    return this.#history
      .flatMap((_, position) => this.#costAt(position) ?? [])
      .filter(({ stones }) => stones > 0)
      .sort((a, b) => b.stones - a.stones)
      .slice(0, COSTLY_MOVES)
      .map(({ position, words }) => {
        const { player, cell } = this.#history[position];
        const label = `Move ${position + 1}: ${COLOURS[player]}’s ${place(cell)} cost ${words}`;
        return { position, label };
      });
  }

  get stops() {
    return this.costliest
      .map(({ position }) => ({ position, sign: "▲" }))
      .sort((a, b) => a.position - b.position);
  }

  get summary() {
    if (!this.isComplete) return "";
    return this.costliest.length > 0 ? "The costliest moves:" : "No move lost a stone.";
  }

  /** The graph, for someone who cannot see it. */
  get graphWords() {
    const name = "Graph of Black’s expected final lead";
    const leads = this.leads.filter((lead) => lead !== undefined);
    if (!this.isComplete) return `${name}, not finished`;
    const values = leads.map(({ lead }) => lead);
    const [high, low] = [Math.max(...values), Math.min(...values)];
    const after = (/** @type {number} */ lead) =>
      `${signed(lead)} after ${counted(values.indexOf(lead), "move")}`;
    const exactFrom = leads.findLastIndex(({ exact }) => !exact) + 1;
    const exact =
      exactFrom > this.length ? "" : ` It is exact after ${counted(exactFrom, "move")}.`;
    const end = signed(values[this.length]);
    return `${name}. Highest ${after(high)}, lowest ${after(low)}, and ${end} at the end.${exact}`;
  }

  /** @returns {import("./model.js").Scene} */
  get scene() {
    const { game, position } = this;
    const { board, score, turn } = game;
    const ending = turn ? "" : outcome(game);
    game.free();
    const scores = this.findings.get(position);
    const [best] = scores ?? [];
    const played = this.#history.at(position)?.cell;
    const line = best?.line.slice(0, LINE_SHOWN).map(place).join(" ");
    return {
      kind: "reversi",
      board,
      readOnly: true,
      marks: { last: this.#history[position - 1]?.cell, played, scores, hint: best?.cell },
      readings: [`Black ${score.X} · White ${score.O}`, `After ${counted(position, "move")}`],
      headline: ending || this.#judgement(),
      detail: best
        ? `Best line: ${line}${best.line.length > LINE_SHOWN ? " …" : ""}. ${this.#outlook()}`
        : "",
      legend:
        best &&
        `${played ? "◆ played · " : ""}○ best · figures: ${COLOURS[this.#mover(position)]}’s final lead${best.exact ? "" : ", estimated"}`,
    };
  }

  #outlook() {
    const lead = this.#leadAt(this.position);
    return lead ? `Outlook: ${describeLead(lead)}.` : "";
  }

  #judgement() {
    const move = this.#history.at(this.position);
    const cost = this.#costAt(this.position);
    const mover = COLOURS[this.#mover(this.position)];
    if (!move) return `${mover} to move.`;
    const played = `Move ${this.position + 1}: ${mover} played ${place(move.cell)}`;
    if (!cost) return `${played}.`;
    return `${played}, ${cost.stones > 0 ? `which cost ${cost.words}` : "as good as any"}.`;
  }
}
