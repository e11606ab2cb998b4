// A game of Reversi, against the computer or a friend.

import { Reversi } from "flipfield/slim";
import { firstReadable } from "./files.js";
import { Model } from "./model.js";
import {
  FRIEND,
  hasPersonMoved,
  isComputer,
  newSeed,
  REVERSI_FORMAT,
  scoreOf,
} from "./reversi-format.js";
import { ReversiReview } from "./reversi-review.js";
import { headline, narrate, pass, place } from "./reversi-words.js";
import { capital, sentenceFor } from "./words.js";

/** @import { Cell, Player, Rules } from "flipfield/slim" */
/** @import { Scene, Services } from "./model.js" */
/** @import { Match } from "./reversi-format.js" */

/** @typedef {{ level: number, side: Player, rules: Rules }} Settings */

const HINT_LEVEL = 4;
const PAUSE_MS = 300;
/** The tab that made the move should make the reply, unless it has been closed. */
const FOLLOWER_PAUSE_MS = 4000;
/** Naming a game means reading the whole file again, so those of a longer one only have numbers. */
const MOST_NAMED_GAMES = 100;

/** @extends {Model<Match, Settings>} */
export class ReversiModel extends Model {
  /** @type {ReversiReview | undefined} */
  review;
  /** The text that was brought last, if it holds several games. @type {{ text: string, names: string[], chosen: number, round?: Match } | undefined} */
  #file;
  /** How long the board's waves still run. The view supplies it. */
  animationLeft = () => 0;
  /** @type {Cell | undefined} */
  #hint;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #replyTimer;

  /** @param {Services} services */
  constructor(services) {
    super(services, REVERSI_FORMAT, { level: 2, side: "X", rules: "chain" });
  }

  /** @returns {Match} */
  firstRound() {
    const { level, side, rules } = this.settings;
    const game = new Reversi({ rules: rules === "classic" ? rules : "chain" }).save();
    return REVERSI_FORMAT.read({ game, level: `${level}`, side });
  }

  /** @param {Match} match */
  settingsFrom({ game, level, side }) {
    return { level, side, rules: game.rules };
  }

