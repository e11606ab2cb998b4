// A game of Reversi, against the computer or a friend.

import { placeOf } from "../grid/grid.js";
import { STONE_WAVE_MS, stoneScene } from "../paint/stones.js";
import { Reversi } from "../pkg/slim.js";
import { cancelJobs, runJob } from "../shell/jobs.js";
import { remember } from "../shell/router.js";
import { counted, enable, field, grid, onClick, say, showReadings } from "../shell/ui.js";

/** @import { Move, Player, Rules } from "../pkg/slim.js" */

const NAMES = { X: "Black", O: "White" };
const PAUSE_MS = 300;

/** @type {Reversi} */
let game;
let replyTimer = 0;

/** 0 is a friend. */
const level = () => Number(field("reversi-level").value);
const isComputer = (/** @type {Player | null} */ side) =>
  level() > 0 && side !== null && side !== field("reversi-side").value;

function cancelReply() {
  cancelJobs();
  clearTimeout(replyTimer);
}

/** The last move, found by taking it back and playing it again, so that it outlives a reload. */
function lastMove() {
  const after = game.board;
  if (!game.undo()) return undefined;
  const [row, col] = game.moves().find(([r, c]) => after[r][c] !== ".") ?? [];
  const side = /** @type {Player} */ (game.turn);
  return { side, ...game.play([Number(row), Number(col)]) };
}

function outcome() {
  const { X, O } = game.score;
  if (X === O) return `Game over: a draw, ${X} each.`;
  return `Game over: ${X > O ? "black" : "white"} wins, ${Math.max(X, O)} to ${Math.min(X, O)}.`;
}

/** @param {(Move & { side: Player }) | undefined} last */
function commentary(last) {
  const { turn } = game;
  const who = level() > 0 && !isComputer(turn) ? "Your move" : turn && `${NAMES[turn]} to move`;
  if (!last) return turn ? `${who}. Play on a dot to trap stones and turn them.` : outcome();
  const played = `${NAMES[last.side]} played ${placeOf(last.cell)} and turned ${counted(last.flips, "stone")}.`;
  if (!turn) return `${played} ${outcome()}`;
  const pass =
    turn === last.side ? ` ${NAMES[turn === "X" ? "O" : "X"]} has no move and passes.` : "";
  return `${played}${pass} ${who}.`;
}

/** @param {Move["waves"]} [waves] */
function show(waves = []) {
  cancelReply();
  const last = lastMove();
  const legal = isComputer(game.turn) ? [] : game.moves();
  grid.show(stoneScene(game.board, { placed: last?.cell, legal }), waves, STONE_WAVE_MS);
  say(commentary(last));
  showReadings(
    `Black ${game.score.X} · White ${game.score.O}`,
    `${game.rules === "chain" ? "Chain" : "Classic"} rules`,
  );
  enable("reversi-undo", last !== undefined);
  remember();
  if (isComputer(game.turn)) reply();
}

function reply() {
  // The search starts at once, but its move waits until the last one has been seen.
  const due = performance.now() + grid.animationLeftMs() + PAUSE_MS;
  runJob("Thinking", "suggest", [game.save(), level()], (suggestion) => {
    if (!suggestion) return;
    replyTimer = window.setTimeout(
      () => show(game.play(suggestion.cell).waves),
      due - performance.now(),
    );
  });
}

/** @param {Reversi} next */
function begin(next) {
  game?.free();
  game = next;
  field("reversi-rules").value = game.rules;
  show();
}

const start = () =>
  begin(new Reversi({ rules: /** @type {Rules} */ (field("reversi-rules").value) }));

onClick("reversi-new", start);
onClick("reversi-undo", () => {
  while (game.undo() && isComputer(game.turn));
  show();
});
field("reversi-level").onchange = () => show();
field("reversi-side").onchange = () => show();
field("reversi-rules").onchange = () =>
  game.transcript ? say("The new rules apply from the next game.") : start();

/** @type {import("../shell/router.js").View} */
export const reversi = {
  label: "Reversi board",
  shared: ["game", "level", "side"],
  start,
  leave: cancelReply,
  state: () => ({ game: game.save(), level: `${level()}`, side: field("reversi-side").value }),
  restore(state) {
    if (!state.game) throw new TypeError("no game");
    const next = Reversi.load(state.game);
    field("reversi-level").value = state.level?.match(/^[0-5]$/)?.[0] ?? "0";
    field("reversi-side").value = state.side === "O" ? "O" : "X";
    begin(next);
  },
  pick(cell) {
    if (!game.turn) return say(outcome());
    if (isComputer(game.turn)) return say("It is the computer’s move.");
    const isLegal = game.moves().some(([row, col]) => row === cell[0] && col === cell[1]);
    if (isLegal) show(game.play(cell).waves);
    else say(`No move at ${placeOf(cell)}. Play on a dot.`);
  },
};
