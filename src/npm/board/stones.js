// How a Reversi board looks and sounds.

import { among, lookUp, waveNumbers } from "./look.js";
import { DIAMOND, RING } from "./pen.js";
import { fill, signed } from "./words.js";

/** @type {Record<string, "black" | "white" | undefined>} */
const STONES = { X: "black", O: "white" };

/** Over an estimate. It is a path because a font may lack the sign, or draw it too thin. */
const TILDE = "M.37 .25Q.435 .15 .5 .215T.63 .18";
/** Under an exact score. */
const UNDERLINE = "M.33 .78H.67";

/** @type {import("./look.js").MakeLook} */
export function stonesLook(board, marks, words) {
  const isHint = among([marks.hint]);
  const isPlayed = among([marks.played]);
  const isLast = among([marks.last]);
  const isLegal = among(marks.legal);
  const waveAt = waveNumbers(marks.waves);
  const scores = marks.scores ?? [];
  const highest = signed(Math.max(...scores.map(({ score }) => score)));
  const scoreAt = lookUp(
    scores.map(({ cell, score, exact }) => {
      const figure = signed(score);
      return [cell, { figure, exact, isBest: figure === highest }];
    }),
  );
  /** @type {(row: number, col: number) => number | undefined} */
  const countAt = (row, col) => (board[row][col] === "." ? marks.counts?.[row]?.[col] : undefined);

  /** @type {import("./look.js").Look["paint"]} */
  function paintEmpty(pen, row, col) {
    const count = countAt(row, col);
    const score = scoreAt(row, col);
    if (score?.isBest) pen.tile("felt-ink", 0.06, 0.1);
    if (isPlayed(row, col)) pen.fill("marker", DIAMOND);
    // Any other letter is written as it is, so that a slip shows.
    if (board[row][col] !== ".") pen.write("felt-ink", 0.5, board[row][col]);
    else if (score) {
      const ink = score.isBest || isPlayed(row, col) ? "black" : "felt-ink";
      const isFramed = isHint(row, col) || isPlayed(row, col);
      pen.write(ink, 0.46, score.figure, { width: isFramed ? 0.66 : 0.8 });
      if (score.exact !== undefined) pen.stroke(ink, 0.055, score.exact ? UNDERLINE : TILDE);
    } else if (count) {
      // A square label with a plus, where a wave's number is bare and on a round stone.
      pen.tile("felt-dot", 0.13, 0.08);
      pen.write("black", 0.38, `+${count}`, { width: 0.64 });
    } else if (isLegal(row, col)) pen.disc("felt-dot", 0.09);
  }

  return {
    waveMs: 320,
    pressedBy: ([row, col], gesture) =>
      gesture === "primary" && board[row][col] === "." ? [[row, col]] : [],
    press: (pen) => pen.tile("pressed", 0),
    speck(row, col) {
      if (isLast(row, col)) return "marker";
      return STONES[board[row][col]] ?? (isLegal(row, col) ? "felt-dot" : "felt");
    },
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
      if (isHint(row, col)) {
        const isOnLight = !stone && scoreAt(row, col)?.isBest;
        pen.stroke(isOnLight ? "black" : "felt-ink", 0.06, RING);
      }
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
        score && fill(words.score, score.figure),
        score?.exact !== undefined && (score.exact ? words.exact : words.estimate),
        score?.isBest && words.best,
        isHint(row, col) && words.hint,
        isPlayed(row, col) && words.played,
      ];
    },
  };
}
