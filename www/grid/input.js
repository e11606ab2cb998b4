// Turns pointer and keyboard events into picks and cursor moves.

/** @import { Cell } from "./grid.js" */

const DRAG_PIXELS = 10;
const LONG_PRESS_MS = 400;
const FAR = 1e6;

/** @type {Record<string, [down: number, right: number] | undefined>} */
const MOVES = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-8, 0],
  PageDown: [8, 0],
  Home: [0, -FAR],
  End: [0, FAR],
};

/**
 * @param {HTMLElement} frame
 * @param {HTMLElement} canvas
 * @param {object} grid
 * @param {(x: number, y: number) => Cell | undefined} grid.cellAt
 * @param {(down: number, right: number) => void} grid.move
 * @param {(cell: Cell | undefined, secondary: boolean) => void} grid.pick No cell means the cursor's.
 */
export function listen(frame, canvas, { cellAt, move, pick }) {
  /** A press that may still become a pick. @type {{ down: PointerEvent, cell: Cell } | undefined} */
  let press;
  let longPress = 0;
  let panning = false;

  const cancel = () => {
    clearTimeout(longPress);
    press = undefined;
  };
  const finish = (/** @type {boolean} */ secondary) => {
    const cell = press?.cell;
    cancel();
    if (cell) pick(cell, secondary);
  };

  canvas.addEventListener("pointerdown", (down) => {
    cancel();
    panning = false;
    const cell = cellAt(down.clientX, down.clientY);
    // A second finger starts a pinch.
    if (!cell || !down.isPrimary) return;
    press = { down, cell };
    canvas.setPointerCapture(down.pointerId);
    if (down.pointerType !== "mouse")
      longPress = window.setTimeout(() => finish(true), LONG_PRESS_MS);
  });
  canvas.addEventListener("pointermove", (event) => {
    const down = press?.down;
    if (
      down &&
      Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > DRAG_PIXELS
    ) {
      cancel();
      // The browser pans for a finger, but not for a mouse.
      panning = event.pointerType === "mouse";
    }
    if (panning && event.buttons) frame.scrollBy(-event.movementX, -event.movementY);
  });
  canvas.addEventListener("pointerup", ({ button, ctrlKey }) => finish(button === 2 || ctrlKey));
  canvas.addEventListener("pointercancel", cancel);
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  frame.addEventListener("scroll", cancel);

  frame.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = MOVES[event.key];
    const secondary = event.key.toLowerCase() === "f";
    if (!step && !secondary && event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    if (step) move(...step);
    else if (!event.repeat) pick(undefined, secondary);
  });
}
