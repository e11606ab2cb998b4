// Where the cells are on the screen: their size, the zoom and the scrolling. Lengths are CSS pixels.

import { windowOf } from "./styles.js";

/** @import { Cell, View } from "../types/board.js" */
/** @import { Parts } from "./styles.js" */

/** A board is shown whole if that leaves its cells this large, and otherwise scrolls. */
const SMALLEST_FITTED_CELL = 24;
/** A board with no longer side is shown whole at any size: in a small box, it is a diagram. */
const LONGEST_DIAGRAM_SIDE = 10;
const FINGER_CELL = 36;
const LARGEST_CELL = 68;
const SCROLL_BAR = 12;
/** The coordinates, against the element's own font. */
const LABEL_SCALE = 0.7;

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.max(low, Math.min(value, high));

/**
 * The first and the last edge of these cells.
 * @param {readonly Cell[]} cells
 * @param {number} axis 0 for down, and 1 for across.
 */
function extent(cells, axis) {
  const places = [...new Set(cells.map((cell) => cell[axis]))];
  return [Math.min(...places), Math.max(...places) + 1];
}

/** Its rows, columns and cells are those on the screen. Only `view` and `fit` undo `isUpright`. */
export class Viewport {
  rows = 0;
  cols = 0;
  cellSize = 1;
  /** Whether the board's own rows are the screen's columns. */
  isUpright = false;
  /** The size of cell at which the whole board shows, and the most that zoom allows. */
  limits = { whole: 1, largest: LARGEST_CELL };
  /** The strips that hold the coordinates, and the size of their text. */
  gutter = { left: 0, top: 0, font: 0 };
  /** Kept apart from the scroll position, so that it outlives a resize. @type {View} */
  #view = { centre: [0, 0], cellSize: null };
  #hasCoordinates = true;
  #parts;

  /** @param {Parts} parts */
  constructor(parts) {
    this.#parts = parts;
  }

  /** @returns {View} */
  get view() {
    return { ...this.#view, centre: this.transposed(this.#view.centre) };
  }

  /** @param {Partial<View> | undefined} view */
  set view(view) {
    this.#view = {
      centre: view?.centre ? this.transposed(view.centre) : [this.rows / 2, this.cols / 2],
      cellSize: view?.cellSize ?? null,
    };
    this.layOut();
  }

  /** Swaps the two if the board is upright. @type {(pair: Cell) => Cell} */
  transposed([row, col]) {
    return this.isUpright ? [col, row] : [row, col];
  }

  get canPan() {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = this.#parts.frame;
    return scrollWidth > clientWidth + 1 || scrollHeight > clientHeight + 1;
  }

  get canZoom() {
    return !this.#parts.zoom.hidden;
  }

  /**
   * Returns whether the board has a new size.
   * @param {Cell} size The board's own rows and columns.
   * @param {boolean} hasCoordinates
   * @param {boolean} isUpright
   */
  fit(size, hasCoordinates, isUpright) {
    const isNew = `${size}` !== `${this.transposed([this.rows, this.cols])}`;
    if (!isNew && hasCoordinates === this.#hasCoordinates && isUpright === this.isUpright) {
      return false;
    }
    const kept = isNew ? undefined : this.view;
    this.#hasCoordinates = hasCoordinates;
    this.isUpright = isUpright;
    [this.rows, this.cols] = this.transposed(size);
    this.view = kept;
    return isNew;
  }

  layOut() {
    const { rows, cols } = this;
    const { stage, sizer, spacer, zoom } = this.#parts;
    const style = getComputedStyle(stage);
    const font = this.#hasCoordinates && rows ? parseFloat(style.fontSize) * LABEL_SCALE || 0 : 0;
    const [left, top] = [Math.ceil(font * (0.6 * `${rows}`.length + 0.7)), Math.ceil(font * 1.6)];
    this.gutter = { left, top, font };
    const largest = parseFloat(style.getPropertyValue("--flipfield-largest-cell")) || LARGEST_CELL;
    const comfortable = windowOf(stage).matchMedia("(pointer: coarse)").matches
      ? FINGER_CELL
      : SMALLEST_FITTED_CELL;
    const isSmall = Math.max(rows, cols) <= LONGEST_DIAGRAM_SIDE;
    /** @param {number} fitting */
    const usual = (fitting) => {
      const scrolls = !isSmall && fitting < SMALLEST_FITTED_CELL;
      return clamp(scrolls ? comfortable : Math.floor(fitting), 1, largest);
    };

    // The height asked for follows the width alone, and the page may then grant less.
    sizer.style.width = `${left + cols * largest}px`;
    const across = (stage.clientWidth - left) / (cols || 1);
    const bar = usual(across) > across ? SCROLL_BAR : 0;
    sizer.style.height = `${rows && top + rows * usual(across) + bar}px`;
    const fitting = () => Math.min(across, (stage.clientHeight - top) / rows);
    // Measured without the buttons, or hiding them could bring them back.
    const fullHeight = stage.clientHeight + zoom.offsetHeight;
    const isDiagram = isSmall && Math.min(across, (fullHeight - top) / rows) < SMALLEST_FITTED_CELL;
    // Off the page there is nothing to measure, and buttons shown then would take room for good.
    zoom.hidden =
      !rows || !stage.clientWidth || isDiagram || fitting() >= Math.min(comfortable, largest);

    // The stage's own size is rounded, so the whole board keeps half a pixel to spare.
    const whole = clamp(fitting() - 0.5 / Math.min(rows, cols), 1, largest) || 1;
    this.limits = { whole, largest };
    const chosen = this.canZoom ? this.#view.cellSize : null;
    this.cellSize = chosen ? clamp(chosen, whole, largest) : usual(fitting()) || 1;
    // Smaller text leaves room to label every row and column.
    if (isSmall) this.gutter.font = Math.min(font, this.cellSize * 0.75);
    spacer.style.width = `${left + cols * this.cellSize}px`;
    spacer.style.height = `${top + rows * this.cellSize}px`;
    this.#scrollToCentre();
  }

