// The list of the player's games, and the statistics.

import { computed, signal, untracked } from "@preact/signals";
import type { Kind } from "flipfield/board";
import { groupName } from "../mines/format";
import { isListed, type Stored } from "../store/entry";
import { causeOf } from "../store/failure";
import { type Description, withGame } from "../store/format";
import { recordsOf } from "../store/records";
import { latestFirst, type Shelved } from "../store/shelf";
import type { Page } from "../ui/feature";
import { isPageVisible, Task, whileAlive } from "../ui/task";
import { seconds } from "../ui/words";
import { FORMATS } from "./formats";
import { importing } from "./import";
import { matcherFor, NO_SEARCH, type Search } from "./search";

const GAMES_A_PAGE = 24;
/** Of a larger board, the picture shows one corner. */
const PICTURE_CELLS = 30;

export interface Row {
  id: string;
  entry: Stored;
  /** None for a game that is damaged, or from a later release. */
  about?: Description & { kind: Kind; picture: string[] };
  isDeleted: boolean;
  isWaiting: boolean;
}

export interface Found {
  rows: Row[];
  /** Of all that match, and not only of those on show. */
  count: number;
  hasMore: boolean;
}

const aboutOf = (entry: Stored): Row["about"] =>
  withGame(FORMATS, entry, (format, game) => {
    const { kind, board } = format.pictureOf(game);
    const picture = board.slice(0, PICTURE_CELLS).map((line) => line.slice(0, PICTURE_CELLS));
    return { ...format.describe(game), kind, picture };
  });

export class Listing {
  readonly page: Page;
  readonly search = signal(NO_SEARCH);
  /** The last answer stays on show while the next is read. */
  #games = signal<Shelved[] | undefined>(undefined);
  #reading: Task<Shelved[]>;
  #shown = signal(GAMES_A_PAGE);
  /** Those deleted here keep their places in the list, each with its way back. */
  #deleted = new Map<string, Stored>();
  /** By id and time of writing, since a large game is slow to load. */
  #abouts = new Map<string, Row["about"]>();

  readonly found = computed(() => this.#games.value && this.#find(this.#games.value));
  /** Why the games could not be read. */
  readonly failure = computed(() => {
    const error = this.#reading.failure.value;
    return error ? causeOf(error) : undefined;
  });
  /** The rows of the table: the name, played, won, streak and best time. */
  readonly statistics = computed(() =>
    recordsOf(this.#games.value ?? []).map(({ view, group, played, won, streak, bestMs }) => [
      view === "mines" ? groupName(group) : `Reversi, level ${group}`,
      ...[played, won, streak].map(String),
      bestMs < Infinity ? seconds(bestMs) : "–",
    ]),
  );

  constructor(page: Page) {
    this.page = page;
    const { search, shown = GAMES_A_PAGE } = page.place.spot;
    this.search.value = { ...NO_SEARCH, ...search };
    this.#shown.value = shown;
    this.#reading = new Task(page.life);
    whileAlive(page.life, () => {
      page.library.changes.value;
      // To read everything at each move of another tab would slow that tab, or an import.
      const canWait = !isPageVisible.value || importing.value;
      if (!canWait || !this.#games.peek()) untracked(() => this.read());
    });
    whileAlive(page.life, () => {
      const spot = { search: this.search.value, shown: this.#shown.value };
      untracked(() => page.place.move(spot));
    });
  }

  read(): void {
    this.#reading.start(
      () => this.page.library.everything(),
      (games) => {
        this.#games.value = games;
      },
    );
  }

  #find(games: Shelved[]): Found {
    const matches = matcherFor(this.search.value);
    const listed = new Map(games.filter(([, entry]) => isListed(entry)));
    const kept = [...listed].filter(matches);
    const deleted = [...this.#deleted].filter((game) => !listed.has(game[0]) && matches(game));
    const all = kept.concat(deleted).sort(latestFirst);
    const unstored = this.page.library.unstored();
    const rows = all.slice(0, this.#shown.value).map(([id, entry]) => ({
      id,
      entry,
      about: this.#aboutOf(id, entry),
      isDeleted: !listed.has(id),
      isWaiting: unstored.has(id),
    }));
    return { rows, count: kept.length, hasMore: all.length > rows.length };
  }

  #aboutOf(id: string, entry: Stored): Row["about"] {
    const key = `${id} ${entry.written}`;
    if (!this.#abouts.has(key)) this.#abouts.set(key, aboutOf(entry));
    return this.#abouts.get(key);
  }

  narrow(changes: Partial<Search>): void {
    this.search.value = { ...this.search.value, ...changes };
    this.#shown.value = GAMES_A_PAGE;
  }

  showMore(): void {
    this.#shown.value += GAMES_A_PAGE;
  }

  delete({ id, entry }: Row): void {
    this.#deleted.set(id, entry);
    this.page.library.delete(id, entry);
  }

  restore({ id, entry }: Row): void {
    this.page.library.restore(id, entry);
  }
}