  settle() {
    clearTimeout(this.#replyTimer);
    this.review = undefined;
    this.#hint = undefined;
    this.#reply();
  }

  close() {
    clearTimeout(this.#replyTimer);
    super.close();
  }

  get isPersonsTurn() {
    const { turn } = this.current.game;
    return turn !== null && !isComputer(this.current, turn);
  }

  /** @returns {Scene} */
  get scene() {
    if (this.review) return this.review.scene;
    const { game, level } = this.current;
    const { X, O } = game.score;
    const advice = this.#hint && `Try ${place(this.#hint)}, the ringed cell.`;
    const isNew = this.isPersonsTurn && !hasPersonMoved(this.current);
    const legal = this.isPersonsTurn ? game.moves() : [];
    return {
      kind: "reversi",
      board: game.board,
      marks: { last: game.history.at(-1)?.cell, legal, hint: this.#hint },
      focus: this.#hint && [this.#hint],
      headline: [pass(this.current), headline(this.current)].join(" ").trim(),
      detail: advice ?? (isNew ? "Play on a dot to trap stones and turn them." : ""),
      readings: [
        `Black ${X} · White ${O}`,
        `${capital(game.rules)} rules`,
        level === FRIEND ? "" : `Level ${level}`,
      ],
    };
  }

  /** @param {Cell} cell */
  pick(cell) {
    const { game } = this.current;
    if (!game.turn) this.say({ narration: "The game is over." });
    else if (!this.isPersonsTurn) this.say({ narration: "Wait for the computer." });
    else if (game.moves().some((move) => `${move}` === `${cell}`)) this.#play(cell);
    else this.say({ message: `No move at ${place(cell)}. Play on a dot.` });
  }

  /** @param {Cell} cell */
  #play(cell) {
    const player = /** @type {Player} */ (this.current.game.turn);
    const move = this.current.game.play(cell);
    this.commit({ waves: move.waves, narration: narrate(player, move) });
  }

  #reply() {
    const { game, level, seed } = this.current;
    if (!isComputer(this.current, game.turn)) return;
    this.jobs.start("suggest", [game.save(), { level, seed: seed + game.moveCount }], {
      activity: "Thinking",
      answer: (suggestion) => {
        if (!suggestion) return;
        // The search starts at once, but its move waits until the last one has been seen.
        const pause = this.isFollowing ? FOLLOWER_PAUSE_MS : this.animationLeft() + PAUSE_MS;
        this.#replyTimer = setTimeout(() => this.#play(suggestion.cell), pause);
      },
      ended: this.ended,
    });
  }

  hint() {
    if (!this.isPersonsTurn) return;
    this.jobs.start("suggest", [this.current.game.save(), { level: HINT_LEVEL }], {
      activity: "Looking",
      answer: (suggestion) => {
        this.#hint = suggestion?.cell;
        this.say({});
      },
      ended: this.ended,
    });
    this.onChange();
  }

  get canUndo() {
    return hasPersonMoved(this.current);
  }

  undo() {
    if (!this.canUndo) return;
    const { game } = this.current;
    while (game.undo() && isComputer(this.current, game.turn));
    this.commit({ narration: "Took back the last move." });
  }

  start() {
    this.replace(this.firstRound(), this.farewell);
  }

  /** A game under way keeps its rules, and who plays which stones. @param {Partial<Settings>} changes */
  choose(changes) {
    this.set(changes);
    if (this.format.progress(this.current) === "untouched") this.start();
    else if (changes.level && this.current.level !== FRIEND) {
      this.current.level = changes.level;
      this.commit();
    }
  }

  /** Set when this game is not what the settings ask for. */
  get settingsNote() {
    const { game, level, side } = this.current;
    const wanted = this.settings;
    const isSameSide = level === FRIEND || side === wanted.side;
    if (level === wanted.level && isSameSide && game.rules === wanted.rules) return "";
    const opponent = level === FRIEND ? "is between two people" : `is against level ${level}`;
    return `These apply from the next game. This one ${opponent}, under ${game.rules} rules.`;
  }

  /** The games to choose from, while one of a file's is open. */
  get file() {
    return this.#file?.round === this.current ? this.#file : undefined;
  }

  /** @param {string} text */
  bring(text) {
    try {
      const count = Reversi.count(text);
      const names = Array.from({ length: count }, (_, game) => {
        const name = `Game ${game + 1} of ${count}`;
        return count > MOST_NAMED_GAMES ? name : `${name}${describe(text, game)}`;
      });
      firstReadable(count, (game) => this.#openGame(text, game, names));
    } catch (error) {
      this.refuse(error);
    }
  }

  /** @param {number} index Into the file's games. */
  chooseGame(index) {
    try {
      if (this.#file) this.#openGame(this.#file.text, index, this.#file.names);
    } catch (error) {
      this.say({ message: `Game ${index + 1} was not opened. ${sentenceFor(error)}` });
    }
  }

  /**
   * @param {string} text
   * @param {number} chosen
   * @param {string[]} names
   */
  #openGame(text, chosen, names) {
    const game = Reversi.load(text, { game: chosen });
    /** @type {Match} */
    const round = { game, level: FRIEND, side: "X", seed: newSeed(), isShared: true };
    this.#file = names.length > 1 ? { text, names, chosen, round } : undefined;
    this.replace(round);
    if (game.moveCount > 0) this.openReview();
  }

  get canReview() {
    const { game, isShared } = this.current;
    return game.moveCount > 0 && (game.winner !== null || isShared);
  }

  openReview() {
    clearTimeout(this.#replyTimer);
    this.jobs.cancelAll();
    this.review = new ReversiReview(this.current.game, this.jobs, () => this.onChange());
    this.say({});
  }

  closeReview() {
    this.jobs.cancelAll();
    this.settle();
    this.say({});
  }

  /** A new game from the position under review. In someone else's game, the person takes the move. */
  playOn() {
    if (!this.review) return;
    const { game } = this.review;
    const { level, side, isShared } = this.current;
    const players = isShared
      ? { level: this.settings.level, side: game.turn ?? side }
      : { level, side };
    this.replace({ game, ...players, seed: newSeed(), isShared: false });
  }
}

/**
 * How one of a file's games ends, to tell it from the others.
 * @param {string} text
 * @param {number} index
 */
function describe(text, index) {
  try {
    return `: ${scoreOf(Reversi.load(text, { game: index }))}`;
  } catch {
    return ": damaged";
  }
}
