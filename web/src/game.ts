import type {
  Color,
  Flood,
  GridBoard,
  Neighbors,
  Places,
  Point,
  Position,
  Puzzle,
  Rectangle,
  Remark,
  Rules,
  ScreenshotOptions,
  Swatch,
} from "floodit";
import { engines } from "./engine/engine.js";

export interface Board {
  grid: (Color | null)[][];
  start: Position;
  neighbors: Neighbors;
  wrap: boolean;
  rules: Rules;
  limit?: number;
  /** Only `null` is a wall. */
  wall: "";
}

/** It has a cell in the free game, and with a best start. */
export interface Move {
  color: Color;
  cell?: Position;
}

/** The screenshot that a board came from. */
export interface Picture {
  /** Its name in keeping/pictures.ts. */
  id: string;
  area: Rectangle;
  doubts: Remark[];
  /** Whether the user has said that the board is right, whatever the doubts. */
  confirmed?: boolean;
  /** Whether they have said so of its rules. */
  rulesConfirmed?: boolean;
  /** The board before any correction. */
  read: Board;
  /** What the user told the reader. */
  options?: ScreenshotOptions;
  /** Those made on earlier readings. This one may have got them right, or cropped them away. */
  carried?: Correction[];
}

/** The colour, or the wall, that the user says a spot of the picture has. */
export interface Correction {
  spot: Point;
  swatch: Swatch | null;
}

/** It is stored as it is, so all but an optional field needs a new version in keeping/storage.ts. */
export interface Game {
  board: Board;
  /** It may have colours that are on no cell, to paint with. */
  palette: Swatch[];
  played: Move[];
  /** What Redo would play. */
  undone: Move[];
  edited?: boolean;
  picture?: Picture;
}

/** More would be slow to draw. src/formats/kinds/link.cpp warns of these limits. */
const mostCells = 250_000;
const mostColors = 256;

export function requireDrawable(cells: number, colors: number): void {
  if (cells > mostCells || colors > mostColors) {
    throw new Error(
      `this page takes up to ${mostCells.toLocaleString("en")} cells and ${mostColors} colours; the floodit command takes more`,
    );
  }
}

/** A colour without a fill gets one that stands apart from the others. */
export async function paletteOf(palette: { color: Color; fill?: string }[]): Promise<Swatch[]> {
  const grid = [palette.map(({ color }) => color)];
  const [puzzle] = await engines.rules.call("read", [{ grid, wall: "", palette }]);
  return puzzle!.palette;
}

/** Colours take the names that their game shows them by. */
export async function gameOf(puzzle: Puzzle): Promise<Game> {
  if (!("grid" in puzzle)) {
    throw new Error("this page cannot draw a graph; the floodit command solves them");
  }
  requireDrawable(puzzle.grid.length * puzzle.grid[0]!.length, puzzle.palette.length);
  const names = new Map(
    puzzle.palette.map(({ color, label }) => [color, label === String(color) ? color : label]),
  );
  const rename = (color: Color) => names.get(color)!;
  const { goal, ...rules } = puzzle.rules ?? {};
  return {
    board: {
      grid: puzzle.grid.map((row) => row.map((cell) => (cell === null ? null : rename(cell)))),
      start: puzzle.start,
      neighbors: puzzle.neighbors ?? 4,
      wrap: puzzle.wrap ?? false,
      rules: goal === undefined ? rules : { ...rules, goal: rename(goal) },
      limit: puzzle.limit,
      wall: "",
    },
    palette: await paletteOf(
      puzzle.palette.map(({ color, fill }) => ({ color: rename(color), fill })),
    ),
    played: (puzzle.played ?? []).map((color, at) => ({
      color: rename(color),
      cell: puzzle.playedCells?.[at] as Position | undefined,
    })),
    undone: [],
  };
}

/** Moves and a limit belong to the board that they were made for, so they go. */
export function withBoard(game: Game, change: Partial<Board>): Game {
  const board = { ...game.board, ...change, limit: undefined };
  return { ...game, board, played: [], undone: [], edited: true };
}

export function swatchOf(game: Game, color: Color): Swatch {
  return game.palette.find((swatch) => swatch.color === color)!;
}

/** Red, green and blue, from 0 to 255. */
export const channelsOf = ({ fill }: Swatch) =>
  [1, 3, 5].map((at) => parseInt(fill.slice(at, at + 2), 16));

/** Where the flood spreads from after these moves, if that is one known place. */
export function startOf({ rules, start }: Board, moves: Move[]): Position | undefined {
  if (rules.free) return undefined;
  return rules.bestStart ? moves[0]?.cell : start;
}

/** Whether the move after so many is a best start's first. */
export const choosesStart = ({ rules }: Board, made: number) =>
  Boolean(rules.bestStart) && made === 0;

/** Whether the move after so many names a cell. */
export const choosesCell = (board: Board, made: number) =>
  Boolean(board.rules.free) || choosesStart(board, made);

/** The moves of an answer that goes on from `played`. */
export function movesOf(played: Move[], answer: Places & { moves: Color[] }): Move[] {
  return answer.moves.map((color, at) => ({
    color,
    cell: (answer.cells?.[at] ?? answer.start ?? played[0]?.cell) as Position | undefined,
  }));
}

/** The board with its moves in it, which may be in colours that are on no cell. */
export function position(game: Game, moves = game.played): GridBoard {
  return {
    ...game.board,
    palette: game.palette.map(({ color }) => color),
    played: moves.map(({ color }) => color),
    playedCells: moves[0]?.cell && moves.map(({ cell }) => cell!),
  };
}

export function flood(game: Game, moves = game.played): Promise<Flood> {
  return engines.rules.call("play", [position(game, moves)]);
}

/** The game as the end of a link. Rejects a board that cannot be played, which would not open. */
export async function fragmentOf(game: Game): Promise<string> {
  const palette = game.palette.map(({ color, fill }) => ({ color, fill }));
  const { text } = await engines.rules.call("write", [{ ...position(game), palette }, "link"]);
  return text.trim();
}
