// One worker, and the messages to and from it.

import { startWorker, stateError, wasmFor } from "./loading.js";

/**
 * @typedef {object} Call
 * @property {import("../game-kind.js").Kind} kind
 * @property {string} name Of a job in jobs.js.
 * @property {import("./arguments.js").Packed[]} args
 */
/** @typedef {{ build: import("../started.js").Build, module: WebAssembly.Module }} Wasm */
/**
 * Asks for a job's next value. The first request has the call.
 * @typedef {{ id: number, start?: Call & Wasm, stop?: true }} Request
 */
/** @typedef {{ id: number, value?: unknown, done?: boolean, refusal?: Refusal }} Reply */
/** With the `code` and the place. @typedef {{ message: string, cause: unknown }} Refusal */

/** @param {Refusal} refusal */
const errorOf = ({ message, cause, ...fields }) =>
  Object.assign(stateError(message, cause), fields);

/** @param {AbortSignal[]} signals */
export function throwIfAborted(signals) {
  for (const signal of signals) signal.throwIfAborted();
}

export class Connection {
  /** Never settles if the worker does not start. @type {Promise<Worker>} */
  #worker;
  /** @type {Map<number, (reply: Reply) => void>} */
  #waiting = new Map();
  #lastId = 0;
  #life = new AbortController();
  hasFailedToStart = false;

  constructor() {
    this.#worker = new Promise((resolve) => {
      startWorker().then(resolve, (error) => {
        this.hasFailedToStart = true;
        this.close(error);
      });
    });
    this.#worker.then((worker) => {
      worker.onmessage = ({ data }) => this.#waiting.get(data.id)?.(data);
      worker.onerror = (event) => {
        event.preventDefault();
        this.close(stateError(`the worker failed: ${event.message}`));
      };
    });
  }

  get isClosed() {
    return this.#life.signal.aborted;
  }

  /** Every job rejects. @param {unknown} reason */
  close(reason) {
    this.#worker.then((worker) => worker.terminate());
    this.#life.abort(reason);
  }

  /**
   * The values of a job.
   * @param {Call} call
   * @param {AbortSignal[]} stoppers Any of them stops it.
   */
  async *run(call, stoppers) {
    const id = ++this.#lastId;
    const signals = [...stoppers, this.#life.signal];
    const done = new AbortController();
    const stop = () => {
      this.#waiting.get(id)?.({ id });
      this.#worker.then((worker) => worker.postMessage({ id, stop: true }));
      done.abort();
    };
    for (const each of signals) each.addEventListener("abort", stop, { signal: done.signal });
    try {
      for (let isFirst = true; ; isFirst = false) {
        throwIfAborted(signals);
        const reply = await this.#ask(id, isFirst ? call : undefined, done.signal);
        throwIfAborted(signals);
        if (reply.refusal) throw errorOf(reply.refusal);
        if (reply.done) return;
        yield reply.value;
      }
    } finally {
      stop();
    }
  }

  /**
   * @param {number} id
   * @param {Call | undefined} call
   * @param {AbortSignal} done
   * @returns {Promise<Reply>}
   */
  #ask(id, call, done) {
    const send = async () => {
      const [worker, wasm] = await Promise.all([this.#worker, call && wasmFor(call.kind)]);
      if (!done.aborted) worker.postMessage({ id, start: call && { ...call, ...wasm } });
    };
    return new Promise((resolve, reject) => {
      this.#waiting.set(id, resolve);
      send().catch(reject);
    }).finally(() => this.#waiting.delete(id));
  }
}
