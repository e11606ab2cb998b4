// Playing Reversi.

import assert from "node:assert/strict";
import { Reversi } from "flipfield";
import { pageTests } from "./support.js";

const test = await pageTests();
/** A pass comes with its next move, f8. */
const BEFORE_A_PASS = "e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8";
const savedGame = async (player) => Reversi.load((await player.stored()).game);

/** The computer does not wait for its last move to be seen. */
const hurry = (player) =>
  player.page.addInitScript(() => {
    const { setTimeout: wait } = globalThis;
    globalThis.setTimeout = (action, ms) => wait(action, ms === 300 ? 0 : ms);
  });

async function playToTheEnd(player) {
  for (;;) {
    await player.sees(/Your move|win|draw/);
    const game = await savedGame(player);
    if (!game.turn) return game;
    await player.pick(game.moves()[0]);
  }
}

test("a game against the computer is played to its end, with a hint, and copied", async (player) => {
  await hurry(player);
  await player.open("#reversi");
  await player.set({ Opponent: "1", "You play": "O", Rules: "classic" });
  await player.sees("Level 1 · Classic rules", "#readings");
  await player.sees("Your move. You are White");
  assert.equal(await player.page.getByRole("button", { name: "Review" }).count(), 0);
  await player.press("Hint");
  const { hint, scores } = await player.marksWith("hint");
  const expected = (await savedGame(player)).evaluate({ level: 4 });
  assert.deepEqual([hint, scores], [expected[0].cell, expected]);
  const game = await playToTheEnd(player);
  await player.sees({ O: "You win", X: "Black wins", draw: "A draw" }[game.winner]);
  assert.equal(await player.copied("Copy as PGN"), game.toPgn());
  assert.equal(await player.copied("Copy the moves"), game.transcript);
  await player.set({ Opponent: "2" });
  await player.sees("Level 1", "#readings");
  await player.press("Undo");
  await player.sees("Your move");
  const won = game.winner === "O" ? "1" : "0";
  assert.deepEqual(await player.statistics(), [["Reversi, level 1", "1", won, won, "–"]]);
});

test("a game counts unless the computer has moved at two levels", async (player) => {
  await hurry(player);
  await player.open("#reversi");
  for (const levels of [["0", "3", "2"], ["1"]]) {
    await player.set({ Opponent: "2" });
    await player.press("New game");
    await player.pick([4, 5]);
    await player.sees("White played", "#narration");
    for (const level of levels) await player.set({ Opponent: level });
    await playToTheEnd(player);
  }
  assert.deepEqual(
    (await player.statistics()).map((row) => row.slice(0, 2)),
    [["Reversi, level 2", "1"]],
  );
});

test("settings in any order give the same untouched game", async (player) => {
  const changes = Object.entries({ "You play": "O", Rules: "classic", Opponent: "3" });
  await player.open("#reversi");
  for (const order of ["012", "120", "201", "210"]) {
    await player.set({ "You play": "X", Rules: "chain", Opponent: "2" });
    await player.set(Object.fromEntries([...order].map((index) => changes[index])));
    await player.sees("Your move. You are White");
    const { level, side, game } = await player.stored();
    const { rules, moveCount } = Reversi.load(game);
    assert.deepEqual([rules, side, level, moveCount], ["classic", "O", "3", 1]);
  }
  assert.deepEqual(await player.listed(), []);
});

test("no change of settings hands the person's stones to the computer", async (player) => {
  for (const [level, change] of [
    [2, { "You play": "O" }],
    [2, { Rules: "classic" }],
    [0, { Opponent: "2", "You play": "O" }],
  ]) {
    await player.openLink("reversi", { game: new Reversi().save(), level });
    await player.pick([4, 5]);
    if (level === 0) await player.pick([5, 3]);
    await player.sees("White played", "#narration");
    await player.set(change);
    await player.press("Settings");
    await player.sees("from the next game", "#settings-note");
    await player.sees(/Your move\. You are Black|Black to move/);
    assert.equal((await savedGame(player)).moveCount, 2);
  }
});

test("two friends see a pass, and it outlives a reload", async (player) => {
  await player.openLink("reversi", { game: BEFORE_A_PASS, level: 0 });
  await player.click([0, 0]);
  await player.sees("White to move. No move at a1");
  await player.click([7, 5]);
  await player.sees("White played f8", "#narration");
  await player.reload();
  await player.sees("Black had no move, and passed. White to move");
});

test("a pass stays on show until the person has seen it, and the computer's moves store no visit", async (player) => {
  await player.openLink("reversi", { game: `${BEFORE_A_PASS}f8`, level: 1 });
  await player.sees("You had no move, and passed. Your move. You are Black.");
  assert.deepEqual(await player.entries(), {});
});

test("games against the computer vary", async (player) => {
  await hurry(player);
  const games = new Set();
  const items = Array.from({ length: 8 }, (_, seed) => {
    const state = { game: new Reversi().save(), level: "2", side: "X", seed: `${100 * seed}` };
    return [
      `flipfield.game.s${seed}`,
      JSON.stringify({ version: 2, value: { view: "reversi", state, changed: 1 } }),
    ];
  });
  await player.plant(Object.fromEntries(items));
  for (const seed of items.keys()) {
    await player.open(`#reversi?id=s${seed}`);
    for (let move = 0; move < 5; move++) {
      await player.pick((await player.marksWith("legal")).legal[0]);
      await player.sees(/Your move|win/);
    }
    games.add((await savedGame(player)).transcript);
  }
  assert.ok(games.size >= 3, `${games.size} games`);
});

test("a search shows that it is at work, and its move never reaches another game", async (player) => {
  await player.page.clock.install();
  await player.open("#reversi");
  await player.page.clock.pauseAt(Date.now() + 60_000);
  await Promise.all([player.page.waitForEvent("worker"), player.pick([4, 5])]);
  await player.sees("Thinking", "#busy");
  await player.page.keyboard.press("n");
  await player.sees("The game that you left is in the Library");
  await player.page.clock.runFor(5000);
  const counts = Object.values(await player.entries()).map(
    ({ state }) => Reversi.load(state.game).moveCount,
  );
  assert.deepEqual([counts.sort(), await player.page.isVisible("#busy")], [[0, 1], false]);
});

test("if the worker fails the page says so, and the computer can try again", async (player) => {
  await player.page
    .context()
    .route(
      "**/worker-*.js",
      (route) => route.fulfill({ contentType: "text/javascript", body: "throw 1" }),
      { times: 1 },
    );
  await player.open("#reversi");
  await player.pick([4, 5]);
  await player.sees("The engine stopped");
  assert.equal(await player.page.isVisible("#busy"), false);
  await player.press("Try again");
  await player.sees("White played", "#narration");
});
