import type { Board, ReadOptions } from "./boards.js";
import type { Limits } from "./searches.js";

/** A file's text or bytes, or a list with one board in each item. */
export type Boards = string | Uint8Array | readonly Board[];

export interface Grade {
  /** Whether the answer solves the board, and claims nothing false. */
  solved: boolean;
  /** Its number of moves, or `null` if they could not be read. */
  length: number | null;
  /** The fewest moves, or `null` if that is not proved. It lies between the next two. */
  optimum: number | null;
  optimumAtLeast: number;
  optimumAtMost: number;
  /** The moves over the optimum, if the answer passes and the optimum is proved. */
  gap: number | null;
  /** Why it fails. */
  error: string | null;
  /** The cells that its moves leave, as `play` counts them; `null` if it has none to replay. */
  cellsLeft: number | null;
  /** The number of moves after which the board was first solved, or `null` if it never was. */
  solvedAt: number | null;
  /** Guesses made in reading the board. The last grade's also have those about the answers. */
  doubts: string[];
}

/** The limits are for each board. */
export interface GradeOptions extends ReadOptions, Limits {
  /**
   * What an answer in a file is: `"header"` is a count and then the moves. With `"count"`, those in
   * a list are numbers too.
   */
  layout?: "auto" | "moves" | "count" | "header";
}
