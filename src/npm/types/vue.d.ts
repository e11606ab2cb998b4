// Importing this defines <flipfield-board>, and declares it to Vue's templates.

import type { HTMLAttributes, PublicProps } from "vue";
import type { BoardEvents, BoardProperties, FlipfieldBoard } from "./board.js";

export * from "./board.js";

type Listeners = {
  [Type in keyof BoardEvents as `on${Capitalize<Type>}`]?: (event: BoardEvents[Type]) => void;
};

declare module "vue" {
  interface GlobalComponents {
    /** Vue's tools read what a tag takes from `$props`, which the element itself does not have. */
    "flipfield-board": new () => FlipfieldBoard & {
      $props: HTMLAttributes & PublicProps & BoardProperties & Listeners;
    };
  }
}
