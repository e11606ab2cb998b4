// How a game of Reversi stands, in words.

import { cellName } from "flipfield/board";
import { FRIEND } from "./reversi-format.js";
import { COLOURS, counted } from "./words.js";

/** @import { Cell, Move, Player, Reversi } from "flipfield/slim" */
/** @import { ReversiGame } from "./reversi-format.js" */

/** @param {Cell} cell */
export const place = (cell) => cellName(cell, "reversi");

/** @type {(player: Player, move: Move) => string} */
export const narrate = (player, { cell, flips }) =>
  `${COLOURS[player]} played ${place(cell)} and turned ${counted(flips, "stone")}.`;

/**
 * @param {Reversi} engine A finished one.
 * @param {Player} [person]
 */
export function outcome({ winner, score }, person) {
  const stones = `${Math.max(score.X, score.O)} to ${Math.min(score.X, score.O)}`;
  if (!winner || winner === "draw") return `A draw, ${stones}.`;
  return `${winner === person ? "You win" : `${COLOURS[winner]} wins`}, ${stones}.`;
}

/** @param {ReversiGame} game */
export function headline({ engine, level, side }) {
  const { turn } = engine;
  if (!turn) return outcome(engine, level === FRIEND ? undefined : side);
  if (level === FRIEND) return `${COLOURS[turn]} to move.`;
  return `${turn === side ? "Your move" : "The computer’s move"}. You are ${COLOURS[side]}.`;
}

/** A pass stays on show until the person has had a turn to see it. @param {ReversiGame} game */
export function pass({ engine, level, side }) {
  const { turn, history } = engine;
  const [last, before] = [history.at(-1)?.player, history.at(-2)?.player];
  if (!turn || !last) return "";
  const isAgainstComputer = level !== FRIEND;
  if (isAgainstComputer && last !== side && (turn === last || before === last)) {
    return "You had no move, and passed.";
  }
  return turn === last ? `${COLOURS[last === "X" ? "O" : "X"]} had no move, and passed.` : "";
}

/** Black's expected final lead, in words. @param {{ lead: number, exact: boolean }} lead */
export function describeLead({ lead, exact }) {
  const stones = Math.round(Math.abs(lead));
  const leader = lead > 0 ? "Black" : "White";
  if (exact) return stones ? `${leader} wins by ${stones} with best play` : "a draw with best play";
  return stones ? `${leader} should win by about ${stones}` : "about level";
}
