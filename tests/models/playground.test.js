// The Playground.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as flipfield from "flipfield";
import { PlaygroundModel } from "../../www/models/playground.js";
import { Browser } from "./support.js";

function pasted(text) {
  const browser = new Browser();
  const model = browser.open(PlaygroundModel);
  model.bring(text);
  browser.work();
  return { browser, model };
}

/** What the offered JavaScript gives. */
const run = ({ call }) =>
  new Function(`{ ${Object.keys(flipfield)} }`, `return ${call.split("\n")[1]}`)(flipfield);

test("a LeetCode 529 example has its click played", () => {
  const { model } = pasted('Input: board = [["E","E","E"],["E","E","M"]], click = [0,0]');
  assert.equal(model.output.result, "B1E\nB1M");
  assert.deepEqual(run(model.output), ["B1E", "B1M"]);
  model.bring('board = [["E","M"]], click = [5,0]');
  assert.match(model.refusal, /off the board/);
});

test("an LCP 41 example has its best move marked, and offers bestFlip", () => {
  const { model } = pasted('输入：chessboard = [".X.",".O.","XO."]\n输出：2');
  assert.deepEqual(model.scene.marks.hint, [2, 2]);
  assert.match(model.output.call, /bestFlip\(/);
  assert.deepEqual([model.output.result, run(model.output)], ["2", 2]);
});

test("an OBF line is counted for its side and rules, before and after painting", () => {
  const rows = ["-O------", "-X------", "OX------", "OXX-----", ...Array(4).fill("--------")];
  const { model } = pasted(`${rows.join("")} O;`);
  const options = { player: "O", rules: "classic" };
  for (const paint of [false, true]) {
    model.set({ brush: "X" });
    if (paint) model.pick([3, 3]);
    const { flips } = flipfield.bestMove(model.scene.board, options);
    assert.notEqual(flips, flipfield.bestFlip(model.scene.board));
    assert.equal(model.scene.readings[1], `White’s best ${flips}, classic rules`);
    assert.equal(run(model.output), flips);
  }
});

test("painting after a move leaves the text alone, and Reset brings its board back", () => {
  const { browser, model } = pasted("x o . .");
  model.pick([0, 2]);
  model.set({ brush: "O" });
  model.pick([0, 3]);
  const reloaded = browser.open(PlaygroundModel);
  assert.deepEqual([reloaded.current.text, reloaded.scene.board], ["x o . .", ["XXXO"]]);
  assert.deepEqual(new Browser().open(PlaygroundModel, model.link).scene.board, ["XXXO"]);
  reloaded.reset();
  assert.deepEqual(reloaded.scene.board, ["XO.."]);
  reloaded.reopen(reloaded.recent[0].state);
  assert.deepEqual(reloaded.scene.board, ["XXXO"]);
});

test("refused text shows no answer, and outlives a reload", () => {
  const { browser, model } = pasted("XOO.");
  model.bring("XOO.\nX?");
  for (const each of [model, browser.open(PlaygroundModel)]) {
    assert.deepEqual([each.output, each.scene.readings, each.scene.marks], [undefined, [], {}]);
    assert.equal(each.current.draft, "XOO.\nX?");
    assert.match(each.refusal, /Row 1/);
  }
});

test("typing keeps the board that it started from, but not every keystroke", () => {
  const { model } = pasted("XOO.");
  for (const text of ["", "X", "XO", "XO\n.", "XO\n.."]) model.type(text);
  assert.deepEqual(
    model.recent.map(({ state }) => state.text),
    ["XOO."],
  );
});

test("a position with no total asks for one, and a new paste forgets it", () => {
  const { browser, model } = pasted("E1EE");
  assert.match(model.positionProblem, /total of mines/);
  model.setMines("1");
  browser.work();
  assert.deepEqual(run(model.output), [[0.5, 0, 0.5, 0]]);
  assert.deepEqual(model.scene.marks.risks, [[0.5, 0, 0.5, 0]]);
  model.bring("E1EEE");
  browser.work();
  assert.equal(model.output, undefined);
});

test("every format is read", () => {
  for (const [text, name] of [
    ["04 03 00 02 00 00 03 02", "Minesweeper 3×4"],
    ["f5d6c3", "Reversi 8×8"],
    ["050200010000", "Minesweeper 2×5"],
    ["1. f5 d6 *\n\n1. d3 c5 *", "Reversi 8×8"],
    ["4x3:0,2,u801", "Minesweeper 3×4"],
    ["0110\n0000", "Position 2×4"],
    ["5x4x4\nHHHHH\nH1H2H\nHHHHH\nHHHHH", "Position 4×5"],
  ]) {
    assert.equal(pasted(text).model.scene.readings[0], name);
  }
  assert.match(pasted("# hello").model.refusal, /only comments/);
});

test("a link's kind settles text that two readers could take", () => {
  const open = (link) => new Browser().open(PlaygroundModel, link);
  assert.equal(open({ text: "XX", kind: "reversi" }).scene.readings[0], "Reversi 1×2");
  assert.equal(open({ text: "E1E", kind: "minesweeper", clicks: "0,0" }).output.result, "B1E");
});

test("a file whose first game is damaged shows the next one", () => {
  const { model } = pasted('[Result "*"]\n1. f5 f5 *\n\n[Result "*"]\n1. f5 d6 *');
  assert.deepEqual(model.scene.board, flipfield.Reversi.load("f5d6").board);
  assert.equal(model.current.loaded.games.count, 2);
});
