// <flipfield-board>: its properties, its events and its life in a page.

import { CHOICES, checkChoice, choice, longPressMs, reflect, rowsOf } from "./attributes.js";
import { draw } from "./draw.js";
import { Hand } from "./hand.js";
import { listenToKeys } from "./keyboard.js";
import { minesLook } from "./mines.js";
import { Openings } from "./openings.js";
import { listenToPinches, listenToPointers } from "./pointer.js";
import { listenToScrolls } from "./scrolls.js";
import { stonesLook } from "./stones.js";
import { adoptStyles, buildShadow, windowOf } from "./styles.js";
import { clamp, Viewport } from "./viewport.js";
import { timeWaves } from "./waves.js";
import { ENGLISH, naming } from "./words.js";

/** @import { Cell, FlipfieldBoard as Declared, Marks, View, Words } from "../types/board.js" */
/** @import { Gesture } from "./hand.js" */

const ZOOM_STEP = 1.4;
/** What a press on cells that are too small zooms them to. */
const AIMING_CELL = 36;
/** In the order that they are taken up: `view` needs the board. */
const PROPERTIES = [
  "kind",
  "coordinates",
  "orientation",
  "upright",
  "readOnly",
  "longPress",
  "words",
  "board",
  "waves",
  "marks",
  "view",
];
/** A server has no elements, but may still import this. @type {typeof HTMLElement} */
const Base = globalThis.HTMLElement ?? class {};

export class FlipfieldBoard extends Base {
  static observedAttributes = ["board", "upright", ...Object.keys(CHOICES)];

