// Runs slow calls in a worker.

import { byId, say, sentenceFor, setText } from "./ui.js";

/** @import { Jobs } from "../worker.js" */

/** Shorter jobs would only make the sign flicker. */
const BUSY_AFTER_MS = 120;

/** @type {WebAssembly.Module} */
let compiled;
/** @type {Worker | undefined} */
let worker;
/** The worker answers in order. @type {((reply: { result: never, error?: string }) => void)[]} */
let waiting = [];
let busyTimer = 0;

/** @param {WebAssembly.Module} module */
export function useModule(module) {
  compiled = module;
}

function showIdle() {
  clearTimeout(busyTimer);
  byId("busy").hidden = true;
  byId("board").removeAttribute("aria-busy");
}

/** Call this whenever a board changes: no earlier job's answer is delivered after it. */
export function cancelJobs() {
  if (waiting.length > 0) {
    worker?.terminate();
    worker = undefined;
  }
  waiting = [];
  showIdle();
}

function startWorker() {
  const started = new Worker("worker.js", { type: "module" });
  started.onmessage = ({ data }) => {
    if (worker !== started) return;
    const deliver = waiting.shift();
    if (waiting.length === 0) showIdle();
    deliver?.(data);
  };
  started.onerror = () => {
    if (worker !== started) return;
    const [deliver] = waiting;
    cancelJobs();
    worker = undefined;
    deliver?.(
      /** @type {never} */ ({ error: "the page’s worker could not run; reload to try again" }),
    );
  };
  started.postMessage(compiled);
  return started;
}

/**
 * @template {keyof Jobs} Name
 * @param {string} activity What to show meanwhile.
 * @param {Name} name
 * @param {Parameters<Jobs[Name]>} args
 * @param {(result: ReturnType<Jobs[Name]>) => void} done
 * @param {(sentence: string) => void} [failed]
 */
export function runJob(activity, name, args, done, failed = say) {
  worker ??= startWorker();
  worker.postMessage({ name, args });
  waiting.push(({ result, error }) => (error ? failed(sentenceFor(error)) : done(result)));
  setText("busy", activity);
  byId("board").setAttribute("aria-busy", "true");
  clearTimeout(busyTimer);
  busyTimer = window.setTimeout(() => byId("busy").removeAttribute("hidden"), BUSY_AFTER_MS);
}
