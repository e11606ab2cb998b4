// Draws the part of a board that is in view, with its coordinates.

import { DIAMOND, OUTLINE, Pen, RING } from "./pen.js";
import { windowOf } from "./styles.js";

/** @import { Cell } from "../types/board.js" */
/** @import { Look } from "./look.js" */
/** @import { Parts } from "./styles.js" */
/** @import { Viewport } from "./viewport.js" */
/** @import { Naming } from "./words.js" */

/** Below this many CSS pixels a cell is one colour. Tens of thousands may then be in view. */
const SMALLEST_DETAILED_CELL = 7;
/** Below this, a mark that points at one cell is too small to find, and is drawn around the cell. */
const SMALLEST_MARKED_CELL = 10;
const POINTER_PIXELS = 26;
const LABEL_STEPS = [1, 2, 5, 10, 20, 50, 100];
const FADE_PIXELS = 18;

/**
 * The rows or the columns in view, in device pixels. Every edge falls on a whole one, so that lines
 * stay sharp at any zoom.
 * @param {number} count
 * @param {number} cellSize
 * @param {number} gutter
 * @param {number} scroll
 * @param {number} length Of the canvas.
 * @param {boolean} isTurned
 * @param {number} pixelRatio
 */
function axis(count, cellSize, gutter, scroll, length, isTurned, pixelRatio) {
  const edge = (/** @type {number} */ index) =>
    Math.round((gutter + index * cellSize - scroll) * pixelRatio);
  const start = Math.round(gutter * pixelRatio);
  const first = Math.max(0, Math.floor(scroll / cellSize));
  const inView = [];
  for (let index = first; index < count && edge(index) < length; index++) inView.push(index);
  // What is cut off at each end; a pixel or two is only rounding.
  const isCut = [start - edge(0) > 2, edge(count) - length > 2];
  /** The board's own row or column at an index on the screen. @param {number} index */
  const own = (index) => (isTurned ? count - 1 - index : index);
  return { edge, own, inView, start, length, isCut };
}

/** @typedef {ReturnType<typeof axis>} Axis */

/**
 * Fades each edge beyond which the board goes on, since touch screens show no scroll bars.
 * @param {Pen} pen
 * @param {Axis[]} axes Down, then across.
 */
function fadeEdges({ context, pixelRatio }, axes) {
  context.globalCompositeOperation = "destination-out";
  axes.forEach(({ start, length, isCut }, isAcross) => {
    [start, length].forEach((edge, isFar) => {
      if (!isCut[isFar]) return;
      const inner = edge + FADE_PIXELS * pixelRatio * (isFar ? -1 : 1);
      const fade = isAcross
        ? context.createLinearGradient(edge, 0, inner, 0)
        : context.createLinearGradient(0, edge, 0, inner);
      fade.addColorStop(0, "#000c");
      fade.addColorStop(1, "#0000");
      context.fillStyle = fade;
      context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    });
  });
  context.globalCompositeOperation = "source-over";
}

/**
 * @param {Pen} pen
 * @param {Viewport} viewport
 * @param {Naming} names
 * @param {Axis[]} axes Down, then across.
 */
function writeCoordinates(pen, { gutter, cellSize, cols }, names, [down, across]) {
  const context = pen.dip("coordinates");
  context.clearRect(0, 0, across.length, down.start);
  context.clearRect(0, 0, across.start, down.length);
  context.font = `${gutter.font * pen.pixelRatio}px ${pen.fontFamily}`;
  context.textBaseline = "middle";
  /** @type {(along: Axis, room: number, write: (index: number, middle: number) => void) => void} */
  const label = ({ inView, edge, own, start, length }, room, write) => {
    // Where cells are too small for a label each, only round numbers get one.
    const step = LABEL_STEPS.find((cells) => cells * cellSize >= room) ?? Infinity;
    for (const index of inView) {
      const middle = (edge(index) + edge(index + 1)) / 2;
      const isShown = middle > start && middle < length;
      if (isShown && (own(index) + names.first) % step === 0) write(own(index), middle);
    }
  };
  label(down, gutter.font * 1.3, (row, y) =>
    context.fillText(`${row + names.first}`, across.start * 0.42, y),
  );
  label(across, gutter.font * (0.6 * `${cols}`.length + 0.5), (col, x) =>
    context.fillText(names.column(col), x, down.start * 0.46),
  );
}

