// Best flip: find the one move that turns the most.

import { cellName } from "flipfield/board";
import { bestFlip, bestMove, flipCounts, flipPuzzle, playMove } from "flipfield/slim";
import { FLIP_FORMAT, isSolved, LESSONS, LEVELS, USUAL_LEVEL } from "./flip-format.js";
import { Model } from "./model.js";
import { counted } from "./words.js";

/** @import { Cell, Move } from "flipfield/slim" */
/** @import { FlipGame } from "./flip-format.js" */
/** @import { Controls, Host, Scene } from "./model.js" */

const TASK = "Place one black stone to turn the most white ones. Turned stones turn others.";

/** @type {(lesson: number) => FlipGame} */
const lessonGame = (lesson) => ({
  board: LESSONS[lesson - 1].board,
  level: 1,
  lesson,
  sawAnswer: false,
});

const DEFAULTS = { counts: false };

/** @extends {Model<FlipGame, typeof DEFAULTS>} */
export class FlipModel extends Model {
  /** @param {Host} host */
  constructor(host) {
    super(host, FLIP_FORMAT, DEFAULTS);
  }

  newGame() {
    return lessonGame(1);
  }

  /** A wrong try is only marked on the board, so the next is judged on what the player sees. @returns {Scene} */
  get scene() {
    const { board, level, lesson, tried } = this.game;
    const answer = isSolved(this.game) ? tried : undefined;
    const counts = this.settings.counts && !lesson && !answer ? flipCounts(board) : undefined;
    const [headline, detail] = tried
      ? this.#verdict(tried)
      : ["", LESSONS[lesson - 1]?.task ?? TASK];
    return {
      kind: "reversi",
      board: answer?.board ?? board,
      marks: { [answer ? "last" : "played"]: tried?.cell, waves: tried?.waves, counts },
      headline,
      detail,
      readings: [
        lesson ? `Lesson ${lesson} of ${LESSONS.length}` : `Level ${level} of ${LEVELS.length}`,
        `Best ${bestFlip(board)}`,
      ],
      legend: [
        tried?.flips && "A stone’s number is the wave that turns it.",
        counts && "+3 is how many a move there turns.",
      ]
        .filter(Boolean)
        .join(" "),
    };
  }

  /** @param {Move} move */
  #verdict({ cell, flips, waves }) {
    const { board, lesson, sawAnswer } = this.game;
    const tally = `${counted(flips, "stone")} in ${counted(waves.length, "wave")}`;
    if (!isSolved(this.game)) {
      if (flips === 0) {
        return ["That turns nothing.", "Trap white stones between yours and another black one."];
      }
      return [
        `That would turn ${tally}.`,
        `The best move turns ${bestFlip(board)}: try another cell.`,
      ];
    }
    const moral = LESSONS[lesson - 1]?.moral;
    if (flips === 0) return ["", "No move turns a stone here."];
    if (sawAnswer === false) {
      return ["Solved!", moral ?? `You turned ${tally}, and no move turns more.`];
    }
    return [`The best move is ${cellName(cell, "reversi")}.`, moral ?? `It turns ${tally}.`];
  }

  /** @param {Cell} cell */
  pick(cell) {
    const { board } = this.game;
    if (isSolved(this.game)) this.say({ message: "This one is done. Retry starts it again." });
    else if (board[cell[0]][cell[1]] === ".") this.#try(playMove(board, cell));
    else this.say({ message: "That cell has a stone. Pick an empty one." });
  }

  /** @param {Move | undefined} move */
  #try(move) {
    this.game.tried = move;
    // A lesson can always be taken again, so the library does not list it.
    this.commit({ waves: isSolved(this.game) ? move?.waves : [] }, !this.game.lesson);
  }

  showAnswer() {
    const best = bestMove(this.game.board);
    if (!best) return this.say({ message: "No move turns a stone here." });
    this.game.sawAnswer = true;
    this.#try(best);
  }

  /** @param {number} level */
  start(level) {
    const { board } = flipPuzzle(LEVELS[level - 1]);
    this.host.start({ board, level, lesson: 0, sawAnswer: false });
    // Thinking leaves no move behind, so a puzzle is kept from its start.
    this.commit();
  }

  /** @returns {Controls} */
  get controls() {
    const { level, lesson, tried } = this.game;
    const teach = (/** @type {number} */ number) => () => this.host.start(lessonGame(number));
    const next =
      lesson && lesson < LESSONS.length
        ? { text: "Next lesson", act: teach(lesson + 1) }
        : { text: lesson ? "Start the puzzles" : "Next puzzle", act: () => this.start(level) };
    return {
      ...super.controls,
      next,
      retry: { isEnabled: tried, act: () => this.#try(undefined) },
      answer: { act: () => this.showAnswer() },
      levels: { isShown: !lesson },
      easier: { isEnabled: level > 1, act: () => this.start(level - 1) },
      harder: { isEnabled: level < LEVELS.length, act: () => this.start(level + 1) },
      skip: { isShown: lesson, act: () => this.start(USUAL_LEVEL) },
      lessons: { act: teach(1) },
    };
  }
}
