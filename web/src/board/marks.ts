// What is drawn over the cells to point at some of them.
import type { Point, Position } from "floodit";
import type { Scene, Tap } from "./scene.js";

type Pen = CanvasRenderingContext2D;

/** In CSS pixels: a pin is easy to find even on a board of tiny cells. */
const smallestPin = 11;
const pinRim = 5;
const alarm = "#e0007a";

const pinRadius = ({ geometry }: Scene) =>
  Math.max(0.42 * geometry.inside, smallestPin * geometry.pixelRatio);

/** The pin may be wider than its cell. */
export function isOnPin(scene: Scene, [x, y]: Point): boolean {
  const { geometry, tap } = scene;
  if (!tap) return false;
  const [pinX, pinY] = geometry.center(...tap.cell);
  return Math.hypot(x - pinX, y - pinY) <= pinRadius(scene) + (pinRim / 2) * geometry.pixelRatio;
}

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

function circle(pen: Pen, center: Point, radius: number): void {
  pen.beginPath();
  pen.arc(...center, radius, 0, 2 * Math.PI);
}

function drawStart(pen: Pen, scene: Scene, [row, column]: Position): void {
  const { geometry, swatches, now } = scene;
  pen.strokeStyle = swatches.get(now.cells[row * geometry.columns + column]!)?.ink ?? "gray";
  pen.lineWidth = Math.max(1, 0.06 * geometry.inside);
  circle(pen, geometry.center(row, column), 0.36 * geometry.inside);
  pen.stroke();
}

/** Leaves the pen with the colour's ink. */
function drawPin(pen: Pen, scene: Scene, { color, region }: Tap, at: Point, rim?: string): void {
  const { fill, ink } = scene.swatches.get(color)!;
  scene.geometry.border(pen, region);
  trace(pen, scene, 4, rim);
  circle(pen, at, pinRadius(scene));
  pen.fillStyle = fill;
  pen.fill();
  trace(pen, scene, pinRim, rim);
  pen.fillStyle = pen.strokeStyle = ink;
}

function drawTap(pen: Pen, scene: Scene, tap: Tap): void {
  const [center, radius] = [scene.geometry.center(...tap.cell), pinRadius(scene)];
  drawPin(pen, scene, tap, center);
  pen.font = `700 ${radius}px system-ui, sans-serif`;
  pen.fillText(scene.swatches.get(tap.color)!.symbol, ...center, 1.4 * radius);
}

/** It steps aside, towards the middle, from a pin that would hide it. */
function drawMistake(pen: Pen, scene: Scene, mistake: Tap): void {
  const { geometry } = scene;
  const radius = pinRadius(scene);
  const at = geometry.center(...mistake.cell);
  if (isOnPin(scene, at)) {
    const [axis, side] =
      geometry.width < geometry.height ? [1, geometry.height] : [0, geometry.width];
    at[axis]! += (at[axis]! < side / 2 ? 1.8 : -1.8) * radius;
  }
  drawPin(pen, scene, mistake, at, alarm);
  const [[x, y], arm] = [at, 0.4 * radius];
  pen.beginPath();
  for (const slope of [-1, 1]) {
    pen.moveTo(x - arm, y - slope * arm);
    pen.lineTo(x + arm, y + slope * arm);
  }
  pen.lineWidth = 0.22 * radius;
  pen.stroke();
}

export function drawMarks(pen: Pen, scene: Scene): void {
  const { geometry, start, suspects = [], tap, mistake, cursor } = scene;
  if (start) drawStart(pen, scene, start);
  const distinct = new Map(suspects.map((cell) => [cell.join(), cell]));
  geometry.border(pen, [...distinct.values()]);
  trace(pen, scene, 5, alarm);
  if (mistake) drawMistake(pen, scene, mistake);
  if (tap) drawTap(pen, scene, tap);
  if (!cursor) return;
  geometry.border(pen, [cursor]);
  trace(pen, scene, 5);
}
