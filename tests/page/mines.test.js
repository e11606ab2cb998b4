// The Minesweeper view.

import assert from "node:assert/strict";
import { Minesweeper } from "flipfield";
import { PHONE, pageTests } from "./support.js";

const test = await pageTests();

const savedGame = async (player) => Minesweeper.load((await player.stored()).game);
const openLayout = (player, layout) =>
  player.openLink("mines", { game: Minesweeper.load(layout).save() });

/** Plays by logic alone, which wins because the page's boards need no guess. */
async function win(player, open) {
  await open([4, 4]);
  await player.sees(/Each number|cleared/);
  for (
    let game = await savedGame(player);
    game.status === "playing";
    game = await savedGame(player)
  ) {
    const { cell, kind } = game.hint();
    assert.equal(kind, "safe");
    await open(cell);
  }
  await player.sees(/You win! That is your best time!.*Time \d+\.\d s 3BV\/s [\d.]+ Best/);
}

/** An Intermediate game, after its first click. */
async function start(player) {
  do {
    await player.size("Intermediate");
    await player.pick([8, 8]);
    await player.sees(/Each number|cleared/);
  } while ((await savedGame(player)).status !== "playing");
}

/** Plays on to a win or a loss, within one script. */
async function finish(player, isWon = true) {
  const game = await savedGame(player);
  const cells = [];
  while (game.status === "playing") {
    cells.push((!isWon && game.analyze().mines[0]) || game.hint().cell);
    game.reveal(cells.at(-1));
  }
  await player.page.locator("#board").evaluate((board, all) => {
    for (const cell of all) board.dispatchEvent(new CustomEvent("pick", { detail: { cell } }));
  }, cells);
  await player.sees(isWon ? "You win" : "That was a mine");
}

/** Returns a function that lets milliseconds pass. Timers keep their own pace. */
async function withClock(player) {
  let now = 1e12;
  const pass = (ms) => {
    now += ms;
    return player.page.clock.setFixedTime(now);
  };
  await pass(0);
  return pass;
}

async function typeSize(player, ...size) {
  for (const [index, label] of ["Rows", "Columns", "Mines"].entries()) {
    await player.page.getByLabel(label, { exact: true }).fill(`${size[index]}`);
  }
}

test("a game is won and reviewed with the keyboard alone", async (player) => {
  const { keyboard } = player.page;
  await player.open();
  for (const key of [...Array(5).fill("Tab"), "Enter"]) await keyboard.press(key);
  await player.sees("the first is always safe");
  for (let count = 0; count < 4; count++) await keyboard.press("Tab");
  await player.sees("row 5, column 5: hidden", "#voice");
  await win(player, async ([row, col]) => {
    const keys = [
      "PageUp",
      "Home",
      ...Array(row).fill("ArrowDown"),
      ...Array(col).fill("ArrowRight"),
    ];
    for (const key of [...keys, "Enter"]) await keyboard.press(key);
  });
  for (const key of [...Array(4).fill("Tab"), "Enter"]) await keyboard.press(key);
  await player.sees("Won by logic alone");
  assert.equal(await player.page.evaluate(() => document.activeElement.id), "status");
  await player.sees(/Time.*3BV.*3BV\/s.*Clicks.*Efficiency/, "#figures");
  await keyboard.press("ArrowLeft");
  await player.sees("was safe");
  const { length } = (await savedGame(player)).review();
  await player.reload();
  await player.sees(`Move ${length} of ${length}`, "#readings");
  await player.turnTo("Library");
  await player.sees(/Beginner, no guessing111\d+\.\d s/, "#statistics");
});

test(
  "a game is won by double taps, and none adds a click",
  async (player) => {
    await player.open("#mines");
    let taps = 0;
    await win(player, async (cell) => {
      const [touch, point] = [await player.fingers(), await player.pointOf(cell)];
      // The events carry their own times, so that a busy machine cannot part the two halves.
      const timestamp = Date.now() / 1000;
      for (const [index, type] of ["Start", "End", "Start", "End"].entries())
        await touch(type, ...(type === "Start" ? [point] : []), timestamp + index / 20);
      taps++;
    });
    assert.equal((await player.stored()).clicks, `${taps}`);
  },
  PHONE,
);

