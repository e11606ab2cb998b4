// Tries the package's readers on pasted text or a file, and holds the examples.

import { Minesweeper, Reversi, readBoard } from "../pkg/slim.js";

/**
 * @typedef {object} Loaded
 * @property {"reversi" | "minesweeper" | "position"} kind
 * @property {string[]} rows
 * @property {import("../pkg/slim.js").FlipOptions} [options] Who moves, where the format says.
 */

export const EXAMPLES = {
  "Flip 1": "....X.\n....X.\nXOOO..\n......\n......",
  "Flip 2": ".X.\n.O.\nXO.",
  "Flip 3": ".......\n.......\n.......\nX......\n.O.....\n..O....\n....OOX",
  "Mines 1": "EEEEE\nEEMEE\nEEEEE\nEEEEE",
  "Mines 2": "B1E1B\nB1M1B\nB111B\nBBBBB",
};

/**
 * @param {string | Uint8Array} source
 * @returns {Loaded}
 */
function readLayout(source) {
  const game = Minesweeper.load(source);
  const rows = game.layout ?? game.board;
  game.free();
  return { kind: "minesweeper", rows };
}

/**
 * @param {string} text
 * @returns {Loaded}
 */
function readGame(text) {
  const game = Reversi.load(text);
  const { board, turn, rules } = game;
  game.free();
  return { kind: "reversi", rows: board, options: { player: turn ?? "X", rules } };
}

/** @type {(kind: Loaded["kind"]) => (text: string) => Loaded} */
const readAs = (kind) => (text) => ({ kind, rows: readBoard(text, kind) });

/**
 * Each reader, after what its input looks like. The looks only decide which reader goes first, and
 * so whose complaint is shown when all of them refuse.
 * @type {[RegExp, (text: string) => Loaded][]}
 */
const READERS = [
  [/^\s*(sweep\d|[01]\d\s?[\da-f]{2}\s?0\d(\s?[\da-f]{2})+\s*$)/i, readLayout],
  [/^\s*(reversi\d|f5|e6|d3|c4|\S{64}\s+\S;)/i, readGame],
  [/^\s*\d+x\d+x\d+/im, readAs("position")],
  [/([EM1-8][\s"',;|]*){3}/i, readAs("minesweeper")],
  [/^/, readAs("reversi")],
];

/**
 * @param {string} text
 * @param {string} [kind] The only kind to accept.
 */
export function readText(text, kind) {
  const [, likeliest] = READERS.find(([looks]) => looks.test(text.slice(0, 4096))) ?? READERS[0];
  const others = [
    readAs("reversi"),
    readAs("minesweeper"),
    readGame,
    readLayout,
    readAs("position"),
  ];
  let firstError;
  for (const read of [likeliest, ...others]) {
    try {
      // An empty transcript is a valid game, but an empty box is not a board.
      const board = read !== readGame || text.trim() ? read(text) : undefined;
      if (board && board.kind === (kind ?? board.kind)) return board;
    } catch (error) {
      firstError ??= error;
    }
  }
  throw firstError;
}

/** A file's board as text. An MBF file is the one binary format. @param {File} file */
export async function textOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  try {
    return readLayout(bytes).rows.join("\n");
  } catch (error) {
    if (/\.mbf$/i.test(file.name) && bytes.some((byte) => byte < 9)) throw error;
    return file.text();
  }
}
