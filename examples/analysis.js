// An Othello analysis board. Every legal move shows its score, which deepens until it is exact.

import "flipfield/board";
import { Reversi } from "flipfield/reversi";
import { Engine } from "flipfield/worker";

const game = new Reversi({ rules: "classic" });
const engine = new Engine();
const board = document.body.appendChild(document.createElement("flipfield-board"));
Object.assign(board, { id: "board", kind: "reversi", board: game.board });
let thinking = new AbortController();

async function analyse() {
  thinking.abort();
  thinking = new AbortController();
  const { signal } = thinking;
  board.marks = { legal: game.moves() };
  try {
    for await (const { moves } of engine.deepen(game, { signal })) board.marks = { scores: moves };
  } catch (error) {
    if (!signal.aborted) throw error;
  }
}

board.addEventListener("pick", ({ detail: { cell, secondary } }) => {
  if (secondary) game.undo();
  else if (game.isLegal(cell)) board.waves = game.play(cell).waves;
  board.board = game.board;
  analyse();
});
analyse();
