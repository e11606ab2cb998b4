// Hears of every scroll that can move the cells on the screen.

import { windowOf } from "./styles.js";

/**
 * What holds a node on the screen, through slots, shadow roots and frames of the same origin.
 * @param {Node & Partial<Pick<Element, "assignedSlot"> & Pick<ShadowRoot, "host"> & Pick<Document, "defaultView">>} node
 * @returns {Node | null | undefined}
 */
const holderOf = (node) =>
  node.assignedSlot ?? node.parentNode ?? node.host ?? node.defaultView?.frameElement;

/**
 * @param {HTMLElement} frame
 * @param {() => void} onScroll
 * @param {AbortSignal} signal
 */
export function listenToScrolls(frame, onScroll, signal) {
  function listen() {
    windowOf(frame).visualViewport?.addEventListener("scroll", onScroll, { signal });
    /** @type {ReturnType<typeof holderOf>} */
    let node = frame;
    for (; node; node = holderOf(node)) node.addEventListener("scroll", onScroll, { signal });
  }
  listen();
  // A component around the board may be defined later, and slot it into a box that scrolls.
  frame.addEventListener("pointerdown", listen, { signal });
}
