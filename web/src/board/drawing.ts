import type { Color, Position, Swatch } from "floodit";
import type { Geometry } from "./geometry.js";

/** The lists go row by row. */
export interface Picture {
  cells: (Color | null)[];
  flooded: boolean[];
}

export interface Scene {
  geometry: Geometry;
  swatches: Map<Color, Swatch>;
  start: Position;
  picture: Picture;
  /** What the picture replaces, and how far that has got, from 0 to 1. */
  before: Picture;
  progress: number;
  symbols: boolean;
  cursor?: Position;
  /** The colour of walls. */
  faint: string;
}

type Pen = CanvasRenderingContext2D;

const tile = 0.9;
/** In the canvas's pixels. */
const smallestTile = 8;
const smallestSymbol = 13;

/** The change spreads from the start, like a ripple. */
function arrival({ geometry, start, progress }: Scene, row: number, column: number): number {
  const distance = Math.hypot(row - start[0], column - start[1]);
  const delay = (0.6 * distance) / Math.hypot(geometry.rows, geometry.columns);
  return Math.max(0, Math.min(1, (progress - delay) / 0.4));
}

function drawCell(pen: Pen, scene: Scene, picture: Picture, row: number, column: number): void {
  const { geometry } = scene;
  const index = row * geometry.columns + column;
  const swatch = scene.swatches.get(picture.cells[index]!);
  const [x, y] = geometry.center(row, column);
  const tiny = geometry.cell < smallestTile;
  const merged = tiny || picture.flooded[index];
  const joins = (down: number, right: number) =>
    column + right >= 0 &&
    column + right < geometry.columns &&
    picture.flooded[index + down * geometry.columns + right] === true;
  pen.fillStyle = swatch?.fill ?? scene.faint;
  if (!swatch) geometry.outline(pen, [row, column], 0.3);
  else if (tiny) geometry.outline(pen, [row, column], 1);
  else geometry.outline(pen, [row, column], tile, merged ? joins : undefined);
  pen.fill();
  const isStart = row === scene.start[0] && column === scene.start[1];
  if (!swatch) return;
  pen.fillStyle = pen.strokeStyle = swatch.ink;
  // The start's symbol stands for the whole flood.
  if (scene.symbols && geometry.cell >= smallestSymbol && (isStart || !merged)) {
    pen.fillText(swatch.symbol, x, y + 0.03 * geometry.cell, 0.7 * geometry.cell);
  }
  if (isStart) {
    pen.lineWidth = Math.max(1, 0.06 * geometry.cell);
    pen.beginPath();
    pen.arc(x, y, 0.35 * geometry.cell, 0, 2 * Math.PI);
    pen.stroke();
  }
}

function drawCursor(pen: Pen, { geometry }: Scene, cursor: Position): void {
  geometry.outline(pen, cursor, tile);
  for (const [color, width] of [
    ["#fff", 0.18],
    ["#000", 0.09],
  ] as const) {
    pen.strokeStyle = color;
    pen.lineWidth = Math.max(width * 20, width * geometry.cell);
    pen.stroke();
  }
}

export function draw(pen: Pen, scene: Scene): void {
  const { geometry, picture, before } = scene;
  pen.clearRect(0, 0, geometry.width, geometry.height);
  pen.font = `600 ${0.42 * geometry.cell}px system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  for (let row = 0; row < geometry.rows; row++) {
    for (let column = 0; column < geometry.columns; column++) {
      const arrived = scene.progress < 1 ? arrival(scene, row, column) : 1;
      if (arrived < 1) drawCell(pen, scene, before, row, column);
      pen.globalAlpha = arrived;
      drawCell(pen, scene, picture, row, column);
      pen.globalAlpha = 1;
    }
  }
  if (scene.cursor) drawCursor(pen, scene, scene.cursor);
}
