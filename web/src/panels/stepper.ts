import type { Tap } from "../board/scene.js";
import { tapOf } from "../board/tap.js";
import type { BoardView } from "../board/view.js";
import { byId, element, namedChip, setAria, setUsable } from "../dom.js";
import { choosesStart, flood, type Game, type Move, startOf, swatchOf } from "../game.js";
import { attempt } from "../notice.js";
import type { Session } from "../session.js";
import { moves as movesInWords, placeOf } from "../words.js";

const paceMs = 800;
const longestWatchMs = 30_000;

interface Solution {
  game: Game;
  moves: Move[];
}

function whereToTap({ game }: Solution, made: number, tap?: Tap): string {
  if (!tap) return "It recolours the whole flood.";
  const isStart = choosesStart(game.board, game.played.length + made);
  return `${isStart ? "Start from" : "Tap"} the mark, at ${placeOf(tap.cell)}.`;
}

/** Walks through a solution. The board shows the next move, so that it can be copied into a game. */
export class Stepper {
  #slider = byId<HTMLInputElement>("step");
  #list = byId("solution");
  #solution?: Solution;
  #timer = 0;
  #drawing = false;

  constructor(
    private readonly session: Session,
    private readonly view: BoardView,
  ) {
    this.#slider.oninput = () => this.step(this.#slider.valueAsNumber - session.step);
    byId("step-back").onclick = () => this.step(-1);
    byId("step-on").onclick = () => this.step(1);
    byId("autoplay").onclick = () => this.#watch(this.#timer === 0);
  }

  show(game: Game, moves: Move[]): void {
    this.#solution = { game, moves };
    byId("stepper").hidden = moves.length === 0;
    this.#slider.max = String(moves.length);
    const items = moves.map(({ color }, at) => {
      const item = element(
        "li",
        "",
        element("small", "", `${at + 1}`),
        namedChip(swatchOf(game, color)),
      );
      item.onclick = () => this.step(at - this.session.step);
      return item;
    });
    this.#list.replaceChildren(...items);
    this.step(0);
  }

  hide(): void {
    this.#watch(false);
    this.#solution = undefined;
    byId("stepper").hidden = true;
    for (const id of ["step-label", "step-place"]) byId(id).textContent = "";
  }

  step(by: number): void {
    this.#watch(false);
    this.#goTo(this.session.step + by);
  }

  #watch(on: boolean): void {
    clearInterval(this.#timer);
    this.#timer = 0;
    byId("autoplay").textContent = on ? "Pause" : "Watch";
    if (!on) return;
    const { length } = this.#solution!.moves;
    const advance = () => {
      this.#goTo(this.session.step + 1);
      if (this.session.step === length) this.#watch(false);
    };
    this.#timer = setInterval(advance, Math.min(paceMs, longestWatchMs / length));
    if (this.session.step === length) this.#goTo(0);
    else advance();
  }

  #goTo(wanted: number): void {
    if (!this.#solution) return;
    const { length } = this.#solution.moves;
    const made = Math.max(0, Math.min(length, wanted));
    this.#slider.valueAsNumber = made;
    this.session.go({ step: made });
    setUsable(byId("step-back"), made > 0);
    setUsable(byId("step-on"), made < length);
    const items = [...this.#list.children] as HTMLElement[];
    for (const [at, item] of items.entries())
      setAria(item, "current", at === made ? "step" : undefined);
    const current = items[made] ?? items.at(-1);
    if (current) this.#bringToMiddle(current);
    if (!this.#drawing) attempt(this.#draw());
  }

  /** Scrolls the list alone, where `scrollIntoView` would move the page too. */
  #bringToMiddle(item: HTMLElement): void {
    const { clientWidth, clientHeight } = this.#list;
    this.#list.scrollTo(
      item.offsetLeft - (clientWidth - item.offsetWidth) / 2,
      item.offsetTop - (clientHeight - item.offsetHeight) / 2,
    );
  }

  /** One request at a time, so that dragging the slider on a large board leaves no backlog. */
  async #draw(): Promise<void> {
    const [solution, made] = [this.#solution, this.session.step];
    if (!solution) return;
    const { game, moves } = solution;
    const [played, move] = [[...game.played, ...moves.slice(0, made)], moves[made]];
    const work = async () => {
      const now = await flood(game, played);
      return { now, tap: move && (await tapOf(game, played, now, move)) };
    };
    this.#drawing = true;
    const { now, tap } = await work().finally(() => (this.#drawing = false));
    if (solution === this.#solution) {
      this.view.show(game, now, { tap, start: startOf(game.board, played) });
      this.#instruct(solution, made, tap);
    }
    if (solution !== this.#solution || made !== this.session.step) await this.#draw();
  }

  #instruct(solution: Solution, made: number, tap?: Tap): void {
    const { game, moves } = solution;
    const move = moves[made];
    byId("step-label").replaceChildren(
      ...(move
        ? [`Move ${made + 1} of ${moves.length}: `, namedChip(swatchOf(game, move.color))]
        : [`Done in ${movesInWords(moves.length)}`]),
    );
    byId("step-place").textContent = move
      ? whereToTap(solution, made, tap)
      : "The board is solved.";
  }
}
