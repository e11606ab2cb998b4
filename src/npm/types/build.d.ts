/** The wasm file, which scripts/build.js writes in. */
declare const WASM_BASE64: string;
