// Any board, one click at a time, with the call that gives the result.

import { placeOf } from "../grid/grid.js";
import { MINE_WAVE_MS, mineScene, percent } from "../paint/mines.js";
import { STONE_WAVE_MS, stoneScene } from "../paint/stones.js";
import { bestFlip, playMove, revealWaves, updateBoard } from "../pkg/slim.js";
import { cancelJobs, runJob } from "../shell/jobs.js";
import { remember } from "../shell/router.js";
import {
  byId,
  copyFrom,
  counted,
  field,
  grid,
  onClick,
  say,
  sentenceFor,
  setText,
  showReadings,
} from "../shell/ui.js";
import { EXAMPLES, readText, textOf } from "./playground-formats.js";

/** @import { Cell } from "../pkg/slim.js" */
/** @import { Loaded } from "./playground-formats.js" */

const TYPING_PAUSE_MS = 250;
const KINDS = {
  reversi: { name: "Reversi", brushes: { X: "black", O: "white", ".": "empty" } },
  minesweeper: { name: "Minesweeper", brushes: { M: "a mine", E: "hidden", B: "blank" } },
  position: { name: "Position", brushes: {} },
};

/** The text that the board came from. */
let source = "";
/** @type {Loaded} */
let loaded;
/** Every click since, each on the result of the one before. @type {Cell[]} */
let clicks = [];
/** @type {ReturnType<typeof click> | undefined} */
let last;
/** @type {number[][] | undefined} */
let risks;
let typingTimer = 0;

/**
 * @param {Loaded} board
 * @param {string[]} before
 * @param {Cell} cell
 */
function click({ kind, options }, before, cell) {
  if (kind === "reversi") {
    const { board, waves } = playMove(before, cell, options);
    return { before, cell, after: board, waves };
  }
  const after = updateBoard(before, cell);
  // `revealWaves` has a lower limit; past it the result is shown without steps.
  const waves = Math.max(before.length, before[0].length) > 1024 ? [] : revealWaves(before, cell);
  return { before, cell, after, waves };
}

/** The result, with the cells of later waves as they were before. @param {number} step */
function boardAt(step) {
  if (!last) return loaded.rows;
  if (step >= last.waves.length) return last.after;
  const cells = last.after.map((row) => [...row]);
  for (const [row, col] of last.waves.slice(step).flat()) cells[row][col] = last.before[row][col];
  return cells.map((row) => row.join(""));
}

/** @param {Cell[][]} [animated] */
function draw(animated) {
  const step = Number(field("play-step").value);
  setText("play-step-text", `${step} of ${last?.waves.length}`);
  if (loaded.kind === "reversi") {
    const marks = { placed: last?.cell, waves: last?.waves.slice(0, step) };
    grid.show(stoneScene(boardAt(step), marks), animated, STONE_WAVE_MS);
  } else grid.show(mineScene(boardAt(step), { risks }), animated, MINE_WAVE_MS);
}

/**
 * @param {string[]} result
 * @param {string} name
 * @param {unknown[]} args
 */
function showCall(result, name, args) {
  const call = `${name}(${args
    .filter(Boolean)
    .map((arg) => JSON.stringify(arg))
    .join(", ")})`;
  field("play-result").value = result.join("\n");
  field("play-call").value =
    `import { ${name} } from "flipfield";\n${call}${name === "playMove" ? ".board" : ""};`;
  byId("play-output").hidden = false;
}

/** @param {string} words */
function show(words) {
  const { kind, rows, options } = loaded;
  field("play-step").max = `${last?.waves.length ?? 0}`;
  field("play-step").value = field("play-step").max;
  byId("play-stepper").hidden = !last?.waves.length;
  byId("play-output").hidden = !last && !risks;
  if (last)
    showCall(last.after, kind === "reversi" ? "playMove" : "updateBoard", [
      last.before,
      last.cell,
      options,
    ]);
  draw(last?.waves);
  const best = kind === "reversi" ? `bestFlip ${bestFlip(last?.after ?? rows)}` : "";
  showReadings(`${KINDS[kind].name} ${rows.length}×${rows[0].length}`, best);
  say(words);
  remember();
}

function analyse() {
  /** @param {import("../pkg/slim.js").Analysis} analysis */
  const done = ({ probabilities }) => {
    risks = probabilities;
    showCall(
      probabilities.map((row) => row.join(" ")),
      "analyze",
      [source],
    );
    show("Each hidden cell shows its chance of a mine, in percent.");
  };
  runJob("Working out risks", "analyze", [source], done, (sentence) =>
    setText("play-error", sentence),
  );
}

