// The slow calls, which the worker runs. A generator sends each of its steps as it goes.

import { analyze, Minesweeper, Reversi } from "flipfield/slim";

/** @import { Cell } from "flipfield/slim" */

const MOVES_A_STEP = 32;

/**
 * Frees the game at once, since finalizers do not run inside a long loop.
 * @template {{ free(): void }} Game
 * @template T
 * @param {Game} game
 * @param {(game: Game) => T} use
 */
function withGame(game, use) {
  try {
    return use(game);
  } finally {
    game.free();
  }
}

export const tasks = {
  analyze,
  /** @param {string} save */
  hint: (save) => withGame(Minesweeper.load(save), (game) => game.hint()),
  /** @param {string} save */
  risks: (save) => withGame(Minesweeper.load(save), (game) => game.analyze().probabilities),
  /**
   * The first click lays the mines.
   * @param {string} save
   * @param {Cell} cell
   */
  firstClick: (save, cell) =>
    withGame(Minesweeper.load(save), (game) => ({ waves: game.reveal(cell), save: game.save() })),
  /**
   * @param {string} save
   * @param {{ level: number, seed?: number }} options
   */
  suggest: (save, options) => withGame(Reversi.load(save), (game) => game.suggest(options)),

  /**
   * Verdicts on the moves before `to`, with the hint at each doubtful one. They come from the end
   * backwards, since the last move is the one that a player asks about.
   * @param {string} save
   * @param {number} to
   */
  *judge(save, to) {
    const game = Minesweeper.load(save);
    let end = to;
    while (end > 0) {
      // The last move goes alone, so that its verdict shows at once.
      const start = Math.max(0, end - (end === to ? 1 : MOVES_A_STEP));
      yield game.review({ from: start, to: end }).map((verdict) => ({
        ...verdict,
        hint: verdict.better && withGame(game.at(verdict.move), (before) => before.hint()),
      }));
      end = start;
    }
    game.free();
  },

  /**
   * Every move's score in each of these positions.
   * @param {string} save
   * @param {number[]} positions
   * @param {number} level
   */
  *evaluate(save, positions, level) {
    const game = Reversi.load(save);
    for (const position of positions) {
      yield { position, moves: withGame(game.at(position), (then) => then.evaluate({ level })) };
    }
    game.free();
  },
};

/** @typedef {keyof typeof tasks} TaskName */
/** @typedef {{ message: string, code?: string }} Failure */
/** @typedef {{ value?: any, isLast: boolean, failure?: Failure }} Reply */

/**
 * @param {{ name: TaskName, args: unknown[] }} job
 * @param {(reply: Reply) => void} reply
 */
export function perform({ name, args }, reply) {
  try {
    const value = Reflect.apply(tasks[name], null, args);
    if (!value?.next) return reply({ value, isLast: true });
    for (const step of value) reply({ value: step, isLast: false });
    reply({ isLast: true });
  } catch (error) {
    const { message, code } = /** @type {Failure} */ (error);
    reply({ failure: { message, code }, isLast: true });
  }
}