/**
 * @param {Parts} parts
 * @param {Viewport} viewport
 * @param {object} scene
 * @param {Look} scene.look
 * @param {Naming} scene.names
 * @param {(row: number, col: number) => number} scene.progress
 * @param {boolean} scene.isTurned Half round.
 * @param {Cell} [scene.cursor] Its place on the screen, as for all below.
 * @param {Cell} [scene.lit] Under the pointer.
 * @param {Cell[]} [scene.pressed]
 * @param {Cell} [scene.held] Under a long press.
 * @param {Cell | null} [scene.hint]
 * @param {Cell | null} [scene.played]
 */
export function draw(parts, viewport, scene) {
  const { look, names, progress, isTurned, cursor, lit, pressed = [], held, hint, played } = scene;
  const { canvas, frame, spacer } = parts;
  const { rows, cols, cellSize, gutter } = viewport;
  const pixelRatio = windowOf(frame).devicePixelRatio;
  const width = Math.min(frame.clientWidth, parseFloat(spacer.style.width));
  const height = Math.min(frame.clientHeight, parseFloat(spacer.style.height));
  Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
  canvas.width = Math.round(width * pixelRatio);
  canvas.height = Math.round(height * pixelRatio);
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const pen = new Pen(context, parts, pixelRatio);
  const down = axis(
    rows,
    cellSize,
    gutter.top,
    frame.scrollTop,
    canvas.height,
    isTurned,
    pixelRatio,
  );
  const across = axis(
    cols,
    cellSize,
    gutter.left,
    frame.scrollLeft,
    canvas.width,
    isTurned,
    pixelRatio,
  );

  /** @type {(row: number, col: number) => void} */
  const enter = (row, col) => {
    const [x, y] = [across.edge(col), down.edge(row)];
    context.setTransform(across.edge(col + 1) - x, 0, 0, down.edge(row + 1) - y, x, y);
  };
  for (const y of down.inView) {
    for (const x of across.inView) {
      enter(y, x);
      const [row, col] = viewport.transposed([down.own(y), across.own(x)]);
      if (cellSize < SMALLEST_DETAILED_CELL) pen.dip(look.speck(row, col)).fillRect(0, 0, 1, 1);
      else look.paint(pen, row, col, progress(row, col));
    }
  }
  if (lit) {
    enter(...lit);
    pen.tile("lit", 0.035, 0.12);
  }
  for (const cell of pressed) {
    enter(...cell);
    look.press(pen);
  }
  context.resetTransform();
  fadeEdges(pen, [down, across]);
  /** Over the cell, or around it if it is tiny. @type {(cell: Cell, path: string) => void} */
  const pointOut = (cell, path) => {
    enter(...cell);
    if (cellSize < SMALLEST_MARKED_CELL) {
      const { a: cellWidth, d: cellHeight, e: x, f: y } = context.getTransform();
      const size = POINTER_PIXELS * pixelRatio;
      const [left, top] = [x + (cellWidth - size) / 2, y + (cellHeight - size) / 2];
      context.setTransform(size, 0, 0, size, left, top);
    }
    // Light under dark, so that it shows on any cell.
    pen.stroke("paper", 0.16, path);
    pen.stroke("ink", 0.08, path);
  };
  if (cellSize < SMALLEST_MARKED_CELL) {
    if (played) pointOut(played, DIAMOND);
    if (hint) pointOut(hint, RING);
  }
  if (cursor) pointOut(cursor, OUTLINE);
  if (held) {
    enter(...held);
    // Wider than the finger that covers the cell.
    pen.stroke("marker", 0.16, "M.5 -.5a1 1 0 1 0 .001 0");
  }
  context.resetTransform();
  if (gutter.font) writeCoordinates(pen, viewport, names, [down, across]);
}
