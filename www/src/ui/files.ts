// A file that the player picked or dropped, as text that a reader takes.

import { Minesweeper } from "flipfield/slim";
import { attempt } from "../store/attempt";

/** More than the largest board takes as text. */
const LARGEST_FILE_MB = 100;

/** An MBF file, the one binary format, becomes a save. */
export async function textOf(file: Blob): Promise<string> {
  if (file.size > LARGEST_FILE_MB * 1e6) {
    throw new RangeError(`the file is too large; the limit is ${LARGEST_FILE_MB} MB`);
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  return attempt(() => Minesweeper.load(bytes).save()) ?? decode(file, bytes);
}

/** A `FileReader`, unlike a `TextDecoder`, lets a byte-order mark overrule the guess. */
async function decode(file: Blob, bytes: Uint8Array): Promise<string> {
  const { detect } = await import("chardetng-wasm");
  const reader = new FileReader();
  reader.readAsText(file, detect(bytes));
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
  });
}
