// Copies a caller's arguments into values that Rust can trust, and packs boards into bytes.
// It checks types and lengths alone: what the letters mean is the engine's business.
// wasm-bindgen snippets cannot import each other, so all that shares the guard is in this file.

const TEXT = 1;
const ROWS = 2;
const CELLS = 3;
const CELL_SEPARATOR = "\x1f";
/** Coordinates and packed cells stay small integers. No board comes near this. */
const MAX_COORDINATE = 0x7fff;
/** Getters may call back into the package, but not until the stack overflows inside Rust. */
const MAX_NESTED_CALLS = 8;
/** Below this many cells, a loop beats the fixed cost of calling the encoder. */
const ENCODER_PAYS_FROM = 128;

/**
 * @typedef {object} Snapshot
 * @property {number} shape The row count, shared row length (or 0) and form, in 16, 14 and 2 bits.
 * @property {unknown[]} rows Text is one row. A row of cells is a copy.
 */

const encoder = new TextEncoder();
/** @type {WeakSet<object>} */
const codedErrors = new WeakSet();
let nestedCalls = 0;

/**
 * @param {string} code
 * @param {string} message
 * @param {ErrorOptions} [options]
 */
export function codedError(code, message, options) {
  const error = Object.assign(new Error(message, options), { code });
  codedErrors.add(error);
  return error;
}

/**
 * Names a value for a message, without running any of its code.
 * @param {unknown} value
 */
export function describe(value) {
  if (typeof value === "string") {
    return JSON.stringify(value.length > 24 ? `${value.slice(0, 24)}…` : value);
  }
  if (typeof value === "object" && value !== null) return "an object";
  return ["function", "symbol", "bigint"].includes(typeof value) ? `a ${typeof value}` : `${value}`;
}

/**
 * Runs a reader that may set off getters and Proxy traps, and gives whatever they throw a code.
 * @template A, B, T
 * @param {string} code
 * @param {(value: unknown, a: A, b: B) => T} read
 * @param {unknown} value
 * @param {A} a
 * @param {B} b
 */
function guarded(code, read, value, a, b) {
  if (nestedCalls === MAX_NESTED_CALLS) {
    throw codedError(code, "an argument's getters keep calling back; pass plain data");
  }
  nestedCalls++;
  try {
    return read(value, a, b);
  } catch (cause) {
    if (codedErrors.has(/** @type {object} */ (cause))) throw cause;
    throw codedError(code, "reading an argument threw (see `cause`); pass plain data", { cause });
  } finally {
    nestedCalls--;
  }
}

/**
 * A Proxy's length can be anything, even an object with code of its own.
 * @param {unknown[]} array
 */
function lengthOf(array) {
  const length = array.length;
  if (Number.isInteger(length) && length >= 0) return length;
  throw new TypeError(`an array's length is ${describe(length)}`);
}

/**
 * @param {number} count
 * @param {string} what
 * @param {number} limit
 */
function tooLarge(count, what, limit) {
  return codedError("TOO_LARGE", `the board has ${count} ${what}; the limit here is ${limit}`);
}

/**
 * @param {number} row
 * @param {number} col
 * @param {string} cause
 */
function invalidAt(row, col, cause) {
  return codedError("INVALID_BOARD", `row ${row}, column ${col} (counting from 0): ${cause}`);
}

/**
 * @param {unknown} board
 * @param {number} maxSide
 * @param {number} maxLength
 * @returns {Snapshot}
 */
function copyBoard(board, maxSide, maxLength) {
  if (typeof board === "string") {
    if (board.length > maxLength) throw tooLarge(board.length, "characters", maxLength);
    return { shape: TEXT, rows: [board] };
  }
  if (!Array.isArray(board)) {
    const forms = "text, an array of strings, or an array of arrays of cells";
    throw codedError("INVALID_BOARD", `the board is ${describe(board)}; it must be ${forms}`);
  }
  const height = lengthOf(board);
  if (height > maxSide) throw tooLarge(height, "rows", maxSide);
  const rows = new Array(height);
  let form = ROWS;
  let width = 0;
  let total = 0;
  for (let index = 0; index < height; index++) {
    const row = board[index];
    let length;
    if (typeof row === "string" && form === ROWS) {
      length = row.length;
      rows[index] = row;
    } else if (Array.isArray(row) && (index === 0 || form === CELLS)) {
      form = CELLS;
      length = lengthOf(row);
      if (length > maxSide) throw tooLarge(length, `cells in row ${index}`, maxSide);
      // Unlike slice, this always makes a plain array, and no longer than asked.
      const copy = Array.prototype.toSpliced.call(row, length, Infinity);
      length = copy.length;
      rows[index] = copy;
    } else {
      const cause = `this row is ${describe(row)}; rows must be all strings or all arrays`;
      throw invalidAt(index, 0, cause);
    }
    width = index === 0 || length === width ? length : 0;
    total += length;
  }
  if (total > maxLength) throw tooLarge(total, "characters", maxLength);
  return { shape: (height << 16) | ((width > maxSide ? 0 : width) << 2) | form, rows };
}