  /** The size of the part of the frame that shows cells, measured in cells. */
  #span() {
    const { frame } = this.#parts;
    const { left, top } = this.gutter;
    return [(frame.clientHeight - top) / this.cellSize, (frame.clientWidth - left) / this.cellSize];
  }

  #scrollToCentre() {
    const [row, col] = this.#view.centre;
    const [down, across] = this.#span();
    this.#parts.frame.scrollTo(
      (col - across / 2) * this.cellSize,
      (row - down / 2) * this.cellSize,
    );
  }

  /** Call this when the frame has scrolled. */
  noteScroll() {
    const { scrollTop, scrollLeft, clientWidth } = this.#parts.frame;
    if (!clientWidth) return;
    const [down, across] = this.#span();
    this.#view.centre = [
      scrollTop / this.cellSize + Math.min(down, this.rows) / 2,
      scrollLeft / this.cellSize + Math.min(across, this.cols) / 2,
    ];
  }

  /**
   * A point of the window, measured in cells from the board's corner.
   * @param {number} x
   * @param {number} y
   * @returns {Cell}
   */
  placeAt(x, y) {
    const [origin, ...ends] = this.#parts.corners.map((corner) => corner.getBoundingClientRect());
    const [across, down, point] = [...ends, { x, y }].map((end) => ({
      x: end.x - origin.x,
      y: end.y - origin.y,
    }));
    // The page may have scaled, turned or mirrored the board, so solve for how far along each of
    // its two edges the point lies.
    const area = across.x * down.y - across.y * down.x;
    const shareDown = (across.x * point.y - across.y * point.x) / area;
    const shareAcross = (point.x * down.y - point.y * down.x) / area;
    const [top, left] = [this.gutter.top / this.cellSize, this.gutter.left / this.cellSize];
    return [shareDown * (top + this.rows) - top, shareAcross * (left + this.cols) - left];
  }

  /**
   * Scrolls a place on the board to a point of the window.
   * @param {Cell} place
   * @param {number} x
   * @param {number} y
   */
  drag(place, x, y) {
    const [down, across] = this.placeAt(x, y).map((now, axis) =>
      Math.round((place[axis] - now) * this.cellSize),
    );
    this.#parts.frame.scrollBy(across, down);
  }

  /**
   * @param {number} x
   * @param {number} y
   * @returns {Cell | undefined}
   */
  cellAt(x, y) {
    const [row, col] = this.placeAt(x, y);
    const { scrollTop, scrollLeft } = this.#parts.frame;
    // Cells that have scrolled under the coordinates cannot be seen.
    const isShown = row * this.cellSize >= scrollTop && col * this.cellSize >= scrollLeft;
    const isInside = row < this.rows && col < this.cols;
    return isShown && isInside ? [Math.floor(row), Math.floor(col)] : undefined;
  }

  /** @param {Cell} cell */
  isInView(cell) {
    return this.#span().every(
      (span, axis) => Math.abs(cell[axis] + 0.5 - this.#view.centre[axis]) < span / 2,
    );
  }

  /**
   * @param {number} cellSize
   * @param {Cell} [fixed] The place that stays where it is on the screen; the middle unless given.
   */
  zoomTo(cellSize, fixed) {
    this.noteScroll();
    const size = clamp(cellSize, this.limits.whole, this.limits.largest);
    const [row, col] = this.#view.centre;
    const [fixedRow, fixedCol] = fixed ?? [row, col];
    const shrink = this.cellSize / size;
    this.#view = {
      centre: [fixedRow + (row - fixedRow) * shrink, fixedCol + (col - fixedCol) * shrink],
      cellSize: size,
    };
    this.layOut();
  }

  /**
   * The size of cell at which all of these can be in view: the present one, if that will do.
   * @param {readonly Cell[]} cells
   */
  sizeToShow(cells) {
    const shrinks = this.#span().map((span, axis) => {
      const [low, high] = extent(cells, axis);
      // Half a cell to spare at each end keeps them clear of the faded edges.
      return high - low <= span ? 1 : span / (high - low + 1);
    });
    return this.cellSize * Math.min(...shrinks);
  }

  /**
   * Scrolls, if it must, to show `cell` and as many of the `others` as fit beside it.
   * @param {Cell} cell
   * @param {readonly Cell[]} others
   */
  bringIntoView(cell, others) {
    this.noteScroll();
    const [row, col] = this.#span().map((span, axis) => {
      const [low, high] = extent([cell, ...others], axis);
      const now = this.#view.centre[axis];
      const half = span / 2;
      if (low >= now - half && high <= now + half) return now;
      return clamp((low + high) / 2, cell[axis] + 1 - half, cell[axis] + half);
    });
    this.#view.centre = [row, col];
    this.#scrollToCentre();
  }
}
