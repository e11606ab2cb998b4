// The worker's side. A job runs only while its caller waits for its next value, and between its steps
// this thread reads its messages. So a job can be stopped, and the tables outlive it.

import * as flipfield from "flipfield-bindings";
import * as minesweeper from "flipfield-bindings-minesweeper";
import * as reversi from "flipfield-bindings-reversi";
import { unpack } from "./arguments.js";
import { JOBS } from "./jobs.js";

/** @import { Build } from "../started.js" */
/** @import { Call, Reply, Request, Wasm } from "./connection.js" */

/** Each build's wasm fits only the bindings that were made with it. */
const BINDINGS = { flipfield, minesweeper, reversi };

/** @type {Partial<Record<Build, Promise<unknown>>>} */
const starting = {};
/** @type {Map<number, Promise<Generator<unknown, void>>>} */
const running = new Map();

/** @param {Call & Wasm} call */
async function begin({ kind, name, args, build, module }) {
  const bindings = BINDINGS[build];
  starting[build] ??= bindings.default({ module_or_path: module });
  await starting[build];
  return JOBS[kind][name](bindings, ...args.map(unpack));
}

/** A timer would wait 4 ms or more. */
function readMessages() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
  });
}

/**
 * Nothing, if the job is stopped meanwhile.
 * @param {number} id
 * @returns {Promise<Reply | undefined>}
 */
async function advance(id) {
  const job = await running.get(id);
  while (job && running.has(id)) {
    try {
      const { value, done } = job.next();
      if (done || value !== undefined) return { id, value, done };
    } catch (error) {
      if (!(error instanceof flipfield.FlipfieldError)) throw error;
      const { message, cause } = /** @type {Error} */ (error);
      return { id, refusal: { ...error, message, cause } };
    }
    await readMessages();
  }
  return undefined;
}

/** @param {Request} request */
async function serve({ id, start, stop }) {
  if (stop) {
    const job = running.get(id);
    running.delete(id);
    (await job)?.return();
    return;
  }
  if (start) running.set(id, begin(start));
  const reply = await advance(id);
  if (reply) postMessage(reply);
}

addEventListener("message", ({ data }) => {
  if (data === null) postMessage(VERSION);
  // A failure that is no refusal may have damaged the wasm. Reporting it has the caller start anew.
  else serve(data).catch(reportError);
});
