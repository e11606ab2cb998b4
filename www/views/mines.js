// A game of Minesweeper.

import { placeOf } from "../grid/grid.js";
import { MINE_WAVE_MS, mineScene } from "../paint/mines.js";
import { Minesweeper } from "../pkg/slim.js";
import { cancelJobs, runJob } from "../shell/jobs.js";
import { remember } from "../shell/router.js";
import {
  byId,
  counted,
  enable,
  field,
  grid,
  onClick,
  say,
  sentenceFor,
  setText,
  showReadings,
} from "../shell/ui.js";
import { Clock, describeBestTimes, recordTime, seconds } from "./mines-clock.js";
import { explain } from "./mines-words.js";

/** @import { Cell, Hint } from "../pkg/slim.js" */

const SIZE_FIELDS = ["mines-rows", "mines-cols", "mines-count"];

/** @type {Minesweeper} */
let game;
/** `game.board`, which is costly to fetch on a large field. @type {string[]} */
let board = [];
let noGuess = true;
/** A hint, the risks, an undo or someone else's link rules out a best time. */
let helped = false;
/** A hint that has been found, and whether its cell is shown yet. @type {{ hint: Hint, shown: boolean } | undefined} */
let advice;
/** @type {number[][] | undefined} */
let risks;
/** Picks made while the mines are being laid. @type {[Cell, boolean][] | undefined} */
let queued;
const clock = new Clock();
let ticker = 0;

const size = () => [board.length, board[0].length, game.mines];
const isFlagging = () => byId("mines-flagging").getAttribute("aria-pressed") === "true";
const updateReadings = () =>
  showReadings(`Mines left ${game.status === "won" ? 0 : game.mines - game.flags}`, `${clock}`);

/** @param {Cell[][]} [waves] */
function draw(waves) {
  const marks = { risks, target: advice?.shown ? advice.hint : undefined };
  // On a cleared field, flags on all that is left say so at a glance.
  const shown = game.status === "won" ? board.map((row) => row.replaceAll("E", "F")) : board;
  grid.show(mineScene(shown, marks), waves, MINE_WAVE_MS);
  setText("mines-hint", advice && !advice.shown ? "Show me" : "Hint");
}

function updateRisks() {
  risks = undefined;
  if (!field("mines-risks").checked || game.status !== "playing") return;
  helped = true;
  runJob("Working out risks", "analyze", [board, { mines: game.mines }], ({ probabilities }) => {
    risks = field("mines-risks").checked ? probabilities : undefined;
    draw();
  });
}

/**
 * Shows the game after any change to it.
 * @param {string} words
 * @param {Cell[][]} [waves]
 */
function show(words, waves) {
  cancelJobs();
  board = game.board;
  advice = undefined;
  queued = undefined;
  clock.run(game.status === "playing" && !document.hidden);
  updateRisks();
  draw(waves);
  say(words);
  updateReadings();
  enable("mines-hint", game.status === "playing");
  setText("mines-times", describeBestTimes(field("mines-no-guess").checked));
  clearInterval(ticker);
  ticker = window.setInterval(updateReadings, 250);
  remember();
}

function situation() {
  const toFlag = matchMedia("(pointer: coarse)").matches ? "A long press" : "A right click";
  return {
    ready: `Open any cell: the first is always safe. ${toFlag} flags a mine.`,
    playing: "Each number counts the mines around it. Open every cell that has none.",
    won: `You cleared the field in ${seconds(clock.ms)}.`,
    lost: "That was a mine. Undo it, or start a new game.",
  }[game.status];
}

/**
 * @param {Cell} cell
 * @param {Cell[][]} waves
 */
function showOpening(cell, waves) {
  const opened = waves.reduce((sum, wave) => sum + wave.length, 0);
  if (game.status === "playing") {
    const shows = game.board[cell[0]][cell[1]].replace("B", "no number");
    return show(
      `Opened ${counted(opened, "cell")}. The cell at ${placeOf(cell)} shows ${shows}.`,
      waves,
    );
  }
  clock.run(false);
  const isBest = game.status === "won" && !helped && recordTime(size().join(), noGuess, clock.ms);
  show(`${situation()}${isBest ? " That is your best time!" : ""}`, waves);
}

/** @param {Minesweeper} next */
function replaceGame(next) {
  game?.free();
  game = next;
}

