// Turns keys into cursor moves, picks and zooms.

/** @type {Record<string, [down: number, right: number] | undefined>} */
const MOVES = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-8, 0],
  PageDown: [8, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

/** @type {Record<string, "primary" | "secondary" | undefined>} */
const PICKS = { Enter: "primary", " ": "primary", f: "secondary", F: "secondary" };

/** @type {Record<string, number | undefined>} */
const ZOOMS = { "+": 1, "=": 1, "-": -1 };

/** A layout with no Latin letters has its F where a US keyboard does. @param {KeyboardEvent} event */
const latinKey = ({ key, code }) => (code === "KeyF" && !/^[ -~]$/.test(key) ? "f" : key);

/**
 * @param {HTMLElement} frame
 * @param {object} board
 * @param {(down: number, right: number) => void} board.move
 * @param {(gesture: "primary" | "secondary", time: number) => void} board.play At the cursor.
 * @param {(steps: number) => void} board.zoom
 */
export function listenToKeys(frame, { move, play, zoom }) {
  frame.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = MOVES[event.key];
    const gesture = PICKS[latinKey(event)];
    const steps = ZOOMS[event.key];
    if (!step && !gesture && !steps) return;
    event.preventDefault();
    if (step) move(...step);
    if (gesture && !event.repeat) play(gesture, event.timeStamp);
    if (steps) zoom(steps);
  });
}
