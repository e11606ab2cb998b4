import type {
  Analysis,
  Board,
  Cell,
  CellArgument,
  Effort,
  Evaluation,
  Explanation,
  Hint,
  Minesweeper,
  Move,
  MoveReview,
  PuzzleOptions,
  Reversi,
  Suggestion,
  Thinking,
  Verdict,
} from "./index.js";

export { FlipfieldError } from "./index.js";

export interface Stoppable {
  /** An abort rejects with the signal's reason. */
  signal?: AbortSignal | null;
}

type Part = { from?: number; to?: number };
type Total = { mines?: number };

/**
 * The slow calls, in a worker that starts with the first of them. Each takes its game as it stands at
 * the call, and leaves it as it is.
 */
export class Engine {
  /**
   * `workers` is the most that it may run: by default the device's cores, up to 4. Only a Reversi review
   * uses more than one.
   */
  constructor(options?: { workers?: number });
  suggest(
    game: Reversi,
    options?: Effort & { seed?: number } & Stoppable,
  ): Promise<Suggestion | null>;
  evaluate(game: Reversi, options?: Effort & Stoppable): Promise<Evaluation[]>;
  /** It works only while its next step is awaited. */
  deepen(game: Reversi, options?: { timeMs?: number } & Stoppable): AsyncGenerator<Thinking, void>;
  /** Each entry as it is ready, in any order. */
  review(
    game: Reversi,
    options?: { level?: number } & Part & Stoppable,
  ): AsyncGenerator<MoveReview, void>;
  review(game: Minesweeper, options?: Part & Stoppable): AsyncGenerator<Verdict, void>;
  review(
    game: Reversi | Minesweeper,
    options?: Part & Stoppable,
  ): AsyncGenerator<MoveReview | Verdict, void>;
  flipPuzzle(options?: PuzzleOptions & Stoppable): Promise<{ board: string[]; solution: Move }>;
  analyze(game: Minesweeper, options?: Stoppable): Promise<Analysis>;
  analyze(board: Board, options?: Total & Stoppable): Promise<Analysis>;
  hint(game: Minesweeper, options?: Stoppable): Promise<Hint | null>;
  hint(board: Board, options?: Total & Stoppable): Promise<Hint | null>;
  explain(game: Minesweeper, cell: CellArgument, options?: Stoppable): Promise<Explanation>;
  explain(board: Board, cell: CellArgument, options?: Total & Stoppable): Promise<Explanation>;
  /** A copy of the game after that click. The first click of a no-guess board is the slow one. */
  reveal(
    game: Minesweeper,
    cell: CellArgument,
    options?: Stoppable,
  ): Promise<{ game: Minesweeper; waves: Cell[][] }>;
  /** Ends the workers, and rejects every waiting call. A later call starts another. */
  close(): void;
}
