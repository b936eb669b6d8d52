// Fields that results gained after release 0.1 are always there. They are optional so that
// programs which make such objects themselves still compile.

/** Any number or name. Moves come back as the values that the board was given in. */
export type Color = string | number;

/** `[row, column]`, counted from 0. */
export type Position = [row: number, column: number];
export type Start = Position | "top-left" | "top-right" | "bottom-left" | "bottom-right" | "center";

/** A place on a board: a position in a grid, or a node's number in a graph. */
export type Cell = Position | number;

/**
 * With `"hex"`, odd rows are shifted right by half a cell. A `"triangle"` touches the cells above and
 * below, and the one to its left if row plus column is even, or else to its right.
 */
export type Neighbors = 4 | 8 | "hex" | "triangle";

/** By default each move recolours the start's region, until the board is any one colour. */
export interface Rules<C extends Color = Color> {
  /** A move may recolour any region, and the board's `start` plays no part. */
  free?: boolean;
  /** The colour that the board must end in. */
  goal?: C;
  /** The first move chooses the start, in place of the board's `start`. */
  bestStart?: boolean;
}

/** Where `moves` are played, if the rules leave that open. */
export interface Places {
  /** In the free game: one for each move. */
  cells?: Cell[];
  /** With a best start: the one chosen. */
  start?: Cell;
}

/**
 * Colours, a text such as `"red@3,4 blue@0,2"`, or colours with their places. A result or a hint will
 * do for the last.
 */
export type Moves<C extends Color = Color> =
  readonly C[] | string | (Readonly<Places> & { moves: readonly C[] });

/** Rows of colours, with `null` for a wall. A row may be a string, such as `"RGB"`. */
export type Grid<C extends Color> = readonly (ArrayLike<C | null> | (C & string))[];

interface Game<C extends Color> {
  /** Moves already made on these cells. */
  played?: readonly C[];
  /** Where each was made, in the free game or with a best start. */
  playedCells?: readonly Cell[];
  rules?: Rules<C>;
  /** The most moves that the game allows. */
  limit?: number;
  /** The fewest moves, as claimed by whoever made the board. */
  par?: number;
  /** A name that marks a wall, as `null` does; `"#"` unless set. */
  wall?: string;
  /**
   * The colours on offer, which may be on no cell: a list of colours or of swatches, whose `fill` and
   * `label` are kept. It is ignored unless it is such a list, with every cell's colour.
   */
  palette?: unknown;
}

export interface GridBoard<C extends Color = Color> extends Game<C> {
  grid: Grid<C>;
  start?: Start;
  neighbors?: Neighbors;
  wrap?: boolean;
}

export interface GraphBoard<C extends Color = Color> extends Game<C> {
  nodes: readonly (C | null)[];
  edges: readonly (readonly [number, number])[];
  start?: number;
}

/** A string is read in any text format: a grid, CSV, JSON, a game's ID or link. */
export type Board<C extends Color = Color> = string | Grid<C> | GridBoard<C> | GraphBoard<C>;

/** How to draw a colour. */
export interface Swatch<C extends Color = Color> {
  color: C;
  /** What its game calls it. */
  label: string;
  /** `#rrggbb`: as in its picture, as named, or from a palette that suits colour-blind players. */
  fill: string;
  /** Black or white, whichever is easier to read on `fill`. */
  ink: string;
  /** A few letters or digits that no other colour has. */
  symbol: string;
}

/** A piece of a message. You may put your own words in place of one that names an option or a cell. */
export interface Phrase {
  text: string;
  /** The option that the text names, such as `"matchCase"`. */
  option?: string;
  /** What to set it to, such as `"true"`; empty if the message does not say. */
  value?: string;
  /** The cells that the message is about. The text names the first. */
  cells?: Position[];
}

/** The message of an error or a doubt. */
export type Remark = Phrase[];

/** In widths of a cell, from the board's top left corner. */
export type Point = [x: number, y: number];

export interface Tiling {
  /** `outlines[row][column]` has the corners, clockwise, for the first two rows and columns. */
  outlines: Point[][][];
  /** How far the outlines move for two more columns, and for two more rows. */
  period: Point;
}

interface Reading {
  format: string;
  /** Guesses made in reading it, to show to the user. */
  doubts: string[];
  /** The same doubts, with the options and cells that they name. */
  remarks?: Remark[];
}

export interface GridPuzzle<C extends Color = Color> extends GridBoard<C>, Reading {
  grid: (C | null)[][];
  start: Position;
  palette: Swatch<C>[];
}

export interface GraphPuzzle<C extends Color = Color> extends GraphBoard<C>, Reading {
  start: number;
  palette: Swatch<C>[];
}

export type Puzzle = GridPuzzle | GraphPuzzle;

export interface Screenshot extends GridPuzzle<string> {
  /** Where the board was found, in pixels. */
  area: Rectangle;
}

export type Rectangle = [x: number, y: number, width: number, height: number];

/** A number of moves that lies from `lowerBound` to `length`. */
export interface Estimate {
  length: number;
  lowerBound: number;
  /** Whether the two are equal. */
  optimal: boolean;
}

/** Why a search ended. */
export type Stop = "proved" | "decided" | "time" | "memory" | "interrupted";

