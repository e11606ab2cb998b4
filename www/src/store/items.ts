// Small, versioned items in localStorage or sessionStorage. One that the browser refuses lasts until
// the page closes.

import { signal } from "@preact/signals";
import { attempt } from "./attempt";

const PREFIX = "flipfield.";

/** Undefined if the text is damaged or of another version. */
export function valueIn<Value>(text: string | null, version = 1): Value | undefined {
  const item = attempt(() => JSON.parse(text ?? ""));
  return item?.version === version ? item.value : undefined;
}

export class Items {
  /** Counts the changes, for what is derived from an item. */
  readonly changes = signal(0);
  #inMemory = new Map<string, string>();
  #storage: () => Storage;

  /** It takes a function, since merely naming `localStorage` throws where that is blocked. */
  constructor(storage: () => Storage) {
    this.#storage = storage;
  }

  /** The names that start with `prefix`. */
  names(prefix: string): string[] {
    const keys = attempt(() => Object.keys(this.#storage())) ?? [];
    const stored = keys.flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
    return [...new Set([...stored, ...this.#inMemory.keys()])].filter((name) =>
      name.startsWith(prefix),
    );
  }

  text(name: string): string | null {
    return (
      this.#inMemory.get(name) ?? attempt(() => this.#storage().getItem(PREFIX + name)) ?? null
    );
  }

  read<Value>(name: string): Value | undefined {
    return valueIn(this.text(name));
  }

  write(name: string, value: unknown, version = 1): void {
    const text = JSON.stringify({ version, value });
    try {
      this.#storage().setItem(PREFIX + name, text);
      this.#inMemory.delete(name);
    } catch {
      this.#inMemory.set(name, text);
    }
    this.noteChange();
  }

  /** Keeps an item only until the page closes. */
  hold(name: string, value: unknown, version = 1): void {
    this.#inMemory.set(name, JSON.stringify({ version, value }));
  }

  remove(name: string): void {
    this.#inMemory.delete(name);
    attempt(() => this.#storage().removeItem(PREFIX + name));
    this.noteChange();
  }

  noteChange(): void {
    this.changes.value = this.changes.peek() + 1;
  }
}

/** What all tabs share. */
export const sharedItems = new Items(() => localStorage);
/** This tab's alone. They outlive a reload. */
export const tabItems = new Items(() => sessionStorage);
