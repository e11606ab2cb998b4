// A file that the player picked or dropped, as text that a reader takes.

import { Minesweeper } from "flipfield/slim";

/** More than the largest board takes as text. */
const LARGEST_FILE_MB = 100;

/** An MBF file, the one binary format, becomes its rows. @param {Blob} file */
export async function textOf(file) {
  if (file.size > LARGEST_FILE_MB * 1e6) {
    throw new RangeError(`the file is too large; the limit is ${LARGEST_FILE_MB} MB`);
  }
  try {
    const { layout, board } = Minesweeper.load(new Uint8Array(await file.arrayBuffer()));
    return (layout ?? board).join("\n");
  } catch {
    return file.text();
  }
}
