// What the stage shows of a moment: a board, and the words about it.

import type { Cell, Marks, Waves } from "flipfield/board";

export interface Scene {
  board: readonly string[];
  marks?: Marks;
  /** The board animates these once. */
  waves?: Waves;
  /** Cells to bring into view. The cursor goes to the first. */
  focus?: readonly Cell[];
  /** A change in this brings the same cells into view again. */
  focusCount?: number;
  headline?: string;
  detail?: string;
  /** What the marks mean. */
  legend?: string;
}

/** What has just happened. The next action replaces all of it. */
export interface News {
  /** Shown in place of the scene's detail. */
  message?: string;
  /** The cells that the message names. */
  marks?: Marks;
  /** For screen readers alone. */
  narration?: string;
  waves?: Waves;
}
