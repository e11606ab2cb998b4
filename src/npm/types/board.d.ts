// Importing this defines <flipfield-board>. It knows no rules, and loads no wasm.

/** From zero, from the top left. */
export type Cell = readonly [row: number, col: number];

/** What to show on top of a board. Each but `dimmed` is also read aloud with its cell. */
export interface Marks {
  /** The cell to look at: a ring. */
  hint?: Cell | null | undefined;
  /** The cell that was played from this position: a diamond. */
  played?: Cell | null | undefined;
  /** Reversi: the stone placed last. */
  last?: Cell | null | undefined;
  /** Reversi: a dot on each. */
  legal?: readonly Cell[] | undefined;
  /** Reversi: turned stones, which show the number of their wave. */
  waves?: Waves | undefined;
  /** Reversi: what a move on each cell would turn, as `flipCounts` gives it. */
  counts?: readonly (readonly number[])[] | undefined;
  /**
   * Reversi: moves and their scores, as `evaluate` gives them. The highest stand on a light tile.
   * A score is underlined if `exact` is true, and has a tilde over it if `exact` is false.
   */
  scores?: readonly { cell: Cell; score: number; exact?: boolean }[] | undefined;
  /** Minesweeper: each cell's chance of a mine, from 0 to 1. A flag on a 0 is crossed out. */
  risks?: readonly (readonly number[])[] | undefined;
  /** Minesweeper: a risk that reads the same as this one is tinted and spoken, but not printed. */
  commonRisk?: number | null | undefined;
  /** Minesweeper: the cells that prove a hint, outlined. */
  proof?: readonly Cell[] | undefined;
  /** Minesweeper: hidden cells that are sure to be mines, dotted. */
  mines?: readonly Cell[] | undefined;
  /** Minesweeper: flags to cross out. */
  wrongFlags?: readonly Cell[] | undefined;
  /** Minesweeper: open numbers to draw faintly. */
  dimmed?: readonly Cell[] | undefined;
}

/** All that the element says. In a phrase, `{0}` and `{1}` stand for its values. */
export interface Words {
  /** The accessible name of each kind of board. */
  minesweeper: string;
  reversi: string;
  /** "row {0}, column {1}" */
  place: string;
  hidden: string;
  flag: string;
  wrongFlag: string;
  mine: string;
  exploded: string;
  blank: string;
  black: string;
  white: string;
  empty: string;
  hint: string;
  played: string;
  last: string;
  legal: string;
  proof: string;
  certainMine: string;
  /** "turned in wave {0}" */
  wave: string;
  /** "turns {0}" */
  count: string;
  /** "scores {0}" */
  score: string;
  /** Each of these three follows a score. */
  exact: string;
  estimate: string;
  best: string;
  /** "risk {0}" */
  risk: string;
  zoomIn: string;
  zoomOut: string;
  zoomWhole: string;
}

/** The part of a large board that is on show. */
export interface View {
  /** The point in the middle, measured in cells from the top left as drawn. `upright` does not swap the two. */
  centre: Cell;
  /** A cell's size in CSS pixels, or null if the player has not zoomed. */
  cellSize: number | null;
}

/** `secondary` is a right click, the F key, or a long press on a minefield. */
export type PickEvent = CustomEvent<{ cell: Cell; secondary: boolean }>;
/** On a minefield: the middle button, or left and right together. */
export type ChordEvent = CustomEvent<{ cell: Cell }>;

/** All of these bubble. */
export interface BoardEvents {
  pick: PickEvent;
  chord: ChordEvent;
  viewchange: CustomEvent<View>;
}

/** Setting one of these restores a property's default. */
export type Default = null | undefined;
export type Kind = "reversi" | "minesweeper";
export type Coordinates = "names" | "indices" | "none";
export type Waves = readonly (readonly Cell[])[];

export class FlipfieldBoard extends HTMLElement {
  /** Also an attribute. "minesweeper" unless given. */
  get kind(): Kind;
  set kind(kind: Kind | Default);
  /** Rows of canonical letters. As an attribute or one string, with `/` between rows. */
  get board(): readonly string[];
  set board(rows: readonly string[] | string | Default);
  /** Set together with `board`, in either order, it animates as `show` does. */
  get waves(): Waves;
  set waves(waves: Waves | Default);
  /** Also an attribute. Reversi: "O" turns the board half round. Cells keep their names. "X" unless given. */
  get orientation(): "X" | "O";
  set orientation(side: "X" | "O" | Default);
  /** Also an attribute. Minesweeper: rows run down the screen, side by side. Cells keep their `[row, col]`. */
  get upright(): boolean;
  set upright(upright: boolean | Default);
  /** They stay until they are set again. */
  get marks(): Marks;
  set marks(marks: Marks | Default);
  /**
   * Also an attribute. "names", the default, is `a1` for Reversi and counts from 1 for Minesweeper.
   * "indices" counts from 0, as a `Cell` does.
   */
  get coordinates(): Coordinates;
  set coordinates(coordinates: Coordinates | Default);
  /** The attribute `readonly`: the board can be explored, but sends no `pick` or `chord`. */
  get readOnly(): boolean;
  set readOnly(readOnly: boolean | Default);
  /**
   * The attribute `long-press` or `longpress`: the milliseconds until a press on a minefield is a long
   * one. 400 unless given; with Infinity, none is.
   */
  get longPress(): number;
  set longPress(ms: number | Default);
  /** Replaces any of the English words. */
  get words(): Partial<Words>;
  set words(words: Partial<Words> | Default);
  /** Set it after `board`, since a board of another size starts afresh. */
  get view(): View;
  set view(view: View | Default);
  /** How long the waves still have to run, in milliseconds. */
  readonly animationLeft: number;
  /** Shows a board, and animates these waves. Picks do not wait for them. */
  show(board: readonly string[], options?: { waves?: Waves }): void;
  /** Puts the cursor on a cell, and brings it into view with as many of the others as fit. */
  pointAt(cell: Cell, others?: readonly Cell[]): void;
  /** Scrolls, and zooms out if it must, until all these cells are in view. The cursor stays. */
  reveal(cells: readonly Cell[]): void;

  addEventListener<Type extends keyof (BoardEvents & HTMLElementEventMap)>(
    type: Type,
    listener: (this: FlipfieldBoard, event: (BoardEvents & HTMLElementEventMap)[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...args: Parameters<HTMLElement["addEventListener"]>): void;
  removeEventListener<Type extends keyof (BoardEvents & HTMLElementEventMap)>(
    type: Type,
    listener: (this: FlipfieldBoard, event: (BoardEvents & HTMLElementEventMap)[Type]) => void,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(...args: Parameters<HTMLElement["removeEventListener"]>): void;
}

/** What a framework may set on the element. */
export type BoardProperties = {
  [Name in
    | "kind"
    | "waves"
    | "orientation"
    | "upright"
    | "marks"
    | "coordinates"
    | "readOnly"
    | "longPress"
    | "words"
    | "view"]?: FlipfieldBoard[Name] | Default;
} & { board?: readonly string[] | string | Default };

/** A cell as the board's coordinates name it: "d3" for Reversi, or "row 3, column 4". */
export function cellName(cell: Cell, kind: Kind): string;
/** A chance from 0 to 1 as the board shows it. Only a certainty reads "0%" or "100%". */
export function percent(chance: number): string;
/** A score as the board shows it: a whole number with its sign. */
export function signed(score: number): string;

declare global {
  interface HTMLElementTagNameMap {
    "flipfield-board": FlipfieldBoard;
  }
}