test(
  "an expert game is won at speed by a mouse that slides, and no click is dropped",
  async (player) => {
    const { mouse } = player.page;
    await player.open("#mines");
    await player.size("Expert");
    await player.pick([8, 8]);
    await player.sees("Each number");
    const [[left, top], size] = [await player.pointOf([0, 0]), await player.cellSize()];
    assert.ok(size >= 30, `${size}`);
    const game = await savedGame(player);
    while (game.status === "playing") {
      const { cell } = game.hint();
      game.reveal(cell);
      const [x, y] = [left + cell[1] * size, top + cell[0] * size];
      // The button goes down before the pointer has arrived.
      await Promise.all([
        mouse.move(x + (cell[1] ? -size : size), y),
        mouse.down(),
        mouse.move(x, y),
        mouse.up(),
      ]);
    }
    await player.sees("You win");
    assert.deepEqual((await savedGame(player)).history, game.history);
  },
  { viewport: { width: 1280, height: 650 } },
);

test("a stray key after a right click plays nothing", async (player) => {
  await openLayout(player, ["1EEE", "EMEM"]);
  await player.click([1, 1], { button: "right" });
  await player.page.mouse.move(0, 0);
  for (const key of ["f", "Space"]) await player.page.keyboard.press(key);
  assert.deepEqual(await player.shown("board"), ["1EEE", "EFEE"]);
});

test(
  "on an upright field the words name a cell as its labels do, also once the phone is turned",
  async (player) => {
    await openLayout(player, ["MMEEEEEEEEEE", "221EEEEEEEEM", ...Array(8).fill("E".repeat(12))]);
    await player.press("Hint");
    await player.press("Show me");
    const [row, col] = (await player.marksWith("hint")).hint.map((index) => index + 1);
    assert.notEqual(row, col);
    await player.sees(`row ${col}, column ${row}`);
    await player.page.setViewportSize({ width: 844, height: 390 });
    await player.sees(`row ${row}, column ${col}`);
  },
  PHONE,
);

test(
  "Flag mode, the zoom and the place on a large board outlive a reload",
  async (player) => {
    await player.open("#mines");
    await player.size("Expert");
    await player.press("Flag");
    await player.keys("PageDown", "PageDown");
    await player.press("Zoom out");
    const before = await player.pointOf([8, 27]);
    await player.reload();
    const after = await player.pointOf([8, 27]);
    assert.ok(Math.hypot(after[0] - before[0], after[1] - before[1]) < 2, `${before} ${after}`);
    await player.page.waitForTimeout(200);
    await player.page.touchscreen.tap(...after);
    await player.sees("Mines left 98", "#readings");
    await player.press("New game");
    assert.equal(
      await player.page.getByRole("button", { name: "Flag", pressed: false }).count(),
      1,
    );
  },
  PHONE,
);

test("the mouse flags, chords, loses and undoes; a loss marks wrong flags", async (player) => {
  await openLayout(player, ["1EEE", "EMEM", "EEEE"]);
  await player.click([2, 0], { button: "middle" });
  await player.click([1, 1], { button: "right" });
  await player.click([0, 0], { button: "middle" });
  assert.deepEqual((await savedGame(player)).board, ["11EE", "1FEE", "EEEE"]);
  await player.sees("The cell at row 1, column 1 shows 1", "#narration");
  assert.doesNotMatch(await player.page.textContent("#status"), /shows/);
  await player.click([2, 3], { button: "right" });
  await player.click([1, 3]);
  await player.sees("That was a mine");
  assert.deepEqual((await player.shown("marks")).wrongFlags, [[2, 3]]);
  await player.press("Undo");
  assert.equal((await savedGame(player)).status, "playing");
});

test(
  "a hint first says that there is a safe move, then proves it in view",
  async (player) => {
    await openLayout(player, [`M1E${"E".repeat(40)}`]);
    await player.press("Hint");
    await player.sees("There is a safe move");
    await player.press("Show me");
    await player.sees("row 1, column 4. The field has 1 mine, and the outlined 1 holds it");
    for (const col of [1, 3]) {
      const [x] = await player.pointOf([0, col]);
      assert.ok(x > 30 && x < 390, `${x}`);
    }
    await player.pick([0, 1]);
    await player.sees("holds it");
    await player.keys("ArrowUp", "ArrowRight", "ArrowLeft", "Enter");
    assert.equal((await savedGame(player)).board[0][3], "B");
  },
  PHONE,
);

test(
  "a long press flags after the time that is set, in Flag mode too",
  async (player) => {
    await player.open("#mines");
    await player.set({ "A long press takes": "200" });
    await player.press("Flag");
    await player.reload();
    assert.equal(await player.shown("longPress"), 200);
    await player.page.evaluate(() => scrollTo(0, 0));
    await player.page.waitForTimeout(200);
    await player.page.evaluate(() => {
      navigator.vibrate = () => Object.assign(globalThis, { isLong: true });
    });
    const finger = await player.rest([2, 2]);
    await player.page.waitForFunction(() => globalThis.isLong);
    await finger.lift();
    await player.sees("Mines left 9", "#readings");
    assert.equal((await savedGame(player)).moveCount, 1);
  },
  PHONE,
);

