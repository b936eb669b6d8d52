// The module knows colours by name; callers get back the values that they gave.
import { Bytes, call, isFile, type Callbacks } from "./bridge.js";
import type { Board, Boards, Color, GraphBoard, GridBoard, Swatch } from "./types.js";

export type Renamer<C> = (name: Color) => C;

type NodeObject = Partial<Record<"color" | "colour", Color | null>>;

function rowsOf(board: Exclude<Board, string>): readonly ArrayLike<Color | null>[] {
  if (Array.isArray(board)) return board as GridBoard["grid"];
  const { grid, nodes, played, palette } = board as Partial<GridBoard & GraphBoard>;
  const offered = Array.isArray(palette) ? (palette as (Color | Partial<Swatch> | null)[]) : [];
  const colors = offered.map((entry) =>
    typeof entry === "object" ? (entry?.color ?? null) : entry,
  );
  const cells = Array.from<Color | NodeObject | null>(nodes ?? []).map((node) =>
    typeof node === "object" ? (node?.color ?? node?.colour ?? null) : node,
  );
  // Of two values with one name, the later counts.
  return [colors, ...(grid ?? []), cells, played ?? []];
}

/** Use it only on a board that the module has read, and so found well formed. */
export function renamer<C extends Color>(board: Board<C>): Renamer<C> {
  let given: Map<Color, Color | null> | undefined;
  return (name) => {
    if (!given) {
      const rows = typeof board === "string" ? [] : rowsOf(board);
      const values = rows.flatMap((row) => [...new Set(Array.from(row))]);
      given = new Map(values.map((value) => [String(value).trim(), value]));
    }
    return (given.get(name) ?? name) as C;
  };
}

/** The board as a request has it. */
export function sent(board: Board | Uint8Array): object {
  if (isFile(board)) return new Bytes(board);
  if (typeof board !== "object" || board === null) {
    throw new TypeError("a board must be a string, a list of rows or an object");
  }
  return board;
}

export const sentAll = (boards: Boards): object =>
  Array.isArray(boards) ? Array.from(boards as readonly Board[], sent) : sent(boards as string);

export function callOnBoard<T>(
  name: string,
  board: Board | Uint8Array,
  options: object,
  callbacks: Callbacks = {},
): T {
  return call(name, { ...options, board: sent(board) }, callbacks);
}
