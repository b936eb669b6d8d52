/** Any number or name. Moves come back as the values that the board was given in. */
export type Color = string | number;

/** `[row, column]`, counted from 0. */
export type Position = [row: number, column: number];
export type Start = Position | "top-left" | "top-right" | "bottom-left" | "bottom-right" | "center";

/** A node's own `id`, or in a graph without ids its number, counted from 0. */
export type NodeId = number | string | readonly NodeId[];

/** A place on a board: a position in a grid, or a node in a graph. */
export type Cell = Position | NodeId;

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

export interface GraphNode<C extends Color = Color> {
  id: NodeId;
  color: C | null;
}

export interface GraphBoard<C extends Color = Color> extends Game<C> {
  /** Each node's colour, or its id and its colour. */
  nodes: readonly (C | null)[] | readonly GraphNode<C>[];
  edges: readonly (readonly [NodeId, NodeId])[];
  start?: NodeId;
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
  /**
   * What to call it, unlike any other colour: its label if that is a word, or else what `fill` looks
   * like, such as `"light blue"`.
   */
  name: string;
}

/** A piece of a message. You may put your own words in place of one that names an option or a cell. */
export interface Phrase {
  text: string;
  /** The option that the text names, such as `"matchCase"`. */
  option?: string;
  /** What to set it to, such as `"true"`; empty if the message does not say. */
  value?: string;
  /**
   * Whether the text names its option in everyday words, such as `"the goal"`, that can be shown as
   * they are. The board itself may have set it.
   */
  everyday?: boolean;
  /**
   * Where the message asks how to read a text: the reading that this value of the option chooses,
   * such as `"one board of 4 rows"`.
   */
  reading?: string;
  /**
   * The cells that the message is about. The text names the first, which may be off the board. Of
   * very many, some are left out.
   */
  cells?: Position[];
}

/** The message of an error or a doubt. */
export type Remark = Phrase[];

interface Reading {
  format: string;
  /** Guesses made in reading it, to show to the user. */
  doubts: string[];
  /** The same doubts, with the options and cells that they name. */
  remarks: Remark[];
}

export interface GridPuzzle<C extends Color = Color> extends GridBoard<C>, Reading {
  grid: (C | null)[][];
  start: Position;
  palette: Swatch<C>[];
}

export interface GraphPuzzle<C extends Color = Color> extends GraphBoard<C>, Reading {
  start: NodeId;
  palette: Swatch<C>[];
}

export type Puzzle = GridPuzzle | GraphPuzzle;

export interface Layout {
  /** `"best"` leaves it to the first move. In a graph it is a node. */
  start?: Start | "best" | (string & {}) | number | readonly NodeId[];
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
  /** How many lines above each board are not cells, blank ones aside. */
  skipRows?: number;
  /** How many of its first columns are not cells. */
  skipColumns?: number;
  /** What each cell of a row is. */
  cells?: "characters" | "words";
  /** Takes the likeliest reading of a text that has several, and reports `doubts`. */
  guess?: boolean;
}
