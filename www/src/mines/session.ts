// A game of Minesweeper.

import { batch, computed, signal } from "@preact/signals";
import { type Cell, Minesweeper } from "flipfield/slim";
import { attempt } from "../store/attempt";
import { Settings } from "../store/settings";
import { type Host, leaveFor } from "../ui/feature";
import { Reviewer } from "../ui/reviewer";
import type { News, Scene } from "../ui/scene";
import { Task } from "../ui/task";
import { counted, listed, sentenceFor } from "../ui/words";
import { BestTime } from "./best-time";
import { around, finishedNumbers, isHidden } from "./cells";
import { Clock } from "./clock";
import { isOver, MINES_FORMAT, type MinesGame, SIZES, type Size, sizeOf } from "./format";
import { Helpers } from "./helpers";
import type { Insights } from "./insights";
import { nameOf, WRONG_FLAG_LEGEND } from "./proofs";
import { MinesReview } from "./review";
import { keepTime } from "./timing";

const TOO_CROWDED = {
  TOO_COMPLEX:
    "Found no board this crowded without a guess. Use fewer mines, or untick “New games need no guessing”.",
};

export const settings = new Settings("mines", {
  noGuess: true,
  dim: false,
  hideTimer: false,
  longPress: 400,
});

/** Throws if the engine refuses the size. */
export function newGame([rows, cols, mines]: Size = SIZES.Beginner): MinesGame {
  const engine = new Minesweeper({ rows, cols, mines, noGuess: settings.value.noGuess });
  return { engine, clock: new Clock(), clicks: 0 };
}

export class MinesSession {
  readonly host: Host<MinesGame>;
  readonly news = signal<News>({});
  readonly helpers: Helpers;
  readonly reviewer: Reviewer<MinesReview>;
  /** The first click, which lays the mines. */
  readonly laying: Task<{ game: Minesweeper; waves: Cell[][] }>;
  readonly best: BestTime;
  #board = computed(() => this.game.engine.board);

  constructor(host: Host<MinesGame>) {
    this.host = host;
    const { engine } = this.game;
    this.news.value = { message: host.arrival.message, marks: host.arrival.marks };
    // Laying mines cannot be paused, and would keep the next game waiting.
    host.life.addEventListener("abort", () => this.laying.isRunning.peek() && host.engine.close());
    this.laying = new Task(host.life);
    this.helpers = new Helpers(host);
    this.reviewer = new Reviewer(
      host,
      (page, { at = 0 }) => new MinesReview(page, this.game.engine, at),
    );
    if (isOver(engine)) this.reviewer.resume();
    keepTime(host);
    this.best = new BestTime(host);
  }

  get game(): MinesGame {
    return this.host.opened.game.value;
  }

  get scene(): Scene {
    const { status, wrongFlags, mines } = this.game.engine;
    const board = this.#board.value;
    const help = this.helpers.shownOn({ board, mines });
    const failure = this.laying.failure.value;
    return {
      // On a cleared field, flags on all that is left say so at a glance.
      board: status === "won" ? board.map((row) => row.replaceAll("E", "F")) : board,
      ...this.#situation(),
      legend: wrongFlags.length > 0 ? WRONG_FLAG_LEGEND : "",
      ...help,
      ...(failure ? { detail: sentenceFor(failure, TOO_CROWDED) } : {}),
      marks: {
        ...help.marks,
        wrongFlags,
        dimmed: settings.value.dim ? finishedNumbers(board) : undefined,
      },
    };
  }

