// Runs slow calls off the page's thread. Only ending its worker can stop wasm, so each job has a
// worker to itself, and cancelling one leaves the others running.

/** @import { Answer, Reply, TaskName } from "./tasks.js" */

export class Jobs {
  /** @type {Map<TaskName, { worker: Worker, activity: string }>} */
  #running = new Map();
  /** Each task's latest answer, until it is cancelled. @type {{ [Name in TaskName]?: Answer<Name> }} */
  answers = {};
  /** A worker whose job is done, kept for the next. @type {Worker | undefined} */
  #spare;
  #startWorker;

  /** @param {() => Worker} startWorker */
  constructor(startWorker) {
    this.#startWorker = startWorker;
  }

  /** What to tell the player while jobs run; empty if there is nothing to tell. */
  get activity() {
    return [...this.#running.values()].findLast(({ activity }) => activity)?.activity ?? "";
  }

  /** @param {TaskName} name */
  isRunning(name) {
    return this.#running.has(name);
  }

  /**
   * Starts a task, in place of any earlier run of it.
   * @type {(name: TaskName, args: unknown[], activity: string, hear: (reply: Reply) => void) => void}
   */
  start(name, args, activity, hear) {
    this.cancel(name);
    const worker = this.#spare ?? this.#startWorker();
    const job = { worker, activity };
    this.#spare = undefined;
    this.#running.set(name, job);
    worker.onmessage = (/** @type {MessageEvent<Reply>} */ { data }) => {
      if (this.#running.get(name) !== job) return;
      if (data.isLast) {
        this.#running.delete(name);
        this.#spare?.terminate();
        this.#spare = worker;
      }
      this.answers[name] = data.value;
      hear(data);
    };
    worker.onerror = () => {
      if (this.#running.get(name) !== job) return;
      this.cancel(name);
      hear({ failure: { message: "the page’s worker could not run; reload to try again" } });
    };
    worker.postMessage({ name, args });
  }

  /** No answer arrives after this. @param {TaskName} name */
  cancel(name) {
    this.#running.get(name)?.worker.terminate();
    this.#running.delete(name);
    delete this.answers[name];
  }

  cancelAll() {
    for (const name of this.#running.keys()) this.cancel(name);
    this.answers = {};
  }
}
