export * from "./index.js";

/** Bytes, or a compiled `WebAssembly.Module`. Named by shape, so that no DOM types are needed. */
export type WasmSource = ArrayBuffer | ArrayBufferView | object;

/** Loads `flipfield/flipfield.wasm` from a URL, a `Response`, bytes or a compiled module. */
export function init(source: string | WasmSource | PromiseLike<WasmSource>): Promise<void>;
/** Loads `flipfield/flipfield.wasm` from bytes or a compiled module. */
export function initSync(source: WasmSource): void;
