import type { Color, Position } from "floodit";
import type { BoardView } from "../board/view.js";
import { byId, setUsable } from "../dom.js";
import { type Board, flood, type Game, paletteOf, requireDrawable } from "../game.js";
import { attempt } from "../notice.js";
import type { Session } from "../session.js";
import { ColorButtons } from "./color-buttons.js";
import type { Panel } from "./tabs.js";

const startBrush = Symbol("start");
type Brush = Color | null | typeof startBrush;

const colorNames = "red green blue yellow orange purple pink brown teal gray navy lime".split(" ");

const say = (text: string) => (byId("edit-status").textContent = text);

/** A number after the board's numbers, or a name beside its names. */
function anotherColor(colors: Color[]): Color {
  const numbers = colors.filter((color) => typeof color === "number");
  const taken = colors.map((color) => String(color).toLowerCase());
  const name = colorNames.find((name) => !taken.includes(name) && !taken.includes(name[0]!));
  return numbers.length === 0 && name ? name : Math.max(0, ...numbers) + 1;
}

export class EditPanel implements Panel {
  #colors = new ColorButtons(byId("brushes"), (color) => this.#choose(color));
  #neighbors = byId<HTMLSelectElement>("neighbors");
  #wrap = byId<HTMLInputElement>("wrap");
  #brush?: Brush;
  #history: Game[] = [];
  #strokeSaved = false;

  constructor(
    private readonly session: Session,
    private readonly view: BoardView,
  ) {
    byId("wall-brush").onclick = () => this.#choose(null);
    byId("start-brush").onclick = () => this.#choose(startBrush);
    byId("add-color").onclick = () => attempt(this.#addColor(), say);
    byId("edit-undo").onclick = () => this.key("u");
    this.#neighbors.onchange = this.#wrap.onchange = () => {
      const { value } = this.#neighbors;
      const neighbors = value === "hex" ? value : value === "8" ? 8 : 4;
      this.#strokeSaved = false;
      this.#edit({ neighbors, wrap: this.#wrap.checked });
    };
    session.onChange((change) => change === "edited" || (this.#history = []));
  }

  show(): void {
    const { game } = this.session;
    this.view.painting = true;
    this.view.show(game);
    this.#colors.show(game.palette);
    this.#neighbors.value = String(game.board.neighbors);
    this.#wrap.checked = game.board.wrap;
    setUsable(byId("edit-undo"), this.#history.length > 0);
    const brush = this.#brush;
    const valid = brush === null || brush === startBrush || this.#colors.buttons.has(brush!);
    this.#choose(valid ? (brush as Brush) : game.palette[0]!.color);
    const advice = game.played.length > 0 ? " An edit starts the game again." : "";
    const tell = (text: string) => game === this.session.game && say(text);
    attempt(
      flood(game).then(() => tell(`Choose a colour, a wall or the start, then paint.${advice}`)),
      tell,
    );
  }

  leave(): void {
    this.view.painting = false;
  }

  pick([row, column]: Position, dragged: boolean): void {
    const { grid, start } = this.session.game.board;
    const brush = this.#brush as Brush;
    this.#strokeSaved &&= dragged;
    if (brush === startBrush) {
      if (row !== start[0] || column !== start[1]) this.#edit({ start: [row, column] });
    } else if (grid[row]![column] !== brush) {
      const painted = grid[row]!.map((cell, at) => (at === column ? brush : cell));
      this.#edit({ grid: grid.map((cells, at) => (at === row ? painted : cells)) });
    }
  }

  key(key: string): boolean {
    if (key !== "u") return this.#colors.key(key);
    const last = this.#history.pop();
    if (last) this.session.set(last, "edited");
    return true;
  }

  #choose(brush: Brush): void {
    this.#brush = brush;
    for (const [color, button] of this.#colors.buttons)
      button.ariaPressed = String(color === brush);
    byId("wall-brush").ariaPressed = String(brush === null);
    byId("start-brush").ariaPressed = String(brush === startBrush);
  }

  /** One stroke is one step to undo. */
  #edit(change: Partial<Board>): void {
    const { game } = this.session;
    if (!this.#strokeSaved) this.#history.push(game);
    this.#strokeSaved = true;
    this.session.set({ ...game, board: { ...game.board, ...change }, played: [] }, "edited");
  }

  async #addColor(): Promise<void> {
    const before = this.session.game.palette;
    const colors = before.map(({ color }) => color);
    requireDrawable(0, colors.length + 1);
    const added = anotherColor(colors);
    const palette = await paletteOf([...before, { color: added }]);
    if (before !== this.session.game.palette) return;
    this.#brush = added;
    this.session.set({ ...this.session.game, palette }, "edited");
  }
}
