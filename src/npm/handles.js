// The classes `Minesweeper` and `Reversi`. Each wraps the class of that name from wasm-bindgen, whose
// objects are not safe to hand out: they keep a raw pointer in a public field.
//
// A call such as `game.reveal(cell)` goes
//
//   game --hidden property--> ticket --WeakMap--> handle --> wasm-bindgen's object --> Rust
//
// and each step guards against one thing:
//
//   The hidden property   A Proxy, such as Vue's `reactive`, passes it on. A private field, or a
//                         WeakMap of the games themselves, would lose the game there.
//   The ticket            It is an empty object, so a deep copy of a game gets either no ticket or
//                         a new one that is in no map. A copy of the pointer would be freed twice.
//   The handle            It knows whether the game is freed. wasm-bindgen reports that by throwing
//                         through Rust, which leaks its stack until every call traps.

import { KIND, refuseGame } from "./game-kind.js";

/**
 * @typedef {object} Handle
 * @property {any} inner wasm-bindgen's object, or undefined once freed.
 * @property {number} running The calls under way. An argument's getter may free the game in one.
 */

const TICKET = Symbol("ticket");

/** @type {WeakMap<object, Handle>} */
const handles = new WeakMap();

/**
 * Makes `game` stand for one of wasm-bindgen's objects.
 * @param {object} game
 * @param {object} inner
 */
function adopt(game, inner) {
  const ticket = {};
  handles.set(ticket, { inner, running: 0 });
  return Object.defineProperty(game, TICKET, { value: ticket });
}

/**
 * A Proxy may wrap the values that are read through it, but it leaves their descriptors alone.
 * @param {unknown} game
 */
const findHandle = (game) =>
  handles.get(Object.getOwnPropertyDescriptor(Object(game), TICKET)?.value);

/**
 * Calls a member of the object that a game stands for.
 * @template T
 * @param {unknown} game
 * @param {Function} Inner Its class.
 * @param {(inner: any) => T} call
 */
export function withInner(game, Inner, call) {
  const handle = findHandle(game);
  if (!(handle?.inner instanceof Inner)) return refuseGame(Inner.prototype[KIND]);
  handle.running++;
  try {
    return call(handle.inner);
  } finally {
    handle.running--;
  }
}

/**
 * A class with the members of one of wasm-bindgen's.
 * @param {string} name
 * @param {{ new (options: any): object, prototype: object, load(source: any, options: any): object }} Inner
 * @param {string[]} summary The members that `console.log` shows.
 */
export function gameClass(name, Inner, summary) {
  const kind = /** @type {import("./game-kind.js").Kind} */ (name.toLowerCase());

  class Game {
    /** @param {unknown} options */
    constructor(options) {
      adopt(this, new Inner(options));
    }

    /**
     * @param {unknown} source
     * @param {unknown} options
     */
    static load(source, options) {
      return adopt(Object.create(Game.prototype), Inner.load(source, options));
    }

    free() {
      const handle = findHandle(this) ?? refuseGame(kind);
      // In the middle of a call, the finalizer is left to do it.
      if (handle.running === 0) handle.inner?.free();
      handle.inner = undefined;
    }

    [Symbol.dispose ?? Symbol.for("Symbol.dispose")]() {
      this.free();
    }

    /** @this {{ save(): string }} */
    toJSON() {
      return this.save();
    }

    /**
     * @param {number} _depth
     * @param {object} options
     * @param {(value: unknown, options: object) => string} inspect
     */
    [Symbol.for("nodejs.util.inspect.custom")](_depth, options, inspect) {
      const inner = findHandle(this)?.inner;
      if (!inner) return `${name} (freed, or no game)`;
      const fields = Object.fromEntries(summary.map((key) => [key, inner[key]]));
      return `${name} ${inspect(fields, { ...options, compact: false })}`;
    }
  }

  /** @param {Function} member */
  const checked = (member) =>
    /** @this {object} @param {unknown[]} args */
    function (...args) {
      const result = withInner(this, Inner, (inner) => member.apply(inner, args));
      return result instanceof Inner
        ? adopt(Object.create(Object.getPrototypeOf(this)), result)
        : result;
    };

  /**
   * With no setter, a script that is not in strict mode would lose the assignment in silence.
   * @param {string} key
   */
  const readOnly = (key) => () => {
    throw new TypeError(`a game's ${key} is read-only; make a move, or load another game`);
  };

  for (const [key, member] of Object.entries(Object.getOwnPropertyDescriptors(Inner.prototype))) {
    if (Object.hasOwn(Game.prototype, key) || key.startsWith("__")) continue;
    const wrapped = member.get
      ? { get: checked(member.get), set: readOnly(key) }
      : { value: checked(member.value) };
    Object.defineProperty(Game.prototype, key, { ...member, ...wrapped });
  }
  // Any other static member takes no game and gives none, so it needs no wrapping.
  for (const [key, member] of Object.entries(Object.getOwnPropertyDescriptors(Inner))) {
    if (!Object.hasOwn(Game, key) && !key.startsWith("__"))
      Object.defineProperty(Game, key, member);
  }
  for (const { prototype } of [Game, Inner])
    Object.defineProperty(prototype, KIND, { value: kind });
  return Object.defineProperty(Game, "name", { value: name });
}
