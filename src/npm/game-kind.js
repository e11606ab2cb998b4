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

/** @type {(kind: Kind) => never} */
export function refuseGame(kind) {
  const name = kind === "reversi" ? "Reversi" : "Minesweeper";
  const message = `this game has been freed, or is no ${name}; to copy a game, call its clone()`;
  throw new FlipfieldError(message, { code: "INVALID_STATE" });
}
