// Enough of a Web Worker on Node's threads to run flipfield/worker.

import { isMainThread, parentPort, Worker as Thread, workerData } from "node:worker_threads";

export class Worker {
  static started = 0;
  #thread;

  constructor(url) {
    Worker.started++;
    this.#thread = new Thread(new URL(import.meta.url), { workerData: `${url}` });
    const preventDefault = () => {};
    this.#thread.on("message", (data) => this.onmessage({ data, preventDefault }));
    this.#thread.on("error", ({ message }) => this.onerror({ message, preventDefault }));
  }

  postMessage(message) {
    this.#thread.postMessage(message);
  }

  terminate() {
    this.#thread.terminate();
  }
}

if (!isMainThread) {
  Object.assign(globalThis, {
    postMessage: (message) => parentPort.postMessage(message),
    addEventListener: (type, listener) => parentPort.on(type, (data) => listener({ data })),
    reportError(error) {
      throw error;
    },
  });
  await import(workerData);
}
