// The games in IndexedDB, as plain records. Every method rejects with a `StorageFailure` if it fails.

import { Connection } from "./connection";
import { familyOf, hasContent, remainsOf } from "./entry";
import { readStore, type Transaction } from "./schema";
import { Shelf, type Shelved } from "./shelf";

type Reading = Transaction<IDBTransactionMode>;

/** See `connect` for when it does not. */
const hasResults = ({ objectStoreNames }: Reading): boolean => objectStoreNames.contains("results");

/** It has a game's copies, whose ids go on with "_", and may have other games too. */
const rangeOf = (family: string): IDBKeyRange => IDBKeyRange.bound(family, `${family}_\uffff`);

/** The games with these ids and their copies, or else all. */
async function readShelf(
  transaction: Reading,
  ids?: string[],
): Promise<{ shelf: Shelf; results: Set<string> }> {
  const ranges = ids ? [...new Set(ids.map(familyOf))].map(rangeOf) : [undefined];
  const read = async (name: "games" | "results"): Promise<Shelved[]> =>
    (await Promise.all(ranges.map((range) => readStore(transaction, name, range)))).flat();
  const [results, games] = await Promise.all([
    hasResults(transaction) ? read("results") : [],
    read("games"),
  ]);
  // A game that is still there takes the place of its remains.
  return { shelf: new Shelf([...results, ...games]), results: new Set(results.map(([id]) => id)) };
}

export class Database {
  #connection: Connection;

  constructor(onLateOpening: () => void) {
    this.#connection = new Connection(onLateOpening);
  }

  /** The games with these ids and their copies, or else all. */
  async read(ids?: string[]): Promise<Shelf> {
    return (await this.#connection.run("readonly", (reading) => readShelf(reading, ids))).shelf;
  }

  /** Commits all that the work puts on the shelf of these games, or none of it. It may run twice. */
  change<Answer>(ids: string[], work: (shelf: Shelf) => Answer): Promise<Answer> {
    return this.#connection.run("readwrite", async (transaction) => {
      const { shelf, results } = await readShelf(transaction, ids);
      const answer = work(shelf);
      const games = transaction.objectStore("games");
      async function write([id, entry]: Shelved): Promise<void> {
        const isWhole = hasContent(entry) || (entry.result && !hasResults(transaction));
        await (isWhole ? games.put(entry, id) : games.delete(id));
        if (entry.result && hasResults(transaction) && !results.has(id))
          await transaction.objectStore("results").put(remainsOf(entry), id);
      }
      await Promise.all([...shelf.changed].map(write));
      return answer;
    });
  }

  /** By the name of an old localStorage item: the checksum of the text that was copied from it. */
  copied(names: string[]): Promise<(string | undefined)[]> {
    return this.#connection.run("readonly", async (transaction) =>
      Promise.all(names.map(async (name) => transaction.objectStore("copied").get(name))),
    );
  }

  async noteCopied(sums: [name: string, sum: string][]): Promise<void> {
    await this.#connection.run("readwrite", async (transaction) =>
      Promise.all(
        sums.map(async ([name, sum]) => transaction.objectStore("copied").put(sum, name)),
      ),
    );
  }
}
