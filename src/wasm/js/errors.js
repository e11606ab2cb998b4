// The error that the package throws, and the words for a value in its messages.

/** Each entry of the package has its own copy of the class, and this mark is common to them all. */
const ERROR_MARK = Symbol.for("flipfield.error");

export class FlipfieldError extends Error {
  /**
   * @param {string} message
   * @param {{ code: string, cause?: unknown }} options
   */
  constructor(message, options) {
    super(message, options);
    this.code = options?.code;
  }

  /** @param {unknown} value */
  static [Symbol.hasInstance](value) {
    // biome-ignore lint/complexity/noThisInStatic: a subclass must match only its own instances.
    if (this !== FlipfieldError) return Function.prototype[Symbol.hasInstance].call(this, value);
    return ERROR_MARK in Object(value);
  }

  static {
    const name = { value: "FlipfieldError", writable: true, configurable: true };
    Object.defineProperties(FlipfieldError.prototype, { name, [ERROR_MARK]: { value: true } });
  }
}

/**
 * The errors made here, to tell them from whatever a caller's getter throws.
 * Unlike `instanceof`, looking in this set runs no trap of a thrown Proxy.
 * @type {WeakSet<object>}
 */
const refusals = new WeakSet();

/**
 * @param {string} code
 * @param {string} message
 * @param {ErrorOptions} [options]
 */
export function codedError(code, message, options) {
  const error = new FlipfieldError(message, { ...options, code });
  refusals.add(error);
  return error;
}

/**
 * An error has only the properties of the place that it is about.
 * @param {string} code
 * @param {string} message
 * @param {number} [row]
 * @param {number} [col]
 * @param {number} [line]
 */
export function placedError(code, message, row, col, line) {
  const error = codedError(code, message);
  return Object.assign(error, row !== undefined && { cell: [row, col] }, line && { line });
}

/** @param {unknown} value */
export function isRefusal(value) {
  return refusals.has(/** @type {object} */ (value));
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
 * @param {number} row
 * @param {number} col
 * @param {string} cause
 */
export function invalidAt(row, col, cause) {
  const message = `row ${row}, column ${col} (counting from 0): ${cause}`;
  return placedError("INVALID_BOARD", message, row, col);
}
