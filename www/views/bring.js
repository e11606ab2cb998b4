// The ways to bring a board or a game: a file picker, a drop, and a paste.

import { textOf } from "../models/files.js";
import { copyOf } from "./dom.js";

/** @import { Playable, Stage } from "./stage.js" */

/**
 * Listens to the stage's `#open-file` button, and for a drop anywhere on the page.
 * @param {Stage} stage
 * @param {Playable} model
 * @param {(text: string) => void} bring
 */
export function listenForFiles({ field, onClick, signal }, model, bring) {
  /** @param {File} file */
  async function open(file) {
    try {
      const text = await textOf(file);
      if (!signal.aborted) bring(text);
    } catch (error) {
      model.refuse(error);
    }
  }
  onClick({ "open-file": () => field("file").click() });
  field("file").onchange = () => {
    const file = field("file").files?.[0];
    field("file").value = "";
    if (file) open(file);
  };
  addEventListener("dragover", (event) => event.preventDefault(), { signal });
  const onDrop = (/** @type {DragEvent} */ event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    const text = event.dataTransfer?.getData("text");
    if (file) open(file);
    else if (text) bring(text);
  };
  addEventListener("drop", onDrop, { signal });
}

/**
 * The "Open a game" form of the two games. A paste needs no button, in the form or outside it.
 * @param {Stage} stage
 * @param {Playable} model
 * @param {string} forms What it takes.
 */
export function mountBring(stage, model, forms) {
  const { get, field, setText, onClick, signal } = stage;
  get("recent").before(copyOf("bring"));
  const form = /** @type {HTMLDetailsElement} */ (get("bring"));
  setText("bring-label", forms);

  /** @param {string} text */
  function bring(text) {
    field("bring-text").value = text;
    model.bring(text);
    if (model.refusal) return;
    field("bring-text").value = "";
    form.open = false;
    if (form.contains(document.activeElement)) stage.board.focus();
    get("status").scrollIntoView({ block: "nearest" });
  }
  listenForFiles(stage, model, bring);
  onClick({
    "bring-open": () => {
      const text = field("bring-text").value;
      if (text.trim()) bring(text);
      else model.refuse(new Error("paste a game first, or open a file"));
    },
  });
  const onPaste = (/** @type {ClipboardEvent} */ event) => {
    const text = event.clipboardData?.getData("text");
    const { target } = event;
    const isTyping =
      target instanceof HTMLTextAreaElement
        ? target !== get("bring-text") || target.value.trim() !== ""
        : target instanceof HTMLInputElement && target.type === "number";
    if (isTyping || !text?.trim()) return;
    event.preventDefault();
    bring(text);
  };
  document.addEventListener("paste", onPaste, { signal });

  return function render() {
    const isNew = model.refusal && model.refusal !== get("bring-error").textContent;
    if (isNew) form.open = true;
    setText("bring-error", model.refusal);
    if (isNew) get("bring-error").scrollIntoView({ block: "nearest" });
  };
}
