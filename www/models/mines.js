// A game of Minesweeper.

import { Minesweeper } from "flipfield/slim";
import { describeBestTimes, recordTime } from "./best-times.js";
import { Clock, seconds } from "./clock.js";
import { HELP, isOver, MINES_FORMAT, SIZE_NAMES, sizeOf } from "./mines-format.js";
import { MinesReview } from "./mines-review.js";
import { explain, marksFor, place, RISK_LEGEND, WRONG_FLAG_LEGEND } from "./mines-words.js";
import { Model } from "./model.js";
import { counted } from "./words.js";

/** @import { Cell, Hint } from "flipfield/slim" */
/** @import { Failure } from "../shell/tasks.js" */
/** @import { MinesRound } from "./mines-format.js" */
/** @import { Scene, Services } from "./model.js" */

/** The solver's limit, which hints and no-guess boards need. */
const LARGEST_SIDE = 256;
const BEGINNER = [9, 9, 10];

/** `rows`, `cols` and `mines` are the custom size, as typed. */
const DEFAULTS = {
  noGuess: true,
  flagging: false,
  risks: false,
  rows: "9",
  cols: "9",
  mines: "10",
};

/** @typedef {"open" | "flag" | "chord"} Intent */

/** @extends {Model<MinesRound, typeof DEFAULTS>} */
export class MinesModel extends Model {
  /** @type {MinesReview | undefined} */
  review;
  /** Why the custom size was refused. */
  sizeProblem = "";
  /** `game.board`, which is costly to fetch on a large field. @type {string[]} */
  #board = [];
  /** @type {{ hint: Hint, isShown: boolean } | undefined} */
  #advice;
  /** @type {number[][] | undefined} */
  #risks;
  /** Picks made while the mines are being laid. @type {[Cell, Intent][]} */
  #queued = [];

  /** @param {Services} services */
  constructor(services) {
    super(services, MINES_FORMAT, DEFAULTS);
  }

  firstRound() {
    return this.#newRound(BEGINNER);
  }

  /** @param {MinesRound} round */
  settingsFrom({ game }) {
    const [rows, cols, mines] = sizeOf(game).map(String);
    return { noGuess: game.options?.noGuess ?? true, rows, cols, mines };
  }

  settle() {
    this.#board = this.current.game.board;
    this.review = undefined;
    this.#advice = undefined;
    this.#risks = undefined;
    this.#queued = [];
    this.sizeProblem = "";
    this.#runClock();
    this.#updateRisks();
  }

