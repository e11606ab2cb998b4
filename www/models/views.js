// The views that show a game, and which of them takes a text.

import { detect, Reversi } from "flipfield/slim";
import { attempt } from "./errors.js";
import { FlipModel } from "./flip.js";
import { FLIP_FORMAT } from "./flip-format.js";
import { MinesModel } from "./mines.js";
import { MINES_FORMAT } from "./mines-format.js";
import { PlaygroundModel } from "./playground.js";
import { PLAYGROUND_FORMAT } from "./playground-format.js";
import { ReversiModel } from "./reversi.js";
import { REVERSI_FORMAT } from "./reversi-format.js";

/** @import { Format, Host, Playable } from "./model.js" */

/** The first is for a new player. @type {Record<string, { Model: new (host: Host) => Playable, format: Format<any> }>} */
export const VIEWS = {
  flip: { Model: FlipModel, format: FLIP_FORMAT },
  reversi: { Model: ReversiModel, format: REVERSI_FORMAT },
  mines: { Model: MinesModel, format: MINES_FORMAT },
  playground: { Model: PlaygroundModel, format: PLAYGROUND_FORMAT },
};

/** The view on show, unless only another can open the text. @type {(text: string, view: string) => string} */
export function viewFor(text, view) {
  const kind = attempt(() => detect(text).kind);
  if (kind === "reversi-game" && Reversi.count(text) > 1) return "reversi";
  const fromText = VIEWS[view]?.format.fromText;
  if (fromText && (!kind || attempt(() => fromText({ text })))) return view;
  if (kind === "reversi-game") return "reversi";
  return kind === "minesweeper-game" ? "mines" : "playground";
}
