import assert from "node:assert/strict";
import { test } from "node:test";
import { analyze, explain, hint, Minesweeper } from "flipfield";
import { randomStream } from "../reference/boards.mjs";
import { asCells, fixture, freshInstance, refuses } from "./support.js";

const positions = ["positions.json", "hard-positions.json"].flatMap((name) =>
  JSON.parse(fixture(name)),
);
const byId = (id) => positions.find((position) => position.id === id);

/** Rows of `M` and `E`, with the true number on each safe cell that `isOpen` picks. */
function board(side, isMine, isOpen) {
  const mines = Array.from({ length: side }, (_, row) =>
    Array.from({ length: side }, (_, col) => isMine(row, col)),
  );
  const around = (row, col) =>
    [-1, 0, 1].flatMap((down) => [-1, 0, 1].filter((right) => mines[row + down]?.[col + right]));
  const letter = (row, col) => (isOpen(row, col) ? around(row, col).length : "E");
  return mines.map((line, row) =>
    line.map((mine, col) => (mine ? "M" : letter(row, col))).join(""),
  );
}

/** Numbers on every other row and column, which all depend on each other. */
function lattice(side, density) {
  const random = randomStream(side);
  const isOpen = (row, col) => row % 2 && col % 2;
  return board(side, (row, col) => !isOpen(row, col) && random() < density, isOpen);
}

test("chances match the reference, and only certainties are 0 or 1", () => {
  const solved = positions.filter(({ probabilities }) => probabilities);
  assert.equal(solved.length, 32);
  for (const { id, rows, mines, probabilities } of solved) {
    const analysis = analyze(rows, { mines });
    const certain = [[], []];
    for (const [index, expected] of probabilities.entries()) {
      const [row, col] = [Math.floor(index / rows[0].length), index % rows[0].length];
      const error = Math.abs(analysis.probabilities[row][col] - expected);
      assert.ok(error <= (Number.isInteger(expected) ? 0 : 1e-9), `${id} [${row}, ${col}]`);
      if (rows[row][col] === "E") certain[expected]?.push([row, col]);
    }
    assert.deepEqual([analysis.safe, analysis.mines], certain, id);
  }
});

test("the 16×30 lattice has chances that add up, and are the same on its side", () => {
  const { rows, mines } = byId("lattice-16x30");
  const { probabilities } = analyze(rows, { mines });
  assert.ok(Math.abs(probabilities.flat().reduce((a, b) => a + b) - mines) < 1e-9);
  const onSide = [...rows[0]].map((_, col) => rows.map((row) => row[col]));
  for (const [col, chances] of analyze(onSide, { mines }).probabilities.entries()) {
    assert.ok(chances.every((chance, row) => Math.abs(chance - probabilities[row][col]) < 1e-12));
  }
});

test("results are plain data, whatever the form of the board", () => {
  for (const form of [["E1EE"], "e 1 h ?", asCells(["F1EM"]), [["E", 1, "E", "E"]]]) {
    assert.deepEqual(analyze(form, { mines: 1 }), {
      probabilities: [[0.5, 0, 0.5, 0]],
      safe: [[0, 3]],
      mines: [],
    });
    assert.deepEqual(hint(form, { mines: 1 }), {
      cell: [0, 3],
      kind: "safe",
      risk: 0,
      because: [[0, 1]],
      flagged: false,
      usesMineCount: true,
      brief: { mines: [], numbers: [[0, 1]] },
    });
  }
  const guess = {
    cell: [0, 0],
    kind: "guess",
    risk: 0.5,
    because: [],
    usesMineCount: false,
    flagged: false,
    brief: { mines: [], numbers: [] },
  };
  assert.deepEqual(hint("M1E"), guess);
  assert.deepEqual(analyze("X2M"), { probabilities: [[1, 0, 1]], safe: [], mines: [[0, 2]] });
  assert.equal(hint("X2M"), null);
});

test("a .mine file brings its total", () => {
  const { probabilities } = analyze("5x4x4\nHHHHH\nH1H2H\nHHHHH\nHHHHH\n");
  assert.ok(Math.abs(probabilities[0][0] - 0.125) < 1e-15);
  refuses(() => hint("4x5x4\nHHHHH\nH1H2H\nHHHHH\nHHHHH"), "INVALID_BOARD", /4 rows of 5 cells/);
});

