// One connection to the database, which is opened again whenever it has failed.

import { failureOf, StorageFailure } from "./failure";
import { type Connected, connect, settle, type Transaction } from "./schema";

/** An opening can wait for ever, behind a tab that is frozen on an older version. */
const PATIENCE_MS = 4000;

export class Connection {
  #db?: Connected;
  #opening?: Promise<Connected>;
  #onLateOpening: () => void;

  /** The callback is for an opening that ends after its callers were told that it is blocked. */
  constructor(onLateOpening: () => void) {
    this.#onLateOpening = onLateOpening;
  }

  #open(): Connected | Promise<Connected> {
    if (this.#db) return this.#db;
    this.#opening ??= new Promise((resolve, reject) => {
      let isLate = false;
      const timer = setTimeout(() => {
        isLate = true;
        reject(new StorageFailure("blocked"));
      }, PATIENCE_MS);
      connect()
        .finally(() => {
          clearTimeout(timer);
          this.#opening = undefined;
        })
        .then((db) => {
          this.#db = db;
          // Or this tab would hold up a later release's upgrade.
          db.onversionchange = () => this.#close(db);
          resolve(db);
        }, reject)
        .then(() => isLate && this.#onLateOpening());
    });
    return this.#opening;
  }

  #close(db: Connected): void {
    db.close();
    if (this.#db === db) this.#db = undefined;
  }

  /**
   * Does the work in one transaction, and waits for it to reach the disk. After a lost connection it
   * tries once more, so the work may run twice. Rejects with a `StorageFailure`.
   */
  async run<Mode extends "readonly" | "readwrite", Answer>(
    mode: Mode,
    work: (transaction: Transaction<Mode>) => Promise<Answer>,
  ): Promise<Answer> {
    for (let triesLeft = 1; ; triesLeft--) {
      let db: Connected | undefined;
      try {
        db = await this.#open();
        const transaction = db.transaction([...db.objectStoreNames], mode, {
          durability: "strict",
        });
        return await settle(transaction, work(transaction));
      } catch (error) {
        const failure = failureOf(error);
        if (db) this.#close(db);
        if (failure.why !== "lost" || triesLeft === 0) throw failure;
      }
    }
  }
}
