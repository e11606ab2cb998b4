// A Best flip puzzle as it is stored.

import { bestFlip, playMove, readBoard } from "flipfield/slim";

/** @import { Move } from "flipfield/slim" */

export const LEVELS = [
  { rows: 5, cols: 5, minWaves: 2 },
  { rows: 6, cols: 6, minWaves: 3 },
  { rows: 8, cols: 8, minWaves: 3 },
  { rows: 8, cols: 8, minWaves: 5 },
  { rows: 8, cols: 8, minWaves: 7 },
];
export const USUAL_LEVEL = 3;

/** What a first visit starts with. */
export const LESSONS = [
  {
    board: [".....", "XOO..", "....."],
    task: "Place a black stone so that the white ones lie between it and your other black one.",
    moral: "Trapped stones turn black.",
  },
  {
    board: ["X..X", ".O.O", "..OO", "...."],
    task: "A trap works along a row, a column or a diagonal. Find the cell that closes two at once.",
    moral: "One stone can close several traps.",
  },
  {
    board: [".X.", ".O.", "XO."],
    task: "Unlike in Othello, a stone that turns can trap others. Turn both white stones.",
    moral: "Stone 1 turned in the first wave, and trapped stone 2 in the second.",
  },
];

/**
 * @typedef {object} FlipGame
 * @property {string[]} board
 * @property {number} level From 1.
 * @property {number} lesson From 1, or 0 for an ordinary puzzle.
 * @property {Move} [tried] The move on show.
 * @property {boolean} [sawAnswer] Undefined if the stored state does not say.
 */

/** @param {FlipGame} game */
export const isSolved = ({ board, tried }) => tried?.flips === bestFlip(board);

/** @type {import("./model.js").Format<FlipGame>} */
export const FLIP_FORMAT = {
  name: "flip",
  shared: ["board", "level"],
  read(state) {
    const board = readBoard(state.board ?? "", "reversi");
    const isUnknown = state.tried && !state.sawAnswer;
    return {
      board,
      level: LEVELS[Number(state.level) - 1] ? Number(state.level) : USUAL_LEVEL,
      lesson: LESSONS[Number(state.lesson) - 1] ? Number(state.lesson) : 0,
      tried: state.tried ? playMove(board, state.tried.split(",").map(Number)) : undefined,
      sawAnswer: isUnknown ? undefined : state.sawAnswer === "true",
    };
  },
  write: ({ board, level, lesson, tried, sawAnswer }) => ({
    board: board.join("/"),
    level: `${level}`,
    lesson: lesson ? `${lesson}` : undefined,
    tried: tried?.cell.join(),
    sawAnswer: sawAnswer?.toString(),
  }),
  describe: (game) => ({
    kind: "reversi",
    board: game.board,
    title: `Best flip, ${game.lesson ? `lesson ${game.lesson}` : `level ${game.level}`}`,
    outcome: isSolved(game) ? (game.sawAnswer === false ? "Solved" : "Answered") : "Not solved yet",
  }),
};
