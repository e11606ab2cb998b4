// The latest reviews of this tab, so that Back and a reload need not work them out again.

import type { MoveReview } from "flipfield/slim";
import { tabItems } from "../store/items";
import { checksum } from "../store/links";

const MOST_KEPT = 20;

interface Kept {
  transcript: string;
  findings: MoveReview[];
}

const nameFor = (transcript: string): string => `review.${checksum([transcript])}`;

export function keptReview(transcript: string): MoveReview[] {
  const kept = tabItems.read<Kept>(nameFor(transcript));
  return kept?.transcript === transcript ? kept.findings : [];
}

export function keepReview(transcript: string, findings: MoveReview[]): void {
  const name = nameFor(transcript);
  const names = [
    name,
    ...(tabItems.read<string[]>("reviews") ?? []).filter((other) => other !== name),
  ];
  for (const oldest of names.splice(MOST_KEPT)) tabItems.remove(oldest);
  tabItems.write("reviews", names);
  tabItems.write(name, { transcript, findings });
}
