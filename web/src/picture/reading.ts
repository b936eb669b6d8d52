// Reads a board from a screenshot, and keeps the user's corrections when it is read again.
import type {
  Color,
  Point,
  Position,
  Rectangle,
  Remark,
  Rules,
  ScreenshotOptions,
  Swatch,
} from "floodit";
import { Geometry } from "../board/geometry.js";
import { engines } from "../engine/engine.js";
import {
  channelsOf,
  type Correction,
  type Game,
  gameOf,
  paletteOf,
  type Picture,
  swatchOf,
} from "../game.js";
import { cellsIn } from "../words.js";

/** In RGB: fills that are nearer are one colour, read twice. */
const sameColor = 24;

/** Its picture has no `id` until it is kept. */
export async function readPicture(image: HTMLCanvasElement, options: ScreenshotOptions = {}) {
  const { width, height, data } = image
    .getContext("2d")!
    .getImageData(0, 0, image.width, image.height);
  const likeliest = { ...options, guess: true };
  const found = await engines.rules.call("readScreenshot", [{ width, height, data }, likeliest]);
  const game = await gameOf(found);
  const picture: Picture = {
    id: "",
    area: found.area,
    doubts: found.remarks,
    read: game.board,
    options,
  };
  return { ...game, picture };
}

function changedCells({ board, picture }: Game): Position[] {
  return (picture?.read.grid ?? []).flatMap((cells, row) =>
    cells.flatMap((read, column): Position[] =>
      read === board.grid[row]![column] ? [] : [[row, column]],
    ),
  );
}

const sameKind = (one: Rules, other: Rules) =>
  !one.free === !other.free && !one.bestStart === !other.bestStart;

const sameRules = (one: Rules, other: Rules) => sameKind(one, other) && one.goal === other.goal;

/** The reading's doubts, less those that the user has answered by setting what they are about. */
export function openDoubts(game: Game): Remark[] {
  const { board, picture } = game;
  if (!picture || picture.confirmed) return [];
  const { rules, start } = picture.read;
  const isSameGame = sameKind(board.rules, rules);
  const isAsRead: Record<string, boolean> = {
    free: isSameGame && !picture.rulesConfirmed,
    goal: sameRules(board.rules, rules) && !picture.rulesConfirmed,
    start: isSameGame && String(board.start) === String(start),
  };
  return picture.doubts.filter((doubt) => {
    const settings = doubt.flatMap(({ option = "" }) => isAsRead[option] ?? []);
    if (settings.length > 0) return settings.every(Boolean);
    const cells = cellsIn(doubt);
    return cells.length === 0 || uncorrected(game, cells).length > 0;
  });
}

function uncorrected({ board, picture }: Game, cells: Position[]): Position[] {
  const { grid } = picture!.read;
  return cells.filter(([row, column]) => board.grid[row]?.[column] === grid[row]?.[column]);
}

export const hasDoubtedRules = (game: Game) =>
  openDoubts(game).some((doubt) =>
    doubt.some(({ option }) => option === "free" || option === "goal"),
  );

export const doubtedCells = (game: Game) =>
  openDoubts(game).flatMap((doubt) => uncorrected(game, cellsIn(doubt)));

/** What is proved of such a board may not hold for the user's game, so nothing is called so. */
export const isInDoubt = (game: Game) => openDoubts(game).length > 0;

/** Goes between a reading's cells and the spots of the picture that they lie on. */
function layoutOf({ read, area }: Picture) {
  const geometry = new Geometry(read, { width: 1e6, height: 1e6 }, 1);
  const move = (point: Point, from: Rectangle, to: Rectangle) =>
    point.map(
      (value, axis) => to[axis]! + ((value - from[axis]!) / from[axis + 2]!) * to[axis + 2]!,
    ) as Point;
  return {
    spotOf: (cell: Position) => move(geometry.center(...cell), geometry.pictured, area),
    cellAt(spot: Point): Position | undefined {
      const point = move(spot, area, geometry.pictured);
      return geometry.cellsAlong(point, point)[0];
    },
  };
}

/** Those made on this reading, and those of earlier ones that have not been painted over. */
export function corrections(game: Game): Correction[] {
  const layout = layoutOf(game.picture!);
  const colorAt = ([row, column]: Position) => game.board.grid[row]![column] ?? null;
  const carried = (game.picture!.carried ?? []).filter(({ spot, swatch }) => {
    const cell = layout.cellAt(spot);
    return !cell || colorAt(cell) === (swatch?.color ?? null);
  });
  const covered = new Set(carried.map(({ spot }) => String(layout.cellAt(spot))));
  const made = changedCells(game).filter((cell) => !covered.has(String(cell)));
  return carried.concat(
    made.map((cell) => {
      const color = colorAt(cell);
      return { spot: layout.spotOf(cell), swatch: color === null ? null : swatchOf(game, color) };
    }),
  );
}

function distance(one: Swatch, other: Swatch): number {
  const others = channelsOf(other);
  return Math.hypot(...channelsOf(one).map((channel, at) => channel - others[at]!));
}

/** Names may differ between readings, so a colour is found by its fill, or else added. */
function colorIn(palette: Swatch[], wanted: Swatch): Color {
  const nearest = palette.reduce((best, one) =>
    distance(one, wanted) < distance(best, wanted) ? one : best,
  );
  if (distance(nearest, wanted) <= sameColor) return nearest.color;
  let { color } = wanted;
  for (let copy = 2; palette.some((one) => one.color === color); copy++)
    color = `${wanted.color} ${copy}`;
  palette.push({ ...wanted, color });
  return color;
}

/** The new reading with what the user changed in the old: the rules and start, and perhaps cells. */
export async function withChanges(fresh: Game, old: Game, keepCells: boolean): Promise<Game> {
  const { read } = old.picture!;
  const [before, now] = [layoutOf(old.picture!), layoutOf(fresh.picture!)];
  const palette = [...fresh.palette];
  const board = {
    ...fresh.board,
    grid: fresh.board.grid.map((row) => [...row]),
    wrap: old.board.wrap,
  };
  const carried = (keepCells ? corrections(old) : []).map(({ spot, swatch }) => {
    const cell = now.cellAt(spot);
    if (!cell) return { spot, swatch };
    const painted = swatch && { ...swatch, color: colorIn(palette, swatch) };
    board.grid[cell[0]]![cell[1]] = painted && painted.color;
    return { spot, swatch: painted };
  });
  const { start, neighbors, rules } = old.board;
  if (start.join() !== read.start.join())
    board.start = now.cellAt(before.spotOf(start)) ?? board.start;
  if (neighbors !== read.neighbors) board.neighbors = neighbors;
  if (!sameRules(rules, read.rules)) {
    const goal = rules.goal === undefined ? undefined : colorIn(palette, swatchOf(old, rules.goal));
    board.rules = { ...rules, goal };
  }
  const picture = { ...fresh.picture!, carried };
  return { ...fresh, board, picture, palette: await paletteOf(palette), edited: old.edited };
}
