import type { Position } from "floodit";
import { choosesCell, flood, type Game, type Move } from "../game.js";
import { middle } from "./geometry.js";
import type { Cells, Tap } from "./scene.js";

/** The cell of a region that a finger is least likely to miss. */
function heartOf(region: Position[]): Position | undefined {
  const members = new Set(region.map(String));
  const [middleRow, middleColumn] = middle(region);
  let [heart, best] = [region[0], -Infinity];
  for (const [row, column] of region) {
    const around = [-1, 0, 1].flatMap((down) =>
      [-1, 0, 1].filter((right) => members.has(`${row + down},${column + right}`)),
    );
    const score = around.length + 1 / (2 + Math.hypot(row - middleRow, column - middleColumn));
    if (score > best) [heart, best] = [[row, column], score];
  }
  return heart;
}

/**
 * Where to tap for a move after those `played`, which leave the cells `before`. That is the region
 * that it recolours if it chooses one, and otherwise a cell of its colour that it floods, if any.
 */
export async function tapOf(
  game: Game,
  played: Move[],
  before: Cells,
  move: Move,
): Promise<Tap | undefined> {
  const { color } = move;
  const after = await flood(game, [...played, move]);
  const chooses = choosesCell(game.board, played.length);
  const columns = game.board.grid[0]!.length;
  const touched = before.cells.flatMap((old, at): Position[] => {
    const counts = chooses ? old !== after.cells[at] : old === color && after.flooded[at];
    return counts ? [[Math.floor(at / columns), at % columns]] : [];
  });
  const cell = heartOf(touched);
  return cell && { cell, color, region: chooses ? touched : [] };
}
