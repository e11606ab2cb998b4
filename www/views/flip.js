// Best flip: find the one move that turns the most.

import { placeOf } from "../grid/grid.js";
import { STONE_WAVE_MS, stoneScene } from "../paint/stones.js";
import { bestFlip, bestMove, flipCounts, playMove, readBoard } from "../pkg/slim.js";
import { cancelJobs, runJob } from "../shell/jobs.js";
import { remember } from "../shell/router.js";
import { counted, enable, field, grid, onClick, say, showReadings } from "../shell/ui.js";

/** @import { Move } from "../pkg/slim.js" */

const LEVELS = [
  { rows: 5, cols: 5, minWaves: 2 },
  { rows: 6, cols: 6, minWaves: 3 },
  { rows: 8, cols: 8, minWaves: 3 },
  { rows: 8, cols: 8, minWaves: 5 },
  { rows: 8, cols: 8, minWaves: 7 },
];
const FIRST_LEVEL = 2;
const PROMPT = "Place one black stone to turn the most white ones. Turned stones turn others.";

let level = FIRST_LEVEL;
/** @type {string[]} */
let board = [];
/** The move on show, if any. @type {Move | null} */
let tried = null;

/** @param {Move["waves"]} [waves] */
function draw(waves) {
  const counts = field("flip-counts").checked ? flipCounts(board) : undefined;
  const marks = { placed: tried?.cell, waves: tried?.waves, counts };
  grid.show(stoneScene(tried?.board ?? board, marks), waves, STONE_WAVE_MS);
}

/**
 * @param {Move | null} move
 * @param {string} words
 */
function show(move, words) {
  tried = move;
  draw(move?.waves);
  say(words);
  const score = `${move ? `Turned ${move.flips} · ` : ""}Best ${bestFlip(board)}`;
  showReadings(`Level ${level + 1} of ${LEVELS.length}`, score);
  enable("flip-retry", move !== null);
  enable("flip-easier", level > 0);
  enable("flip-harder", level < LEVELS.length - 1);
  remember();
}

/** @param {Move} move */
const tally = (move) => `${counted(move.flips, "stone")} in ${counted(move.waves.length, "wave")}`;

/** @param {Move} move */
function verdict(move) {
  const best = bestFlip(board);
  if (move.flips === best) return `Solved! You turned ${tally(move)}, and no move turns more.`;
  if (move.flips === 0)
    return "That turns nothing. Trap white stones between yours and another black one.";
  return `You turned ${tally(move)}. The best move turns ${best}: try another cell.`;
}

/** @param {number} wanted */
function nextPuzzle(wanted) {
  cancelJobs();
  runJob("Making a puzzle", "flipPuzzle", [LEVELS[wanted]], (puzzle) => {
    level = wanted;
    board = puzzle.board;
    show(null, PROMPT);
  });
}

onClick("flip-next", () => nextPuzzle(level));
onClick("flip-easier", () => nextPuzzle(Math.max(level - 1, 0)));
onClick("flip-harder", () => nextPuzzle(Math.min(level + 1, LEVELS.length - 1)));
onClick("flip-retry", () => board.length && show(null, PROMPT));
onClick("flip-answer", () => {
  const best = board.length ? bestMove(board) : null;
  if (best) show(best, `The best move is ${placeOf(best.cell)}. It turns ${tally(best)}.`);
  else say("No move turns a stone here.");
});
field("flip-counts").onchange = () => board.length && draw();

/** @type {import("../shell/router.js").View} */
export const flip = {
  label: "Puzzle board",
  shared: ["board", "level"],
  start: () => nextPuzzle(level),
  state: () =>
    board.length
      ? { board: board.join("/"), level: `${level + 1}`, tried: tried?.cell.join() }
      : undefined,
  restore(state) {
    const rows = readBoard(state.board ?? "", "reversi");
    const [row, col] = state.tried?.split(",").map(Number) ?? [];
    const move = state.tried ? playMove(rows, [row, col]) : null;
    cancelJobs();
    board = rows;
    level = LEVELS[Number(state.level) - 1] ? Number(state.level) - 1 : FIRST_LEVEL;
    show(move, move ? verdict(move) : PROMPT);
  },
  pick(cell) {
    // Each try starts from the puzzle, so no Retry is needed between two.
    if (board[cell[0]][cell[1]] !== ".") return say("That cell has a stone. Pick an empty one.");
    const move = playMove(board, cell);
    show(move, verdict(move));
  },
};
