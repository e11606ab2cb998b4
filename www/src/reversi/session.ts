// A game of Reversi, against the computer or a friend.

import { batch, signal } from "@preact/signals";
import {
  type Cell,
  type Evaluation,
  type Player,
  Reversi,
  type Rules,
  type Suggestion,
} from "flipfield/slim";
import type { Reading } from "../store/format";
import { Settings } from "../store/settings";
import { animationLeft } from "../ui/Board";
import { type Host, leaveFor } from "../ui/feature";
import { Reviewer } from "../ui/reviewer";
import type { News, Scene } from "../ui/scene";
import { Task } from "../ui/task";
import { COLOURS, joined, sentenceFor } from "../ui/words";
import {
  FRIEND,
  hasPersonMoved,
  isComputer,
  newSeed,
  REVERSI_FORMAT,
  type ReversiGame,
} from "./format";
import { recordedResult } from "./recorded";
import { ReversiReview } from "./review";
import { nameOf, narrate, pass, whoseTurn } from "./words";

const HINT_LEVEL = 4;
const PAUSE_MS = 300;
/** The tab that made the move should make the reply, unless it has been closed. */
const FOLLOWER_PAUSE_MS = 4000;

interface Choices {
  level: number;
  side: Player;
  rules: Rules;
}

export const settings = new Settings<Choices>("reversi", { level: 2, side: "X", rules: "chain" });

export function newGame(): ReversiGame {
  const { level, side, rules } = settings.value;
  const game = new Reversi({ rules: rules === "classic" ? rules : "chain" }).save();
  return REVERSI_FORMAT.read({ game, level: `${level}`, side });
}

export class ReversiSession {
  readonly host: Host<ReversiGame>;
  readonly news = signal<News>({});
  readonly reviewer: Reviewer<ReversiReview>;
  /** The computer's reply. */
  readonly search: Task<Suggestion | null>;
  /** The hint: each legal move's score. */
  readonly scoring: Task<Evaluation[]>;

  constructor(host: Host<ReversiGame>) {
    this.host = host;
    this.news.value = { message: host.arrival.message };
    this.search = new Task(host.life);
    this.scoring = new Task(host.life);
    this.reviewer = new Reviewer(
      host,
      (page, spot) => new ReversiReview(page, this.game.engine, spot),
    );
    if (!(this.canReview && this.reviewer.resume())) this.#reply(host.arrival.isFromOtherTab);
  }

  get game(): ReversiGame {
    return this.host.opened.game.value;
  }

  get isPersonsTurn(): boolean {
    const { turn } = this.game.engine;
    return turn !== null && !isComputer(this.game, turn);
  }

  /** Not while it would help in a game that counts. */
  get canReview(): boolean {
    return !this.game.engine.turn || this.game.rankedLevel === undefined;
  }

  get scene(): Scene {
    const { game, isPersonsTurn } = this;
    const { engine } = game;
    const scores = this.scoring.answer.value;
    const hint = scores?.[0].cell;
    const failure = this.search.failure.value ?? this.scoring.failure.value;
    const isNew = isPersonsTurn && !hasPersonMoved(game);
    return {
      board: engine.board,
      marks: {
        last: engine.history.at(-1)?.cell,
        legal: isPersonsTurn ? engine.moves() : [],
        hint,
        scores,
      },
      legend:
        scores &&
        `${COLOURS[engine.turn as Player]}’s final lead · ${scores.every(({ exact }) => exact) ? "Exact" : "~ is an estimate"}`,
      headline:
        recordedResult(engine) ||
        joined([pass(engine, game.level === FRIEND ? undefined : game.side), whoseTurn(game)]),
      detail: failure
        ? sentenceFor(failure)
        : hint
          ? `Try ${nameOf(hint)}, the ringed cell.`
          : isNew
            ? "Play on a dot to trap stones and turn them."
            : "",
    };
  }

