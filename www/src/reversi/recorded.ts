// How a game ended by its record, where its moves stop short of the end.

import type { Reversi } from "flipfield/slim";
import { COLOURS } from "../ui/words";
import { opponentOf } from "./format";

/** PGN has Black's stones or points first. */
function recordedWinner({ turn, tags }: Reversi): Reversi["winner"] {
  const [, black, white] = tags.Result?.replaceAll("1/2", "1").match(/^(\d+)-(\d+)$/) ?? [];
  // "0-0" stands for a result that is not known.
  if (!turn || !(Number(black) + Number(white))) return null;
  return Number(black) === Number(white) ? "draw" : Number(black) > Number(white) ? "X" : "O";
}

/** On the board, or else by the record. */
export const winnerOf = (game: Reversi): Reversi["winner"] => game.winner ?? recordedWinner(game);

/** Nothing, unless the record gives such a game a result. */
export function recordedResult(game: Reversi): string {
  const winner = recordedWinner(game);
  if (!winner) return "";
  if (winner === "draw") return "The record ends here, as a draw.";
  const [won, lost] = [COLOURS[winner], COLOURS[opponentOf(winner)]];
  const ending = game.tags.Termination ?? "";
  if (/resign/i.test(ending)) return `${lost} resigned, so ${won} wins.`;
  return /time/i.test(ending) ? `${won} wins on time.` : `${won} wins, by the record.`;
}
