// The Best flip and Reversi views.

import assert from "node:assert/strict";
import { bestMove, Reversi } from "flipfield";
import { pageTests } from "./support.js";

const test = await pageTests();
const isDark = (colour) => Math.max(...colour) < 60;
const savedGame = async (player) => Reversi.load((await player.stored()).game);

test("a first visit starts with lessons, which lead to a puzzle", async (player) => {
  const solve = async () => player.click(bestMove(await player.shown("board")).cell);
  await player.open();
  await player.sees("Lesson 1 of 3", "#readings");
  await solve();
  await player.sees("Solved! Trapped stones turn black.");
  await player.press("Next lesson");
  await player.press("Skip the lessons");
  await player.sees(/Place one black stone/);
  await solve();
  await player.reload();
  await player.sees(/Solved! You turned \d+ stones/);
  await player.press("Harder");
  await player.sees("Level 4", "#readings");
  assert.ok(bestMove(await player.shown("board")).waves.length >= 5);
  await player.press("Show answer");
  await player.reload();
  await player.sees("The best move is");
});

test(
  "a chain turns wave by wave, and a click during it is not lost",
  async (player) => {
    await player.page.clock.install();
    await player.openLink("flip", { board: ".X./.O./XO." });
    await player.page.clock.pauseAt(Date.now() + 60_000);
    player.frames = () => player.page.clock.runFor(20);
    const turned = async () => [
      isDark(await player.colourAt([2, 1], 0.25)),
      isDark(await player.colourAt([1, 1], 0.25)),
    ];
    await player.click([2, 2]);
    assert.deepEqual(await turned(), [false, false]);
    await player.page.clock.runFor(280);
    assert.deepEqual(await turned(), [true, false]);
    await player.press("Retry");
    await player.click([0, 2]);
    await player.sees("That would turn 1 stone");
    await player.click([0, 0]);
    await player.sees("That turns nothing");
  },
  { reducedMotion: "no-preference" },
);

test("with reduced motion the result is there at once; counts are announced", async (player) => {
  await player.openLink("flip", { board: ".X./.O./XO." });
  await player.click([2, 2]);
  assert.ok(isDark(await player.colourAt([1, 1], 0.25)));
  await player.press("Retry");
  await player.page.getByLabel("Show every count").check();
  await player.keys("ArrowDown");
  await player.sees("c3: empty, turns 2", "#voice");
});

test("F and a right click place no stone", async (player) => {
  for (const [view, cell] of [
    ["flip", [1, 3]],
    ["reversi", [4, 5]],
    ["playground", [2, 4]],
  ]) {
    await player.open(`#${view}`);
    const before = await player.stored();
    await player.click(cell, { button: "right" });
    await player.keys("f");
    assert.deepEqual(await player.stored(), before);
    await player.keys("Enter");
    assert.notDeepEqual(await player.stored(), before);
  }
});

test("a game against the computer is played to its end, with a hint, and copied", async (player) => {
  await player.open("#reversi");
  await player.page.getByLabel("Opponent").selectOption("1");
  await player.page.getByLabel("You play").selectOption("O");
  await player.sees("Your move. You are White");
  await player.page.getByLabel("Rules").selectOption("classic");
  await player.sees("Classic rules", "#readings");
  await player.sees("Your move");
  await player.press("Hint");
  await player.sees("the ringed cell");
  assert.deepEqual(
    (await player.shown("marks")).hint,
    (await savedGame(player)).suggest({ level: 4 }).cell,
  );
  for (;;) {
    await player.sees(/Your move|win|draw/);
    const game = await savedGame(player);
    if (!game.turn) break;
    assert.equal(await player.page.isVisible("#open-review"), false);
    await player.click(game.moves()[0]);
  }
  const game = await savedGame(player);
  await player.sees({ O: "You win", X: "Black wins", draw: "A draw" }[game.winner]);
  assert.equal(await player.page.isVisible("#open-review"), true);
  await player.press("Copy as PGN");
  assert.equal(await player.clipboard(), game.toPgn());
  await player.press("Undo");
  await player.sees("Your move");
});

test("two friends see a pass, and it outlives a reload", async (player) => {
  const game = Reversi.load("e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8");
  await player.openLink("reversi", { game: game.save(), level: 0 });
  await player.click([0, 0]);
  await player.sees("White to move. No move at a1");
  await player.click([7, 5]);
  await player.sees("White played f8", "#narration");
  await player.reload();
  await player.sees("Black had no move, and passed. White to move");
});

test("a search shows that it is at work, and a new game ends it", async (player) => {
  // A worker that never answers stands for a search of any length.
  await player.page.context().route("**/worker.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `self.postMessage = () => {};${await response.text()}` });
  });
  const started = player.page.waitForEvent("worker");
  await player.openLink("reversi", { game: Reversi.load("f5").save(), level: 1, side: "X" });
  await player.sees("Thinking", "#busy");
  await Promise.all([(await started).waitForEvent("close"), player.press("New game")]);
  assert.equal(await player.page.isVisible("#busy"), false);
});
