import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import type { Spot } from "../store/place";
import { Button } from "./Button";
import { Copy } from "./Copy";
import { Dialog } from "./Dialog";
import { FileButton } from "./FileButton";
import type { Host, Page } from "./feature";
import { bringIn } from "./notices";

function OpenForm({ page, close }: { page: Page; close(): void }): VNode {
  const [text, problem] = [useSignal(""), useSignal("")];
  async function open(brought: string | File): Promise<void> {
    problem.value = await bringIn(page, brought);
    if (!problem.value) close();
  }
  return (
    <>
      <label class="field">
        Paste a game, a position or a link
        <textarea
          rows={4}
          spellcheck={false}
          autocapitalize="off"
          aria-describedby="open-problem"
          value={text.value}
          onInput={({ currentTarget }) => {
            text.value = currentTarget.value;
          }}
        />
      </label>
      <p id="open-problem" class="problem" role="alert">
        {problem}
      </p>
      <div class="buttons">
        <FileButton onFile={open}>Open file</FileButton>
        <Button isPrimary onClick={() => open(text.value)}>
          Open it
        </Button>
      </div>
    </>
  );
}

interface Props<Game> {
  host: Host<Game>;
  /** The place in the review, which a link opens at. */
  spot?: Spot;
  /** Further `Copy` buttons. */
  copies?: ComponentChildren;
  /** How to play. */
  children: ComponentChildren;
}

/** What every game has, and seldom needs. */
export function Tools<Game>({ host, spot, copies, children }: Props<Game>): VNode {
  const { opened } = host;
  return (
    <>
      {opened.isVisit && (
        <p id="visit" class="note">
          Not in your library. <a href={`#${opened.format.name}`}>Back to your own game</a>
        </p>
      )}
      <Dialog title="Open a game" face="Open">
        {(close: () => void) => <OpenForm page={host} close={close} />}
      </Dialog>
      <Dialog title="Share">
        <Copy text={() => new URL(opened.link(spot), location.href).href}>
          Copy a link to this position
        </Copy>
        {copies}
      </Dialog>
      <Dialog title="How to play">
        <ul class="help">{children}</ul>
      </Dialog>
    </>
  );
}
