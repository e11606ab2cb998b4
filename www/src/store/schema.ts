// The database's stores, and the way to them from any earlier version.

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { attempt } from "./attempt";
import { remainsOf, type Stored } from "./entry";
import { failureOf } from "./failure";
import type { Shelved } from "./shelf";

export const NAME = "flipfield";
const VERSION = 4;
/** Versions 1 and 2 were in localStorage. */
const FIRST_VERSION = 3;

interface Schema extends DBSchema {
  games: { key: string; value: Stored };
  /**
   * What will be left of a finished game once it is deleted. It is written as the game ends, because a
   * full storage lets a transaction delete, but refuses one that writes anything.
   */
  results: { key: string; value: Stored };
  /** By the name of an old localStorage item: the checksum of the text that was copied from it. */
  copied: { key: string; value: string };
}

type StoreName = "games" | "results" | "copied";
export type Connected = IDBPDatabase<Schema>;
export type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<
  Schema,
  StoreName[],
  Mode
>;

export async function readStore(
  transaction: Transaction<IDBTransactionMode>,
  name: "games" | "results",
  range?: IDBKeyRange,
): Promise<Shelved[]> {
  const store = transaction.objectStore(name);
  const ids = await store.getAllKeys(range);
  return (await store.getAll(range)).map((entry, at) => [ids[at], entry]);
}

async function toVersion4(transaction: Transaction<"versionchange">): Promise<void> {
  const { db } = transaction;
  if (db.objectStoreNames.contains("drawers" as StoreName))
    db.deleteObjectStore("drawers" as StoreName);
  const results = db.createObjectStore("results");
  const finished = (await readStore(transaction, "games")).filter(([, { result }]) => result);
  await Promise.all(finished.map(async ([id, entry]) => results.put(remainsOf(entry), id)));
}

/** Commits all of the work or none. If it fails, this rejects with the first cause. */
export async function settle<Answer>(
  transaction: Transaction<IDBTransactionMode>,
  work: Promise<Answer>,
): Promise<Answer> {
  const [worked, committed] = await Promise.allSettled([
    work.catch((error) => {
      // A request that fails aborts the transaction by itself, but one that throws does not.
      attempt(() => transaction.abort());
      throw error;
    }),
    transaction.done,
  ]);
  if (worked.status === "rejected") throw transaction.error ?? worked.reason;
  if (committed.status === "rejected") throw committed.reason;
  return worked.value;
}

async function openVersion(version: number): Promise<Connected> {
  let upgraded: Promise<void> | undefined;
  const opening = openDB<Schema>(NAME, version, {
    upgrade(db, from, _, transaction) {
      async function steps(): Promise<void> {
        if (from < FIRST_VERSION) {
          db.createObjectStore("games");
          db.createObjectStore("copied");
        }
        if (from < 4 && version >= 4) await toVersion4(transaction);
      }
      upgraded = settle(transaction, steps());
      // It is awaited below, once the opening has ended.
      upgraded.catch(() => {});
    },
  });
  // A failed opening says only that the upgrade was aborted, and the upgrade says why.
  return opening.finally(() => upgraded);
}

/**
 * With no room for the upgrade, it opens version 3, which has no `results`. The player can then still
 * export the games, and the next connection tries again.
 */
export const connect = (): Promise<Connected> =>
  openVersion(VERSION).catch((error) =>
    failureOf(error).why === "full" ? openVersion(FIRST_VERSION) : Promise.reject(error),
  );
