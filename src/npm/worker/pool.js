// An engine's workers. The first takes every call, and keeps the tables that searches share. The others
// only help with reviews.

import { Packer } from "./arguments.js";
import { Connection, throwIfAborted } from "./connection.js";

/** @import { Call } from "./connection.js" */

export class Pool {
  #size;
  /** @type {Connection[]} */
  #connections = [];
  #life;

  /** @param {number} size @param {AbortSignal} life Its end ends the workers. */
  constructor(size, life) {
    this.#size = size;
    this.#life = life;
    life.addEventListener("abort", () => {
      for (const connection of this.#connections) connection?.close(life.reason);
    });
  }

  /**
   * The values of a job. Its worker starts now, unless it is running.
   * @param {Call} call
   * @param {AbortSignal[]} signals
   * @param {number} [worker]
   */
  run(call, signals, worker = 0) {
    throwIfAborted([...signals, this.#life]);
    if (this.#connections[worker]?.isClosed ?? true) this.#connections[worker] = new Connection();
    return this.#connections[worker].run(call, signals);
  }

  /**
   * A Reversi review. The engine splits it into parts, and each worker takes the next as it comes free.
   * @param {Call} call
   * @param {AbortSignal[]} signals
   */
  async *share(call, signals) {
    /** @type {object[]} */
    const parts = await first(this.run({ ...call, name: "reviewParts" }, signals));
    const count = Math.min(this.#size, parts.length);
    const end = new AbortController();
    const [pool, [save]] = [this, call.args];
    /** @param {number} worker */
    async function* lane(worker) {
      while (parts.length > 0) {
        const args = [save, new Packer().options(parts.shift())];
        yield* pool.run({ ...call, args }, [...signals, end.signal], worker);
      }
    }
    // The longest part goes to the last worker, since other calls slow the first.
    const lanes = Array.from({ length: count }, (_, index) => lane(count - 1 - index));
    try {
      for await (const entry of merged(lanes)) {
        throwIfAborted([...signals, this.#life]);
        yield entry;
      }
    } finally {
      end.abort();
    }
  }
}

/** @param {AsyncGenerator<any, void>} values */
export async function first(values) {
  for await (const value of values) return value;
}

/** The values of all, as they come. @param {AsyncGenerator<unknown, void>[]} sources */
async function* merged(sources) {
  // A failure waits its turn as a value does, so that none is left unhandled.
  const ask = (/** @type {(typeof sources)[number]} */ source) => {
    const next = source.next();
    return Promise.allSettled([next]).then(() => ({ source, next }));
  };
  const asked = new Map(sources.map((source) => [source, ask(source)]));
  while (asked.size > 0) {
    const { source, next } = await Promise.race(asked.values());
    const { value, done } = await next;
    asked.delete(source);
    if (done) continue;
    asked.set(source, ask(source));
    yield value;
  }
}
