import type { VNode } from "preact";
import { Button, type ButtonProps } from "./Button";
import { useKeys } from "./keys";

export const useNewGameKey = (start: () => void): void => useKeys({ n: start, N: start });

/** A button that the N key presses too. */
export function NewGame({
  children = "New game",
  ...button
}: Partial<ButtonProps> & { onClick(): void }): VNode {
  useNewGameKey(button.onClick);
  return <Button {...button}>{children}</Button>;
}
