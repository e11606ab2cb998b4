// The ways to bring a board or a game: a file picker, a drop, and a paste anywhere on the page.

import { sentenceFor } from "../models/errors.js";
import { textOf } from "../models/files.js";
import { get } from "./dom.js";

/**
 * The view has a button `#open-file` and a line `#bring-error`, and may have the form `#bring`.
 * @param {{ bring(text: string): void }} taker It throws if it refuses the text.
 * @param {AbortSignal} signal
 */
export function listenForText(taker, signal) {
  const form = document.querySelector("#bring");

  /** @param {string | File | undefined} brought */
  async function bring(brought) {
    try {
      const text = brought instanceof File ? await textOf(brought) : brought;
      if (signal.aborted) return;
      if (!text?.trim()) throw new Error("there is nothing to open: paste a game, or open a file");
      get("bring-error").textContent = "";
      taker.bring(text);
      if (signal.aborted || !form) return;
      get("bring-text").value = "";
      if (form.contains(document.activeElement)) get("board").focus();
      form.removeAttribute("open");
      get("status").scrollIntoView({ block: "nearest" });
    } catch (error) {
      form?.setAttribute("open", "");
      if (form && typeof brought === "string") get("bring-text").value = brought;
      get("bring-error").textContent = sentenceFor(error);
      get("bring-error").scrollIntoView({ block: "nearest" });
    }
  }

  if (form) get("bring-open").onclick = () => bring(get("bring-text").value);
  get("open-file").onclick = () => get("file").click();
  get("file").onchange = () => {
    if (get("file").files?.length) bring(get("file").files?.[0]);
    get("file").value = "";
  };
  const onDrop = (/** @type {DragEvent} */ event) => {
    event.preventDefault();
    bring(event.dataTransfer?.files[0] ?? event.dataTransfer?.getData("text"));
  };
  const onPaste = (/** @type {ClipboardEvent} */ event) => {
    const text = event.clipboardData?.getData("text");
    if (!text?.trim() || document.activeElement?.matches("input[type=number]")) return;
    event.preventDefault();
    bring(text);
  };
  addEventListener("dragover", (event) => event.preventDefault(), { signal });
  addEventListener("drop", onDrop, { signal });
  addEventListener("paste", onPaste, { signal });
}
