import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Input } from "../ui/Fields";
import { nameMatcher } from "../ui/names";
import { COLOURS, counted } from "../ui/words";
import type { ReversiSession } from "./session";
import type { Origin } from "./source";

const MOST_LISTED = 100;

interface Props {
  session: ReversiSession;
  origin: Origin;
}

function GamePicker({ session, origin, close }: Props & { close(): void }): VNode {
  const [search, problem] = [useSignal(""), useSignal("")];
  const matches = nameMatcher(search.value);
  const found = [...origin.names.entries()].filter(([, name]) => matches(name));
  function pick(game: number): void {
    problem.value = session.reread({ game });
    if (!problem.value) close();
  }
  return (
    <>
      <Input
        type="search"
        label="Search by name"
        value={search.value}
        onChange={(typed) => {
          search.value = typed;
        }}
      />
      <p class="note" role="status">
        {counted(found.length, "game")}
        {found.length > MOST_LISTED && `; the first ${MOST_LISTED} are listed`}
      </p>
      <p class="problem" role="alert">
        {problem}
      </p>
      <div class="choices">
        {found.slice(0, MOST_LISTED).map(([game, name]) => (
          <Button key={game} isOn={game === origin.chosen} onClick={() => pick(game)}>
            {name}
          </Button>
        ))}
      </div>
    </>
  );
}

/** The way to the other games of the file on show. */
export function GameChoice({ session }: Pick<Props, "session">): VNode | null {
  const { origin } = session.game;
  if (!origin || origin.names.length < 2 || !session.host.opened.isVisit) return null;
  const face = `Game ${origin.chosen + 1} of ${origin.names.length}`;
  return (
    <Dialog title="Games in this file" face={face} label={`${face}: choose another`}>
      {(close: () => void) => <GamePicker session={session} origin={origin} close={close} />}
    </Dialog>
  );
}

/** The other ways to read what was pasted or opened. */
export function Reading({ session, origin }: Props): VNode {
  const { otherRules: rules, otherPlayer: player } = origin;
  return (
    <div id="reading">
      {rules && <span class="note">Read under {session.game.engine.rules} rules.</span>}
      {rules && (
        <Button isQuiet onClick={() => session.reread({ rules })}>
          Use {rules} rules
        </Button>
      )}
      {player && (
        <Button isQuiet onClick={() => session.reread({ player })}>
          {COLOURS[player]} moves
        </Button>
      )}
    </div>
  );
}
