import type { MoveReview, Reversi } from "flipfield/slim";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { COLOURS } from "../ui/words";
import { isBlamed } from "./judging";
import { nameOf } from "./words";

interface Props {
  history: Reversi["history"];
  /** The move to keep in view. */
  current: number;
  findings?: (MoveReview | undefined)[];
  /** Without it, the moves are only text. */
  onSeek?(move: number): void;
  /** Tried moves, which stand below the move that they replace. */
  aside?: { move: number; isCurrent: boolean; view: VNode };
}

function Mark({ finding }: { finding?: MoveReview }): VNode | null {
  if (!finding || !isBlamed(finding)) return null;
  return (
    <b class={finding.turning ? "grave" : undefined}>
      <span aria-hidden="true">{finding.turning ? "??" : "?"}</span>
      <span class="unseen">{finding.turning ? "changed the result" : "mistake"}</span> −
      {Math.round(finding.cost)}
    </b>
  );
}

/** Black's moves on the left and White's on the right, with the passes between them. */
export function MoveList({ history, current, findings = [], onSeek, aside }: Props): VNode {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const item = list.current?.querySelector<HTMLElement>(
      aside?.isCurrent ? ".variation" : `[data-move="${Math.min(current, history.length - 1)}"]`,
    );
    // `scrollIntoView` would scroll the page too.
    if (item)
      list.current?.scrollTo({
        top: item.offsetTop - (list.current.clientHeight - item.offsetHeight) / 2,
      });
  }, [current, history.length, aside?.isCurrent]);

  const items = history.flatMap(({ player, cell }, move) => {
    const words = (
      <>
        <small>{move + 1}</small> <span class="unseen">{COLOURS[player]}</span> {nameOf(cell)}{" "}
        <Mark finding={findings[move]} />
      </>
    );
    const item = (
      <li key={move} data-move={move}>
        {onSeek ? (
          <button
            type="button"
            tabIndex={-1}
            aria-current={move === current && !aside?.isCurrent}
            onClick={() => onSeek(move)}
          >
            {words}
          </button>
        ) : (
          <span>{words}</span>
        )}
      </li>
    );
    if (player !== (history[move - 1]?.player ?? "O")) return [item];
    return [
      <li key={`pass ${move}`} class="pass">
        {move > 0 ? "pass" : "…"}
      </li>,
      item,
    ];
  });
  if (aside) {
    const place = items.findIndex(({ key }) => key === aside.move);
    const variation = (
      <li key="variation" class="variation">
        {aside.view}
      </li>
    );
    items.splice(place < 0 ? items.length : place + 1, 0, variation);
  }
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, by the keyboard too
    <ol id="moves" aria-label="Moves" tabIndex={0} ref={list}>
      {items}
    </ol>
  );
}
