// Moves the games that versions 1 and 2 kept in localStorage into the database. An item goes only
// once its copy is on the disk, so this can be stopped anywhere and run again.

import { attempt } from "./attempt";
import { damagedEntry, isEntry, type State } from "./entry";
import { causeOf } from "./failure";
import type { Format } from "./format";
import { type Items, valueIn } from "./items";
import type { Library } from "./library";
import { checksum } from "./links";
import { type Incoming, toStored } from "./merge";

/**
 * A tab of the old release may still be playing a game that it changed this recently. If the item
 * went, that tab would store its next move as another game.
 */
const IN_USE_MS = 24 * 60 * 60 * 1000;

const VERSION_1 = /^(?:(flip|reversi|mines|playground)(\.replaced)?|best-times)$/;
const VERSION_2 = /^game\.(.+)/;

export const isOldItem = (name: string): boolean => VERSION_1.test(name) || VERSION_2.test(name);

const isInUse = ({ name, games }: { name: string; games: Incoming[] }): boolean =>
  VERSION_2.test(name) && games.some(([, { changed }]) => Date.now() - changed < IN_USE_MS);

/** Version 1 had no ids and no dates. The game that was on show is the latest. */
function fromState(view: string, { draft, ...state }: State, age: number): Incoming[] {
  // The Playground held refused text beside its last board. Each is a game of its own.
  const parts = draft?.trim?.() ? [state, { draft }] : [state];
  return parts.map((part, index) => [
    checksum([view, JSON.stringify(part)]),
    { view, state: part, changed: Date.now() - 2 * age - 2 + index },
  ]);
}

/** Throws if the item is damaged. */
function fromVersion1(name: string, value: unknown): Incoming[] {
  const [, view, isList] = name.match(VERSION_1) ?? [];
  if (!view) {
    return Object.entries(value as Record<string, number>).map(([group, ms]) => [
      checksum([group, `${ms}`]),
      { view: "mines", changed: 0, result: { group, ms } },
    ]);
  }
  if (!isList) return fromState(view, value as State, 0);
  return (value as State[]).flatMap((state, index, all) =>
    fromState(view, state, all.length - index),
  );
}

function gamesIn(name: string, text: string): Incoming[] {
  const id = name.match(VERSION_2)?.[1];
  if (id) {
    const entry = valueIn(text, 2);
    return [[id, isEntry(entry) ? entry : damagedEntry(text)]];
  }
  return (
    attempt(() => fromVersion1(name, valueIn(text))) ?? [
      [checksum([name, text]), damagedEntry(text)],
    ]
  );
}

/** The first release had no settings apart from the game. */
function keepSettings(items: Items, format: Format): void {
  const state = items.read<State>(format.name);
  const settings = state && attempt(() => format.settingsOf?.(format.read(state)));
  const name = `${format.name}.settings`;
  if (settings && !items.text(name)) items.write(name, settings);
}

/** If the database fails, the old items stay, and the library shows their games from memory. */
export async function migrate(library: Library): Promise<void> {
  const { database, formats, items } = library;
  for (const format of Object.values(formats)) if (format) keepSettings(items, format);
  const old = items
    .names("")
    .filter(isOldItem)
    .flatMap((name) => {
      const text = items.text(name);
      return text === null ? [] : { name, text, sum: checksum([text]), games: gamesIn(name, text) };
    });
  if (old.length === 0) return;

  let fresh = old;
  try {
    // One that was copied before must not undo a deletion since.
    const copied = await database.copied(old.map(({ name }) => name));
    fresh = old.filter(({ sum }, at) => sum !== copied[at]);
    await library.add(fresh.flatMap(({ games }) => games));
    await database.noteCopied(fresh.filter(isInUse).map(({ name, sum }) => [name, sum]));
  } catch (error) {
    const games = fresh.flatMap((item) => item.games);
    library.hold(
      games.map(([id, entry]) => [id, toStored(formats, entry)]),
      causeOf(error),
    );
    return;
  }
  for (const item of old) {
    if (!isInUse(item) && items.text(item.name) === item.text) items.remove(item.name);
  }
}