  /** Starts the computer's reply, if it has the move. */
  #reply(isFromOtherTab = false): void {
    const { engine, level, seed } = this.game;
    this.search.clear();
    this.scoring.clear();
    if (!isComputer(this.game, engine.turn)) return;
    const think = async (signal: AbortSignal): Promise<Suggestion | null> => {
      const found = await this.host.engine.suggest(engine, {
        level,
        seed: seed + engine.moveCount,
        signal,
      });
      // The search starts at once, but its move waits until the last one has been seen.
      const pause = isFromOtherTab ? FOLLOWER_PAUSE_MS : animationLeft() + PAUSE_MS;
      await new Promise((resolve) => setTimeout(resolve, pause));
      return found;
    };
    this.search.start(think, (found) => found && this.#play(found.cell));
  }

  pick(cell: Cell): void {
    const { engine } = this.game;
    if (!engine.turn) this.news.value = { narration: "The game is over." };
    else if (!this.isPersonsTurn)
      this.news.value = { ...this.news.value, narration: "Wait for the computer." };
    else if (engine.isLegal(cell)) this.#play(cell);
    else this.news.value = { message: `No move at ${nameOf(cell)}. Play on a dot.` };
  }

  #play(cell: Cell): void {
    const { engine, level, rankedLevel } = this.game;
    const player = engine.turn as Player;
    const isComputers = isComputer(this.game, player);
    const move = engine.play(cell);
    batch(() => {
      const changes = isComputers && level !== rankedLevel ? { rankedLevel: undefined } : {};
      this.host.opened.save(changes, isComputers ? "other" : "move");
      this.news.value = { waves: move.waves, narration: narrate(player, move) };
      this.#reply();
    });
  }

  /** On the computer's turn, it has the computer think again. */
  hint(): void {
    this.news.value = {};
    if (!this.isPersonsTurn) this.#reply();
    else
      this.scoring.start((signal) =>
        this.host.engine.evaluate(this.game.engine, { level: HINT_LEVEL, signal }),
      );
  }

  undo(): void {
    const { engine, inherited } = this.game;
    while (engine.undo() && isComputer(this.game, engine.turn));
    this.host.opened.save({ inherited: inherited && Math.min(inherited, engine.moveCount) });
    this.news.value = { narration: "Took back the last move." };
    this.#reply();
  }

  start(): void {
    leaveFor(this.host, newGame(), this.game.engine.turn !== null);
  }

  /** A game under way keeps its rules and sides, and a finished one its level too. */
  choose(changes: Partial<Choices>): void {
    settings.change(changes);
    const { engine, level, rankedLevel } = this.game;
    if (rankedLevel !== undefined && !hasPersonMoved(this.game)) this.start();
    else if (changes.level && level !== FRIEND && engine.turn) {
      this.host.opened.save({ level: changes.level }, "other");
      if (!this.reviewer.review.value) this.#reply();
    }
  }

  /** What the player should know about this game and the settings. */
  get settingsNote(): string {
    const { engine, level, side, rankedLevel = level } = this.game;
    const wanted = settings.value;
    const isSameSide = level === FRIEND || side === wanted.side;
    if (level !== wanted.level || !isSameSide || engine.rules !== wanted.rules) {
      const opponent = level === FRIEND ? "is between two people" : `is against level ${level}`;
      return `These apply from the next game. This one ${opponent}, under ${engine.rules} rules.`;
    }
    return rankedLevel === level
      ? ""
      : "Once the computer moves at another level, this game counts in no statistics.";
  }

  /** Reads the text that was brought in another way. Returns why not, if it is refused. */
  reread(reading: Reading): string {
    const { origin } = this.game;
    try {
      if (origin) this.host.visit("reversi", { ...origin.source, ...reading }, "replaceState");
      return "";
    } catch (error) {
      return `That game was not opened. ${sentenceFor(error)}`;
    }
  }

  openReview(): void {
    this.search.clear();
    this.scoring.clear();
    this.reviewer.open();
  }

  closeReview(): void {
    this.reviewer.close();
    this.news.value = {};
    this.#reply();
  }

  /** A new game from a position of the review, in which the person has the move. */
  playOn(from: Reversi): void {
    // A transcript leaves the record's names behind.
    const engine = Reversi.load(from.transcript || new Reversi({ rules: "classic" }).save());
    const { level } = this.game.rankedLevel === undefined ? settings.value : this.game;
    this.host.start(
      { engine, level, side: engine.turn ?? "X", seed: newSeed(), inherited: engine.moveCount },
      { isKept: true },
    );
  }
}
