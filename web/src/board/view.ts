import type { Position } from "floodit";
import { byId } from "../dom.js";
import type { Game } from "../game.js";
import { draw, type Picture } from "./drawing.js";
import { Geometry, type Tilings } from "./geometry.js";

const rippleMs = 420;
const mostAnimatedCells = 3000;
const steps: Record<string, Position | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** The board on a canvas, with cells picked by pointer or keyboard. */
export class BoardView {
  /** `dragged` is true for each cell after the first of a stroke. */
  onPick: (cell: Position, dragged: boolean) => void = () => undefined;

  #canvas = byId<HTMLCanvasElement>("board");
  #stage = byId("stage");
  #shown?: { game: Game; picture: Picture; before: Picture; at: number };
  #geometry?: Geometry;
  #cursor: Position = [0, 0];
  #symbols = true;
  #painting = false;
  #frame = 0;

  constructor(private readonly tilings: Tilings) {
    const canvas = this.#canvas;
    new ResizeObserver(() => this.#redraw()).observe(this.#stage);
    canvas.onfocus = canvas.onblur = () => this.#redraw();
    canvas.onkeydown = (event) => this.#key(event);
    // A tap must be told from a scroll, except while painting.
    canvas.addEventListener("click", (event) => this.#painting || this.#point(event, false));
    canvas.addEventListener("pointerdown", (event) => this.#painting && this.#point(event, false));
    canvas.addEventListener("pointermove", (event) => {
      if (this.#painting && event.buttons === 1) this.#point(event, true);
    });
  }

  set painting(painting: boolean) {
    this.#painting = painting;
    this.#canvas.classList.toggle("painting", painting);
  }

  /** Without a picture, shows the board before any move. */
  show(game: Game, picture?: Picture): void {
    const last = this.#shown;
    const next = picture ?? { cells: game.board.grid.flat(), flooded: [] };
    const animate =
      last?.game.board === game.board &&
      next.cells.length <= mostAnimatedCells &&
      !matchMedia("(prefers-reduced-motion: reduce)").matches;
    const before = animate ? last.picture : next;
    this.#shown = { game, picture: next, before, at: animate ? performance.now() : -Infinity };
    this.#moveCursor([0, 0]);
    this.#redraw();
  }

  showSymbols(symbols: boolean): void {
    this.#symbols = symbols;
    this.#redraw();
  }

  #redraw(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => this.#draw());
  }

  #draw(): void {
    if (!this.#shown) return;
    const { game, picture, before, at } = this.#shown;
    const canvas = this.#canvas;
    const room = this.#stage.getBoundingClientRect();
    const geometry = (this.#geometry = new Geometry(
      game.board,
      this.tilings,
      room,
      devicePixelRatio,
    ));
    if (canvas.width !== geometry.width) canvas.width = geometry.width;
    if (canvas.height !== geometry.height) canvas.height = geometry.height;
    canvas.style.width = `${geometry.width / devicePixelRatio}px`;
    const progress = (performance.now() - at) / rippleMs;
    draw(canvas.getContext("2d")!, {
      geometry,
      swatches: new Map(game.palette.map((swatch) => [swatch.color, swatch])),
      start: game.board.start,
      picture,
      before,
      progress,
      symbols: this.#symbols,
      cursor: canvas.matches(":focus-visible") ? this.#cursor : undefined,
      faint: getComputedStyle(canvas).color,
    });
    if (progress < 1) this.#redraw();
  }

  #point(event: MouseEvent, dragged: boolean): void {
    const box = this.#canvas.getBoundingClientRect();
    const scale = this.#canvas.width / box.width;
    const cell = this.#geometry?.cellAt(
      (event.clientX - box.x) * scale,
      (event.clientY - box.y) * scale,
    );
    if (cell && event.button <= 0) this.onPick((this.#cursor = cell), dragged);
  }

  #moveCursor([down, right]: Position): void {
    const { game, picture } = this.#shown!;
    const { grid } = game.board;
    const columns = grid[0]!.length;
    const row = Math.max(0, Math.min(grid.length - 1, this.#cursor[0] + down));
    const column = Math.max(0, Math.min(columns - 1, this.#cursor[1] + right));
    this.#cursor = [row, column];
    if (document.activeElement !== this.#canvas) return;
    const index = row * columns + column;
    const what = `${picture.cells[index] ?? "wall"}${picture.flooded[index] ? ", flooded" : ""}`;
    byId("cursor").textContent = `Row ${row + 1}, column ${column + 1}: ${what}`;
  }

  #key(event: KeyboardEvent): void {
    const step = steps[event.key];
    if (!this.#shown || event.altKey || event.metaKey) return;
    if (step) this.#moveCursor(step);
    else if (event.key === "Enter" || event.key === " ") this.onPick(this.#cursor, false);
    else return;
    event.preventDefault();
    this.#redraw();
  }
}
