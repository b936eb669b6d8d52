import type { Color, Position } from "floodit";
import type { BoardView } from "../board/view.js";
import { byId, setAria, setUsable } from "../dom.js";
import { type Board, flood, type Game, withBoard } from "../game.js";
import { attempt } from "../notice.js";
import { imageOf } from "../picture/decoding.js";
import type { Session } from "../session.js";
import { spareColors, withColor } from "../spare-colors.js";
import { lossesOf, sizeOf } from "../words.js";
import { ColorButtons } from "./color-buttons.js";
import type { Panel } from "./tabs.js";

const startBrush = Symbol("start");
const noBrush = Symbol("none");
type Brush = Color | null | typeof startBrush | typeof noBrush;

const say = (text: string) => (byId("edit-status").textContent = text);

function guidance(game: Game, hasDots: boolean): string {
  const losses = lossesOf(game);
  const restart = losses && ` An edit drops ${losses}.`;
  if (!game.picture) return `Choose a colour or a tool, then paint.${restart}`;
  const check = hasDots ? "Each dot should match its cell. " : "";
  return `Read a ${sizeOf(game)}. ${check}To correct a cell, choose a colour and tap it.${restart}`;
}

export class EditPanel implements Panel {
  #colors = new ColorButtons(byId("brushes"), (color) => this.#take(color));
  #compare = byId<HTMLSelectElement>("compare");
  /** None is chosen at first, so that a swipe or a pinch paints nothing. */
  #brush: Brush = noBrush;
  #history: Game[] = [];
  #strokeBegun = false;
  /** The game that the next change needs no step of undo for. */
  #unrecorded?: Game;
  #shown?: Game;

  constructor(
    private readonly session: Session,
    private readonly view: BoardView,
  ) {
    byId("wall-brush").onclick = () => this.#take(null);
    byId("start-brush").onclick = () => this.#take(startBrush);
    byId("add-color").onclick = () => attempt(this.#addColor(), say);
    byId("edit-undo").onclick = () => this.key("u");
    this.#compare.onchange = () => this.show();
    session.onChange((change, { game }) => {
      if (change !== "edited") this.#history = [];
      else if (game !== this.#unrecorded) this.#history.push(game);
      if (change === "opened" || change === "resumed") {
        this.#brush = noBrush;
        this.#compare.value = "both";
      }
    });
  }

  show(): void {
    const { game } = this.session;
    const { free, bestStart } = game.board.rules;
    const startless = Boolean(free || bestStart);
    const brush = this.#brush;
    this.#colors.show(game.palette);
    const isColor = brush !== null && typeof brush !== "symbol";
    const isGone = isColor ? !this.#colors.buttons.has(brush) : brush === startBrush && startless;
    this.#take(isGone ? noBrush : brush);
    byId("start-brush").hidden = startless;
    setUsable(byId("edit-undo"), this.#history.length > 0);
    attempt(this.#draw(game));
  }

  leave(): void {
    this.#shown = undefined;
    this.#brush = noBrush;
    say("");
  }

  pick(cells: Position[], dragged: boolean): void {
    const { game } = this.session;
    if (this.#brush === noBrush) return void say("Choose a colour first, then tap the cell.");
    const change = this.#painted(game.board, cells, this.#brush);
    this.#strokeBegun &&= dragged;
    if (!change) return;
    // One stroke is one step to undo.
    if (this.#strokeBegun) this.#unrecorded = game;
    this.#strokeBegun = true;
    this.session.set(withBoard(game, change), "edited");
  }

  key(key: string): boolean {
    if (this.#colors.key(key)) return true;
    if (key !== "u") return false;
    const last = this.#history.pop();
    if (!last) return true;
    this.#unrecorded = this.session.game;
    this.session.set(last, "edited");
    return true;
  }

  #painted(
    { grid, start }: Board,
    cells: Position[],
    brush: Exclude<Brush, typeof noBrush>,
  ): Partial<Board> | undefined {
    const last = cells.at(-1)!;
    if (brush === startBrush) return last.join() === start.join() ? undefined : { start: last };
    if (cells.every(([row, column]) => grid[row]![column] === brush)) {
      return undefined;
    }
    const painted = grid.map((row) => [...row]);
    for (const [row, column] of cells) painted[row]![column] = brush;
    return { grid: painted };
  }

  async #draw(game: Game): Promise<void> {
    const { picture } = (this.#shown = game);
    const image = picture && (await imageOf(picture.id));
    if (game !== this.#shown) return;
    const { value } = this.#compare;
    const photo =
      image && value !== "board"
        ? { image, area: picture.area, dots: value === "both" }
        : undefined;
    byId("picture-tools").hidden = !image;
    this.view.show(game, undefined, { photo });
    const checked = flood(game).then(
      () => game === this.#shown && say(guidance(game, photo?.dots ?? false)),
    );
    attempt(checked, (cause, suspects) => {
      if (game !== this.#shown) return;
      say(cause);
      this.view.mark({ photo, suspects });
    });
  }

  #take(brush: Brush): void {
    this.#brush = brush;
    this.view.use = brush === noBrush ? "tap" : "paint";
    this.#colors.press(brush);
    setAria(byId("wall-brush"), "pressed", brush === null);
    setAria(byId("start-brush"), "pressed", brush === startBrush);
  }

  async #addColor(): Promise<void> {
    const { game } = this.session;
    const added = spareColors(game)[0]!;
    const { palette } = await withColor(game, added);
    if (game.palette !== this.session.game.palette) return;
    this.#brush = added;
    this.session.set({ ...this.session.game, palette }, "edited");
  }
}
