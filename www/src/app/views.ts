// The page's views, and which of them takes a text. A view's code is loaded when it is first shown.

import { detect, Reversi } from "flipfield/slim";
import { FORMATS } from "../library/formats";
import { attempt } from "../store/attempt";
import type { Feature, Page, Screen } from "../ui/feature";

/** By the name in the address. The first is for a new player. */
export const TITLES: Record<string, string> = {
  home: "bestFlip and updateBoard",
  playground: "Playground",
  flip: "Puzzles",
  reversi: "Reversi",
  mines: "Minesweeper",
  library: "Library",
};

/** The views that show a game. Each has a format under the same name. */
export const FEATURES: Record<string, () => Promise<Feature>> = {
  playground: () => import("../home/Playground"),
  flip: () => import("../puzzles/Puzzles"),
  reversi: () => import("../reversi/Reversi"),
  mines: () => import("../mines/Mines"),
};

/** The others. */
export const PAGES: Record<string, () => Promise<{ open(page: Page): Screen }>> = {
  home: () => import("../home/Home"),
  library: () => import("../library/Library"),
};

/** The view on show, unless only another can open the text. The Library throws why none can. */
export function viewFor(text: string, view: string): string {
  const { kind, click } = (view === "library" ? detect(text) : attempt(() => detect(text))) ?? {};
  // A LeetCode example asks for one answer. LCP 41's is known by its list.
  if (click || (kind === "reversi" && /[[{]\s*["'“‘]/.test(text))) return "playground";
  if (!kind && /Input:|输入：/.test(text)) return "playground";
  if (kind === "reversi-game" && Reversi.count(text) > 1) return "reversi";
  const fromText = FORMATS[view]?.fromText;
  if (fromText && (!kind || attempt(() => fromText({ text })))) return view;
  if (kind === "reversi-game") return "reversi";
  return kind === "minesweeper-game" ? "mines" : "playground";
}

const OWN_LINK = new RegExp(`#(?:${Object.keys(TITLES).join("|")})\\?\\S+`, "g");

/** Whether a text reads as a board, or as games that its links do not damage. Throws if it does not. */
function onlyQuotes(text: string): boolean {
  if (detect(text).kind !== "reversi-game") return true;
  return Reversi.split(text).every((part) => part.search(OWN_LINK) < 0 || Reversi.load(part));
}

/** The address in a pasted link, with any words around it. A game may quote one in a tag or a comment. */
export function linkIn(text: string): string | undefined {
  // A sum ends a link, and what follows it is the sentence's.
  const links = new Set(
    text.match(OWN_LINK)?.map((link) => link.replace(/(&sum=\w{8})[^&].*/, "$1")),
  );
  if (links.size === 0 || (/\s/.test(text.trim()) && attempt(() => onlyQuotes(text))))
    return undefined;
  if (links.size > 1) throw new RangeError(`the text has ${links.size} links; paste one of them`);
  return [...links][0];
}
