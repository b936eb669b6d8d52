import { callOnBoard, renamer } from "./boards.js";
import type * as T from "./types.js";

/** With `proof`, the result has a certificate of its `lowerBound`. */
export function solve<C extends T.Color = string>(
  board: T.Board<C>,
  options: T.SolveOptions<C> & T.Played & { proof: true },
): T.Result<C> & { proof: string };
/** Finds the fewest moves that make the board one colour, under its rules. */
export function solve<C extends T.Color = string>(
  board: T.Board<C>,
  options?: T.SolveOptions<C> & T.Played,
): T.Result<C>;
export function solve<C extends T.Color>(
  board: T.Board<C>,
  options: T.SolveOptions<C> & T.Played = {},
): T.Result<C> {
  const rename = renamer(board);
  const named = <P extends T.Progress>(found: P) => ({ ...found, moves: found.moves.map(rename) });
  const { onProgress: report, ...request } = options;
  const onProgress = report && ((progress: T.Progress) => report(named(progress)));
  if (!options.proof) return named(callOnBoard<T.Result>("solve", board, request, { onProgress }));
  let proof = "";
  const decoder = new TextDecoder();
  const onBytes = (piece: Uint8Array) => (proof += decoder.decode(piece));
  const found = callOnBoard<T.Result>("solve", board, request, { onProgress, onBytes });
  return { ...named(found), proof };
}

/** The best next move, what each colour would cost, and whether a limit is in reach. */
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

/** Grades each move of a game: those that the board has, then `options.played`. */
export function review<C extends T.Color = string>(
  board: T.Board<C>,
  options: T.HintOptions<NoInfer<C>> = {},
): T.Review<C> {
  const found = callOnBoard<T.Review<string>>("review", board, options);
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
