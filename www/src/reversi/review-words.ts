// The review's verdicts as sentences. Each says "about" or "probably" unless it is exact.

import type { Evaluation, MoveReview, Player, Reversi } from "flipfield/slim";
import type { Scene } from "../ui/scene";
import { COLOURS, counted, joined } from "../ui/words";
import type { Findings } from "./findings";
import { opponentOf } from "./format";
import { isBlamed } from "./judging";
import { recordedResult } from "./recorded";
import { costOf, isExact, nameOf, outcome, outlook } from "./words";

type Words = Pick<Scene, "headline" | "detail">;

export function moveName({ history }: Findings, move: number): string {
  const { player, cell } = history[move];
  return `Move ${move + 1}, ${COLOURS[player]}’s ${nameOf(cell)},`;
}

const swing = (mover: Player, { best, played }: Pick<MoveReview, "best" | "played">): string =>
  `It went from ${outlook(mover, best)} to ${outlook(mover, played)}.`;

function emptyCellsRule({ board, winner, score }: Reversi): string {
  const empty = board.join("").split(".").length - 1;
  if (!empty || winner === "draw") return "";
  return `The winner is given the ${counted(empty, "empty cell")}, so the lead counts as ${Math.abs(score.X - score.O) + empty}.`;
}

/** The end of a line of play. */
export const endWords = (game: Reversi): Words => ({
  headline: outcome(game),
  detail: emptyCellsRule(game),
});

/** What the review of a game with a result leads with. */
export function summary(findings: Findings, game: Reversi): Words {
  const [turn, result] = [findings.turningPoint, recordedResult(game)];
  if (turn) {
    const probably = turn.verdict === "decisive" ? "" : "probably ";
    return {
      headline: `${moveName(findings, turn.move)} ${probably}decided the game.`,
      detail: joined([swing(findings.moverOf(turn), turn), result]),
    };
  }
  if (!findings.isComplete || game.moveCount === 0)
    return result ? { headline: result } : endWords(game);
  const { costliest } = findings;
  return {
    headline: "No one move clearly decided the game.",
    detail: joined([
      costliest && `${moveName(findings, costliest.move)} cost the most: ${costOf(costliest)}.`,
      result,
    ]),
  };
}

export function verdictOn(findings: Findings, move: number): Words {
  const { player } = findings.history[move];
  const isPass = findings.history[move + 1]?.player === player;
  const name = moveName(findings, move);
  const finding = findings.all.value[move];
  if (!finding) return { headline: `${name} is not judged yet.` };
  if (!isBlamed(finding)) {
    const [sure, unsure] =
      finding.verdict === "best"
        ? ["was the best", "looks the best"]
        : [`cost only ${costOf(finding)}`, "was not clearly worse than the best"];
    return {
      headline: `${name} ${isExact(finding) ? sure : unsure}.`,
      detail: `Outlook: ${outlook(player, finding.played)}.`,
    };
  }
  const probably = finding.verdict === "decisive" ? "" : "probably ";
  const harm = finding.turning ? `${probably}changed the result` : "was a mistake";
  const reply = !isPass && finding.played.line[1];
  return {
    headline: `${name} ${harm}: it cost ${costOf(finding)}.`,
    detail: joined([
      swing(player, finding),
      reply && `${COLOURS[opponentOf(player)]}’s best reply is ${nameOf(reply)}.`,
    ]),
  };
}

/** For a position from which no move was played. */
export function advice(turn: Player, best?: Evaluation, isExact?: boolean): string {
  if (!best) return "";
  return `The best move ${isExact ? "is" : "looks to be"} ${nameOf(best.cell)}. Outlook: ${outlook(turn, best)}.`;
}