test("finished numbers are drawn faintly", async (player) => {
  await openLayout(player, ["1M1EEM"]);
  await player.click([0, 1], { button: "right" });
  const bright = await player.colourAt([0, 0]);
  await player.set({ "Dim finished numbers": true });
  assert.ok((await player.colourAt([0, 0]))[0] > bright[0] + 50);
  assert.deepEqual(await player.colourAt([0, 2]), bright);
});

test("risks come with a legend, and end with the game", async (player) => {
  await openLayout(player, ["1M".padEnd(255, "E").concat("M")]);
  await player.press("Risks");
  await player.sees("chance of a mine; <1% where no figure is shown", "#legend");
  await player.keys("End");
  await player.sees("hidden, risk <1%", "#voice");
  await start(player);
  assert.deepEqual(
    [(await player.stored()).helped, (await player.shown("marks")).risks],
    ["false", undefined],
  );
});

test(
  "a size that is refused is explained with its remedy, and the boxes follow the game",
  async (player) => {
    const { page } = player;
    await player.open("#mines");
    await player.size("Expert");
    await page.locator("#readings > button").click();
    assert.deepEqual(
      await page.locator("[type=number]").evaluateAll((all) => all.map(({ value }) => value)),
      ["16", "30", "99"],
    );
    for (const [size, words] of [
      [["", 9, 9], "whole numbers"],
      [[2.5, 9, 9], "whole numbers"],
      [[9, 9, -1], "mines from 0"],
      [[257, 9, 9], "the limit here is 256×256. Use a smaller field, or untick"],
      [[2000, 2000, 9], /the limit here is 1024×1024\. Use a smaller field\.$/],
      [[12, 13, 500], "12×13 holds 0 to 155. Use fewer mines"],
    ]) {
      await typeSize(player, ...size);
      await player.press("Start");
      await player.sees(words, "#size-problem");
    }
    await player.assertInView("#size-problem");
    await typeSize(player, 2, 2, 1);
    await player.press("Start");
    await player.pick([0, 0]);
    await player.sees("untick “New games need no guessing”");
    await page.locator("#readings > button").click();
    await page.getByLabel("need no guessing").uncheck();
    await typeSize(player, 12, 13, 0);
    await player.press("Start");
    const { rows, cols, mines, noGuess } = (await savedGame(player)).options;
    assert.deepEqual([rows, cols, mines, noGuess], [12, 13, 0, false]);
  },
  PHONE,
);

test("a 256×256 field draws only what is in view, and picks made while its mines are laid play nothing", async (player) => {
  await player.open("#mines");
  await player.page.locator("#readings > button").click();
  await typeSize(player, 256, 256, 9000);
  await player.press("Start");
  await player.page.locator("#board").evaluate((board) => {
    for (const at of [128, 0, 255])
      board.dispatchEvent(new CustomEvent("pick", { detail: { cell: [at, at] } }));
  });
  await player.sees("Opened", "#narration");
  assert.deepEqual([(await savedGame(player)).moveCount, (await player.stored()).clicks], [1, "1"]);
  assert.ok((await player.page.locator("canvas").boundingBox()).width <= 1280);
});

test("undoing a flag keeps the best time, and anything that forfeits it says so", async (player) => {
  await player.open("#mines");
  for (const [help, words] of [
    [() => player.press("Hint"), "you took a hint"],
    [() => player.press("Risks"), "the risks were shown"],
    [() => player.press("Undo").then(() => player.pick([8, 8])), "you took back an opened cell"],
  ]) {
    await start(player);
    await player.sees("Hint and Risks rule out a best time", "#best-time-note");
    await help();
    await player.sees(words, "#best-time-note");
    await player.reload();
    await player.sees(words, "#best-time-note");
    await finish(player);
  }
  assert.equal((await player.statistics())[0][4], "–");
  await player.turnTo("Minesweeper");
  await start(player);
  await player.pick((await savedGame(player)).hint().cell, true);
  await player.press("Undo");
  await finish(player);
  await player.sees("That is your best time!");
});

