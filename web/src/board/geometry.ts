import type { Position } from "floodit";
import type { Board } from "../game.js";

/** Of a hexagon whose flat sides are one apart. */
const hexRadius = 1 / Math.sqrt(3);
const largestCell = 96;

/** Where the cells lie, in the canvas's pixels. */
export class Geometry {
  readonly rows: number;
  readonly columns: number;
  readonly hex: boolean;
  readonly cell: number;
  readonly width: number;
  readonly height: number;

  constructor(board: Board, room: { width: number; height: number }, pixelRatio: number) {
    this.rows = board.grid.length;
    this.columns = board.grid[0]!.length;
    this.hex = board.neighbors === "hex";
    const across = this.columns + (this.hex && this.rows > 1 ? 0.5 : 0);
    const down = this.hex ? (1.5 * this.rows + 0.5) * hexRadius : this.rows;
    const fitting = Math.min(room.width / across, room.height / down, largestCell) * pixelRatio;
    // Whole pixels leave no seams between flooded cells.
    this.cell = Math.floor(fitting) || fitting;
    this.width = Math.max(1, Math.ceil(across * this.cell));
    this.height = Math.max(1, Math.ceil(down * this.cell));
  }

  center(row: number, column: number): [x: number, y: number] {
    if (!this.hex) return [(column + 0.5) * this.cell, (row + 0.5) * this.cell];
    return [(column + 0.5 + (row % 2) / 2) * this.cell, (1.5 * row + 1) * hexRadius * this.cell];
  }

  /** The cell whose centre is nearest. */
  cellAt(x: number, y: number): Position {
    const clamp = (value: number, count: number) => Math.max(0, Math.min(count - 1, value));
    const guess = Math.floor(y / (this.cell * (this.hex ? 1.5 * hexRadius : 1)));
    const candidates = [guess, guess - 1].map((unclamped): Position => {
      const row = clamp(unclamped, this.rows);
      const shift = this.hex ? (row % 2) / 2 : 0;
      return [row, clamp(Math.floor(x / this.cell - shift), this.columns)];
    });
    const distance = (place: Position) => {
      const [centerX, centerY] = this.center(...place);
      return Math.hypot(x - centerX, y - centerY);
    };
    return candidates.sort((one, other) => distance(one) - distance(other))[0]!;
  }

  /** Starts a path round a cell at `scale` of its size, reaching the neighbours that it `joins`. */
  outline(
    pen: CanvasRenderingContext2D,
    x: number,
    y: number,
    scale: number,
    joins?: (down: number, right: number) => boolean,
  ): void {
    pen.beginPath();
    if (this.hex) {
      const radius = joins ? this.cell * hexRadius + 0.7 : this.cell * hexRadius * scale;
      for (let corner = 0; corner < 6; corner++) {
        const angle = (corner * Math.PI) / 3;
        pen.lineTo(x + radius * Math.sin(angle), y + radius * Math.cos(angle));
      }
      pen.closePath();
      return;
    }
    if (!joins && scale === 1)
      return pen.rect(x - this.cell / 2, y - this.cell / 2, this.cell, this.cell);
    const [half, whole] = [(this.cell * scale) / 2, this.cell / 2];
    pen.roundRect(x - half, y - half, 2 * half, 2 * half, 0.4 * half);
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
