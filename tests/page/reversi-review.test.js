// The Reversi review, against the engine's own verdicts.

import assert from "node:assert/strict";
import { Reversi } from "flipfield";
import { cellName } from "flipfield/board";
import { LAPTOP, PHONE_ON_ITS_SIDE, pageTests, SHORT_PHONE } from "./support.js";

const test = await pageTests();
const SHORTEST_GAME = "e6f4e3f6g5d6e7f5c5";
const CLUB_GAME =
  "c4e3f4c5d2f3f2c3e6e1c1f5f6e2d1b1d3f1c2b3d6g1g2d7c6b5d8h1g3e7h2h3e8g4g5h5h6c8b8f8g8h4c7h7f7g6b6a7a5b7a2a3a4g7b4b2a1a6a8h8";
const nameOf = (cell) => cellName(cell, "reversi");

/** Its review is exact from the first move, and quick. It has mistakes by both sides, and a pass. */
function smallGame() {
  for (let stride = 1; ; stride++) {
    const game = new Reversi({ board: [".....", ".OX..", ".XO..", "....."], rules: "classic" });
    while (game.turn) game.play(game.moves()[(stride * game.moveCount) % game.moves().length]);
    const hasPass = game.history.some(({ player }, move, all) => player === all[move - 1]?.player);
    if (hasPass && game.winner !== "draw") return game;
  }
}

async function review(player, game) {
  await player.open("#reversi");
  await player.paste(game);
  await player.sees("stones lost", "#players");
}

const WORDS = {
  best: "was the best",
  close: "cost only",
  mistake: "was a mistake",
  decisive: "changed the result",
};

test("every move shows the engine's verdict and scores, and the arrows step from anywhere", async (player) => {
  const game = smallGame();
  await review(player, game.save());
  const key = Number((await player.page.textContent("#readings > span:not(#score)")).match(/\d+/));
  await player.page.locator("#board").focus();
  await player.page.keyboard.press("Home");
  await player.page.getByRole("link", { name: "Library" }).focus();
  for (const { move, played, verdict } of game.review()) {
    const words = move === key ? "(decided the game|cost the most)" : WORDS[verdict];
    await player.sees(new RegExp(`Move ${move + 1}, .*${nameOf(played.cell)}, ${words}`));
    await player.sees("Exact", "#legend");
    const marks = await player.shown("marks");
    const scoresOf = (moves) => moves.map(({ cell, score }) => `${cell} ${score}`).sort();
    assert.deepEqual(
      [scoresOf(marks.scores), marks.played],
      [scoresOf(game.at(move).evaluate({ level: 5 })), played.cell],
    );
    await player.page.keyboard.press("ArrowRight");
  }
  const blamed = game.review().filter(({ verdict }) => /mistake|decisive/.test(verdict));
  assert.equal(await player.page.locator("#moves b").count(), blamed.length);
  await player.sees("pass", "#moves");
  const blacks = game.review().filter(({ move }) => game.history[move].player === "X");
  const mean = blacks.reduce((sum, { cost }) => sum + cost, 0) / blacks.length;
  await player.sees(`Black${mean.toFixed(1)} stones lost a move`, "#players");
  assert.match(await player.page.getAttribute("#graph", "aria-label"), /Highest .* at the end/);
  await player.assertAccessible();
});

test("it leads with the move that decided the game: for sure, or probably", async (player) => {
  const game = smallGame();
  // The last move after which the result under perfect play is another.
  const signs = game.history.map(
    ({ player: mover }, move) =>
      Math.sign(game.at(move).suggest({ level: 5 }).margin) * (mover === "X" ? 1 : -1),
  );
  const last = signs.findLastIndex((sign) => sign !== (game.winner === "X" ? 1 : -1));
  await review(player, game.save());
  await player.sees(new RegExp(`^Move ${last + 1}, [^,]*, decided the game`));
  await player.sees(`After ${last} move`, "#readings");
  await player.page.keyboard.press("End");
  await player.press("Show that move");
  await player.sees(`After ${last} move`, "#readings");

  await review(player, SHORTEST_GAME);
  await player.sees(/^Move \d, White’s .., probably decided the game/);
  assert.match(await player.page.getAttribute("#graph .estimated", "d"), /^M[\d. -]+L/);
});

test("where no move turned the game, it names and shows the loser's costliest", async (player) => {
  // Black is winning throughout, though its move 7 costs 10 stones.
  const game = Reversi.load("classic from ...../.OX../.XO../..... X: c4b4a1d3a4c1d1e1e3a3a2");
  await review(player, game.save());
  await player.sees("Move 2, White’s b4, cost the most: 4 stones.");
  await player.sees("After 1 move", "#readings");
});

