// Which game an object is, whichever entry of the package made it.

import { FlipfieldError } from "../wasm/js/errors.js";

/** @typedef {"minesweeper" | "reversi"} Kind */

/** The key under which a game's class has its kind. */
export const KIND = Symbol.for("flipfield.kind");

/** @type {(value: any) => Kind | undefined} */
export function kindOf(value) {
  try {
    return value?.[KIND];
  } catch {
    // A Proxy that throws is no game, and whatever reads it next says so.
    return undefined;
  }
}

/** @returns {never} */
export function refuseGame() {
  const message =
    "this game has been freed, or is no game of this kind; to copy a game, call its clone()";
  throw new FlipfieldError(message, { code: "INVALID_STATE" });
}
