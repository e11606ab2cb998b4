// No function changes its arguments. Lists of cells are in reading order.

/** From zero, from the top left. */
export type Cell = readonly [row: number, col: number];

/** A cell as functions take it. Its length is checked at run time. */
export type CellArgument = Cell | readonly number[];

/** Pasted text, an array of rows, or an array of arrays of cells. */
export type Board = string | readonly string[] | readonly (readonly (string | number)[])[];

/** What every function throws. The message gives the place, the cause and the remedy. */
export class FlipfieldError extends Error {
  constructor(message: string, options: { code: FlipfieldError["code"]; cause?: unknown });
  code:
    | "INVALID_BOARD"
    | "INVALID_CELL"
    | "INVALID_OPTION"
    | "TOO_LARGE"
    | "ILLEGAL_MOVE"
    | "INVALID_STATE"
    | "CONTRADICTION"
    | "TOO_COMPLEX";
  /** The cell at fault, if there is one. It may be off the board. */
  cell?: Cell;
  /** The line of the text at fault, from 1, if there is one. */
  line?: number;
}

/** Black and white. */
export type Player = "X" | "O";
/** Under "chain" a turned stone turns others; "classic" is Othello. */
export type Rules = "chain" | "classic";

export interface FlipOptions {
  /** Who moves: "X" unless given. */
  player?: Player;
  /** "chain" unless given. */
  rules?: Rules;
}

export interface Move {
  cell: Cell;
  /** How many stones turned. */
  flips: number;
  /** Those stones, in the order of the chain reaction. */
  waves: Cell[][];
  /** The position that results. */
  board: string[];
}

/** The most stones that one move turns: the `flips` of `bestMove`, or 0. */
export function bestFlip(board: Board, options: FlipOptions | undefined): number;
/** The most white stones that one black move turns, chain reactions included. Up to 32×32. */
export function bestFlip(board: Board): number;
/** The first move that turns the most, or null if none turns a stone. */
export function bestMove(board: Board, options?: FlipOptions): Move | null;
/** Plays on an empty cell, whether or not that turns a stone. */
export function playMove(board: Board, cell: CellArgument, options?: FlipOptions): Move;
/** For each cell, the stones that a move there turns; 0 where there is a stone. */
export function flipCounts(board: Board, options?: FlipOptions): number[][];

/** A Minesweeper board of up to 4096×4096 after one click, as text with one row a line. */
export function updateBoard(board: string, click: CellArgument): string;
/** A Minesweeper board of up to 4096×4096 after one click, as one string a row. */
export function updateBoard(board: readonly string[], click: CellArgument): string[];
/** A Minesweeper board of up to 4096×4096 after one click, as one string a cell. */
export function updateBoard(
  board: readonly (readonly (string | number)[])[],
  click: CellArgument,
): string[][];
/** A Minesweeper board of up to 4096×4096 after one click, in the form it was given. */
export function updateBoard(board: Board, click: CellArgument): string | string[] | string[][];

/** The cells that the click changes, grouped by their distance from it. Up to 1024×1024. */
export function revealWaves(board: Board, click: CellArgument): Cell[][];

/**
 * Any supported way of writing a board, as rows of canonical letters. "minesweeper" reads what
 * `updateBoard` takes, and "position" what `analyze` takes.
 */
export function readBoard(board: Board, kind: "reversi" | "minesweeper" | "position"): string[];

export interface Detected {
  /** `readBoard` takes the first three, and `Reversi.load` and `Minesweeper.load` the others. */
  kind: "reversi" | "minesweeper" | "position" | "reversi-game" | "minesweeper-game";
  /** The click that a pasted statement names. */
  click: Cell | null;
}

/** Which reader takes this. What fits no reader, or two, is INVALID_BOARD with the cause. */
export function detect(source: string | Uint8Array): Detected;

export interface PuzzleOptions {
  /** Up to 8, the default. */
  rows?: number;
  /** Up to 8, the default. */
  cols?: number;
  /** The shortest chain that the solution may have: 3 unless given, or fewer where a board lacks room. */
  minWaves?: number;
  /** A non-negative safe integer; random unless given. */
  seed?: number;
}