export interface Progress<C extends Color = Color> extends Estimate, Places {
  /** The shortest answer so far. It has been replayed on the board's cells. */
  moves: C[];
  seconds: number;
}

interface Answer {
  stop: Stop;
  /** Guesses made in reading the board, to show to the user. */
  doubts: string[];
}

export interface Result<C extends Color = Color> extends Progress<C>, Answer {
  /** With `maxMoves`: whether they are enough, or `null` if that is not settled. */
  solvable?: boolean | null;
}

/** The moves that finish the game if this colour is played next, that move included. */
export interface Choice<C extends Color = Color> extends Estimate {
  color: C;
  /** Where it is played, in the free game or with a best start. */
  cell?: Cell;
  /** Whether it floods or merges anything. */
  gains: boolean;
}

export interface Hint<C extends Color = Color> extends Estimate, Answer, Places {
  /** `null` if the board is solved. */
  best: C | null;
  moves: C[];
  /** One for each colour, best first. In the free game, the best move and a few others. */
  choices: Choice<C>[];
}

/** The whole game's length with the best play after this move. */
export interface ReviewedMove<
  C extends Color = Color,
  Lost extends number = 0 | 1,
> extends Estimate {
  color: C;
  /** How much longer it made the game, or `null` if that is not proved. Only `rules` allow over 1. */
  lost: Lost | null;
  better: C | null;
  /** Where it was played and where `better` would be, in the free game or with a best start. */
  cell?: Cell;
  betterCell?: Cell | null;
}

export interface Review<C extends Color = Color, Lost extends number = 0 | 1> extends Answer {
  par: Estimate;
  moves: ReviewedMove<C, Lost>[];
  solved: boolean;
  /** The shortest way found to finish after the last move. */
  finish: C[];
  /** Where those moves are played, in the free game or with a best start. */
  finishCells?: Cell[];
  limit: number | null;
  /** The number of moves played when the limit is first proved to be out of reach. */
  limitLostAfter: number | null;
  /** Whether it may have been out of reach before that, as far as is proved. */
  limitMaybeLostEarlier?: boolean;
}

/** A board after some moves. The lists go row by row. */
export interface Flood<C extends Color = Color> {
  cells: (C | null)[];
  /** In the free game, the region last played. */
  flooded: boolean[];
  cellsLeft: number;
  solved: boolean;
  /** Whether the limit is passed, or would be by one more move that is still needed. */
  overLimit?: boolean;
}

export type Difficulty = "easy" | "medium" | "hard";

/** A generated board. It has `par` only if that is proved. */
export interface Level extends GridPuzzle<number>, Estimate {
  /** The moves of a player who always floods the most cells. */
  greedy: number;
  difficulty: Difficulty | null;
  /** A string if it is too large for a number. */
  seed: number | string;
  /** Its place in the seed's series, counted from 1. */
  number: number;
}

export interface Layout {
  /** `"best"` leaves it to the first move. */
  start?: Start | "best";
  neighbors?: Neighbors;
  wrap?: boolean;
  /** Whether a move may recolour any region. */
  free?: boolean;
  /** The colour that the board must end in. */
  goal?: Color;
}

/** These override what the board says of itself. */
export interface ReadOptions extends Layout {
  /** Detected if left out. */
  format?: string;
  /** The name that marks a wall; `"#"` unless set. */
  wall?: string;
  /** Whether `a` and `A` are two colours. They are in lists and objects. */
  matchCase?: boolean;
  /** Whether a blank row ends a board. If left out, the rows' shapes decide. */
  splitAtBlankRows?: boolean;
}

export interface Limits {
  /** In seconds; 10 unless set, and `null` for none. */
  timeLimit?: number | null;
  /** In bytes; 1 GiB unless set. */
  memoryLimit?: number;
  /** Polled every few milliseconds. Return true to get the best answer so far. */
  cancelled?: () => boolean;
}

export interface SolveOptions<C extends Color = Color> extends ReadOptions, Limits {
  /** Stop once it is known whether this many moves are enough. */
  maxMoves?: number;
  /** Called when the length or the bound has changed, and about ten times a second. */
  onProgress?: (progress: Progress<C>) => void;
}

export interface HintOptions<C extends Color = Color> extends ReadOptions, Limits {
  /** Moves made after any that the board has. */
  played?: Moves<C>;
}

export interface ReviewOptions<C extends Color = Color> extends HintOptions<C> {
  /** A game of exactly this many moves is won. */
  limit?: number;
}

/** The limits are for each level. */
export interface GenerateOptions extends Layout, Limits {
  /** 14 unless set. */
  rows?: number;
  /** As many as the rows unless set. */
  columns?: number;
  /** 6 unless set. */
  colors?: number;
  /** 1 unless set. */
  count?: number;
  /** 0 to 2^64 - 1; a new one unless set. */
  seed?: number | bigint | string;
  /** Go on after the level with this `number`. */
  after?: number;
  par?: number | [lowest: number, highest: number];
  difficulty?: Difficulty;
}

/** Four bytes a pixel, as in a canvas's `ImageData`. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray;
}

/** Whatever is left out is inferred. */
export interface ScreenshotOptions {
  rows?: number;
  columns?: number;
  colors?: number;
  /** The part of the picture that holds the board. */
  crop?: Rectangle;
}
