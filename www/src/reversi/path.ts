// Where the player is in a review: one value, which the board, the list, the keys, the address and the
// link all read.

import type { Cell, Reversi } from "flipfield/slim";
import { attempt } from "../store/attempt";
import type { Spot } from "../store/place";
import { isSameCell } from "../ui/words";
import { nameOf } from "./words";

/** The moves that were tried after the game's first `from`. */
export interface Variation {
  from: number;
  moves: string[];
}

/** A *line* is the game's moves, or its first moves and then the variation's. */
export interface Path {
  /** How many moves of the line are on the board. */
  at: number;
  /** It stays in the list while the player is back on the game's line. */
  variation?: Variation;
  isOnVariation?: boolean;
}

const followed = ({ variation, isOnVariation }: Path): Variation | undefined =>
  isOnVariation ? variation : undefined;

/** The tried moves that are on the board. */
export function triedOn(path: Path): string[] {
  const { from = 0, moves = [] } = followed(path) ?? {};
  return moves.slice(0, Math.max(0, path.at - from));
}

/** How many of the game's own moves are on the board. */
export const ownOn = (path: Path): number => path.at - triedOn(path).length;

export function lengthOfLine(game: Reversi, path: Path): number {
  const variation = followed(path);
  return variation ? variation.from + variation.moves.length : game.moveCount;
}

/** Throws if a tried move is not legal. */
export function positionAt(game: Reversi, path: Path): Reversi {
  const position = game.at(ownOn(path));
  for (const name of triedOn(path)) position.play(name);
  return position;
}

/** The next move of the line, or of the game, steps along it. Any other starts a variation there. */
export function afterMove(game: Reversi, path: Path, cell: Cell): Path {
  const [at, tried, name] = [path.at + 1, triedOn(path), nameOf(cell)];
  const { variation } = path;
  if (tried.length === 0 && isSameCell(game.history[path.at]?.cell, cell))
    return { at, variation, isOnVariation: path.isOnVariation && at <= (variation?.from ?? 0) };
  const from = ownOn(path);
  const isKnown = variation?.from === from && variation.moves[tried.length] === name;
  return {
    at,
    variation: isKnown ? variation : { from, moves: [...tried, name] },
    isOnVariation: true,
  };
}

export const spotOf = ({ at, variation, isOnVariation }: Path): Spot => ({
  at,
  from: variation?.from,
  line: variation?.moves.join(""),
  isOffLine: variation && !isOnVariation,
});

/** The nearest place that the game has. It has no variation if that cannot be played. */
export function pathTo(game: Reversi, { at = 0, from = 0, line, isOffLine }: Spot): Path {
  const variation = line ? { from, moves: line.match(/..?/gs) ?? [] } : undefined;
  const isLegal = attempt(() =>
    positionAt(game, { at: from + (variation?.moves.length ?? 0), variation, isOnVariation: true }),
  );
  const path =
    variation && isLegal
      ? { at, variation, isOnVariation: !isOffLine }
      : { at: line ? Math.min(at, from) : at };
  return { ...path, at: Math.min(path.at, lengthOfLine(game, path)) };
}
