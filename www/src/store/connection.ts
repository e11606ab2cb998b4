// One connection to the database, which is opened again whenever it has failed.

import { causeOf, failureOf, StorageFailure } from "./failure";
import { type Connected, connect, settle, type Transaction } from "./schema";

/** An opening can wait for ever, behind a tab that is frozen on an older version. */
const PATIENCE_MS = 4000;

type Modes = "readonly" | "readwrite";
type Work<Mode extends Modes, Answer> = (transaction: Transaction<Mode>) => Promise<Answer>;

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

  async #runOnce<Mode extends Modes, Answer>(
    mode: Mode,
    work: Work<Mode, Answer>,
  ): Promise<Answer> {
    let db: Connected | undefined;
    try {
      db = await this.#open();
      const transaction = db.transaction([...db.objectStoreNames], mode, { durability: "strict" });
      return await settle(transaction, work(transaction));
    } catch (error) {
      const failure = failureOf(error);
      if (db && failure.why !== "full") this.#close(db);
      throw failure;
    }
  }

  /**
   * Does the work in one transaction, and waits for it to reach the disk. The work may run twice.
   * Rejects with a `StorageFailure`.
   */
  async run<Mode extends Modes, Answer>(mode: Mode, work: Work<Mode, Answer>): Promise<Answer> {
    try {
      return await this.#runOnce(mode, work);
    } catch (error) {
      const why = causeOf(error);
      if (why === "lost") return this.#runOnce(mode, work);
      if (why !== "full") throw error;
      // Firefox needs room even to delete, except in the transaction after one that found none. That
      // one refuses to write, with an error of another name.
      return this.#runOnce(mode, work).catch(() => Promise.reject(error));
    }
  }
}
