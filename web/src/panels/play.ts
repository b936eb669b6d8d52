import type { Color, Flood, Position } from "floodit";
import type { BoardView } from "../board/view.js";
import { byId, chip, setUsable } from "../dom.js";
import { engines, memoryLimit } from "../engine/engine.js";
import { flood, type Game, position, swatchOf } from "../game.js";
import { attempt } from "../notice.js";
import type { Session } from "../session.js";
import { againstPar, figure, moves, movesIn } from "../words.js";
import { ColorButtons } from "./color-buttons.js";
import { Par } from "./par.js";
import { reviewNodes } from "./review.js";
import type { Panel } from "./tabs.js";

const coachLimits = { timeLimit: 3, memoryLimit };

const say = (...parts: (string | Node)[]) => byId("play-status").replaceChildren(...parts);

export class PlayPanel implements Panel {
  #colors = new ColorButtons(byId("colors"), (color) => this.#play(color));
  #par = new Par(() => this.#flood?.solved && this.#describe(this.#flood));
  /** The game being shown, and its cells once they are known. */
  #game?: Game;
  #flood?: Flood;
  #undone: Color[] = [];
  #showing: Promise<unknown> = Promise.resolve();
  /** Each move waits for the cells that the one before it led to, so fast keys are not lost. */
  #changes = Promise.resolve();
  #keys: Record<string, (() => void) | undefined> = {
    u: () => this.#rewind((played) => played - 1),
    r: () => this.#redo(),
    h: () => attempt(this.#hint(), say),
    v: () => attempt(this.#review(), say),
  };

  constructor(
    private readonly session: Session,
    private readonly view: BoardView,
  ) {
    for (const [id, key] of Object.entries({
      undo: "u",
      redo: "r",
      hint: "h",
      "review-button": "v",
    })) {
      byId(id).onclick = () => this.key(key);
    }
    byId("restart").onclick = () => this.#rewind(() => 0);
    session.onChange((change) => change === "moved" || (this.#undone = []));
  }

  show(): void {
    const game = (this.#game = this.session.game);
    const { limit } = game.board;
    this.#flood = undefined;
    engines.search.stop();
    this.#par.find(game.board);
    this.#colors.show(game.palette);
    for (const button of this.#colors.buttons.values()) {
      delete button.dataset.cost;
      button.classList.remove("best");
    }
    byId("review").hidden = true;
    byId("moves").textContent = `${game.played.length}${limit === undefined ? "" : ` / ${limit}`}`;
    for (const id of ["undo", "restart", "review-button"])
      setUsable(byId(id), game.played.length > 0);
    setUsable(byId("redo"), this.#undone.length > 0);
    this.#showing = flood(game).then(
      (found) => game === this.#game && this.#showFlood(game, found),
    );
    attempt(this.#showing, (cause) => {
      if (game !== this.#game) return;
      this.view.show(game);
      say(cause);
    });
  }

  leave(): void {
    this.#game = this.#flood = undefined;
    engines.search.stop();
  }

  pick([row, column]: Position): void {
    const color = this.#flood?.cells[row * this.session.game.board.grid[0]!.length + column];
    if (color !== undefined && color !== null) this.#play(color);
  }

  key(key: string): boolean {
    this.#keys[key]?.();
    return key in this.#keys || this.#colors.key(key);
  }

  #showFlood(game: Game, found: Flood): void {
    this.#flood = found;
    this.view.show(game, found);
    const cells = found.cells.filter((cell) => cell !== null).length;
    byId("flooded").textContent = `${Math.floor((100 * (cells - found.cellsLeft)) / cells)}%`;
    for (const [color, button] of this.#colors.buttons) setUsable(button, this.#canPlay(color));
    setUsable(byId("hint"), !found.solved);
    this.#describe(found);
    if (found.solved) attempt(this.#review(), say);
  }

  #describe({ solved, overLimit }: Flood): void {
    const { played, board } = this.session.game;
    const par = this.#par.estimate;
    const limit = overLimit ? ` The limit was ${moves(board.limit!)}.` : "";
    if (solved) say((par ? againstPar(played.length, par) : "Solved.") + limit);
    else if (overLimit) say(`Out of moves.${limit} Undo, or play on.`);
    else say("Pick a colour or a cell. The flood spreads from the ring.");
  }

  /** The flood's own colour, and one that is gone from the board, would only waste a move. */
  #canPlay(color: Color): boolean {
    const now = this.#flood;
    if (!now || now.cells[now.flooded.indexOf(true)] === color) return false;
    return now.cells.includes(color);
  }

  async #whenShown(): Promise<Game | undefined> {
    for (let waited; waited !== this.#showing;) await (waited = this.#showing);
    return this.#game;
  }

  #change(next: (played: Color[]) => Color[] | undefined): void {
    const change = async () => {
      const game = await this.#whenShown();
      const played = game && next(game.played);
      if (played) this.session.set({ ...game, played }, "moved");
    };
    // `show` has said why a board cannot be played.
    this.#changes = this.#changes.then(change).catch(() => undefined);
  }

  #play(color: Color): void {
    this.#change((played) => {
      if (!this.#canPlay(color)) return undefined;
      this.#undone = [];
      return [...played, color];
    });
  }

  #rewind(keep: (played: number) => number): void {
    this.#change((played) => {
      if (played.length === 0) return undefined;
      const kept = keep(played.length);
      this.#undone.unshift(...played.slice(kept));
      return played.slice(0, kept);
    });
  }

  #redo(): void {
    this.#change((played) =>
      this.#undone.length > 0 ? [...played, this.#undone.shift()!] : undefined,
    );
  }

  async #hint(): Promise<void> {
    await this.#changes;
    const game = await this.#whenShown();
    if (!game || this.#flood?.solved) return;
    if (engines.search.stop()) byId("review").hidden = true;
    say("Thinking…");
    const hint = await engines.search.call("hint", [position(game), coachLimits]);
    for (const choice of hint.choices) {
      const button = this.#colors.buttons.get(choice.color)!;
      if (choice.gains) button.dataset.cost = figure(choice);
      button.classList.toggle("best", choice.color === hint.best);
    }
    say("Play ", chip(swatchOf(game, hint.best!)), `: ${movesIn(hint)} to go.`);
  }

  async #review(): Promise<void> {
    await this.#changes;
    const game = await this.#whenShown();
    if (!game || game.played.length === 0) return;
    if (engines.search.stop()) this.#describe(this.#flood!);
    const region = byId("review");
    region.hidden = false;
    region.replaceChildren("Reviewing…");
    const review = await engines.search.call("review", [position(game), coachLimits]);
    region.replaceChildren(...reviewNodes(game, review, (kept) => this.#rewind(() => kept)));
  }
}
