// The slow calls, which the worker runs. A generator sends each of its steps as it goes.

import { analyze, Minesweeper, Reversi } from "flipfield/slim";

/** @import { Cell, FlipOptions, MoveReview } from "flipfield/slim" */

export const JUDGE_LEVEL = 4;
const MOVES_A_STEP = 32;

/**
 * Frees the game at once, since a large one is not to wait for the garbage collector.
 * @type {<Game extends { free(): void }, T>(game: Game, use: (game: Game) => T) => T}
 */
export function withGame(game, use) {
  const answer = use(game);
  game.free();
  return answer;
}

export const tasks = {
  analyze,
  hint: (/** @type {string} */ save) => withGame(Minesweeper.load(save), (game) => game.hint()),
  /** @param {string} save */
  risks: (save) => withGame(Minesweeper.load(save), (game) => game.analyze().probabilities),
  /** The first click lays the mines. @param {string} save @param {Cell} cell */
  firstClick: (save, cell) =>
    withGame(Minesweeper.load(save), (game) => ({ waves: game.reveal(cell), save: game.save() })),
  /** @param {string} save @param {{ level: number, seed?: number }} options */
  suggest: (save, options) => Reversi.load(save).suggest(options),
  /** Nothing if that player has no move. @param {FlipOptions & { board: string[] }} position */
  evaluate(position) {
    const game = new Reversi(position);
    return game.turn === position.player ? game.evaluate({ level: JUDGE_LEVEL })[0] : undefined;
  },

  /**
   * Verdicts, with the hint at each doubtful move. They come from the end backwards, since the last
   * move is the one that a player asks about.
   * @param {string} save
   */
  *judge(save) {
    const game = Minesweeper.load(save);
    for (let end = game.moveCount; end > 0; ) {
      // The last move goes alone, so that its verdict shows at once.
      const start = Math.max(0, end - (end === game.moveCount ? 1 : MOVES_A_STEP));
      yield game.review({ from: start, to: end }).map((verdict) => ({
        ...verdict,
        hint: verdict.better && withGame(game.at(verdict.move), (before) => before.hint()),
      }));
      end = start;
    }
    game.free();
  },

  /**
   * From the end backwards too. An unfinished game starts with the best move that is still to make.
   * @type {(save: string) => Generator<Partial<MoveReview> & Pick<MoveReview, "move" | "best">>}
   */
  *review(save) {
    const game = Reversi.load(save);
    if (game.turn) yield { move: game.moveCount, best: game.evaluate({ level: JUDGE_LEVEL })[0] };
    for (let to = game.moveCount; to > 0; to--) {
      yield* game.review({ level: JUDGE_LEVEL, from: to - 1, to });
    }
  },
};

/** @typedef {keyof typeof tasks} TaskName */
/** @typedef {{ value?: any, isLast?: boolean, failure?: { message: string, code?: string } }} Reply */
/**
 * What a task returns, or what it yields.
 * @template {TaskName} Name
 * @typedef {ReturnType<(typeof tasks)[Name]> extends Generator<infer Step>
 *   ? Step : ReturnType<(typeof tasks)[Name]>} Answer
 */

/** @type {(job: { name: TaskName, args: unknown[] }, reply: (reply: Reply) => void) => void} */
export function perform({ name, args }, reply) {
  try {
    const value = Reflect.apply(tasks[name], null, args);
    if (!value?.next) return reply({ value, isLast: true });
    for (const step of value) reply({ value: step });
    reply({ isLast: true });
  } catch (error) {
    const { message, code } = /** @type {Error & { code?: string }} */ (error);
    reply({ failure: { message, code }, isLast: true });
  }
}
