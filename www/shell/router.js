// Turns an address into the game on show. A *visit* is a game from a link, a paste or a file, which
// is shown and not stored. This is the only place where one becomes a game of one's own.
//
//   #mines               the latest game of that kind, or a new one
//   #mines?id=k3x9       a game in the library
//   #mines?v=2&game=…    a visit from a link
//   #mines?visit=8d2f    a visit from a paste or a file, whose text is in the tab's history

import { attempt } from "../models/errors.js";
import { LibraryModel } from "../models/library.js";
import { recordsOf } from "../models/records.js";
import { VIEWS, viewFor } from "../models/views.js";
import { Library, newId } from "./library.js";
import { readLink } from "./links.js";
import { migrate } from "./migrate.js";

/** @import { News, Playable, Source } from "../models/model.js" */
/** @import { Jobs } from "./jobs.js" */
/** @import { Store } from "./storage.js" */

/**
 * What the router needs of the browser.
 * @typedef {object} Tab
 * @property {Pick<History, "state" | "pushState" | "replaceState">} history
 * @property {{ hash: string }} location
 * @property {{ hidden: boolean }} document
 * @property {Store} store Shared by all tabs.
 * @property {Store} session This tab's alone.
 * @property {Jobs} jobs
 * @property {(words: string) => () => void} notify Returns a function that takes the notice down.
 * @property {(view: string, model: any) => () => void} mount Shows a view, and returns its `render`.
 */

const NAMES = [...Object.keys(VIEWS), "library"];
const OWN_LINK = new RegExp(`^(?:https?://\\S*?)?(#(?:${NAMES.join("|")})\\?\\S+)$`);
const PROBLEMS = {
  id: "That game is not in this browser’s library, or is damaged. To share a game, use “Copy a link”.",
  visit: "That address names something that was opened in another tab. Open it here again.",
  link: "That link is damaged or from a newer version, so it was not opened.",
};

export class Router {
  #tab;
  #view = "";
  /** None in the library's list. @type {Playable | undefined} */
  #model;
  /** @type {(() => void) | undefined} */
  #render;
  /** Of the game on show; none for a visit. @type {string | undefined} */
  #id;
  /** That game's state when this tab last read or wrote it, as JSON. */
  #seen = "";
  #clearNotice = () => {};

  /** @param {Tab} tab */
  constructor(tab) {
    this.#tab = tab;
    this.store = tab.store;
    this.jobs = tab.jobs;
    this.library = new Library(tab.store);
    migrate(this.store, this.library);
  }

