// The notices that float over every view.

import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { forgetImport, importing, unfinishedImports } from "../library/import";
import type { Cause } from "../store/failure";
import type { Library } from "../store/library";
import { Button } from "../ui/Button";
import { notice } from "../ui/notices";
import { Remedy, TROUBLES } from "../ui/Trouble";
import { counted } from "../ui/words";
import { hasNewRelease } from "./updates";

function Notice({
  children,
  id,
  onDismiss,
}: {
  id?: string;
  children: ComponentChildren;
  onDismiss(): void;
}): VNode {
  return (
    <div class="notice" id={id}>
      <p>{children}</p>
      <Button isQuiet label="Dismiss" onClick={onDismiss}>
        ×
      </Button>
    </div>
  );
}

/** One that lasts while its cause does, and returns if the cause does. */
function Standing({ children, id }: { children: ComponentChildren; id?: string }): VNode | null {
  const isDismissed = useSignal(false);
  return isDismissed.value ? null : (
    <Notice
      id={id}
      onDismiss={() => {
        isDismissed.value = true;
      }}
    >
      {children}
    </Notice>
  );
}

function StorageTrouble({ library, cause }: { library: Library; cause: Cause }): VNode {
  const [reason, remedy] = TROUBLES[cause];
  const effect =
    cause === "denied"
      ? "Nothing is kept once you close or reload it."
      : "Your latest changes may not be stored.";
  return (
    <Standing id="trouble">
      {reason} {effect} {remedy}{" "}
      {(cause === "full" || cause === "denied") && <a href="#library">Open the Library</a>}{" "}
      {cause !== "denied" && <Remedy cause={cause} onRetry={() => library.flush()} />}
    </Standing>
  );
}

function ImportProgress(): VNode {
  const running = importing.value;
  if (running) {
    return (
      <div class="notice">
        <label>
          Importing {counted(running.total, "game")}…{" "}
          <progress max={running.total} value={running.total - running.missing} />
        </label>
      </div>
    );
  }
  return (
    <>
      {unfinishedImports.value.map(({ name, total, missing }) => (
        <Notice key={name} onDismiss={() => forgetImport(name)}>
          An import of {counted(total, "game")} has not finished, so up to{" "}
          {missing.toLocaleString("en")} are missing. Unless another tab is still at it, import the
          file again. No game is added twice.
        </Notice>
      ))}
    </>
  );
}

export function Notices({ library }: { library?: Library }): VNode {
  const cause = library?.trouble.value;
  return (
    <div id="notices" role="alert">
      {library && cause && <StorageTrouble key={cause} library={library} cause={cause} />}
      <ImportProgress />
      {hasNewRelease.value && (
        <Standing>
          A new version is ready.{" "}
          <Button isQuiet onClick={() => location.reload()}>
            Reload
          </Button>
        </Standing>
      )}
      {notice.value && (
        <Notice
          onDismiss={() => {
            notice.value = "";
          }}
        >
          {notice}
        </Notice>
      )}
    </div>
  );
}
