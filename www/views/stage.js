// The view of a game: the status, the board, the model's controls, and what its kind adds to them.

import { listenForText } from "./bring.js";
import { showControls } from "./controls.js";
import { copyOf, get } from "./dom.js";
import { mountLeadGraph } from "./lead-graph.js";
import { mountMinefield } from "./minefield.js";
import { mountTimeline } from "./timeline.js";

/** @import { FlipfieldBoard } from "flipfield/board" */
/** @import { Playable } from "../models/model.js" */

/** Each returns what it has to do after a render. @type {Record<string, (model: any, board: FlipfieldBoard, signal: AbortSignal) => (() => void)[]>} */
const EXTRAS = {
  flip: () => [],
  reversi(model, board, signal) {
    model.animationLeft = () => board.animationLeft;
    return [mountReview(model, signal), mountLeadGraph(() => model.review)];
  },
  mines: (model, board, signal) => [
    mountReview(model, signal),
    mountMinefield(model, board, signal),
  ],
  playground(model, board, signal) {
    Object.assign(board, { coordinates: "indices", longPress: Infinity });
    get("table").append(get("waves"));
    // Its own box is its form.
    get("bring").remove();
    return [mountTimeline(() => model.timeline, signal)];
  },
};

/** @type {(model: Playable, signal: AbortSignal) => () => void} */
function mountReview(model, signal) {
  const renderTimeline = mountTimeline(() => model.review, signal);
  /** @type {unknown} */
  let shown;
  return () => {
    renderTimeline();
    // A new review is ready for the arrow keys, unless they are choosing from a file.
    if (model.review && model.review !== shown && document.activeElement !== get("game-choice")) {
      get("position").focus({ preventScroll: true });
      scrollTo({ top: 0 });
    }
    shown = model.review;
  };
}

/** Fills `#view`, and returns its `render`. @type {(model: Playable, signal: AbortSignal) => () => void} */
export function mountStage(model, signal) {
  const { name } = model.format;
  get("view").replaceChildren(copyOf("stage"));
  get("controls").append(copyOf(name));
  get("help").append(copyOf(`${name}-help`));
  get("back").setAttribute("href", `#${name}`);
  const board = /** @type {FlipfieldBoard} */ (document.querySelector("flipfield-board"));
  board.addEventListener("pick", ({ detail: { cell, secondary } }) => {
    // Only a flag is placed with a second button, so on a board without flags it is a slip.
    if (!secondary || name === "mines") model.pick(cell, secondary);
  });
  const extras = EXTRAS[name](model, board, signal);
  listenForText(model.host, signal);
  let shown = { news: {}, focus: "" };

  return function render() {
    const { news, review, jobs } = model;
    const {
      kind,
      board: rows,
      marks,
      headline,
      detail,
      readings,
      legend,
      focus = [],
    } = (review ?? model).scene;
    showControls({
      headline,
      detail: news.problem ?? news.message ?? detail,
      narration: news.narration ?? "",
      readings: readings.filter(Boolean).join(" · "),
      legend: legend ?? "",
      busy: { text: jobs.activity, isShown: jobs.activity },
      visit: { isShown: model.host.isVisit },
      share: { copy: () => new URL(`#${model.link}`, location.href).href },
      ...model.controls,
    });
    get("table").classList.toggle("empty", rows.length === 0);
    const isFresh = news !== shown.news;
    Object.assign(board, { kind, marks, readOnly: Boolean(review) });
    if (isFresh && news.waves) board.show(rows, { waves: news.waves });
    else board.board = rows;
    for (const renderExtra of extras) renderExtra();
    const isPointing = `${focus}` !== shown.focus || (isFresh && news.isPointing);
    if (focus[0] && isPointing) board.pointAt(focus[0], focus.slice(1));
    shown = { news, focus: `${focus}` };
  };
}
