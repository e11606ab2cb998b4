// Finds the worker's script and its wasm. Each is a file beside this module, which most bundlers follow.
// Some lose the address, and a page may start no script from a CDN as a worker. So each is also inside
// a module, which `import()` finds anywhere.

import { FlipfieldError } from "../../wasm/js/errors.js";
import { started } from "../started.js";

/** @type {(message: string, cause?: unknown) => FlipfieldError} */
export const stateError = (message, cause) =>
  new FlipfieldError(message, { code: "INVALID_STATE", ...(cause !== undefined && { cause }) });

/** The script as a blob, once that has worked where the file did not. @type {string | undefined} */
let blobAddress;
/** @type {Promise<WebAssembly.Module> | undefined} */
let wholeWasm;

/**
 * Greets the script with `null`, and waits for its version. A copy from another release counts as missing.
 * @param {() => Worker} create
 * @returns {Promise<Worker>}
 */
function running(create) {
  return new Promise((resolve, reject) => {
    const worker = create();
    worker.onmessage = worker.onerror = (/** @type {any} */ event) => {
      event.preventDefault();
      if (event.data === VERSION) return resolve(worker);
      worker.terminate();
      reject(event);
    };
    worker.postMessage(null);
  });
}

/** @param {string} address */
const fromBlob = (address) => running(() => new Worker(address, { type: "module" }));

async function fromModule() {
  const { default: script } = await import("flipfield-worker-script").catch((cause) => {
    throw stateError(
      "the worker's script could not be loaded; reload the page if this lasts",
      cause,
    );
  });
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  try {
    const worker = await fromBlob(address);
    blobAddress = address;
    return worker;
  } catch (cause) {
    URL.revokeObjectURL(address);
    // Only Trusted Types throw. Any other refusal comes as an event.
    const needs =
      cause instanceof TypeError
        ? "a default Trusted Types policy that allows the worker's address"
        : "blob: in worker-src, since worker-thread.js did not load from the page's own origin";
    const message = `the page's Content Security Policy forbids the worker; it needs ${needs}`;
    throw stateError(message, cause);
  }
}

export async function startWorker() {
  if (typeof Worker === "undefined")
    throw stateError("no worker can be started here, since there are no Web Workers");
  if (blobAddress) return fromBlob(blobAddress).catch(fromModule);
  return running(
    // Bundlers look for just this form.
    () => new Worker(new URL("./worker-thread.js", import.meta.url), { type: "module" }),
  ).catch(fromModule);
}

async function loadWholeWasm() {
  try {
    return await WebAssembly.compileStreaming(fetch(new URL("./flipfield.wasm", import.meta.url)));
  } catch {
    await import("flipfield-whole");
    return /** @type {WebAssembly.Module} */ (started.flipfield);
  }
}

/**
 * The wasm that this thread has for a game, or else the whole one.
 * @param {import("../game-kind.js").Kind} kind
 * @returns {Promise<import("./connection.js").Wasm>}
 */
export async function wasmFor(kind) {
  for (const build of /** @type {const} */ (["flipfield", kind]))
    if (started[build]) return { build, module: started[build] };
  wholeWasm ??= loadWholeWasm().catch((cause) => {
    wholeWasm = undefined;
    throw stateError(`the worker's wasm could not be loaded: ${cause.message}`, cause);
  });
  return { build: "flipfield", module: await wholeWasm };
}
