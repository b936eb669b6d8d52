import type { Cell, Color, Moves, Places, ReadOptions } from "./boards.js";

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

/** A classic search has found an answer of `bound` moves, or that none is so short. */
export interface Step {
  bound: number;
  found: boolean;
  /** The states visited since the step before. */
  states: number;
}

export interface Result<C extends Color = Color> extends Progress<C>, Answer {
  /** With `maxMoves`: whether they are enough, or `null` if that is not settled. */
  solvable?: boolean | null;
  /** The states that the search visited. With no time limit it repeats, within one release. */
  states: number;
  /** With `proof`: a certificate of `lowerBound`, for `checkProof` or `floodit verify --proof`. */
  proof?: string;
  /** With `trace`: the steps of the search, if it finished any. */
  trace?: Step[];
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
  /** The game's move limit, if it has one. */
  limit?: number;
  /** With a limit: the moves that count as played against it. */
  movesUsed?: number;
  /** With a limit: whether the game can still end within it, or `null` if that is not settled. */
  limitInReach?: boolean | null;
}

/** The whole game's length with the best play after this move. */
export interface ReviewedMove<C extends Color = Color> extends Estimate {
  color: C;
  /** How much longer it made the game, or `null` if that is not proved. Only `rules` allow over 1. */
  lost: number | null;
  better: C | null;
  /** Where it was played and where `better` would be, in the free game or with a best start. */
  cell?: Cell;
  betterCell?: Cell | null;
}

export interface Review<C extends Color = Color> extends Answer {
  par: Estimate;
  moves: ReviewedMove<C>[];
  solved: boolean;
  /** The shortest way found to finish after the last move. */
  finish: C[];
  /** Where those moves are played, in the free game or with a best start. */
  finishCells?: Cell[];
  limit: number | null;
  /** The number of moves played when the limit is first proved to be out of reach. */
  limitLostAfter: number | null;
  /** Whether it may have been out of reach before that, as far as is proved. */
  limitMaybeLostEarlier: boolean;
}

/** A board after some moves. The lists go row by row. */
export interface Flood<C extends Color = Color> {
  cells: (C | null)[];
  /** In the free game, the region last played. */
  flooded: boolean[];
  cellsLeft: number;
  solved: boolean;
  /** Whether the limit is passed, or would be by one more move that is still needed. */
  overLimit: boolean;
}

export interface Limits {
  /** In seconds; 10 unless set, and `null` for none. */
  timeLimit?: number | null;
  /** In bytes; 1 GiB unless set. */
  memoryLimit?: number;
  /** Polled every few milliseconds. Return true to get the best answer so far. */
  cancelled?: () => boolean;
}

/** `"dfs"` (branch and bound), `"ida"` (IDA*) and `"astar"` (A*) are the classic searches, for study. */
export type Algorithm = "auto" | "dfs" | "ida" | "astar";

/** Apart from `SolveOptions`, so that one object of that type also suits `hint` and `review`. */
export interface Played<C extends Color = Color> {
  /** Moves made after any that the board has. */
  played?: Moves<C>;
}

export interface SolveOptions<C extends Color = Color> extends ReadOptions, Limits {
  /** Stop once it is known whether this many more moves are enough. */
  maxMoves?: number;
  /** `"auto"` unless set. */
  algorithm?: Algorithm;
  /** Whether to write a certificate. Only `"auto"` can. */
  proof?: boolean;
  /** Whether to list the steps of the search. Only the classic searches can. */
  trace?: boolean;
  /** Called when the length or the bound has changed, and about ten times a second. */
  onProgress?: (progress: Progress<C>) => void;
}

/** For `hint` and `review`. */
export interface HintOptions<C extends Color = Color> extends ReadOptions, Limits, Played<C> {
  /** In place of the board's own. A game of exactly this many moves is won. */
  limit?: number;
}
