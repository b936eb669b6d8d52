import type { Color } from "floodit";
import { channelsOf, type Game } from "../game.js";
import { Geometry } from "./geometry.js";
import { drawMarks } from "./marks.js";
import { type Cells, type Scene, unplayed } from "./scene.js";

type Pen = CanvasRenderingContext2D;

const tile = 0.9;
/** Stands out from the page in both themes. */
const midGray = "#858b98";
/** In the canvas's pixels. */
const smallestTile = 8;
/** In CSS pixels. */
const smallestSymbol = 13;

/** The change spreads from the start, like a ripple. */
function arrival({ geometry, start, progress }: Scene, row: number, column: number): number {
  const distance = start ? Math.hypot(row - start[0], column - start[1]) : 0;
  const delay = (0.6 * distance) / Math.hypot(geometry.rows, geometry.columns);
  return Math.max(0, Math.min(1, (progress - delay) / 0.4));
}

/** The colours that are too like the page to be seen without a rim. */
function faintColors({ swatches, dark }: Scene): Set<Color | null> {
  const faint = [...swatches.values()].filter((swatch) => {
    const [red, green, blue] = channelsOf(swatch);
    const lightness = 0.3 * red! + 0.59 * green! + 0.11 * blue!;
    return dark ? lightness < 70 : lightness > 200;
  });
  return new Set(faint.map(({ color }) => color));
}

function outlineCell(pen: Pen, scene: Scene, state: Cells, row: number, column: number): void {
  const { geometry, regions } = scene;
  const index = row * geometry.columns + column;
  const isJoined = (other: number) =>
    regions ? state.cells[other] === state.cells[index] : state.flooded[other] === true;
  const joins = (down: number, right: number) =>
    column + right >= 0 &&
    column + right < geometry.columns &&
    isJoined(index + down * geometry.columns + right);
  if (state.cells[index] === null) geometry.outline(pen, [row, column], 0.2);
  else if (geometry.cell < smallestTile) geometry.outline(pen, [row, column], 1);
  else geometry.outline(pen, [row, column], tile, isJoined(index) ? joins : undefined);
}

function drawCell(pen: Pen, scene: Scene, state: Cells, row: number, column: number): void {
  const { geometry, start } = scene;
  const index = row * geometry.columns + column;
  const swatch = scene.swatches.get(state.cells[index]!);
  pen.fillStyle = swatch?.fill ?? `${midGray}80`;
  outlineCell(pen, scene, state, row, column);
  pen.fill();
  // The start's symbol stands for the whole flood.
  const labelled = !state.flooded[index] || (row === start?.[0] && column === start[1]);
  const fits = geometry.inside >= smallestSymbol * geometry.pixelRatio;
  if (!swatch || !scene.symbols || !labelled || !fits) return;
  const [x, y] = geometry.center(row, column);
  pen.fillStyle = swatch.ink;
  pen.fillText(swatch.symbol, x, y + 0.03 * geometry.inside, 0.7 * geometry.inside);
}

function eachCell({ geometry }: Scene, visit: (row: number, column: number, at: number) => void) {
  for (let row = 0, at = 0; row < geometry.rows; row++) {
    for (let column = 0; column < geometry.columns; column++) visit(row, column, at++);
  }
}

function drawCells(pen: Pen, scene: Scene): void {
  const { geometry, now, before } = scene;
  const faint = faintColors(scene);
  pen.strokeStyle = midGray;
  pen.lineWidth = Math.min(2 * geometry.pixelRatio, 0.12 * geometry.cell);
  // The fills then cover all of each rim but its outer half.
  eachCell(scene, (row, column, at) => {
    if (!faint.has(now.cells[at]!) || geometry.cell < smallestTile) return;
    outlineCell(pen, scene, now, row, column);
    pen.stroke();
  });
  pen.font = `600 ${0.46 * geometry.inside}px system-ui, sans-serif`;
  eachCell(scene, (row, column) => {
    const arrived = scene.progress < 1 ? arrival(scene, row, column) : 1;
    if (arrived < 1) drawCell(pen, scene, before, row, column);
    pen.globalAlpha = arrived;
    drawCell(pen, scene, now, row, column);
    pen.globalAlpha = 1;
  });
}

/** A dot that was read right blends into its cell, so a wrong one catches the eye. */
function drawDots(pen: Pen, scene: Scene): void {
  const { geometry } = scene;
  const radius = 0.27 * geometry.inside;
  pen.lineWidth = Math.min(geometry.pixelRatio, radius / 4);
  eachCell(scene, (row, column, at) => {
    const swatch = scene.swatches.get(scene.now.cells[at]!);
    const [x, y] = geometry.center(row, column);
    pen.beginPath();
    if (swatch) {
      pen.arc(x, y, radius, 0, 2 * Math.PI);
      pen.fillStyle = swatch.fill;
      pen.fill();
    }
    for (const slope of swatch ? [] : [-0.7, 0.7]) {
      pen.moveTo(x - 0.7 * radius, y - slope * radius);
      pen.lineTo(x + 0.7 * radius, y + slope * radius);
    }
    pen.strokeStyle = swatch ? `${swatch.ink}70` : midGray;
    pen.stroke();
  });
}

/** The game before any move, as large as fits the room. */
export function sceneOf(game: Game, room: { width: number; height: number }): Scene {
  const now = unplayed(game);
  return {
    geometry: new Geometry(game.board, room, devicePixelRatio),
    swatches: new Map(game.palette.map((swatch) => [swatch.color, swatch])),
    now,
    before: now,
    progress: 1,
    symbols: true,
    regions: game.board.rules.free ?? false,
    dark: parseInt(getComputedStyle(document.body).backgroundColor.slice("rgb(".length)) < 128,
  };
}

export function draw(canvas: HTMLCanvasElement, scene: Scene): void {
  const { geometry, photo } = scene;
  if (canvas.width !== geometry.width) canvas.width = geometry.width;
  if (canvas.height !== geometry.height) canvas.height = geometry.height;
  canvas.style.width = `${geometry.width / geometry.pixelRatio}px`;
  const pen = canvas.getContext("2d")!;
  pen.clearRect(0, 0, geometry.width, geometry.height);
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.lineCap = pen.lineJoin = "round";
  // eslint-disable-next-line tscompat/tscompat -- Firefox passes over it
  pen.imageSmoothingQuality = "high";
  if (photo) pen.drawImage(photo.image, ...photo.area, ...geometry.pictured);
  else drawCells(pen, scene);
  if (photo?.dots) drawDots(pen, scene);
  drawMarks(pen, scene);
}
