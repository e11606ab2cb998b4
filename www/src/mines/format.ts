// A game of Minesweeper as it is stored.

import { Minesweeper } from "flipfield/slim";
import type { State } from "../store/entry";
import type { Format } from "../store/format";
import { capital, counted } from "../ui/words";
import { Clock } from "./clock";

export type Size = [rows: number, cols: number, mines: number];

export const SIZES = {
  Beginner: [9, 9, 10],
  Intermediate: [16, 16, 40],
  Expert: [16, 30, 99],
} satisfies Record<string, Size>;

/** Why a game can set no best time. */
export const HELP = {
  hint: "you took a hint",
  risks: "the risks were shown",
  undo: "you took back an opened cell",
  shared: "this game was shared",
  replay: "you have seen this board before",
  true: "this game had help",
};

export interface MinesGame {
  engine: Minesweeper;
  /** Only if the whole game was timed here. */
  clock?: Clock;
  /** Only if all were counted here. */
  clicks?: number;
  help?: keyof typeof HELP;
  /** Whether a tap flags. */
  isFlagging?: boolean;
}

export const sizeOf = ({ rows, cols, mines }: Minesweeper): Size => [rows, cols, mines];

export const isOver = ({ status }: Minesweeper): boolean => status === "won" || status === "lost";

/** The 3BV that was solved in each second, if the game was timed. */
export const speedOf = ({ engine, clock }: MinesGame): string | undefined =>
  clock?.ms ? ((1000 * (engine.stats?.solvedBbbv ?? 0)) / clock.ms).toFixed(2) : undefined;

/** Boards with no guessing are easier to win, so they are counted apart. */
export const groupOf = (engine: Minesweeper): string =>
  `${sizeOf(engine)}${engine.options?.noGuess ? ",no-guess" : ""}`;

export function groupName(group: string): string {
  const [rows, cols, mines, noGuess] = group.split(",");
  const named = Object.entries(SIZES).find(([, size]) => `${size}` === `${[rows, cols, mines]}`);
  const name = named?.[0] ?? `${rows}×${cols} with ${counted(Number(mines), "mine")}`;
  return noGuess ? `${name}, no guessing` : name;
}

/** Reads from an earlier position, and frees it at once: a large one is not to wait for the garbage collector. */
export function readAt<Answer>(
  engine: Minesweeper,
  moves: number,
  read: (then: Minesweeper) => Answer,
): Answer {
  const then = engine.at(moves);
  const answer = read(then);
  then.free();
  return answer;
}

const countIn = (text = ""): number | undefined => (/^\d+$/.test(text) ? Number(text) : undefined);

function helpIn({ helped = "shared" }: State): MinesGame["help"] {
  if (helped === "false") return undefined;
  return Object.hasOwn(HELP, helped) ? (helped as MinesGame["help"]) : "true";
}

export const MINES_FORMAT: Format<MinesGame> = {
  name: "mines",
  shared: ["game"],
  read(state) {
    const ms = countIn(state.ms);
    return {
      engine: Minesweeper.load(state.game ?? ""),
      clock: ms === undefined ? undefined : new Clock(ms),
      clicks: countIn(state.clicks),
      help: helpIn(state),
      isFlagging: Boolean(state.flagging),
    };
  },
  write: ({ engine, clock, clicks, help, isFlagging }) => ({
    game: engine.save(),
    ms: clock?.ms.toString(),
    clicks: clicks?.toString(),
    helped: help ?? "false",
    flagging: isFlagging ? "true" : undefined,
  }),
  fromText: ({ text }) => ({ engine: Minesweeper.load(text), help: "shared" }),
  describe({ engine, clock }) {
    const { status, moveCount } = engine;
    const title = `Minesweeper, ${groupName(groupOf(engine))}`;
    return status === "won" || status === "lost"
      ? { title, outcome: `${capital(status)}${clock ? ` in ${clock}` : ""}`, ending: status }
      : { title, outcome: `${counted(moveCount, "move")} in`, ending: "unfinished" };
  },
  pictureOf: ({ engine }) => ({ kind: "minesweeper", board: engine.board }),
  lineOf({ engine }) {
    const start = JSON.stringify(engine.options ?? readAt(engine, 0, ({ layout }) => layout));
    return start + engine.history.map(({ type, cell }) => `${type} ${cell};`).join("");
  },
  isFinished: ({ engine }) => isOver(engine),
  resultOf({ engine, clock, help }) {
    if (!isOver(engine) || help === "shared" || help === "replay") return undefined;
    const isWon = engine.status === "won";
    return { group: groupOf(engine), isWon, ms: isWon && !help ? clock?.ms : undefined };
  },
  settingsOf: ({ engine }) => ({ noGuess: engine.options?.noGuess ?? true }),
};
