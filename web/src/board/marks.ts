// What is drawn over the cells to point at some of them.
import type { Color, Point, Position } from "floodit";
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
function drawDisc(pen: Pen, scene: Scene, color: Color, at: Point, radius: number, rim?: string) {
  const { fill, ink } = scene.swatches.get(color)!;
  circle(pen, at, radius);
  pen.fillStyle = fill;
  pen.fill();
  trace(pen, scene, pinRim, rim);
  pen.fillStyle = pen.strokeStyle = ink;
}

function drawPin(pen: Pen, scene: Scene, { cell, color }: Tap): void {
  const [center, radius] = [scene.geometry.center(...cell), pinRadius(scene)];
  drawDisc(pen, scene, color, center, radius);
  pen.font = `700 ${radius}px system-ui, sans-serif`;
  pen.fillText(scene.swatches.get(color)!.symbol, ...center, 1.4 * radius);
}

/** Where it would hide the pin, it shrinks to the pin's rim, on the side of the board's middle. */
function drawCross(pen: Pen, scene: Scene, { cell, color }: Tap): void {
  const { geometry } = scene;
  let [at, radius] = [geometry.center(...cell), pinRadius(scene)];
  if (isOnPin(scene, at)) {
    const small = Math.max(0.4 * radius, 0.8 * smallestPin * geometry.pixelRatio);
    const step = 0.5 * (radius + small);
    const inward = (place: number, side: number) => place + (place < side / 2 ? step : -step);
    [at, radius] = [[inward(at[0], geometry.width), inward(at[1], geometry.height)], small];
  }
  drawDisc(pen, scene, color, at, radius, alarm);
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
  geometry.border(pen, mistake?.region ?? []);
  trace(pen, scene, 4, alarm);
  geometry.border(pen, tap?.region ?? []);
  trace(pen, scene, 4);
  if (tap) drawPin(pen, scene, tap);
  if (mistake) drawCross(pen, scene, mistake);
  if (!cursor) return;
  geometry.border(pen, [cursor]);
  trace(pen, scene, 5);
}
