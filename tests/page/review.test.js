// Whole reviews, against the engine's own verdicts.

import assert from "node:assert/strict";
import { Minesweeper, Reversi } from "flipfield";
import { cellName, percent } from "flipfield/board";
import { LAPTOP, PHONE, pageTests } from "./support.js";

const test = await pageTests();
const WORDS = {
  safe: "was safe",
  forced: "was a forced guess",
  needless: "was a needless guess",
  mine: "opened a certain mine",
};

/** A lost game with flags and every kind of verdict. */
function carelessGame() {
  for (let seed = 0; ; seed++) {
    const game = new Minesweeper({ rows: 9, cols: 9, mines: 16, seed, firstClick: "safe" });
    for (let move = 0; move < 14 && game.status !== "lost" && game.status !== "won"; move++) {
      const doubtful = game
        .analyze()
        .probabilities.flat()
        .findLastIndex((risk) => risk > 0 && risk < 1);
      game.reveal(
        move === 9 && doubtful >= 0 ? [Math.floor(doubtful / 9), doubtful % 9] : game.hint().cell,
      );
    }
    const [flagged, opened] = game.status === "playing" ? game.analyze().mines : [];
    if (!opened) continue;
    game.flag(flagged);
    game.reveal(opened);
    if (new Set(game.review().map(({ verdict }) => verdict)).size === 4) return game;
  }
}

test(
  "every move of a Minesweeper game shows the engine's verdict, by touch",
  async (player) => {
    const tap = (name) => player.page.getByRole("button", { name, exact: true }).tap();
    const game = carelessGame();
    const verdicts = game.review();
    await player.openLink("mines", { game: game.save() });
    await tap("Review");
    await player.sees("that was a certain mine", "#summary");
    assert.match(await player.page.textContent("#figures"), /^3BV \d+ of \d+$/);
    await player.page.locator("#progress").waitFor({ state: "hidden" });
    await player.page.getByRole("slider").fill("0");
    for (const [position, { move, verdict, risk, better }] of verdicts.entries()) {
      await player.sees(`Move ${position + 1} ${WORDS[verdict]}.`);
      const before = game.at(move);
      assert.deepEqual(await player.shown("board"), before.board);
      if (risk) {
        await player.sees(`a risk of ${percent(risk)}`);
        await player.page.waitForFunction(() => document.querySelector("#board").marks.risks);
        const marks = await player.shown("marks");
        assert.deepEqual(marks.risks, before.analyze().probabilities);
        assert.deepEqual(
          [marks.played, marks.hint ?? marks.played],
          [game.history[move].cell, better],
        );
        if (verdict === "needless")
          assert.deepEqual({ mines: marks.mines, numbers: marks.proof }, before.hint().brief);
      }
      await tap("Next");
    }
    await player.sees("A mine went off");
    const guesses = [...verdicts.entries()].filter(([, { risk }]) => risk);
    assert.equal(await player.page.locator("#stops span").count(), guesses.length);
    for (const [position] of guesses) {
      await tap("Next guess");
      await player.sees(`Move ${position + 1} of`, "#readings");
    }
    await player.assertAccessible();
    assert.equal(await player.stored(), undefined);
    await tap("Play on from here");
    await player.sees("No best time", "#best-time-note");
    assert.deepEqual(await player.shown("board"), game.at(verdicts.at(-1).move).board);
  },
  PHONE,
);

/** A whole game on a small board, which is quick to score. */
function smallGame() {
  const board = [".....", "..OX.", "..XO.", ".....", "....."];
  const game = new Reversi({ board, rules: "classic" });
  while (game.turn) game.play(game.moves()[game.history.length % game.moves().length]);
  return game;
}

const REVERSI_WORDS = {
  best: /(was|looks) the best/,
  close: /cost only|not clearly worse/,
  mistake: /was a mistake/,
  decisive: /changed the result/,
};

