import assert from "node:assert/strict";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { hint, Minesweeper, revealWaves, updateBoard } from "flipfield";
import { asCells, fixture, freshInstance, refuses } from "./support.js";

const EXPERT = { rows: 16, cols: 30, mines: 99 };
const MBF = [4, 3, 0, 2, 0, 0, 3, 2];
const MBF_LAYOUT = ["MEEE", "EEEE", "EEEM"];

const cases = (name) =>
  fixture(name)
    .split("\n")
    .filter((line) => /^[^#]/.test(line))
    .map((line) => line.split(" "));

test("a game from the first click to a loss, and back", () => {
  const game = new Minesweeper({ rows: 2, cols: 5, mines: 1 });
  assert.deepEqual([game.status, game.mines, game.flags, game.layout], ["ready", 1, 0, null]);
  assert.deepEqual(game.board, ["EEEEE", "EEEEE"]);
  assert.equal(game.undo(), false);

  const loaded = Minesweeper.load(["EEME", "EEEE"]);
  assert.deepEqual(loaded.reveal([1, 0]), revealWaves(["EEME", "EEEE"], [1, 0]));
  assert.deepEqual(loaded.chord([1, 1]), []);
  assert.equal(loaded.flag([1, 2]), true);
  assert.deepEqual([loaded.board, loaded.flags], [["B1EE", "B1FE"], 1]);
  assert.deepEqual(loaded.chord([1, 1]), [[[0, 2]]]);
  assert.deepEqual([loaded.status, loaded.board], ["lost", ["B1XE", "B1FE"]]);
  refuses(() => loaded.flag([0, 3]), "ILLEGAL_MOVE", /lost/);
  assert.equal(loaded.undo(), true);
  assert.deepEqual([loaded.status, loaded.layout], ["playing", ["B1ME", "B1EE"]]);
});

test("reveal opens what updateBoard opens", () => {
  const game = new Minesweeper({ rows: 20, cols: 150, mines: 300, seed: 1 });
  game.reveal([0, 0]);
  while (game.status === "playing") {
    const before = game.layout;
    const row = before.findLastIndex((line) => line.includes("E"));
    const cell = [row, before[row].indexOf("E")];
    assert.deepEqual(game.reveal(cell), revealWaves(before, cell));
    assert.deepEqual(game.layout, updateBoard(before, cell));
  }
  assert.equal(game.status, "won");
});

test("seeds give the same boards as on the host, and no seed gives a new board", () => {
  const started = (options, cell) => {
    const game = new Minesweeper(options);
    game.reveal(cell);
    return game.layout.join("");
  };
  const pinned = cases("minesweeper-seeds.txt");
  assert.equal(pinned.length, 8);
  for (const words of pinned) {
    const [rows, cols, mines, seed, , row, col, ...places] = words.map(Number);
    const layout = started({ rows, cols, mines, seed, firstClick: words[4] }, [row, col]);
    assert.deepEqual(
      Array.from(layout.matchAll(/M/g), (match) => match.index),
      places,
    );
  }
  assert.notEqual(started(EXPERT, [0, 0]), started(EXPERT, [0, 0]));
});

test("version 1 saves load, with their moves", () => {
  const saves = cases("minesweeper-v1.txt");
  assert.equal(saves.length, 5);
  for (const [save, status, ...boards] of saves) {
    const game = Minesweeper.load(save);
    assert.equal(game.status, status);
    const seen = [game.board.join("/")];
    while (game.undo()) seen.push(game.board.join("/"));
    assert.deepEqual(seen, boards);
    refuses(() => Minesweeper.load(save.slice(0, -1)), "INVALID_BOARD", /damaged/);
    refuses(() => Minesweeper.load(save.replace("1.", "2.")), "INVALID_BOARD", /version 2/);
  }
});

test("a ready game can take its first click in another instance, and hints then win it", () => {
  const ready = new Minesweeper({ ...EXPERT, mines: 170, noGuess: true, firstClick: "safe" });
  ready.flag([15, 29]);
  const elsewhere = freshInstance().api.Minesweeper.load(ready.save());
  assert.deepEqual(elsewhere.reveal([0, 0]), ready.reveal([0, 0]));
  assert.equal(encodeURIComponent(elsewhere.save()), ready.save());

  const game = Minesweeper.load(elsewhere.save());
  assert.equal(game.flag([15, 29]), false);
  while (game.status !== "won") {
    const { cell, kind } = hint(game.board, { mines: game.mines });
    assert.equal(kind, "safe");
    game.reveal(cell);
  }
});

test("a board that must need a guess is refused, and the game stays ready", () => {
  const game = new Minesweeper({ rows: 2, cols: 2, mines: 1, noGuess: true });
  const before = game.save();
  refuses(() => game.reveal([0, 0]), "TOO_COMPLEX", /fewer mines/);
  assert.deepEqual([game.status, game.save()], ["ready", before]);
});

test("a save longer than any board loads", () => {
  const game = new Minesweeper({ rows: 1024, cols: 1024, mines: 1 });
  for (let move = 0; move < 1_800_001; move++) game.flag([(move % 2) * 512, 0]);
  const save = game.save();
  assert.ok(save.length > 8 * 1024 * 1024 + 65_536);
  assert.equal(Minesweeper.load(save).flags, 1);
});

test("load takes boards in every form", () => {
  for (const board of [MBF_LAYOUT, asCells(MBF_LAYOUT), "meee/eeee/eeem", "0403000200000302"]) {
    assert.deepEqual(Minesweeper.load(board).layout, MBF_LAYOUT);
  }
  assert.equal(Minesweeper.load(["EE", "EE"]).mines, 0);
  refuses(() => Minesweeper.load("EE\nEE"), "INVALID_BOARD", /no M or X/);
});

test("load takes bytes of any origin, and runs none of their code", () => {
  const lying = Object.defineProperty(Uint8Array.from(MBF), "length", { get: assert.fail });
  for (const bytes of [
    Uint8Array.from(MBF),
    Buffer.from(MBF),
    Uint8Array.from([9, ...MBF, 9]).subarray(1, -1),
    runInNewContext(`new Uint8Array([${MBF}])`),
    lying,
  ]) {
    assert.deepEqual(Minesweeper.load(bytes).toMbf(), Uint8Array.from(MBF));
  }
  const detached = Uint8Array.from(MBF);
  structuredClone(detached.buffer, { transfer: [detached.buffer] });
  refuses(() => Minesweeper.load(detached), "INVALID_BOARD", /0 bytes/);
  const fakes = [new Proxy(Uint8Array.from(MBF), {}), { [Symbol.toStringTag]: "Uint8Array" }];
  for (const source of [undefined, null, 7, new ArrayBuffer(8), Int8Array.from(MBF), ...fakes]) {
    refuses(() => Minesweeper.load(source), "INVALID_BOARD", /or a Uint8Array/);
  }
  const { proxy, revoke } = Proxy.revocable([], {});
  revoke();
  refuses(() => Minesweeper.load(proxy), "INVALID_BOARD");
});

test("toMbf needs laid mines and a board that the format can hold", () => {
  refuses(() => new Minesweeper(EXPERT).toMbf(), "ILLEGAL_MOVE", /not laid/);
  refuses(() => Minesweeper.load("M".repeat(256)).toMbf(), "TOO_LARGE", /255×255/);
});

test("bad options are named", () => {
  for (const [options, message] of [
    [undefined, /rows is missing/],
    [{ rows: 8, cols: 8 }, /mines is missing/],
    [{ rows: 8, cols: 8, mines: 64 }, /0 to 63/],
    [{ ...EXPERT, mines: 2 ** 32 }, /mines/],
    [{ ...EXPERT, rows: 0 }, /at least 1/],
    [{ ...EXPERT, rows: "16" }, /rows is "16"/],
    [{ ...EXPERT, cols: 1.5 }, /cols is 1.5/],
    [{ ...EXPERT, seed: -1 }, /seed/],
    [{ ...EXPERT, firstClick: "any" }, /"opening" or "safe"/],
    [{ ...EXPERT, noGuess: 1 }, /true or false/],
    [{ ...EXPERT, noguess: true }, /unknown option "noguess"/],
  ]) {
    refuses(() => new Minesweeper(options), "INVALID_OPTION", message);
  }
});

test("input past a limit is refused before memory is taken", () => {
  const { api, memoryBytes } = freshInstance();
  const before = memoryBytes();
  for (const size of [{ rows: 1025 }, { cols: 2 ** 32 + 5 }, { rows: 257, noGuess: true }]) {
    refuses(() => new api.Minesweeper({ ...EXPERT, ...size }), "TOO_LARGE");
  }
  const long = [9_000_000, 100_000_000].map((length) => "M".repeat(length));
  for (const source of [new Uint8Array(5_000_000), Array(1025).fill("M"), ...long]) {
    refuses(() => api.Minesweeper.load(source), "TOO_LARGE");
  }
  assert.ok(memoryBytes() - before < 1 << 20);
});

test("a bad cell changes nothing, and a cell's getter may use the game", () => {
  const game = Minesweeper.load(MBF_LAYOUT);
  const before = game.save();
  for (const method of ["reveal", "chord", "flag"]) {
    for (const cell of [[3, 0], [0, -1], [0.5, 0], "0,0", undefined]) {
      refuses(() => game[method](cell), "INVALID_CELL");
    }
  }
  assert.equal(game.save(), before);
  const cell = Object.defineProperty([0, 1], 0, { get: () => (game.flag([0, 0]) ? 0 : 1) });
  assert.deepEqual(game.reveal(cell), [[[0, 1]]]);
  assert.equal(game.board[0], "F1EE");
});
