// No word or number breaks, or runs out of its box, in any view: on a narrow screen, and in a wide font.

import assert from "node:assert/strict";
import { Minesweeper, Reversi } from "flipfield";
import { pageTests } from "./support.js";

const test = await pageTests();
const SCREENS = [
  [320, 640],
  [390, 844],
  [640, 360],
  [768, 1024],
  [900, 600],
  [1280, 650],
  [1920, 1080],
];
const CLUB_GAME =
  "c4e3f4c5d2f3f2c3e6e1c1f5f6e2d1b1d3f1c2b3d6g1g2d7c6b5d8h1g3e7h2h3e8g4g5h5h6c8b8f8g8h4c7h7f7g6b6a7a5b7a2a3a4g7b4b2a1a6a8h8";

/** Runs in the page: the words that lie on two lines, or outside the button or the page that has them. */
function misfits() {
  const found = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const holder = node.parentElement;
    if (!holder.checkVisibility() || holder.closest(".unseen, textarea, option")) continue;
    const box = (
      holder.closest("button, a.primary, #readings, #win div") ?? document.body
    ).getBoundingClientRect();
    for (const { 0: word, index } of node.data.matchAll(/[\p{L}\d]+([:.’][\p{L}\d]+)*/gu)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const lines = new Set([...range.getClientRects()].map(({ top }) => Math.round(top)));
      const { left, right, top, bottom } = range.getBoundingClientRect();
      const isOut =
        left < box.left - 1 ||
        right > box.right + 1 ||
        (holder.closest("button") && (top < box.top - 3 || bottom > box.bottom + 3));
      if (lines.size > 1 || isOut) found.push(word);
    }
  }
  return found;
}

async function assertFits(player, what) {
  const { page } = player;
  await page.evaluate(() => {
    document.body.style.fontFamily = '"DejaVu Sans", Verdana, sans-serif';
  });
  const found = [];
  for (const [width, height] of SCREENS) {
    await page.setViewportSize({ width, height });
    await player.frames();
    found.push(...(await page.evaluate(misfits)).map((word) => `${word} at ${width} px`));
  }
  assert.deepEqual(found, [], what);
}

test("the first screen, the Playground and the puzzles", async (player) => {
  for (const view of ["home", "playground", "flip"]) {
    await player.open(`#${view}`);
    await assertFits(player, view);
  }
  await player.press("Settings");
  await assertFits(player, "settings");
});

test("Reversi, and its review", async (player) => {
  await player.open("#reversi");
  await assertFits(player, "a new game");
  await player.openLink("reversi", { game: Reversi.load(CLUB_GAME).save(), level: 0, at: 50 });
  await player.sees(/Exact/, "#legend");
  await assertFits(player, "a review");
});

test("Minesweeper from start to review, and the Library", async (player) => {
  await player.open("#mines");
  await player.size("Intermediate");
  await assertFits(player, "a new game");
  await player.size("Expert");
  await player.pick([8, 8]);
  await player.sees("Each number");
  const game = Minesweeper.load((await player.stored()).game);
  const safe = game.layout.flatMap((row, at) =>
    [...row.matchAll(/E/g)].map(({ index }) => [at, index]),
  );
  await player.page.locator("#board").evaluate((board, all) => {
    for (const cell of all) board.dispatchEvent(new CustomEvent("pick", { detail: { cell } }));
  }, safe);
  await player.sees("best time");
  await assertFits(player, "a win");
  await player.press("Review");
  await assertFits(player, "a review");
  await player.press("Try this board again");
  await player.press("Hint");
  await player.press("Show me");
  await player.sees("ringed");
  await assertFits(player, "a hint");
  await player.listed();
  await player.page
    .locator(".records details")
    .evaluateAll((all) => all.map((each) => each.setAttribute("open", "")));
  await assertFits(player, "the Library");
});
