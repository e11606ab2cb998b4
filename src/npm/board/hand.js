// What the player's mouse, finger, pen and keys mean. It is a state machine with no DOM and no clock.
//
//   idle --down--> pressing --up--> plays its cell, and is idle
//                     |
//                     +--moves away--> panning (a mouse or pen), or idle (the browser pans for a finger)
//
// A press plays at most once, and only a cell that the player could see when aiming it.

/** @import { Cell } from "../types/board.js" */

/** @typedef {"primary" | "secondary" | "chord"} Gesture */
/**
 * A pointer at one moment. `buttons` are all that are down, as in the DOM, and a finger is the left one.
 * @typedef {{ device: "mouse" | "pen" | "touch", x: number, y: number, time: number, buttons: number, hasControl?: boolean }} Sample
 */
/**
 * @typedef {object} Surface Where the cells are on the screen.
 * @property {(x: number, y: number) => Cell | undefined} cellAt
 * @property {(x: number, y: number) => Cell} placeAt In fractions of cells.
 * @property {(place: Cell, x: number, y: number) => void} drag
 * @property {number} cellSize
 * @property {boolean} canPan
 * @property {boolean} canZoom
 */
/**
 * @typedef {object} Board
 * @property {() => boolean} isMinefield
 * @property {(cell: Cell, time: number) => boolean} hasOpenedSince
 * @property {(cell: Cell, gesture: Gesture) => void} play
 * @property {(cell: Cell) => void} zoomIn
 */
/**
 * @typedef {object} Press
 * @property {Sample} start
 * @property {Sample} aim Where the pointer was when it chose `cell`.
 * @property {Cell | undefined} cell None while a mouse is off the board.
 * @property {Gesture} gesture
 * @property {Cell} place What a drag would hold.
 * @property {boolean} [isLong]
 */

const [LEFT, RIGHT, MIDDLE] = [1, 2, 4];
/** @type {Record<number, Gesture | undefined>} */
const GESTURES = {
  [LEFT]: "primary",
  [RIGHT]: "secondary",
  [MIDDLE]: "chord",
  [LEFT | RIGHT]: "chord",
};

/** A press may slide this far over the edge of its cell before it is a drag. */
const SLIDE_PIXELS = 10;
/** No one can aim at a smaller cell, so a press on one zooms in. */
const SMALLEST_TARGET = { mouse: 8, pen: 8, touch: 24 };
/** A board that moved this recently may still be gliding, and a finger lands on it to stop it. */
const GLIDE_MS = 100;
/** The slowest double tap. Its second half was aimed before the first took effect. */
export const SEEING_MS = 500;
/** How far apart the halves of a double tap may land. */
const DOUBLE_TAP_PIXELS = 16;

/** @type {(a: Sample, b: Sample) => number} */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
/** @type {(a?: Cell, b?: Cell) => boolean} */
const isSame = (a, b) => `${a}` === `${b}`;

export class Hand {
  /** Whether the keys were used last, so that their cursor shows. */
  usesKeys = false;
  /** @type {{ press?: Press, grabbed?: Cell }} Idle with neither. */
  #state = {};
  /** A mouse or a pen over the board. @type {Sample | undefined} */
  #hovering;
  /** @type {{ at: Sample, cell: Cell } | undefined} */
  #lastTap;
  /** When each of these last took the player by surprise. */
  #changedAt = { scroll: -Infinity, zoom: -Infinity, cursor: -Infinity };
  #surface;
  #board;

  /** @param {Surface} surface @param {Board} board */
  constructor(surface, board) {
    this.#surface = surface;
    this.#board = board;
  }

  /** The cell under a mouse or a pen. */
  get lit() {
    const at = this.#hovering;
    return at && !this.#state.grabbed ? this.#surface.cellAt(at.x, at.y) : undefined;
  }

  /** The press, if releasing it now would play. */
  get pressed() {
    const { press } = this.#state;
    return press && this.#isAimed(press) && !this.#isTooSmall(press) ? press : undefined;
  }

