// The two rules in plain JavaScript, as a careful programmer would write them with no library.
// They are the oracle for results and the baseline for speed. Input is assumed to be valid.

const DIRECTIONS = [
  [-1, -1],
  [-1, 0],
  [-1, 1],
  [0, -1],
  [0, 1],
  [1, -1],
  [1, 0],
  [1, 1],
];
const ROW_STEP = DIRECTIONS.map(([step]) => step);
const COL_STEP = DIRECTIONS.map(([, step]) => step);

/**
 * Plays black at (row, col) on a copy of `board`; returns the flip count and the cells after.
 * @param {string[]} board
 * @param {number} row
 * @param {number} col
 */
export function playBlack(board, row, col) {
  const height = board.length;
  const width = board[0].length;
  const cells = board.map((line) => [...line]);
  const placed = [row, col];
  cells[row][col] = "X";
  for (let next = 0; next < placed.length; next += 2) {
    for (let d = 0; d < 8; d++) {
      let r = placed[next] + ROW_STEP[d];
      let c = placed[next + 1] + COL_STEP[d];
      let run = 0;
      while (r >= 0 && r < height && c >= 0 && c < width && cells[r][c] === "O") {
        r += ROW_STEP[d];
        c += COL_STEP[d];
        run++;
      }
      if (r < 0 || r >= height || c < 0 || c >= width || cells[r][c] !== "X") continue;
      for (; run > 0; run--) {
        r -= ROW_STEP[d];
        c -= COL_STEP[d];
        cells[r][c] = "X";
        placed.push(r, c);
      }
    }
  }
  return { flips: placed.length / 2 - 1, cells };
}

/**
 * The most white stones that one black stone can flip, chain reactions included.
 * @param {string[]} board
 */
export function bestFlip(board) {
  let best = 0;
  for (let row = 0; row < board.length; row++) {
    for (let col = 0; col < board[row].length; col++) {
      if (board[row][col] === ".") best = Math.max(best, playBlack(board, row, col).flips);
    }
  }
  return best;
}

/**
 * The Minesweeper board after one click. The argument is left as it was.
 * @param {string[][]} board
 * @param {number[]} click
 */
export function updateBoard(board, [row, col]) {
  const height = board.length;
  const width = board[0].length;
  const cells = board.map((line) => line.slice());
  if (cells[row][col] === "M") cells[row][col] = "X";
  if (cells[row][col] !== "E") return cells;

  const opened = [row, col];
  cells[row][col] = "B";
  for (let next = 0; next < opened.length; next += 2) {
    const y = opened[next];
    const x = opened[next + 1];
    const top = Math.max(y - 1, 0);
    const bottom = Math.min(y + 1, height - 1);
    const left = Math.max(x - 1, 0);
    const right = Math.min(x + 1, width - 1);
    let mines = 0;
    for (let r = top; r <= bottom; r++) {
      for (let c = left; c <= right; c++) {
        if (cells[r][c] === "M" || cells[r][c] === "X") mines++;
      }
    }
    if (mines > 0) {
      cells[y][x] = String(mines);
      continue;
    }
    for (let r = top; r <= bottom; r++) {
      for (let c = left; c <= right; c++) {
        if (cells[r][c] !== "E") continue;
        cells[r][c] = "B";
        opened.push(r, c);
      }
    }
  }
  return cells;
}