  #parts = buildShadow(this);
  #viewport = new Viewport(this.#parts);
  #openings = new Openings();
  #hand = new Hand(this.#viewport, {
    isMinefield: () => this.kind === "minesweeper",
    hasOpenedSince: (place, time) => {
      const [row, col] = this.#turned(place);
      return /\d/.test(this.#board[row][col]) && this.#openings.wasHiddenSince([row, col], time);
    },
    zoomIn: (place) => this.#zoom(AIMING_CELL, place),
    play: (place, gesture) => {
      this.#cursor = this.#turned(place);
      this.#play(gesture);
    },
  });
  /** What was last drawn of the hand, since most of its events change nothing. */
  #handShown = "";
  /** @type {readonly string[]} */
  #board = [];
  /** @type {Marks} */
  #marks = {};
  #words = ENGLISH;
  #look = minesLook([], {}, ENGLISH);
  /** @type {Declared["waves"]} */
  #waves = [];
  /** Which of `board` and `waves` the running script has set. @type {Set<string>} */
  #justSet = new Set();
  /** @type {ReturnType<typeof timeWaves> | undefined} */
  #animation;
  /** @type {Cell} */
  #cursor = [0, 0];
  #frameRequest = 0;
  #needsLayout = false;
  /** Undoes what was set up in the window that the board is in. */
  #leaveWindow = () => {};

  constructor() {
    super();
    const parts = this.#parts;
    const viewport = this.#viewport;
    const { frame, stage, buttons } = parts;
    const zoom = this.#zoom.bind(this);
    const zoomBy = (/** @type {number} */ steps) => {
      // The cursor is on the cell played or pointed at last, which should not slide out of view.
      const wasInView = viewport.isInView(this.#turned(this.#cursor));
      zoom(viewport.cellSize * ZOOM_STEP ** steps);
      if (wasInView) this.pointAt(this.#cursor);
    };
    listenToPointers(
      parts,
      this.#hand,
      () => (this.kind === "minesweeper" && !this.readOnly ? longPressMs(this) : Infinity),
      () => JSON.stringify(this.#handMarks()) === this.#handShown || this.#redraw(),
    );
    listenToPinches(parts, viewport, zoom);
    listenToKeys(frame, {
      zoom: zoomBy,
      move: (down, right) => this.#moveCursor(down, right),
      play: (gesture, time) => {
        const plays = this.#hand.strike(time, viewport.isInView(this.#turned(this.#cursor)));
        this.#showCursorAt(this.#cursor);
        if (plays) this.#play(gesture);
      },
    });
    buttons.zoomIn.onclick = () => zoomBy(1);
    buttons.zoomOut.onclick = () => zoomBy(-1);
    buttons.zoomWhole.onclick = () => zoom(viewport.limits.whole);
    frame.onscroll = () => {
      viewport.noteScroll();
      this.#redraw();
      this.#emit("viewchange", this.view);
    };
    frame.onfocus = () => frame.matches(":focus-visible") && this.#moveCursor(0, 0);
    frame.onblur = () => this.#redraw();
    stage.ontransitionend = () => this.#redraw();
  }

  connectedCallback() {
    // What a page set before this class was defined hides the accessors.
    for (const name of PROPERTIES.filter((name) => Object.hasOwn(this, name))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    const home = windowOf(this);
    const stay = new AbortController();
    const resizes = new home.ResizeObserver(() => this.#relayOut());
    resizes.observe(this.#parts.stage);
    // Zooming the page changes the device's pixels, and may leave the stage as it is.
    home.addEventListener("resize", () => this.#relayOut(), { signal: stay.signal });
    listenToScrolls(this.#parts.frame, () => this.#hand.noteScroll(this.#now()), stay.signal);
    this.#leaveWindow = () => {
      stay.abort();
      resizes.disconnect();
      home.cancelAnimationFrame(this.#frameRequest);
      this.#frameRequest = 0;
    };
    this.#update();
    this.#viewport.layOut();
  }

  disconnectedCallback() {
    this.#hand.forget();
    this.#leaveWindow();
  }

  adoptedCallback() {
    adoptStyles(this.#parts.shadow);
  }

  /**
   * What this throws, the browser reports as an uncaught error. The caller goes on.
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} value
   */
  attributeChangedCallback(name, before, value) {
    if (name === "board") this.#setBoard(rowsOf(value));
    else if (value !== before) {
      this.#update();
      if (name in CHOICES) checkChoice(this, /** @type {keyof typeof CHOICES} */ (name));
    }
  }

  get kind() {
    return choice(this, "kind");
  }

  set kind(kind) {
    reflect(this, "kind", kind);
  }

  get coordinates() {
    return choice(this, "coordinates");
  }

  set coordinates(coordinates) {
    reflect(this, "coordinates", coordinates);
  }

  get orientation() {
    return choice(this, "orientation");
  }

  set orientation(orientation) {
    reflect(this, "orientation", orientation);
  }

  get upright() {
    return this.hasAttribute("upright");
  }

  set upright(upright) {
    this.toggleAttribute("upright", Boolean(upright));
  }

  get readOnly() {
    return this.hasAttribute("readonly");
  }

  set readOnly(readOnly) {
    this.toggleAttribute("readonly", Boolean(readOnly));
  }

  get longPress() {
    return longPressMs(this);
  }

  set longPress(ms) {
    this.removeAttribute("longpress");
    reflect(this, "long-press", ms);
  }

  get board() {
    return this.#board;
  }

  set board(board) {
    const rows = rowsOf(board);
    const shown = this.#board;
    // Frameworks set the same board on every render, which must not end its waves.
    const isSame = rows.length === shown.length && rows.every((row, at) => row === shown[at]);
    if (!isSame) this.#setBoard(rows);
  }

  get waves() {
    return this.#waves;
  }

  set waves(waves) {
    this.#waves = waves ?? [];
    this.#animateOncePaired("waves");
  }

  get marks() {
    return this.#marks;
  }

  set marks(marks) {
    this.#marks = marks ?? {};
    this.#update();
  }

  /** @type {Partial<Words>} */
  get words() {
    return this.#words;
  }

  set words(words) {
    this.#words = { ...ENGLISH, ...words };
    this.#update();
  }

  /** @type {View} */
  get view() {
    return this.#viewport.view;
  }

  set view(view) {
    this.#viewport.view = view;
    this.#redraw();
  }

  get animationLeft() {
    return Math.max(0, (this.#animation?.end ?? 0) - performance.now());
  }

  /** @type {Declared["show"]} */
  show(board, { waves = [] } = {}) {
    const rows = rowsOf(board);
    this.#openings.noteReplaced(this.#board, this.#now());
    this.#board = rows;
    this.#update();
    this.#animate(waves);
  }

  /**
   * @param {Cell} cell
   * @param {readonly Cell[]} [others]
   */
  pointAt(cell, others = []) {
    this.#cursor = this.#nearest(cell);
    this.#viewport.bringIntoView(
      this.#turned(this.#cursor),
      others.map((cell) => this.#turned(cell)),
    );
    this.#redraw();
  }

  /** @param {readonly Cell[]} cells */
  reveal(cells) {
    const viewport = this.#viewport;
    const places = cells.map((cell) => this.#turned(this.#nearest(cell)));
    if (places.length === 0) return;
    const cellSize = viewport.sizeToShow(places);
    if (cellSize < viewport.cellSize) this.#zoom(cellSize);
    viewport.bringIntoView(places[0], places);
  }

  /** The nearest cell that is on the board. @type {(cell: Cell) => Cell} */
  #nearest([row, col]) {
    const [rows, cols] = this.#size();
    return [clamp(row, 0, rows - 1), clamp(col, 0, cols - 1)];
  }

  /** @returns {Cell} */
  #size() {
    return [this.#board.length, this.#board[0]?.length ?? 0];
  }

  /** @param {readonly string[]} rows */
  #setBoard(rows) {
    this.show(rows);
    this.#animateOncePaired("board");
  }

  /** A framework sets the two in either order. @param {"board" | "waves"} name */
  #animateOncePaired(name) {
    const justSet = this.#justSet.add(name);
    queueMicrotask(() => justSet.clear());
    if (justSet.size < 2) return;
    justSet.clear();
    this.#animate(this.#waves);
  }

  /** @param {Declared["waves"]} waves */
  #animate(waves) {
    const isStill =
      waves.length === 0 || windowOf(this).matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.#animation = isStill ? undefined : timeWaves(waves, this.#look.waveMs);
  }

  #isTurned() {
    return this.kind === "reversi" && choice(this, "orientation") === "O";
  }

  /** A cell's place on the screen, or the cell in a place. @type {(cell: Cell) => Cell} */
  #turned([row, col]) {
    const { rows, cols } = this.#viewport;
    return this.#isTurned()
      ? [rows - 1 - row, cols - 1 - col]
      : this.#viewport.transposed([row, col]);
  }

  #names() {
    return naming(this.kind, this.coordinates, this.#words);
  }

  /** After any change to what is shown. */
  #update() {
    const board = this.#board;
    const words = this.#words;
    const { frame, buttons } = this.#parts;
    this.#look = (this.kind === "reversi" ? stonesLook : minesLook)(board, this.#marks, words);
    const [rows, cols] = this.#size();
    const isUpright = this.upright && this.kind === "minesweeper";
    if (this.#viewport.fit([rows, cols], this.coordinates !== "none", isUpright)) {
      this.#cursor = [rows >> 1, cols >> 1];
      this.#hand.cancel();
    }
    frame.setAttribute("aria-label", words[this.kind]);
    buttons.zoomIn.setAttribute("aria-label", words.zoomIn);
    buttons.zoomOut.setAttribute("aria-label", words.zoomOut);
    buttons.zoomWhole.textContent = words.zoomWhole;
    if (this.#showsCursor()) this.#sayCursor();
    this.#redraw();
  }

  #showsCursor() {
    const { shadow, frame } = this.#parts;
    return this.#hand.usesKeys && shadow.activeElement === frame && this.#board.length > 0;
  }

  #sayCursor() {
    const notes = this.#look.describe(...this.#cursor).filter(Boolean);
    const words = `${this.#names().cell(this.#viewport.transposed(this.#cursor))}: ${notes.join(", ")}`;
    // Screen readers repeat a live region that is rewritten, even with the same words.
    if (this.#parts.voice.textContent !== words) this.#parts.voice.textContent = words;
  }

  /**
   * @param {number} down
   * @param {number} right
   */
  #moveCursor(down, right) {
    this.#hand.steer();
    const [row, col] = this.#turned(this.#cursor);
    this.#showCursorAt(this.#turned([row + down, col + right]));
  }

  /** @param {Cell} cell */
  #showCursorAt(cell) {
    if (this.#board.length === 0) return;
    this.pointAt(cell);
    this.#sayCursor();
  }

  /** By the clock that its window's events have. */
  #now() {
    return windowOf(this).performance.now();
  }

  /** What the pointer lights and presses, as places on the screen. */
  #handMarks() {
    if (this.readOnly) return {};
    const { lit, pressed: { cell, gesture, isLong } = {} } = this.#hand;
    if (isLong) return { held: cell };
    const cells = cell && gesture ? this.#look.pressedBy(this.#turned(cell), gesture) : [];
    return { lit: cell ?? lit, pressed: cells.map((each) => this.#turned(each)) };
  }

  /** @param {Gesture} gesture */
  #play(gesture) {
    this.#redraw();
    if (this.readOnly || this.#board.length === 0) return;
    const cell = [...this.#cursor];
    if (gesture !== "chord") this.#emit("pick", { cell, secondary: gesture === "secondary" });
    else if (this.kind === "minesweeper") this.#emit("chord", { cell });
  }

  /**
   * @param {number} cellSize
   * @param {Cell} [fixed]
   */
  #zoom(cellSize, fixed) {
    if (!this.#viewport.canZoom) return;
    this.#viewport.zoomTo(cellSize, fixed);
    this.#hand.noteScroll(this.#now());
    this.#redraw();
    this.#emit("viewchange", this.view);
  }

  /**
   * @param {string} type
   * @param {object} detail
   */
  #emit(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  /** It waits for the next frame, since a ResizeObserver must not resize what it watches. */
  #relayOut() {
    this.#needsLayout = true;
    this.#redraw();
  }

  /** Draws on the next frame, however often it is called before then. */
  #redraw() {
    if (this.#frameRequest || !this.isConnected) return;
    this.#frameRequest = windowOf(this).requestAnimationFrame(() => {
      this.#frameRequest = 0;
      if (this.#needsLayout) this.#viewport.layOut();
      this.#needsLayout = false;
      const now = performance.now();
      if (this.#animation && now >= this.#animation.end) this.#animation = undefined;
      if (this.#animation) this.#redraw();
      const { cellSize, limits } = this.#viewport;
      const { zoomIn, zoomOut } = this.#parts.buttons;
      zoomIn.setAttribute("aria-disabled", `${cellSize >= limits.largest}`);
      zoomOut.setAttribute("aria-disabled", `${cellSize <= limits.whole}`);
      const { hint, played } = this.#marks;
      this.#handShown = JSON.stringify(this.#handMarks());
      draw(this.#parts, this.#viewport, {
        look: this.#look,
        names: this.#names(),
        progress: (row, col) => this.#animation?.progress(row, col, now) ?? 1,
        isTurned: this.#isTurned(),
        cursor: this.#showsCursor() ? this.#turned(this.#cursor) : undefined,
        ...this.#handMarks(),
        hint: hint && this.#turned(hint),
        played: played && this.#turned(played),
      });
    });
  }
}
