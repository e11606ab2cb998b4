// The files of examples/, in an app that has installed the packed tarball.

import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { Reversi } from "flipfield";
import { root } from "../../scripts/run.js";
import { Player } from "../page/support.js";
import { install } from "./support.js";

const { project, run, browser, url, require } = await install("apps");
const examples = join(root, "examples");
cpSync(examples, project, { recursive: true });
const HEAD = '<!doctype html><link rel="icon" href="data:,">';

/** Any error or warning on the page fails the test. */
async function visit(t, file) {
  const player = new Player(await browser.newPage(), url);
  const problems = [];
  player.page.on("pageerror", (error) => problems.push(error.stack));
  player.page.on("console", (line) => {
    if (line.type() === "error" || line.type() === "warning") problems.push(line.text());
  });
  t.after(async () => {
    await player.page.close();
    assert.deepEqual(problems, []);
  });
  // So that every run has the same mines.
  await player.page.addInitScript("Math.random = () => 0.5");
  await player.page.goto(url + file);
  return player;
}

async function visitViteBuild(t, script) {
  writeFileSync(
    join(project, "index.html"),
    `${HEAD}<body><script type="module">${script}</script>`,
  );
  const vite = await import(pathToFileURL(require.resolve("vite")));
  await vite.build({ root: project });
  return visit(t, "dist/");
}

/** Clicks a cell, and gives how long the board then had to animate. */
async function animationAfter(player, cell) {
  await player.page.locator("#board").evaluate((board) => {
    // Each reading of the clock is later by a microsecond, so a slow machine misses no animation.
    let now = performance.now();
    performance.now = () => {
      now += 0.001;
      return now;
    };
    globalThis.before = `${board.board}`;
  });
  await player.click(cell);
  await player.page.waitForFunction(() => `${document.querySelector("#board").board}` !== before);
  return player.shown("animationLeft");
}

async function playMinesweeper(player) {
  await player.page.waitForFunction(() => document.querySelector("#board")?.board?.length === 9);
  await player.click([8, 8], { button: "right" });
  await player.page.waitForFunction(() => document.querySelector("#board").board[8][8] === "F");
  assert.ok((await animationAfter(player, [0, 0])) > 0);
  const board = await player.shown("board");
  assert.deepEqual([board[0][0], board[8][8]], ["B", "F"]);
  // A chord opens the rest, whether or not these flags are right.
  const cells = board.flatMap((line, row) => [...line].map((_, col) => [row, col]));
  const hiddenBeside = ([row, col]) =>
    cells.filter(([r, c]) => Math.hypot(r - row, c - col) < 2 && /[EF]/.test(board[r][c]));
  const numbers = cells.filter(([row, col]) => /\d/.test(board[row][col]));
  const number = numbers.find(
    (cell) =>
      hiddenBeside(cell).length > Number(board[cell[0]][cell[1]]) &&
      hiddenBeside(cell).every(([r, c]) => board[r][c] === "E"),
  );
  for (const cell of hiddenBeside(number).slice(0, Number(board[number[0]][number[1]])))
    await player.click(cell, { button: "right" });
  await player.click(number, { button: "middle" });
  const [row, col] = hiddenBeside(number).at(-1);
  assert.notEqual((await player.shown("board"))[row][col], "E");
}

/** React's development build, which has the warnings. */
function bundleReact(name, contents, platform) {
  buildSync({
    stdin: {
      contents: `import { Mines } from "./Mines"; ${contents}`,
      loader: "jsx",
      resolveDir: project,
    },
    outfile: join(project, name),
    bundle: true,
    jsx: "automatic",
    platform,
  });
}

test("each example is under 60 lines", () => {
  for (const name of readdirSync(examples)) {
    assert.ok(readFileSync(join(examples, name), "utf8").split("\n").length <= 60, name);
  }
});

test("the types hold in React and in Vue's templates, and refuse what is wrong", async () => {
  assert.equal(await run("npx", ["vue-tsc"]), "");
  // vue-tsc needs an older TypeScript than this checkout's.
  assert.equal(await run("npx", ["tsc", "--project", project], root), "");
});

test("the plain page", async (t) => playMinesweeper(await visit(t, "plain.html")));

test("React, under StrictMode", async (t) => {
  bundleReact(
    "react.js",
    `import { StrictMode } from "react";
    import { createRoot } from "react-dom/client";
    createRoot(document.querySelector("main")).render(<StrictMode><Mines /></StrictMode>);`,
  );
  writeFileSync(
    join(project, "react.html"),
    `${HEAD}<main></main><script src="react.js"></script>`,
  );
  await playMinesweeper(await visit(t, "react.html"));
});

test("React, rendered on a server and hydrated", async (t) => {
  const render = `import { renderToString } from "react-dom/server";
    console.error = (warning) => { throw new Error(warning); };
    console.log(renderToString(<Mines />));`;
  bundleReact("server.cjs", render, "node");
  const hydrate = `import { hydrateRoot } from "react-dom/client";
    globalThis.hydrate = () => void hydrateRoot(document.querySelector("main"), <Mines />);`;
  bundleReact("client.js", hydrate);
  const main = `<main>${await run("node", ["server.cjs"])}</main>`;
  writeFileSync(join(project, "server.html"), `${HEAD}${main}<script src="client.js"></script>`);
  const player = await visit(t, "server.html");
  assert.notDeepEqual(await player.colourAt([4, 4]), [0, 0, 0], "it draws before React wakes");
  await player.page.evaluate(() => globalThis.hydrate());
  await player.frames();
  await playMinesweeper(player);
});

test("Vue", async (t) => {
  const player = await visitViteBuild(
    t,
    `import { createApp } from "vue";
    import Othello from "./Othello.vue";
    createApp(Othello).mount("body");`,
  );
  assert.ok((await animationAfter(player, [4, 5])) > 0);
  // White sits on the far side, where d6 is at [2, 4].
  await player.click([2, 4]);
  assert.deepEqual(await player.shown("board"), Reversi.load("f5d6").board);
});

test("the analysis board scores each position as it is played", async (t) => {
  const player = await visitViteBuild(t, 'import "./analysis.js";');
  const scored = (count) =>
    player.page.waitForFunction(
      (n) => document.querySelector("#board")?.marks.scores?.length === n,
      count,
    );
  await scored(4);
  await player.click([4, 5]);
  await scored(3);
});