/** A board with no enclosed run and a single best move: given room, not the obvious one. */
export function flipPuzzle(options?: PuzzleOptions): { board: string[]; solution: Move };

declare global {
  /** So that `using` type-checks whichever `lib` a project has. */
  interface SymbolConstructor {
    readonly dispose: unique symbol;
  }
}

/** What both classes have. A game works through a Proxy; to copy one, use `clone`. */
declare class Game {
  readonly rows: number;
  readonly cols: number;
  /** `history.length`, in constant time and memory. */
  readonly moveCount: number;
  /** An independent copy. */
  clone(): this;
  /** An independent copy as it stood after that many entries of `history`. */
  at(moves: number): this;
  /** Takes back one move, and says whether there was one. */
  undo(): boolean;
  /** Short, URL-safe text for `load`. */
  save(): string;
  /** The save, so that `JSON.stringify` keeps the game. */
  toJSON(): string;
  /** Releases the game's memory now, rather than at garbage collection. */
  free(): void;
  [Symbol.dispose](): void;
}

export interface Evaluation {
  cell: Cell;
  /** The mover's final lead in stones, with empty cells going to the winner: an estimate unless `exact`. */
  score: number;
  exact: boolean;
  /** The expected play, starting with `cell`. Passes are left out. */
  line: Cell[];
}

/** What the search knows so far. */
export interface Thinking {
  /** How many moves ahead every move has been searched. */
  depth: number;
  /** The work done so far. */
  nodes: number;
  /** Every legal move, best first. Those that are solved say `exact`. */
  moves: Evaluation[];
}

/** How hard the computer thinks. Give one or neither. */
export interface Effort {
  /** From 1 to 5; 3 unless given. The answer depends on the position alone. */
  level?: number;
  /** Full strength for that long, or until the answer is exact. */
  timeMs?: number;
}

export interface Suggestion {
  cell: Cell;
  /** If the search saw to the end: the mover's final lead, with empty cells going to the winner. */
  margin: number | null;
}

export interface MoveReview {
  /** Its index in `history`. */
  move: number;
  /** The move that was made. */
  played: Evaluation;
  /** The best move: `played` itself, if no other is better. It is `exact` only if that is proved too. */
  best: Evaluation;
  /** The stones that the move gave away. Exact if both evaluations are. */
  cost: number;
  /**
   * "best": no better move was found. "close": it gave away too little to matter, or too little to be
   * sure of. "mistake": it gave stones away, by more than the search's own error. "decisive": exact
   * scores show that it changed the result, from a win or a draw to something worse.
   */
  verdict: "best" | "close" | "mistake" | "decisive";
  /** A blamed move that, by its scores, turned a win into a draw or a loss, or a draw into a loss. */
  turning: boolean;
}

