// How a Reversi board looks and sounds.

import { among, lookUp, waveNumbers } from "./look.js";
import { DIAMOND, RING } from "./pen.js";
import { fill, signed } from "./words.js";

/** @type {Record<string, "black" | "white" | undefined>} */
const STONES = { X: "black", O: "white" };

/** @type {import("./look.js").MakeLook} */
export function stonesLook(board, marks, words) {
  const isHint = among([marks.hint]);
  const isPlayed = among([marks.played]);
  const isLast = among([marks.last]);
  const isLegal = among(marks.legal);
  const waveAt = waveNumbers(marks.waves);
  const scoreAt = lookUp(marks.scores?.map(({ cell, score }) => [cell, signed(score)]) ?? []);
  /** @type {(row: number, col: number) => number | undefined} */
  const countAt = (row, col) => (board[row][col] === "." ? marks.counts?.[row]?.[col] : undefined);

  /** @type {import("./look.js").Look["paint"]} */
  function paintEmpty(pen, row, col) {
    const count = countAt(row, col);
    const score = scoreAt(row, col);
    if (isPlayed(row, col)) pen.fill("marker", DIAMOND);
    // Any other letter is written as it is, so that a slip shows.
    if (board[row][col] !== ".") pen.write("felt-ink", 0.5, board[row][col]);
    else if (score) pen.write(isPlayed(row, col) ? "black" : "felt-ink", 0.32, score);
    else if (count) {
      // A square label with a plus, where a wave's number is bare and on a round stone.
      pen.tile("felt-dot", 0.2, 0.08);
      pen.write("black", 0.3, `+${count}`);
    } else if (isLegal(row, col)) pen.disc("felt-dot", 0.09);
  }

  return {
    waveMs: 320,
    speck: (row, col) => STONES[board[row][col]] ?? "felt",
    paint(pen, row, col, progress) {
      pen.tile("felt-line", 0);
      pen.tile("felt", 0.015);
      const stone = STONES[board[row][col]];
      if (stone) {
        const other = stone === "black" ? "white" : "black";
        const face = progress < 0.5 ? other : stone;
        const squeeze = Math.abs(Math.cos(progress * Math.PI));
        pen.disc(`${face}-rim`, 0.41, squeeze);
        pen.disc(face, 0.385, squeeze);
        const wave = waveAt(row, col);
        if (isLast(row, col)) pen.disc("marker", 0.12);
        else if (wave && progress === 1) pen.write(other, 0.3, `${wave}`);
      } else paintEmpty(pen, row, col, progress);
      if (isHint(row, col)) pen.stroke("felt-ink", 0.06, RING);
    },
    describe(row, col) {
      const letter = board[row][col];
      const name = letter === "." ? "empty" : STONES[letter];
      const wave = waveAt(row, col);
      const count = countAt(row, col);
      const score = scoreAt(row, col);
      return [
        name ? words[name] : letter,
        isLast(row, col) && words.last,
        wave && fill(words.wave, wave),
        isLegal(row, col) && words.legal,
        count && fill(words.count, count),
        score && fill(words.score, score),
        isHint(row, col) && words.hint,
        isPlayed(row, col) && words.played,
      ];
    },
  };
}
