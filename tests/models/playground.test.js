// The Playground.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as flipfield from "flipfield";
import { Browser } from "./support.js";

function pasted(text) {
  const browser = new Browser();
  const tab = browser.open("playground");
  tab.router.bring(text);
  browser.work();
  return { browser, tab, model: tab.model };
}

/** What the offered JavaScript gives. */
const run = ({ call }) =>
  new Function(`{ ${Object.keys(flipfield)} }`, `return ${call.split("\n")[1]}`)(flipfield);

test("a LeetCode 529 example has its click played", () => {
  const { model } = pasted('Input: board = [["E","E","E"],["E","E","M"]], click = [0,0]');
  assert.equal(model.output.result, "B1E\nB1M");
  assert.deepEqual(run(model.output), ["B1E", "B1M"]);
  model.host.bring('board = [["E","M"]], click = [5,0]');
  assert.match(model.controls.error, /off the board/);
});

test("an LCP 41 example has its best move marked, and offers bestFlip", () => {
  const { model } = pasted('输入：chessboard = [".X.",".O.","XO."]\n输出：2');
  assert.deepEqual(model.scene.marks.hint, [2, 2]);
  assert.match(model.output.call, /bestFlip\(/);
  assert.deepEqual([model.output.result, run(model.output)], ["2", 2]);
});

test("an Othello position gets the move that is best for the game, not the one that turns most", () => {
  const game = flipfield.Reversi.load("f5d6c3d3c4f4f6f3e6e7d7g6d8c5c6c7c8");
  const { browser, tab, model } = pasted(`${game.board.join("").replaceAll(".", "-")} O;`);
  const options = { player: "O", rules: "classic" };
  const [best] = game.evaluate({ level: 4 });
  assert.notDeepEqual(best.cell, flipfield.bestMove(game.board, options).cell);
  assert.deepEqual([model.scene.marks.hint, run(model.output)], [best.cell, best.cell]);
  assert.equal(model.scene.readings[1], "White to move, classic rules");

  // Painting leaves White no move. The engine would then move for Black.
  tab.router.bring(`${"OX------".padEnd(56, "-")}XO------ O;`);
  model.set({ brush: "." });
  model.pick([0, 0]);
  browser.work();
  assert.deepEqual([tab.scene.marks.hint, tab.said], [undefined, "No move turns a stone here."]);
});

test("painting after a move leaves the text alone, and Reset brings its board back", () => {
  const { tab, model } = pasted("x o . .");
  model.pick([0, 2]);
  tab.use("brush", model.controls.brush.items.indexOf("Paint white"));
  model.pick([0, 3]);
  assert.deepEqual([tab.reload().model.game.text, tab.scene.board], ["x o . .", ["XXXO"]]);
  assert.deepEqual(new Browser().open(model.link).scene.board, ["XXXO"]);
  tab.use("reset");
  assert.deepEqual(tab.scene.board, ["XO.."]);
  tab.back();
  assert.deepEqual(tab.scene.board, ["XXXO"]);
});

test("refused text shows no board and no answer, and outlives a reload", () => {
  for (const enter of [
    (tab, text) => tab.router.bring(text),
    (tab, text) => tab.use("text", text),
  ]) {
    const { tab } = pasted("XOO.");
    enter(tab, "XOO.\nX?");
    for (const { model } of [{ ...tab }, tab.reload()]) {
      assert.deepEqual([model.output, model.scene.board], [undefined, []]);
      assert.equal(model.controls.text.value, "XOO.\nX?");
      assert.match(model.controls.error, /Row 1/);
    }
  }
});

test("typing makes one game, and clearing the box or typing over a played board keeps that once", () => {
  const { browser, tab } = pasted("X");
  const listed = () => browser.games.map(({ about }) => `${about.board} ${about.outcome}`).sort();
  for (const text of ["XO", "XO.", "", ""]) tab.use("text", text);
  tab.use("clear");
  assert.deepEqual(listed(), ["XO. 0 steps"]);
  tab.use("text", "XOO.");
  tab.model.pick([0, 3]);
  for (const text of ["XOO..", "XOO..."]) tab.use("text", text);
  assert.deepEqual(listed(), ["XO. 0 steps", "XOO... 0 steps", "XXXX 1 step"]);
});

test("a position with no total asks for one, and a new paste forgets it", () => {
  const { browser, tab, model } = pasted("E1EE");
  assert.match(model.controls.error, /total of mines/);
  tab.use("total", "1");
  browser.work();
  assert.deepEqual(run(model.output), [[0.5, 0, 0.5, 0]]);
  assert.deepEqual(model.scene.marks.risks, [[0.5, 0, 0.5, 0]]);
  tab.router.bring("E1EEE");
  browser.work();
  assert.equal(model.output, undefined);
});

test("a save with flags and no first click can be clicked", () => {
  const game = new flipfield.Minesweeper({ rows: 2, cols: 3, mines: 1 });
  game.flag([0, 0]);
  const { tab, model } = pasted(game.save());
  model.pick([1, 1]);
  assert.deepEqual(run(model.output), tab.scene.board);
  tab.use("hand-over");
  assert.deepEqual(tab.scene.board, ["FEE", "EEE"]);
});

test("every format is read", () => {
  for (const [text, name] of [
    ["04 03 00 02 00 00 03 02", "Minesweeper 3×4"],
    ["f5d6c3", "Reversi 8×8"],
    ["050200010000", "Minesweeper 2×5"],
    ["3x2x1\nHFH\nH1H", "Position 2×3"],
    ["4x3:0,2,u801", "Minesweeper 3×4"],
    ["0110\n0000", "Position 2×4"],
    ["5x4x4\nHHHHH\nH1H2H\nHHHHH\nHHHHH", "Position 4×5"],
  ]) {
    assert.equal(pasted(text).model.scene.readings[0], name);
  }
  assert.match(pasted("# hello").model.controls.error, /only comments/);
});

test("a link's kind settles text that two readers could take", () => {
  const open = (link) => new Browser().open("playground", link).model;
  assert.equal(open({ text: "XX", kind: "reversi" }).scene.readings[0], "Reversi 1×2");
  assert.equal(open({ text: "E1E", kind: "minesweeper", clicks: "0,0" }).output.result, "B1E");
});

test("a file of games opens in Reversi's list, and stores nothing", () => {
  const text = '[Result "*"]\n1. f5 f5 *\n\n[Result "*"]\n1. f5 d6 *';
  const { browser, tab } = pasted(text);
  assert.deepEqual(
    [tab.engine.transcript, tab.model.controls["game-choice"].items.length],
    ["f5d6", 2],
  );
  assert.doesNotMatch(JSON.stringify(browser.storage), /Result/);
  assert.deepEqual(browser.open("playground", { text }).scene.board, tab.engine.board);
});
