// Recognises a Uint8Array without running any of its caller's code.

const typedArray = Object.getPrototypeOf(Uint8Array.prototype);

/**
 * Reads an internal slot, so that it works across realms and ignores overriding getters.
 * @param {unknown} value
 * @param {string | symbol} name
 */
function slot(value, name) {
  return Reflect.get(typedArray, name, value);
}

/**
 * The length of a Uint8Array or Buffer; -1 for what may be an array, and -2 for anything else.
 * @param {unknown} value
 * @returns {number}
 */
export function byteCount(value) {
  if (slot(value, Symbol.toStringTag) === "Uint8Array") return slot(value, "length");
  try {
    return Array.isArray(value) ? -1 : -2;
  } catch {
    // A revoked Proxy, which the board reader reports.
    return -1;
  }
}

/**
 * Fills `target` from a Uint8Array. Indexing cannot throw, even once a buffer is detached or shrunk.
 * @param {Uint8Array} source
 * @param {Uint8Array} target
 */
export function copyBytes(source, target) {
  for (let at = 0; at < target.length; at++) target[at] = source[at];
}
