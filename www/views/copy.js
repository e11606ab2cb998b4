// Copies text, and says so right beside the button.

import { element } from "./dom.js";

const SHOWN_MS = 2500;

/** @type {(button: HTMLElement, text: string) => Promise<void>} */
export async function copyFrom(button, text) {
  const note = element("span", "", { className: "copied", role: "status" });
  document.querySelector(".copied")?.remove();
  button.after(note);
  try {
    await navigator.clipboard.writeText(text);
    note.append("Copied");
    setTimeout(() => note.remove(), SHOWN_MS);
  } catch {
    const label = element("label", "The browser would not copy it, so copy it from here:");
    label.append(element("textarea", text, { readOnly: true }));
    note.append(label);
    note.querySelector("textarea")?.select();
  }
  note.scrollIntoView({ block: "nearest" });
}
