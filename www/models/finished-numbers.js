// The numbers that a player has no more use for.

/**
 * Those with as many flags around them as they say, and no other hidden neighbour.
 * @param {readonly string[]} board
 * @returns {import("flipfield/board").Cell[]}
 */
export const finishedNumbers = (board) =>
  board.flatMap((line, row) =>
    [...line.matchAll(/\d/g)].flatMap(({ 0: number, index: col }) => {
      const lines = board.slice(Math.max(0, row - 1), row + 2);
      const around = lines.map((each) => each.slice(Math.max(0, col - 1), col + 2)).join("");
      const isFinished = around.replace(/[B\d]/g, "") === "F".repeat(Number(number));
      return isFinished ? [/** @type {const} */ ([row, col])] : [];
    }),
  );
