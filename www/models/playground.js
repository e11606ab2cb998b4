// Any board, one click at a time, with the call that gives the result. Cells count from 0 here, as
// they do in that call.

import { percent, signed } from "flipfield/board";
import { bestMove } from "flipfield/slim";
import { JUDGE_LEVEL } from "../shell/tasks.js";
import { RISK_LEGEND } from "./mines-words.js";
import { Model } from "./model.js";
import {
  afterStep,
  beforeSteps,
  boardKindOf,
  gameOf,
  KINDS,
  PLAYGROUND_FORMAT,
  titleOf,
} from "./playground-format.js";
import { Timeline } from "./timeline.js";
import { COLOURS, counted } from "./words.js";

/** @import { Cell, Move } from "flipfield/slim" */
/** @import { Controls, Host, Scene } from "./model.js" */
/** @import { PlaygroundGame } from "./playground-format.js" */

const EXAMPLES = {
  "Flip 1": "....X.\n....X.\nXOOO..\n......\n......",
  "Flip 2": ".X.\n.O.\nXO.",
  "Flip 3": ".......\n.......\n.......\nX......\n.O.....\n..O....\n....OOX",
  "Mines 1": "EEEEE\nEEMEE\nEEEEE\nEEEEE",
  "Mines 2": "B1E1B\nB1M1B\nB111B\nBBBBB",
};

/** @param {Cell} cell */
const place = ([row, col]) => `[${row}, ${col}]`;

/** @param {string} name @param {unknown[]} args */
function callOf(name, args, suffix = "") {
  const list = args.filter(Boolean).map((arg) => JSON.stringify(arg));
  return `import { ${name.replace("new ", "")} } from "flipfield";\n${name}(${list.join(", ")})${suffix};`;
}

const DEFAULTS = { brush: "" };

/** @extends {Model<PlaygroundGame, typeof DEFAULTS>} */
export class PlaygroundModel extends Model {
  /** The waves of the last click. */
  timeline = new Timeline(0, () => {});
  /** On a bare Reversi board, the move that turns the most. @type {Move | null} */
  #mostFlips = null;

  /** @param {Host} host */
  constructor(host) {
    super(host, PLAYGROUND_FORMAT, DEFAULTS);
  }

  newGame() {
    return gameOf({ text: EXAMPLES["Flip 1"] });
  }

  settle() {
    const { loaded, rows, last } = this.game;
    this.timeline = new Timeline(last?.waves.length ?? 0, () => this.say({}));
    this.#mostFlips = loaded.kind === "reversi" && !loaded.options ? bestMove(rows) : null;
    if (loaded.options && !last)
      this.run("evaluate", [{ board: rows, ...loaded.options }], "Thinking");
    if (this.#isPosition) this.run("analyze", [this.game.text, this.#total], "Working out risks");
  }

  get #isPosition() {
    return this.game.loaded.kind === "position" && this.game.rows.length > 0;
  }

