// What scores say of a move that the engine's review has not weighed: a try, or one that is now exact.

import type { Evaluation, MoveReview } from "flipfield/slim";

/** As in the engine's review. */
const LEAST_EXACT_MISTAKE = 4;
/** By estimates, a try is near the best within this many stones. */
const NEAR = 2;

export const isBlamed = ({ verdict }: MoveReview): boolean =>
  verdict === "mistake" || verdict === "decisive";

/** The entry that a review gives a move whose scores are exact. */
export function exactFinding(move: number, played: Evaluation, best: Evaluation): MoveReview {
  const cost = best.score - played.score;
  const turning = cost > 0 && best.score >= 0 && played.score <= 0;
  const slight = cost > 0 ? "close" : "best";
  const verdict = turning ? "decisive" : cost >= LEAST_EXACT_MISTAKE ? "mistake" : slight;
  return { move, played, best: cost > 0 ? best : played, cost, verdict, turning };
}

/** From one search, or all exact, so that they compare. */
export interface Scores {
  tried: Evaluation;
  played: Evaluation;
  best: Evaluation;
}

/** Whether this search, too, finds that the move of the game gave much away. */
export const confirms = ({ played, best }: Omit<Scores, "tried">, mistake: MoveReview): boolean =>
  played.exact && best.exact
    ? isBlamed(exactFinding(mistake.move, played, best))
    : best.score - played.score >= mistake.cost / 2;

/**
 * A try is found only if it beats the played move and is near the best. `asReviewed` is the review's own
 * entry for it, which knows how far estimates can be trusted. Where the two searches differ, it is unsure.
 */
export function outcomeOfTry(
  scores: Scores,
  mistake: MoveReview,
  asReviewed: MoveReview,
): "found" | "wrong" | "unsure" {
  const { tried, played, best } = scores;
  const gain = tried.score - played.score;
  if (tried.exact && played.exact && best.exact)
    return gain > 0 && !isBlamed(exactFinding(mistake.move, tried, best)) ? "found" : "wrong";
  if (best.score - tried.score > NEAR)
    return isBlamed(asReviewed) || (gain <= 0 && confirms(scores, mistake)) ? "wrong" : "unsure";
  return gain >= mistake.cost / 2 && !isBlamed(asReviewed) ? "found" : "unsure";
}
