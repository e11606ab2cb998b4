// Minesweeper in React 19, in the browser or rendered on a server.

import "flipfield/react";
import { type Cell, Minesweeper } from "flipfield";
import { useEffect, useReducer, useState } from "react";

type State = { game: Minesweeper; waves: Cell[][] };

const start = (): State => ({ game: new Minesweeper({ rows: 9, cols: 9, mines: 10 }), waves: [] });

/** A `chord` event has no `secondary`. */
function play(state: State, { cell, secondary }: { cell: Cell; secondary?: boolean }): State {
  if (state.game.status === "won" || state.game.status === "lost") return state;
  // StrictMode runs a reducer twice, so the game in the state must not change.
  const game = state.game.clone();
  if (secondary) {
    game.flag(cell);
    return { game, waves: [] };
  }
  // A click on a number chords too.
  const opens = secondary === false && game.get(cell) === "E";
  return { game, waves: opens ? game.reveal(cell) : game.chord(cell) };
}

export function Mines() {
  const [{ game, waves }, pick] = useReducer(play, null, start);
  // Only strings survive server rendering, and hydration gives a custom element nothing more.
  // So the board is one string, and the listener comes with the render after that.
  const [isLive, setLive] = useState(false);
  useEffect(() => setLive(true), []);
  return (
    <flipfield-board
      id="board"
      board={game.board.join("/")}
      waves={waves}
      onpick={isLive ? (event) => pick(event.detail) : undefined}
      onchord={isLive ? (event) => pick(event.detail) : undefined}
    />
  );
}
