// What the stage adds for Minesweeper: chords, the ticking clock, and the place on a large board.

import { get } from "./dom.js";

const TICK_MS = 250;

/**
 * @param {import("../models/mines.js").MinesModel} model
 * @param {import("flipfield/board").FlipfieldBoard} board
 * @param {AbortSignal} signal
 */
export function mountMinefield(model, board, signal) {
  const { store } = model.host;
  const size = () => `${board.board.length}x${board.board[0].length}`;
  board.addEventListener("chord", ({ detail }) => model.play(detail.cell, "chord"));
  board.addEventListener("viewchange", ({ detail }) =>
    store.write("mines.place", { size: size(), ...detail }),
  );
  const ticker = setInterval(() => {
    if (!model.review) get("readings").textContent = model.readings.filter(Boolean).join(" · ");
  }, TICK_MS);
  signal.addEventListener("abort", () => clearInterval(ticker));
  /** Where the player was before this visit. It is taken up once, when the board first shows. */
  let place = store.read("mines.place");

  return function render() {
    board.longPress = model.settings.longPress;
    if (place?.size === size()) {
      const [row, col] = [0, 1].map((axis) => Number(place.centre?.[axis]) || 0);
      board.view = { centre: [row, col], cellSize: Number(place.cellSize) || null };
    }
    place = undefined;
  };
}