  get #total() {
    return this.game.mines ? { mines: Number(this.game.mines) } : undefined;
  }

  get #risks() {
    return this.jobs.answers.analyze?.probabilities;
  }

  /** The brush that is set, if this kind of board has it. */
  get brush() {
    const { brush } = this.settings;
    return Object.hasOwn(KINDS[this.game.loaded.kind].brushes, brush) ? brush : "";
  }

  /** The result, with the cells of later waves as they were before. */
  #boardOnShow() {
    const { rows, last } = this.game;
    const later = last?.waves.slice(this.timeline.position).flat() ?? [];
    if (!last || later.length === 0) return rows;
    const cells = rows.map((row) => [...row]);
    for (const [row, col] of later) cells[row][col] = last.before[row][col];
    return cells.map((row) => row.join(""));
  }

  /** @returns {Scene} */
  get scene() {
    const { loaded, last } = this.game;
    const waves = last?.waves.slice(0, this.timeline.position);
    const hint = last ? undefined : (this.#mostFlips ?? this.jobs.answers.evaluate)?.cell;
    const { player, rules } = loaded.options ?? {};
    const flips = loaded.kind === "reversi" ? `bestFlip ${this.#mostFlips?.flips ?? 0}` : "";
    return {
      kind: boardKindOf(this.game),
      board: this.#boardOnShow(),
      marks: { risks: this.#risks, last: last?.cell, waves, hint },
      headline: "",
      detail: this.#detail(),
      readings: [titleOf(this.game), player ? `${COLOURS[player]} to move, ${rules} rules` : flips],
      legend: this.#risks ? RISK_LEGEND : "Rows and columns count from 0, as in code.",
    };
  }

  #detail() {
    const { loaded, rows, last, refusal } = this.game;
    if (rows.length === 0) return refusal ? "That was not read." : "Type, paste or drop a board.";
    if (last) {
      const changed = `${counted(last.waves.flat().length, "cell")} in ${counted(last.waves.length, "wave")}`;
      const did = `${loaded.kind === "reversi" ? "turned" : "opened"} ${changed}`;
      const isStepless = last.waves.length === 0 && loaded.kind !== "reversi";
      return `The click on ${place(last.cell)} ${isStepless ? "gives this board" : did}.`;
    }
    if (this.#mostFlips) {
      const { cell, flips } = this.#mostFlips;
      return `The best move is the ringed cell, ${place(cell)}: it turns ${counted(flips, "stone")}.`;
    }
    if (this.jobs.answers.evaluate) {
      const { cell, score, exact } = this.jobs.answers.evaluate;
      return `The best move ${exact ? "is" : "looks to be"} the ringed cell, ${place(cell)}, for a final lead of ${exact ? "" : "about "}${signed(score)}.`;
    }
    if (this.jobs.isRunning("evaluate")) return "";
    if (loaded.kind === "reversi") return "No move turns a stone here.";
    if (loaded.kind === "minesweeper") return "Click a cell to play it.";
    return this.#risks ? "Each hidden cell shows its chance of a mine." : "";
  }

  /** @returns {{ result: string, call: string } | undefined} */
  get output() {
    const { text, loaded, rows, last, steps } = this.game;
    if (rows.length === 0) return undefined;
    const result = rows.join("\n");
    if (last && loaded.kind === "reversi") {
      const call = callOf("playMove", [last.before, last.cell, loaded.options], ".board");
      return { result, call };
    }
    if (last) return { result, call: callOf("updateBoard", [last.before, last.cell]) };
    if (loaded.options) {
      const suffix = `.evaluate({ level: ${JUDGE_LEVEL} })[0].cell`;
      const call = callOf("new Reversi", [{ board: rows, ...loaded.options }], suffix);
      return this.jobs.answers.evaluate && { result: place(this.jobs.answers.evaluate.cell), call };
    }
    if (loaded.kind === "reversi") {
      return { result: `${this.#mostFlips?.flips ?? 0}`, call: callOf("bestFlip", [rows]) };
    }
    if (this.#risks) {
      const call = callOf("analyze", [text, this.#total], ".probabilities");
      return { result: this.#risks.map((row) => row.join(" ")).join("\n"), call };
    }
    return steps.length ? { result, call: callOf("readBoard", [rows, "minesweeper"]) } : undefined;
  }

  /** @param {Cell} cell */
  pick(cell) {
    const { loaded, rows } = this.game;
    const [row, col] = cell;
    if (loaded.kind === "position") {
      const risk = this.#risks?.[row][col];
      if (risk === undefined) return;
      return this.say({ message: `The chance of a mine at ${place(cell)} is ${percent(risk)}.` });
    }
    const { brush } = this;
    if (!brush && loaded.kind === "reversi" && rows[row][col] !== ".") {
      return this.say({ message: "That cell has a stone. Pick an empty one." });
    }
    this.game = afterStep(this.game, { cell, brush });
    this.commit({ narration: brush && `Painted ${place(cell)}.`, waves: this.game.last?.waves });
  }

  /** Typing edits this game, unless that would lose its steps or all of its text. @param {string} text */
  type(text) {
    if (!text.trim()) return this.host.start(gameOf({ text }));
    const typed = { ...gameOf({ text }), mines: this.game.mines };
    const named = this.game.loaded.click ? 1 : 0;
    if (this.game.steps.length > named) this.host.start(typed);
    else this.game = typed;
    this.commit();
  }

  /** @param {string} mines */
  setTotal(mines) {
    this.game.mines = mines;
    this.commit();
  }

  /** @returns {Controls} */
  get controls() {
    const { text, loaded, rows, steps, mines = "", refusal } = this.game;
    const { result = "", call = "" } = this.output ?? {};
    const { position, length } = this.timeline;
    const brushes = { "": "A click plays", ...KINDS[loaded.kind].brushes };
    const letters = Object.keys(brushes);
    const examples = Object.values(EXAMPLES);
    return {
      ...this.timeline.controls,
      waves: { isShown: length },
      wave: `Wave ${position} of ${length}`,
      links: { isShown: rows.length },
      text: { value: text, act: (typed) => this.type(typed) },
      error: refusal ?? this.news.problem ?? "",
      "position-total": { isShown: this.#isPosition },
      total: { value: mines, act: (typed) => this.setTotal(typed) },
      "hand-over": {
        text: loaded.whole?.hasReview ? "Review this game" : "Play this game",
        isShown: loaded.whole,
        act: () => this.host.visit({ text }, loaded.whole?.view),
      },
      examples: { items: Object.keys(EXAMPLES), act: (at) => this.host.bring(examples[at]) },
      brush: {
        items: Object.values(brushes),
        value: letters.indexOf(this.brush),
        act: (index) => this.set({ brush: letters[index] }),
      },
      reset: {
        isEnabled: steps.length,
        act: () => this.host.start({ ...beforeSteps(text, loaded), mines }),
      },
      clear: { act: () => this.type("") },
      output: { isShown: call },
      result: { value: result },
      call: { value: call },
      "copy-result": { copy: () => result },
      "copy-call": { copy: () => call },
    };
  }
}
