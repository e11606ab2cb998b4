// The Best flip puzzles.

import assert from "node:assert/strict";
import { bestMove } from "flipfield";
import { pageTests } from "./support.js";

const test = await pageTests();
const isDark = (colour) => Math.max(...colour) < 60;
const solve = async (player) => player.click(bestMove(await player.shown("board")).cell);
const openChain = (player) => player.openLink("flip", { board: ".X./.O./XO." });

test("the lessons teach a trap, two traps and then a chain, and lead to a puzzle", async (player) => {
  await player.plant({ "flipfield.flip.settings": '{"version":1,"value":{"counts":true}}' });
  await player.open("#flip");
  for (const [index, waves] of [[2], [4], [1, 1]].entries()) {
    await player.sees(`Lesson ${index + 1} of 3`, "#readings");
    assert.deepEqual(
      bestMove(await player.shown("board")).waves.map(({ length }) => length),
      waves,
    );
    assert.equal((await player.shown("marks")).counts, undefined);
    await solve(player);
    await player.sees("Solved!");
    await player.page.keyboard.press("n");
  }
  await player.sees("Level 1 of 5", "#readings");
  assert.equal((await player.shown("marks")).counts.length, 5);
  assert.deepEqual(await player.listed(), ["Best flip, level 1: Not solved yet"]);
});

test("a puzzle that is solved stays solved, and a harder one has a longer chain", async (player) => {
  await player.open("#flip");
  await player.press("Skip the lessons");
  await solve(player);
  await player.reload();
  await player.sees(/Solved! You turned \d+ stones/);
  for (const button of ["Retry", "Show answer", "Retry", "Harder"]) await player.press(button);
  await player.sees("Level 4", "#readings");
  assert.ok(bestMove(await player.shown("board")).waves.length >= 5);
  assert.deepEqual(await player.listed(), [
    "Best flip, level 4: Not solved yet",
    "Best flip, level 3: Solved",
  ]);
});

test("an answer that was shown is never called solved", async (player) => {
  const answer = "The best move is c3. It turns 2 stones in 2 waves.";
  await openChain(player);
  await player.press("Show answer");
  await player.reload();
  await player.sees(answer);
  await player.press("Retry");
  await player.click([2, 2]);
  await player.sees(answer);
  await player.click([0, 0]);
  await player.sees("This one is done");
});

test(
  "a chain turns wave by wave, and a click during it is not lost",
  async (player) => {
    await player.page.clock.install();
    await openChain(player);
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
  await openChain(player);
  await player.click([2, 2]);
  assert.ok(isDark(await player.colourAt([1, 1], 0.25)));
  await player.press("Retry");
  await player.page.getByLabel("Show every count").check();
  await player.keys("ArrowDown");
  await player.sees("c3: empty, turns 2", "#voice");
});

test("F and a right click place no stone", async (player) => {
  for (const [view, cell] of Object.entries({
    flip: [1, 3],
    reversi: [4, 5],
    playground: [2, 4],
  })) {
    await player.open(`#${view}`);
    const before = await player.stored();
    await player.click(cell, { button: "right" });
    await player.keys("ArrowUp", "ArrowDown", "f");
    assert.deepEqual(await player.stored(), before);
    await player.keys("Enter");
    assert.notDeepEqual(await player.stored(), before);
  }
});
