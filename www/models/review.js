// What both games' reviews do: show a finding for each position, as a job sends them.

import { Timeline } from "./timeline.js";

/** @template Finding What is known of one position. */
export class Review extends Timeline {
  /** By position. @type {Map<number, Finding>} */
  findings = new Map();
  /** How many positions need a finding. They are those that have a move to make. */
  total = this.length;

  get isComplete() {
    return this.findings.size === this.total;
  }

  get canPlayOn() {
    return this.position < this.total;
  }

  get controls() {
    const { stops, position, total } = this;
    // After the last, it goes round to the first.
    const next = stops.find((stop) => stop.position > position) ?? stops[0];
    return {
      ...super.controls,
      "next-stop": { isEnabled: next, act: () => this.seek(next.position) },
      progress: { isShown: !this.isComplete, max: total, value: this.findings.size },
    };
  }
}
