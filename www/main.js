// Starts the engine, then the views.

import "flipfield/board";
import { init } from "flipfield/slim";
import { settingsOf } from "./models/settings.js";
import { Jobs } from "./shell/jobs.js";
import { Router } from "./shell/router.js";
import { Store } from "./shell/storage.js";
import { copyOf, get } from "./views/dom.js";
import { mountLibrary } from "./views/library.js";
import { mountStage } from "./views/stage.js";

/** Shows a message about the page, and returns a function that takes it down. @param {string | Node} words */
function notify(words) {
  const notice = /** @type {HTMLElement} */ (copyOf("notice").firstElementChild);
  const remove = () => notice.remove();
  notice.children[0].append(words);
  notice.children[1].addEventListener("click", remove);
  get("notices").append(notice);
  notice.scrollIntoView({ block: "nearest" });
  return remove;
}

let clearWarning = () => {};
/** @param {boolean} isFull */
function warn(isFull) {
  if (isFull) clearWarning = notify(copyOf("full"));
  else clearWarning();
}
const store = new Store(() => localStorage, warn);

const look = settingsOf(store, "page", { theme: "system" });
function showTheme() {
  document.documentElement.dataset.theme = look.read().theme;
  get("theme").value = look.read().theme;
}
get("theme").onchange = () => {
  look.write({ theme: get("theme").value });
  showTheme();
};
addEventListener("storage", showTheme);
showTheme();

/** Ends the listeners of the view on show. */
let viewLife = new AbortController();

/** @type {(view: string, model: any) => () => void} */
function mount(view, model) {
  for (const tab of document.querySelectorAll("nav a")) {
    const isCurrent = tab.getAttribute("href") === `#${view}`;
    if (isCurrent) document.title = `${tab.textContent} · Flipfield`;
    tab.ariaCurrent = isCurrent ? "page" : "false";
  }
  viewLife.abort();
  viewLife = new AbortController();
  get("view").className = view;
  return (view === "library" ? mountLibrary : mountStage)(model, viewLife.signal);
}

// Only a secure origin has service workers. Without one the page works, but not offline.
const workers = navigator.serviceWorker;
const isUpdate = Boolean(workers?.controller);
// A new release has taken over, and this one's files are gone. A reload loses no stored game.
workers?.addEventListener("controllerchange", () => {
  if (isUpdate && store.unsaved.length === 0) location.reload();
});
workers?.register("sw.js").catch(() => {});

/** Resolves to the compiled engine, or to what went wrong. */
async function startEngine() {
  const response = await fetch("pkg/flipfield.wasm").catch(() => undefined);
  const bytes = response?.ok && (await response.arrayBuffer().catch(() => undefined));
  if (!bytes) return "The engine did not download. Reload to try again.";
  try {
    const module = await WebAssembly.compile(bytes);
    await init(module);
    return module;
  } catch {
    return "Flipfield needs WebAssembly with SIMD, which this browser lacks or has turned off.";
  }
}

const engine = await startEngine();
if (typeof engine === "string") notify(engine);
else {
  const jobs = new Jobs(() => {
    const worker = new Worker("pkg/worker.js", { type: "module" });
    worker.postMessage(engine);
    return worker;
  });
  const session = new Store(() => sessionStorage);
  const router = new Router({ history, location, document, store, session, jobs, notify, mount });
  addEventListener("popstate", () => router.route());
  addEventListener("storage", () => router.follow());
  document.addEventListener("visibilitychange", () => router.follow());
  router.route();
}
