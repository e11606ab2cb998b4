// Turns the mouse, a finger or a pen into picks, pans and zooms. Nothing plays until the release,
// so a press that becomes a drag only ever pans.

/** @import { Cell } from "../types/board.js" */
/** @import { Parts } from "./styles.js" */
/** @import { Viewport } from "./viewport.js" */

/** A press that has left its cell is a drag once it has come this far. */
const DRAG_PIXELS = 10;
const LONG_PRESS_MS = 400;
/** No one can aim at a smaller cell, so a press on one zooms in. */
const SMALLEST_TARGET = { mouse: 8, touch: 16 };
const AIMING_CELL = 36;

/** @typedef {"primary" | "secondary" | "chord"} Gesture */

const LEFT = 1;
const RIGHT = 2;
const MIDDLE = 4;
/** By all the buttons that a press has used. @type {Record<number, Gesture | undefined>} */
const GESTURES = {
  [LEFT]: "primary",
  [RIGHT]: "secondary",
  [MIDDLE]: "chord",
  [LEFT | RIGHT]: "chord",
};

/**
 * @param {Parts} parts
 * @param {Viewport} viewport
 * @param {object} board
 * @param {(cell: Cell, gesture: Gesture) => void} board.play
 * @param {(cell: Cell | undefined) => void} board.hold A long press is ready on this cell, or on none.
 * @param {(cellSize: number, fixed: Cell) => void} board.zoom
 * @returns {() => void} Drops the press that is under way.
 */
export function listenToPointers({ frame, canvas }, viewport, { play, hold, zoom }) {
  /** @type {{ down: PointerEvent, cell: Cell, buttons: number, isLong: boolean } | undefined} */
  let press;
  let longPressTimer = 0;
  /** Where a dragging mouse was last. The browser itself pans for a finger. @type {PointerEvent | undefined} */
  let dragged;

  function cancel() {
    clearTimeout(longPressTimer);
    if (press?.isLong) hold(undefined);
    press = undefined;
  }

  canvas.addEventListener("pointerdown", (down) => {
    cancel();
    dragged = undefined;
    const cell = viewport.cellAt(down.clientX, down.clientY);
    // A second finger starts a pinch.
    if (!cell || !down.isPrimary) return;
    const started = { down, cell, buttons: down.buttons, isLong: false };
    press = started;
    canvas.setPointerCapture(down.pointerId);
    if (down.pointerType === "mouse") return;
    longPressTimer = window.setTimeout(() => {
      started.isLong = true;
      hold(cell);
    }, LONG_PRESS_MS);
  });

  canvas.addEventListener("pointermove", (move) => {
    if (press) {
      const { down, cell } = press;
      // A second button of the mouse comes as a move.
      press.buttons |= move.buttons;
      const distance = Math.hypot(move.clientX - down.clientX, move.clientY - down.clientY);
      const isInCell = `${viewport.cellAt(move.clientX, move.clientY)}` === `${cell}`;
      if (isInCell || distance <= DRAG_PIXELS) return;
      cancel();
      if (move.pointerType === "mouse") dragged = down;
    }
    if (!dragged || !move.buttons) return;
    frame.scrollBy(dragged.clientX - move.clientX, dragged.clientY - move.clientY);
    dragged = move;
  });

  canvas.addEventListener("pointerup", ({ ctrlKey, pointerType }) => {
    dragged = undefined;
    if (!press) return;
    const { cell, buttons, isLong } = press;
    cancel();
    const gesture = GESTURES[buttons];
    if (!gesture) return;
    const smallest = SMALLEST_TARGET[pointerType === "touch" ? "touch" : "mouse"];
    if (viewport.canZoom && viewport.cellSize < smallest) zoom(AIMING_CELL, cell);
    else play(cell, gesture === "primary" && (isLong || ctrlKey) ? "secondary" : gesture);
  });

  canvas.addEventListener("pointercancel", cancel);
  frame.addEventListener("scroll", cancel);
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // The middle button would start the browser's own scrolling.
  canvas.addEventListener("mousedown", (event) => event.button === 1 && event.preventDefault());
  return cancel;
}

/**
 * Two fingers, or a touchpad's pinch. On a board that fits, they are left to zoom the page.
 * @param {Parts} parts
 * @param {Viewport} viewport
 * @param {(cellSize: number, fixed: Cell) => void} zoom
 */
export function listenToPinches({ frame }, viewport, zoom) {
  let lastSpread = 0;
  // Pointer events end as soon as the browser pans, and only touch events can stop it.
  for (const type of /** @type {const} */ (["touchstart", "touchmove"])) {
    frame.addEventListener(
      type,
      (event) => {
        if (event.touches.length !== 2 || !viewport.canZoom) return;
        if (event.cancelable) event.preventDefault();
        const [a, b] = event.touches;
        const spread = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
        if (type === "touchmove" && lastSpread) {
          const middle = viewport.placeAt((a.clientX + b.clientX) / 2, (a.clientY + b.clientY) / 2);
          zoom((viewport.cellSize * spread) / lastSpread, middle);
        }
        lastSpread = spread;
      },
      { passive: false },
    );
  }
  frame.addEventListener("touchend", () => {
    lastSpread = 0;
  });
  frame.addEventListener(
    "wheel",
    (event) => {
      // A touchpad's pinch comes as a wheel with Control held.
      if (!event.ctrlKey || !viewport.canZoom) return;
      event.preventDefault();
      const factor = Math.exp(
        -Math.sign(event.deltaY) * Math.min(Math.abs(event.deltaY), 25) * 0.01,
      );
      zoom(viewport.cellSize * factor, viewport.placeAt(event.clientX, event.clientY));
    },
    { passive: false },
  );
}
