import type { Board, GraphPuzzle, GridPuzzle, ReadOptions } from "./boards.js";
import type { Estimate, Limits, Stop } from "./searches.js";

export type Difficulty = "easy" | "medium" | "hard";

/** `"both"` is the first two mirrors at once, and `"rotation"` is by half a turn. */
export type Symmetry = "none" | "left-right" | "top-bottom" | "both" | "rotation";

/** A generated board. It has `par` only if that is proved. */
export interface Level extends GridPuzzle<number>, Estimate {
  /** The moves of a player who always floods the most cells. */
  greedy: number;
  difficulty: Difficulty | null;
  /** As `rate` gives them, if a filter asked for them. The free game always has a score. */
  solutions?: number;
  score?: number;
  /** The number that the seed stands for; its digits if it is too large for a number. */
  seed: number | string;
  /** Its place in the seed's series, counted from 1. */
  number: number;
}

export type GraphLevel = GraphPuzzle<number> & Omit<Level, keyof GridPuzzle>;

/** Rows with `true` for a cell and `false` for a wall. */
export type Mask = readonly (readonly boolean[])[];

/** The limits are for each level. Options of reading, such as `wall`, are for a `shape`. */
export interface GenerateOptions extends ReadOptions, Limits {
  /** 14 unless set. */
  rows?: number;
  /** As many as the rows unless set. */
  columns?: number;
  /** In place of `rows` and `columns`. A board's walls, start, neighbours and rules are kept. */
  shape?: Board | Mask;
  /** From 0 (the default) to 1: the share of the cells that take a neighbour's colour. */
  cluster?: number;
  /** 6 unless set. */
  colors?: number;
  /** 1 unless set. */
  count?: number;
  /** 0 to 2^64 - 1, or any text, such as a date; a new one unless set. */
  seed?: number | bigint | string;
  /** Go on after the level with this `number`. */
  after?: number;
  par?: number | [lowest: number, highest: number];
  /** By greedy play. The free game's levels are labelled by their `score`, so filter by that. */
  difficulty?: Difficulty;
  score?: [lowest: number, highest: number];
  /** The number of shortest answers. */
  solutions?: number | [lowest: number, highest: number];
  symmetry?: Symmetry;
  /** Change each board cell by cell until it passes the four filters, instead of skipping it. */
  climb?: boolean;
  /** Give each level a `limit` of this many moves over its par. */
  slack?: number;
}

/** How hard a board is. The board has `par` only if that is proved. */
export interface Rating extends Estimate {
  /** The moves of a player who always floods the most cells. */
  greedy: number;
  difficulty: Difficulty | null;
  /** The distinct shortest answers, up to `maxSolutions`; `null` unless par is proved. */
  solutions: number | null;
  /** Whether that is all of them. */
  allSolutions: boolean;
  /**
   * The moves over par that simulated imperfect players need, on average. It is `null`, as are the
   * next two, if the call was cancelled or the board is too large to play in the time.
   */
  score: number | null;
  /** `chances[n]` is the share of their games that end within par plus n. */
  chances: number[] | null;
  /** The most moves for three stars, two and one. None is over the board's `limit`. */
  stars: [three: number, two: number, one: number] | null;
  stop: Stop;
}

export interface RateOptions extends ReadOptions, Limits {
  /** Where to stop counting the shortest answers; 1000 unless set. */
  maxSolutions?: number;
}
