// Why the browser's storage failed. Each cause has a remedy of its own.

/**
 * - `full`: there is no room.
 * - `denied`: the browser gives this site no storage.
 * - `newer`: a later release has upgraded the database.
 * - `blocked`: the database does not answer, as when another tab holds up its upgrade.
 * - `lost`: anything else, such as a dropped connection or a failed disk.
 */
export type Cause = "full" | "denied" | "newer" | "blocked" | "lost";

export class StorageFailure extends Error {
  readonly why: Cause;

  constructor(why: Cause, error?: unknown) {
    super(`storage failed: ${why}`, { cause: error });
    this.why = why;
  }
}

const CAUSES: Record<string, Cause> = {
  QuotaExceededError: "full",
  SecurityError: "denied",
  VersionError: "newer",
};

/** What the browser threw, with its cause. */
export function failureOf(error: unknown): StorageFailure {
  if (error instanceof StorageFailure) return error;
  const { name, message } = Object(error);
  // With site data blocked, Chromium throws an UnknownError that only its words tell from the others.
  const why = /denied permission/.test(message) ? "denied" : CAUSES[name];
  return new StorageFailure(why ?? "lost", error);
}

/** The cause of a storage failure. Any other error is a bug, and is thrown on. */
export function causeOf(error: unknown): Cause {
  if (error instanceof StorageFailure) return error.why;
  throw error;
}
