// The module knows colours by name; callers get back the values that they gave.
import { bytesOf, call, inWords, isFile, toJson, type Extras } from "./bridge.js";
import { InputError } from "./errors.js";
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

function textOf(board: Board | Uint8Array): string | Uint8Array {
  if (isFile(board)) return board;
  if (typeof board !== "object" || board === null) {
    throw new TypeError("a board must be a string, a list of rows or an object");
  }
  return toJson(board);
}

export function callOnBoard<T>(
  name: string,
  board: Board | Uint8Array,
  options: object,
  extras: Extras = {},
): T {
  if (isFile(board)) return call(name, board, options, extras);
  try {
    return call(name, textOf(board), { format: "json", matchCase: true, ...options }, extras);
  } catch (error) {
    // The caller never saw the text that the line is in.
    throw error instanceof InputError && error.line > 0
      ? new InputError(inWords(error.remark), 0, error.remark)
      : error;
  }
}

/** The items of a list go one after another, to be read each by itself. */
export function callOnBoards<T>(name: string, boards: Boards, options: object, extras: Extras): T {
  if (!Array.isArray(boards)) return callOnBoard(name, boards as string, options, extras);
  const list = boards as readonly Board[];
  const texts = Array.from(list, (board) => bytesOf(textOf(board)));
  const items = texts.map(({ length }, at) => ({ size: length, isObject: !isFile(list[at]) }));
  return call(name, joined(texts), { ...options, items }, extras);
}

function joined(parts: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  let end = 0;
  for (const part of parts) {
    whole.set(part, end);
    end += part.length;
  }
  return whole;
}
