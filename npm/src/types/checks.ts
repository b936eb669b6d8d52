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
  /** Guesses made in reading the board. The last grade's also say if answers were left over. */
  doubts: string[];
}

/** The limits are for each board. */
export interface GradeOptions extends ReadOptions, Limits {
  /** How a file of answers is laid out; `"header"` has a count before each line of moves. */
  layout?: "auto" | "moves" | "header";
}