/** @param {Cell} cell */
function firstClick(cell) {
  queued = [];
  /** @param {{ waves: Cell[][], save: string }} laid */
  const done = ({ waves, save }) => {
    const picks = queued ?? [];
    replaceGame(Minesweeper.load(save));
    showOpening(cell, waves);
    for (const [later, flags] of picks) play(later, flags);
  };
  runJob("Laying mines", "firstClick", [game.save(), cell], done, show);
}

/**
 * @param {Cell} cell
 * @param {boolean} flags
 */
function play(cell, flags) {
  const letter = board[cell[0]][cell[1]];
  if (queued) queued.push([cell, flags]);
  else if (game.status === "won" || game.status === "lost") say(situation());
  else if (letter === "B") say(`The cell at ${placeOf(cell)} is open already.`);
  else if (letter !== "E" && letter !== "F") {
    const waves = game.chord(cell);
    if (waves.length > 0) showOpening(cell, waves);
    else
      say(
        `With ${counted(Number(letter), "flag")} beside it, this ${letter} opens its other neighbours.`,
      );
  } else if (flags) show(`${game.flag(cell) ? "Flagged" : "Unflagged"} ${placeOf(cell)}.`);
  else if (letter === "F") say("That cell is flagged. Take the flag off to open it.");
  else if (game.status === "ready") firstClick(cell);
  else showOpening(cell, game.reveal(cell));
}

function showFreshGame() {
  show(situation());
  size().forEach((value, index) => {
    field(SIZE_FIELDS[index]).value = `${value}`;
  });
}

/** @param {number[]} size */
function start([rows, cols, mines]) {
  const wanted = field("mines-no-guess").checked;
  try {
    replaceGame(new Minesweeper({ rows, cols, mines, noGuess: wanted }));
  } catch (error) {
    return say(sentenceFor(error));
  }
  noGuess = wanted;
  helped = false;
  clock.reset(0);
  showFreshGame();
}

/** The first press says only whether a safe cell exists; the second shows it. */
function giveHint() {
  if (advice) {
    advice.shown = true;
    grid.pointAt(advice.hint.cell);
    draw();
    return say(explain(advice.hint, board));
  }
  helped = true;
  remember();
  runJob("Looking", "hint", [board, { mines: game.mines }], (hint) => {
    if (!hint) return;
    // A second press may have come while the first was still at work.
    if (advice) return giveHint();
    advice = { hint, shown: false };
    draw();
    say(
      hint.kind === "safe"
        ? "There is a safe move. Can you find it?"
        : "No cell is certain: you have to guess.",
    );
  });
}

onClick("mines-new", () => start(size()));
onClick("mines-hint", giveHint);
onClick("mines-flagging", () =>
  byId("mines-flagging").setAttribute("aria-pressed", `${!isFlagging()}`),
);
onClick("mines-undo", () => {
  const wasStarted = game.status !== "ready";
  if (!game.undo()) return say("There is nothing to undo.");
  helped ||= wasStarted;
  show("Took back the last move.");
});
for (const button of document.querySelectorAll("button[data-size]")) {
  button.addEventListener("click", () =>
    start(`${button.getAttribute("data-size")}`.split(",").map(Number)),
  );
}
byId("mines-custom").onsubmit = (event) => {
  event.preventDefault();
  start(SIZE_FIELDS.map((id) => Number(field(id).value)));
};
field("mines-no-guess").onchange = () =>
  game.status === "ready" ? start(size()) : show("That applies from the next game.");
field("mines-risks").onchange = () => {
  updateRisks();
  draw();
  remember();
};
document.addEventListener("visibilitychange", () => {
  if (!ticker) return;
  clock.run(game.status === "playing" && !document.hidden);
  remember();
});

/** @type {import("../shell/router.js").View} */
export const mines = {
  label: "Minefield",
  shared: ["game"],
  start: () => start([9, 9, 10]),
  pick: (cell, secondary) => play(cell, secondary !== isFlagging()),
  state: () => ({
    game: game.save(),
    ms: `${Math.round(clock.ms)}`,
    noGuess: `${noGuess}`,
    helped: `${helped}`,
  }),
  restore(state) {
    replaceGame(Minesweeper.load(state.game ?? ""));
    noGuess = state.noGuess !== "false";
    field("mines-no-guess").checked = noGuess;
    helped = state.helped !== "false";
    clock.reset(Math.max(0, Number(state.ms) || 0));
    showFreshGame();
  },
  leave() {
    clock.run(false);
    clearInterval(ticker);
    ticker = 0;
    remember();
  },
};