/**
 * Throws, changing nothing, if the text or a click is bad.
 * @param {string} text
 * @param {Cell[]} [replay]
 * @param {string} [kind] Settles text that both games could read, such as all `B`s.
 */
function load(text, replay = [], kind = undefined) {
  const next = readText(text, kind);
  /** @type {typeof last} */
  let result;
  for (const cell of replay) result = click(next, result?.after ?? next.rows, cell);
  cancelJobs();
  clearTimeout(typingTimer);
  if (next.kind !== loaded?.kind) {
    const paints = Object.entries(KINDS[next.kind].brushes);
    const options = paints.map(([letter, name]) => new Option(`paints ${name}`, letter));
    byId("play-brush").replaceChildren(new Option("plays", ""), ...options);
  }
  [source, loaded, clicks, last, risks] = [text, next, replay, result, undefined];
  if (field("play-text").value !== text) field("play-text").value = text;
  setText("play-error", "");
  show("Click a cell to play it, or bring a board of your own.");
  if (next.kind === "position") analyse();
}

/** @param {() => string | Promise<string>} fetchText */
async function tryLoading(fetchText) {
  try {
    const text = await fetchText();
    if (!byId("playground-view").hidden) load(text);
  } catch (error) {
    setText("play-error", sentenceFor(error));
  }
}

/** @param {Cell} cell */
function pick(cell) {
  const [row, col] = cell;
  const rows = boardAt(Infinity);
  const brush = field("play-brush").value;
  if (loaded.kind === "position") {
    if (risks) say(`The chance of a mine at ${placeOf(cell)} is ${percent(risks[row][col])}%.`);
  } else if (brush) {
    load(
      rows.with(row, rows[row].slice(0, col) + brush + rows[row].slice(col + 1)).join("\n"),
      [],
      loaded.kind,
    );
    say(`Painted ${placeOf(cell)}.`);
  } else {
    try {
      last = click(loaded, rows, cell);
    } catch (error) {
      return say(sentenceFor(error));
    }
    clicks.push(cell);
    const changed = `${counted(last.waves.flat().length, "cell")} in ${counted(last.waves.length, "wave")}`;
    show(
      `The click on [${row}, ${col}] ${loaded.kind === "reversi" ? "turned" : "opened"} ${changed}.`,
    );
  }
}

for (const [name, text] of Object.entries(EXAMPLES)) {
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    textContent: name,
  });
  button.onclick = () => load(text);
  byId("play-examples").append(button);
}
field("play-text").oninput = () => {
  clearTimeout(typingTimer);
  typingTimer = window.setTimeout(
    () => tryLoading(() => field("play-text").value),
    TYPING_PAUSE_MS,
  );
};
field("play-step").oninput = () => draw();
field("play-file").onchange = () => {
  const file = field("play-file").files?.[0];
  field("play-file").value = "";
  if (file) tryLoading(() => textOf(file));
};
addEventListener("dragover", (event) => byId("playground-view").hidden || event.preventDefault());
addEventListener("drop", (event) => {
  if (byId("playground-view").hidden || !event.dataTransfer) return;
  event.preventDefault();
  const [file, text] = [event.dataTransfer.files[0], event.dataTransfer.getData("text")];
  tryLoading(() => (file ? textOf(file) : text));
});
onClick("play-open", () => field("play-file").click());
onClick("play-reset", () => load(source, [], loaded.kind));
onClick("play-copy-result", () => copyFrom("play-result", "the result"));
onClick("play-copy-call", () => copyFrom("play-call", "the JavaScript"));

/** @type {import("../shell/router.js").View} */
export const playground = {
  label: "Playground board",
  shared: ["text", "kind", "clicks"],
  start: () => load(EXAMPLES["Flip 1"]),
  pick,
  leave: () => clearTimeout(typingTimer),
  state: () => ({ text: source, kind: loaded.kind, clicks: clicks.join(" ") || undefined }),
  restore(state) {
    const pairs = state.clicks?.split(" ").map((pair) => pair.split(",").map(Number)) ?? [];
    load(
      state.text ?? "",
      pairs.map(([row, col]) => [row, col]),
      state.kind,
    );
  },
};
