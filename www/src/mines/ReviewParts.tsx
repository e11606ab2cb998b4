import type { VNode } from "preact";
import { Button } from "../ui/Button";
import { useNewGameKey } from "../ui/NewGame";
import type { StageParts } from "../ui/Stage";
import { Timeline } from "../ui/Timeline";
import { joined, seconds } from "../ui/words";
import { type MinesGame, speedOf } from "./format";
import { isMistake, type MinesReview } from "./review";
import type { MinesSession } from "./session";

interface Props {
  session: MinesSession;
  review: MinesReview;
}

/** Those that are known. */
function figuresOf(game: MinesGame): string {
  const { engine, clock, clicks } = game;
  const { bbbv = 0, solvedBbbv: solved = 0 } = engine.stats ?? {};
  const ms = clock?.ms;
  const figures = [
    ms && `Time ${seconds(ms)}`,
    `3BV ${solved === bbbv ? bbbv : `${solved} of ${bbbv}`}`,
    ms && `3BV/s ${speedOf(game)}`,
    clicks && `Clicks ${clicks} · Efficiency ${Math.round((100 * solved) / clicks)}%`,
  ];
  return joined(figures, " · ");
}

function Controls({ session, review }: Props): VNode {
  const { position, steps, subject, guesses } = review;
  const insights = review.insights.value;
  useNewGameKey(() => session.start());
  const showsBetter = subject.value === "better";
  return (
    <>
      <Timeline
        includesBoard
        position={position.value}
        length={steps.length}
        stops={guesses.map(([at, finding]) => ({ position: at, isGrave: isMistake(finding) }))}
        onSeek={(to) => review.seek(to)}
      />
      <div class="buttons">
        <Button onClick={() => session.reviewer.close()}>Close</Button>
        <Button isDisabled={!insights} onClick={() => insights && session.playOn(insights)}>
          Play on from here
        </Button>
        <Button
          isOn={showsBetter}
          isDisabled={!insights?.hasBetter(review.finding.value || undefined)}
          onClick={() => {
            subject.value = showsBetter ? "move" : "better";
          }}
        >
          Better move
        </Button>
        <Button
          isPrimary
          isDisabled={!review.isComplete || review.mistakes.length === 0}
          onClick={() => session.reviewer.startPractice(review.mistakes)}
        >
          Try my mistakes
        </Button>
      </div>
    </>
  );
}

function Details({ session, review }: Props): VNode {
  const { guesses, position } = review;
  // After the last, it goes round to the first.
  const [next] = guesses.find(([at]) => at > position.value) ?? guesses[0] ?? [];
  return (
    <>
      <p class="note">Click any hidden cell to see what was known of it.</p>
      <p id="figures">{figuresOf(session.game)}</p>
      <div class="buttons">
        <Button isDisabled={next === undefined} onClick={() => review.seek(next ?? 0)}>
          Next guess
        </Button>
        <Button onClick={() => session.replay()}>Try this board again</Button>
      </div>
    </>
  );
}

export function reviewParts(session: MinesSession, review: MinesReview): StageParts {
  const { position, steps, judging, count } = review;
  return {
    scene: review.scene,
    onPick: (cell) => review.pick(cell),
    readings: (
      <>
        <strong>Review</strong>{" "}
        <span>
          {position.value < steps.length
            ? `Move ${position.value + 1} of ${steps.length}`
            : "The end"}
        </span>
        {judging.isRunning.value && (
          <progress
            id="progress"
            aria-label="Moves reviewed"
            max={steps.length}
            value={count.value}
          />
        )}
      </>
    ),
    controls: <Controls session={session} review={review} />,
    details: <Details session={session} review={review} />,
  };
}