for (const solve of [analyze, hint]) {
  test(`${solve.name} refuses impossible positions and bad arguments`, () => {
    refuses(() => solve(["1BB1E", "BBB1E"], { mines: 1 }), "CONTRADICTION", /\[0, 0\]/);
    for (const mines of [0, 3, 2 ** 40]) refuses(() => solve("BE1EE", { mines }), "CONTRADICTION");
    refuses(() => solve("E1EE"), "INVALID_OPTION", /mines is missing/);
    for (const options of [{ mines: -1 }, { mines: 1.5 }, { mines: "1" }, { mine: 1 }, 1]) {
      refuses(() => solve("M1EE", options), "INVALID_OPTION");
    }
    for (const rows of [["E9"], ["EE", "E"], [], "", null]) {
      refuses(() => solve(rows, { mines: 1 }), "INVALID_BOARD");
    }
    for (const rows of [["E".repeat(257)], "E\n".repeat(257), `257x1x1\n${"H".repeat(257)}`]) {
      refuses(() => solve(rows, { mines: 1 }), "TOO_LARGE");
    }
  });
}

test("past the budget, hint still finds local proofs and totals that cannot fit", () => {
  const rows = lattice(100, 0.4);
  refuses(() => analyze(rows), "TOO_COMPLEX");
  const { cell, kind, because } = hint(rows);
  assert.deepEqual([rows[cell[0]][cell[1]], kind], ["E", "safe"]);
  assert.ok(because.length <= 2);
  for (const mines of [10, 7400]) refuses(() => hint(rows, { mines }), "CONTRADICTION");

  const noProof = Array.from({ length: 61 }, (_, row) => `E${(row % 2 ? "4E" : "EE").repeat(30)}`);
  refuses(() => hint(noProof, { mines: 1410 }), "TOO_COMPLEX");
});

test("past the budget, explain gives the proofs that nearby numbers hold", () => {
  const rows = lattice(100, 0.4);
  const { cell, brief } = hint(rows);
  const why = explain(rows, cell);
  assert.deepEqual([why.kind, why.risk, why.brief], ["safe", 0, brief]);

  const crowded = Array.from({ length: 61 }, (_, row) => `E${(row % 2 ? "4E" : "EE").repeat(30)}`);
  const withMine = [...crowded, "E".repeat(61), "E".repeat(61), `3${"E".repeat(60)}`];
  const options = { mines: 1430 };
  assert.deepEqual(explain(withMine, [63, 1], options).brief, { mines: [], numbers: [[63, 0]] });
  assert.equal(explain(withMine, [63, 1], options).kind, "mine");
  refuses(() => explain(withMine, [30, 30], options), "TOO_COMPLEX");
});

test("hint answers a position that takes most of the budget to count", () => {
  const rows = Array.from({ length: 255 }, (_, row) =>
    (row % 3 === 1 ? "E3E3E" : "EEEEE").repeat(51),
  );
  assert.equal(hint(rows, { mines: 24_000 }).kind, "guess");
});

test("ever harder positions stay within 256 MB", () => {
  const { api, memoryBytes } = freshInstance();
  const outcomes = new Set();
  for (const side of [15, 17, 19, 21, 23, 25, 255]) {
    try {
      api.analyze(lattice(side, 0.4));
      outcomes.add("solved");
    } catch (error) {
      outcomes.add(error.code);
    }
  }
  assert.deepEqual([...outcomes], ["solved", "TOO_COMPLEX"]);
  assert.ok(memoryBytes() < 256e6, `${memoryBytes()} bytes`);
});

test("a proof by the total has nothing to spare on the largest board", () => {
  // One number shows each mine, and they are all needed to clear a corner shut in by three more.
  const isMine = (row, col) =>
    row < 2 && col < 2 ? row + col > 0 : row > 4 && row % 4 === 1 && col % 4 === 1;
  const rows = board(256, isMine, (row, col) => row + col > 0);
  const { cell, because, usesMineCount } = hint(rows);
  assert.deepEqual([cell, because.length, usesMineCount], [[0, 0], 63 * 64 + 2, true]);
});

test("hints win no-guess games without a guess, in steady memory", () => {
  const { api, memoryBytes } = freshInstance();
  let early;
  for (let seed = 0; seed < 20; seed++) {
    const game = new Minesweeper({ rows: 16, cols: 30, mines: 99, seed, noGuess: true });
    game.reveal([8, 15]);
    for (let next = api.hint(game.board, { mines: 99 }); next; ) {
      assert.equal(next.kind, "safe");
      game.reveal(next.cell);
      next = api.hint(game.board, { mines: 99 });
    }
    assert.equal(game.status, "won");
    game.free();
    early ??= memoryBytes();
  }
  assert.ok(memoryBytes() - early < 1e6);
});
