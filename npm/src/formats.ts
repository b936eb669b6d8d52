import { callOnBoard } from "./boards.js";
import type * as T from "./types.js";

/** All the boards in a text or a file's bytes. Colours that are whole numbers become numbers. */
export function read(
  source: T.Board | Uint8Array | readonly (T.GridBoard | T.GraphBoard)[],
  options: T.ReadOptions = {},
): T.Puzzle[] {
  return callOnBoard<T.Puzzle[]>("read", source as T.Board, options);
}

/** The board in a text format such as `"grid"` or `"tatham"`, and notes on what was renamed. */
export function write(
  board: T.Board,
  format: string,
  options: T.ReadOptions = {},
): { text: string; notes: string[] } {
  return callOnBoard("write", board, { ...options, to: format });
}