  #situation(): Pick<Scene, "headline" | "detail"> {
    const { engine, help } = this.game;
    const praise = this.best.isBeaten.value && !help ? "That is your best time!" : "";
    return {
      ready: { detail: "Open any cell: the first is always safe." },
      playing: { detail: "Each number counts the mines around it. Open every cell that has none." },
      won: this.host.opened.isVisit
        ? { headline: "The field is cleared." }
        : { headline: "You win!", detail: praise },
      lost: {
        headline: "That was a mine.",
        detail: "The review shows whether it could have been avoided.",
      },
    }[engine.status];
  }

  /** A primary pick chords on a number, and elsewhere opens, or flags while Flag is on. */
  play(cell: Cell, gesture: "primary" | "secondary" | "chord"): void {
    const { engine, clicks, isFlagging } = this.game;
    if (this.laying.isRunning.value) return;
    if (isOver(engine)) {
      this.news.value = { narration: "The game is over." };
      return;
    }
    // A click that does nothing still counts.
    const counting = { clicks: clicks === undefined ? undefined : clicks + 1 };
    const keep = (news: News, isMove = false): void => {
      this.host.opened.save(counting, isMove ? "move" : "other");
      this.news.value = news;
    };
    // A hint's reasoning stays in view.
    const explain = (words: string): void =>
      keep(this.helpers.hint.answer.value ? { narration: words } : { message: words });
    const letter = engine.get(cell);
    if (
      !isHidden(letter) &&
      (gesture === "secondary" || !around(this.#board.value, cell).includes("E"))
    )
      keep({ narration: `${nameOf(cell)} is open already.` });
    else if (!isHidden(letter)) {
      const waves = engine.chord(cell);
      if (waves.length > 0) this.#afterOpening(cell, waves, counting);
      else explain(`A number opens its other neighbours once it has as many flags beside it.`);
    } else if (gesture === "chord") keep({});
    else if (gesture === "secondary" || isFlagging)
      keep({ narration: `${engine.flag(cell) ? "Flagged" : "Unflagged"} ${nameOf(cell)}.` }, true);
    else if (letter === "F") explain("That cell is flagged. Take the flag off to open it.");
    else if (engine.status === "playing") this.#afterOpening(cell, engine.reveal(cell), counting);
    else {
      this.news.value = {};
      this.laying.start(
        (signal) => this.host.engine.reveal(engine, cell, { signal }),
        ({ game, waves }) => this.#afterOpening(cell, waves, { ...counting, engine: game }),
      );
    }
  }

  #afterOpening(cell: Cell, waves: Cell[][], changes: Partial<MinesGame>): void {
    const game = { ...this.game, ...changes };
    const { engine, clock } = game;
    if (isOver(engine)) clock?.run(false);
    const shows = engine.get(cell).replace("B", "no number");
    const narration = `Opened ${counted(waves.flat().length, "cell")}. The cell at ${nameOf(cell)} shows ${shows}.`;
    const ms = MINES_FORMAT.resultOf?.(game)?.ms;
    batch(() => {
      this.host.opened.save(changes);
      this.helpers.refresh();
      if (ms !== undefined) this.best.judge(ms);
      this.news.value = isOver(engine) ? { waves } : { waves, narration };
    });
  }

  undo(): void {
    const { engine, help } = this.game;
    // A flag tells the player nothing, so taking it back is no help.
    const isHelp = engine.history.at(-1)?.type !== "flag";
    engine.undo();
    batch(() => {
      this.laying.clear();
      this.host.opened.save({ help: help ?? (isHelp ? "undo" : undefined) });
      this.helpers.refresh();
      this.news.value = { narration: "Took back the last move." };
    });
  }

  hint(): void {
    this.news.value = {};
    this.helpers.pressHint();
  }

  toggleFlagging(): void {
    this.news.value = {};
    this.host.opened.save({ isFlagging: !this.game.isFlagging }, "other");
  }

  toggleRisks(): void {
    this.news.value = {};
    this.helpers.showRisks(!this.helpers.showsRisks.value);
  }

  chooseNoGuess(noGuess: boolean): void {
    settings.change({ noGuess });
    const { engine, help } = this.game;
    const same = engine.status === "ready" && !help && attempt(() => newGame(sizeOf(engine)));
    if (same) this.start(same);
  }

  /** A shared game may have a size that the settings cannot make, and is then followed by a Beginner's. */
  start(game = attempt(() => newGame(sizeOf(this.game.engine))) ?? newGame()): void {
    leaveFor(this.host, game, !isOver(this.game.engine));
  }

  /** A new game from the position before that step. */
  playOn({ step, wrongFlags }: Insights): void {
    const flags = `${wrongFlags.length > 1 ? "flags" : "flag"} at ${listed(wrongFlags.map(nameOf))}`;
    const message =
      wrongFlags.length > 0
        ? `Your wrong ${flags} ${wrongFlags.length > 1 ? "are" : "is"} still there.`
        : undefined;
    this.host.start(
      { engine: this.game.engine.at(step.index), help: "replay" },
      { message, marks: { wrongFlags }, isKept: true },
    );
  }

  /** The same mines, from the start. */
  replay(): void {
    const { engine } = this.game;
    // A game's mines depend on its first click, so that one is kept, unless it won at once.
    const first = engine.history.findIndex(({ type }) => type === "reveal") + 1;
    const kept = engine.options && first < engine.moveCount ? first : 0;
    this.start({ engine: engine.at(kept), clock: new Clock(), clicks: kept, help: "replay" });
  }
}
