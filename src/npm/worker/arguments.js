// Carries a call's arguments to a worker, however wrong they are. Nothing is checked here: the worker
// makes the plain call on likenesses of them, so its answer or its refusal is the plain call's.
//
// `postMessage` alone would not do. It refuses a function and a Proxy, such as Vue's, drops what an
// object inherits, and copies without limit.

import { isPlainObject } from "../../wasm/js/input.js";

/**
 * A primitive is itself, and an array is an array of these.
 * @typedef {undefined | null | boolean | number | bigint | string | Packed[] | Likeness} Packed
 */
/**
 * @typedef {object} Likeness
 * @property {string} type What `typeof` gave, or "array", "options" or "throws".
 * @property {Packed} [length] Of an array that is not copied.
 * @property {[key: string, value: Packed, isListed: boolean][]} [entries] Of options.
 * @property {number} [index] Which of the thrown values reading it throws.
 */

/** Far past the side of any board that a worker takes. */
const LONGEST_COPIED = 1024;

/** Reads arguments once, on the caller's thread. */
export class Packer {
  /** What their getters threw. These stay here, and an error's `cause` comes back as an index. @type {unknown[]} */
  thrown = [];
  /** The option of that name, which stays here too. @type {unknown} */
  signal;

  /** A board, a row or a cell. @type {(value: unknown, depth?: number) => Packed} */
  list(value, depth = 2) {
    return this.#reading(() => {
      if (depth === 0 || !Array.isArray(value)) return likenessOf(value);
      const { length } = value;
      const isCopied = Number.isInteger(length) && length >= 0 && length <= LONGEST_COPIED;
      if (!isCopied) return { type: "array", length: likenessOf(length) };
      return Array.from({ length }, (_, index) => this.list(value[index], depth - 1));
    });
  }

  /** @param {unknown} options */
  options(options) {
    return this.#reading(() => {
      if (!isPlainObject(options)) return likenessOf(options);
      this.signal = Object(options).signal;
      const listed = Object.keys(Object(options));
      const keys = [...keysOf(Object(options))].filter((key) => key !== "signal");
      const read = (/** @type {string} */ key) => likenessOf(Object(options)[key]);
      return {
        type: "options",
        entries: keys.map((key) => [key, this.#reading(() => read(key)), listed.includes(key)]),
      };
    });
  }

  /** @type {(read: () => Packed) => Packed} */
  #reading(read) {
    try {
      return read();
    } catch (error) {
      return { type: "throws", index: this.thrown.push(error) - 1 };
    }
  }
}

/** With those that it inherits, such as the getters of its class. @param {object} object */
function keysOf(object) {
  const keys = new Set();
  for (let at = object; at && at !== Object.prototype; at = Object.getPrototypeOf(at))
    for (const key of Object.getOwnPropertyNames(at)) keys.add(key);
  return keys;
}

/** Without reading it. @type {(value: any) => Packed} */
const likenessOf = (value) =>
  Object(value) === value || typeof value === "symbol" ? { type: typeof value } : value;

/** In the worker: a value that the engine cannot tell from the one that was packed. @type {(packed: Packed) => unknown} */
export function unpack(packed) {
  if (typeof packed !== "object" || packed === null) return packed;
  if (Array.isArray(packed)) return packed.map(unpack);
  const { type, length, entries = [] } = packed;
  if (type === "throws") return new Proxy([], { get: () => read(packed) });
  if (type === "array") return new Proxy([], { get: () => unpack(length) });
  if (type === "function") return () => {};
  if (type === "symbol") return Symbol();
  if (type === "object") return new Map();
  const options = {};
  for (const [key, value, enumerable] of entries)
    Object.defineProperty(options, key, { get: () => read(value), enumerable });
  return options;
}

/** @param {Packed} packed */
function read(packed) {
  if (Object(packed).type === "throws") throw Object(packed).index;
  return unpack(packed);
}
