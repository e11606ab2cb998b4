// Builds results from bytes in wasm memory. Nothing here may keep a view of that memory.

const decoder = new TextDecoder();
/** Strings this short stay in the young heap, where memory is reused rather than mapped anew. */
const BATCH_BYTES = 32_768;
const LETTERS = Array.from({ length: 0x80 }, (_, code) => String.fromCharCode(code));

/**
 * The board in the form its caller used: the snapshot, with the rows from `firstRow` on replaced
 * by those in `text`.
 * @param {{ shape: number, rows: unknown[] }} snapshot
 * @param {Uint8Array} text
 * @param {number} firstRow
 * @param {number} cols
 */
export function sameForm({ shape, rows }, text, firstRow, cols) {
  const givenAsText = shape >> 2 === 0;
  if (givenAsText) return decoder.decode(text);
  const stride = cols + 1;
  if (typeof rows[0] === "string") {
    const batch = Math.ceil(BATCH_BYTES / stride) * stride;
    for (let start = 0, row = firstRow; start < text.length; start += batch) {
      const lines = decoder.decode(
        text.length > batch ? text.subarray(start, start + batch) : text,
      );
      for (let at = 0; at < lines.length; at += stride) rows[row++] = lines.slice(at, at + cols);
    }
    return rows;
  }
  for (let start = 0, row = firstRow; start < text.length; start += stride) {
    const cells = /** @type {string[]} */ (rows[row++]);
    for (let col = 0; col < cols; col++) cells[col] = LETTERS[text[start + col]];
  }
  return rows;
}

/** @param {Uint8Array} text */
export function toRows(text) {
  return decoder.decode(text).split("\n");
}

/** @param {Int32Array} packed For each list, its length and then `row << 15 | col` for each cell. */
export function toCellLists(packed) {
  const lists = [];
  for (let at = 0; at < packed.length; ) {
    const list = [];
    for (const end = ++at + packed[at - 1]; at < end; at++) {
      list.push([packed[at] >> 15, packed[at] & 0x7fff]);
    }
    lists.push(list);
  }
  return lists;
}

/**
 * @param {Float64Array} numbers
 * @param {number} cols
 */
export function toTable(numbers, cols) {
  const table = [];
  for (let at = 0; at < numbers.length; ) {
    const row = new Array(cols);
    for (let col = 0; col < cols; col++) row[col] = numbers[at++];
    table.push(row);
  }
  return table;
}