/** A game of up to 8×8. Every move must turn a stone, and a side with no such move is skipped. */
export class Reversi extends Game {
  /** Starts as Othello does unless given a board. */
  constructor(options?: FlipOptions & { board?: Board });
  /**
   * From a save, a list of moves, PGN, GGF, or an OBF position. Text that names no rules is classic
   * unless `rules` says otherwise. `game` picks one of several games or positions, from 0.
   */
  static load(text: string, options?: { rules?: Rules; game?: number }): Reversi;
  /** How many games or positions a text holds, damaged ones too, for `load` to pick from. Up to 16 MiB. */
  static count(text: string, options?: { rules?: Rules }): number;
  /** The text of each game that `count` counts, in one pass. `load` gives that game from it, or its error. */
  static split(text: string, options?: { rules?: Rules }): string[];
  /** The tags of each game that `count` counts, in one pass and without playing the moves. */
  static list(text: string, options?: { rules?: Rules }): Record<string, string>[];
  /**
   * What a loaded record says of itself, under PGN's names: Black, White, Event, Date and so on.
   * A move or an undo drops Result and Termination.
   */
  readonly tags: Record<string, string>;
  readonly board: string[];
  readonly rules: Rules;
  /** Null when the game has ended. */
  readonly turn: Player | null;
  readonly score: { X: number; O: number };
  /** The moves so far: "f5d6c3" in Othello, and with a label otherwise, as in "chain: f5d6c3". */
  readonly transcript: string;
  /** Passes are left out. */
  readonly history: { player: Player; cell: Cell }[];
  /** Null while the game goes on. */
  readonly winner: Player | "draw" | null;
  /** The legal moves. */
  moves(): Cell[];
  /** Whether `play` would take this move. False for a cell off the board, and once the game is over. */
  isLegal(cell: CellArgument | string): boolean;
  /** Also takes a name, such as "d3". */
  play(cell: CellArgument | string): Move;
  /** The computer's move. With a seed, it picks among nearly equal moves, so that games vary. */
  suggest(options?: Effort & { seed?: number }): Suggestion | null;
  /** Every legal move, best first. */
  evaluate(options?: Effort): Evaluation[];
  /**
   * Scores every legal move, deeper and deeper, and ends when all are exact. Each step does a bounded
   * amount of work, so the caller can show it, wait or stop. It works on the position at the call:
   * the game may move on or be freed. With `timeMs`, it also ends after that much work. Time spent
   * paused does not count.
   */
  deepen(options?: { timeMs?: number }): Generator<Thinking, void>;
  /**
   * One entry for each move of `history`, or of the part from `from` up to `to`, at level 1 to 5
   * (4 unless given). An entry is the same whatever part is asked for.
   */
  review(options?: { level?: number; from?: number; to?: number }): MoveReview[];
  /**
   * PGN that names the rules and any other start, so `load` gives the same game back. It has the
   * game's own tags, and these over them.
   */
  toPgn(options?: { tags?: Record<string, string> }): string;
}

export interface Analysis {
  /** Each cell's chance of a mine. Only a certainty is exactly 0 or 1. */
  probabilities: number[][];
  /** The hidden cells that cannot be mines. */
  safe: Cell[];
  /** The hidden cells that must be mines. */
  mines: Cell[];
}

export interface Hint {
  cell: Cell;
  /** "guess" only when no cell is provably safe. */
  kind: "safe" | "guess";
  /** The cell's chance of a mine. */
  risk: number;
  /** For a safe cell, open numbers that prove it, with none to spare unless work ran out. */
  because: Cell[];
  /** Whether that proof needs the total of mines too. */
  usesMineCount: boolean;
  /** The cell has a flag, which must come off before it can open. */
  flagged: boolean;
  /**
   * The proof as a person would give it. `mines` are hidden cells that one number alone shows to be
   * mines, and are taken as read; `numbers` are the open numbers still needed, with the total of
   * mines if `usesMineCount`. Both are empty for a guess.
   */
  brief: { mines: Cell[]; numbers: Cell[] };
}

/**
 * Exact chances from what a player sees, up to 256×256: `E`, `M` and `F` are hidden alike.
 * `mines` is the total, and may be left out if the board has a `.mine` header or shows its `M`s
 * with no flag that could cover one.
 */
export function analyze(board: Board, options?: { mines?: number }): Analysis;
/** The cell to open next, or null if only mines are left. Takes what `analyze` takes. */
export function hint(board: Board, options?: { mines?: number }): Hint | null;

export interface Explanation {
  kind: "safe" | "mine" | "unsure";
  /** The cell's chance of a mine. */
  risk: number;
  /** The proof, in the form of a hint's `brief`, which never takes the cell itself as read. Empty if unsure. */
  brief: { mines: Cell[]; numbers: Cell[] };
  usesMineCount: boolean;
}

/** Why a hidden cell is safe, or a mine. Takes what `analyze` takes. An open cell is INVALID_CELL. */
export function explain(
  board: Board,
  cell: CellArgument,
  options?: { mines?: number },
): Explanation;

