// Any board, one click at a time, with the call that gives the result. Cells count from 0 here, as
// they do in that call.

import { percent } from "flipfield/board";
import { bestMove } from "flipfield/slim";
import { RISK_LEGEND } from "./mines-words.js";
import { Model } from "./model.js";
import { afterStep, EXAMPLES, KINDS, PLAYGROUND_FORMAT, sketchOf } from "./playground-format.js";
import { readText } from "./playground-readers.js";
import { Timeline } from "./timeline.js";
import { COLOURS, counted, sentenceFor } from "./words.js";

/** @import { Cell, Move } from "flipfield/slim" */
/** @import { Scene, Services } from "./model.js" */
/** @import { Sketch } from "./playground-format.js" */

/** @param {Cell} cell */
const place = ([row, col]) => `[${row}, ${col}]`;

/**
 * @param {string} name
 * @param {unknown[]} args
 */
function callOf(name, args, suffix = "") {
  const list = args.filter(Boolean).map((arg) => JSON.stringify(arg));
  return `import { ${name} } from "flipfield";\n${name}(${list.join(", ")})${suffix};`;
}

const DEFAULTS = { brush: "" };

/** @extends {Model<Sketch, typeof DEFAULTS>} */
export class PlaygroundModel extends Model {
  /** The waves of the last click. */
  timeline = new Timeline(0, () => {});
  /** Why a position has no chances. */
  positionProblem = "";
  /** @type {number[][] | undefined} */
  #risks;
  /** @type {Move | null} */
  #best = null;
  /** The sketch that typing made last. More typing edits it, and leaves no recent game. @type {Sketch | undefined} */
  #typed;

  /** @param {Services} services */
  constructor(services) {
    super(services, PLAYGROUND_FORMAT, DEFAULTS);
  }

  firstRound() {
    return sketchOf(EXAMPLES["Flip 1"], readText(EXAMPLES["Flip 1"]));
  }

  settle() {
    const { loaded, rows, last, draft } = this.current;
    this.timeline = new Timeline(last?.waves.length ?? 0, () => this.say({}));
    this.#best = loaded.kind === "reversi" ? bestMove(rows, loaded.options) : null;
    this.#risks = undefined;
    this.positionProblem = "";
    if (draft !== undefined) this.refusal = whyRefused(draft);
    else if (loaded.kind === "position") this.#analyse();
  }