  /** A finger lands, or any button goes down. @param {Sample} at */
  down(at) {
    if (this.#state.grabbed && at.buttons & (at.buttons - 1)) return;
    const [cell, gesture] = [this.#surface.cellAt(at.x, at.y), GESTURES[at.buttons]];
    const place = this.#surface.placeAt(at.x, at.y);
    this.#state = cell && gesture ? { press: { start: at, aim: at, cell, gesture, place } } : {};
    // A flag cannot lose the game, and the button is then free to join the left one in a chord.
    if (gesture === "secondary" && this.#board.isMinefield()) this.up(at);
  }

  /** @param {Sample} at */
  move(at) {
    this.#hovering = at.device === "touch" ? undefined : at;
    // Its release was lost, as to a menu.
    if (at.buttons === 0) this.cancel();
    const { press } = this.#state;
    if (press && distance(at, press.aim) > 0) this.#slide(press, at);
    if (this.#state.grabbed) this.#surface.drag(this.#state.grabbed, at.x, at.y);
  }

  /** A finger lifts, or any button comes up. @param {Sample} at */
  up(at) {
    this.move({ ...at, buttons: this.#state.press?.start.buttons ?? 0 });
    const { press } = this.#state;
    this.cancel();
    if (!press?.cell || !this.#isAimed(press)) return;
    if (this.#isTooSmall(press)) {
      this.#changedAt.zoom = at.time;
      return this.#board.zoomIn(press.cell);
    }
    this.#lastTap = { at, cell: press.cell };
    this.usesKeys = false;
    const hadControl = press.start.hasControl || at.hasControl;
    const flags = press.isLong || (press.gesture === "primary" && hadControl);
    this.#board.play(press.cell, flags ? "secondary" : press.gesture);
  }

  /** The press has lasted as long as a long one. Says whether it is one. */
  rest() {
    const { press } = this.#state;
    if (!press || press.start.device === "mouse") return false;
    press.isLong = true;
    return Boolean(this.pressed);
  }

  /** The press is over, and plays nothing. */
  cancel() {
    this.#state = {};
  }

  leave() {
    this.#hovering = undefined;
  }

  /** The cells have scrolled or changed size. @param {number} time */
  noteScroll(time) {
    this.#changedAt.scroll = time;
  }

  /** A key has moved the cursor. */
  steer() {
    this.usesKeys = true;
    this.#changedAt.cursor = -Infinity;
  }

  /**
   * Says whether a key plays the cursor's cell. Otherwise it only shows the cursor.
   * @param {number} time
   * @param {boolean} isCursorInView
   */
  strike(time, isCursorInView) {
    if (!this.usesKeys || !isCursorInView) this.#changedAt.cursor = time;
    this.usesKeys = true;
    return time >= this.#changedAt.cursor + SEEING_MS;
  }

  /** For another window, which has a clock of its own. */
  forget() {
    this.#state = {};
    this.#hovering = this.#lastTap = undefined;
    this.#changedAt = { scroll: -Infinity, zoom: -Infinity, cursor: -Infinity };
  }

  /** @param {Press} press @param {Sample} to */
  #slide(press, to) {
    const { start } = press;
    if (start.device === "mouse" && (!this.#surface.canPan || start.buttons & RIGHT)) {
      Object.assign(press, { aim: to, cell: this.#surface.cellAt(to.x, to.y) });
      return;
    }
    const share = Math.max(0, 1 - SLIDE_PIXELS / distance(start, to));
    const [x, y] = [start.x + (to.x - start.x) * share, start.y + (to.y - start.y) * share];
    if (isSame(this.#surface.cellAt(x, y), press.cell)) return;
    this.#state = start.device === "touch" ? {} : { grabbed: press.place };
  }

  /** Whether its cell is still where it was chosen, and the player had time to see it. @param {Press} press */
  #isAimed({ start, aim, cell, isLong }) {
    const seenBy = start.time - SEEING_MS;
    const isThere = cell && isSame(this.#surface.cellAt(aim.x, aim.y), cell);
    if (!isThere || this.#changedAt.zoom > seenBy) return false;
    // A click often follows the wheel closely, and a double click is meant as two.
    if (start.device === "mouse") return true;
    if (start.time < this.#changedAt.scroll + GLIDE_MS) return false;
    const last = this.#lastTap;
    const isSecond =
      last &&
      last.at.time > seenBy &&
      (isSame(last.cell, cell) || distance(last.at, start) < DOUBLE_TAP_PIXELS);
    return isLong || !(isSecond || this.#board.hasOpenedSince(cell, seenBy));
  }

  /** @param {Press} press */
  #isTooSmall({ start }) {
    return this.#surface.canZoom && this.#surface.cellSize < SMALLEST_TARGET[start.device];
  }
}
