// Settings that all tabs share.

/**
 * A stored setting counts only if it has its default's type.
 * @template {object} Values
 * @param {import("../shell/storage.js").Store} store
 * @param {string} name
 * @param {Values} defaults
 */
export function settingsOf(store, name, defaults) {
  /** @returns {Values} */
  function read() {
    const valid = Object.entries(store.read(`${name}.settings`) ?? {}).filter(
      ([key, value]) => typeof value === typeof Reflect.get(defaults, key),
    );
    return { ...defaults, ...Object.fromEntries(valid) };
  }
  /** @param {Partial<Values>} changes */
  const write = (changes) => store.write(`${name}.settings`, { ...read(), ...changes });
  return { read, write };
}
