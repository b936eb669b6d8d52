import type { Progress } from "floodit";
import type { BoardView } from "../board/view.js";
import { byId } from "../dom.js";
import { engines, memoryLimit } from "../engine/engine.js";
import { flood, type Game, position } from "../game.js";
import { attempt } from "../notice.js";
import type { Session } from "../session.js";
import { duration, moves } from "../words.js";
import { Stepper } from "./stepper.js";
import type { Panel } from "./tabs.js";

const say = (text: string) => (byId("solve-status").textContent = text);

/** The shorter answer with the higher bound: both are about the same position. */
function combined(old: Progress, found: Progress): Progress {
  const { moves, length } = found.length < old.length ? found : old;
  const lowerBound = Math.max(old.lowerBound, found.lowerBound);
  return { moves, length, lowerBound, optimal: length === lowerBound, seconds: found.seconds };
}

export class SolvePanel implements Panel {
  #stepper: Stepper;
  /** What is known of a game. It is kept while other tabs are open. */
  #found?: { game: Game; first: Progress; best: Progress };
  #showing?: Game;

  constructor(
    private readonly session: Session,
    private readonly view: BoardView,
  ) {
    this.#stepper = new Stepper(view);
    byId("stop").onclick = () => this.#stop();
    byId("search-again").onclick = () => this.#search();
  }

  show(): void {
    const game = (this.#showing = this.session.game);
    engines.search.stop();
    this.#stepper.hide();
    if (this.#found?.game === game) return this.#finish("Stopped");
    this.#found = undefined;
    this.#showFigures();
    const shown = flood(game).catch(() => undefined);
    attempt(shown.then((picture) => game === this.#showing && this.view.show(game, picture)));
    this.#search();
  }

  leave(): void {
    this.#showing = undefined;
    this.#stepper.hide();
    engines.search.stop();
  }

  pick(): void {
    this.#stepper.step(1);
  }

  key(key: string): boolean {
    const by = { arrowleft: -1, arrowright: 1 }[key];
    if (by) this.#stepper.step(by);
    else if (key === "escape" && !byId("stop").hidden) this.#stop();
    else return false;
    return true;
  }

  #search(): void {
    const { game } = this.session;
    this.#stepper.hide();
    this.#showButton("stop");
    say("Searching. The fewest moves lie between these two figures.");
    const record = (progress: Progress) => {
      const known = this.#found ?? { game, first: progress, best: progress };
      this.#found = { ...known, best: combined(known.best, progress) };
      this.#showFigures();
    };
    const search = engines.search.call(
      "solve",
      [position(game), { timeLimit: null, memoryLimit }],
      record,
    );
    const finished = search.then((result) => {
      record(result);
      this.#finish("Out of memory");
    });
    attempt(finished, (cause) =>
      this.#found ? this.#finish(cause.slice(0, -1)) : this.#fail(cause),
    );
  }

  #stop(): void {
    engines.search.stop();
    if (this.#found) this.#finish("Stopped");
    else this.#fail("Stopped before the first answer.");
  }

  #fail(cause: string): void {
    this.#showButton("search-again");
    say(cause);
  }

  #finish(whyUnproved: string): void {
    const { game, best } = this.#found!;
    const after = game.played.length > 0 ? ` after your ${game.played.length}` : "";
    const verdict = best.optimal
      ? `${moves(best.length)}${after}, proved optimal in ${duration(best.seconds)}.`
      : `${whyUnproved}: ${moves(best.length)}${after}, not proved optimal. At least ${best.lowerBound} are needed.`;
    say(best.length === 0 ? "This board is already one colour." : verdict);
    this.#showFigures();
    this.#showButton(best.optimal ? undefined : "search-again");
    this.#stepper.show(game, best.moves);
  }

  #showButton(shown?: string): void {
    const buttons = [byId("stop"), byId("search-again")];
    const hadFocus = buttons.some((button) => button === document.activeElement);
    for (const button of buttons) button.hidden = button.id !== shown;
    if (hadFocus) byId(shown ?? "solve-tab").focus();
  }

  /** The bar spans the first gap, and fills from each end as that closes. */
  #showFigures(): void {
    const { first, best } = this.#found ?? {};
    byId("bound").textContent = String(best?.lowerBound ?? "…");
    byId("length").textContent = String(best?.length ?? "…");
    const span = first ? first.length - first.lowerBound + 2 : 1;
    const below = first && best ? best.lowerBound - first.lowerBound + 1 : 0;
    const above = first && best ? first.length - best.length + 1 : 0;
    byId("gap-below").style.width = `${(100 * below) / span}%`;
    byId("gap-above").style.width = `${(100 * above) / span}%`;
    byId("gap").classList.toggle("closed", best?.optimal ?? false);
  }
}
