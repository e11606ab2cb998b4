// What the player is told when storage fails.

import type { VNode } from "preact";
import type { Cause } from "../store/failure";
import { Button } from "./Button";
import type { Screen } from "./feature";

/** Each cause, and what helps. */
export const TROUBLES: Record<Cause, [reason: string, remedy: string]> = {
  // Deleting games is no sure remedy, since Chromium reuses their room only much later.
  full: [
    "This browser’s storage is full.",
    "Export your games, and free some space on this device.",
  ],
  denied: [
    "This browser denies the page any storage.",
    "Export your games before you leave, or allow this site’s cookies and data.",
  ],
  newer: ["A newer version of this page has opened the library.", "Reload to get it."],
  blocked: ["The browser’s database does not answer.", "Close this page’s other tabs."],
  lost: [
    "The connection to the browser’s database was lost.",
    "If that goes on, reload the page or restart the browser.",
  ],
};

export function Remedy({ cause, onRetry }: { cause: Cause; onRetry(): void }): VNode {
  const isNewer = cause === "newer";
  return (
    <Button isQuiet onClick={isNewer ? () => location.reload() : onRetry}>
      {isNewer ? "Reload" : "Try again"}
    </Button>
  );
}

interface Props {
  /** Such as "Your games". */
  what: string;
  cause: Cause;
  onRetry(): void;
}

export function Unread({ what, cause, onRetry }: Props): VNode {
  return (
    <p id="unread" role="alert">
      <strong>{what} could not be read.</strong> {TROUBLES[cause].join(" ")}{" "}
      <Remedy cause={cause} onRetry={onRetry} />
    </p>
  );
}

export const unreadScreen = (what: string, cause: Cause, onRetry: () => void): Screen => ({
  view: <Unread what={what} cause={cause} onRetry={onRetry} />,
});
