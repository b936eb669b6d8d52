import type { Color, Position, Rectangle, Swatch } from "floodit";
import type { Game } from "../game.js";
import type { Geometry } from "./geometry.js";

/** The lists go row by row. */
export interface Cells {
  cells: (Color | null)[];
  flooded: boolean[];
}

export interface Tap {
  cell: Position;
  color: Color;
  /** The region that it recolours, if the move chooses one. */
  region: Position[];
}

export interface Marks {
  /** If it is left out, the game's own start has the ring. */
  start?: Position;
  tap?: Tap;
  /** A move that was worse than `tap`. It is crossed out. */
  mistake?: Tap;
  /** Cells that an error names, or else those in doubt. */
  suspects?: Position[];
  /** A screenshot in place of the cells, with or without a dot for each. */
  photo?: { image: CanvasImageSource; area: Rectangle; dots: boolean };
}

export interface Scene extends Marks {
  geometry: Geometry;
  swatches: Map<Color, Swatch>;
  now: Cells;
  /** What the cells replace, and how far that has got, from 0 to 1. */
  before: Cells;
  progress: number;
  symbols: boolean;
  /** Whether every region is drawn as one shape, as in the free game; otherwise only the flood is. */
  regions: boolean;
  cursor?: Position;
  dark: boolean;
}

export const unplayed = (game: Game): Cells => ({ cells: game.board.grid.flat(), flooded: [] });
