// The dialogs' contents: the size of the next game, and the settings.

import { useSignal } from "@preact/signals";
import { Minesweeper } from "flipfield/slim";
import type { VNode } from "preact";
import { Button } from "../ui/Button";
import { Checkbox, Input, Select } from "../ui/Fields";
import { sentenceFor } from "../ui/words";
import { SIZES, type Size, sizeOf } from "./format";
import { type MinesSession, newGame, settings } from "./session";

interface Props {
  session: MinesSession;
}

const LONG_PRESSES: Record<string, string> = {
  200: "0.2 s",
  300: "0.3 s",
  400: "0.4 s",
  700: "0.7 s",
};

export function Presets({ session, onChosen }: Props & { onChosen?(): void }): VNode {
  return (
    <div class="buttons">
      {Object.entries(SIZES).map(([name, size]) => (
        <Button
          key={name}
          isOn={`${size}` === `${sizeOf(session.game.engine)}`}
          onClick={() => {
            session.start(newGame(size));
            onChosen?.();
          }}
        >
          {name}
        </Button>
      ))}
    </div>
  );
}

/** Returns why not, with the remedy, if the size is refused. */
function startCustom(session: MinesSession, typed: string[]): string {
  const size = typed.map((text) => (/^\d+$/.test(text) ? Number(text) : -1)) as Size;
  if (!size.every(Number.isSafeInteger) || size[0] < 1 || size[1] < 1 || size[2] < 0) {
    return "Type whole numbers: rows and columns from 1, and mines from 0.";
  }
  try {
    session.start(newGame(size));
    return "";
  } catch (error) {
    return whyNot(size, error);
  }
}

/** It offers to untick no guessing only where that would do. */
function whyNot([rows, cols, mines]: Size, error: unknown): string {
  try {
    new Minesweeper({ rows, cols, mines }).free();
    return `${sentenceFor(error)} Use a smaller field, or untick “New games need no guessing”.`;
  } catch (plain) {
    const isTooLarge = Object(plain).code === "TOO_LARGE";
    return `${sentenceFor(plain)} ${isTooLarge ? "Use a smaller field." : "Use fewer mines, or a larger field."}`;
  }
}

export function SizeForm({ session, close }: Props & { close(): void }): VNode {
  const { engine } = session.game;
  const typed = useSignal(sizeOf(engine).map(String));
  const problem = useSignal("");
  const { noGuess } = settings.value;
  function onSubmit(event: Event): void {
    event.preventDefault();
    problem.value = startCustom(session, typed.value);
    if (!problem.value) close();
  }
  return (
    <>
      <Presets session={session} onChosen={close} />
      <form class="fields" noValidate onSubmit={onSubmit}>
        {["Rows", "Columns", "Mines"].map((label, index) => (
          <Input
            key={label}
            type="number"
            label={label}
            value={typed.value[index]}
            onChange={(text) => {
              typed.value = typed.value.with(index, text);
              problem.value = "";
            }}
          />
        ))}
        <button type="submit" class="primary">
          Start
        </button>
      </form>
      <p id="size-problem" class="problem" role="alert">
        {problem}
      </p>
      <Checkbox
        label="New games need no guessing"
        value={noGuess}
        onChange={(isOn) => {
          problem.value = "";
          session.chooseNoGuess(isOn);
        }}
      />
      <p id="settings-note" class="note" role="status">
        {noGuess !== Boolean(engine.options?.noGuess) &&
          `That applies from the next game. This one ${noGuess ? "may need a" : "needs no"} guess.`}
      </p>
    </>
  );
}

export function MinesSettings(): VNode {
  const { dim, hideTimer, longPress } = settings.value;
  return (
    <>
      <Checkbox
        label="Dim finished numbers"
        value={dim}
        onChange={(isOn) => settings.change({ dim: isOn })}
      />
      <Checkbox
        label="Hide the timer"
        value={hideTimer}
        onChange={(isOn) => settings.change({ hideTimer: isOn })}
      />
      <Select
        label="A long press takes"
        value={`${longPress}`}
        choices={LONG_PRESSES}
        onChange={(ms) => settings.change({ longPress: Number(ms) })}
      />
    </>
  );
}
