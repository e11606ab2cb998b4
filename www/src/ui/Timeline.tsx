import type { VNode } from "preact";
import { Button } from "./Button";
import { useKeys } from "./keys";

/** A position that is worth a look. */
export interface Stop {
  position: number;
  isGrave: boolean;
}

interface Row {
  /** From 0 to `length`. */
  position: number;
  length: number;
  onSeek(position: number): void;
}

interface Props extends Row {
  /** What the buttons and the keys walk along, if not the slider's row. */
  line?: Row;
  stops?: Stop[];
  /** Whether the keys step even when the board has the focus. */
  includesBoard?: boolean;
}

/** A place in a row of positions: a game's moves, or one move's waves. */
export function Timeline({
  position,
  length,
  onSeek,
  line = { position, length, onSeek },
  stops = [],
  includesBoard,
}: Props): VNode {
  const back = (): void => line.onSeek(Math.max(0, line.position - 1));
  const forward = (): void => line.onSeek(Math.min(line.length, line.position + 1));
  useKeys(
    {
      ArrowLeft: back,
      ArrowRight: forward,
      Home: () => line.onSeek(0),
      End: () => line.onSeek(line.length),
    },
    includesBoard,
  );
  return (
    <div class="timeline">
      <Button label="Previous" isDisabled={line.position === 0} onClick={back}>
        ‹
      </Button>
      <div class="track">
        <div id="stops" aria-hidden="true">
          {stops.map((stop) => (
            <span
              key={stop.position}
              class={stop.isGrave ? "grave" : undefined}
              style={{ left: `${(100 * stop.position) / length}%` }}
            />
          ))}
        </div>
        <input
          type="range"
          aria-label="Position"
          max={length}
          value={position}
          onInput={({ currentTarget }) => onSeek(currentTarget.valueAsNumber)}
        />
      </div>
      <Button label="Next" isDisabled={line.position === line.length} onClick={forward}>
        ›
      </Button>
    </div>
  );
}
