import type { Point, Position } from "floodit";
import { byId } from "../dom.js";
import { tappedThingGoes } from "../double-tap.js";
import { type Game, startOf } from "../game.js";
import { doubtedCells } from "../picture/reading.js";
import { placeOf } from "../words.js";
import { draw, sceneOf } from "./drawing.js";
import { clamp } from "./geometry.js";
import { isOnPin } from "./marks.js";
import { type Cells, type Marks, type Scene, unplayed } from "./scene.js";

const rippleMs = 420;
const mostAnimatedCells = 3000;
const steps: Record<string, Position | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** While the board is only watched, the arrow keys are left to the panel. */
type Use = "tap" | "paint" | "watch";

/** The board on a canvas, with cells picked by pointer or keyboard. */
export class BoardView {
  /** `dragged` is true for all but the beginning of a stroke. */
  onPick: (cells: Position[], dragged: boolean) => void = () => undefined;

  #canvas = byId<HTMLCanvasElement>("board");
  #stage = byId("stage");
  #shown?: { game: Game; now: Cells; before: Cells; at: number };
  #marks: Marks = {};
  /** A press goes by what is on the screen. */
  #drawn?: Scene;
  #cursor: Position = [0, 0];
  #symbols = true;
  #use: Use = "tap";
  #stroke?: { pointer: number; at: Point };
  #frame = 0;

  constructor() {
    const canvas = this.#canvas;
    new ResizeObserver(() => this.#redraw()).observe(this.#stage);
    canvas.onfocus = canvas.onblur = () => this.#redraw();
    canvas.onkeydown = (event) => this.#key(event);
    // A tap must be told from a scroll, except while painting.
    canvas.onclick = (event) => this.#use === "paint" || this.#press(this.#pointOf(event));
    canvas.onpointerdown = (event) => {
      if (this.#use !== "paint" || event.button !== 0 || !event.isPrimary) return;
      canvas.setPointerCapture(event.pointerId);
      this.#holdHeight(`${this.#stage.getBoundingClientRect().height}px`);
      this.#stroke = { pointer: event.pointerId, at: this.#pointOf(event) };
      this.#pickTo(this.#stroke.at);
    };
    canvas.onpointermove = (event) => {
      const stroke = this.#stroke;
      if (stroke?.pointer !== event.pointerId) return;
      const from = stroke.at;
      this.#pickTo((stroke.at = this.#pointOf(event)), from);
    };
    canvas.onlostpointercapture = () => {
      this.#stroke = undefined;
      this.#holdHeight("");
    };
  }

  set use(use: Use) {
    this.#use = this.#canvas.dataset.use = use;
    this.#redraw();
  }

  show(game: Game, cells = unplayed(game), marks: Marks = {}): void {
    const last = this.#shown;
    // The free game has no flood, only the region last played.
    const now = game.board.rules.free ? { cells: cells.cells, flooded: [] } : cells;
    const animate =
      last?.game.board === game.board &&
      now.cells.length <= mostAnimatedCells &&
      !matchMedia("(prefers-reduced-motion: reduce)").matches;
    const [before, at] = animate ? [last.now, performance.now()] : [now, -Infinity];
    this.#shown = { game, now, before, at };
    this.#moveCursor([0, 0]);
    this.mark(marks);
  }

  /** Replaces the marks. */
  mark(marks: Marks): void {
    this.#marks = marks;
    this.#redraw();
  }

  focusOn(cell = this.#cursor): void {
    this.#cursor = cell;
    this.#canvas.focus({ preventScroll: true });
    this.#moveCursor([0, 0]);
  }

  showSymbols(symbols: boolean): void {
    this.#symbols = symbols;
    this.#redraw();
  }

  /** A stroke may change the words around the board, which must not move it under the finger. */
  #holdHeight(height: string): void {
    this.#stage.style.minHeight = this.#stage.style.maxHeight = height;
  }

  #redraw(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => this.#draw());
  }

  #draw(): void {
    if (!this.#shown) return;
    const { game, now, before, at } = this.#shown;
    const scene = sceneOf(game, this.#stage.getBoundingClientRect());
    const progress = (performance.now() - at) / rippleMs;
    const hasCursor = this.#use !== "watch" && this.#canvas.matches(":focus-visible");
    this.#drawn = {
      ...scene,
      suspects: doubtedCells(game),
      start: startOf(game.board, game.played),
      ...this.#marks,
      now,
      before,
      progress,
      symbols: this.#symbols,
      regions: scene.regions && this.#use !== "paint",
      cursor: hasCursor ? this.#cursor : undefined,
    };
    draw(this.#canvas, this.#drawn);
    if (progress < 1) this.#redraw();
  }

  #pointOf(event: MouseEvent): Point {
    const box = this.#canvas.getBoundingClientRect();
    const scale = this.#canvas.width / box.width;
    return [(event.clientX - box.x) * scale, (event.clientY - box.y) * scale];
  }

  #press(point: Point): void {
    const scene = this.#drawn;
    if (this.#use !== "tap" || !scene?.tap || !isOnPin(scene, point)) return this.#pickTo(point);
    tappedThingGoes();
    this.#pickTo(scene.geometry.center(...scene.tap.cell));
  }

  #pickTo(point: Point, from?: Point): void {
    const cells = this.#drawn?.geometry.cellsAlong(from ?? point, point) ?? [];
    if (cells.length === 0) return;
    this.#cursor = cells.at(-1)!;
    this.onPick(cells, from !== undefined);
  }

  #moveCursor([down, right]: Position): void {
    const { game, now } = this.#shown!;
    const { grid } = game.board;
    const columns = grid[0]!.length;
    const row = clamp(this.#cursor[0] + down, grid.length);
    const column = clamp(this.#cursor[1] + right, columns);
    this.#cursor = [row, column];
    if (document.activeElement !== this.#canvas || this.#use === "watch") return;
    const index = row * columns + column;
    const what = `${now.cells[index] ?? "wall"}${now.flooded[index] ? ", flooded" : ""}`;
    byId("cursor").textContent = `At ${placeOf(this.#cursor)}: ${what}`;
  }

  #key(event: KeyboardEvent): void {
    const step = this.#use === "watch" ? undefined : steps[event.key];
    if (!this.#shown || event.altKey || event.metaKey) return;
    if (step) this.#moveCursor(step);
    else if (event.key !== "Enter" && event.key !== " ") return;
    // It may have been held down on a button that passed the focus here.
    else if (!event.repeat) this.onPick([this.#cursor], false);
    event.preventDefault();
    this.#redraw();
  }
}
