// The Playground view.

import assert from "node:assert/strict";
import * as flipfield from "flipfield";
import { PHONE, pageTests } from "./support.js";

const test = await pageTests();

async function pasted(player, text) {
  await player.open("#playground");
  await player.paste(text);
  await player.sees("Not in your library", "#visit");
}

/** What the offered JavaScript gives. */
async function run(player) {
  const call = (await player.page.textContent("#call")).split("\n")[1];
  return new Function(`{ ${Object.keys(flipfield)} }`, `return ${call}`)(flipfield);
}

test(
  "a pasted example is answered, stepped through, and copied",
  async (player) => {
    await player.open("#playground");
    await player.paste('Input: board = [["E","E","E"],["E","E","M"]], click = [0,0]');
    await player.sees("The click on [0, 0] opened 4 cells");
    await player.press("Copy the result");
    assert.equal(await player.clipboard(), "B1E\nB1M");
    await player.press("Copy the JavaScript");
    assert.match(await player.clipboard(), /updateBoard\(\["EEE", "EEM"\], \[0,0\]\)/);
    assert.deepEqual(await run(player), ["B1E", "B1M"]);
    await player.page.keyboard.press("ArrowLeft");
    assert.deepEqual(await player.shown("board"), ["BEE", "EEM"]);
    await player.keys("ArrowRight");
    await player.sees("row 1, column 2: mine", "#voice");
    await player.sees("Wave 1 of 2", "#wave");
    await player.reload();
    assert.equal(await player.page.textContent("#result"), "B1E\nB1M");
  },
  PHONE,
);

test("the side that a board's words name moves first, and unclear words are refused", async (player) => {
  await pasted(player, "White (o) to play:\nOXX.\nXO..");
  assert.equal(await run(player), 2);
  await player.pick([0, 3]);
  await player.reload();
  await player.showsBoard(["OOOO", "XO.."]);
  await player.paste("# Black has passed\nOXX.");
  await player.sees("Black or White could be to move", "#error");
});

test("an error shows as text beside the input, and the old answer goes", async (player) => {
  await player.open("#playground");
  await player.page.getByLabel("LeetCode’s examples").selectOption({ label: "Flip 2" });
  await player.sees("bestFlip 2", "#readings");
  await player.paste("X <b>bold</b>");
  await player.sees('Row 0, column 1 (counting from 0): "<b>bold<', "#error");
  assert.deepEqual(await player.shown("board"), []);
  assert.equal(await player.page.isVisible("#output"), false);
  await player.assertAccessible();
  await player.page.locator("#text").click();
  await player.paste("XO.");
  await player.sees("bestFlip 1", "#readings");
  assert.equal(await player.page.inputValue("#text"), "XO.");
  await player.press("Clear");
  assert.deepEqual(
    [await player.page.inputValue("#text"), await player.page.textContent("#error")],
    ["", ""],
  );
});

test("typing outlives a reload that comes at once, and a position gets a field for its total", async (player) => {
  await player.open("#playground");
  await player.page.fill("#text", "E1EE");
  await player.reload();
  await player.sees("total of mines", "#error");
  await player.page.getByLabel("Mines in all").fill("1");
  await player.sees("The ringed cell, [0, 3], is safe.");
  assert.deepEqual(await run(player), [[0.5, 0, 0.5, 0]]);
  await player.sees("50% 0% 50% 0%", "#result");
  await player.click([0, 0]);
  await player.sees("at [0, 0] is 50%");
});

test("a board is picked as a file, dropped, and painted", async (player) => {
  async function pickFile(name, bytes) {
    await player.press("Open");
    await player.page.setInputFiles("#file", { name, mimeType: "", buffer: Buffer.from(bytes) });
  }
  await player.open("#playground");
  await pickFile("a.rmv", "*rmv\0\x01 a replay");
  await player.sees("undamaged MBF", "#error");
  await pickFile("a.mbf", [4, 3, 0, 2, 0, 0, 3, 2]);
  await player.sees("Minesweeper 3×4", "#readings");
  await player.drop("\ufeffx;o;.;.\r\n", "a.csv");
  await player.sees("bestFlip 1", "#readings");
  await player.page.getByLabel("A click").selectOption("Paint white");
  await player.click([0, 2]);
  await player.sees("bestFlip 2", "#readings");
  assert.equal(await player.page.inputValue("#text"), "x;o;.;.\n");
});

test("an MBF file can be played from any view", async (player) => {
  for (const view of ["home", "flip", "reversi", "library", "playground"]) {
    await player.open(`#${view}`);
    await player.drop([4, 3, 0, 2, 0, 0, 3, 2], "a.mbf");
    if (view === "playground") await player.press("Play this game");
    await player.sees("Mines left 2", "#readings");
  }
});

test(
  "the result and the call of LeetCode's own example are in view on a small laptop",
  async (player) => {
    await pasted(
      player,
      `board = ${JSON.stringify(["EEEEE", "EEMEE", "EEEEE", "EEEEE"].map((row) => [...row]))}, click = [3,0]`,
    );
    assert.equal(await player.page.textContent("#result"), "B1E1B\nB1M1B\nB111B\nBBBBB");
    const [result, room] = await Promise.all(
      ["#call", "#aside"].map((part) => player.page.locator(part).boundingBox()),
    );
    assert.ok(result.y + result.height <= room.y + room.height);
    await player.assertInView("#output");
  },
  { viewport: { width: 1366, height: 650 } },
);

