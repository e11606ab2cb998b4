// What the models do with the engine's errors.

import { capital } from "./words.js";

/** The player's words, by task and code, where the engine's are for a programmer. @type {Record<string, string>} */
const FAILURES = {
  "firstClick TOO_COMPLEX":
    "Found no board this crowded without a guess. Use fewer mines, or untick “New games need no guessing”.",
  "hint TOO_COMPLEX": "This position is too complex for a hint.",
  "risks TOO_COMPLEX": "This position is too complex for exact risks.",
  "analyze INVALID_OPTION": "Give this position’s total of mines, as a whole number.",
};

/** @type {(error: any, task?: string) => string} */
export const sentenceFor = ({ code, message }, task) =>
  FAILURES[`${task} ${code}`] ?? `${capital(message.replace(/^option /, ""))}.`;

/** Undefined if it throws. @type {<T>(action: () => T) => T | undefined} */
export function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** If no choice opens, it throws the first one's error. @type {<T, C>(choices: C[], open: (choice: C) => T) => T} */
export function firstThatOpens(choices, open) {
  for (const choice of choices) {
    const opened = attempt(() => open(choice));
    if (opened) return opened;
  }
  return open(choices[0]);
}
