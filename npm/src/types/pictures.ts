import type { Color, GridPuzzle, Layout, Moves, ReadOptions } from "./boards.js";
import type { Limits } from "./searches.js";

/** In widths of a cell, from the board's top left corner. */
export type Point = [x: number, y: number];

export interface Tiling {
  /** `outlines[row][column]` has the corners, clockwise, for the first two rows and columns. */
  outlines: Point[][][];
  /** How far the outlines move for two more columns, and for two more rows. */
  period: Point;
}

export interface Screenshot extends GridPuzzle<string> {
  /** Where the board was found, in pixels. */
  area: Rectangle;
}

export type Rectangle = [x: number, y: number, width: number, height: number];

/** Four bytes a pixel, as in a canvas's `ImageData`. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray;
}

/** Whatever is left out is inferred. */
export interface ScreenshotOptions extends Layout {
  rows?: number;
  columns?: number;
  colors?: number;
  /** The part of the picture that holds the board. */
  crop?: Rectangle;
  /** Takes the likeliest board from a picture that is not surely read, and reports `doubts`. */
  guess?: boolean;
}

export interface PictureOptions<C extends Color = Color> extends ReadOptions, Limits {
  /**
   * Made after any that the board has. If they are left out, a picture of steps shows the best
   * answer found within the limits. Given the result of `solve` for this board and these rules, it
   * says whether that is proved optimal.
   */
  moves?: Moves<C>;
  /** A line of text above the picture. */
  title?: string;
  /** Whether cells show their colours' symbols, where there is room; true unless set. */
  symbols?: boolean;
  /** In pixels; chosen to suit the board unless set. */
  cellSize?: number;
}

/**
 * The `"board"` after the moves; a `"card"`, which is the board with its numbered moves; a
 * `"sheet"` of every step; or an `"animation"` of them.
 */
export type View = "board" | "card" | "sheet" | "animation";

export interface RenderOptions<C extends Color = Color> extends PictureOptions<C> {
  /** `"board"` unless set. */
  view?: View;
}

/** One picture of an animation. */
export interface Frame extends Pixels {
  data: Uint8ClampedArray;
  /** How long to show it. */
  milliseconds: number;
}
