// The Best flip and Reversi views.

import assert from "node:assert/strict";
import { bestMove, Reversi } from "flipfield";
import { pageTests } from "./support.js";

const test = await pageTests();
const isDark = (colour) => Math.max(...colour) < 60;

test("the page opens on a puzzle, which a click solves", async (player) => {
  await player.open();
  await player.sees(/Place one black stone/);
  const { board } = await player.stored("flip");
  const best = bestMove(board);
  await player.click(best.cell, 8);
  await player.sees(new RegExp(`Solved! You turned ${best.flips} stones`));
  await player.reload();
  await player.sees(/Solved!/);
  await player.press("Harder");
  await player.sees("Level 4", "#left");
  assert.ok(bestMove((await player.stored("flip")).board).waves.length >= 5);
});

test(
  "a chain turns wave by wave, and a click during it is not lost",
  async (player) => {
    await player.page.clock.install();
    await player.openLink("flip", { board: ".X./.O./XO." });
    await player.press("Show answer");
    await player.sees("The best move is row 3, column 3");
    await player.page.clock.pauseAt(Date.now() + 60_000);
    player.frames = () => player.page.clock.runFor(20);
    const turned = async () => [
      isDark(await player.colourAt([2, 1], 3, 0.25)),
      isDark(await player.colourAt([1, 1], 3, 0.25)),
    ];
    await player.click([2, 2], 3);
    assert.deepEqual(await turned(), [false, false]);
    await player.page.clock.runFor(280);
    assert.deepEqual(await turned(), [true, false]);
    await player.click([0, 2], 3);
    await player.sees("You turned 1 stone");
    await player.click([0, 0], 3);
    await player.sees("That turns nothing");
  },
  { reducedMotion: "no-preference" },
);

test("with reduced motion the result is there at once; counts are announced", async (player) => {
  await player.openLink("flip", { board: ".X./.O./XO." });
  await player.click([2, 2], 3);
  assert.ok(isDark(await player.colourAt([1, 1], 3, 0.25)));
  await player.press("Retry");
  await player.page.getByLabel("Show every count").check();
  await player.page.locator("#board").press("ArrowDown");
  await player.sees("row 3, column 3: empty, turns 2", "#cursor");
});

const savedGame = async (player) => Reversi.load((await player.stored("reversi")).game);

test("a game against the computer is played to its end", async (player) => {
  await player.open("#reversi");
  await player.page.getByLabel("Opponent").selectOption("1");
  for (;;) {
    await player.sees(/Your move|Game over/);
    const game = await savedGame(player);
    if (!game.turn) {
      const { X, O } = game.score;
      await player.sees(`Black ${X} · White ${O}`, "#left");
      break;
    }
    await player.click(game.moves()[0], 8);
  }
  await player.press("Undo");
  await player.sees("Your move");
});

test("two friends see a pass, and it outlives a reload", async (player) => {
  const game = Reversi.load("e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8");
  await player.openLink("reversi", { game: game.save(), level: 0 });
  await player.click([0, 0], 8);
  await player.sees("No move at row 1, column 1");
  await player.click([7, 5], 8);
  await player.reload();
  await player.sees(/White played row 8, column 6 .* Black has no move and passes. White to move/);
});

test("a search shows that it is at work, and a new game ends it", async (player) => {
  // A worker that never answers stands for a search of any length.
  await player.page.context().route("**/worker.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({
      response,
      body: `${await response.text()};self.postMessage = () => {};`,
    });
  });
  const started = player.page.waitForEvent("worker");
  await player.openLink("reversi", { game: Reversi.load("f5").save(), level: 1, side: "X" });
  await player.sees("Thinking", "#busy");
  await Promise.all([(await started).waitForEvent("close"), player.press("New game")]);
  assert.equal(await player.page.locator("#busy").isVisible(), false);
});

test("a reply that is found but not yet played never reaches a new game", async (player) => {
  await player.page.clock.install();
  await player.open("#reversi");
  await player.page.clock.pauseAt(Date.now() + 60_000);
  player.frames = () => player.page.clock.runFor(20);
  await player.click([4, 5], 8);
  await player.page.locator("#board:not([aria-busy])").waitFor();
  assert.equal((await savedGame(player)).transcript, "f5");
  await player.press("New game");
  await player.page.clock.runFor(5000);
  assert.equal((await savedGame(player)).transcript, "");
});
