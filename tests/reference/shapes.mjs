// Minefields whose opening is one long, thin path: the worst case for a flood.

/**
 * A corridor three cells wide that winds down and up between walls of mines. Click [0, 0].
 * @param {number} side
 */
export function corridor(side) {
  /** @type {(row: number, col: number) => boolean} */
  const isWall = (row, col) => col % 4 === 3 && (col % 8 === 3 ? row < side - 3 : row >= 3);
  return draw(side, isWall);
}

/**
 * A corridor three cells wide that spirals inward. Click [0, 0].
 * @param {number} side
 */
export function spiral(side) {
  const walls = new Set();
  let [row, col, down, right] = [3, -1, 0, 1];
  for (let leg = 0, length = side - 3; length > 0; leg++) {
    for (let step = 0; step < length; step++) {
      [row, col] = [row + down, col + right];
      walls.add(row * side + col);
    }
    [down, right] = [right, -down];
    if (leg % 2 === 0) length -= 4;
  }
  return draw(side, (r, c) => walls.has(r * side + c));
}

/**
 * @param {number} side
 * @param {(row: number, col: number) => boolean} isMine
 */
function draw(side, isMine) {
  const line = (/** @type {number} */ row) =>
    Array.from({ length: side }, (_, col) => (isMine(row, col) ? "M" : "E"));
  return Array.from({ length: side }, (_, row) => line(row));
}