  /** Shows what the address names. */
  route() {
    const [, asked, query] = this.#tab.location.hash.match(/^#?([^?]*)(?:\?(.*))?/s) ?? [];
    const choices = [asked, this.#view, this.store.read("view")];
    this.#turnTo(choices.find((name) => NAMES.includes(name)) ?? NAMES[0]);
    if (!this.#model) return;
    const params = new URLSearchParams(query);
    const kind = params.has("id") ? "id" : params.has("visit") ? "visit" : "link";
    const isKnown = !asked || asked === this.#view;
    if (isKnown && query !== undefined && this.#openAddress(kind, params)) return;
    if (!isKnown || query !== undefined) this.#clearNotice = this.#tab.notify(PROBLEMS[kind]);
    this.#openLatest(this.#model);
  }

  /** Returns whether it opened. @type {(kind: keyof typeof PROBLEMS, params: URLSearchParams) => boolean} */
  #openAddress(kind, params) {
    const { history, location, session } = this.#tab;
    const { format } = VIEWS[this.#view];
    const id = params.get("id") ?? undefined;
    const game = attempt(() => {
      if (id !== undefined) return this.#read(id);
      if (kind === "visit") return format.fromText?.(history.state);
      return format.read({ ...readLink(params, format.shared), shared: "true" });
    });
    if (!game) return false;
    const linked = /^\d+$/.test(params.get("at") ?? "") ? Number(params.get("at")) : undefined;
    const left = session.read("review");
    const first = kind === "visit" ? Infinity : linked;
    this.#show(game, id, {}, left?.address === location.hash ? left.at : first);
    return true;
  }

  /** @param {Playable} model */
  #openLatest(model) {
    for (const { id } of this.library.entries) {
      const game = this.#read(id);
      if (!game) continue;
      this.#tab.history.replaceState(null, "", `#${this.#view}?id=${id}`);
      return this.#show(game, id);
    }
    this.#add(model.newGame(), newId(), "replaceState");
  }

  /** Undefined unless the library has such a game for this view. @param {string} id */
  #read(id) {
    const { view, state } = this.library.read(id) ?? {};
    return view === this.#view && state ? attempt(() => VIEWS[view].format.read(state)) : undefined;
  }

  /** Leaves the game on show, and gets a view's model ready. @param {string} view */
  #turnTo(view) {
    this.#clearNotice();
    this.#catchUp();
    this.#model?.close();
    if (view === this.#view) return;
    this.#render = undefined;
    this.#view = view;
    this.#model = VIEWS[view] && new VIEWS[view].Model(this);
    if (this.#model) return;
    this.#id = undefined;
    const list = new LibraryModel(this, () => migrate(this.store, this.library));
    this.#render = this.#tab.mount(view, list);
    list.onChange = this.#render;
    list.onChange();
  }

  /** @type {(game: unknown, id: string | undefined, news?: News, reviewAt?: number) => void} */
  #show(game, id, news = {}, reviewAt = undefined) {
    const model = /** @type {Playable} */ (this.#model);
    this.#id = id;
    this.#seen = JSON.stringify(id && this.library.read(id)?.state);
    if (id) this.store.write("view", this.#view);
    model.onChange = () => {};
    model.open(game, news);
    if (reviewAt !== undefined) model.openReview?.(reviewAt);
    model.setVisible(!this.#tab.document.hidden);
    this.#render ??= this.#tab.mount(this.#view, model);
    model.onChange = () => {
      // Not in the address, since browsers limit how often that may change.
      const review = { address: this.#tab.location.hash, at: model.review?.position };
      this.#tab.session.write("review", review);
      this.#render?.();
    };
    model.onChange();
  }

  /** @type {(game: unknown, id: string, how: "pushState" | "replaceState", news?: News) => void} */
  #add(game, id, how, news) {
    const view = this.#view;
    const now = Date.now();
    const state = VIEWS[view].format.write(game);
    this.library.write(id, { view, state, started: now, changed: now, isUntouched: true });
    this.#tab.history[how](null, "", `#${view}?id=${id}`);
    this.#show(game, id, news);
  }

  /** Takes up what another tab has made of the game on show, and returns whether there was anything. */
  #catchUp() {
    const id = this.#id;
    if (!id || JSON.stringify(this.library.read(id)?.state) === this.#seen) return false;
    const theirs = this.#read(id);
    if (theirs) this.#show(theirs, id, { isFromOtherTab: true });
    // It was deleted there, so here it is now a visit.
    else this.#id = undefined;
    return Boolean(theirs);
  }

  /** Call this when storage has changed, or the tab is hidden or shown. */
  follow() {
    this.#catchUp();
    this.#model?.setVisible(!this.#tab.document.hidden);
    this.#render?.();
  }

  // The rest is for the models.

  get isVisit() {
    return !this.#id;
  }

  get records() {
    return recordsOf(this.library.entries.map(({ entry }) => entry));
  }

  /**
   * Stores the game on show, and returns true. But a tab that is behind never writes: it takes up the
   * newer game, and drops its own change.
   * @param {unknown} game
   * @param {boolean} isMove Only the player's own move makes a visit a game of the library.
   */
  save(game, isMove) {
    if (this.#catchUp()) return false;
    if (!this.#id && !isMove) return true;
    const view = this.#view;
    if (!this.#id) {
      this.#id = newId();
      this.#tab.history.replaceState(null, "", `#${view}?id=${this.#id}`);
      this.store.write("view", view);
    }
    const { write, resultOf } = VIEWS[view].format;
    const now = Date.now();
    const entry = { started: now, changed: now, ...this.library.read(this.#id), view };
    const result = resultOf?.(game);
    entry.state = write(game);
    entry.result ??= result && { ...result, ended: now };
    if (isMove) Object.assign(entry, { changed: now, isUntouched: undefined });
    this.library.write(this.#id, entry);
    this.#seen = JSON.stringify(entry.state);
    return true;
  }

  /** Shows a new game of the library. @type {(game: unknown, news?: News) => void} */
  start(game, news) {
    this.#turnTo(this.#view);
    const id = this.#id;
    if (id && this.library.read(id)?.isUntouched) this.#add(game, id, "replaceState", news);
    else this.#add(game, newId(), "pushState", news);
  }

  /** Opens pasted text or a file, in the view that can. Throws if it is refused. @param {string} text */
  bring(text) {
    const link = text.trim().match(OWN_LINK)?.[1];
    if (!link) return this.visit({ text }, viewFor(text, this.#view));
    this.#tab.history.pushState(null, "", link);
    this.route();
  }

  /** Throws if it is refused. @type {(source: Source, view?: string, how?: "pushState" | "replaceState") => void} */
  visit(source, view = this.#view, how = "pushState") {
    const game = VIEWS[view].format.fromText?.(source);
    this.#turnTo(view);
    const address = `#${view}?visit=${newId()}`;
    try {
      this.#tab.history[how](source, "", address);
    } catch {
      // Too large for the browser's history, so it lasts until a reload.
      this.#tab.history[how](null, "", address);
    }
    this.#show(game, undefined, {}, Infinity);
  }
}
