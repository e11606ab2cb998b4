import type { VNode } from "preact";
import { Button } from "../ui/Button";
import { Copy } from "../ui/Copy";
import { Input, Select } from "../ui/Fields";
import type { Host, Screen } from "../ui/feature";
import { bringOrSay } from "../ui/notices";
import { Stage } from "../ui/Stage";
import { Timeline } from "../ui/Timeline";
import { Tools } from "../ui/Tools";
import { COLOURS } from "../ui/words";
import type { Output } from "./calls";
import { EXAMPLES } from "./examples";
import { boardKindOf, KINDS, type Sketch, sketchOf, titleOf } from "./format";
import { PlaygroundSession, settings } from "./session";

/** Text longer than this would take seconds to lay out. Copy gives all of it. */
const MOST_SHOWN = 20_000;

interface Props {
  session: PlaygroundSession;
}

const shown = (text: string): string =>
  text.length > MOST_SHOWN ? `${text.slice(0, MOST_SHOWN)}…` : text;

function Answer({ call, result }: Output): VNode {
  const program = `import { ${call.split("(")[0]} } from "flipfield";\n${call};`;
  return (
    <div id="output">
      <h2>Result</h2>
      <Copy isQuiet label="Copy the result" text={() => result}>
        Copy
      </Copy>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, by the keyboard too */}
      <pre id="result" tabIndex={0}>
        {shown(result)}
      </pre>
      <h2>JavaScript</h2>
      <Copy isQuiet label="Copy the JavaScript" text={() => program}>
        Copy
      </Copy>
      <pre id="call">{shown(program)}</pre>
    </div>
  );
}

function Details({ session }: Props): VNode {
  const { host, sketch } = session;
  const brushes = { "": "Play", ...KINDS[sketch.loaded.kind].brushes };
  return (
    <>
      <label class="field">
        Type, paste or drop a board
        <textarea
          id="text"
          rows={5}
          spellcheck={false}
          autocapitalize="off"
          aria-describedby="error"
          value={sketch.text}
          onInput={({ currentTarget }) => session.type(currentTarget.value)}
          onPaste={(event) => {
            // A paste replaces the text, as it does anywhere else on the page.
            event.preventDefault();
            bringOrSay(host, event.clipboardData?.getData("text"));
          }}
        />
      </label>
      <p id="error" class="problem" role="alert">
        {session.problem}
      </p>
      <div class="fields">
        {session.isPosition ? (
          <Input
            type="number"
            label="Mines in all"
            value={sketch.mines ?? ""}
            onChange={(mines) => session.setTotal(mines)}
          />
        ) : (
          <Select<string>
            label="A click"
            value={session.brush}
            choices={brushes}
            onChange={(brush) => settings.change({ brush })}
          />
        )}
        <Select<string>
          label="LeetCode’s examples"
          value=""
          choices={{
            "": "Choose…",
            ...Object.fromEntries(Object.entries(EXAMPLES).map(([name, text]) => [text, name])),
          }}
          onChange={(text) => text && host.visit("playground", { text })}
        />
      </div>
    </>
  );
}

function Controls({ session }: Props): VNode {
  const { last, steps } = session.sketch;
  const handOver = session.handOver.value;
  return (
    <>
      <Timeline
        position={session.wave.value}
        length={last?.waves.length ?? 0}
        onSeek={(wave) => session.seek(wave)}
      />
      <div class="buttons">
        <Button isDisabled={steps.length === 0} onClick={() => session.undo()}>
          Undo
        </Button>
        <Button isDisabled={steps.length === 0} onClick={() => session.reset()}>
          Reset
        </Button>
        <Button onClick={() => session.type("")}>Clear</Button>
        <Button isPrimary isDisabled={!handOver} onClick={() => handOver?.go()}>
          {handOver?.words ?? "Play it as a game"}
        </Button>
      </div>
    </>
  );
}

function Readings({ session }: Props): VNode {
  const { sketch, mostFlips, wave } = session;
  const { player, rules } = sketch.options ?? {};
  return (
    <>
      <strong>{titleOf(sketch)}</strong>{" "}
      {player ? (
        <span>
          {COLOURS[player]} to move, {rules ?? "chain"} rules
        </span>
      ) : (
        sketch.loaded.kind === "reversi" && <span>bestFlip {mostFlips.value?.flips ?? 0}</span>
      )}{" "}
      {sketch.last && (
        <span id="wave">
          Wave {wave} of {sketch.last.waves.length}
        </span>
      )}
    </>
  );
}

function Playground({ session }: Props): VNode {
  return (
    <Stage
      kind={boardKindOf(session.sketch)}
      coordinates="indices"
      longPress={Infinity}
      scene={session.scene}
      news={session.news.value}
      busy={session.solving.isRunning.value && "Working out risks"}
      onPick={(cell, isSecondary) => isSecondary || session.pick(cell)}
      readings={<Readings session={session} />}
      controls={<Controls session={session} />}
      details={<Details session={session} />}
      aside={<div>{session.output && <Answer {...session.output} />}</div>}
      tools={
        <Tools host={session.host}>
          <li>
            Paste a whole example from LeetCode’s LCP 41 or 529, a game, or rows of letters: X, O
            and . for Reversi; E, M, B and digits for Minesweeper.
          </li>
          <li>
            Click a cell to play it, then step through the waves of its chain reaction. The call
            under “JavaScript” gives the same result.
          </li>
          <li>
            A minefield with no mines shown is a position: each hidden cell gets its chance of a
            mine.
          </li>
          <li>
            Painting and playing leave your text as it is, and Reset returns to it. A paste replaces
            it.
          </li>
          <li class="keys">
            Arrow keys move on the board, and Enter or Space plays. Off the board, ← and → step.
          </li>
        </Tools>
      }
    />
  );
}

export const newGame = (): Sketch => sketchOf({ text: EXAMPLES["Flip 1"] });

export const open = (host: Host<Sketch>): Screen => ({
  view: <Playground session={new PlaygroundSession(host)} />,
});