export interface MinesweeperOptions {
  rows: number;
  cols: number;
  mines: number;
  /** A non-negative safe integer; random unless given. */
  seed?: number;
  /** "opening", the default, also keeps mines off the first click's neighbours if there is room. */
  firstClick?: "opening" | "safe";
  /** Makes a board that never needs a guess. Up to 256×256. */
  noGuess?: boolean;
}

export interface Stats {
  /** 3BV: the fewest plain clicks that win. */
  bbbv: number;
  /** How much of that is done. */
  solvedBbbv: number;
  openings: number;
  islands: number;
}

/**
 * Judged from what the player could see before the move. A chord is one bet, that the flags are
 * right: "there" below means on any of the cells that it opens.
 */
export interface Verdict {
  /** Its index in `history`. */
  move: number;
  /**
   * "safe": no layout has a mine there; so is the first click of a game that lays its mines then.
   * "forced": a guess, when no cell was safe. "needless": a guess, when some cell was.
   * "mine": every layout has a mine there. "unknown": the position was too complex.
   */
  verdict: "safe" | "forced" | "needless" | "mine" | "unknown";
  /** The chance of a mine there; null if unknown. */
  risk: number | null;
  /** What `hint` would have opened; null for a safe move. */
  better: Cell | null;
}

/** A game of up to 1024×1024, whose mines are laid by the first click. A failed call has no effect. */
export class Minesweeper extends Game {
  constructor(options: MinesweeperOptions);
  /**
   * From a save, a board as `updateBoard` takes it, a `.mine` file that shows its mines, a game ID of
   * Simon Tatham's Mines, a PTT string, or an MBF file as bytes or hex. A position is refused. A
   * layout with an `X` loads as "lost", and one with no hidden safe cell as "won".
   */
  static load(source: Board | Uint8Array): Minesweeper;
  readonly status: "ready" | "playing" | "won" | "lost";
  readonly mines: number;
  readonly flags: number;
  /** The player's view: `E`, `F`, `B` and `1`–`8`; `X` and `M` too once lost. */
  readonly board: string[];
  /** The board with its mines shown, as `updateBoard` takes it. Null until they are laid. */
  readonly layout: string[] | null;
  /** What made the game, with the seed that was used. Null if it was loaded from a layout. */
  readonly options: Required<MinesweeperOptions> | null;
  /** TOO_LARGE past 2,097,152 moves; `moveCount` has no such limit. */
  readonly history: { type: "reveal" | "chord" | "flag"; cell: Cell }[];
  /** Null until the mines are laid. */
  readonly stats: Stats | null;
  /** Flags on cells with no mine. Empty until the game is lost. */
  readonly wrongFlags: Cell[];
  /** One letter of `board`, in constant time. */
  get(cell: CellArgument): string;
  /** Opens a cell, never a flagged one, and returns what opened, wave by wave. */
  reveal(cell: CellArgument): Cell[][];
  /** On a number with that many flags around it, opens its other neighbours. */
  chord(cell: CellArgument): Cell[][];
  /** Sets or clears a flag, and says whether there is one now. */
  flag(cell: CellArgument): boolean;
  /** Unlike `flag`, it does the same however often it is called. */
  setFlag(cell: CellArgument, on: boolean): void;
  /**
   * As the function `analyze`, on the player's view and with the game's total. Up to 256×256.
   * Before the first click every chance is 0, and `safe` has the hint's cell. After a loss each is 0 or 1.
   */
  analyze(): Analysis;
  /** As the function `hint`. The first click is safe and needs no proof; null once the game is over. */
  hint(): Hint | null;
  /** As the function `explain`. The first click is safe and needs no proof. */
  explain(cell: CellArgument): Explanation;
  /** One entry for each reveal and chord in `history`, or in the part from `from` up to `to`. */
  review(options?: { from?: number; to?: number }): Verdict[];
  /** The layout as an MBF file. */
  toMbf(): Uint8Array;
}

// There is no such class at run time.
export type { Game };
