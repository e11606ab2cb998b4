// What a feature tells the store about its games.

import type { Kind } from "flipfield/board";
import type { Player, Rules } from "flipfield/slim";
import { attempt } from "./attempt";
import type { Ending, Entry, Result, State, Summary } from "./entry";

/** How to read a text that leaves it open. */
export interface Reading {
  /** Which of its games, from 0. */
  game?: number;
  rules?: Rules;
  player?: Player;
}

/** Pasted text, or a file. */
export interface Source extends Reading {
  text: string;
}

export interface Description {
  title: string;
  outcome: string;
  ending?: Ending;
  /** Further words that it can be found by. */
  keywords?: string;
}

export interface Format<Game = unknown> {
  /** The name of its view, as in an address. */
  name: string;
  /** The keys of the state that go into a link. */
  shared: string[];
  /** Throws on a bad state. */
  read(state: State): Game;
  write(game: Game): State;
  /** Throws if the text is refused. */
  fromText?(source: Source): Game;
  describe(game: Game): Description;
  pictureOf(game: Game): { kind: Kind; board: readonly string[] };
  /** Its start and its moves, written so that playing on only adds to the end. */
  lineOf(game: Game): string;
  /** Only for a kind of game that takes long enough to be worth keeping. */
  isFinished?(game: Game): boolean;
  /** Only for a finished game that counts. */
  resultOf?(game: Game): Result | undefined;
  /** The settings that would have made this game. */
  settingsOf?(game: Game): object;
}

/** By name. */
export type Formats = Record<string, Format | undefined>;

/** Undefined if the entry is deleted, damaged or from a later release. */
export function withGame<Answer>(
  formats: Formats,
  { view, state }: Entry,
  use: (format: Format, game: unknown) => Answer,
): Answer | undefined {
  const format = formats[view];
  return format && state && attempt(() => use(format, format.read(state)));
}

export function summaryOf<Game>(format: Format<Game>, game: Game): Summary {
  const { title, keywords = "", ending } = format.describe(game);
  return { name: `${title} ${keywords}`, ending };
}
