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

/** The other ways to read what was pasted or opened. */
export function Reading({ session, origin }: Props): VNode {
  const { names, chosen, otherRules: rules, otherPlayer: player } = origin;
  return (
    <div id="reading">
      {names.length > 1 && (
        <Dialog
          title="Games in this file"
          face={`Game ${chosen + 1} of ${names.length}: choose another`}
        >
          {(close: () => void) => <GamePicker session={session} origin={origin} close={close} />}
        </Dialog>
      )}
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
