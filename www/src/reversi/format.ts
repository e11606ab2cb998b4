// A game of Reversi as it is stored.

import { type Player, Reversi } from "flipfield/slim";
import type { Ending } from "../store/entry";
import type { Format } from "../store/format";
import { counted } from "../ui/words";
import { type Origin, playersIn, readSource } from "./source";

export const FRIEND = 0;

export interface ReversiGame {
  engine: Reversi;
  /** The computer's, or FRIEND. */
  level: number;
  /** The person's colour, against the computer. */
  side: Player;
  /** Makes the computer vary from game to game, and agree from tab to tab. */
  seed: number;
  /** If it was played here from its start: the level of every move that the computer has made. */
  rankedLevel?: number;
  /** If it was played on from a review: how many moves it had then, which are not the person's. */
  inherited?: number;
  origin?: Origin;
}

export const newSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0];

export const opponentOf = (player: Player): Player => (player === "X" ? "O" : "X");

export const isComputer = ({ level, side }: ReversiGame, player: Player | null): boolean =>
  level !== FRIEND && player !== null && player !== side;

/** The computer's opening move alone does not make a game the person's. */
export const hasPersonMoved = (game: ReversiGame): boolean =>
  game.engine.history.some(({ player }) => !isComputer(game, player));

const levelIn = (text = ""): number => (/^[1-5]$/.test(text) ? Number(text) : FRIEND);

const ENDINGS = {
  won: "Won",
  lost: "Lost",
  drawn: "Drawn",
  black: "Black won",
  white: "White won",
};

function endingOf({ engine: { winner }, level, side }: ReversiGame): Ending {
  if (!winner) return "unfinished";
  if (winner === "draw") return "drawn";
  if (level === FRIEND) return winner === "X" ? "black" : "white";
  return winner === side ? "won" : "lost";
}

export const REVERSI_FORMAT: Format<ReversiGame> = {
  name: "reversi",
  shared: ["game", "level", "side"],
  read(state) {
    if (!state.game) throw new TypeError("no game");
    return {
      engine: Reversi.load(state.game),
      level: levelIn(state.level),
      side: state.side === "O" ? "O" : "X",
      seed: state.seed ? Number(state.seed) >>> 0 : newSeed(),
      rankedLevel:
        state.shared || state.unranked ? undefined : levelIn(state.ranked ?? state.level),
      inherited: Number(state.inherited) || undefined,
    };
  },
  write: ({ engine, level, side, seed, rankedLevel, inherited }) => ({
    game: engine.save(),
    level: `${level}`,
    side,
    seed: `${seed}`,
    unranked: rankedLevel === undefined ? "true" : undefined,
    ranked: rankedLevel === level ? undefined : rankedLevel?.toString(),
    inherited: inherited?.toString(),
  }),
  fromText: (source) => ({ ...readSource(source), level: FRIEND, side: "X", seed: newSeed() }),
  describe(game) {
    const { rules, tags, score, moveCount } = game.engine;
    const opponent =
      game.level === FRIEND ? playersIn(tags) || "two players" : `level ${game.level}`;
    const ending = endingOf(game);
    // The stones of the side that the words are about come first.
    const first = game.level !== FRIEND ? game.side : ending === "white" ? "O" : "X";
    const stage = ending === "unfinished" ? `${counted(moveCount, "move")} in` : ENDINGS[ending];
    return {
      title: `Reversi, ${opponent}, ${rules}`,
      outcome: `${stage}, ${score[first]}–${score[opponentOf(first)]}`,
      ending,
      keywords: `${playersIn(tags)} ${tags.Event ?? ""}`,
    };
  },
  pictureOf: ({ engine }) => ({ kind: "reversi", board: engine.board }),
  lineOf: ({ engine }) => engine.transcript,
  isFinished: ({ engine }) => Boolean(engine.winner),
  resultOf: ({ engine: { winner }, side, rankedLevel }) =>
    winner && rankedLevel ? { group: `${rankedLevel}`, isWon: winner === side } : undefined,
  settingsOf: ({ engine, level, side }) => ({ level, side, rules: engine.rules }),
};
