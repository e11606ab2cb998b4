import { signal, useSignal } from "@preact/signals";
import type { View } from "flipfield/board";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { sharedItems } from "../store/items";
import { THE_END } from "../store/place";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import type { Host, Screen } from "../ui/feature";
import { NewGame } from "../ui/NewGame";
import { practiceParts } from "../ui/PracticeParts";
import { Stage, type StageParts } from "../ui/Stage";
import { Tools } from "../ui/Tools";
import { seconds } from "../ui/words";
import { MinesSettings, Presets, SizeForm } from "./Choices";
import type { Clock } from "./clock";
import { groupName, groupOf, HELP, isOver, type MinesGame } from "./format";
import { reviewParts } from "./ReviewParts";
import { MinesSession, newGame, settings } from "./session";

const TICK_MS = 250;
const PLACE = "mines.place";

const portrait = matchMedia("(orientation: portrait)");
const isPortrait = signal(portrait.matches);
portrait.onchange = () => {
  isPortrait.value = portrait.matches;
};

function Time({ clock }: { clock: Clock }): VNode {
  const ticks = useSignal(0);
  useEffect(() => {
    const timer = setInterval(() => ticks.value++, TICK_MS);
    return () => clearInterval(timer);
  }, []);
  ticks.value;
  return <span id="time">{`${clock}`}</span>;
}

function Controls({ session }: { session: MinesSession }): VNode {
  const { engine, isFlagging = false } = session.game;
  const { hint, hintPresses } = session.helpers;
  return (
    <div class="buttons">
      <NewGame onClick={() => session.start()} />
      <Button isOn={isFlagging} onClick={() => session.toggleFlagging()}>
        Flag
      </Button>
      {isOver(engine) ? (
        <Button key="review" isPrimary onClick={() => session.reviewer.open(THE_END)}>
          Review
        </Button>
      ) : (
        <Button key="hint" isDisabled={engine.status !== "playing"} onClick={() => session.hint()}>
          {hintPresses.value === 1 && hint.answer.value ? "Show me" : "Hint"}
        </Button>
      )}
      <Button isDisabled={engine.moveCount === 0} onClick={() => session.undo()}>
        Undo
      </Button>
    </div>
  );
}

function playParts(session: MinesSession): StageParts {
  const { game, helpers, laying } = session;
  const bestMs = session.best.ms;
  const { engine, clock, help, isFlagging } = game;
  const best = bestMs.value < Infinity && `Your best on such a board is ${seconds(bestMs.value)}.`;
  return {
    scene: session.scene,
    news: session.news.value,
    busy: laying.isRunning.value ? "Laying mines" : helpers.hint.isRunning.value && "Looking",
    onPick: (cell, isSecondary) => session.play(cell, isSecondary || isFlagging ? "flag" : "open"),
    onChord: (cell) => session.play(cell, "chord"),
    readings: (
      <>
        <strong>Mines left {engine.status === "won" ? 0 : engine.mines - engine.flags}</strong>{" "}
        {clock && !settings.value.hideTimer && <Time clock={clock} />}{" "}
        <Dialog title="Size" face={groupName(groupOf(engine))}>
          {(close: () => void) => <SizeForm session={session} close={close} />}
        </Dialog>
      </>
    ),
    controls: <Controls session={session} />,
    details: (
      <>
        <p id="best-time-note" class="note" role="status">
          {help ? `No best time: ${HELP[help]}.` : best}
        </p>
        {engine.status !== "playing" && <Presets session={session} />}
      </>
    ),
  };
}

function partsOf(session: MinesSession): StageParts {
  const review = session.reviewer.review.value;
  if (!review) return playParts(session);
  const practice = review.practice.value;
  return practice
    ? practiceParts(practice, () => review.endPractice())
    : reviewParts(session, review);
}

/** The zoom and the place that the player last had on a board of this size. */
function storedView(size: string): View | undefined {
  const place = sharedItems.read<Partial<View> & { size?: string }>(PLACE);
  if (place?.size !== size) return undefined;
  const [row, col] = [0, 1].map((axis) => Number(place.centre?.[axis]) || 0);
  return { centre: [row, col], cellSize: Number(place.cellSize) || null };
}

function Mines({ session }: { session: MinesSession }): VNode {
  const { rows, cols } = session.game.engine;
  const size = `${rows}x${cols}`;
  return (
    <Stage
      kind="minesweeper"
      upright={isPortrait.value && cols > rows && rows > 9}
      longPress={settings.value.longPress}
      firstView={storedView(size)}
      onViewChange={(view) => sharedItems.write(PLACE, { size, ...view })}
      {...partsOf(session)}
      tools={
        <Tools host={session.host} at={session.reviewer.review.value?.position.value}>
          <li>
            Open every cell that has no mine. A number counts the mines in the eight cells around
            it.
          </li>
          <li>A right click or a long press flags a mine. While Flag is on, any click does.</li>
          <li>
            Click a number that has all its flags to open its other neighbours. The middle button
            does the same, as do left and right together.
          </li>
          <li>
            A hint, the risks, undoing an opened cell or playing a board again rules out a best
            time.
          </li>
          <li>
            In a review, the slider marks each forced guess, and in red each mistake. 3BV is the
            fewest plain clicks that win, and efficiency is 3BV for each click made.
          </li>
          <li>On an upright screen a wide field stands on end, so its rows run down the screen.</li>
          <li class="keys">
            Arrow keys move on the board, Enter or Space opens, F flags, + and − zoom, and N starts
            a new game. In a review, ← and → step through the game, and with Shift they move on the
            board.
          </li>
        </Tools>
      }
    />
  );
}

export { newGame };

export function open(host: Host<MinesGame>): Screen {
  const session = new MinesSession(host);
  return { view: <Mines session={session} />, settings: <MinesSettings session={session} /> };
}
