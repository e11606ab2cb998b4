// A game of Minesweeper.

import { Minesweeper } from "flipfield/slim";
import { Clock, seconds } from "./clock.js";
import { attempt, sentenceFor } from "./errors.js";
import { finishedNumbers } from "./finished-numbers.js";
import { groupOf, HELP, isOver, MINES_FORMAT, SIZES, sizeOf } from "./mines-format.js";
import { MinesReview } from "./mines-review.js";
import { explain, marksFor, place, RISK_LEGEND, WRONG_FLAG_LEGEND } from "./mines-words.js";
import { Model } from "./model.js";
import { counted } from "./words.js";

/** @import { Cell } from "flipfield/slim" */
/** @import { MinesGame } from "./mines-format.js" */
/** @import { Controls, Host, News, Scene } from "./model.js" */

/** `rows`, `cols` and `mines` are the custom size, as typed. */
const DEFAULTS = {
  noGuess: true,
  risks: false,
  dim: false,
  hideTimer: false,
  longPress: 400,
  rows: "9",
  cols: "9",
  mines: "10",
};

const NUDGES = {
  safe: "There is a safe move. Can you find it?",
  guess: "No cell is certainly safe: you have to guess.",
};

/** @extends {Model<MinesGame, typeof DEFAULTS>} */
export class MinesModel extends Model {
  /** @type {MinesReview | undefined} */
  review = undefined;
  /** `engine.board`, which is costly to fetch on a large field. @type {string[]} */
  #board = [];
  /** The first press of Hint says only whether a safe cell exists; the second shows it. */
  #hintPresses = 0;
  #bestMs = Infinity;

  /** @param {Host} host */
  constructor(host) {
    super(host, MINES_FORMAT, DEFAULTS);
  }

  /** @returns {MinesGame} */
  newGame([rows, cols, mines] = SIZES.Beginner) {
    const engine = new Minesweeper({ rows, cols, mines, noGuess: this.settings.noGuess });
    return { engine, clock: new Clock(), clicks: 0 };
  }

  settle() {
    const group = groupOf(this.game.engine);
    this.#bestMs = this.host.records.find((tally) => tally.group === group)?.bestMs ?? Infinity;
    this.#board = this.game.engine.board;
    this.#hintPresses = 0;
    this.setVisible(this.isVisible);
  }

  /** The clock runs while any window shows the game: one that hides stops it, and another restarts it. @param {boolean} isVisible */
  setVisible(isVisible) {
    if (!isVisible && !this.isVisible) return;
    const { engine, clock } = this.game;
    super.setVisible(isVisible);
    if (clock?.run(isVisible && engine.status === "playing")) this.host.save(this.game, false);
    if (isVisible) this.#findRisks();
  }