  get #analyseOptions() {
    const mines = this.current.mines?.trim();
    return mines ? { mines: Number(mines) } : undefined;
  }

  #analyse() {
    this.jobs.start("analyze", [this.current.text, this.#analyseOptions], {
      activity: "Working out risks",
      answer: ({ probabilities }) => {
        this.#risks = probabilities;
      },
      ended: (failure) => {
        const isTotal = failure?.code === "INVALID_OPTION";
        const askForTotal = "Give this position’s total of mines here, as a whole number.";
        if (failure) this.positionProblem = isTotal ? askForTotal : sentenceFor(failure);
        this.onChange();
      },
    });
  }

  /** The brush that is set, if this kind of board has it. */
  get brush() {
    const { brush } = this.settings;
    return Object.hasOwn(KINDS[this.current.loaded.kind].brushes, brush) ? brush : "";
  }

  /** The result, with the cells of later waves as they were before. */
  #boardOnShow() {
    const { rows, last } = this.current;
    const later = last?.waves.slice(this.timeline.position).flat() ?? [];
    if (!last || later.length === 0) return rows;
    const cells = rows.map((row) => [...row]);
    for (const [row, col] of later) cells[row][col] = last.before[row][col];
    return cells.map((row) => row.join(""));
  }

  /** @returns {Scene} */
  get scene() {
    const { loaded, rows, last } = this.current;
    const kind = loaded.kind === "reversi" ? "reversi" : "minesweeper";
    const board = this.#boardOnShow();
    if (this.refusal) {
      const headline = "That was not read.";
      const detail = "This is the board from before.";
      return { kind, board, headline, detail, marks: {}, readings: [], readOnly: true };
    }
    const waves = last?.waves.slice(0, this.timeline.position);
    const hint = last ? undefined : this.#best?.cell;
    return {
      kind,
      board,
      marks: { risks: this.#risks, last: last?.cell, waves, hint },
      headline: "",
      detail: this.#detail(),
      readings: [`${KINDS[loaded.kind].name} ${rows.length}×${rows[0].length}`, this.#count()],
      legend: this.#risks ? RISK_LEGEND : "Rows and columns count from 0, as in code.",
    };
  }

  #count() {
    const { kind, options } = this.current.loaded;
    if (kind !== "reversi") return "";
    const flips = this.#best?.flips ?? 0;
    if (!options) return `bestFlip ${flips}`;
    return `${COLOURS[options.player ?? "X"]}’s best ${flips}, ${options.rules} rules`;
  }

  #detail() {
    const { loaded, last } = this.current;
    if (last) {
      const changed = `${counted(last.waves.flat().length, "cell")} in ${counted(last.waves.length, "wave")}`;
      const did = `${loaded.kind === "reversi" ? "turned" : "opened"} ${changed}`;
      const isStepless = last.waves.length === 0 && loaded.kind !== "reversi";
      return `The click on ${place(last.cell)} ${isStepless ? "gives this board" : did}.`;
    }
    if (this.#best) {
      return `The best move is the ringed cell, ${place(this.#best.cell)}: it turns ${counted(this.#best.flips, "stone")}.`;
    }
    if (loaded.kind === "reversi") return "No move turns a stone here.";
    if (loaded.kind === "minesweeper")
      return "Click a cell to play it, or bring a board of your own.";
    if (this.positionProblem) return "No chances to show: see the note beside “Mines in all”.";
    return this.#risks ? "Each hidden cell shows its chance of a mine." : "";
  }

  /** @returns {{ result: string, call: string } | undefined} */
  get output() {
    const { text, loaded, rows, last, steps } = this.current;
    if (this.refusal) return undefined;
    const result = rows.join("\n");
    if (last && loaded.kind === "reversi") {
      return {
        result,
        call: callOf("playMove", [last.before, last.cell, loaded.options], ".board"),
      };
    }
    if (last) return { result, call: callOf("updateBoard", [last.before, last.cell]) };
    if (loaded.kind === "reversi") {
      const call = loaded.options
        ? callOf("bestMove", [rows, loaded.options], "?.flips ?? 0")
        : callOf("bestFlip", [rows]);
      return { result: `${this.#best?.flips ?? 0}`, call };
    }
    if (this.#risks) {
      const call = callOf("analyze", [text, this.#analyseOptions], ".probabilities");
      return { result: this.#risks.map((row) => row.join(" ")).join("\n"), call };
    }
    return steps.length ? { result, call: callOf("readBoard", [rows, "minesweeper"]) } : undefined;
  }

  /** @param {Cell} cell */
  pick(cell) {
    const { loaded, rows } = this.current;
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
    this.current = afterStep(this.current, { cell, brush });
    this.commit(
      brush ? { narration: `Painted ${place(cell)}.` } : { waves: this.current.last?.waves },
    );
  }

  /**
   * Text that is refused is kept as a draft, beside the last board that was read.
   * @param {string} text
   * @returns {Sketch}
   */
  #read(text) {
    try {
      const loaded = readText(text);
      const sketch = sketchOf(text, loaded);
      const isClicked = loaded.click && loaded.kind !== "position";
      return isClicked ? afterStep(sketch, { cell: /** @type {Cell} */ (loaded.click) }) : sketch;
    } catch {
      return { ...this.current, draft: text };
    }
  }

  /** @param {string} text */
  bring(text) {
    const sketch = this.#read(text);
    this.replace(sketch, { waves: sketch.draft === undefined ? sketch.last?.waves : [] });
  }

  /** @param {string} text */
  type(text) {
    const sketch = this.#read(text);
    sketch.mines = this.current.mines;
    const isEditing = this.#typed === this.current && !this.shelf.isBehind;
    this.#typed = sketch;
    if (!isEditing) return this.replace(sketch);
    this.current = sketch;
    this.commit();
  }

  /** @param {string} mines */
  setMines(mines) {
    this.current.mines = mines;
    this.commit();
  }

  /** Back to the board as it was typed. */
  reset() {
    const { text, loaded, mines, isShared, steps, draft } = this.current;
    if (steps.length === 0 && draft === undefined) this.commit();
    else this.replace({ ...sketchOf(text, loaded), mines, isShared });
  }
}

/** @param {string} draft */
function whyRefused(draft) {
  try {
    readText(draft);
    return "This text is not read yet. Edit it to read it.";
  } catch (error) {
    return sentenceFor(error);
  }
}
