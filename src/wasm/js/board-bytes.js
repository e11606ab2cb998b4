// Hands a copied board to Rust: all at once as bytes in wasm memory, or row by row as text.
// It is given only what input.js has copied, so no code of the caller's can run here.
// Each shortcut here speeds up a row of benches/front-door.js.

import { describe, invalidAt } from "./errors.js";

/** The forms of a board argument, as `Form` in input.rs numbers them. */
const TEXT = 1;
const ROWS = 2;
const CELLS = 3;
const BYTES = 4;
const OTHER = 5;
const NEWLINE = 0x0a;
/** Stands for a character or a cell that does not fit a byte. No game has this letter. */
const NO_LETTER = 0x80;
const CELL_SEPARATOR = "\x1f";
/** Past every limit on input. A longer length is cut to this, so that it cannot wrap around. */
const TOO_LONG = 0x3fff_ffff;
/** Below this many characters, a loop beats the fixed cost of calling the encoder. */
const ENCODER_PAYS_FROM = 128;

// The mark lets a bundle that takes no board leave it out.
const encoder = /* @__PURE__ */ new TextEncoder();
/** @type {WebAssembly.Memory | undefined} */
let viewed;
let bytes = new Uint8Array();
let data = new DataView(bytes.buffer);

/**
 * Growing the memory empties its views. Making them costs as much as a small call, so they are kept.
 * @param {WebAssembly.Memory} memory
 */
function view(memory) {
  if (memory === viewed && bytes.length > 0) return;
  viewed = memory;
  bytes = new Uint8Array(memory.buffer);
  data = new DataView(memory.buffer);
}

/**
 * Writes one byte a character, and a newline. A line that is not ASCII starts with `NO_LETTER`.
 * @param {string} line
 * @param {number} at
 */
function writeLine(line, at) {
  const target = data;
  const { length } = line;
  // All the codes together, which stay below `NO_LETTER` while the line is ASCII.
  let seen = 0;
  if (length >= ENCODER_PAYS_FROM) {
    if (encoder.encodeInto(line, bytes.subarray(at, at + length)).read < length) seen = NO_LETTER;
  } else {
    for (let col = 0; col < length; col++) {
      const code = line.charCodeAt(col);
      target.setUint8(at + col, code);
      seen |= code;
    }
  }
  if (seen >= NO_LETTER) target.setUint8(at, NO_LETTER);
  target.setUint8(at + length, NEWLINE);
  return at + length + 1;
}

/**
 * Writes one byte a cell, and a newline after each row.
 * @param {unknown[][]} rows
 * @param {Uint8Array} target
 * @param {number} at
 */
function writeCells(rows, target, at) {
  for (const cells of rows) {
    for (let col = 0, cols = cells.length; col < cols; col++, at++) {
      const cell = cells[col];
      // Most cells are E or M, and comparing a string is cheaper than reading it. The sum is the
      // letter's code or 0, with no branch, since no processor could predict where the mines are.
      const code = +(cell === "E") * 0x45 + +(cell === "M") * 0x4d;
      if (code !== 0) target[at] = code;
      else if (typeof cell !== "string" || cell.length !== 1) target[at] = NO_LETTER;
      else target[at] = Math.min(cell.charCodeAt(0), NO_LETTER);
    }
    target[at++] = NEWLINE;
  }
}

/**
 * Reads an internal slot of a typed array, which works across realms and ignores getters.
 * @param {unknown} value
 * @param {string | symbol} name
 */
function slot(value, name) {
  return Reflect.get(Object.getPrototypeOf(Uint8Array.prototype), name, value);
}

/**
 * @param {string[]} rows
 * @param {number} length
 * @param {number} at
 */
function writeRows(rows, length, at) {
  // Many short rows are encoded in one call. Long ones would join into a huge string, whose fresh
  // pages cost more than the calls.
  if (length > ENCODER_PAYS_FROM && length < ENCODER_PAYS_FROM * rows.length) {
    writeLine(rows.join("\n"), at);
  } else {
    for (let index = 0; index < rows.length; index++) at = writeLine(rows[index], at);
  }
}

/**
 * Fills in an `Outline` (see input.rs) of a copied board, and writes its bytes if they have room:
 * a file as it is, and anything else as lines.
 * @param {unknown} copy
 * @param {WebAssembly.Memory} memory
 * @param {number} outline
 * @param {number} at
 * @param {number} room
 */
export function writeBoard(copy, memory, outline, at, room) {
  view(memory);
  let form = OTHER;
  let height = 0;
  let length = 0;
  if (Array.isArray(copy)) {
    form = Array.isArray(copy[0]) ? CELLS : ROWS;
    height = copy.length;
    for (let row = 0; row < height; row++) length += copy[row].length + 1;
    if (length <= room && form === ROWS) writeRows(copy, length, at);
    if (length <= room && form === CELLS) writeCells(copy, bytes, at);
  } else if (typeof copy === "string") {
    form = TEXT;
    height = 1;
    length = copy.length + 1;
    if (length <= room) writeLine(copy, at);
  } else if (slot(copy, Symbol.toStringTag) === "Uint8Array") {
    form = BYTES;
    length = slot(copy, "length");
    // A detached array is empty, and `set` would throw on it.
    if (length > 0 && length <= room) bytes.set(/** @type {Uint8Array} */ (copy), at);
  }
  data.setUint32(outline, form, true);
  data.setUint32(outline + 4, height, true);
  data.setUint32(outline + 8, Math.min(length, TOO_LONG), true);
}

/**
 * One row of a copied board, for the engine's reader. In a row of cells, a separator follows each.
 * @param {string | string[] | unknown[][]} copy
 * @param {number} index
 */
export function rowText(copy, index) {
  const row = typeof copy === "string" ? copy : copy[index];
  if (typeof row === "string") return row;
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