  #runClock() {
    this.current.clock?.run(this.isVisible && this.current.game.status === "playing");
  }

  /** @param {boolean} isVisible */
  setVisible(isVisible) {
    const wasRunning = this.current.clock?.isRunning;
    super.setVisible(isVisible);
    this.#runClock();
    if (wasRunning && !isVisible) this.save();
  }

  follow() {
    const hadRisks = this.settings.risks;
    super.follow();
    if (this.settings.risks !== hadRisks) this.#updateRisks();
  }

  /** @returns {Scene} */
  get scene() {
    if (this.review) return this.review.scene;
    const { game } = this.current;
    const hint = this.#advice?.isShown ? this.#advice.hint : undefined;
    const risks = this.settings.risks ? this.#risks : undefined;
    const wrongFlags = game.wrongFlags;
    const [headline, detail] = this.#situation();
    return {
      kind: "minesweeper",
      // On a cleared field, flags on all that is left say so at a glance.
      board:
        game.status === "won" ? this.#board.map((row) => row.replaceAll("E", "F")) : this.#board,
      marks: { risks, wrongFlags, ...marksFor(hint) },
      focus: hint && [hint.cell, ...hint.brief.numbers],
      headline,
      detail: hint ? explain(hint, this.#board, game.mines) : detail,
      readings: this.readings,
      legend: wrongFlags.length > 0 ? WRONG_FLAG_LEGEND : risks && RISK_LEGEND,
    };
  }

  get readings() {
    const { game, clock } = this.current;
    const left = game.status === "won" ? 0 : game.mines - game.flags;
    return [`Mines left ${left}`, `${clock ?? ""}`, game.options?.noGuess ? "No guessing" : ""];
  }

  #situation() {
    const { game, clock, isShared } = this.current;
    const time = clock?.ms ? ` in ${seconds(clock.ms)}` : "";
    return {
      ready: ["", "Open any cell: the first is always safe."],
      playing: ["", "Each number counts the mines around it. Open every cell that has none."],
      won: isShared ? ["The field is cleared.", ""] : ["You win!", `You cleared the field${time}.`],
      lost: ["That was a mine.", "Review it, undo it, or start a new game."],
    }[game.status];
  }

  /** Why this game can set no best time, if one might be expected. */
  get bestTimeNote() {
    const { game, help } = this.current;
    const isRanked = SIZE_NAMES.has(sizeOf(game).join()) || help === "replay";
    return help && isRanked ? `No best time: ${HELP[help]}.` : "";
  }

  get bestTimes() {
    return describeBestTimes(this.store, this.settings.noGuess);
  }

  /** Set when this board is not what the setting asks for. */
  get settingsNote() {
    const { noGuess } = this.settings;
    if (noGuess === (this.current.game.options?.noGuess ?? false)) return "";
    return `That applies from the next game. This one ${noGuess ? "may need a" : "needs no"} guess.`;
  }

  /**
   * @param {Cell} cell
   * @param {boolean} secondary
   */
  pick(cell, secondary) {
    this.play(cell, secondary === this.settings.flagging ? "open" : "flag");
  }

  /**
   * @param {Cell} cell
   * @param {Intent} intent On an open number, each of them chords.
   */
  play(cell, intent) {
    const { game } = this.current;
    if (this.jobs.isRunning("firstClick")) return void this.#queued.push([cell, intent]);
    if (isOver(game)) return this.say({ narration: "The game is over." });
    if (this.current.clicks !== undefined) this.current.clicks++;
    const letter = game.get(cell);
    if (letter === "B") return this.#waste({ narration: `${place(cell)} is open already.` });
    if (letter !== "E" && letter !== "F") {
      const waves = game.chord(cell);
      if (waves.length > 0) return this.#opened(cell, waves);
      const flags = counted(Number(letter), "flag");
      return this.#waste({
        message: `With ${flags} beside it, this ${letter} opens its other neighbours.`,
      });
    }
    if (intent === "chord") this.#waste({});
    else if (intent === "flag") {
      this.commit({ narration: `${game.flag(cell) ? "Flagged" : "Unflagged"} ${place(cell)}.` });
    } else if (letter === "F") {
      this.#waste({ message: "That cell is flagged. Take the flag off to open it." });
    } else if (game.status === "ready") this.#layMines(cell);
    else this.#opened(cell, game.reveal(cell));
  }

  /** A click that does nothing still counts. @param {import("./model.js").News} news */
  #waste(news) {
    if (this.save()) this.say(news);
  }

  /** @param {Cell} cell */
  #layMines(cell) {
    this.jobs.start("firstClick", [this.current.game.save(), cell], {
      activity: "Laying mines",
      answer: ({ waves, save }) => {
        const round = this.current;
        const queued = this.#queued;
        round.game = Minesweeper.load(save);
        this.#opened(cell, waves);
        // They were not meant for a game that another tab has stored meanwhile.
        for (const pick of queued) if (this.current === round) this.play(...pick);
      },
      ended: this.#endedWith(
        "Found no board this crowded without a guess. Use fewer mines, or untick “New games need no guessing”.",
      ),
    });
    this.onChange();
  }

  /** A job's ending, with the player's words for one that gave up. @param {string} tooComplex */
  #endedWith(tooComplex) {
    return (/** @type {Failure | undefined} */ failure) =>
      failure?.code === "TOO_COMPLEX" ? this.say({ message: tooComplex }) : this.ended(failure);
  }

  /**
   * @param {Cell} cell
   * @param {Cell[][]} waves
   */
  #opened(cell, waves) {
    const { game, clock, help } = this.current;
    this.#runClock();
    if (game.status === "playing") {
      const shows = game.get(cell).replace("B", "no number");
      const narration = `Opened ${counted(waves.flat().length, "cell")}. The cell at ${place(cell)} shows ${shows}.`;
      return this.commit({ waves, narration });
    }
    const isBest =
      game.status === "won" && clock && !help && recordTime(this.store, game, clock.ms);
    const message = isBest ? `${this.#situation()[1]} That is your best time!` : undefined;
    this.commit({ waves, message });
  }

  get canUndo() {
    return this.current.game.moveCount > 0;
  }

  undo() {
    const { game } = this.current;
    const last = game.history.at(-1);
    if (!last) return;
    game.undo();
    // A flag tells the player nothing, so taking it back is no help.
    if (last.type !== "flag") this.current.help ??= "undo";
    this.commit({ narration: "Took back the last move." });
  }

  /** Whether the next press of Hint shows its cell. */
  get hasHintReady() {
    return this.#advice?.isShown === false;
  }

  /** The first press says only whether a safe cell exists; the second shows it. */
  hint() {
    if (this.#advice) {
      this.#advice.isShown = true;
      return this.say({});
    }
    this.current.help ??= "hint";
    if (!this.save()) return;
    // A second press may come while the first is still at work.
    const isShown = this.jobs.isRunning("hint");
    this.jobs.start("hint", [this.current.game.save()], {
      activity: "Looking",
      answer: (hint) => {
        this.#advice = hint ? { hint, isShown } : undefined;
        const nudge =
          hint?.kind === "safe"
            ? "There is a safe move. Can you find it?"
            : "No cell is certain: you have to guess.";
        this.say(isShown ? {} : { message: nudge });
      },
      ended: this.#endedWith("This position is too complex for a hint."),
    });
    this.onChange();
  }

  /** @param {boolean} risks */
  showRisks(risks) {
    this.set({ risks });
    this.#updateRisks();
    this.onChange();
  }

  #updateRisks() {
    this.jobs.cancel("risks");
    if (!this.settings.risks || this.current.game.status !== "playing") return;
    this.jobs.start("risks", [this.current.game.save()], {
      activity: "Working out risks",
      answer: (risks) => {
        this.#risks = risks;
        if (this.current.help) return;
        this.current.help = "risks";
        this.save();
      },
      ended: this.#endedWith("This position is too complex for exact risks."),
    });
  }

  /**
   * @param {number[]} size
   * @returns {MinesRound}
   */
  #newRound([rows, cols, mines]) {
    const game = new Minesweeper({ rows, cols, mines, noGuess: this.settings.noGuess });
    return { game, clock: new Clock(), clicks: 0, isShared: false };
  }

  /** @param {number[]} [size] The current game's unless given. */
  start(size = sizeOf(this.current.game)) {
    const [rows, cols] = size;
    // A shared game may be larger than any that the page makes.
    const next = this.#newRound(Math.max(rows, cols) > LARGEST_SIDE ? BEGINNER : size);
    this.replace(next, this.farewell);
  }

  /** Returns whether a game started. */
  startCustom() {
    const typed = [this.settings.rows, this.settings.cols, this.settings.mines];
    const size = typed.map((text) => (text.trim() ? Number(text) : Number.NaN));
    const [rows, cols, mines] = size;
    if (
      ![rows, cols].every((side) => Number.isInteger(side) && side >= 1 && side <= LARGEST_SIDE)
    ) {
      this.sizeProblem = `Rows and columns are whole numbers from 1 to ${LARGEST_SIDE}.`;
    } else if (!Number.isInteger(mines) || mines < 1) {
      this.sizeProblem = "Mines are a whole number, at least 1.";
    } else {
      try {
        this.start(size);
      } catch {
        this.sizeProblem = `That is too many mines for ${counted(rows * cols, "cell")}: the first click needs a safe one.`;
      }
    }
    this.onChange();
    return !this.sizeProblem;
  }

  /** @param {boolean} noGuess */
  setNoGuess(noGuess) {
    this.set({ noGuess });
    if (this.current.game.status === "ready" && !this.current.isShared) this.start();
  }

  /** @param {string} text */
  bring(text) {
    try {
      this.replace(MINES_FORMAT.read({ game: text, shared: "true" }));
      if (this.canReview) this.openReview();
    } catch (error) {
      this.refuse(error);
    }
  }

  get canReview() {
    return isOver(this.current.game);
  }

  openReview() {
    this.review = new MinesReview(this.current, this.jobs, () => this.onChange());
    this.say({});
  }

  closeReview() {
    this.jobs.cancelAll();
    this.review = undefined;
    this.say({});
  }

  /** A new game from the position under review. */
  playOn() {
    if (this.review) this.replace({ game: this.review.game, help: "replay", isShared: false });
  }

  /** The same mines, from the start. */
  tryAgain() {
    const { game } = this.current;
    // A game's mines depend on its first click, so that one is kept, unless it won at once.
    const first = game.history.findIndex(({ type }) => type === "reveal") + 1;
    const kept = game.options && first < game.moveCount ? first : 0;
    const again = game.at(kept);
    this.replace({
      game: again,
      clock: new Clock(),
      clicks: kept,
      help: "replay",
      isShared: false,
    });
  }
}
