// What is drawn over the cells to point at some of them.
import type { Position } from "floodit";
import type { Scene, Tap } from "./scene.js";

type Pen = CanvasRenderingContext2D;

/** In CSS pixels: a pin is easy to find even on a board of tiny cells. */
const smallestPin = 11;

/** Two tones, so that one shows on any colour. The width is in CSS pixels. */
function trace(pen: Pen, { geometry }: Scene, width: number, inner = "#000"): void {
  for (const [color, share] of [
    ["#fff", 1],
    [inner, 0.5],
  ] as const) {
    pen.strokeStyle = color;
    pen.lineWidth = share * width * geometry.pixelRatio;
    pen.stroke();
  }
}

function circle(pen: Pen, { geometry }: Scene, cell: Position, radius: number): void {
  pen.beginPath();
  pen.arc(...geometry.center(...cell), radius, 0, 2 * Math.PI);
}

function drawStart(pen: Pen, scene: Scene, [row, column]: Position): void {
  const { geometry, swatches, now } = scene;
  pen.strokeStyle = swatches.get(now.cells[row * geometry.columns + column]!)?.ink ?? "gray";
  pen.lineWidth = Math.max(1, 0.06 * geometry.inside);
  circle(pen, scene, [row, column], 0.36 * geometry.inside);
  pen.stroke();
}

function drawTap(pen: Pen, scene: Scene, { cell, color, region }: Tap): void {
  const { geometry } = scene;
  const { fill, ink, symbol } = scene.swatches.get(color)!;
  const radius = Math.max(0.42 * geometry.inside, smallestPin * geometry.pixelRatio);
  geometry.border(pen, region);
  trace(pen, scene, 4);
  circle(pen, scene, cell, radius);
  pen.fillStyle = fill;
  pen.fill();
  trace(pen, scene, 5);
  pen.fillStyle = ink;
  pen.font = `700 ${radius}px system-ui, sans-serif`;
  pen.fillText(symbol, ...geometry.center(...cell), 1.4 * radius);
}

export function drawMarks(pen: Pen, scene: Scene): void {
  const { geometry, start, suspects = [], tap, cursor } = scene;
  if (start) drawStart(pen, scene, start);
  const distinct = new Map(suspects.map((cell) => [cell.join(), cell]));
  geometry.border(pen, [...distinct.values()]);
  trace(pen, scene, 5, "#e0007a");
  if (tap) drawTap(pen, scene, tap);
  if (!cursor) return;
  geometry.border(pen, [cursor]);
  trace(pen, scene, 5);
}
