// Hands the DOM's pointer events to a `Hand`, and turns pinches into zooms.

import { windowOf } from "./styles.js";

/** @import { Cell } from "../types/board.js" */
/** @import { Hand, Sample } from "./hand.js" */
/** @import { Parts } from "./styles.js" */
/** @import { Viewport } from "./viewport.js" */

const VIBRATION_MS = 25;
/** For each `button` of an event, its bit in `buttons`. */
const BUTTON_BITS = [1, 4, 2, 8, 16];

/** @type {(event: PointerEvent) => Sample} */
const sampleOf = ({ pointerType, clientX, clientY, timeStamp, buttons, ctrlKey }) => ({
  device: pointerType === "touch" || pointerType === "pen" ? pointerType : "mouse",
  x: clientX,
  y: clientY,
  time: timeStamp,
  buttons,
  hasControl: ctrlKey,
});

/**
 * @param {Parts} parts
 * @param {Hand} hand
 * @param {() => number} longPressMs Infinity if a slow tap is only a tap.
 * @param {() => void} onChange
 */
export function listenToPointers({ frame, canvas }, hand, longPressMs, onChange) {
  let stopTimer = () => {};
  let longAt = Infinity;

  /** @param {number} time */
  function startTimer(time) {
    stopTimer();
    longAt = time + longPressMs();
    if (longPressMs() === Infinity) return;
    const home = windowOf(frame);
    const timer = home.setTimeout(() => {
      if (hand.rest()) home.navigator.vibrate?.(VIBRATION_MS);
      onChange();
    }, longPressMs());
    stopTimer = () => home.clearTimeout(timer);
  }

  function cancel() {
    hand.cancel();
    onChange();
  }

  /** @type {(type: string, react: (event: PointerEvent) => void) => void} */
  const on = (type, react) =>
    canvas.addEventListener(type, (event) => {
      react(/** @type {PointerEvent} */ (event));
      onChange();
    });
  on("pointerdown", (event) => {
    // A second finger, on the board or off it, is a pinch or a palm.
    if (!event.isPrimary) return;
    windowOf(frame).addEventListener("pointerdown", cancel, { capture: true, once: true });
    canvas.setPointerCapture(event.pointerId);
    startTimer(event.timeStamp);
    hand.down(sampleOf(event));
  });
  on("pointermove", (event) => {
    // While one button is held, the others come and go as moves.
    const bit = BUTTON_BITS[event.button];
    hand[bit ? (event.buttons & bit ? "down" : "up") : "move"](sampleOf(event));
  });
  on("pointerup", (event) => {
    // On a busy page, the release can come before the timer.
    if (event.timeStamp >= longAt) hand.rest();
    hand.up(sampleOf(event));
  });
  // The browser has taken the finger over, to pan.
  canvas.addEventListener("pointercancel", cancel);
  // A long press that shows its ring keeps the finger, though it may roll.
  canvas.addEventListener(
    "touchmove",
    (event) => event.cancelable && hand.pressed?.isLong && event.preventDefault(),
    { passive: false },
  );
  on("pointerleave", () => hand.leave());
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // The middle button would start the browser's own scrolling.
  canvas.addEventListener("mousedown", (event) => event.button === 1 && event.preventDefault());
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