test("a variation can be walked, reloaded and sent, stores nothing, and one button leaves it", async (player) => {
  await player.openLink("reversi", { game: SHORTEST_GAME, level: 0, at: 8 });
  await player.pick([0, 0]);
  await player.sees("No move at a1");
  await player.press("Previous");
  const line = Reversi.load(SHORTEST_GAME).at(7);
  for (let move = 0; move < 3; move++) {
    const cell = line.moves().findLast((each) => nameOf(each) !== "f5");
    await player.click(cell);
    line.play(cell);
    await player.showsBoard(line.board);
  }
  await player.sees("The best move looks to be");
  await player.sees(/Depth \d+, ~ is an estimate/, "#legend");
  await player.page.keyboard.press("ArrowLeft");
  await player.sees("and 2 tried", "#readings");
  const link = await player.copied();
  for (const [key, moves] of [
    ["Home", 0],
    ["End", 10],
    ["ArrowLeft", 9],
    ["ArrowLeft", 8],
    ["ArrowLeft", 7],
    ["ArrowRight", 8],
  ]) {
    await player.page.keyboard.press(key);
    await player.showsBoard(line.at(moves).board);
  }
  await player.page.waitForURL(/at=8&from=7&line=/);
  await player.reload();
  await player.showsBoard(line.at(8).board);
  await player.press("Back to the game");
  await player.showsBoard(line.at(7).board);
  await player.page.locator("#moves .variation button").last().click();
  await player.showsBoard(line.board);
  await (await player.newTab(new URL(link).hash)).showsBoard(line.at(9).board);
  assert.deepEqual(await player.entries(), {});
  await player.open(new URL(link).hash.replace(/line=\w+/, "line=a1a2"));
  await player.sees("could not be played");
});

test("the search rests in a hidden tab, and after a while", async (player) => {
  const { page } = player;
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    globalThis.sent = 0;
    Worker.prototype.postMessage = function (message) {
      sent++;
      postMessage.call(this, message);
    };
  });
  async function isAtWork() {
    await page.waitForTimeout(100);
    const before = await page.evaluate(() => sent);
    return page
      .waitForFunction((count) => sent > count, before, { timeout: 2500 })
      .then(
        () => true,
        () => false,
      );
  }
  await page.clock.install();
  await player.openLink("reversi", { game: new Reversi().save(), level: 0, at: 0 });
  await player.sees("Depth", "#legend");
  await player.setHidden(true);
  assert.equal(await isAtWork(), false);
  await player.setHidden(false);
  await player.sees("Depth", "#legend");
  await page.clock.fastForward(21_000);
  assert.equal(await isAtWork(), false);
  const before = await page.evaluate(() => sent);
  await player.press("Think on");
  await page.waitForFunction((count) => sent > count + 1, before);
});

test("a pasted position is analysed under either rules, and for either side", async (player) => {
  const board = ["....", ".OX.", ".XOX", "O..."];
  async function assertScores(options) {
    await player.sees(`${options.rules} rules`, "#reading .note");
    await player.sees(
      new RegExp(`${options.player === "O" ? "White" : "Black"}’s final lead · Exact`),
      "#legend",
    );
    const [best] = new Reversi({ board, ...options }).evaluate({ level: 5 });
    assert.equal((await player.shown("marks")).scores[0].score, best.score);
  }
  await player.open("#reversi");
  await player.paste(board.join("\n"));
  await assertScores({ rules: "classic" });
  await player.press("Use chain rules");
  await assertScores({ rules: "chain" });
  await player.press("White moves");
  await player.sees("White to move");
  await player.reload();
  await assertScores({ rules: "chain", player: "O" });
  await player.paste(`O to move:\n${board.join("\n")}`);
  await assertScores({ rules: "classic", player: "O" });

  await player.paste(`${Reversi.load(CLUB_GAME).at(54).board.join("").replaceAll(".", "-")} X;`);
  await player.sees("The best move is h8. Outlook: a win for Black by 2.");
  await player.press("Use chain rules");
  await player.sees("Read under chain rules", "#reading");
});

