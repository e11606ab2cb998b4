// The canvas widget. It knows rows, columns, a cursor and waves, and nothing of any game.
//
// The canvas is only as large as its frame and sticks to it while a spacer scrolls underneath, so
// a redraw costs the same on any size of board.

import { listen } from "./input.js";
import { createPen, drawCursor, fadeEdges } from "./pen.js";

/** @import { Pen } from "./pen.js" */

/** @typedef {readonly [row: number, col: number]} Cell */

/**
 * @typedef {object} Scene
 * @property {number} rows
 * @property {number} cols
 * @property {number} largestCell In CSS pixels.
 * @property {(pen: Pen, row: number, col: number, progress: number) => void} paint
 *   Progress is 0 until the cell's wave arrives, and 1 once it has passed or if there is none.
 * @property {(row: number, col: number) => string} describe The cell in words.
 */

const SMALLEST_CELL = { mouse: 24, touch: 36 };
const LONGEST_ANIMATION_MS = 2500;
const matches = (/** @type {string} */ query) => matchMedia(query).matches;

export class Grid {
  /** A click, tap or Enter; `secondary` for a right click, a long press or F. */
  onPick = (/** @type {Cell} */ _cell, /** @type {boolean} */ _secondary) => {};
  /** @type {Cell} */
  cursor = [0, 0];
  /** @type {Scene | undefined} */
  #scene;
  #cellSize = 1;
  /** When each changing cell starts to change. @type {Map<number, number>} */
  #starts = new Map();
  #changeMs = 1;
  #redrawQueued = false;
  #cursorShown = false;
  #frame;
  #announce;
  #spacer = document.createElement("div");
  #canvas = document.createElement("canvas");

