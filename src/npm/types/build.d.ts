// What scripts/build.js supplies.

/** The package's version. */
declare const VERSION: string;

/** The wasm file, with one character for each byte. */
declare const WASM_TEXT: string;

/** The wasm: inlined bytes, or a file that the host compiles where code may not compile it. */
declare module "flipfield-wasm" {
  const wasm: BufferSource | WebAssembly.Module;
  export default wasm;
}

/** dist/worker-thread.js, as text. */
declare module "flipfield-worker-script" {
  const script: string;
  export default script;
}

/** dist/index.js, whose import starts the whole wasm. */
declare module "flipfield-whole";
