// The graph of Black's expected final lead over a game of Reversi.

import { get } from "./dom.js";

/** @import { ReversiReview } from "../models/reversi-review.js" */

/** The scale is never finer than this many stones each way, so a close game looks close. */
const SMALLEST_RANGE = 16;

/** The drawing runs from 0 to 1 across and from −1 to 1 down. @param {() => ReversiReview | undefined} current */
export function mountLeadGraph(current) {
  get("graph").onclick = ({ clientX }) => {
    const { left, width } = get("graph").getBoundingClientRect();
    const review = current();
    review?.seek(Math.round((review.length * (clientX - left)) / width));
  };

  return function render() {
    const review = current();
    if (!review) return;
    const { leads, length, position, stops } = review;
    const widest = Math.max(SMALLEST_RANGE, ...leads.map((each) => Math.abs(each?.lead ?? 0)));
    const range = Math.ceil(widest / 8) * 8;
    const paths = { estimated: "", exact: "" };
    let drawing = "";
    for (let at = 1; at <= length; at++) {
      const [from, to] = [leads[at - 1], leads[at]];
      if (!from || !to) continue;
      const kind = from.exact && to.exact ? "exact" : "estimated";
      // One unbroken line for each stretch, or the dashes would start again at every move.
      if (kind !== drawing) paths[kind] += `M${(at - 1) / length} ${-from.lead / range}`;
      paths[kind] += `L${at / length} ${-to.lead / range}`;
      drawing = kind;
    }
    const upright = (/** @type {number} */ at) => `M${at / length} -1V1`;
    const costly = stops.map((stop) => upright(stop.position)).join("");
    for (const [id, path] of Object.entries({ ...paths, costly, now: upright(position) })) {
      get(`graph-${id}`).setAttribute("d", path);
    }
    get("graph-top").textContent = `Black +${range}`;
    get("graph-bottom").textContent = `White +${range}`;
    get("graph").setAttribute("aria-label", review.graphWords);
  };
}
