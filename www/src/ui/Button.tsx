import type { ComponentChildren, VNode } from "preact";

export interface ButtonProps {
  children: ComponentChildren;
  onClick(): void;
  /** The one that this moment calls for. */
  isPrimary?: boolean;
  /** Drawn as text, for what is seldom needed. */
  isQuiet?: boolean;
  isDisabled?: boolean;
  /** Makes it a toggle. */
  isOn?: boolean;
  /** Its name, where it shows only a sign. */
  label?: string;
  /** The id of a note that says what pressing it costs. */
  noteId?: string;
}

/** A disabled one keeps the focus, which `disabled` would drop. */
export function Button({
  children,
  onClick,
  isPrimary,
  isQuiet,
  isDisabled,
  isOn,
  label,
  noteId,
}: ButtonProps): VNode {
  return (
    <button
      type="button"
      class={isPrimary ? "primary" : isQuiet ? "quiet" : undefined}
      aria-disabled={isDisabled || undefined}
      aria-pressed={isOn}
      aria-label={label}
      aria-describedby={noteId}
      onClick={() => isDisabled || onClick()}
    >
      {children}
    </button>
  );
}
