// Boards as people bring them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { bestFlip, readBoard, updateBoard } from "flipfield";
import { fixture, refuses } from "./support.js";

const calls = { bestFlip, updateBoard };

for (const { name, call, board, click, result, error } of JSON.parse(
  fixture("typed-boards.json"),
)) {
  test(`${call}: ${name}`, () => {
    if (error) refuses(() => calls[call](board, click), error);
    else assert.deepEqual(calls[call](board, click), result);
  });
}

test("rows and cells in arrays are read like text, and come back canonical", () => {
  assert.equal(bestFlip(["- b -", "-,w,-", "BW-\r"]), 2);
  assert.deepEqual(updateBoard(["0 e", "e m"], [0, 0]), ["BE", "EM"]);
  assert.deepEqual(
    updateBoard(
      [
        ["e", " m"],
        [0, "1\r"],
      ],
      [0, 0],
    ),
    [
      ["1", "M"],
      ["B", "1"],
    ],
  );
});

test("an array's element is always exactly one row", () => {
  for (const board of [["XO.", ""], ["", "XO."], ["XO.\nXO."], ["XO./XO."], ["# note", "XO."]]) {
    refuses(() => bestFlip(board), "INVALID_BOARD", /^row \d, column \d/);
  }
});

test("readBoard gives the canonical rows", () => {
  assert.deepEqual(readBoard("b w -", "reversi"), ["XO."]);
  assert.deepEqual(readBoard([[0, "m"]], "minesweeper"), ["BM"]);
  assert.deepEqual(readBoard("3x1x1\n1FH", "position"), ["1FE"]);
  refuses(() => readBoard("XO."), "INVALID_OPTION", /"reversi"/);
  refuses(() => readBoard("XO.", "minesweeper"), "INVALID_BOARD", /row 0, column 1/);
});

test("no character passes for a letter by sharing its low byte, on any packing path", () => {
  for (const width of [3, 40, 200]) {
    for (const impostor of ["\u0145", "\u014d", "\u00c5", "\ud845", "\n", "\0"]) {
      for (const col of [1, width - 1]) {
        const rows = Array(5).fill("E".repeat(width));
        rows[4] = "E".repeat(col) + impostor + "E".repeat(width - col - 1);
        const place = impostor === "\n" ? /row 4/ : new RegExp(`row 4, column ${col} `);
        refuses(() => updateBoard(rows, [0, 0]), "INVALID_BOARD", place);
        refuses(
          () =>
            updateBoard(
              rows.map((row) => row.split("")),
              [0, 0],
            ),
          "INVALID_BOARD",
          place,
        );
      }
    }
  }
});
