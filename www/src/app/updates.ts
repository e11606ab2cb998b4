// Offline use, and word of a new release. The player chooses when to reload, since an Undo may be on offer.

import { signal } from "@preact/signals";
import { attempt } from "../store/attempt";

export const hasNewRelease = signal(false);

export function watchForReleases(): void {
  // Only a secure origin with storage has service workers. Without one the page works, but not offline.
  const workers = attempt(() => navigator.serviceWorker);
  let isControlled = Boolean(workers?.controller);
  workers?.addEventListener("controllerchange", () => {
    hasNewRelease.value = isControlled;
    isControlled = true;
  });
  workers
    ?.register("sw.js")
    .catch((error) => console.warn("Flipfield will not work offline:", error));
}
