// `flipfield/worker`: the slow calls, off the main thread.

import { describe, FlipfieldError, isRefusal } from "../../wasm/js/errors.js";
import { copyOptions } from "../../wasm/js/input.js";
import { kindOf, refuseGame } from "../game-kind.js";
import { Packer } from "./arguments.js";
import { stateError } from "./loading.js";
import { first, Pool } from "./pool.js";

/** @import { Kind } from "../game-kind.js" */
/** @typedef {{ game?: unknown, lists?: unknown[], options: unknown }} Arguments */

export { FlipfieldError };

/** The ending is a third of a review and cannot be shared, so more would add only memory. */
const MOST_BY_DEFAULT = 4;

/** Ends the workers of an engine that is dropped, and the job of a generator that is. */
const dropped = new FinalizationRegistry((/** @type {AbortController} */ life) => life.abort());
/** An engine lasts as long as any of its unfinished generators. @type {WeakMap<object, Engine>} */
const owners = new WeakMap();

/** @type {(name: string, value: unknown, allowed: string) => FlipfieldError} */
const wrongOption = (name, value, allowed) =>
  new FlipfieldError(`option ${name} is ${describe(value)}; it must be ${allowed}`, {
    code: "INVALID_OPTION",
  });

/** @param {unknown} options */
function countOfWorkers(options = {}) {
  const values = copyOptions(options, ["workers"]);
  if (isRefusal(values)) throw values;
  const cores = globalThis.navigator?.hardwareConcurrency || 1;
  const [count = Math.min(cores, MOST_BY_DEFAULT)] = /** @type {any[]} */ (values);
  if (Number.isInteger(count) && count >= 1) return count;
  throw wrongOption("workers", count, "an integer from 1 up");
}

/** @type {(signal: any) => AbortSignal[]} */
function signalsOf(signal) {
  if (signal === undefined || signal === null) return [];
  if (signal.addEventListener && signal.throwIfAborted) return [signal];
  throw wrongOption("signal", signal, "an AbortSignal");
}

export class Engine {
  #workers;
  /** @type {{ pool: Pool, life: AbortController } | undefined} */
  #open;

  /** @param {unknown} [options] */
  constructor(options) {
    this.#workers = countOfWorkers(options);
  }

  /** @param {unknown} game @param {unknown} [options] */
  suggest(game, options) {
    return first(this.#run("reversi", "suggest", { game, options }));
  }

  /** @param {unknown} game @param {unknown} [options] */
  evaluate(game, options) {
    return first(this.#run("reversi", "evaluate", { game, options }));
  }

  /** @param {unknown} game @param {unknown} [options] */
  deepen(game, options) {
    return this.#run("reversi", "deepen", { game, options });
  }

  /** @param {unknown} game @param {unknown} [options] */
  review(game, options) {
    return kindOf(game) === "reversi"
      ? this.#run("reversi", "review", { game, options }, "share")
      : this.#run("minesweeper", "review", { game, options });
  }

  /** @param {unknown} [options] */
  flipPuzzle(options) {
    return first(this.#run("reversi", "flipPuzzle", { options }));
  }

  /** @param {unknown} field @param {unknown} [options] */
  analyze(field, options) {
    return this.#solve("analyze", field, [], options);
  }

  /** @param {unknown} field @param {unknown} [options] */
  hint(field, options) {
    return this.#solve("hint", field, [], options);
  }

  /** @param {unknown} field @param {unknown} cell @param {unknown} [options] */
  explain(field, cell, options) {
    return this.#solve("explain", field, [cell], options);
  }

  /** @param {any} game @param {unknown} cell @param {unknown} [options] */
  async reveal(game, cell, options) {
    const values = this.#run("minesweeper", "reveal", { game, lists: [cell], options });
    const { save, waves } = await first(values);
    return { game: game.constructor.load(save), waves };
  }

  close() {
    this.#open?.life.abort(stateError("the engine was closed"));
    this.#open = undefined;
    dropped.unregister(this);
  }

  /** On a game, or on a board. @type {(name: string, field: unknown, cells: unknown[], options: unknown) => Promise<unknown>} */
  #solve(name, field, cells, options) {
    return first(
      kindOf(field) === "minesweeper"
        ? this.#run("minesweeper", name, { game: field, lists: cells, options })
        : this.#run("minesweeper", `${name}Board`, { lists: [field, ...cells], options }),
    );
  }

  /**
   * It reads the arguments at once. A generator function would wait for its first `next` to do that.
   * @param {Kind} kind
   * @param {string} name
   * @param {Arguments} given
   * @param {"run" | "share"} [how]
   */
  #run(kind, name, given, how = "run") {
    try {
      const { game, lists = [], options } = given;
      const packer = new Packer();
      const args = [
        ...("game" in given
          ? [kindOf(game) === kind ? Object(game).save() : refuseGame(kind)]
          : []),
        ...lists.map((list) => packer.list(list)),
        packer.options(options),
      ];
      const life = new AbortController();
      const job = this.#pool()[how]({ kind, name, args }, [
        ...signalsOf(packer.signal),
        life.signal,
      ]);
      /** @type {AsyncGenerator<unknown, void>} */
      const values = withCauses(job, packer.thrown, () => owners.delete(values));
      dropped.register(values, life);
      owners.set(values, this);
      return values;
    } catch (error) {
      return failing(error);
    }
  }

  #pool() {
    if (!this.#open) {
      const life = new AbortController();
      this.#open = { pool: new Pool(this.#workers, life.signal), life };
      dropped.register(this, life, this);
    }
    return this.#open.pool;
  }
}

/** @param {AsyncGenerator<unknown, void>} values @param {unknown[]} thrown @param {() => void} atEnd */
async function* withCauses(values, thrown, atEnd) {
  try {
    yield* values;
  } catch (error) {
    if (error instanceof FlipfieldError && typeof error.cause === "number")
      error.cause = thrown[error.cause];
    throw error;
  } finally {
    atEnd();
  }
}

/** @param {unknown} error */
async function* failing(error) {
  yield await Promise.reject(error);
}
