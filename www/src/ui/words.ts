// Phrases that the features share.

import type { Cell } from "flipfield/board";

export const counted = (count: number, noun: string, plural = `${noun}s`): string =>
  `${count.toLocaleString("en")} ${count === 1 ? noun : plural}`;

export const capital = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);

export const listed = (items: string[]): string => new Intl.ListFormat("en-GB").format(items);

/** Leaves out the parts that are missing. */
export const joined = (parts: unknown[], between = " "): string =>
  parts.filter(Boolean).join(between);

/** Cut, as a clock cuts it, and not rounded. */
export const seconds = (ms: number): string => `${(Math.floor(ms / 100) / 10).toFixed(1)} s`;

export const COLOURS = { X: "Black", O: "White" };

export const isSameCell = (a?: Cell | null, b?: Cell | null): boolean =>
  Boolean(a) && `${a}` === `${b}`;

/** An error as a sentence. `byCode` has the player's words where the engine's are a programmer's. */
export function sentenceFor(error: unknown, byCode: Record<string, string> = {}): string {
  const { code, message } = Object(error);
  if (code === "INVALID_STATE") return "The engine stopped. Try again, or reload the page.";
  return byCode[code] ?? `${capital(`${message}`.replace(/^option /, ""))}.`;
}
