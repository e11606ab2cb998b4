// The JavaScript that gives what is on show. Cells count from 0 here, as they do in a call.

import type { Cell } from "flipfield/slim";
import { counted } from "../ui/words";
import type { Sketch } from "./format";

export interface Output {
  call: string;
  result: string;
}

export const indicesOf = ([row, col]: Cell): string => `[${row}, ${col}]`;

export function callOf(name: string, ...args: unknown[]): string {
  const written = args.filter(Boolean).map((arg) => JSON.stringify(arg));
  return `${name}(${written.join(", ").replaceAll('","', '", "')})`;
}

/** What the last click did. */
export function clickWords({ loaded, last, rows }: Sketch): string {
  if (!last) return "";
  const { cell, waves } = last;
  if (loaded.kind !== "reversi" && last.before[cell[0]][cell[1]] === "M")
    return `The click on ${indicesOf(cell)} hit a mine, so its M is now an ${rows[cell[0]][cell[1]]}.`;
  const [verb, noun] = loaded.kind === "reversi" ? ["turned", "stone"] : ["opened", "cell"];
  const did = `${verb} ${counted(waves.flat().length, noun)} in ${counted(waves.length, "wave")}`;
  const nothing = loaded.kind === "reversi" ? "turned nothing" : "gives this board";
  return `The click on ${indicesOf(cell)} ${waves.length > 0 ? did : nothing}.`;
}
