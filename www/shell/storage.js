// Named, versioned items in the browser's storage. Where that is blocked or full, an item waits in
// memory until there is room, or the page is closed.

const PREFIX = "flipfield.";

export class Store {
  /** Each with the stored text that it is to replace. @type {Map<string, { text: string, over: string | null }>} */
  #unsaved = new Map();
  #storage;
  #onFull;

  /**
   * @param {() => Storage} storage A function, since merely naming `localStorage` throws where it is blocked.
   * @param {(isFull: boolean) => void} onFull Told when items start to wait, and when none is left.
   */
  constructor(storage, onFull = () => {}) {
    this.#storage = storage;
    this.#onFull = onFull;
  }

  /** @type {<T>(use: (storage: Storage) => T) => T | null} Null if the storage refuses. */
  #ask(use) {
    try {
      return use(this.#storage());
    } catch {
      return null;
    }
  }

  /** @param {string} name */
  #stored(name) {
    return this.#ask((storage) => storage.getItem(PREFIX + name));
  }

  get names() {
    const keys = this.#ask(Object.keys)?.filter((key) => key.startsWith(PREFIX)) ?? [];
    return [...new Set([...keys.map((key) => key.slice(PREFIX.length)), ...this.#unsaved.keys()])];
  }

  /** The items that wait in memory. */
  get unsaved() {
    return [...this.#unsaved.keys()];
  }

  /** An item as it is stored, or null. @param {string} name */
  text(name) {
    const stored = this.#stored(name);
    const waiting = this.#unsaved.get(name);
    // If another tab has stored the item meanwhile, that is the newer one.
    return waiting?.over === stored ? waiting.text : stored;
  }

  /** Undefined if it is missing, damaged or of another version. @type {(name: string, version?: number) => any} */
  read(name, version = 1) {
    try {
      const item = JSON.parse(this.text(name) ?? "{}");
      return item.version === version ? item.value : undefined;
    } catch {
      return undefined;
    }
  }

  /** @type {(name: string, value: unknown, version?: number) => void} */
  write(name, value, version = 1) {
    this.put(name, JSON.stringify({ version, value }));
  }

  /** Null removes the item. @type {(name: string, text: string | null) => void} */
  put(name, text) {
    const wasFull = this.#unsaved.size > 0;
    const refused = this.#ask((storage) =>
      text === null ? storage.removeItem(PREFIX + name) : storage.setItem(PREFIX + name, text),
    );
    if (refused === null && text) this.#unsaved.set(name, { text, over: this.#stored(name) });
    else this.#unsaved.delete(name);
    if (wasFull !== this.#unsaved.size > 0) this.#onFull(!wasFull);
  }

  /** Call this when room has been made. */
  retry() {
    for (const name of this.unsaved) this.put(name, this.text(name));
  }
}
