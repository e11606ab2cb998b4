// What a timeline has besides its controls: the arrow keys, and the signs above its slider.

import { copyOf, element, get, refill } from "./dom.js";

/** @import { Timeline } from "../models/timeline.js" */

/** @type {Record<string, number | undefined>} */
const KEYS = { ArrowLeft: -1, ArrowRight: 1 };

/** Fills `#timeline`. @param {() => Timeline | undefined} current @param {AbortSignal} signal */
export function mountTimeline(current, signal) {
  get("timeline").append(copyOf("timeline"));
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    const [by, timeline] = [KEYS[event.key], current()];
    // Fields have their own use for the arrows, and so has the board, which takes them first.
    const isTaken = event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey;
    const isField = /** @type {Element} */ (event.target).matches("input, select, textarea");
    if (!by || isTaken || isField || !timeline?.length) return;
    event.preventDefault();
    timeline.seek(timeline.position + by);
  };
  document.addEventListener("keydown", onKey, { signal });

  return function render() {
    const { length = 0, stops = [] } = current() ?? {};
    const signs = stops.map(({ position, sign }) => [sign, `left: ${(100 * position) / length}%`]);
    refill(get("stops"), signs, ([sign, style]) => element("span", sign, { style }));
  };
}