test("every move of a Reversi game shows the engine's verdict, by keyboard", async (player) => {
  const game = smallGame();
  await player.open("#reversi");
  await player.paste(game.save());
  await player.page.locator("#key-moves button").first().waitFor();
  for (let move = 0; move < game.moveCount; move++) await player.page.keyboard.press("ArrowLeft");
  for (const { move, played, best, verdict } of game.review()) {
    await player.sees(`Move ${move + 1}: `);
    await player.sees(REVERSI_WORDS[verdict], "#headline");
    await player.sees(`Best line: ${cellName(best.cell, "reversi")}`);
    const marks = await player.shown("marks");
    assert.deepEqual(
      [marks.scores, marks.played, marks.hint],
      [[best, played], played.cell, best.cell],
    );
    await player.page.keyboard.press("ArrowRight");
  }
  const first = player.page.locator("#key-moves button").first();
  await first.press("Enter");
  await player.sees(/Move \d+: /.exec(await first.textContent())[0]);
  assert.match(await player.page.getAttribute("#graph", "aria-label"), /Highest .* at the end/);
  for (const id of ["#graph-estimated", "#graph-exact"]) {
    assert.match(await player.page.getAttribute(id, "d"), /^M[\d. -]+L/);
  }
  await player.assertAccessible();
});

const CLUB_GAME =
  "c4e3f4c5d2f3f2c3e6e1c1f5f6e2d1b1d3f1c2b3d6g1g2d7c6b5d8h1g3e7h2h3e8g4g5h5h6c8b8f8g8h4c7h7f7g6b6a7a5b7a2a3a4g7b4b2a1a6a8h8";

for (const [device, options] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  const check = async (player) => {
    const assertOnOneScreen = async () => {
      for (const part of ["#status", "#board", "#steps", "#summary"])
        await player.assertInView(part);
      if (options === LAPTOP) await player.assertInView("#panel");
    };
    await player.open("#reversi");
    await player.paste(`[Event "Club"]\n[Black "B"]\n[White "W"]\n${CLUB_GAME}\n\n[Black "C"]\nf5`);
    await player.sees("Move 55: Black’s b4 decided the game, where h8 wins.", "#summary");
    await player.page.locator("#key-moves button").first().waitFor();
    await player.press("Next mistake");
    await player.page.evaluate(() => scrollTo(0, 0));
    await assertOnOneScreen();

    const lost = Minesweeper.load(
      ["M1".padEnd(60, "E"), ...Array(39).fill("E".repeat(60))].with(39, "M".padStart(60, "E")),
    );
    lost.reveal([39, 59]);
    await player.paste(lost.save());
    await player.sees("a forced guess", "#summary");
    await assertOnOneScreen();
    const [x, y] = await player.pointOf([39, 59]);
    const frame = await player.page.locator("#frame").boundingBox();
    assert.ok(x < frame.x + frame.width && y < frame.y + frame.height, `${x}, ${y}`);
  };
  test(`a review is on one screen of a ${device}, with the cell in question`, check, options);
}

test("the second click of a double click on “Play on from here” does nothing", async (player) => {
  await player.openLink("reversi", { game: smallGame().save(), level: 0, at: 4 });
  await player.sees("After 4 moves", "#readings");
  await player.page.evaluate(() => {
    globalThis.landed = [];
    document.addEventListener("pointerdown", ({ target }) => landed.push(target.id));
  });
  await player.page.locator("#play-on").dblclick();
  await player.sees("Your move");
  assert.deepEqual(await player.page.evaluate(() => landed), ["play-on"]);
});

test("a review shows its progress, and closing it ends the work", async (player) => {
  // This worker sends the first three replies of a job, and then seems to work for ever.
  await player.page.context().route("**/worker.js", async (route) => {
    const response = await route.fetch();
    const stall = "{const send=self.postMessage;let n=0;self.postMessage=(m)=>n++<3&&send(m)}";
    await route.fulfill({ response, body: stall + (await response.text()) });
  });
  await player.openLink("reversi", { game: smallGame().save(), level: 0 });
  const started = player.page.waitForEvent("worker");
  await player.press("Review");
  await player.page.locator('#progress[value="3"]').waitFor();
  await Promise.all([(await started).waitForEvent("close"), player.press("Close")]);
});
