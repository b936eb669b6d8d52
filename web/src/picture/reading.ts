// Reads a board from a screenshot, and keeps the user's corrections when it is read again.
import type { Color, Position, Remark, Rules, ScreenshotOptions, Swatch } from "floodit";
import { Geometry } from "../board/geometry.js";
import { engines } from "../engine/engine.js";
import { channelsOf, type Game, gameOf, paletteOf, type Picture, swatchOf } from "../game.js";
import { cellsIn } from "../words.js";

/** In RGB: fills that are nearer are one colour, read twice. */
const sameColor = 24;

/** Its picture has no `id` until it is kept. */
export async function readPicture(image: HTMLCanvasElement, options: ScreenshotOptions = {}) {
  const { width, height, data } = image
    .getContext("2d")!
    .getImageData(0, 0, image.width, image.height);
  const found = await engines.rules.call("readScreenshot", [{ width, height, data }, options]);
  const game = await gameOf(found);
  const picture: Picture = {
    id: "",
    area: found.area,
    doubts: found.remarks ?? [],
    read: game.board,
  };
  return { ...game, picture };
}

export function corrections({ board, picture }: Game): Position[] {
  return (picture?.read.grid ?? []).flatMap((cells, row) =>
    cells.flatMap((read, column): Position[] =>
      read === board.grid[row]![column] ? [] : [[row, column]],
    ),
  );
}

const sameRules = (one: Rules, other: Rules) =>
  !one.free === !other.free && !one.bestStart === !other.bestStart && one.goal === other.goal;

/** The reading's doubts, less those that the user has answered by changing what they are about. */
export function openDoubts(game: Game): Remark[] {
  if (!game.picture) return [];
  const { board, picture } = game;
  const { rules, start } = picture.read;
  const corrected = new Set(corrections(game).map(String));
  return picture.doubts.filter((doubt) => {
    if (doubt.some(({ option }) => option === "free" || option === "goal" || option === "start")) {
      return sameRules(board.rules, rules) && String(board.start) === String(start);
    }
    const cells = cellsIn(doubt);
    return cells.length === 0 || cells.some((cell) => !corrected.has(String(cell)));
  });
}

/** Finds the cell of the new reading that lies on the same spot of the picture as one of the old. */
function placeFinder(old: Picture, fresh: Picture): (cell: Position) => Position | undefined {
  const [from, to] = [old, fresh].map(
    ({ read }) => new Geometry(read, { width: 1e6, height: 1e6 }, 1),
  );
  return (cell) => {
    const [x, y] = from!.center(...cell).map((value, axis) => {
      const share = (value - from!.pictured[axis]!) / from!.pictured[axis + 2]!;
      const pixel = old.area[axis]! + share * old.area[axis + 2]!;
      return (
        to!.pictured[axis]! +
        ((pixel - fresh.area[axis]!) / fresh.area[axis + 2]!) * to!.pictured[axis + 2]!
      );
    });
    return to!.cellsAlong([x!, y!], [x!, y!])[0];
  };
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
  const place = placeFinder(old.picture!, fresh.picture!);
  const palette = [...fresh.palette];
  const recolor = (color: Color) => colorIn(palette, swatchOf(old, color));
  const board = {
    ...fresh.board,
    grid: fresh.board.grid.map((row) => [...row]),
    wrap: old.board.wrap,
  };
  for (const cell of keepCells ? corrections(old) : []) {
    const [at, color] = [place(cell), old.board.grid[cell[0]]![cell[1]]!];
    if (at) board.grid[at[0]]![at[1]] = color === null ? null : recolor(color);
  }
  const { start, neighbors, rules } = old.board;
  if (start.join() !== read.start.join()) board.start = place(start) ?? board.start;
  if (neighbors !== read.neighbors) board.neighbors = neighbors;
  if (!sameRules(rules, read.rules)) {
    board.rules = { ...rules, goal: rules.goal === undefined ? undefined : recolor(rules.goal) };
  }
  return { ...fresh, board, palette: await paletteOf(palette), edited: old.edited };
}
