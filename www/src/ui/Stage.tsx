import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Board, type BoardProps } from "./Board";
import type { News, Scene } from "./scene";
import { joined } from "./words";

/** What differs between playing, reviewing and trying mistakes again. */
export interface StageParts extends Pick<BoardProps, "onPick" | "onChord"> {
  scene: Scene;
  news?: News;
  /** The score, or the like. */
  readings: ComponentChildren;
  /** What the engine is doing. */
  busy?: string | false;
  /** A win's figures, which stand with its words. */
  result?: ComponentChildren;
  /** The buttons of this moment, which stay in view with the board and its words. */
  controls: ComponentChildren;
  /** What is good to have, where there is room. */
  details?: ComponentChildren;
  /** What is about the whole game. A wide window gives it a column of its own. */
  aside?: ComponentChildren;
}

interface Props extends StageParts, BoardProps {
  /** The way to the dialogs. */
  tools: ComponentChildren;
  /** Whether the board is to have the window's width, with a bar above it. */
  isWide?: boolean;
}

/** A board with its panel. Each part keeps its size whatever it says, so nothing moves. */
export function Stage({
  scene,
  news = {},
  readings,
  busy,
  controls,
  details,
  aside,
  result,
  tools,
  isWide,
  ...board
}: Props): VNode {
  const status = useRef<HTMLElement>(null);
  const focused = document.activeElement;
  // If the button that had the focus has given way, the words take it.
  useLayoutEffect(() => {
    if (focused && !focused.isConnected) status.current?.focus({ preventScroll: true });
  });
  const [rows, cols] = [scene.board.length || 1, scene.board[0]?.length ?? 1];
  return (
    <div class={joined(["stage", board.kind, isWide && "wide"])} style={{ "--shape": cols / rows }}>
      <div id="readings">{readings}</div>
      <div class="table">
        <Board
          id="board"
          scene={{ waves: news.waves, ...scene, marks: { ...scene.marks, ...news.marks } }}
          {...board}
        />
        <p id="legend">{busy ? <span id="busy">{busy}…</span> : scene.legend}</p>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long words scroll, by the keyboard too */}
      <section id="status" role="status" aria-label="Status" tabIndex={0} ref={status}>
        <strong id="headline">{scene.headline}</strong>{" "}
        <span id="detail">{news.message ?? scene.detail}</span>
        {result}
      </section>
      <p id="narration" class="unseen" aria-live="polite">
        {news.narration}
      </p>
      <div id="controls">{controls}</div>
      <div id="details">{details}</div>
      {aside && <div id="aside">{aside}</div>}
      <div id="tools">{tools}</div>
    </div>
  );
}
