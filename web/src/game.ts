import type { Color, Flood, GridBoard, Neighbors, Position, Puzzle, Swatch } from "floodit";
import { engines } from "./engine/engine.js";

export type DrawnNeighbors = Exclude<Neighbors, "triangle">;

export interface Board {
  grid: (Color | null)[][];
  start: Position;
  neighbors: DrawnNeighbors;
  wrap: boolean;
  limit?: number;
  /** Only `null` is a wall. */
  wall: "";
}

export interface Game {
  board: Board;
  /** It may have colours that are on no cell, to paint with. */
  palette: Swatch[];
  played: Color[];
}

/** More would be slow to draw. src/formats/kinds/link.cpp warns of these limits. */
export const mostCells = 250_000;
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

function refuse(what: string): never {
  throw new Error(`this page cannot yet play ${what}; the floodit command can`);
}

/** Colours take the names that their game shows them by. */
export async function gameOf(puzzle: Puzzle): Promise<Game> {
  if (!("grid" in puzzle)) {
    throw new Error("this page cannot draw a graph; the floodit command solves them");
  }
  // The page keeps no rules, so it would take such a board for another game.
  if (puzzle.rules?.free) refuse("the free game");
  if (puzzle.rules?.bestStart) refuse("from the best start");
  if (puzzle.rules) refuse("for a goal colour");
  if (puzzle.neighbors === "triangle") refuse("on triangles");
  requireDrawable(puzzle.grid.length * puzzle.grid[0]!.length, puzzle.palette.length);
  const names = new Map(
    puzzle.palette.map(({ color, label }) => [color, label === String(color) ? color : label]),
  );
  const rename = (color: Color) => names.get(color)!;
  return {
    board: {
      grid: puzzle.grid.map((row) => row.map((cell) => (cell === null ? null : rename(cell)))),
      start: puzzle.start,
      neighbors: puzzle.neighbors ?? 4,
      wrap: puzzle.wrap ?? false,
      limit: puzzle.limit,
      wall: "",
    },
    palette: await paletteOf(
      puzzle.palette.map(({ color, fill }) => ({ color: rename(color), fill })),
    ),
    played: (puzzle.played ?? []).map(rename),
  };
}

export function swatchOf(game: Game, color: Color): Swatch {
  return game.palette.find((swatch) => swatch.color === color)!;
}

/** The board with its moves in it, which may be in colours that are on no cell. */
export function position(game: Game, more: Color[] = []): GridBoard {
  const palette = game.palette.map(({ color }) => color);
  return { ...game.board, palette, played: [...game.played, ...more] };
}

export function flood(game: Game, more: Color[] = []): Promise<Flood> {
  return engines.rules.call("play", [position(game, more)]);
}

/** The game as the end of a link. Rejects a board that cannot be played, which would not open. */
export async function fragmentOf(game: Game): Promise<string> {
  const palette = game.palette.map(({ color, fill }) => ({ color, fill }));
  const { text } = await engines.rules.call("write", [{ ...position(game), palette }, "link"]);
  return text.trim();
}

/** Puts another game on the page, with a notice, and perhaps changes the tab. */
export type Open = (game: Game, notice?: string, mode?: "play" | "edit") => void;
