// Small helpers that the views share.

/** A fresh copy of one of index.html's templates. @param {string} name */
export function copyOf(name) {
  const template = /** @type {HTMLTemplateElement} */ (document.getElementById(`${name}-template`));
  return document.importNode(template.content, true);
}

/** An element of the page. Only a field has all that this type says. @param {string} id */
export const get = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** @type {(tag: string, textContent: string, properties?: object) => HTMLElement} */
export const element = (tag, textContent, properties) =>
  Object.assign(document.createElement(tag), { textContent }, properties);

/** What each list was last filled from. @type {WeakMap<Element, string>} */
const filled = new WeakMap();

/** Only if the items have changed, so that the focus stays. @type {<T>(list: Element, items: T[], make: (item: T, index: number) => Node) => void} */
export function refill(list, items, make) {
  const key = JSON.stringify(items);
  if (filled.get(list) !== key) list.replaceChildren(...items.map(make));
  filled.set(list, key);
}

const DOUBLE_CLICK = { ms: 500, pixels: 12 };

/** When a button gives way to something else, a double click's second half must not land on that. @param {MouseEvent} first */
export function ignoreSecondClick(first) {
  /** @param {MouseEvent} event */
  const ignore = (event) => {
    const distance = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY);
    if (distance > DOUBLE_CLICK.pixels) return;
    event.stopPropagation();
    event.preventDefault();
  };
  // A click from the keyboard has no count.
  if (first.detail === 0) return;
  const options = { capture: true, signal: AbortSignal.timeout(DOUBLE_CLICK.ms) };
  addEventListener("pointerdown", ignore, options);
  addEventListener("click", ignore, options);
}
