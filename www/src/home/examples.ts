// Boards to start from.

/** LeetCode's own. */
export const EXAMPLES = {
  "Flip 1": "....X.\n....X.\nXOOO..\n......\n......",
  "Flip 2": ".X.\n.O.\nXO.",
  "Flip 3": ".......\n.......\n.......\nX......\n.O.....\n..O....\n....OOX",
  "Mines 1": "EEEEE\nEEMEE\nEEEEE\nEEEEE\nclick = [3,0]",
  "Mines 2": "B1E1B\nB1M1B\nB111B\nBBBBB\nclick = [1,2]",
};

/** The first screen's, on which one click sets off a long chain. */
export const SHOWPIECES = {
  bestFlip: "X..XO.\nO.OO..\n.OOOOO\nOOOOO.\nOO.OOX\nX.X..X",
  updateBoard: "EEEEEEME\nEEEEEEEE\nEEEEEEEE\nEEEEEMEE\nEEEEEEEE\nMEEEEEEM",
};
