// <flipfield-board>: its properties, its events and its life in a page.

import { draw } from "./draw.js";
import { listenToKeys } from "./keyboard.js";
import { minesLook } from "./mines.js";
import { listenToPinches, listenToPointers } from "./pointer.js";
import { stonesLook } from "./stones.js";
import { buildShadow } from "./styles.js";
import { clamp, Viewport } from "./viewport.js";
import { timeWaves } from "./waves.js";
import { ENGLISH, naming } from "./words.js";

/** @import { Cell, FlipfieldBoard as Declared, Marks, View, Words } from "../types/board.js" */
/** @import { Gesture } from "./pointer.js" */

const ZOOM_STEP = 1.4;
const LONG_PRESS_MS = 400;
const PROPERTIES = [
  "kind",
  "coordinates",
  "readOnly",
  "longPress",
  "words",
  "board",
  "marks",
  "view",
];
/** A server has no elements, but may still import this. @type {typeof HTMLElement} */
const Base = globalThis.HTMLElement ?? class {};

/** @param {readonly string[] | string | null | undefined} board */
function rowsOf(board) {
  const rows = typeof board === "string" ? (board.match(/[^\s/]+/g) ?? []) : [...(board ?? [])];
  const odd = rows.findIndex((row) => !row?.length || row.length !== rows[0].length);
  if (odd < 0) return rows;
  const message = `row ${odd} (counting from 0) of the board is empty, or not as long as the first`;
  throw Object.assign(new TypeError(message), { code: "INVALID_BOARD" });
}

export class FlipfieldBoard extends Base {
  static observedAttributes = ["kind", "board", "coordinates"];

  #parts = buildShadow(this);
  #viewport = new Viewport(this.#parts);
  /** @type {readonly string[]} */
  #board = [];
  /** @type {Marks} */
  #marks = {};
  #words = ENGLISH;
  #look = minesLook([], {}, ENGLISH);
  /** @type {ReturnType<typeof timeWaves> | undefined} */
  #waves;
  /** @type {Cell} */
  #cursor = [0, 0];
  #usesKeyboard = false;
  /** @type {Cell | undefined} */
  #held;
  #frameRequest = 0;
  #needsLayout = false;
  #resizes = new ResizeObserver(() => this.#relayOut());
  #onWindowResize = () => this.#relayOut();
  #dropPress;