test("risks in another tab's game, and a hint that is refused, cost no best time", async (player) => {
  await player.open("#mines");
  await start(player);
  const other = await player.newTab("#mines?v=1&game=M1EE");
  await other.press("Risks");
  await other.marksWith("risks");
  await player.reload();
  assert.deepEqual(
    [(await player.stored()).helped, (await player.shown("marks")).risks],
    ["false", undefined],
  );

  await player.page.locator("#readings > button").click();
  await player.page.getByLabel("need no guessing").uncheck();
  await typeSize(player, 300, 9, 900);
  await player.press("Start");
  await player.pick([4, 4]);
  await player.press("Hint");
  await player.sees("too large for a hint");
  assert.equal((await player.stored()).helped, "false");
});

test("the clock runs while any window shows the game, and never goes back", async (player) => {
  const pass = await withClock(player);
  await player.open("#mines");
  await start(player);
  await pass(10_000);
  await player.setHidden(true);
  await pass(60_000);
  const other = await player.newTab("#mines");
  await other.sees("0:10", "#time");
  await pass(5000);
  await other.listed();
  await pass(60_000);
  await player.setHidden(false);
  await player.sees("0:15", "#time");
  await pass(5960);
  await finish(player);
  for (const part of ["#time", "#win"]) await player.sees("20.9 s", part);
  assert.equal((await player.statistics())[0][4], "20.9 s");
});

test("after a crash the clock stands where it stood", async (player) => {
  const pass = await withClock(player);
  await player.open("#mines");
  await start(player);
  await pass(7000);
  while ((await player.stored()).ms !== "7000") await player.frames();
  // A tab that crashes writes nothing more.
  await player.page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {};
  });
  await player.page.goto("about:blank");
  await pass(600_000);
  await player.open("#mines");
  await player.sees("0:07", "#time");
  await player.set({ "Hide the timer": true });
  assert.equal(await player.page.locator("#time").count(), 0);
});

test("statistics count each game once, by its first ending, and outlive its deletion", async (player) => {
  const pass = await withClock(player);
  await player.open("#mines");
  for (const [isWon, ms] of [
    [true, 9000],
    [false, 1000],
    [true, 7500],
    [true, 8000],
  ]) {
    await start(player);
    await pass(ms);
    await finish(player, isWon);
    if (isWon) continue;
    await player.press("Undo");
    await finish(player);
  }
  const expected = [["Intermediate, no guessing", "4", "3", "2", "7.5 s"]];
  assert.deepEqual(await player.statistics(), expected);
  for (let left = 3; left >= 0; left--) {
    await player.press("Delete");
    await player.sees(`${left} game`);
  }
  await player.reload();
  assert.deepEqual(await player.statistics(), expected);
  assert.doesNotMatch(JSON.stringify(await player.entries()), /sweep1\./);
});

test("a faster win in another tab stays the best time", async (player) => {
  const pass = await withClock(player);
  await player.open("#mines");
  await start(player);
  await pass(9000);
  const other = await player.newTab("#mines");
  await start(other);
  await pass(2000);
  await finish(other);
  await other.sees("That is your best time!");
  await finish(player);
  await player.sees(/Time 11.0 s.*Best 2.0 s/, "#win");
  assert.doesNotMatch(await player.page.textContent("#status"), /best time/);
});

test("playing on and trying again keep the mines, and count in no statistics", async (player) => {
  await player.open("#mines");
  for (const action of ["Play on from here", "Try this board again"]) {
    await start(player);
    const { layout } = await savedGame(player);
    await finish(player, false);
    await player.press("Review");
    await player.press(action);
    await player.sees("you have seen this board before", "#best-time-note");
    const mines = (rows) => `${rows}`.replace(/[^M]/g, ".");
    assert.equal(mines((await savedGame(player)).layout), mines(layout));
    await finish(player);
  }
  assert.deepEqual(await player.statistics(), [["Intermediate, no guessing", "2", "0", "0", "–"]]);
});

test("a hint stays while its mines are flagged, and goes when a cell opens", async (player) => {
  await openLayout(player, "1M1EEEME");
  await player.press("Hint");
  await player.press("Show me");
  const marks = await player.marksWith("mines");
  await player.pick([0, 1], true);
  assert.deepEqual(
    [(await player.shown("board"))[0][1], await player.shown("marks")],
    ["F", marks],
  );
  await player.pick(marks.hint);
  assert.equal((await player.shown("marks")).hint, undefined);
  await openLayout(player, "M1E");
  await player.press("Hint");
  await player.sees("No cell is certainly safe: you have to guess.");
  await player.press("Show me");
  await player.sees(/The best guess is the ringed cell.* Its risk is 50%/);
});

test("a position that is pasted here opens in the Playground", async (player) => {
  await player.open("#mines");
  await player.paste("3x2x1\nHFH\nH1H");
  await player.sees("Position 2×3", "#readings");
});
