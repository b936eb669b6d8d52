import type { Color } from "floodit";
import type { BoardView } from "../board/view.js";
import { byId, chip, element, setUsable } from "../dom.js";
import { flood, type Game, swatchOf } from "../game.js";
import { attempt } from "../notice.js";

const paceMs = 550;
const longestWatchMs = 30_000;

/** Walks through a solution on the board. */
export class Stepper {
  #slider = byId<HTMLInputElement>("step");
  #solution?: { game: Game; moves: Color[] };
  #timer = 0;
  #drawing = false;

  constructor(private readonly view: BoardView) {
    this.#slider.oninput = () => this.step(0);
    byId("step-back").onclick = () => this.step(-1);
    byId("step-on").onclick = () => this.step(1);
    byId("autoplay").onclick = () => this.#watch(this.#timer === 0);
  }

  show(game: Game, moves: Color[]): void {
    this.#solution = { game, moves };
    byId("stepper").hidden = moves.length === 0;
    this.#slider.max = String(moves.length);
    const items = moves.map((move, index) => {
      const item = element("li", "", chip(swatchOf(game, move)));
      item.onclick = () => this.step(index + 1 - this.#slider.valueAsNumber);
      return item;
    });
    byId("solution").replaceChildren(...items);
    this.#goTo(0);
  }

  hide(): void {
    this.#watch(false);
    this.#solution = undefined;
    byId("stepper").hidden = true;
  }

  step(by: number): void {
    this.#watch(false);
    this.#goTo(this.#slider.valueAsNumber + by);
  }

  #watch(on: boolean): void {
    clearInterval(this.#timer);
    this.#timer = 0;
    byId("autoplay").textContent = on ? "Pause" : "Watch";
    if (!on) return;
    const { length } = this.#solution!.moves;
    const advance = () => {
      this.#goTo(this.#slider.valueAsNumber + 1);
      if (this.#slider.valueAsNumber === length) this.#watch(false);
    };
    this.#timer = setInterval(advance, Math.min(paceMs, longestWatchMs / length));
    if (this.#slider.valueAsNumber === length) this.#goTo(0);
    else advance();
  }

  #goTo(wanted: number): void {
    if (!this.#solution) return;
    const { length } = this.#solution.moves;
    const made = (this.#slider.valueAsNumber = Math.max(0, Math.min(length, wanted)));
    byId("step-label").textContent = `Move ${made} of ${length}`;
    setUsable(byId("step-back"), made > 0);
    setUsable(byId("step-on"), made < length);
    for (const [index, item] of [...byId("solution").children].entries()) {
      item.ariaCurrent = index === made - 1 ? "step" : null;
    }
    if (!this.#drawing) attempt(this.#draw());
  }

  /** One request at a time, so that dragging the slider on a large board leaves no backlog. */
  async #draw(): Promise<void> {
    const solution = this.#solution;
    const made = this.#slider.valueAsNumber;
    if (!solution) return;
    this.#drawing = true;
    const picture = await flood(solution.game, solution.moves.slice(0, made)).finally(
      () => (this.#drawing = false),
    );
    if (solution === this.#solution) this.view.show(solution.game, picture);
    if (solution !== this.#solution || made !== this.#slider.valueAsNumber) await this.#draw();
  }
}
