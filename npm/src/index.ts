// Every function is synchronous and runs on the calling thread. Bad boards and moves throw
// InputError, and bad options RangeError.
import { callOnBoard, renamer } from "./boards.js";
import { call } from "./bridge.js";
import type * as T from "./types.js";

export * from "./errors.js";
export type * from "./types.js";

/** Finds the fewest moves that make the board one colour, under its rules. */
export function solve<C extends T.Color = string>(
  board: T.Board<C>,
  options: T.SolveOptions<C> = {},
): T.Result<C> {
  const rename = renamer(board);
  const named = <P extends T.Progress>(found: P) => ({ ...found, moves: found.moves.map(rename) });
  const { onProgress } = options;
  const report = onProgress && ((progress: T.Progress) => onProgress(named(progress)));
  return named(callOnBoard<T.Result>("solve", board, { ...options, onProgress: report }));
}

/** The best next move, and what each colour would cost. */
export function hint<C extends T.Color = string>(
  board: T.Board<C>,
  options: T.HintOptions<NoInfer<C>> = {},
): T.Hint<C> {
  const found = callOnBoard<T.Hint>("hint", board, options);
  const rename = renamer(board);
  const moves = found.moves.map(rename);
  const choices = found.choices.map((choice) => ({ ...choice, color: rename(choice.color) }));
  return { ...found, best: moves[0] ?? null, moves, choices };
}

/** Where the options or the board name a rule, the type allows a move to lose more than 1. */
export function review<C extends T.Color = string>(
  board: T.Board<C>,
  options: T.ReviewOptions<NoInfer<C>> & ({ free: true } | { goal: T.Color } | { start: "best" }),
): T.Review<C, number>;
export function review<C extends T.Color = string>(
  board: T.Board<C> & { rules: object },
  options?: T.ReviewOptions<NoInfer<C>>,
): T.Review<C, number>;
/** Grades each move of a game: those that the board has, then `options.played`. */
export function review<C extends T.Color = string>(
  board: T.Board<C>,
  options?: T.ReviewOptions<NoInfer<C>>,
): T.Review<C>;
export function review<C extends T.Color>(
  board: T.Board<C>,
  options: T.ReviewOptions<C> = {},
): T.Review<C, number> {
  const found = callOnBoard<T.Review<string, number>>("review", board, options);
  const rename = renamer(board);
  const moves = found.moves.map((move) => ({
    ...move,
    color: rename(move.color),
    better: move.better === null ? null : rename(move.better),
  }));
  return { ...found, moves, finish: found.finish.map(rename) };
}

/** Replays moves on plain cells. */
export function play<C extends T.Color = string>(
  board: T.Board<C>,
  moves: T.Moves<NoInfer<C>> = [],
  options: T.ReadOptions = {},
): T.Flood<C> {
  const found = callOnBoard<T.Flood>("play", board, { ...options, moves });
  const rename = renamer(board);
  return { ...found, cells: found.cells.map((cell) => (cell === null ? null : rename(cell))) };
}

/** Boards with their par. A seed gives the same ones here, in Python and from the command. */
export function generate(options: T.GenerateOptions = {}): T.Level[] {
  const given = options.seed ?? Math.floor(Math.random() * 2 ** 32);
  if (typeof given === "number" && !Number.isSafeInteger(given)) {
    throw new RangeError("seed must be a whole number, and a bigint or a string from 2^53");
  }
  const seed = Number.isSafeInteger(Number(given)) ? Number(given) : String(given);
  const levels = call<T.Level[]>("generate", "", { ...options, seed: given });
  return levels.map((level) => ({ ...level, seed }));
}

/** All the boards in a text or a file's bytes. Colours that are whole numbers become numbers. */
export function read(source: T.Board | Uint8Array, options: T.ReadOptions = {}): T.Puzzle[] {
  return callOnBoard<T.Puzzle[]>("read", source, options);
}

/** Finds a game's board in a picture of its screen. */
export function readScreenshot(image: T.Pixels, options: T.ScreenshotOptions = {}): T.Screenshot {
  const { width, height, data } = image;
  return call("readScreenshot", data, { ...options, width, height });
}

/** Whether a file that begins with these bytes is a PNG or a JPEG. Eight are enough. */
export function isImage(bytes: Uint8Array): boolean {
  return call("isImage", bytes, {});
}

/** Where to draw the cells of a board with these neighbours. */
export function tiling(neighbors: T.Neighbors): T.Tiling {
  return call("tiling", String(neighbors), {});
}

/** The board in a text format such as `"grid"` or `"tatham"`, and notes on what was renamed. */
export function write(
  board: T.Board,
  format: string,
  options: T.ReadOptions = {},
): { text: string; notes: string[] } {
  return callOnBoard("write", board, { ...options, to: format });
}
