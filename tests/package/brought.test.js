// Boards, games and files as players keep them.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  analyze,
  bestFlip,
  bestMove,
  detect,
  flipCounts,
  Minesweeper,
  playMove,
  Reversi,
  readBoard,
  updateBoard,
} from "flipfield";
import * as core from "flipfield/core";
import { fixture, refuses, testOnData } from "./support.js";

const calls = {
  analyze,
  bestFlip,
  detect,
  readBoard,
  updateBoard,
  "Minesweeper.load": (source) => Minesweeper.load(source).layout,
  "Reversi.load": (text, options) => {
    const { transcript, board } = Reversi.load(text, options);
    // The cases list the moves without a label.
    return { transcript: transcript.replace(/.*: ?/, ""), board };
  },
};

/** Where a refusal is as right as the result, the cause that it must name. */
const CAUSES = {
  "a Markdown rule is read as a row": /Markdown table/,
  "moves taken for a title": /move 4, at ":"/,
  "rules of dashes around a board of dots": /border/,
  "Rust's repeat count is read as a cell": /count/,
};

const cases = ["brought.json", "doubtful.json"].flatMap((file) => JSON.parse(fixture(file)));
for (const { name, call, input, arg, result, error } of cases) {
  test(`${call}: ${name}`, () => {
    for (const run of [calls[call], { ...core }[call]].filter(Boolean)) {
      if (error || name in CAUSES)
        refuses(() => run(input, arg), error ?? "INVALID_BOARD", CAUSES[name]);
      else assert.deepEqual(run(input, arg), result);
    }
  });
}

for (const { name, call, input, arg, ...right } of JSON.parse(fixture("misread.json"))) {
  test(`${call}: ${name}`, () => {
    const run = () => calls[call](input, arg);
    if (!right.error) return assert.deepEqual(run(), right.result);
    refuses(run, right.error, new RegExp(right.cause ?? ".", "i"));
    if (right.notCause) refuses(run, right.error, new RegExp(`^(?!.*(${right.notCause}))`, "is"));
  });
}

test("detect takes MBF as bytes, and says what other files are not", () => {
  assert.deepEqual(detect(Uint8Array.of(2, 1, 0, 1, 0, 0)), {
    kind: "minesweeper-game",
    click: null,
  });
  const replay = Buffer.from("*rmv\0\x01 a replay");
  for (const reader of [detect, Minesweeper.load]) {
    refuses(() => reader(replay), "INVALID_BOARD", /^the file is not MBF.*replays are not read$/);
  }
  refuses(() => detect(replay.toString()), "INVALID_BOARD", /not text/);
  for (const source of [["XO."], 7, undefined]) {
    refuses(() => detect(source), "INVALID_BOARD", /text or a Uint8Array/);
  }
  refuses(() => detect(new Uint8Array(1e6)), "TOO_LARGE");
});

test("the option game picks from a file, and split gives each game's text", () => {
  const game = Reversi.load("d3c3b3d2e1", { rules: "chain" });
  const parts = [new Reversi().toPgn(), `\n${game.toPgn()}`];
  const file = parts.join("");
  assert.deepEqual(Reversi.split(file), parts);
  assert.equal(Reversi.load(file, { game: 1 }).transcript, "chain: d3c3b3d2e1");
  refuses(() => Reversi.load(file), "INVALID_BOARD", /2 games/);
  assert.deepEqual([Reversi.count(file), Reversi.count("f5d6")], [2, 1]);
  assert.equal(Reversi.count('[Event "a"]\nf5 *\n[Event "b"]\nf5 f5 *'), 2);
  refuses(() => Reversi.count("f5 * a1"), "ILLEGAL_MOVE", /a1/);
  refuses(() => Reversi.count(7), "INVALID_BOARD", /as a string/);
  refuses(() => Reversi.count(file, { game: 0 }), "INVALID_OPTION", /game/);
  for (const index of [2, -1, 0.5, "0"]) {
    refuses(() => Reversi.load(file, { game: index }), "INVALID_OPTION", /option game/);
  }
});

