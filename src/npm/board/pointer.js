// Turns the mouse, a finger or a pen into picks, pans and zooms. A press plays on its release, so
// one that becomes a drag only ever pans. A long press plays when its time is up, and then the
// finger does nothing more.

/** @import { Cell } from "../types/board.js" */
/** @import { Parts } from "./styles.js" */
/** @import { Viewport } from "./viewport.js" */

/** A press that has left its cell is a drag once it has come this far. */
const DRAG_PIXELS = 10;
const VIBRATION_MS = 25;
/** A board that a finger has pushed is still gliding if it moved this recently. */
const GLIDE_MS = 100;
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
 * @param {(cell: Cell | undefined) => void} board.hold A long press rests on this cell, or on none.
 * @param {(cellSize: number, fixed: Cell) => void} board.zoom
 * @param {() => number} board.longPressMs Infinity if a slow tap is only a tap.
 * @returns {() => void} Drops the press that is under way.
 */
export function listenToPointers({ frame, canvas }, viewport, { play, hold, zoom, longPressMs }) {
  /** @type {{ down: PointerEvent, cell: Cell, buttons: number } | undefined} */
  let press;
  let longPressTimer = 0;
  /** Whether the finger of a long press is still down. */
  let isHolding = false;
  /** When the board last moved, if a finger has pushed it since the last press. @type {number | undefined} */
  let glidedAt;
  /** Where a dragging mouse was last. The browser itself pans for a finger. @type {PointerEvent | undefined} */
  let dragged;

  function cancel() {
    clearTimeout(longPressTimer);
    press = undefined;
  }

  function letGo() {
    cancel();
    dragged = undefined;
    if (isHolding) hold(undefined);
    isHolding = false;
  }

  /** @type {(down: PointerEvent, cell: Cell, gesture: Gesture) => void} */
  function playOrAim({ pointerType }, cell, gesture) {
    const smallest = SMALLEST_TARGET[pointerType === "touch" ? "touch" : "mouse"];
    if (viewport.canZoom && viewport.cellSize < smallest) zoom(AIMING_CELL, cell);
    else play(cell, gesture);
  }

  canvas.addEventListener("pointerdown", (down) => {
    letGo();
    const stopsGlide = glidedAt !== undefined && performance.now() - glidedAt < GLIDE_MS;
    glidedAt = undefined;
    const cell = viewport.cellAt(down.clientX, down.clientY);
    // A second finger starts a pinch.
    if (!cell || !down.isPrimary || stopsGlide) return;
    press = { down, cell, buttons: down.buttons };
    canvas.setPointerCapture(down.pointerId);
    if (down.pointerType === "mouse" || longPressMs() === Infinity) return;
    longPressTimer = window.setTimeout(() => {
      cancel();
      isHolding = true;
      hold(cell);
      navigator.vibrate?.(VIBRATION_MS);
      playOrAim(down, cell, "secondary");
    }, longPressMs());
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

  canvas.addEventListener("pointerup", ({ ctrlKey }) => {
    const released = press;
    letGo();
    const gesture = released && GESTURES[released.buttons];
    if (!gesture) return;
    playOrAim(
      released.down,
      released.cell,
      gesture === "primary" && ctrlKey ? "secondary" : gesture,
    );
  });

  // The browser has taken the finger over, to pan.
  canvas.addEventListener("pointercancel", () => {
    letGo();
    glidedAt = -Infinity;
  });
  frame.addEventListener("scroll", () => {
    cancel();
    if (glidedAt !== undefined) glidedAt = performance.now();
  });
  const stayPut = (/** @type {TouchEvent} */ move) =>
    isHolding && move.cancelable && move.preventDefault();
  frame.addEventListener("touchmove", stayPut, { passive: false });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // The middle button would start the browser's own scrolling.
  canvas.addEventListener("mousedown", (event) => event.button === 1 && event.preventDefault());
  return letGo;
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
