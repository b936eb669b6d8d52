import type { Neighbors, Point, Position, Rectangle, Tiling } from "floodit";
import { engines } from "../engine/engine.js";
import type { Board } from "../game.js";

const tilings = new Map<Neighbors, Tiling>();

export async function loadTilings(): Promise<void> {
  for (const neighbors of [4, 8, "hex", "triangle"] as const) {
    tilings.set(neighbors, await engines.rules.call("tiling", [neighbors]));
  }
}

/** In CSS pixels. */
const largestCell = 96;

export const clamp = (value: number, count: number) => Math.max(0, Math.min(count - 1, value));

export function middle(points: Point[]): Point {
  const mean = (axis: 0 | 1) => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return [mean(0), mean(1)];
}

/** Clockwise, as `rect` goes, so that the two add up where they overlap. */
function roundedSquare(pen: CanvasRenderingContext2D, [x, y]: Point, half: number): void {
  const radius = 0.4 * half;
  for (let quarter = 0; quarter < 4; quarter++) {
    const angle = (quarter * Math.PI) / 2;
    const [right, down] = [quarter % 3 === 0 ? 1 : -1, quarter < 2 ? 1 : -1];
    const inset = half - radius;
    pen.arc(x + right * inset, y + down * inset, radius, angle, angle + Math.PI / 2);
  }
  pen.closePath();
}

/** Where the cells lie, in the canvas's pixels. */
export class Geometry {
  readonly rows: number;
  readonly columns: number;
  readonly cell: number;
  /** The width of the largest circle within a cell. */
  readonly inside: number;
  readonly width: number;
  readonly height: number;
  #triangles: boolean;
  #period: Point;
  /** Of the first two rows and columns, in widths of a cell. The corners are around the centre. */
  #shapes: { center: Point; corners: Point[] }[][];

