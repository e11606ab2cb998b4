// The list of games, and the statistics.

import { listenForText } from "./bring.js";
import { showControls } from "./controls.js";
import { copyOf, element, get, ignoreSecondClick, refill } from "./dom.js";

/** @import { LibraryModel } from "../models/library.js" */

const PICTURE_PIXELS = 60;
/** Of a larger board, the picture shows one corner. */
const PICTURE_CELLS = 30;
const DATES = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @type {(game: LibraryModel["page"]["games"][number], model: LibraryModel) => Node} */
function rowFor({ id, changed, about, address, isDeleted }, model) {
  const row = /** @type {HTMLElement} */ (copyOf("game").firstElementChild);
  const [board, link, note, toggle] = /** @type {any} */ (row.querySelectorAll("*"));
  const rows =
    about?.board.slice(0, PICTURE_CELLS).map((line) => line.slice(0, PICTURE_CELLS)) ?? [];
  const side = Math.max(rows.length, rows[0]?.length ?? 1);
  board.style.setProperty("--flipfield-largest-cell", `${PICTURE_PIXELS / side}px`);
  Object.assign(board, { kind: about?.kind, board: rows });
  link.textContent = about?.title ?? "Damaged, or from a newer version";
  if (about && !isDeleted) link.href = address;
  else link.removeAttribute("href");
  const facts = [isDeleted ? "Deleted" : about?.outcome, changed && DATES.format(changed)];
  note.textContent = facts.filter(Boolean).join(" · ");
  row.classList.toggle("deleted", isDeleted);
  toggle.id = `toggle-${id}`;
  toggle.textContent = isDeleted ? "Undo" : "Delete";
  toggle.onclick = (/** @type {MouseEvent} */ click) => {
    ignoreSecondClick(click);
    model.toggleDeleted(id);
    get(toggle.id)?.focus();
  };
  return row;
}

/** Fills `#view`, and returns its `render`. @type {(model: LibraryModel, signal: AbortSignal) => () => void} */
export function mountLibrary(model, signal) {
  get("view").replaceChildren(copyOf("library"));
  listenForText(model, signal);
  get("export").onclick = () => {
    const file = new Blob([model.host.library.export()], { type: "application/json" });
    element("a", "", { href: URL.createObjectURL(file), download: "flipfield.json" }).click();
  };

  return function render() {
    const { page, statistics, message } = model;
    showControls({
      status: message || (page.games.length > 0 ? "" : "The games that you play are kept here."),
      more: { isShown: page.hasMore, act: () => model.showMore() },
      statistics: { isShown: statistics.length },
    });
    refill(get("game-list"), page.games, (game) => rowFor(game, model));
    refill(get("tallies"), statistics, (cells) => {
      const row = element("tr", "");
      row.append(...cells.map((cell, column) => element(column === 0 ? "th" : "td", cell)));
      return row;
    });
  };
}
