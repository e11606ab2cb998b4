// The page's store with no browser. Node runs no TypeScript, so the modules are bundled first.

import "fake-indexeddb/auto";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { initSync } from "flipfield/slim";
import { root } from "../../scripts/run.js";

const MODULES = [
  ...[
    "items",
    "library",
    "links",
    "migrate",
    "open-game",
    "place",
    "records",
    "transfer",
    "format",
    "entry",
  ].map((name) => `store/${name}`),
  "library/formats",
  "library/search",
  "mines/proofs",
  "reversi/exercise",
  "reversi/judging",
  "reversi/path",
  "ui/names",
  "ui/risks",
];

const outfile = join(root, `target/page-modules/${process.pid}.mjs`);
await build({
  stdin: {
    contents: MODULES.map((name) => `export * from "./${name}";`).join(""),
    resolveDir: join(root, "www/src"),
  },
  bundle: true,
  format: "esm",
  packages: "external",
  outfile,
});
initSync(readFileSync(join(root, "dist/flipfield.wasm")));
/** Tabs hear of each other only when a test says so. */
globalThis.BroadcastChannel = undefined;
export const page = await import(pathToFileURL(outfile));
rmSync(outfile);

/** The browser that is under test. */
let current;

const refusal = (name) => new DOMException("refused by the test", name);

for (const [owner, methods] of [
  [IDBFactory, ["open"]],
  [IDBDatabase, ["transaction"]],
  [IDBObjectStore, ["get", "getAll", "getAllKeys", "put", "delete"]],
]) {
  for (const method of methods) {
    const real = owner.prototype[method];
    owner.prototype[method] = function (...args) {
      const name = current.faultOf(method);
      if (name === "abort" && owner === IDBObjectStore) {
        // The call is taken, and its transaction fails later.
        queueMicrotask(() => this.transaction._state === "finished" || this.transaction.abort());
      } else if (name) throw refusal(name);
      return real.apply(this, args);
    };
  }
}

/** A fresh profile, with these items in its localStorage. */
export class Browser {
  /** After that many writes of either kind it takes none, as if the tab had been killed. */
  writesLeft = Infinity;
  /** The database then deletes, but writes nothing. */
  isFull = false;
  isLocalStorageFull = false;
  /** Given the name of a call to the database, it returns the name of the error for it, if any. */
  fault = () => undefined;

  constructor(items = {}) {
    globalThis.indexedDB = new IDBFactory();
    current = this;
    const change = (isRefused, action) => {
      if (isRefused || this.writesLeft-- <= 0) throw refusal("QuotaExceededError");
      action();
    };
    const storage = { ...items };
    this.storage = Object.setPrototypeOf(storage, {
      getItem: (key) => storage[key] ?? null,
      setItem: (key, text) =>
        change(this.isLocalStorageFull, () => Reflect.set(storage, key, text)),
      removeItem: (key) => change(false, () => Reflect.deleteProperty(storage, key)),
    });
  }

  faultOf(method) {
    const hasNoRoom = method === "put" && (this.isFull || this.writesLeft-- <= 0);
    return hasNoRoom ? "QuotaExceededError" : this.fault(method);
  }

  deny() {
    this.isLocalStorageFull = true;
    this.fault = () => "SecurityError";
  }

  /** The library, as a new tab opens it. */
  async open() {
    const library = new page.Library(new page.Items(() => this.storage), page.FORMATS);
    await library.flush();
    await page.migrate(library);
    return library;
  }
}

/** Makes the database as some release left it, and returns the connection. */
export function plantDatabase(version, stores = {}) {
  const opening = indexedDB.open("flipfield", version);
  opening.onupgradeneeded = () => {
    for (const [name, records] of Object.entries(stores)) {
      const store = opening.result.createObjectStore(name);
      for (const [key, value] of records) store.put(value, key);
    }
  };
  return new Promise((resolve) =>
    opening.addEventListener("success", () => resolve(opening.result)),
  );
}

export const fileOf = (games) => JSON.stringify({ flipfield: 2, games });

export const entryOf = (game, changed = 1, more = {}) => ({
  view: "reversi",
  state: { game, level: "0" },
  changed,
  ...more,
});

export const transcriptOf = ({ state }) => page.FORMATS.reversi.read(state).engine.transcript;

export const listedIn = async (library) =>
  (await library.everything()).filter(([, entry]) => page.isListed(entry));

export const transcriptsIn = async (library) =>
  (await listedIn(library)).map(([, entry]) => transcriptOf(entry)).sort();

/** "Title: outcome" for each listed game, sorted. */
export async function titlesIn(library) {
  const about = (format, game) => Object.values(format.describe(game)).slice(0, 2).join(": ");
  return (await listedIn(library))
    .map(([, entry]) => page.withGame(page.FORMATS, entry, about) ?? "Damaged")
    .sort();
}

/** Opens a stored game, as a tab does. */
export async function openGame(library, id) {
  const entry = await library.read(id);
  const format = page.FORMATS[entry.view];
  return new page.OpenGame(library, format, format.read(entry.state), id, entry);
}

/** A game of two friends, with these moves made. */
export async function reversiGame(library, moves) {
  const format = page.FORMATS.reversi;
  const opened = new page.OpenGame(library, format, format.read({ game: moves, level: "0" }));
  opened.save({});
  await library.flush();
  return opened;
}

export async function play(library, id, ...moves) {
  const opened = await openGame(library, id);
  for (const move of moves) opened.game.value.engine.play(move);
  opened.save({});
  await library.flush();
}