test("a game's JSON keeps its names and its result", () => {
  const game = Reversi.load('[Black "Zoé"] 1. f5 d6 0-1');
  const { tags } = Reversi.load(JSON.parse(JSON.stringify(game)));
  assert.deepEqual(tags, { Black: "Zoé", Result: "0-1" });
  game.play("c3");
  assert.match(game.toPgn({ tags: { ...game.tags } }), /\[Result "\*"\]/);
});

test("bestFlip takes the options of bestMove, and still serves as a callback", () => {
  for (const flips of [bestFlip, core.bestFlip]) {
    assert.deepEqual([flips(["OXX."], { player: "O" }), flips(["OXX."], {})], [2, 0]);
    assert.equal(flips(".X./.O./XO.", { rules: "classic" }), 1);
    assert.deepEqual(["XO.", "XOO."].map(flips), [1, 2]);
    for (const options of ["O", { colour: "O" }]) {
      refuses(() => flips("OX.", options), "INVALID_OPTION");
    }
  }
});

test("a board's words choose the side to move, unless the caller does", () => {
  const [rows, white] = [["OXX.", "XO.."], { player: "O" }];
  const text = `White (o) to play:\n${rows.join("\n")}`;
  const turn = (board, options) => new Reversi({ board, ...options }).turn;
  const play = (board, options) => playMove(board, [0, 3], options);
  for (const call of [bestFlip, core.bestFlip, bestMove, flipCounts, play, turn]) {
    assert.notDeepEqual(call(rows), call(rows, white));
    assert.deepEqual(call(text), call(rows, white));
    assert.deepEqual(call(text, { rules: "chain" }), call(rows, white));
    assert.deepEqual(call(text, { player: "X" }), call(rows));
    const unclear = `# Black has passed\n${rows.join("\n")}`;
    refuses(() => call(unclear), "INVALID_BOARD", /Black or White.*option player/);
    assert.deepEqual(call(unclear, white), call(rows, white));
  }
});

test("an error names a cell as it was given", () => {
  const game = new Reversi({ board: "XO./..." });
  refuses(() => game.play("A1"), "ILLEGAL_MOVE", /^cell A1 cannot/);
  refuses(() => game.play("h8"), "INVALID_CELL", /^cell h8 is off .* a1 to c2$/);
  refuses(() => game.play([0, 0]), "ILLEGAL_MOVE", /^cell \[0, 0\] cannot/);
});

test("a lead that no board has room for is no result", () => {
  const ggf = (lead) => `(;GM[othello]RE[${lead}]BO[2 *O-- *];)`;
  assert.deepEqual(Reversi.list(ggf("-127.000") + ggf("-4.000")), [{}, { Result: "0-4" }]);
});

test("after a loss, analyze asks for the total if a flag could cover a mine", () => {
  const game = Minesweeper.load("MEMEM");
  game.flag([0, 2]);
  game.reveal([0, 0]);
  refuses(() => analyze(game.board), "INVALID_OPTION", /flag/);
  assert.equal(analyze(game.board, { mines: game.mines }).probabilities[0][2], 0.5);
});

testOnData("the WTHOR games of 1978 end on their stated scores", "wthor-1978.pgn", (file) => {
  const results = [...file.matchAll(/\[Result "(.+)"\]/g)].map(([tag]) => tag);
  assert.equal(results.length, 8);
  for (const [game, result] of results.entries()) {
    assert.ok(Reversi.load(file, { game }).toPgn().includes(result), result);
  }
  assert.equal(detect(file).kind, "reversi-game");
});

testOnData("the games from GGS load to their last move", "ggs-3-games.ggf", (file) => {
  for (const [game, record] of file.trim().split("\n").entries()) {
    const moves = [...record.matchAll(/(?<=\])[BW]\[([a-h]\d)/gi)].map(([, move]) => move);
    const { transcript, turn } = Reversi.load(file, { game });
    assert.deepEqual([transcript.split(" ").at(-1), turn], [moves.join("").toLowerCase(), null]);
  }
  refuses(() => Reversi.load(file), "INVALID_BOARD", /3 games/);
});
