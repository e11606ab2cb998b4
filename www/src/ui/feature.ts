// What the app and a feature give each other.

import type { Marks } from "flipfield/board";
import type { Engine } from "flipfield/worker";
import type { ComponentChildren } from "preact";
import type { Source } from "../store/format";
import type { Library } from "../store/library";
import type { OpenGame } from "../store/open-game";
import type { Place, Spot } from "../store/place";

/** What every screen gets. */
export interface Page {
  /** Aborted when the screen gives way to another. */
  life: AbortSignal;
  place: Place;
  /** Makes a history entry for another place on this screen. */
  stepIn(spot: Spot): Place;
  engine: Engine;
  library: Library;
  /** Opens pasted text or a file in the view that can show it. Rejects if it is refused. */
  bring(text: string): Promise<void>;
  /** Shows a text in that view, and stores nothing. Throws if it is refused. */
  visit(view: string, source: Source, how?: "pushState" | "replaceState"): void;
}

/** Why a game has come on show. */
export interface Arrival {
  message?: string;
  /** The cells that the message names. */
  marks?: Marks;
  isFromOtherTab?: boolean;
}

/** What the screen of one game gets. For another game, the app makes another screen. */
export interface Host<Game> extends Page {
  opened: OpenGame<Game>;
  arrival: Arrival;
  /** Shows a new game. One that `isKept` is listed before its first move. */
  start(game: Game, options?: Arrival & { isKept?: boolean }): void;
}

export interface Screen {
  view: ComponentChildren;
  /** Its part of the settings dialog. */
  settings?: ComponentChildren;
}

/** The exports of a view that shows a game. */
export interface Feature {
  newGame(): unknown;
  open(host: Host<unknown>): Screen;
}

/** Starts another game, and says where an unfinished one has gone. */
export function leaveFor<Game>(host: Host<Game>, game: Game, isUnfinished: boolean): void {
  const isKept = isUnfinished && host.opened.isListed && !host.library.trouble.value;
  host.start(game, { message: isKept ? "The game that you left is in the Library." : undefined });
}
