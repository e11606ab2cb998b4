// The default entry. The wasm is inlined and started at once, so that it needs no init call and
// nothing from a bundler.

import { initSync } from "flipfield-bindings";

export * from "./api.js";

/** @param {string} base64 */
function decode(base64) {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

initSync({ module: decode(WASM_BASE64) });
