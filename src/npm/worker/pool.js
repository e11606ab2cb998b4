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

  /** It starts now, unless it is running. @param {number} index */
  #connection(index) {
    this.#life.throwIfAborted();
    if (this.#connections[index]?.isClosed ?? true) this.#connections[index] = new Connection();
    return this.#connections[index];
  }

  /**
   * The values of a job.
   * @param {Call} call
   * @param {AbortSignal[]} signals
   */
  run(call, signals) {
    throwIfAborted(signals);
    return this.#connection(0).run(call, signals);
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
    /** @param {Connection} connection @param {object} part */
    const review = (connection, part) =>
      connection.run({ ...call, args: [call.args[0], new Packer().options(part)] }, [
        ...signals,
        end.signal,
      ]);
    const main = this.#connection(0);
    /** @param {Connection} connection */
    async function* lane(connection) {
      for (let part = parts.shift(); part; part = parts.shift()) {
        try {
          yield* review(connection, part);
        } catch (error) {
          // The page may have gone offline since the first worker started.
          if (!connection.hasFailedToStart) throw error;
          return yield* review(main, part);
        }
      }
    }
    // The longest part goes to the last worker, since other calls slow the first.
    const lanes = Array.from({ length: count }, (_, index) =>
      lane(this.#connection(count - 1 - index)),
    );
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