  constructor() {
    super();
    const parts = this.#parts;
    const viewport = this.#viewport;
    const { frame, stage, buttons } = parts;
    const zoom = this.#zoom.bind(this);
    const zoomBy = (/** @type {number} */ steps) => {
      // The cursor is on the cell played or pointed at last, which should not slide out of view.
      const wasInView = viewport.isInView(this.#cursor);
      zoom(viewport.cellSize * ZOOM_STEP ** steps);
      if (wasInView) this.pointAt(this.#cursor);
    };
    this.#dropPress = listenToPointers(parts, viewport, {
      zoom,
      play: (cell, gesture) => {
        this.#cursor = cell;
        this.#usesKeyboard = false;
        this.#play(gesture);
      },
      hold: (cell) => {
        this.#held = cell;
        this.#redraw();
      },
      longPressMs: () =>
        this.kind === "minesweeper" && !this.readOnly ? this.longPress : Infinity,
    });
    listenToPinches(parts, viewport, zoom);
    listenToKeys(frame, {
      zoom: zoomBy,
      move: (down, right) => this.#moveCursor(down, right),
      play: (gesture) => {
        this.#moveCursor(0, 0);
        this.#play(gesture);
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
    for (const name of PROPERTIES.filter((each) => Object.hasOwn(this, each))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    this.#resizes.observe(this.#parts.stage);
    // Zooming the page changes the device's pixels, and may leave the stage as it is.
    addEventListener("resize", this.#onWindowResize);
    this.#update();
    this.#viewport.layOut();
  }

  disconnectedCallback() {
    this.#resizes.disconnect();
    removeEventListener("resize", this.#onWindowResize);
    this.#dropPress();
    cancelAnimationFrame(this.#frameRequest);
    this.#frameRequest = 0;
  }

  /**
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} value
   */
  attributeChangedCallback(name, before, value) {
    if (name === "board") this.show(rowsOf(value));
    else if (value !== before) this.#update();
  }

  /** @type {Declared["kind"]} */
  get kind() {
    return this.getAttribute("kind")?.toLowerCase() === "reversi" ? "reversi" : "minesweeper";
  }

  set kind(kind) {
    this.setAttribute("kind", kind);
  }

  /** @type {Declared["coordinates"]} */
  get coordinates() {
    const value = this.getAttribute("coordinates")?.toLowerCase();
    return value === "indices" || value === "none" ? value : "names";
  }

  set coordinates(coordinates) {
    this.setAttribute("coordinates", coordinates);
  }

  get readOnly() {
    return this.hasAttribute("readonly");
  }

  set readOnly(readOnly) {
    this.toggleAttribute("readonly", Boolean(readOnly));
  }

  get longPress() {
    const ms = Number(this.getAttribute("long-press"));
    return ms > 0 ? ms : LONG_PRESS_MS;
  }

  set longPress(ms) {
    this.setAttribute("long-press", `${ms}`);
  }

  get board() {
    return this.#board;
  }

  set board(board) {
    const rows = rowsOf(board);
    const shown = this.#board;
    // Frameworks set the same board on every render, which must not end its waves.
    const isSame = rows.length === shown.length && rows.every((row, at) => row === shown[at]);
    if (!isSame) this.show(rows);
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
    return Math.max(0, (this.#waves?.end ?? 0) - performance.now());
  }

  /** @type {Declared["show"]} */
  show(board, { waves = [] } = {}) {
    this.#board = rowsOf(board);
    this.#update();
    const isStill = waves.length === 0 || matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.#waves = isStill ? undefined : timeWaves(waves, this.#look.waveMs);
  }

  /**
   * @param {Cell} cell
   * @param {readonly Cell[]} [others]
   */
  pointAt([row, col], others = []) {
    const { rows, cols } = this.#viewport;
    this.#cursor = [clamp(row, 0, rows - 1), clamp(col, 0, cols - 1)];
    this.#viewport.bringIntoView(this.#cursor, others);
    this.#redraw();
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
    const [rows, cols] = [board.length, board[0]?.length ?? 0];
    if (this.#viewport.fit(rows, cols, this.coordinates !== "none")) {
      this.#cursor = [rows >> 1, cols >> 1];
      this.#dropPress();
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
    return this.#usesKeyboard && shadow.activeElement === frame && this.#board.length > 0;
  }

  #sayCursor() {
    const notes = this.#look.describe(...this.#cursor).filter(Boolean);
    const words = `${this.#names().cell(this.#cursor)}: ${notes.join(", ")}`;
    // Screen readers repeat a live region that is rewritten, even with the same words.
    if (this.#parts.voice.textContent !== words) this.#parts.voice.textContent = words;
  }

  /**
   * @param {number} down
   * @param {number} right
   */
  #moveCursor(down, right) {
    if (this.#board.length === 0) return;
    this.#usesKeyboard = true;
    this.pointAt([this.#cursor[0] + down, this.#cursor[1] + right]);
    this.#sayCursor();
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
    this.#frameRequest = requestAnimationFrame(() => {
      this.#frameRequest = 0;
      if (this.#needsLayout) this.#viewport.layOut();
      this.#needsLayout = false;
      const now = performance.now();
      if (this.#waves && now >= this.#waves.end) this.#waves = undefined;
      if (this.#waves) this.#redraw();
      const { cellSize, limits } = this.#viewport;
      const { zoomIn, zoomOut } = this.#parts.buttons;
      zoomIn.setAttribute("aria-disabled", `${cellSize >= limits.largest}`);
      zoomOut.setAttribute("aria-disabled", `${cellSize <= limits.whole}`);
      draw(this.#parts, this.#viewport, {
        look: this.#look,
        names: this.#names(),
        progress: (row, col) => this.#waves?.progress(row, col, now) ?? 1,
        cursor: this.#showsCursor() ? this.#cursor : undefined,
        held: this.#held,
      });
    });
  }
}
