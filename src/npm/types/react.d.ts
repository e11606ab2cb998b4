// Importing this defines <flipfield-board>, and declares it to React's JSX.

import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { BoardEvents, BoardProperties, FlipfieldBoard } from "./board.js";

export * from "./board.js";

/** React keeps the case of a custom element's event, so `pick` is heard by `onpick`. */
type Listeners = {
  [Type in keyof BoardEvents as `on${Type}`]?: ((event: BoardEvents[Type]) => void) | undefined;
};

export type FlipfieldBoardProps = DetailedHTMLProps<
  HTMLAttributes<FlipfieldBoard>,
  FlipfieldBoard
> &
  BoardProperties &
  Listeners;

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "flipfield-board": FlipfieldBoardProps;
    }
  }
}
