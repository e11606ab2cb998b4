import type { VNode } from "preact";
import { Button } from "../ui/Button";
import { Copy } from "../ui/Copy";
import { Dialog } from "../ui/Dialog";
import { Select } from "../ui/Fields";
import type { Host, Screen } from "../ui/feature";
import { NewGame } from "../ui/NewGame";
import { practiceParts } from "../ui/PracticeParts";
import { Stage, type StageParts } from "../ui/Stage";
import { Tools } from "../ui/Tools";
import { COLOURS, capital } from "../ui/words";
import { FRIEND, hasPersonMoved, type ReversiGame } from "./format";
import { MoveList } from "./MoveList";
import { GameChoice, Reading } from "./Reading";
import { reviewParts } from "./ReviewParts";
import { Score } from "./Score";
import { newGame, ReversiSession, settings } from "./session";

interface Props {
  session: ReversiSession;
}

const OPPONENTS: Record<string, string> = {
  [FRIEND]: "Friend",
  ...Object.fromEntries([1, 2, 3, 4, 5].map((level) => [level, `Computer, level ${level}`])),
};

function Choices({ session }: Props): VNode {
  const { level, rules, side } = settings.value;
  return (
    <>
      <Select
        label="Opponent"
        value={`${level}`}
        choices={OPPONENTS}
        onChange={(to) => session.choose({ level: Number(to) })}
      />
      <Select
        label="Rules"
        value={rules}
        choices={{ chain: "Chain reactions", classic: "Classic Othello" }}
        onChange={(to) => session.choose({ rules: to })}
      />
      <Select
        label="You play"
        value={side}
        choices={COLOURS}
        onChange={(to) => session.choose({ side: to })}
      />
      <p id="settings-note" class="note" role="status">
        {session.settingsNote}
      </p>
    </>
  );
}

function playParts(session: ReversiSession): StageParts {
  const { game, search, scoring, isPersonsTurn } = session;
  const { engine, level } = game;
  const hasFailed = Boolean(search.failure.value ?? scoring.failure.value);
  return {
    scene: session.scene,
    news: session.news.value,
    busy: search.isRunning.value ? "Thinking" : scoring.isRunning.value && "Looking",
    onPick: (cell, isSecondary) => isSecondary || session.pick(cell),
    readings: (
      <>
        <Score game={engine} />{" "}
        <Dialog
          title="Opponent and rules"
          face={`${level === FRIEND ? "Friend" : `Level ${level}`} · ${capital(engine.rules)} rules`}
        >
          <Choices session={session} />
        </Dialog>
        <GameChoice session={session} />
      </>
    ),
    controls: (
      <div class="buttons">
        <NewGame onClick={() => session.start()} />
        {session.canReview && (
          <Button isPrimary={!engine.turn} onClick={() => session.openReview()}>
            Review
          </Button>
        )}
        {engine.turn && (
          <Button isDisabled={!isPersonsTurn && !hasFailed} onClick={() => session.hint()}>
            {hasFailed ? "Try again" : "Hint"}
          </Button>
        )}
        <Button isDisabled={!hasPersonMoved(game)} onClick={() => session.undo()}>
          Undo
        </Button>
      </div>
    ),
    details: engine.moveCount > 0 && (
      <MoveList history={engine.history} current={engine.moveCount} />
    ),
  };
}

function partsOf(session: ReversiSession): StageParts {
  const review = session.reviewer.review.value;
  if (!review) return playParts(session);
  const practice = session.reviewer.practice.value;
  return practice
    ? practiceParts(practice, () => session.reviewer.endPractice())
    : reviewParts(session, review);
}

function ReversiView({ session }: Props): VNode {
  const { host, game, reviewer } = session;
  const { engine, origin } = game;
  return (
    <Stage
      kind="reversi"
      {...partsOf(session)}
      tools={
        <>
          {origin && host.opened.isVisit && <Reading session={session} origin={origin} />}
          <Tools
            host={host}
            spot={reviewer.review.value?.spot.value}
            copies={
              <>
                <Copy text={() => engine.toPgn()}>Copy as PGN</Copy>
                {/^\w+$/.test(engine.transcript) && (
                  <Copy text={() => engine.transcript}>Copy the moves</Copy>
                )}
              </>
            }
          >
            <li>
              Black starts. Play on a dot: each run of the other colour that you trap against one of
              your stones turns, along a row, a column or a diagonal.
            </li>
            <li>
              Under chain rules, each stone that turns then traps runs of its own, wave after wave.
              Under classic rules, as in Othello, only the stone that you place does.
            </li>
            <li>
              A player with no move passes. When neither can move, the one with more stones wins.
            </li>
            <li>
              In a review, each legal move shows the final lead that it gives, with empty cells
              going to the winner. Click one to try it. ?? marks a move that changed the result, and
              ? any other clear mistake.
            </li>
            <li class="keys">
              Arrow keys move on the board, Enter or Space plays, and N starts a new game. In a
              review, ← and → step along the moves, Home and End go to their ends, and with Shift
              these keys move on the board.
            </li>
          </Tools>
        </>
      }
    />
  );
}

export { newGame };

export function open(host: Host<ReversiGame>): Screen {
  const session = new ReversiSession(host);
  return { view: <ReversiView session={session} />, settings: <Choices session={session} /> };
}
