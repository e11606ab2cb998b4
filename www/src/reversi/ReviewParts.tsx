import type { Player } from "flipfield/slim";
import type { VNode } from "preact";
import { Button } from "../ui/Button";
import { useNewGameKey } from "../ui/NewGame";
import type { StageParts } from "../ui/Stage";
import { Timeline } from "../ui/Timeline";
import { COLOURS, counted, joined } from "../ui/words";
import { FRIEND, opponentOf, type ReversiGame } from "./format";
import { LeadGraph } from "./LeadGraph";
import { MoveList } from "./MoveList";
import { lengthOfLine, type Variation } from "./path";
import { GameChoice } from "./Reading";
import { recordedResult, winnerOf } from "./recorded";
import type { ReversiReview } from "./review";
import { Score } from "./Score";
import type { ReversiSession } from "./session";
import { nameOf, outcome } from "./words";

const LINE_SHOWN = 8;

interface Props {
  session: ReversiSession;
  review: ReversiReview;
}

/** Whose mistakes to offer first: the person's, or else the loser's, or else both sides'. */
function learnerIn({ engine, level, side }: ReversiGame): Player | undefined {
  const winner = winnerOf(engine);
  if (level !== FRIEND) return side;
  return winner === "X" || winner === "O" ? opponentOf(winner) : undefined;
}

function Controls({ session, review }: Props): VNode {
  const { findings, position, shown, game } = review;
  const path = review.path.value;
  const { level, inherited } = session.game;
  const learner = learnerIn(session.game);
  const mistakes = findings.mistakes(learner, inherited);
  const named = path.at === game.moveCount && review.tried.value === 0 && findings.keyMove;
  const whose = level !== FRIEND ? "my" : learner ? `${COLOURS[learner]}’s` : "the";
  useNewGameKey(() => session.start());
  return (
    <>
      <Timeline
        includesBoard
        position={position.value}
        length={game.moveCount}
        stops={findings
          .mistakes()
          .map(({ move, turning }) => ({ position: move, isGrave: turning }))}
        onSeek={(to) => review.seek(to)}
        line={{
          position: path.at,
          length: lengthOfLine(game, path),
          onSeek: (at) => review.go({ ...path, at }),
        }}
      />
      <div class="buttons">
        <Button onClick={() => session.closeReview()}>Close</Button>
        {named && !shown.value.turn ? (
          <Button key="show" onClick={() => review.seek(named.move)}>
            Show that move
          </Button>
        ) : (
          <Button
            key="play"
            isDisabled={!shown.value.turn}
            onClick={() => session.playOn(shown.value)}
          >
            Play on from here
          </Button>
        )}
        {path.isOnVariation ? (
          <Button key="back" isPrimary onClick={() => review.seek(position.value)}>
            Back to the game
          </Button>
        ) : (
          <Button
            key="try"
            isPrimary
            isDisabled={!findings.isComplete || mistakes.length === 0}
            onClick={() => session.reviewer.startPractice(mistakes)}
          >
            Try {whose} mistakes
          </Button>
        )}
      </div>
    </>
  );
}

/** A side's name, and what its moves cost it. */
function Losses({ session, review, player }: Props & { player: Player }): VNode {
  const { findings, game } = review;
  const mistakes = findings.mistakes(player);
  const mean = findings.meanCost(player);
  return (
    <div>
      <strong class={`side ${player}`}>{game.tags[COLOURS[player]] ?? COLOURS[player]}</strong>
      <span class="note">{mean === undefined ? "…" : `${mean.toFixed(1)} stones lost a move`}</span>
      <Button
        isQuiet
        label={`${counted(mistakes.length, "mistake")} by ${COLOURS[player]}: try again`}
        isDisabled={!findings.isComplete || mistakes.length === 0}
        onClick={() => session.reviewer.startPractice(mistakes)}
      >
        {counted(mistakes.length, "mistake")}
      </Button>
    </div>
  );
}

function Line({ review }: { review: ReversiReview }): VNode {
  const line = review.thinking.answer.value?.moves[0]?.line.slice(0, LINE_SHOWN);
  return (
    <p id="line" class="note">
      {review.isResting.value && (
        <Button
          isQuiet
          onClick={() => {
            review.isResting.value = false;
          }}
        >
          Think on
        </Button>
      )}
      {line && `Best line: ${line.map(nameOf).join(" ")}`}
    </p>
  );
}

function Tried({ review, variation }: { review: ReversiReview; variation: Variation }): VNode {
  const { from, moves } = variation;
  return (
    <>
      {moves.map((name, index) => (
        <button
          key={`${index} ${name}`}
          type="button"
          tabIndex={-1}
          aria-current={index + 1 === review.tried.value}
          onClick={() => review.go({ at: from + index + 1, variation, isOnVariation: true })}
        >
          <small>{from + index + 1}</small> <span class="unseen">tried</span> {name}
        </button>
      ))}
    </>
  );
}

function Details({ review }: { review: ReversiReview }): VNode {
  const { findings, game, position, tried } = review;
  const { variation } = review.path.value;
  return (
    <>
      <Line review={review} />
      {(game.moveCount > 0 || variation) && (
        <MoveList
          history={findings.history}
          findings={findings.all.value}
          current={position.value}
          onSeek={(move) => review.seek(move)}
          aside={
            variation && {
              move: variation.from,
              isCurrent: tried.value > 0,
              view: <Tried review={review} variation={variation} />,
            }
          }
        />
      )}
    </>
  );
}

function AboutGame({ session, review }: Props): VNode {
  const { game } = review;
  const { Event: event = "", Date: date = "" } = game.tags;
  // PGN writes what is unknown as question marks.
  const occasion = [event, event.includes(date) ? "" : date].filter((fact) => /[^?.]/.test(fact));
  return (
    <>
      <div id="players">
        <Losses session={session} review={review} player="X" />
        <Losses session={session} review={review} player="O" />
      </div>
      <LeadGraph review={review} />
      <p id="occasion" class="note">
        {joined([...occasion, game.winner ? outcome(game) : recordedResult(game)], " · ")}
      </p>
    </>
  );
}

export function reviewParts(session: ReversiSession, review: ReversiReview): StageParts {
  const { findings, position, shown, game } = review;
  const tried = review.tried.value > 0 ? `, and ${review.tried.value} tried` : "";
  return {
    scene: review.scene,
    news: review.news.value,
    onPick: (cell, isSecondary) => isSecondary || review.pick(cell),
    readings: (
      <>
        <Score game={shown.value} />{" "}
        <span>
          After {counted(position.value, "move")}
          {tried}
        </span>
        <GameChoice session={session} />
        {findings.task.isRunning.value && (
          <progress
            id="progress"
            aria-label="Moves reviewed"
            max={findings.history.length}
            value={findings.count}
          />
        )}
      </>
    ),
    controls: <Controls session={session} review={review} />,
    details: <Details review={review} />,
    aside: game.moveCount > 0 && <AboutGame session={session} review={review} />,
  };
}
