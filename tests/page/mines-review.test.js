// The Minesweeper review, against the engine's own verdicts.

import assert from "node:assert/strict";
import { Minesweeper } from "flipfield";
import { cellName, percent } from "flipfield/board";
import { PHONE, PHONE_ON_ITS_SIDE, pageTests, SHORT_PHONE } from "./support.js";

const test = await pageTests();
const nameOf = (cell) => cellName(cell, "minesweeper");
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

/** The review of a layout after these moves. */
function reviewOf(player, layout, ...moves) {
  const game = Minesweeper.load(layout);
  for (const [row, col, type = "reveal"] of moves) game[type]([row, col]);
  return player.openLink("mines", { game: game.save(), at: 99 });
}

const proofIn = ({ mines, proof }) => ({ mines, numbers: proof });

test(
  "every move shows the engine's verdict, by touch",
  async (player) => {
    const tap = (name) => player.page.getByRole("button", { name, exact: true }).tap();
    const game = carelessGame();
    const verdicts = game.review();
    await player.openLink("mines", { game: game.save() });
    await tap("Review");
    await player.sees("opened a certain mine");
    assert.match(await player.page.textContent("#figures"), /^3BV \d+ of \d+$/);
    await player.page.locator("#progress").waitFor({ state: "hidden" });
    await player.page.getByRole("slider").fill("0");
    for (const [position, { move, verdict, risk }] of verdicts.entries()) {
      const [before, { cell }] = [game.at(move), game.history[move]];
      await player.sees(`Move ${position + 1}, at ${nameOf(cell)}, ${WORDS[verdict]}.`);
      assert.deepEqual(await player.shown("board"), before.board);
      if (risk > 0 && risk < 1) await player.sees(`Its risk was ${percent(risk)}`);
      if (verdict === "forced")
        assert.deepEqual((await player.shown("marks")).risks, before.analyze().probabilities);
      if (verdict === "mine")
        assert.deepEqual(proofIn(await player.marksWith("proof")), before.explain(cell).brief);
      await tap("Next");
    }
    await player.sees(/A mine went off\. It had .*1 certain mine/);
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

test("it answers whether a loss was the player's fault", async (player) => {
  for (const [layout, cell, words] of [
    ["M1E", [0, 0], "was a forced guess. Bad luck. No cell was safe. Its risk was 50%."],
    ["M1EE", [0, 0], "was a needless guess. Its risk was 50%, and another cell was safe."],
    ["1MEE", [0, 1], "opened a certain mine. The outlined 1 needs a mine in this cell."],
    ["M1EEEEEM", [0, 0], "Its risk was 50%, though another had only 20%."],
    ["M1E", [0, 2], "The field is cleared. It had 1 forced guess."],
    ["1MEE", [0, 3], "Won by logic alone: every move was safe."],
  ]) {
    await reviewOf(player, layout, cell);
    await player.sees(words);
  }
});

test("the better move is the nearest safe cell, and any hidden cell is explained", async (player) => {
  await reviewOf(player, "EE1MEEEEEM1", [0, 9]);
  await player.sees("opened a certain mine");
  assert.equal((await player.shown("marks")).hint, undefined);
  await player.press("Better move");
  await player.sees("The ringed cell, row 1, column 9, is safe.");
  await player.click([0, 1]);
  await player.sees("row 1, column 2, has a risk of 50%");
  await player.keys("Shift+End", "Shift+ArrowLeft", "Enter");
  await player.sees("row 1, column 10, is a certain mine. The outlined 1 needs");
});

test("a lost chord names the wrong flag and the mine, and playing on says that the flag is there", async (player) => {
  await reviewOf(player, "1M1E1M1", [0, 3, "flag"], [0, 2, "chord"]);
  await player.sees(
    "The flag at row 1, column 4 was wrong, so the chord opened the ringed mine, row 1, column 2. The outlined 1 needs",
  );
  const { wrongFlags, hint, played } = await player.shown("marks");
  assert.deepEqual([wrongFlags, hint, played], [[[0, 3]], [0, 1], [0, 2]]);
  await player.press("Play on from here");
  await player.sees("Your wrong flag at row 1, column 4 is still there.");
});

test("a wrong flag beside a proof is crossed", async (player) => {
  await reviewOf(player, "EME\n111\nBBB", [0, 0, "flag"], [0, 1]);
  await player.sees("A crossed flag had no mine", "#legend");
  assert.deepEqual((await player.shown("marks")).wrongFlags, [[0, 0]]);
});

/** Lost on the certain mine that has the widest proof. */
function lostExpertGame(seed) {
  const game = new Minesweeper({ rows: 16, cols: 30, mines: 99, seed, noGuess: true });
  game.reveal([8, 15]);
  for (let move = 0; move < 10 * seed; move++) game.reveal(game.hint().cell);
  const size = (cell) => Object.values(game.explain(cell).brief).flat().length;
  game.reveal(game.analyze().mines.toSorted((a, b) => size(b) - size(a))[0]);
  return game;
}

for (const [way, options] of Object.entries({
  upright: SHORT_PHONE,
  "on its side": PHONE_ON_ITS_SIDE,
})) {
  const check = async (player) => {
    async function assertProofInView() {
      await player.sees("outlined");
      await player.frames();
      const { played, hint, proof, mines } = await player.shown("marks");
      const frame = await player.page.locator("#frame").boundingBox();
      for (const cell of [played ?? hint, ...proof, ...mines]) {
        const [x, y] = await player.pointOf(cell);
        assert.ok(
          x > frame.x && y > frame.y && x < frame.x + frame.width && y < frame.y + frame.height,
          `${cell}`,
        );
      }
      await player.assertOnOneScreen();
    }
    for (let seed = 1; seed <= 6; seed++) {
      await player.openLink("mines", { game: lostExpertGame(seed).save() });
      await player.press("Review");
      await assertProofInView();
      await player.press("Better move");
      await player.sees("is safe");
      await assertProofInView();
    }
  };
  test(`every cell that the words name is in view on a phone ${way}`, check, options);
}

test("the player tries their mistakes again, and any safe cell counts", async (player) => {
  await reviewOf(player, "E1MEEEEM1", [0, 0], [0, 7]);
  await player.press("Try my mistakes");
  await player.sees("Mistake 1 of 2", "#readings");
  assert.deepEqual([await player.shown("board"), await player.shown("marks")], [["E1EEEEEE1"], {}]);
  await player.click([0, 2]);
  await player.sees(
    "No. The ringed cell, row 1, column 3, has a risk of 50%. Another cell is safe.",
  );
  await player.press("Nudge");
  await player.sees("Look at what is outlined");
  assert.equal((await player.shown("marks")).hint, undefined);
  await player.click([0, 5]);
  await player.sees("Yes. The ringed cell, row 1, column 6, is safe.");
  await player.press("Next");
  await player.press("Answer");
  await player.sees("row 1, column 7, is safe");
  await player.click([0, 5]);
  await player.press("Next");
  await player.sees("You found 1 of 2");
  assert.deepEqual(await player.entries(), {});
});

test("a forced guess is one to try again only if it was far riskier than the solver's", async (player) => {
  // Nothing is safe. The cell beside the 2 has a mine two times in three, and any far one, one in twelve.
  const layout = [`2M${"E".repeat(5)}M`, `ME${"E".repeat(6)}`];
  for (const [cell, isMistake] of [
    [[1, 1], true],
    [[1, 5], false],
  ]) {
    await reviewOf(player, layout, cell, [0, 1]);
    await player.page.keyboard.press("Home");
    await player.sees("was a forced guess");
    await player.page.locator("#progress").waitFor({ state: "detached" });
    assert.equal(
      await player.page.locator("#stops span").first().getAttribute("class"),
      isMistake ? "grave" : null,
    );
  }
});

test("the figures are those that are known", async (player) => {
  const value = {
    game: Minesweeper.load("EEEMEME").save(),
    ms: "2000",
    clicks: "0",
    helped: "false",
  };
  await player.plant({ "flipfield.mines": JSON.stringify({ version: 1, value }) });
  await player.page.clock.setFixedTime(1e12);
  await player.open("#mines");
  // The second click does nothing, and still counts.
  for (const col of [0, 0, 4, 6]) await player.pick([0, col]);
  await player.press("Review");
  await player.sees("Time 2.0 s · 3BV 3 · 3BV/s 1.50 · Clicks 4 · Efficiency 75%", "#figures");
});

test("a field that is too large to judge says so, and shows no progress", async (player) => {
  await reviewOf(player, `M${"E".repeat(300)}`, [0, 0]);
  await player.sees("Only fields of up to 256×256 can be judged");
  assert.equal(await player.page.locator("#progress").count(), 0);
});
