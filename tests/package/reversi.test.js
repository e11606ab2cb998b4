import assert from "node:assert/strict";
import { test } from "node:test";
import { bestMove, flipCounts, flipPuzzle, playMove, Reversi } from "flipfield";
import * as plain from "../reference/plain.mjs";
import { asCells, fixture, freshInstance, refuses } from "./support.js";

const records = (name) =>
  fixture(name)
    .trim()
    .split(/\r?\n/)
    .filter((line) => !line.startsWith("#"))
    .map((line) => line.split(" "));
const stateOf = ({ board, rules, turn, score, transcript }) => ({
  board,
  rules,
  turn,
  score,
  transcript,
});
const START = `${"-".repeat(27)}OX------XO${"-".repeat(27)}`;

test("a puzzle has one best move, and a seed repeats it", () => {
  for (let seed = 0; seed < 50; seed++) {
    const { board, solution } = flipPuzzle({ seed });
    assert.deepEqual([board.length, board[0].length], [8, 8]);
    assert.deepEqual(solution, bestMove(board));
    assert.equal(solution.flips, plain.bestFlip(board));
    assert.equal(
      flipCounts(board)
        .flat()
        .filter((flips) => flips === solution.flips).length,
      1,
    );
    assert.ok(solution.waves.length >= 3);
  }
  const pinned = flipPuzzle({ rows: 5, cols: 5, minWaves: 4, seed: 1 });
  assert.deepEqual(pinned.board, ["..O.X", "XOOO.", ".OO..", "..OO.", ".X..."]);
  const { board } = flipPuzzle({ rows: 4, cols: 7, seed: Number.MAX_SAFE_INTEGER });
  assert.deepEqual([board.length, board[0].length], [4, 7]);
  assert.notDeepEqual(flipPuzzle(), flipPuzzle());
});

test("a puzzle that cannot be made is refused", () => {
  for (const options of [
    null,
    { rows: 9 },
    { cols: 0 },
    { rows: 2 ** 40 },
    { rows: "8" },
    { minWaves: 0 },
    { minWaves: 2 ** 32 + 3 },
    { minWaves: 1.5 },
    { seed: -1 },
    { waves: 3 },
  ]) {
    refuses(() => flipPuzzle(options), "INVALID_OPTION");
  }
  refuses(() => flipPuzzle({ rows: 3, cols: 3, minWaves: 5 }), "TOO_COMPLEX", /fewer waves/);
});

test("a new game is Othello's start under chain rules", () => {
  const game = new Reversi();
  const board = START.replaceAll("-", ".").match(/.{8}/g);
  const score = { X: 2, O: 2 };
  assert.deepEqual(stateOf(game), {
    board,
    rules: "chain",
    turn: "X",
    score,
    transcript: "chain:",
  });
  assert.equal(JSON.stringify(game.moves()), "[[2,3],[3,2],[4,5],[5,4]]");
  assert.equal(game.undo(), false);
  const transcript = `chain from ${board.join("/")} O:`;
  const white = new Reversi({ player: "O" });
  assert.deepEqual(stateOf(white), { ...stateOf(game), turn: "O", transcript });
});

test("a game plays as playMove does, to the end and back", () => {
  for (const rules of ["chain", "classic"]) {
    const game = new Reversi({ rules });
    const earlier = [];
    while (game.turn) {
      earlier.push(stateOf(game));
      const { cell } = game.suggest({ level: 2 });
      const expected = playMove(game.board, cell, { player: game.turn, rules });
      assert.deepEqual(game.play(cell), expected);
      assert.deepEqual(game.board, expected.board);
    }
    const count = (letter) => game.board.join("").split(letter).length - 1;
    assert.deepEqual(game.score, { X: count("X"), O: count("O") });
    assert.deepEqual([game.turn, game.moves(), game.suggest()], [null, [], null]);
    refuses(() => game.play([0, 0]), "ILLEGAL_MOVE", /over/);
    const loaded = Reversi.load(game.save());
    assert.deepEqual(stateOf(loaded), stateOf(game));
    while (loaded.undo()) assert.deepEqual(stateOf(loaded), earlier.pop());
    assert.equal(earlier.length, 0);
  }
});

