// The entry for callers who load flipfield.wasm themselves.

import start, { initSync as startSync } from "flipfield-bindings";

export * from "./api.js";

/** @param {import("flipfield-bindings").InitInput} source */
export async function init(source) {
  await start({ module_or_path: source });
}

/** @param {import("flipfield-bindings").SyncInitInput} source */
export function initSync(source) {
  startSync({ module: source });
}