  /** @returns {Scene} */
  get scene() {
    const { status, wrongFlags, mines } = this.game.engine;
    const found = this.jobs.answers.hint ?? undefined;
    const hint = this.#hintPresses > 1 ? found : undefined;
    const risks = this.settings.risks ? this.jobs.answers.risks : undefined;
    const dimmed = this.settings.dim ? finishedNumbers(this.#board) : undefined;
    const [headline, detail] = this.#situation();
    return {
      kind: "minesweeper",
      // On a cleared field, flags on all that is left say so at a glance.
      board: status === "won" ? this.#board.map((row) => row.replaceAll("E", "F")) : this.#board,
      marks: { risks, wrongFlags, dimmed, ...marksFor(hint) },
      focus: hint && [hint.cell, ...hint.brief.numbers, ...hint.brief.mines],
      headline,
      detail: hint ? explain(hint, this.#board, mines) : found ? NUDGES[found.kind] : detail,
      readings: this.readings,
      legend: wrongFlags.length > 0 ? WRONG_FLAG_LEGEND : risks && RISK_LEGEND,
    };
  }

  get readings() {
    const { engine, clock } = this.game;
    const left = engine.status === "won" ? 0 : engine.mines - engine.flags;
    const time = clock && !this.settings.hideTimer ? `${clock}` : "";
    return [`Mines left ${left}`, time, engine.options?.noGuess ? "No guessing" : ""];
  }

  #situation() {
    const { engine, clock } = this.game;
    const time = clock?.ms ? ` in ${seconds(clock.ms)}` : "";
    return {
      ready: ["", "Open any cell: the first is always safe."],
      playing: ["", "Each number counts the mines around it. Open every cell that has none."],
      won: this.host.isVisit
        ? ["The field is cleared.", ""]
        : ["You win!", `You cleared the field${time}.`],
      lost: ["That was a mine.", "Review it, undo it, or start a new game."],
    }[engine.status];
  }

  /** @type {(cell: Cell, secondary: boolean) => void} */
  pick(cell, secondary) {
    this.play(cell, secondary || this.game.isFlagging ? "flag" : "open");
  }

  /** On an open number, each intent chords. @type {(cell: Cell, intent: "open" | "flag" | "chord") => void} */
  play(cell, intent) {
    const { engine } = this.game;
    if (this.jobs.isRunning("firstClick")) return;
    if (isOver(engine)) return this.say({ narration: "The game is over." });
    // A click that does nothing still counts.
    if (this.game.clicks !== undefined) this.game.clicks++;
    const letter = engine.get(cell);
    if (letter === "B") return this.#keep({ narration: `${place(cell)} is open already.` });
    if (letter !== "E" && letter !== "F") {
      const waves = engine.chord(cell);
      if (waves.length > 0) return this.#afterOpening(cell, waves);
      const flags = counted(Number(letter), "flag");
      return this.#keep({
        message: `With ${flags} beside it, this ${letter} opens its other neighbours.`,
      });
    }
    if (intent === "chord") this.#keep({});
    else if (intent === "flag") {
      // A flag tells the solver nothing, so a hint and the risks stay.
      const narration = `${engine.flag(cell) ? "Flagged" : "Unflagged"} ${place(cell)}.`;
      this.#board = engine.board;
      this.#keep({ narration }, true);
    } else if (letter === "F") {
      this.#keep({ message: "That cell is flagged. Take the flag off to open it." });
    } else if (engine.status === "ready") this.#layMines(cell);
    else this.#afterOpening(cell, engine.reveal(cell));
  }

  /** Stores a change that opens no cell. @param {News} news */
  #keep(news, isMove = false) {
    if (this.host.save(this.game, isMove)) this.say(news);
  }

  /** @param {Cell} cell */
  #layMines(cell) {
    this.run("firstClick", [this.game.engine.save(), cell], "Laying mines", ({ waves, save }) => {
      this.game.engine = Minesweeper.load(save);
      this.#afterOpening(cell, waves);
    });
    this.say({});
  }

  /** @type {(cell: Cell, waves: Cell[][]) => void} */
  #afterOpening(cell, waves) {
    const { engine, clock } = this.game;
    clock?.run(this.isVisible && engine.status === "playing");
    const shows = engine.get(cell).replace("B", "no number");
    const narration = `Opened ${counted(waves.flat().length, "cell")}. The cell at ${place(cell)} shows ${shows}.`;
    if (engine.status === "playing") return this.commit({ waves, narration });
    const isBest = (this.format.resultOf?.(this.game)?.ms ?? Infinity) < this.#bestMs;
    const message = isBest ? `${this.#situation()[1]} That is your best time!` : undefined;
    this.commit({ waves, message });
  }

  undo() {
    // A flag tells the player nothing, so taking it back is no help.
    if (this.game.engine.history.at(-1)?.type !== "flag") this.game.help ??= "undo";
    this.game.engine.undo();
    this.commit({ narration: "Took back the last move." });
  }

  hint() {
    this.#hintPresses = this.jobs.answers.hint || this.jobs.isRunning("hint") ? 2 : 1;
    if (this.#hintPresses === 1) this.run("hint", [this.game.engine.save()], "Looking");
    this.game.help ??= "hint";
    this.#keep({ isPointing: true });
  }

  #findRisks() {
    const isWanted = this.settings.risks && this.game.engine.status === "playing";
    if (!isWanted || this.jobs.answers.risks || this.jobs.isRunning("risks")) return;
    this.run("risks", [this.game.engine.save()], "Working out risks");
    if (this.game.help) return;
    this.game.help = "risks";
    this.host.save(this.game, false);
  }

  /** @param {Partial<typeof DEFAULTS>} changes */
  set(changes) {
    super.set(changes);
    if ("noGuess" in changes && this.game.engine.status === "ready" && !this.game.help)
      this.start();
    this.#findRisks();
    this.onChange();
  }

  /** A shared game may have a size that the settings cannot make, and is then followed by a Beginner's. */
  start(game = attempt(() => this.newGame(sizeOf(this.game.engine))) ?? this.newGame()) {
    this.leaveFor(game, this.game.engine.status === "playing");
  }

  startCustom() {
    const typed = [this.settings.rows, this.settings.cols, this.settings.mines];
    try {
      if (typed.every((text) => /^0*[1-9]\d*$/.test(text)))
        this.start(this.newGame(typed.map(Number)));
      else this.say({ problem: "Rows, columns and mines are whole numbers, from 1." });
    } catch (error) {
      this.say({ problem: sentenceFor(error) });
    }
  }

  openReview(at = Infinity) {
    if (isOver(this.game.engine)) this.review = new MinesReview(this, at);
    this.say({});
  }

  /** A new game from the position under review. */
  playOn() {
    this.start({ engine: Minesweeper.load(`${this.review?.save}`), help: "replay" });
  }

  /** The same mines, from the start. */
  tryAgain() {
    const { engine } = this.game;
    // A game's mines depend on its first click, so that one is kept, unless it won at once.
    const first = engine.history.findIndex(({ type }) => type === "reveal") + 1;
    const kept = engine.options && first < engine.moveCount ? first : 0;
    this.start({ engine: engine.at(kept), clock: new Clock(), clicks: kept, help: "replay" });
  }

  /** @returns {Controls} */
  get controls() {
    const { engine, help, isFlagging } = this.game;
    const { noGuess } = this.settings;
    const sizes = Object.entries(SIZES).map(([name, size]) => [
      name,
      { isOn: `${size}` === `${sizeOf(engine)}`, act: () => this.start(this.newGame(size)) },
    ]);
    const toggleFlagging = () => {
      this.game.isFlagging = !isFlagging;
      this.#keep(this.news);
    };
    const best =
      this.#bestMs < Infinity ? `Your best on such a board is ${seconds(this.#bestMs)}.` : "";
    const differs = `That applies from the next game. This one ${noGuess ? "may need a" : "needs no"} guess.`;
    // A field with the id "mines" would take the focus at the address #mines.
    const { mines, ...settings } = super.controls;
    return {
      ...settings,
      "mine-count": mines,
      ...this.reviewControls(isOver(engine), this),
      ...Object.fromEntries(sizes),
      new: { act: () => this.start() },
      flagging: { isOn: isFlagging, act: toggleFlagging },
      hint: {
        text: this.#hintPresses === 1 && this.jobs.answers.hint ? "Show me" : "Hint",
        // Review takes its place, so that Undo stays where it was.
        isShown: !isOver(engine),
        isEnabled: engine.status === "playing",
        act: () => this.hint(),
      },
      undo: { isEnabled: engine.moveCount, act: () => this.undo() },
      again: { act: () => this.tryAgain() },
      custom: { act: () => this.startCustom() },
      "size-problem": this.news.problem ?? "",
      "best-time-note": help ? `No best time: ${HELP[help]}.` : best,
      "settings-note": noGuess === Boolean(engine.options?.noGuess) ? "" : differs,
    };
  }
}