  /**
   * @param {HTMLElement} frame An element that scrolls.
   * @param {(words: string) => void} announce
   */
  constructor(frame, announce) {
    this.#frame = frame;
    // This role makes screen readers pass the arrow keys on.
    frame.setAttribute("role", "application");
    frame.tabIndex = 0;
    this.#announce = announce;
    this.#spacer.append(this.#canvas);
    frame.append(this.#spacer);
    listen(frame, this.#canvas, {
      cellAt: (x, y) => this.#cellAt(x, y),
      move: (down, right) => this.moveCursor([this.cursor[0] + down, this.cursor[1] + right]),
      pick: (cell, secondary) => {
        this.#cursorShown = !cell;
        this.cursor = cell ?? this.cursor;
        if (this.#scene) this.onPick(this.cursor, secondary);
        this.redraw();
      },
    });
    frame.addEventListener("scroll", () => this.redraw());
    frame.addEventListener("blur", () => this.redraw());
    frame.addEventListener("focus", () => {
      if (frame.matches(":focus-visible")) this.moveCursor(this.cursor);
    });
    addEventListener("resize", () => this.#layOut());
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.redraw());
  }

  /**
   * Shows a scene at once. Waves only delay how their cells are drawn, so no click has to wait.
   * @param {Scene} scene
   * @param {readonly (readonly Cell[])[]} [waves]
   * @param {number} [waveMs]
   */
  show(scene, waves = [], waveMs = 0) {
    const before = this.#scene;
    this.#scene = scene;
    if (before?.rows !== scene.rows || before.cols !== scene.cols) {
      this.cursor = [scene.rows >> 1, scene.cols >> 1];
      this.#layOut();
      this.#scrollTo(this.cursor, true);
    } else if (before.largestCell !== scene.largestCell) this.#layOut();
    this.#starts.clear();
    if (!matches("(prefers-reduced-motion: reduce)")) {
      const now = performance.now();
      const gap = Math.min(waveMs, LONGEST_ANIMATION_MS / waves.length);
      this.#changeMs = Math.max(waveMs, 120);
      waves.forEach((wave, index) => {
        for (const [row, col] of wave) this.#starts.set(row * scene.cols + col, now + index * gap);
      });
    }
    this.redraw();
  }

  /** Shows nothing, and takes no picks, until the next scene. */
  clear() {
    this.#scene = undefined;
    this.#starts.clear();
    this.#freshContext();
  }

  /** How long the waves still have to run. */
  animationLeftMs() {
    let lastStart = -Infinity;
    for (const start of this.#starts.values()) lastStart = Math.max(lastStart, start);
    return Math.max(0, lastStart + this.#changeMs - performance.now());
  }

  /** Moves the cursor as near to `cell` as the board allows, and says where it is. @param {Cell} cell */
  moveCursor([row, col]) {
    if (!this.#scene) return;
    const { rows, cols, describe } = this.#scene;
    this.cursor = [Math.max(0, Math.min(row, rows - 1)), Math.max(0, Math.min(col, cols - 1))];
    this.#cursorShown = true;
    this.#scrollTo(this.cursor, false);
    this.#announce(`${placeOf(this.cursor)}: ${describe(...this.cursor)}`);
    this.redraw();
  }

  /** Puts the cursor on a cell and brings it into view, without a word. @param {Cell} cell */
  pointAt(cell) {
    this.cursor = cell;
    this.#scrollTo(cell, false);
  }

  /** Draws on the next frame, however often it is called before then. */
  redraw() {
    if (this.#redrawQueued) return;
    this.#redrawQueued = true;
    requestAnimationFrame(() => {
      this.#redrawQueued = false;
      if (this.#scene) this.#draw(this.#scene);
    });
  }

  #layOut() {
    if (!this.#scene) return;
    const { rows, cols, largestCell } = this.#scene;
    const width = this.#frame.parentElement?.clientWidth ?? 0;
    const height = Number.parseFloat(getComputedStyle(this.#frame).maxHeight) || innerHeight;
    const smallest = SMALLEST_CELL[matches("(pointer: coarse)") ? "touch" : "mouse"];
    const fitting = Math.floor(Math.min(width / cols, height / rows, largestCell));
    this.#cellSize = Math.max(smallest, fitting);
    this.#spacer.style.width = `${cols * this.#cellSize}px`;
    this.#spacer.style.height = `${rows * this.#cellSize}px`;
    this.redraw();
  }

  /**
   * @param {Cell} cell
   * @param {boolean} always Centre it even if it is in view.
   */
  #scrollTo([row, col], always) {
    const [frame, size] = [this.#frame, this.#cellSize];
    /** @type {(start: number, scroll: number, view: number) => number} */
    const place = (start, scroll, view) =>
      !always && start >= scroll && start + size <= scroll + view
        ? scroll
        : start + (size - view) / 2;
    frame.scrollLeft = place(col * size, frame.scrollLeft, frame.clientWidth);
    frame.scrollTop = place(row * size, frame.scrollTop, frame.clientHeight);
  }

  /**
   * @param {number} x
   * @param {number} y
   * @returns {Cell | undefined}
   */
  #cellAt(x, y) {
    const { left, top, width, height } = this.#spacer.getBoundingClientRect();
    if (x < left || y < top || x >= left + width || y >= top + height) return undefined;
    return [Math.floor((y - top) / this.#cellSize), Math.floor((x - left) / this.#cellSize)];
  }

  /** Sizes the canvas to the visible part of the board, in device pixels, and clears it. */
  #freshContext() {
    const canvas = this.#canvas;
    const width = Math.min(this.#frame.clientWidth, this.#spacer.clientWidth);
    const height = Math.min(this.#frame.clientHeight, this.#spacer.clientHeight);
    canvas.style.width = `${width}px`;
    canvas.style.height = `${height}px`;
    canvas.width = Math.round(width * devicePixelRatio);
    canvas.height = Math.round(height * devicePixelRatio);
    return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  }

  /** @param {Scene} scene */
  #draw({ rows, cols, paint }) {
    const context = this.#freshContext();
    const pen = createPen(context, getComputedStyle(this.#frame));
    const size = this.#cellSize * devicePixelRatio;
    const left = this.#frame.scrollLeft * devicePixelRatio;
    const top = this.#frame.scrollTop * devicePixelRatio;
    // Every edge falls on a whole device pixel, so lines stay sharp at any zoom.
    const enter = (/** @type {number} */ row, /** @type {number} */ col) => {
      const [x, y] = [Math.round(col * size - left), Math.round(row * size - top)];
      const [right, bottom] = [
        Math.round((col + 1) * size - left),
        Math.round((row + 1) * size - top),
      ];
      context.setTransform(right - x, 0, 0, bottom - y, x, y);
    };
    const now = performance.now();
    const lastRow = Math.min(rows, (top + context.canvas.height) / size);
    const lastCol = Math.min(cols, (left + context.canvas.width) / size);
    for (let row = Math.max(0, Math.floor(top / size)); row < lastRow; row++) {
      for (let col = Math.max(0, Math.floor(left / size)); col < lastCol; col++) {
        const start = this.#starts.get(row * cols + col) ?? -Infinity;
        const progress = Math.max(0, Math.min(1, (now - start) / this.#changeMs));
        if (progress < 1) this.redraw();
        enter(row, col);
        paint(pen, row, col, progress);
      }
    }
    fadeEdges(context, this.#frame);
    if (this.#cursorShown && document.activeElement === this.#frame) {
      enter(...this.cursor);
      drawCursor(pen);
    }
  }
}

/** A cell in words, counting from 1 as people do. @param {Cell} cell */
export function placeOf([row, col]) {
  return `row ${row + 1}, column ${col + 1}`;
}