test(
  "the player tries their mistakes again, and any move that is as good counts",
  async (player) => {
    const game = smallGame();
    const loser = game.winner === "X" ? "O" : "X";
    const mistakes = game
      .review()
      .filter(
        ({ move, verdict }) =>
          game.history[move].player === loser && /mistake|decisive/.test(verdict),
      );
    assert.ok(mistakes.length > 1);
    await player.openLink("reversi", { game: game.save(), level: 1, side: loser, at: 99 });
    await player.press("Try my mistakes");
    for (const [index, { move, played, best }] of mistakes.entries()) {
      const before = game.at(move);
      await player.sees(`Mistake ${index + 1} of ${mistakes.length}`, "#readings");
      assert.deepEqual(
        [await player.shown("board"), await player.shown("marks")],
        [before.board, { legal: before.moves() }],
      );
      await player.pick(played.cell);
      await player.sees(`No: ${nameOf(played.cell)} is the move that was played`);
      await player.assertOnOneScreen();
      await player.press("Try another");
      await player.press("Nudge");
      await player.sees(`Look at row ${best.cell[0] + 1}`);
      if (index === 0) await player.press("Answer");
      else
        await player.pick(
          before.evaluate({ level: 5 }).findLast(({ score }) => score === best.score).cell,
        );
      await player.sees(index === 0 ? `The best move is ${nameOf(best.cell)}` : /^Yes/);
      await player.press("Next");
    }
    await player.sees(`You found ${mistakes.length - 1} of ${mistakes.length}`);
    await player.press("Back to the review");
    await player.showsBoard(game.board);
    assert.deepEqual(await player.entries(), {});
  },
  { ...SHORT_PHONE, isMobile: false, hasTouch: false },
);

for (const [device, options] of Object.entries({
  laptop: LAPTOP,
  phone: SHORT_PHONE,
  "phone on its side": PHONE_ON_ITS_SIDE,
})) {
  const check = async (player) => {
    await player.open("#reversi");
    await player.paste(`[Event "Club"]\n[Black "B"]\n[White "W"]\n${CLUB_GAME}\n\n[Black "C"]\nf5`);
    await player.sees("Game 1 of 2", "#readings");
    const layout = () =>
      Promise.all(["#board", "#controls"].map((part) => player.page.locator(part).boundingBox()));
    await player.frames();
    const before = await layout();
    await player.sees("Move 55, Black’s b4, decided the game.");
    await player.sees("Exact", "#legend");
    assert.deepEqual(await layout(), before);
    await player.assertOnOneScreen();
  };
  test(`a review is on one screen of a ${device}, and nothing moves as it fills`, check, options);
}

test("a move in a review belongs to its history entry, and a link always opens its own", async (player) => {
  await review(player, SHORTEST_GAME);
  await player.page.getByRole("slider").fill("3");
  const link = await player.copied();
  await player.turnTo("Library");
  await player.page.goBack();
  await player.sees("After 3 moves", "#readings");
  for (const open of [
    () => player.paste(link),
    () => player.paste(link),
    () => player.page.goto(link),
  ]) {
    await player.press("Next");
    await player.sees("After 4 moves", "#readings");
    await open();
    await player.sees("After 3 moves", "#readings");
  }
  await player.press("Close");
  await player.reload();
  await player.sees("Black wins, 13 to 0");
});

test("playing on gives the person the move, in a game that is kept", async (player) => {
  await player.openLink("reversi", { game: SHORTEST_GAME, level: 0, at: 7 });
  await player.page.getByRole("button", { name: "Play on from here" }).dblclick();
  await player.sees("Your move. You are White");
  await player.page.keyboard.press("n");
  await player.sees("The game that you left is in the Library");
  assert.deepEqual(await player.listed(), ["Reversi, level 2, classic: 7 moves in, 3–8"]);
});

test("after playing on, the player's mistakes are only their own", async (player) => {
  const game = smallGame();
  const { player: side } = game.history.at(-1);
  assert.ok(
    game.review().some(({ move, cost }) => game.history[move].player === side && cost >= 4),
  );
  await player.openLink("reversi", { game: game.save(), level: 0, at: game.moveCount - 1 });
  await player.press("Play on from here");
  await player.sees("Your move");
  await player.pick(game.at(game.moveCount - 1).suggest({ level: 5 }).cell);
  await player.sees(/win|draw/);
  await player.reload();
  await player.press("Review");
  await player.sees("stones lost", "#players");
  assert.ok(await player.page.getByRole("button", { name: "Try my mistakes" }).isDisabled());
});

test("a review is worked out once, Back returns to its game, and N starts another", async (player) => {
  const { page } = player;
  await player.openLink("reversi", { game: SHORTEST_GAME, level: 0 });
  await player.press("Review");
  await player.sees("stones lost", "#players");
  await page.goBack();
  await player.sees("Black wins, 13 to 0");
  await page.context().route("**/worker-*.js", () => {});
  await player.reload();
  await page.goForward();
  await player.sees("stones lost", "#players");
  await player.sees("probably decided the game");
  await page.keyboard.press("n");
  await player.sees("Your move");
});

