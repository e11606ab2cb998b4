// Keeps the address and the screen in step. It stores no game.

import { signal, untracked } from "@preact/signals";
import type { Engine } from "flipfield/worker";
import { FORMATS } from "../library/formats";
import { importFile, isLibraryFile } from "../library/import";
import { newId } from "../store/entry";
import { type Cause, causeOf } from "../store/failure";
import type { Format, Source } from "../store/format";
import { sharedItems } from "../store/items";
import type { Library } from "../store/library";
import { OpenGame } from "../store/open-game";
import { readSpot } from "../store/place";
import type { Arrival, Feature, Host, Page, Screen } from "../ui/feature";
import { notice } from "../ui/notices";
import { unreadScreen } from "../ui/Trouble";
import { whileAlive } from "../ui/task";
import { findNamed, findOwn, noteShown, openEntry, problemWith } from "./finding";
import { Entries, type How } from "./history";
import { FEATURES, linkIn, PAGES, TITLES, viewFor } from "./views";

const NAMES = Object.keys(TITLES);

const addressOf = ({ format, id }: OpenGame<unknown>): string => `#${format.name}?id=${id}`;

function sayNotLoaded(): undefined {
  notice.value = "That part of the page did not download. Reload to try again.";
}

export class Router {
  readonly screen = signal<(Screen & { name: string }) | undefined>(undefined);
  readonly library: Library;
  #engine: Engine;
  #life = new AbortController();
  #entries = new Entries();

  constructor(library: Library, engine: Engine) {
    this.library = library;
    this.#engine = engine;
  }

  /** Ends the screen on show, and returns the next one's life. */
  #leave(): AbortSignal {
    this.#life.abort();
    this.#life = new AbortController();
    notice.value = "";
    return this.#life.signal;
  }

  /** Shows what the address names. */
  async route(): Promise<void> {
    const life = this.#leave();
    const [, asked, text] = location.hash.match(/^#?([^?]*)(?:\?(.*))?/s) ?? [];
    const choices = [asked, this.screen.peek()?.name, sharedItems.read<string>("view")];
    const name = choices.find((choice) => NAMES.includes(`${choice}`)) ?? NAMES[0];
    const query = name === asked && text !== undefined ? new URLSearchParams(text) : undefined;
    this.#entries.arrive(name === asked ? location.hash : `#${name}`, query && readSpot(query));
    if (asked && name !== asked) notice.value = problemWith(new URLSearchParams());
    const format = FORMATS[name];
    if (format) return this.#routeToGame(format, query, life);
    const view = await PAGES[name]().catch(sayNotLoaded);
    if (view && !life.aborted) this.#present(name, view.open(this.#page(life)));
  }

  async #routeToGame(
    format: Format,
    query: URLSearchParams | undefined,
    life: AbortSignal,
  ): Promise<void> {
    const { library } = this;
    const loading = FEATURES[format.name]().catch(sayNotLoaded);
    let named: OpenGame<unknown> | undefined;
    let found: OpenGame<unknown> | undefined;
    let cause: Cause | undefined;
    try {
      named = query && (await findNamed(library, format, query, this.#entries.source));
      found = named ?? (await findOwn(library, format));
    } catch (error) {
      cause = causeOf(error);
    }
    const feature = await loading;
    if (!feature || life.aborted) return;
    // The address stays, since its game may well be there.
    if (cause && query?.has("id")) {
      return this.#present(
        format.name,
        unreadScreen("That game", cause, () => this.route()),
      );
    }
    const opened = found ?? new OpenGame(library, format, feature.newGame());
    if (!found) opened.save({}, "start");
    if (!named) this.#entries.add("replaceState", addressOf(opened));
    if (query && !named) notice.value = problemWith(query);
    else if (cause) notice.value = "Your last game could not be read, so this is a new one.";
    this.#show(feature, opened, life);
  }

  #page(life: AbortSignal): Page {
    return {
      life,
      place: this.#entries.place,
      stepIn: (spot) => this.#entries.stepIn(spot),
      engine: this.#engine,
      library: this.library,
      bring: (text) => this.bring(text),
      visit: (view, source, how) => this.#visit(view, source, how),
    };
  }

  #present(name: string, screen: Screen): void {
    document.title = `${TITLES[name]} · Flipfield`;
    this.screen.value = { ...screen, name };
  }

  #show(
    feature: Feature,
    opened: OpenGame<unknown>,
    life: AbortSignal,
    arrival: Arrival = {},
  ): void {
    const { name } = opened.format;
    const start: Host<unknown>["start"] = (game, { isKept, ...arrival } = {}) => {
      const nextLife = this.#leave();
      const next = opened.next(game);
      if (isKept) next.save({});
      this.#entries.add(
        next.id.value === opened.id.value ? "replaceState" : "pushState",
        addressOf(next),
      );
      this.#show(feature, next, nextLife, arrival);
    };
    this.#present(name, feature.open({ ...this.#page(life), opened, arrival, start }));

    // A visit gets an address of its own with its first move.
    whileAlive(life, () => {
      if (!opened.id.value) return;
      this.#entries.rename(addressOf(opened));
      noteShown(name, opened.id.value);
    });
    whileAlive(life, () => {
      this.library.changes.value;
      untracked(() => this.#follow(feature, opened, life));
    });
  }

  /** Takes up what another tab has made of the game on show. */
  async #follow(feature: Feature, opened: OpenGame<unknown>, life: AbortSignal): Promise<void> {
    const missed = await opened.missed();
    if (!missed || life.aborted) return;
    const theirs = openEntry(this.library, opened.format, `${opened.id}`, missed);
    if (theirs) this.#show(feature, theirs, this.#leave(), { isFromOtherTab: true });
  }

  #visit(name: string, source: Source, how: How = "pushState"): void {
    const format = FORMATS[name] as Format;
    const opened = new OpenGame(this.library, format, format.fromText?.(source));
    const life = this.#leave();
    this.#entries.add(how, `#${name}?visit=${newId()}`, source);
    FEATURES[name]().then(
      (feature) => life.aborted || this.#show(feature, opened, life),
      sayNotLoaded,
    );
  }

  #go(address: string): Promise<void> {
    history.pushState(null, "", address);
    return this.route();
  }

  /** Opens pasted text or a file, in the view that can. Rejects if it is refused. */
  async bring(text: string): Promise<void> {
    const view = `${this.screen.peek()?.name}`;
    if (!isLibraryFile(text, view)) {
      const link = linkIn(text);
      return link ? this.#go(link) : this.#visit(viewFor(text, view), { text });
    }
    const report = await importFile(this.library, text);
    // A player who has gone on to play during a long import is left to it.
    if (view !== "library" && this.screen.peek()?.name === view) await this.#go("#library");
    notice.value = report;
  }
}
