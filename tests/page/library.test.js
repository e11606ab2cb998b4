// The Library view, and the files that it takes.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { exportOf, PHONE, pageTests } from "./support.js";

const test = await pageTests();

test(
  "a game is listed with its picture, deleted, brought back, exported and imported",
  async (player) => {
    const { page } = player;
    await player.openLink("reversi", { game: '[Black "<b>A</b>"]\nf5', level: 0 });
    await player.click([5, 3]);
    const board = await player.shown("board");
    await player.turnTo("Library");
    await player.sees(/<b>A<\/b> – \?, classic2 moves in, 3–3 · .*\d{4}/, "#game-list");
    const picture = page.locator("#game-list flipfield-board");
    assert.deepEqual(await picture.evaluate((each) => each.board), board);
    await player.frames();
    assert.ok(Math.abs((await picture.boundingBox()).height - 60) < 5);
    await player.assertAccessible();

    await page.getByRole("button", { name: "Delete" }).dblclick({ delay: 60 });
    await player.sees("Deleted", "#game-list");
    await page.keyboard.press("Enter");
    await player.sees("1 game");
    const [download] = await Promise.all([page.waitForEvent("download"), player.press("Export")]);
    const buffer = readFileSync(await download.path());
    await player.press("Delete");
    await player.sees("Deleted", "#game-list");
    await player.reload();
    await player.sees("The games that you play are listed here");
    const pick = (bytes) =>
      page.setInputFiles("#file", { name: "a.json", mimeType: "", buffer: bytes });
    await pick(buffer.subarray(0, 40));
    await player.sees("That library file is damaged", "#notices");
    await pick(buffer);
    await player.sees(/^Imported 1 new game\.×$/, "#notices");
    await page.locator("#game-list a").click();
    await player.sees("Black to move");
    assert.deepEqual(await player.shown("board"), board);
  },
  PHONE,
);

test("a long library is searched, and Back returns to the same place in it", async (player) => {
  const { page } = player;
  await player.open();
  await player.drop(exportOf(300));
  await player.sees("300 games");
  assert.equal(await page.locator("#game-list li").count(), 24);
  await page.getByLabel("Name").fill("p1");
  await player.sees("111 games");
  await player.press("Show more");
  const link = page.getByRole("link", { name: "P160x" });
  await link.scrollIntoViewIfNeeded();
  await player.frames();
  const before = await link.boundingBox();
  await link.click();
  await player.sees("White to move");
  await page.goBack();
  await player.sees("111 games");
  assert.deepEqual(await link.boundingBox(), before);
  await page.getByLabel("Kind").selectOption("Minesweeper");
  await player.sees(/^0 games/);
});

test("a game that is deleted and brought back while another tab has it open stays one game", async (player) => {
  await player.open("#mines");
  await player.pick([0, 0], true);
  const other = await player.newTab("#library");
  await other.press("Delete");
  await other.sees("Deleted", "#game-list");
  await other.press("Undo");
  await other.sees("1 game");
  await player.pick([0, 1], true);
  await other.sees("2 moves in", "#game-list");
  await other.sees(/^1 game/);
});

test("an import shows its progress, and after a reload says what is missing", async (player) => {
  await player.open("#library");
  // The database stalls after 250 games.
  await player.page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    let left = 250;
    IDBObjectStore.prototype.put = function (...args) {
      if (left-- > 0) return put.apply(this, args);
      const spin = () => this.count().then(spin);
      return new Promise(spin);
    };
  });
  await player.drop(exportOf(400));
  await player.sees("Importing 400 games", "#notices");
  await player.page.locator('progress[value="200"]').waitFor();
  await player.reload();
  await player.sees(
    /An import of 400 games has not finished, so up to 200 are missing/,
    "#notices",
  );
  await player.sees("200 games");
  await player.drop(exportOf(1));
  await player.sees(/has not finished.*1 game was here already/, "#notices");
  await player.drop(exportOf(400));
  await player.sees(/^Imported 200 new games\. 200 games were here already\.×$/, "#notices");
  await player.sees("400 games");
});

test("a file that is no export is refused in the Library", async (player) => {
  await player.open("#library");
  for (const [text, words] of [
    ['{"name": "some-package", "version": "1.0.0"}', "not an export"],
    ['[{"id": 1}]', "not an export"],
    ['{"games": []}', "not an export"],
    ["Dear diary", /\w\./],
  ]) {
    await player.drop(text, "a.json");
    await player.sees(words, "#notices");
    assert.match(player.page.url(), /#library$/);
    await player.press("Dismiss");
  }
});

test(
  "on a phone, Export and the statistics come before the list",
  async (player) => {
    await player.open("#library");
    await player.drop(exportOf(50, { result: { group: "2", isWon: true } }));
    await player.sees("Imported 50", "#notices");
    // No notice is in its way.
    await player.page.getByRole("button", { name: "Export" }).tap({ trial: true });
    await player.assertInView("text=/^Export$/");
    await player.assertInView("#game-list li:first-child");
    await player.page.getByText("Statistics").tap();
    await player.assertInView("#statistics");
    await player.assertAccessible();
  },
  PHONE,
);

/** Node only decodes these encodings, so this finds each character's bytes by trying them all. */
function encode(text, encoding) {
  const decoder = new TextDecoder(encoding);
  const bytesOf = new Map();
  for (let code = 0xffff; code >= 0; code--) {
    const bytes = code > 0xff ? [code >> 8, code & 0xff] : [code];
    bytesOf.set(decoder.decode(new Uint8Array(bytes)), bytes);
  }
  return [...text].flatMap((character) => bytesOf.get(character));
}

test("a file keeps its names in any common encoding", async (player) => {
  const pgnOf = (black, white) => `[Black "${black}"]\n[White "${white}"]\n1. f5 d6 *\n`;
  const wide = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
  for (const [black, white, toBytes] of [
    ["高梨 悠介", "末國 誠", (text) => encode(text, "shift_jis")],
    ["王小明", "李建国", (text) => encode(text, "gbk")],
    ["Иван Петров", "Ольга Смирнова", (text) => encode(text, "windows-1251")],
    ["Łukasz Wiśniewski", "Małgorzata Dąbrowska", (text) => encode(text, "windows-1250")],
    ["Zoé", "Søren", (text) => Buffer.from(text, "latin1")],
    ["Zoé", "Eva", Buffer.from],
    ["Zoé", "Ola", (text) => Buffer.from(`\ufeff${text}`)],
    ["Zoé", "Иван", wide],
    ["Zoé", "高梨", (text) => wide(text).swap16()],
  ]) {
    await player.open("#home");
    await player.drop([...toBytes(pgnOf(black, white))]);
    await player.sees(new RegExp(`${black}.*${white}`), "#view");
  }
  await player.open("#home");
  await player.drop("f5\n");
  await player.sees("White to move");
});
