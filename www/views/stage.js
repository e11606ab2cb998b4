// What every view has: the status, the board, the recent games and the link.

import { copyOnClick } from "./copy.js";
import { button, copyOf, partsOf, refiller } from "./dom.js";

/** @import { Cell, FlipfieldBoard } from "flipfield/board" */
/** @import { Model, News, Scene } from "../models/model.js" */

/**
 * @typedef {Model<any, any> & { scene: Scene, pick(cell: Cell, secondary: boolean): void }} Playable
 */

/**
 * Fills `root` with the stage and the view's own templates.
 * @param {HTMLElement} root
 * @param {Playable} model
 */
export function mountStage(root, model) {
  const { name } = model.format;
  root.replaceChildren(copyOf("stage"));
  root.className = name;
  const parts = partsOf(root);
  const { get, setText, show, onClick } = parts;
  get("controls").append(copyOf(name));
  get("help").append(copyOf(`${name}-help`));
  const board = /** @type {FlipfieldBoard} */ (get("board"));
  const recent = /** @type {HTMLDetailsElement} */ (get("recent"));
  const life = new AbortController();
  /** @type {News | undefined} */
  let shownNews;
  let shownFocus = "";

  board.addEventListener("pick", ({ detail: { cell, secondary } }) => {
    // Only a flag is placed with a second button, so on a board without flags it is a slip.
    if (!secondary || name === "mines") model.pick(cell, secondary);
  });
  copyOnClick(get("share"), () => new URL(`#${model.link}`, location.href).href);
  onClick({
    back: () => model.reopen(model.shelf.own),
    forget: () => {
      if (confirm("Forget these games for good?")) model.shelf.forgetRecent();
      renderRecent();
    },
  });

  const refillRecent = refiller(get("recent-games"));
  function renderRecent() {
    const states = model.shelf.recent;
    show("shared", model.current.isShared && model.shelf.own);
    show("recent", states.length > 0);
    if (!recent.open) return;
    refillRecent(JSON.stringify(states), () =>
      model.recent.map(({ summary, state }) =>
        button(summary, () => {
          recent.open = false;
          model.reopen(state);
          board.focus();
          get("status").scrollIntoView({ block: "nearest" });
        }),
      ),
    );
  }
  recent.ontoggle = renderRecent;

  /** @param {string[]} readings */
  function showReadings(readings) {
    for (const [index, span] of [...get("readings").children].entries()) {
      if (span.textContent !== (readings[index] ?? "")) span.textContent = readings[index] ?? "";
    }
  }

  function render() {
    const { scene, news } = model;
    setText("headline", scene.headline);
    setText("detail", news.message ?? scene.detail);
    setText("narration", news.narration);
    setText("legend", scene.legend);
    setText("busy", model.jobs.activity);
    show("busy", model.jobs.activity);
    showReadings(scene.readings);
    renderRecent();

    board.kind = scene.kind;
    board.readOnly = Boolean(scene.readOnly);
    if (news !== shownNews && news.waves) board.show(scene.board, { waves: news.waves });
    else board.board = scene.board;
    board.marks = scene.marks;
    const [first, ...others] = scene.focus ?? [];
    if (first && (news !== shownNews || `${scene.focus}` !== shownFocus))
      board.pointAt(first, others);
    shownNews = news;
    shownFocus = `${scene.focus}`;
  }

  function destroy() {
    life.abort();
    root.replaceChildren();
  }

  return { ...parts, board, signal: life.signal, showReadings, render, destroy };
}

/** @typedef {ReturnType<typeof mountStage>} Stage */
