// One mistake, to be tried again.

import type { Cell, Evaluation, MoveReview, Player, Reversi } from "flipfield/slim";
import type { Engine } from "flipfield/worker";
import type { Exercise, Reply } from "../ui/practice";
import { COLOURS, isSameCell, joined } from "../ui/words";
import { confirms, outcomeOfTry, type Scores } from "./judging";
import { costOf, isExact, nameOf, outlook } from "./words";

/** Deeper than the review, since it has to score every move. */
const LEVEL = 5;

const lossOf = ({ tried, best }: Scores): string =>
  costOf({ best, played: tried, cost: best.score - tried.score });

function praise(scores: Scores): string {
  const { tried, best } = scores;
  const isSure = tried.exact && best.exact;
  if (best.score - tried.score < 0.5) return isSure ? "is the best move" : "looks the best move";
  return `counts: it ${isSure ? "is" : "looks"} within ${lossOf(scores)} of the best`;
}

export function exerciseFor(
  engine: Pick<Engine, "evaluate" | "review">,
  game: Reversi,
  mistake: MoveReview,
  life: AbortSignal,
): Exercise {
  const before = game.at(mistake.move);
  const mover = before.turn as Player;
  const playedName = nameOf(mistake.played.cell);
  const question = {
    board: before.board,
    marks: { legal: before.moves() },
    headline: `Move ${mistake.move + 1}: ${COLOURS[mover]} to play.`,
    detail: `Find a better move than ${playedName}.`,
  };

  let searching: Promise<Evaluation[]> | undefined;
  /** The one search that scores the try, the played move and the best. */
  async function scoresWith(cell: Cell): Promise<Scores> {
    searching ??= engine.evaluate(before, { level: LEVEL, signal: life });
    const all = await searching.catch((error) => {
      searching = undefined;
      throw error;
    });
    const of = (move: Cell): Evaluation =>
      all.find((each) => isSameCell(each.cell, move)) as Evaluation;
    return { tried: of(cell), played: of(mistake.played.cell), best: all[0] };
  }
  const ofMistake = (): Promise<Omit<Scores, "tried">> =>
    isExact(mistake) ? Promise.resolve(mistake) : scoresWith(mistake.played.cell);
  // It runs while the player thinks. If it fails, the first reply tries again, and reports that.
  Promise.allSettled([ofMistake()]);

  async function judge(cell: Cell, signal: AbortSignal): Promise<Reply> {
    if (!before.isLegal(cell)) {
      return { ...question, detail: `No move at ${nameOf(cell)}. Play on a dot.` };
    }
    const after = before.clone();
    const { board, waves } = after.play(cell);
    const shown = { board, waves, marks: { last: cell }, isAfterTry: true };
    const name = nameOf(cell);
    if (name === playedName)
      return { ...shown, outcome: "wrong", headline: `No: ${name} is the move that was played.` };
    let asReviewed = mistake;
    for await (asReviewed of engine.review(after, { from: mistake.move, signal }));
    const scores =
      isExact(mistake) && isExact(asReviewed)
        ? { tried: asReviewed.played, played: mistake.played, best: mistake.best }
        : await scoresWith(cell);
    const outcome = outcomeOfTry(scores, mistake, asReviewed);
    const { tried, played } = scores;
    const prospect = `Outlook: ${outlook(mover, tried)}.`;
    if (outcome === "found")
      return { ...shown, outcome, headline: `Yes: ${name} ${praise(scores)}.`, detail: prospect };
    if (outcome === "unsure") {
      return {
        ...shown,
        outcome,
        headline: `The engine cannot tell whether ${name} is good enough.`,
        detail: `It looks like ${outlook(mover, tried)}, and ${playedName} like ${outlook(mover, played)}.`,
      };
    }
    const reply = after.turn !== mover ? tried.line[1] : undefined;
    const fault =
      tried.score < scores.best.score
        ? `costs ${lossOf(scores)}`
        : `is no better than ${playedName}`;
    return {
      ...shown,
      outcome,
      marks: { last: cell, hint: reply },
      headline: `No: ${name} ${fault}.`,
      detail: joined([
        reply && after.turn && `${COLOURS[after.turn]} answers ${nameOf(reply)}, the ringed cell.`,
        prospect,
      ]),
    };
  }

  async function answer(): Promise<Reply> {
    const scores = await ofMistake();
    const { best, played } = scores;
    return {
      board: before.board,
      marks: { hint: best.cell, played: played.cell },
      outcome: "shown",
      headline: `The best move ${isExact(scores) ? "is" : "looks to be"} ${nameOf(best.cell)}, the ringed cell.`,
      detail: joined([
        !confirms(scores, mistake) && `A deeper search doubts that ${playedName} was a mistake.`,
        `Outlook: ${outlook(mover, best)}.`,
      ]),
    };
  }

  return {
    question,
    judge,
    answer,
    nudge: async () => ({
      ...question,
      detail: `Look at row ${(await ofMistake()).best.cell[0] + 1}.`,
    }),
  };
}
