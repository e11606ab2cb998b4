// The only code that touches a caller's objects. It checks types and lengths alone: what the
// letters mean is the engine's business.
//
// A call such as `playMove(board, cell, options)` enters Rust at once, with its arguments unread.
// For each of them, Rust calls back to this file:
//
//   takeBoard     copies the board, and has board-bytes.js write the copy into wasm memory
//   readCell      turns [row, col] into one integer
//   copyOptions   lists the values of the known keys, for options.rs to check
//   copyTags      lists the names and values of a game's tags
//
// Reading an array or an object can run the caller's code, in a getter or a Proxy's trap, while Rust
// waits further up the stack. Each guard here is for one thing that such code can do:
//
//   It can change the argument.   So each part is read once, into a copy, and only the copy is used.
//   It can throw.                 An exception that passed through Rust would leak its memory, so
//                                 it is caught, given a code, and handed to Rust as a value.
//   It can call the package.      That can grow wasm memory, so nothing is written until the copy is
//                                 whole. It can also recurse, so `guarded` limits the depth.
//   It can lie about a length.    So `lengthOf` checks each one before anything of that size is made.

import { writeBoard } from "./board-bytes.js";
import { codedError, describe, invalidAt, isRefusal, placedError } from "./errors.js";

/** Coordinates and packed cells stay small integers. No board comes near this. */
const MAX_COORDINATE = 0x7fff;
/** Getters may call back into the package, but not until the stack overflows inside Rust. */
const MAX_NESTED_CALLS = 8;

let nestedCalls = 0;

/**
 * Runs a reader that may set off getters and Proxy traps, and gives whatever they throw a code.
 * @template A, T
 * @param {string} code
 * @param {(value: unknown, setting: A) => T} read
 * @param {unknown} value
 * @param {A} setting
 */
function guarded(code, read, value, setting) {
  if (nestedCalls === MAX_NESTED_CALLS) {
    throw codedError(code, "an argument's getters keep calling back; pass plain data");
  }
  nestedCalls++;
  try {
    return read(value, setting);
  } catch (cause) {
    if (isRefusal(cause)) throw cause;
    throw codedError(code, "reading an argument threw (see `cause`); pass plain data", { cause });
  } finally {
    nestedCalls--;
  }
}

/**
 * A Proxy's length can be anything, even an object with code of its own.
 * @param {unknown[]} array
 * @param {number} limit
 * @param {number} [row] Which row the array is, unless it is the board.
 */
function lengthOf(array, limit, row) {
  const length = array.length;
  if (!Number.isInteger(length) || length < 0) {
    throw new TypeError(`an array's length is ${describe(length)}`);
  }
  if (length <= limit) return length;
  const what = row === undefined ? "rows" : `cells in row ${row}`;
  throw codedError("TOO_LARGE", `the board has ${length} ${what}; the limit here is ${limit}`);
}

/**
 * A value whose reading runs none of the caller's code. Only arrays need copying for that.
 * @param {unknown} board
 * @param {number} maxSide
 */
function copyBoard(board, maxSide) {
  if (!Array.isArray(board)) return board;
  const rows = new Array(lengthOf(board, maxSide));
  for (let index = 0, asText = false; index < rows.length; index++) {
    const row = board[index];
    if (index === 0) asText = typeof row === "string";
    if (asText && typeof row === "string") {
      rows[index] = row;
    } else if (!asText && Array.isArray(row)) {
      // Unlike slice, this always makes a plain array, and no longer than asked.
      rows[index] = Array.prototype.toSpliced.call(row, lengthOf(row, maxSide, index), Infinity);
    } else {
      const cause = `this row is ${describe(row)}; rows must be all strings or all arrays`;
      throw invalidAt(index, 0, cause);
    }
  }
  return rows;
}

