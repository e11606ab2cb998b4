// Finding a name as it is typed on a plain keyboard.

import deburr from "lodash/deburr.js";

/** Without case, accents or apostrophes: Søren is "soren", Groß is "gross" and O’Neil is "oneil". */
const plain = (text: string): string =>
  deburr(
    text
      .replace(/['‘’ʼ`´]/g, "")
      .normalize("NFKD")
      .toLowerCase(),
  ).replace(/\p{M}/gu, "");

/** Müller and Søren are also typed as Mueller and Soeren. */
const withoutUmlautE = (word: string): string => word.replace(/([aou])e/g, "$1");

/** Whether a name has each word of the query, in any order. Punctuation only parts the words. */
export function nameMatcher(query: string): (name: string) => boolean {
  const words = plain(query).match(/[\p{L}\p{N}]+/gu);
  return (name) => {
    if (!words) return true;
    const text = plain(name);
    return words.every((word) => text.includes(word) || text.includes(withoutUmlautE(word)));
  };
}
