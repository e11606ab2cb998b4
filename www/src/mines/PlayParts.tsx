// The stage's parts while a game is played, and when it has just ended.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { NewGame } from "../ui/NewGame";
import type { StageParts } from "../ui/Stage";
import { seconds } from "../ui/words";
import { Presets, SizeForm } from "./Choices";
import type { Clock } from "./clock";
import { groupName, groupOf, HELP, isOver, speedOf } from "./format";
import { type MinesSession, settings } from "./session";

const TICK_MS = 250;

interface Props {
  session: MinesSession;
}

function Time({ clock, isFinal }: { clock: Clock; isFinal: boolean }): VNode {
  const ticks = useSignal(0);
  useEffect(() => {
    const timer = setInterval(() => ticks.value++, TICK_MS);
    return () => clearInterval(timer);
  }, []);
  ticks.value;
  return <span id="time">{isFinal ? seconds(clock.ms) : `${clock}`}</span>;
}

function Result({ session: { game, best } }: Props): VNode {
  const figures = {
    Time: game.clock?.ms && seconds(game.clock.ms),
    "3BV/s": speedOf(game),
    Best: best.ms.value < Infinity && seconds(best.ms.value),
  };
  return (
    <dl id="win">
      {Object.entries(figures).map(
        ([name, figure]) =>
          Boolean(figure) && (
            <div key={name}>
              <dt>{name}</dt> <dd>{figure}</dd>{" "}
            </div>
          ),
      )}
    </dl>
  );
}

function noteOnBestTime({ game, best }: MinesSession): string {
  if (game.help) return `No best time: ${HELP[game.help]}.`;
  if (game.engine.status === "playing") return "Hint and Risks rule out a best time.";
  const isShown = best.ms.value < Infinity && game.engine.status !== "won";
  return isShown ? `Your best on such a board is ${seconds(best.ms.value)}.` : "";
}

function Controls({ session }: Props): VNode {
  const { engine, isFlagging = false } = session.game;
  const { hint, hintPresses, showsRisks } = session.helpers;
  const help = { isDisabled: engine.status !== "playing", noteId: "best-time-note" };
  return (
    <>
      <div class="buttons">
        <NewGame isPrimary={engine.status === "won"} onClick={() => session.start()} />
        <Button
          isOn={isFlagging}
          isDisabled={isOver(engine)}
          onClick={() => session.toggleFlagging()}
        >
          Flag
        </Button>
        {isOver(engine) ? (
          <Button
            key="review"
            isPrimary={engine.status === "lost"}
            onClick={() => session.reviewer.open()}
          >
            Review
          </Button>
        ) : (
          <Button key="hint" {...help} onClick={() => session.hint()}>
            {hintPresses.value === 1 && hint.answer.value ? "Show me" : "Hint"}
          </Button>
        )}
        <Button {...help} isOn={showsRisks.value} onClick={() => session.toggleRisks()}>
          Risks
        </Button>
        <Button isDisabled={engine.moveCount === 0} onClick={() => session.undo()}>
          Undo
        </Button>
      </div>
      <p id="best-time-note" role="status">
        {noteOnBestTime(session)}
      </p>
    </>
  );
}

export function playParts(session: MinesSession): StageParts {
  const { game, helpers, laying } = session;
  const { engine, clock } = game;
  return {
    scene: session.scene,
    news: session.news.value,
    busy: laying.isRunning.value ? "Laying mines" : helpers.hint.isRunning.value && "Looking",
    onPick: (cell, isSecondary) => session.play(cell, isSecondary ? "secondary" : "primary"),
    onChord: (cell) => session.play(cell, "chord"),
    readings: (
      <>
        <strong>Mines left {engine.status === "won" ? 0 : engine.mines - engine.flags}</strong>{" "}
        {clock && !settings.value.hideTimer && <Time clock={clock} isFinal={isOver(engine)} />}{" "}
        <Dialog title="Size" face={groupName(groupOf(engine))}>
          {(close: () => void) => <SizeForm session={session} close={close} />}
        </Dialog>
      </>
    ),
    result: engine.status === "won" && !session.host.opened.isVisit && <Result session={session} />,
    controls: <Controls session={session} />,
    details: engine.status === "ready" && <Presets session={session} />,
  };
}
