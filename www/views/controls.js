// Makes the page's buttons, fields and lines of text agree with a model's `controls`.

import { copyFrom } from "./copy.js";
import { element, get, ignoreSecondClick, refill } from "./dom.js";

/** @import { Control, Controls } from "../models/model.js" */

/** A text area takes seconds to lay out much more than this. */
const LONGEST_SHOWN = 100_000;

/** @param {Controls} controls */
export function showControls(controls) {
  for (const [id, control] of Object.entries(controls)) {
    const whole = typeof control === "string" ? { text: control } : control;
    show(get(id), whole);
    listen(get(id), whole);
  }
}

/** @type {(part: HTMLInputElement, control: Control) => void} */
function show(part, control) {
  const { text, items, max, value } = control;
  // Screen readers repeat a live region that is rewritten, even with the same words.
  if (text !== undefined && part.textContent !== text) part.textContent = text;
  // Unlike `disabled`, this leaves the focus where it is.
  if ("isEnabled" in control) part.ariaDisabled = `${!control.isEnabled}`;
  if ("isOn" in control) part.ariaPressed = `${Boolean(control.isOn)}`;
  if ("isShown" in control) {
    const losesFocus = !control.isShown && part.contains(document.activeElement);
    part.hidden = !control.isShown;
    // Otherwise the keyboard would start again from the top of the page.
    if (losesFocus) get("board")?.focus({ preventScroll: true });
  }
  if (items && part.matches("select")) refill(part, items, (item, at) => new Option(item, `${at}`));
  else if (items) refill(part, items, (item, at) => element("button", item, { value: at }));
  if (max !== undefined) part.max = `${max}`;
  if (typeof value === "boolean") part.checked = value;
  else if (value !== undefined) {
    const isLong = `${value}`.length > LONGEST_SHOWN;
    part.placeholder = isLong ? "Too long to show" : "";
    // A field that someone is typing in is left alone.
    if (isLong || `${part.value}` !== `${value}`) part.value = isLong ? "" : `${value}`;
  }
}

/** @type {(part: HTMLInputElement, control: Control) => void} */
function listen(part, { act, copy, items }) {
  if (copy) part.onclick = () => copyFrom(part, copy());
  if (!act) return;
  if (part.matches("input, select, textarea")) {
    const value = () => (items ? Number(part.value) : part.value);
    part.oninput = () => act(part.type === "checkbox" ? part.checked : value());
    return;
  }
  part.onclick = (click) => {
    const button = /** @type {Element} */ (click.target).closest("button");
    click.preventDefault();
    if (!button || button.ariaDisabled === "true") return;
    act(Number(button.value));
    if (!button.offsetParent) ignoreSecondClick(click);
  };
}