test("a LeetCode example gets its answer wherever it is pasted, or when it is chosen", async (player) => {
  for (const view of ["mines", "reversi", "flip"]) {
    for (const [text, result] of [
      ['board = [["E","E","M"]], click = [0,0]', "B1M"],
      ['chessboard = ["....X.","....X.","XOOO..","......","......"]', "3"],
    ]) {
      await player.open(`#${view}`);
      await player.paste(text);
      assert.equal(await player.page.textContent("#result"), result);
    }
  }
  await player.page.getByLabel("LeetCode’s examples").selectOption({ label: "Mines 2" });
  await player.sees("The click on [1, 2] hit a mine");
});

test("a click is undone, and the painting stays", async (player) => {
  await pasted(player, "XO..");
  await player.page.getByLabel("A click").selectOption("Paint white");
  await player.pick([0, 2]);
  await player.page.getByLabel("A click").selectOption("Play");
  await player.pick([0, 3]);
  await player.showsBoard(["XXXX"]);
  await player.press("Undo");
  await player.reload();
  await player.showsBoard(["XOO."]);
});

test("a link to text that is blank or refused opens that text", async (player) => {
  for (const text of ["XO.\nX?", ""]) {
    await pasted(player, "XO.");
    await player.page.fill("#text", text);
    await player.open(new URL(await player.copied()).hash);
    assert.deepEqual(
      [await player.page.inputValue("#text"), await player.page.textContent("#notices")],
      [text, ""],
    );
  }
});

test("an LCP 41 example has its move marked, and offers bestFlip", async (player) => {
  await pasted(player, '输入：chessboard = [".X.",".O.","XO."]\n输出：2');
  await player.sees("The ringed cell, [2, 2], turns the most: 2 stones.");
  assert.deepEqual([await player.page.textContent("#result"), await run(player)], ["2", 2]);
});

test("in an Othello position the sides take turns, and one step analyses it", async (player) => {
  const game = flipfield.Reversi.load("f5d6c3");
  await pasted(player, `${game.board.join("").replaceAll(".", "-")} O;`);
  for (const side of ["White", "Black", "White"]) {
    await player.sees(`${side} to move, classic rules`, "#readings");
    await player.pick(game.play(game.moves()[0]).cell);
    assert.deepEqual(await run(player), game.board);
  }
  await player.reload();
  await player.press("Analyse it");
  await player.sees("Black to move. The best move looks to be");
  assert.deepEqual(await player.shown("board"), game.board);
});

test("painting after a move leaves the text alone, and Reset brings its board back", async (player) => {
  await pasted(player, "x o . .");
  await player.pick([0, 2]);
  await player.page.getByLabel("A click").selectOption("Paint white");
  await player.pick([0, 3]);
  await player.open(new URL(await player.copied()).hash);
  assert.deepEqual(
    [await player.page.inputValue("#text"), await player.shown("board")],
    ["x o . .", ["XXXO"]],
  );
  await player.press("Reset");
  await player.showsBoard(["XO.."]);
  await player.page.goBack();
  await player.showsBoard(["XXXO"]);
});

test("refused text outlives a reload, typed or pasted", async (player) => {
  for (const enter of [(text) => player.paste(text), (text) => player.page.fill("#text", text)]) {
    await pasted(player, "XOO.");
    await enter("XOO.\nX?");
    await player.sees("Row 1", "#error");
    await player.reload();
    await player.sees("Row 1", "#error");
    assert.deepEqual(
      [await player.page.inputValue("#text"), await player.shown("board")],
      ["XOO.\nX?", []],
    );
  }
});

test("typing makes one game, and clearing the box or typing over a played board keeps that once", async (player) => {
  await pasted(player, "X");
  for (const text of ["XO", "XO.", ""]) await player.page.fill("#text", text);
  await player.press("Clear");
  await player.page.fill("#text", "XOO.");
  await player.pick([0, 3]);
  for (const text of ["XOO..", "XOO..."]) await player.page.fill("#text", text);
  assert.deepEqual((await player.listed()).sort(), [
    "Playground, Reversi 1×3: 0 steps",
    "Playground, Reversi 1×4: 1 step",
    "Playground, Reversi 1×6: 0 steps",
  ]);
});

test("every format is read, and a position gets its best guess", async (player) => {
  const flagged = new flipfield.Minesweeper({ rows: 2, cols: 3, mines: 1 });
  flagged.flag([0, 0]);
  await player.open("#playground");
  for (const [text, name] of [
    ["04 03 00 02 00 00 03 02", "Minesweeper 3×4"],
    ["f5d6c3", "Reversi 8×8"],
    ["050200010000", "Minesweeper 2×5"],
    ["3x2x1\nHFH\nH1H", "Position 2×3"],
    ["4x3:0,2,u801", "Minesweeper 3×4"],
    ["0110\n0000", "Position 2×4"],
    [flagged.save(), "Minesweeper 2×3"],
    ["5x4x4\nHHHHH\nH1H2H\nHHHHH\nHHHHH", "Position 4×5"],
  ]) {
    await player.paste(text);
    await player.sees(name, "#readings");
  }
  await player.sees(/The best guess is the ringed cell, .* with a risk of \d+%/);
});
