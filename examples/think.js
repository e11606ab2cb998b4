// Runs one job of worker.js, and can cancel it:
//
//   const best = await think((jobs) => jobs.suggest(game.save(), { level: 5 }), signal);

import { wrap } from "comlink";

/**
 * A running search reads no messages, so the only way to stop it is to end its worker. Each job
 * has its own, and ending that also frees the job's games.
 * @template T
 * @param {(jobs: import("comlink").Remote<typeof import("./worker.js").jobs>) => Promise<T>} ask
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
export async function think(ask, signal) {
  signal?.throwIfAborted();
  const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  try {
    return await new Promise((resolve, reject) => {
      signal?.addEventListener("abort", () => reject(signal.reason));
      worker.onerror = () => reject(new Error("the worker could not start"));
      ask(wrap(worker)).then(resolve, (refusal) => reject(Object.assign(new Error(), refusal)));
    });
  } finally {
    worker.terminate();
  }
}