  constructor(
    board: Board,
    room: { width: number; height: number },
    readonly pixelRatio: number,
  ) {
    const { outlines, period } = tilings.get(board.neighbors)!;
    this.rows = board.grid.length;
    this.columns = board.grid[0]!.length;
    this.#triangles = board.neighbors === "triangle";
    this.#period = period;
    this.#shapes = outlines.map((row) =>
      row.map((outline) => {
        const center = middle(outline);
        return { center, corners: outline.map(([x, y]): Point => [x - center[0], y - center[1]]) };
      }),
    );
    const [across, down] = this.#extent();
    const fitting = Math.min(room.width / across, room.height / down, largestCell) * pixelRatio;
    // Whole pixels leave no seams between flooded cells.
    this.cell = Math.floor(fitting) || fitting;
    this.inside = this.#triangles ? (2 * this.cell) / 3 : this.cell;
    this.width = Math.max(1, Math.ceil(across * this.cell));
    this.height = Math.max(1, Math.ceil(down * this.cell));
  }

  /** The part that a screenshot's area shows. It has half of the first and last triangles. */
  get pictured(): Rectangle {
    const cut = this.#triangles ? this.center(0, 0)[1] : 0;
    return [0, cut, this.width, this.height - 2 * cut];
  }

  #place(row: number, column: number): Point {
    const [x, y] = this.#shapes[row % 2]![column % 2]!.center;
    return [x + (column >> 1) * this.#period[0], y + (row >> 1) * this.#period[1]];
  }

  #corners(row: number, column: number): Point[] {
    return this.#shapes[row % 2]![column % 2]!.corners;
  }

  /** The cells in that row or the one before, and likewise for the column. */
  #upTo(row: number, column: number): Position[] {
    return [row, row - 1].flatMap((near) =>
      [column, column - 1].map((beside): Position => [
        clamp(near, this.rows),
        clamp(beside, this.columns),
      ]),
    );
  }

  #extent(): Point {
    const last = this.#upTo(this.rows - 1, this.columns - 1);
    const reach = (axis: 0 | 1) =>
      last.flatMap((cell) =>
        this.#corners(...cell).map((corner) => this.#place(...cell)[axis] + corner[axis]),
      );
    return [Math.max(...reach(0)), Math.max(...reach(1))];
  }

  center(row: number, column: number): Point {
    const [x, y] = this.#place(row, column);
    return [x * this.cell, y * this.cell];
  }

  /** The cell whose centre is nearest. */
  cellAt(x: number, y: number): Position {
    const guess = (pixel: number, period: number) => Math.floor((2 * pixel) / (period * this.cell));
    const candidates = this.#upTo(guess(y, this.#period[1]), guess(x, this.#period[0]));
    const distance = (place: Position) => {
      const [centerX, centerY] = this.center(...place);
      return Math.hypot(x - centerX, y - centerY);
    };
    return candidates.sort((one, other) => distance(one) - distance(other))[0]!;
  }

  /** The cells that a straight stroke crosses, in order. It may leave the board. */
  cellsAlong([fromX, fromY]: Point, [toX, toY]: Point): Position[] {
    const steps = Math.ceil(Math.hypot(toX - fromX, toY - fromY)) || 1;
    const cells: Position[] = [];
    for (let step = 0; step <= steps; step++) {
      const x = fromX + ((toX - fromX) * step) / steps;
      const y = fromY + ((toY - fromY) * step) / steps;
      if (x < 0 || y < 0 || x > this.width || y > this.height) continue;
      const cell = this.cellAt(x, y);
      if (cell.join() !== cells.at(-1)?.join()) cells.push(cell);
    }
    return cells;
  }

  /** Starts a path along the sides that only one of these cells has. */
  border(pen: CanvasRenderingContext2D, cells: Position[]): void {
    const sides = new Map<string, [Point, Point]>();
    for (const cell of cells) {
      const [x, y] = this.#place(...cell);
      const corners = this.#corners(...cell).map(([dx, dy]): Point => [x + dx, y + dy]);
      for (const [at, corner] of corners.entries()) {
        const side: [Point, Point] = [corners.at(at - 1)!, corner];
        const key = String(middle(side).map((value) => Math.round(value * 100)));
        if (!sides.delete(key)) sides.set(key, side);
      }
    }
    pen.beginPath();
    for (const [from, to] of sides.values()) {
      pen.moveTo(from[0] * this.cell, from[1] * this.cell);
      pen.lineTo(to[0] * this.cell, to[1] * this.cell);
    }
  }

  /** Starts a path round a cell at `scale` of its size, reaching the neighbours that it `joins`. */
  outline(
    pen: CanvasRenderingContext2D,
    [row, column]: Position,
    scale: number,
    joins?: (down: number, right: number) => boolean,
  ): void {
    const [x, y] = this.center(row, column);
    const corners = this.#corners(row, column);
    pen.beginPath();
    // Only squares are rounded. Other shapes join by overlapping a little.
    if (corners.length !== 4) {
      const size = joins ? this.cell + 1.2 : this.cell * scale;
      for (const corner of corners) pen.lineTo(x + corner[0] * size, y + corner[1] * size);
      return pen.closePath();
    }
    if (!joins && scale === 1)
      return pen.rect(x - this.cell / 2, y - this.cell / 2, this.cell, this.cell);
    const [half, whole] = [(this.cell * scale) / 2, this.cell / 2];
    roundedSquare(pen, [x, y], half);
    // Each quarter of the cell reaches across, down, and into the corner between.
    for (const down of joins ? [-1, 1] : []) {
      for (const right of [-1, 1]) {
        const quarter = (width: number, height: number) =>
          pen.rect(right < 0 ? x - width : x, down < 0 ? y - height : y, width, height);
        const [across, along] = [joins!(0, right), joins!(down, 0)];
        if (across) quarter(whole, half);
        if (along) quarter(half, whole);
        if (across && along && joins!(down, right)) quarter(whole, whole);
      }
    }
  }
}