/**
 * @param {unknown} board
 * @param {number} maxSide
 * @param {number} maxLength
 */
export function takeSnapshot(board, maxSide, maxLength) {
  try {
    return guarded("INVALID_BOARD", copyBoard, board, maxSide, maxLength);
  } catch (error) {
    return { shape: 0, error };
  }
}

/**
 * @param {string[]} rows
 * @param {Uint8Array} text
 */
function packRows(rows, text) {
  // Anything outside ASCII leaves bytes that are no letter, which the engine notices.
  if (rows[0].length >= ENCODER_PAYS_FROM) {
    // Joining would make one huge string, whose fresh pages cost more than the encoding.
    const stride = rows[0].length + 1;
    const fits = (/** @type {string} */ row, /** @type {number} */ at) =>
      encoder.encodeInto(row, text.subarray(at, at + row.length)).read === row.length;
    return rows.every((row, index) => fits(row, index * stride));
  }
  if (text.length >= ENCODER_PAYS_FROM) {
    return encoder.encodeInto(rows.join("\n"), text).read === text.length;
  }
  let seen = 0;
  for (let index = 0, at = 0; index < rows.length; index++, at++) {
    const row = rows[index];
    for (let col = 0; col < row.length; col++) {
      const code = row.charCodeAt(col);
      text[at++] = code;
      seen |= code;
    }
  }
  return seen < 0x80;
}

/**
 * @param {unknown[][]} rows
 * @param {Uint8Array} text
 */
function packCells(rows, text) {
  let at = 0;
  for (const row of rows) {
    for (let col = 0, cols = row.length; col < cols; col++, at++) {
      const cell = row[col];
      // Comparing is cheaper than reading a string, and these two come in no order that a branch
      // could predict.
      const code = +(cell === "E") * 0x45 + +(cell === "M") * 0x4d;
      if (code !== 0) text[at] = code;
      else if (typeof cell !== "string" || cell.length !== 1) return false;
      else text[at] = Math.min(cell.charCodeAt(0), 0x80);
    }
    at++;
  }
  return true;
}

/**
 * Writes equally long rows between the newlines of `text`. False if a cell is not one byte.
 * @param {Snapshot} snapshot
 * @param {Uint8Array} text
 */
export function pack({ shape, rows }, text) {
  return (shape & 3) === ROWS
    ? packRows(/** @type {string[]} */ (rows), text)
    : packCells(/** @type {unknown[][]} */ (rows), text);
}

/**
 * One row for the engine's reader. In a row of cells, a separator follows each.
 * @param {Snapshot} snapshot
 * @param {number} index
 */
export function rowText({ rows }, index) {
  const row = rows[index];
  if (!Array.isArray(row)) return /** @type {string} */ (row);
  let text = "";
  for (let col = 0; col < row.length; col++) {
    const cell = row[col];
    const short = typeof cell === "string" && cell.length <= 16 && !cell.includes(CELL_SEPARATOR);
    if (!short && typeof cell !== "number") {
      throw invalidAt(index, col, `this cell is ${describe(cell)}; it must be one character`);
    }
    text += cell + CELL_SEPARATOR;
  }
  return text;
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
  const fault = whole ? "is off the board; cells count from [0, 0]" : "must be two integers";
  throw codedError("INVALID_CELL", `cell [${describe(row)}, ${describe(col)}] ${fault}`);
}

/** @param {unknown} cell */
export function readCell(cell) {
  return guarded("INVALID_CELL", packCell, cell, 0, 0);
}

/**
 * @param {unknown} options
 * @param {string} names
 */
function copyKnownKeys(options, names) {
  // A Map or an array would otherwise pass as an object with no options in it.
  if (Object.prototype.toString.call(options) !== "[object Object]") {
    const message = `the options must be a plain object with any of these keys: ${names}`;
    throw codedError("INVALID_OPTION", message);
  }
  const given = /** @type {Record<string, unknown>} */ (options);
  const known = names.split(", ");
  const unknown = Object.keys(given).find((key) => !known.includes(key));
  if (unknown !== undefined) {
    throw codedError("INVALID_OPTION", `unknown option ${describe(unknown)}; use any of: ${names}`);
  }
  return Object.fromEntries(known.map((name) => [name, given[name]]));
}

/**
 * @param {unknown} options
 * @param {string} names
 */
export function copyOptions(options, names) {
  try {
    return guarded("INVALID_OPTION", copyKnownKeys, options, names, 0);
  } catch (error) {
    return error;
  }
}