test("a resigned game has its result and its turning move", async (player) => {
  const tags = '[Result "0-1"]\n[Termination "resignation"]';
  await review(player, `${tags}\n${CLUB_GAME.slice(0, 2 * 56)}`);
  await player.sees(/^Move 55, Black’s b4, decided the game.*Black resigned, so White wins/);
  await player.page.keyboard.press("End");
  await player.sees("Black resigned", "#occasion");
  await player.press("Close");
  await player.sees("Black resigned, so White wins");
});

test("a practice outlives a reload, its link opens the position on show, and Back returns to the review", async (player) => {
  const game = smallGame();
  const [, second] = game
    .review()
    .filter(
      ({ move, verdict }) => game.history[move].player === "X" && /mistake|decisive/.test(verdict),
    );
  await review(player, game.save());
  await player.page.keyboard.press("End");
  await player.page.getByRole("button", { name: /by Black: try again/ }).click();
  await player.press("Skip");
  await player.reload();
  await player.sees("Mistake 2 of", "#readings");
  await (await player.newTab(new URL(await player.copied()).hash)).showsBoard(
    game.at(second.move).board,
  );
  await player.page.goBack();
  await player.sees("stones lost", "#players");
  await player.showsBoard(game.board);
  await player.page.goForward();
  await player.sees("Mistake 2 of", "#readings");
});

test("exact live scores correct the list", async (player) => {
  const game = smallGame();
  const blamed = game.review().find(({ verdict }) => verdict === "mistake");
  await review(player, game.save());
  // As if the review had only estimated that move, and had missed the mistake.
  await player.page.evaluate((move) => {
    const key = Object.keys(sessionStorage).find((name) => name.includes("review."));
    const item = JSON.parse(sessionStorage[key]);
    const finding = item.value.findings[move];
    Object.assign(finding, {
      verdict: "close",
      cost: 1,
      played: { ...finding.played, exact: false },
    });
    sessionStorage[key] = JSON.stringify(item);
  }, blamed.move);
  await player.reload();
  const item = player.page.locator(`#moves [data-move="${blamed.move}"]`);
  assert.equal(await item.locator("b").count(), 0);
  await item.click();
  await player.sees(`−${blamed.cost}`, `#moves [data-move="${blamed.move}"]`);
});

test("a line that ends early explains its lead", async (player) => {
  await player.openLink("reversi", { game: SHORTEST_GAME.slice(0, -2), level: 0, at: 8 });
  await player.pick([4, 2]);
  await player.sees(
    "Black wins, 13 to 0. The winner is given the 51 empty cells, so the lead counts as 64.",
  );
});

test("a file's games are found by name, store nothing, and outlive a reload", async (player) => {
  const { page } = player;
  const game = (number) =>
    `[Event "Open"]\n[Black "B${number}x"]\n{${"long ".repeat(150)}}\n1. f5 ${number ? "d6" : "f5"} *\n\n`;
  await player.open("#playground");
  await player.drop(Array.from({ length: 4000 }, (_, number) => game(number)).join(""));
  await player.press("Game 2 of 4000: choose another");
  await page.getByRole("button", { name: "B0x" }).click();
  await player.sees(/That game was not opened\. .*cannot be played/, "dialog");
  await page.getByLabel("Search by name").fill("b3999");
  await player.sees(/^1 game/, "dialog .note");
  await page.getByRole("button", { name: "B3999x" }).click();
  await player.sees("B3999x", "#players");
  await page.keyboard.press("ArrowLeft");
  await player.reload();
  await player.sees("After 1 move", "#readings");
  await player.sees("B3999x", "#players");
  assert.equal(Object.keys(await player.entries()).length, 1);
  await page.goBack();
  await player.sees("Reversi 5×6", "#readings");
});

test("moves that fit both sets of rules say which was taken, and a refusal stays beside its text", async (player) => {
  await player.open("#reversi");
  await player.press("Open");
  const field = player.page.getByLabel("Paste a game");
  await field.fill("f5 f5");
  await player.press("Open it");
  await player.sees("cannot be played", "#open-problem");
  await field.fill("f5d6");
  await player.press("Open it");
  await player.press("Use chain rules");
  await player.sees("Use classic rules", "#reading");
  await player.paste(Reversi.load("f5d6c3").save());
  await player.sees("After 3 moves", "#readings");
  assert.equal(await player.page.textContent("#reading"), "");
});
