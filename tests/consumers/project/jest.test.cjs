const { bestFlip, Minesweeper, updateBoard } = require("flipfield");

test("flipfield works inside Jest's sandbox", () => {
  expect(bestFlip([".X.", ".O.", "XO."])).toBe(2);
  expect(updateBoard([["E", "M"]], [0, 0])).toStrictEqual([["1", "M"]]);
  expect(() => bestFlip("?")).toThrow(Error);
  expect(Minesweeper.load(Buffer.from([2, 1, 0, 1, 0, 0])).layout).toStrictEqual(["ME"]);
});