/**
 * The one way in for a board: copies it, and hands the copy to `writeBoard`. A refusal is returned
 * in place of the copy, and leaves the outline as it was.
 * @param {unknown} board
 * @param {number} maxSide
 * @param {WebAssembly.Memory} memory
 * @param {number} outline
 * @param {number} at
 * @param {number} room
 */
export function takeBoard(board, maxSide, memory, outline, at, room) {
  try {
    const copy = guarded("INVALID_BOARD", copyBoard, board, maxSide);
    writeBoard(copy, memory, outline, at, room);
    return copy;
  } catch (error) {
    return error;
  }
}

/** @param {unknown} cell */
function packCell(cell) {
  if (!Array.isArray(cell) || cell.length !== 2) {
    const given = Array.isArray(cell) ? `an array of ${describe(cell.length)}` : describe(cell);
    throw codedError("INVALID_CELL", `the cell is ${given}; it must be [row, col]`);
  }
  const row = cell[0];
  const col = cell[1];
  const whole = Number.isInteger(row) && Number.isInteger(col);
  if (whole && row >= 0 && col >= 0 && row <= MAX_COORDINATE && col <= MAX_COORDINATE) {
    return (row << 15) | col;
  }
  const named = `cell [${describe(row)}, ${describe(col)}]`;
  if (!whole) throw codedError("INVALID_CELL", `${named} must be two integers`);
  throw placedError("INVALID_CELL", `${named} is off the board; cells count from [0, 0]`, row, col);
}

/** @param {unknown} cell */
export function readCell(cell) {
  return guarded("INVALID_CELL", packCell, cell, 0);
}

/**
 * A Map or an array would otherwise pass as an object with nothing in it.
 * @param {unknown} value
 */
export const isPlainObject = (value) => Object.prototype.toString.call(value) === "[object Object]";

/**
 * @param {unknown} options
 * @param {string[]} names
 */
function copyKnownKeys(options, names) {
  if (!isPlainObject(options)) {
    const message = `the options must be a plain object with any of these keys: ${names.join(", ")}`;
    throw codedError("INVALID_OPTION", message);
  }
  const given = /** @type {Record<string, unknown>} */ (options);
  const unknown = Object.keys(given).find((key) => !names.includes(key));
  if (unknown !== undefined) {
    const message = `unknown option ${describe(unknown)}; use any of: ${names.join(", ")}`;
    throw codedError("INVALID_OPTION", message);
  }
  return names.map((name) => given[name]);
}

/**
 * The values of an options object in the order of `names`, or a refusal.
 * @param {unknown} options
 * @param {string[]} names
 */
export function copyOptions(options, names) {
  try {
    return guarded("INVALID_OPTION", copyKnownKeys, options, names);
  } catch (error) {
    return error;
  }
}

/**
 * @param {unknown} tags
 * @param {number} maxLength
 */
function copyEntries(tags, maxLength) {
  if (!isPlainObject(tags)) {
    const message = `option tags is ${describe(tags)}; it must be a plain object of strings`;
    throw codedError("INVALID_OPTION", message);
  }
  const entries = Object.entries(/** @type {object} */ (tags));
  let length = 0;
  for (const [name, value] of entries) {
    // Half of a surrogate pair would reach Rust as another character.
    if (typeof value !== "string" || /\p{Surrogate}/u.test(value)) {
      const message = `the tag ${describe(name)} is ${describe(value)}; it must be well-formed text`;
      throw codedError("INVALID_OPTION", message);
    }
    length += name.length + value.length;
  }
  if (length <= maxLength) return entries.flat();
  throw codedError("TOO_LARGE", `the tags have ${length} characters; the limit is ${maxLength}`);
}

/**
 * The names and values of some tags by turns, or a refusal.
 * @param {unknown} tags
 * @param {number} maxLength Of them all together.
 */
export function copyTags(tags, maxLength) {
  try {
    return guarded("INVALID_OPTION", copyEntries, tags, maxLength);
  } catch (error) {
    return error;
  }
}