test("a game starts from a board in any form, of up to 8×8", () => {
  const rows = [".X.", ".O.", "XO."];
  for (const board of [rows, asCells(rows), "- b -\n- w -\nb w -"]) {
    const game = new Reversi({ board });
    assert.deepEqual(game.board, rows);
    assert.deepEqual(game.suggest(), { cell: [2, 2], margin: 9 });
  }
  for (const board of ["XO.......", ["XO......."], Array(9).fill(".")]) {
    refuses(() => new Reversi({ board }), "TOO_LARGE");
  }
  for (const board of [null, "", ["XO", "X"]])
    refuses(() => new Reversi({ board }), "INVALID_BOARD");
  for (const options of [rows, { rules: "Chain" }, { player: "B" }, { level: 1 }]) {
    refuses(() => new Reversi(options), "INVALID_OPTION");
  }
});

test("a refused call changes nothing", () => {
  const game = Reversi.load("f5");
  const before = stateOf(game);
  refuses(() => game.play([0, 0]), "ILLEGAL_MOVE", /\[0, 0\].*turns nothing/);
  refuses(() => game.play([3, 3]), "ILLEGAL_MOVE", /has a stone/);
  for (const cell of [[8, 0], [-1, 0], [5, 3.5], "d9", undefined]) {
    refuses(() => game.play(cell), "INVALID_CELL");
  }
  for (const options of [3, { level: 0 }, { level: 6 }, { level: "3" }, { depth: 3 }]) {
    refuses(() => game.suggest(options), "INVALID_OPTION");
  }
  assert.deepEqual(stateOf(game), before);
});

test("an argument's getter may call back into the game", () => {
  const game = Reversi.load("f5d6");
  const undoThen = (value) => ({ enumerable: true, get: () => game.undo() && value });
  game.play(Object.defineProperty([0, 5], 0, undoThen(5)));
  assert.equal(game.transcript, "f5f6");
  const found = game.suggest(Object.defineProperty({}, "level", undoThen(2)));
  assert.deepEqual(found, Reversi.load("f5").suggest({ level: 2 }));
});

test("transcripts and OBF lines are classic unless told otherwise, and a save keeps its rules", () => {
  for (const text of ["F5 d6", `${START} X; D3:+0;`]) {
    assert.equal(Reversi.load(text).rules, "classic");
    assert.equal(Reversi.load(text, { rules: "chain" }).rules, "chain");
  }
  assert.equal(Reversi.load(new Reversi().save(), { rules: "classic" }).rules, "chain");
  assert.equal(Reversi.load("e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8").turn, "O");
  refuses(() => Reversi.load("f5d6a1"), "ILLEGAL_MOVE", /move 3, a1/);
  refuses(() => Reversi.load(`${START} X;\n${START} O;`), "INVALID_BOARD", /2 positions/);
  refuses(() => Reversi.load("f5".repeat(1e6)), "TOO_LARGE");
  refuses(() => Reversi.load("f5", { player: "O" }), "INVALID_OPTION");
  for (const text of [undefined, 5, ["f5"], "\ud800"]) {
    refuses(() => Reversi.load(text), "INVALID_BOARD", /transcript/);
  }
});

test("version 1 saves still load", () => {
  for (const [save, ...expected] of records("reversi-saves-v1.txt")) {
    const { rules, turn, transcript, board } = Reversi.load(save);
    assert.deepEqual([rules, turn ?? "-", transcript.split(" ").at(-1), board.join("/")], expected);
  }
});

test("freed games, searches and refusals give their memory back", () => {
  const { api, memoryBytes } = freshInstance();
  const churn = (rounds) => {
    for (let round = 0; round < rounds; round++) {
      const game = api.Reversi.load("e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8");
      game.play(game.suggest({ level: 2 }).cell);
      assert.throws(() => api.Reversi.load(`${game.transcript}zz`));
      game.free();
    }
    return memoryBytes();
  };
  assert.equal(churn(100), churn(3000));
});

test("isLegal says whether play would take a move", () => {
  for (const game of [
    new Reversi(),
    new Reversi({ board: "XO./..." }),
    Reversi.load("e6f4e3f6g5d6e7f5c5"),
  ]) {
    const sides = [-1, 0, 1, 2, 3, 4, 5, 8, 10, 1e9];
    const cells = sides.flatMap((row) => sides.map((col) => [row, col]));
    for (const cell of [...cells, "d3", "C1", "a1", "z9", ""]) {
      const play = () => game.clone().play(cell);
      if (game.isLegal(cell)) play();
      else assert.throws(play, { code: /ILLEGAL_MOVE|INVALID_CELL/ });
    }
    for (const odd of [undefined, [1.5, 2], [1]]) refuses(() => game.isLegal(odd), "INVALID_CELL");
  }
});
