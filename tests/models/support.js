// Tabs with no browser: they share one storage, and their jobs run when a test says so.

import { readFileSync } from "node:fs";
import { initSync } from "flipfield/slim";
import { Jobs } from "../../www/shell/jobs.js";
import { Router } from "../../www/shell/router.js";
import { Store } from "../../www/shell/storage.js";
import { perform } from "../../www/shell/tasks.js";

initSync(readFileSync(new URL("../../dist/flipfield.wasm", import.meta.url)));

/** Its items are its own properties, as in a browser. `allow` may throw to refuse a change. */
function storageOf(items, allow = () => {}) {
  return Object.setPrototypeOf(items, {
    getItem: (key) => items[key] ?? null,
    setItem(key, text) {
      allow(key, text);
      items[key] = text;
    },
    removeItem(key) {
      allow(key, "");
      delete items[key];
    },
  });
}

export class Browser {
  /** Each has the replies that it has yet to deliver. */
  workers = [];
  /** The most characters that storage holds. */
  quota = Infinity;
  /** How many more changes storage takes before it takes none, as if the tab had been killed. */
  changesLeft = Infinity;

  constructor(items = {}) {
    this.storage = storageOf({ ...items }, (key, text) => {
      const growth = text.length - (this.storage[key]?.length ?? 0);
      const isFull = growth > 0 && this.used + growth > this.quota;
      if (isFull || this.changesLeft-- <= 0) throw new Error("refused");
    });
  }

  get used() {
    return Object.values(this.storage).join("").length;
  }

  startWorker = () => {
    const worker = {
      replies: [],
      postMessage: (job) => perform(job, (reply) => worker.replies.push(structuredClone(reply))),
      terminate: () => Object.assign(worker, { isEnded: true }),
    };
    this.workers.push(worker);
    return worker;
  };

  /** A new tab, at an address or at a version 1 link to this state. */
  open(address, state) {
    const query = state ? `?${new URLSearchParams({ v: 1, ...state })}` : "";
    return new Tab(this, `#${address}${query}`);
  }

  /** Delivers replies, even those that an ended worker had sent already. */
  work(most = Infinity) {
    for (let count = 0; count < most; count++) {
      const worker = this.workers.find(({ replies }) => replies.length > 0);
      if (!worker) return;
      worker.onmessage({ data: worker.replies.shift() });
    }
  }

  /** What the library lists, the latest first. */
  get games() {
    return this.open("library").model.page.games;
  }

  get statistics() {
    return this.open("library").model.statistics;
  }
}

class Tab {
  notices = [];
  isFull = false;
  #browser;
  #entries;
  #session = storageOf({});
  #document = { hidden: false };

  constructor(browser, hash) {
    this.#browser = browser;
    this.#entries = [{ hash, state: null }];
    this.reload();
  }

  get hash() {
    return this.#entries.at(-1).hash;
  }

  get state() {
    return this.#entries.at(-1).state;
  }

  pushState(state, _title, hash) {
    this.#entries.push({ hash, state: structuredClone(state) });
  }

  replaceState(...entry) {
    this.#entries.pop();
    this.pushState(...entry);
  }

  reload() {
    if (this.router) this.setHidden(true);
    this.#document.hidden = false;
    const warn = (isFull) => Object.assign(this, { isFull });
    this.router = new Router({
      history: this,
      location: this,
      document: this.#document,
      store: new Store(() => this.#browser.storage, warn),
      session: new Store(() => this.#session),
      jobs: new Jobs(this.#browser.startWorker),
      notify: (words) => {
        this.notices.push(words);
        return () => {};
      },
      mount: (_view, model) => {
        this.model = model;
        return () => {};
      },
    });
    this.router.route();
    return this;
  }

  go(address) {
    this.pushState(null, "", `#${address}`);
    this.router.route();
  }

  back() {
    this.#entries.pop();
    this.router.route();
  }

  setHidden(isHidden) {
    this.#document.hidden = isHidden;
    this.router.follow();
  }

  /** Presses a button, or gives a field a value. */
  use(id, value) {
    const control = this.model.controls[id];
    const isUsable = ["isShown", "isEnabled"].every((key) => !(key in control) || control[key]);
    if (!isUsable) throw new Error(`${id} cannot be used`);
    control.act(value);
  }

  get scene() {
    return (this.model.review ?? this.model).scene;
  }

  get engine() {
    return this.model.game.engine;
  }

  /** The status line. */
  get said() {
    const { problem, message } = this.model.news;
    return `${this.scene.headline} ${problem ?? message ?? this.scene.detail}`.trim();
  }
}

/** `reply` lets the computer make a move. Node 20.12's own mock timers fail on `clearTimeout()`. */
export function withComputer(t) {
  const waiting = new Set();
  t.mock.method(globalThis, "setTimeout", (action) => waiting.add(action) && action);
  t.mock.method(globalThis, "clearTimeout", (action) => waiting.delete(action));
  const browser = new Browser();
  const reply = () => {
    browser.work();
    for (const action of [...waiting]) if (waiting.delete(action)) action();
  };
  return { browser, reply };
}

/** Returns a function that lets milliseconds pass. Each reading takes none. */
export function withClock(t) {
  let now = 1e12;
  t.mock.method(Date, "now", () => now);
  return (ms) => {
    now += ms;
  };
}
