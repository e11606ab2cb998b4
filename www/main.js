// Puts one board of each game on the page.

import { Grid } from "./grid/grid.js";
import { MINE_WAVE_MS, mineScene } from "./paint/mines.js";
import { STONE_WAVE_MS, stoneScene } from "./paint/stones.js";
import { bestMove, init, playMove, revealWaves, updateBoard } from "./pkg/slim.js";

await init(new URL("pkg/flipfield.wasm", import.meta.url));

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const say = (/** @type {string} */ words) => {
  byId("status").textContent = words;
};

const stones = ["....X.", "....X.", "XOOO..", "......", "......"];
const stoneGrid = new Grid(byId("stones"), say);
/** @param {import("./pkg/slim.js").Move | null} move */
function showMove(move) {
  if (!move) return;
  const scene = stoneScene(move.board, { placed: move.cell, waves: move.waves });
  stoneGrid.show(scene, move.waves, STONE_WAVE_MS);
  say(`Stones turned: ${move.flips}.`);
}
stoneGrid.show(stoneScene(stones));
stoneGrid.onPick = (cell) => stones[cell[0]][cell[1]] === "." && showMove(playMove(stones, cell));
byId("best").onclick = () => showMove(bestMove(stones));

let mines = ["EEEEE", "EEMEE", "EEEEE", "EEEEE"];
const mineGrid = new Grid(byId("mines"), say);
mineGrid.show(mineScene(mines));
mineGrid.onPick = (cell) => {
  const waves = revealWaves(mines, cell);
  mines = updateBoard(mines, cell);
  mineGrid.show(mineScene(mines), waves, MINE_WAVE_MS);
  say(`Cells opened: ${waves.flat().length}.`);
};
