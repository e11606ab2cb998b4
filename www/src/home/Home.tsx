// The first screen: the two functions, each on a live board.

import { useSignal } from "@preact/signals";
import { bestMove, type Cell } from "flipfield/slim";
import type { ComponentChildren, VNode } from "preact";
import { Board } from "../ui/Board";
import { Button } from "../ui/Button";
import type { Page, Screen } from "../ui/feature";
import type { Scene } from "../ui/scene";
import { callOf, clickWords, indicesOf, type Output } from "./calls";
import { SHOWPIECES } from "./examples";
import { afterStep, boardKindOf, type Sketch, sketchOf } from "./format";

const FIRST_CLICK: Cell = [1, 1];

type Shown = Pick<Scene, "marks" | "detail"> & Output;

/** The call is on the board that was clicked, so it tells how good the click was. */
function showBestFlip(sketch: Sketch): Shown {
  const { rows, last } = sketch;
  const board = last?.before ?? rows;
  const best = bestMove(board);
  const isBest = last?.waves.flat().length === (best?.flips ?? 0);
  const verdict = isBest
    ? "No move turned more."
    : best && `${indicesOf(best.cell)} would have turned ${best.flips}.`;
  return {
    marks: last ? { last: last.cell, waves: last.waves } : { hint: best?.cell },
    detail: last
      ? `${clickWords(sketch)} ${verdict}`
      : "Click an empty cell. The ringed one turns the most.",
    call: callOf("bestFlip", board),
    result: `${best?.flips ?? 0}`,
  };
}

function showUpdateBoard(sketch: Sketch): Shown {
  const { last, rows } = sketch.last ? sketch : afterStep(sketch, { cell: FIRST_CLICK });
  return {
    marks: sketch.last ? {} : { hint: FIRST_CLICK },
    detail: clickWords(sketch) || "Click any cell. The call below is for the ringed one.",
    call: callOf("updateBoard", last?.before, last?.cell),
    result: callOf("", rows).slice(1, -1),
  };
}

interface Props {
  name: keyof typeof SHOWPIECES;
  page: Page;
  show(sketch: Sketch): Shown;
  /** The address and the name of the whole game. */
  game: [view: string, name: string];
  children: ComponentChildren;
}

function Showpiece({ name, page, show, game, children }: Props): VNode {
  const start = (): Sketch => sketchOf({ text: SHOWPIECES[name] });
  const sketch = useSignal(start());
  const { rows, last } = sketch.value;
  const { marks, detail, call, result } = show(sketch.value);
  function pick(cell: Cell, isSecondary: boolean): void {
    if (!isSecondary && /[.EM]/.test(rows[cell[0]][cell[1]]))
      sketch.value = afterStep(sketch.value, { cell });
  }
  return (
    <section id={`${name}-card`} class="showpiece" aria-label={name}>
      <h2>
        <code>{name}</code>
      </h2>
      <p class="about">{children}</p>
      <Board
        kind={boardKindOf(sketch.value)}
        coordinates="indices"
        longPress={Infinity}
        scene={{ board: rows, marks, waves: last?.waves }}
        onPick={pick}
      />
      <p class="said" role="status">
        {detail}
      </p>
      <pre>
        <span class="call">{call}</span>
        {"\n"}
        <span class="result">→ {result}</span>
      </pre>
      <div class="buttons">
        <Button
          isDisabled={!last}
          onClick={() => {
            sketch.value = start();
          }}
        >
          Reset
        </Button>
        <Button onClick={() => page.visit("playground", { text: rows.join("\n") })}>
          Edit or paste a board
        </Button>
        <a class="primary" href={`#${game[0]}`}>
          Play {game[1]}
        </a>
      </div>
    </section>
  );
}

export const open = (page: Page): Screen => ({
  view: (
    <div class="home">
      <Showpiece name="bestFlip" page={page} show={showBestFlip} game={["reversi", "Reversi"]}>
        The most stones that one black move can turn, where turned stones turn others. In the call,{" "}
        <code>X</code> is black, <code>O</code> white and <code>.</code> empty, and a cell is{" "}
        <code>[row, col]</code>.
      </Showpiece>
      <Showpiece
        name="updateBoard"
        page={page}
        show={showUpdateBoard}
        game={["mines", "Minesweeper"]}
      >
        A Minesweeper board after one click. <code>E</code> is hidden and <code>M</code> a hidden
        mine. An open cell counts the mines beside it, or is <code>B</code> for none. <code>X</code>{" "}
        is a mine that went off.
      </Showpiece>
    </div>
  ),
});
