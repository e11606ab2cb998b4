// What every view's model does. It is given one game, and does not know that there are others:
//
//   open → an action changes the game → commit stores it → settle works out the rest → onChange
//
// The view then shows its `scene` and its `controls`. No model touches the DOM.

import { writeLink } from "../shell/links.js";
import { sentenceFor } from "./errors.js";
import { settingsOf } from "./settings.js";

/** @import { Cell, Marks } from "flipfield/board" */
/** @import { Result, State } from "../shell/library.js" */
/** @import { Router } from "../shell/router.js" */
/** @import { Answer, TaskName, tasks } from "../shell/tasks.js" */

/** @typedef {Pick<Router, "save" | "start" | "bring" | "visit" | "isVisit" | "records" | "jobs" | "store">} Host */

/** Pasted text or a file, and how to read it. @typedef {{ text: string, game?: number, rules?: import("flipfield/slim").Rules }} Source */

/**
 * How a view's games are stored and listed. A `Game` is all that the page knows of one.
 * @template Game
 * @typedef {object} Format
 * @property {string} name
 * @property {string[]} shared The keys of the state that go into a link.
 * @property {(state: State) => Game} read Throws on a bad state.
 * @property {(game: Game) => State} write
 * @property {(source: Source) => Game} [fromText] Throws if the text is refused.
 * @property {(game: Game) => Pick<Scene, "kind" | "board"> & { title: string, outcome: string }} describe
 * @property {(game: Game) => Result | undefined} [resultOf] Only for a finished game that counts.
 * @property {(game: Game) => object} [settingsOf] The settings that would have made this game.
 */

/**
 * What has just happened.
 * @typedef {object} News
 * @property {string} [message] Shown in place of the scene's detail.
 * @property {string} [problem] Likewise, and beside the field that can mend it.
 * @property {string} [narration] For screen readers alone.
 * @property {Cell[][]} [waves] To animate.
 * @property {boolean} [isPointing] The scene's focus is to come into view, though it is not new.
 * @property {boolean} [isFromOtherTab]
 */

/**
 * What there is to show.
 * @typedef {object} Scene
 * @property {"reversi" | "minesweeper"} kind
 * @property {readonly string[]} board
 * @property {Marks} marks
 * @property {string} headline How the game stands. No message replaces it.
 * @property {string} detail
 * @property {string[]} readings The figures above the board.
 * @property {string} [legend] What the marks mean.
 * @property {Cell[]} [focus] Cells to bring into view, the most important first.
 */

/**
 * A button, a field, a list or a line of text. What it does not mention stays as index.html has it.
 * @typedef {object} Control
 * @property {string} [text]
 * @property {unknown} [isShown]
 * @property {unknown} [isEnabled]
 * @property {unknown} [isOn]
 * @property {string | number | boolean} [value]
 * @property {number} [max]
 * @property {string[]} [items] A menu's choices, or a list's buttons.
 * @property {(value: any) => unknown} [act] Gets a field's value, or an item's index.
 * @property {() => string} [copy] What the button copies.
 */

/** By their ids in index.html. A string is the text alone. @typedef {Record<string, Control | string>} Controls */

/**
 * @template Game
 * @template {object} Values
 */
export class Model {
  /** Set by `open`. */
  game = /** @type {Game} */ (undefined);
  /** @type {News} */
  news = {};
  /** @type {(import("./review.js").Review<any> & { scene: Scene }) | undefined} */
  review;
  isVisible = false;
  onChange = () => {};
  #settings;

  /** @param {Host} host @param {Format<Game>} format @param {Values} defaults */
  constructor(host, format, defaults) {
    this.host = host;
    this.jobs = host.jobs;
    this.format = format;
    this.#settings = settingsOf(host.store, format.name, defaults);
  }

  /** Shows a game. @type {(game: Game, news?: News) => void} */
  open(game, news = {}) {
    this.jobs.cancelAll();
    this.game = game;
    this.review = undefined;
    this.news = news;
    this.settle();
    this.onChange();
  }

  /** Stores and shows a change to the game. @type {(news?: News, isMove?: boolean) => void} */
  commit(news = {}, isMove = true) {
    if (this.host.save(this.game, isMove)) this.open(this.game, news);
  }

  /** Works out what follows from the game as it now is, and starts its jobs. */
  settle() {}

  /** Shows something that leaves the game as it is. @param {News} news */
  say(news) {
    this.news = news;
    this.onChange();
  }

  /** @param {boolean} isVisible */
  setVisible(isVisible) {
    this.isVisible = isVisible;
  }

  /** The game is about to leave the screen. */
  close() {
    this.setVisible(false);
    this.jobs.cancelAll();
  }

  /**
   * Starts a job. Its answer stays in `jobs.answers` until the game changes.
   * @type {<Name extends TaskName>(name: Name, args: Parameters<(typeof tasks)[Name]>,
   *   activity?: string, use?: (answer: NonNullable<Answer<Name>>) => void) => void}
   */
  run(name, args, activity = "", use = () => {}) {
    this.jobs.start(name, args, activity, ({ value, failure }) => {
      if (value) use(value);
      this.say(failure ? { problem: sentenceFor(failure, name) } : this.news);
    });
  }

  /** Shows another game, and says where an unfinished one has gone. @type {(game: Game, isUnfinished: unknown) => void} */
  leaveFor(game, isUnfinished) {
    const isKept = isUnfinished && !this.host.isVisit;
    this.host.start(game, isKept ? { message: "The game that you left is in the Library." } : {});
  }

  /** The address of this position, after the `#`. */
  get link() {
    const { name, write, shared } = this.format;
    return `${name}?${writeLink(write(this.game), shared, this.review?.position)}`;
  }

  get settings() {
    return this.#settings.read();
  }

  /** @param {Partial<Values>} changes */
  set(changes) {
    this.#settings.write(changes);
    this.onChange();
  }

  /** A field for each setting, under its name. @returns {Controls} */
  get controls() {
    const fields = Object.entries(this.settings).map(([name, value]) => {
      const typed = (/** @type {any} */ to) => (typeof value === "number" ? Number(to) : to);
      return [
        name,
        { value, act: (/** @type {any} */ to) => this.set(Object({ [name]: typed(to) })) },
      ];
    });
    return Object.fromEntries(fields);
  }

  /** For a view that has reviews. @type {(canReview: boolean, model: { openReview(): void, playOn(): void }) => Controls} */
  reviewControls(canReview, model) {
    const { review } = this;
    return {
      playing: { isShown: !review },
      review: { isShown: review },
      "open-review": { isShown: canReview, act: () => model.openReview() },
      "close-review": { act: () => this.open(this.game) },
      "play-on": { isEnabled: review?.canPlayOn, act: () => model.playOn() },
      ...review?.controls,
    };
  }
}

/**
 * What each view's model adds.
 * @typedef {Model<any, any> & { scene: Scene, newGame(): unknown, pick(cell: Cell, secondary: boolean): void,
 *   openReview?(at: number): void }} Playable
 */
