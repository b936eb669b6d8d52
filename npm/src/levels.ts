import { callOnBoard } from "./boards.js";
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

/** A board would take `false` for the name of a colour. */
function shapeAsBoard(shape: T.Board | T.Mask): T.Board {
  const asCell = (cell: unknown) => (cell === false ? null : cell);
  const asRow = (row: unknown) => (Array.isArray(row) ? row.map(asCell) : row);
  if (Array.isArray(shape)) return shape.map(asRow) as T.Board;
  const grid: unknown = (shape as T.GridBoard | null)?.grid;
  return (Array.isArray(grid) ? { ...(shape as object), grid: grid.map(asRow) } : shape) as T.Board;
}

/** Levels in the shape of a graph are graphs. */
export function generate(options: T.GenerateOptions & { shape: T.GraphBoard }): T.GraphLevel[];
/** Boards with their par. A seed gives the same ones here, in Python and from the command. */
export function generate(options?: T.GenerateOptions): T.Level[];
export function generate(options: T.GenerateOptions = {}): (T.Level | T.GraphLevel)[] {
  const { shape, seed, ...others } = options;
  const request = { ...others, seed: seedText(seed ?? Math.floor(Math.random() * 2 ** 32)) };
  return shape === undefined
    ? call("generate", "", request)
    : callOnBoard("generate", shapeAsBoard(shape), { ...request, shape: true });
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
