import { callOnBoard, sent } from "./boards.js";
import { call, optionNamed, rangeError } from "./bridge.js";
import type * as T from "./types.js";

function seedText(seed: unknown): string {
  if (typeof seed === "string") return seed;
  const isWhole = typeof seed === "bigint" || Number.isSafeInteger(seed);
  const number = isWhole ? BigInt(seed as bigint | number) : -1n;
  if (number < 0n || number >= 2n ** 64n) {
    throw rangeError([
      optionNamed("seed"),
      {
        text: " must be a string, or a whole number from 0 to 2^64 - 1, which is a bigint from 2^53",
      },
    ]);
  }
  return String(number);
}

/** Levels in the shape of a graph are graphs. */
export function generate(options: T.GenerateOptions & { shape: T.GraphBoard }): T.GraphLevel[];
/** Boards with their par. A seed gives the same ones here, in Python and from the command. */
export function generate(options?: T.GenerateOptions): T.Level[];
export function generate(options: T.GenerateOptions = {}): (T.Level | T.GraphLevel)[] {
  const { shape, seed } = options;
  return call("generate", {
    ...options,
    seed: seedText(seed ?? Math.floor(Math.random() * 2 ** 32)),
    shape: shape === undefined ? shape : sent(shape as T.Board),
  });
}

export function rate(board: T.GraphBoard, options?: T.RateOptions): T.GraphPuzzle & T.Rating;
export function rate(
  board: T.Grid<T.Color> | T.GridBoard,
  options?: T.RateOptions,
): T.GridPuzzle & T.Rating;
/** The board as it stands, in the form that `read` gives, with its par, difficulty and stars. */
export function rate(board: T.Board, options?: T.RateOptions): T.Puzzle & T.Rating;
export function rate(board: T.Board, options: T.RateOptions = {}): T.Puzzle & T.Rating {
  return callOnBoard("rate", board, options);
}
