// bestFlip and updateBoard, conversion and validation included, beside plain JavaScript.

import { deepStrictEqual } from "node:assert";
import { bestFlip, updateBoard } from "flipfield";
import { flipBoard, minefield, randomStream } from "../tests/reference/boards.mjs";
import * as plain from "../tests/reference/plain.mjs";
import { corridor, spiral } from "../tests/reference/shapes.mjs";
import { duration, race, ratio, table } from "./measure.js";

/** @param {string[][]} board */
const asRows = (board) => board.map((row) => row.join(""));

/** @type {[side: number, boards: number, target?: number][]} */
const FLIP_CASES = [
  [3, 1000],
  [8, 1000, 30],
  [9, 200],
  [32, 10],
];
const flipRow = table("bestFlip", ["Board", "Plain JavaScript", "Flipfield", "Speed"]);
for (const [side, count, target] of FLIP_CASES) {
  const random = randomStream(side);
  const boards = Array.from({ length: count }, () => flipBoard(random, side, side));
  deepStrictEqual(boards.map(bestFlip), boards.map(plain.bestFlip));
  const [theirs, ours] = race(count, [
    (n) => plain.bestFlip(boards[n]),
    (n) => bestFlip(boards[n]),
  ]);
  flipRow(`${side}×${side}`, duration(theirs), duration(ours), ratio(theirs / ours, target));
}

const clickRow = table("updateBoard", ["Board", "Plain JavaScript", "`string[]`", "`string[][]`"]);

/**
 * @param {string} name
 * @param {{ board: string[][], click: number[] }[]} fields
 * @param {number[]} [targets]
 */
function raceClicks(name, fields, targets = []) {
  const cells = fields.map(({ board }) => board);
  const rows = cells.map(asRows);
  const clicks = fields.map(({ click }) => /** @type {[number, number]} */ (click));
  const expected = asRows(plain.updateBoard(cells[0], clicks[0]));
  deepStrictEqual(updateBoard(rows[0], clicks[0]), expected);
  deepStrictEqual(asRows(updateBoard(cells[0], clicks[0])), expected);
  const [theirs, ...ours] = race(fields.length, [
    (n) => plain.updateBoard(cells[n], clicks[n]),
    (n) => updateBoard(rows[n], clicks[n]),
    (n) => updateBoard(cells[n], clicks[n]),
  ]);
  const results = ours.map((ms, form) => `${duration(ms)}, ${ratio(theirs / ms, targets[form])}`);
  clickRow(name, duration(theirs), ...results);
}

/** @type {[rows: number, cols: number, density: number, boards: number, targets?: number[]][]} */
const CLICK_CASES = [
  [4, 5, 0.1, 200],
  [16, 30, 0.206, 200, [1.5, 0.8]],
  [50, 50, 0.02, 50, [15, 5]],
  [1000, 1000, 0.02, 2, [30, 10]],
  [1000, 1000, 0.206, 2],
];
for (const [rows, cols, density, count, targets] of CLICK_CASES) {
  const random = randomStream(rows);
  const fields = Array.from({ length: count }, () => minefield(random, rows, cols, density));
  raceClicks(`${rows}×${cols}, density ${density}`, fields, targets);
}

const SIDES = [256, 1024, 4096];
const shapeRow = table("updateBoard on `string[]`, time a cell", [
  "Opening",
  ...SIDES.map((side) => `${side}×${side}`),
]);
for (const shape of [corridor, spiral]) {
  const times = SIDES.map((side) => {
    const rows = asRows(shape(side));
    return race(1, [() => updateBoard(rows, [0, 0])])[0] / side ** 2;
  });
  shapeRow(shape.name, ...times.map((ms) => `${(ms * 1e6).toFixed(1)} ns`));
}
