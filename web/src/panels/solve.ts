import type { Estimate, Progress } from "floodit";
import type { BoardView } from "../board/view.js";
import { byId } from "../dom.js";
import { engines, memoryLimit } from "../engine/engine.js";
import { flood, type Game, movesOf, position } from "../game.js";
import { estimate } from "../knowledge.js";
import { attempt } from "../notice.js";
import { isInDoubt } from "../picture/reading.js";
import type { Session } from "../session.js";
import { duration, moves } from "../words.js";
import { Stepper } from "./stepper.js";
import type { Panel } from "./tabs.js";

const say = (text: string) => (byId("solve-status").textContent = text);

export class SolvePanel implements Panel {
  #stepper: Stepper;
  /** The search under way, and the first that was known while it ran. */
  #search?: { game: Game; first?: Estimate };

  constructor(
    private readonly session: Session,
    private readonly view: BoardView,
  ) {
    this.#stepper = new Stepper(session, view);
    byId("stop").onclick = () => this.#finish("Stopped");
    byId("search-again").onclick = () => this.#start();
    byId("take-shorter").onclick = () => {
      session.go({ followed: this.#known!.answer, step: 0 });
      this.#finish("Stopped");
    };
    session.onLearn(() => this.#follow());
  }

  get #known() {
    return this.session.knowledge.answerAfter(this.session.game.played);
  }

  show(): void {
    this.view.use = "watch";
    const known = this.#known;
    if (known && (known.optimal || this.session.searched)) this.#finish("Stopped");
    else this.#start();
  }

  leave(): void {
    this.#search = undefined;
    this.#stepper.hide();
    engines.search.stop();
  }

  pick(): void {
    this.#stepper.step(1);
  }

  key(key: string): boolean {
    const by = { arrowleft: -1, arrowright: 1 }[key];
    if (by) this.#stepper.step(by);
    else if (key === "escape" && this.#search) this.#finish("Stopped");
    else return false;
    return true;
  }

  #start(): void {
    const { game } = this.session;
    this.leave();
    const search = (this.#search = { game });
    this.session.go({ searched: true, step: 0, followed: undefined });
    this.#showButton("stop");
    this.#showFigures();
    say("Searching for a proof. Stop shows the shortest answer so far.");
    const cells = flood(game).catch(() => undefined);
    attempt(cells.then((now) => search === this.#search && this.view.show(game, now)));
    const learn = (found: Progress) =>
      this.session.learn(game.board, game.played, {
        ...found,
        answer: movesOf(game.played, found),
      });
    const limits = { timeLimit: null, memoryLimit };
    const ended = engines.search.call("solve", [position(game), limits], (progress) => {
      // A proof is about to end this search by itself, which spares its worker.
      if (!progress.optimal) learn(progress);
    });
    const finished = ended.then((result) => {
      this.#search = undefined;
      learn(result);
      this.#finish(result.stop === "memory" ? "Out of memory" : "Stopped", result);
    });
    attempt(finished, (cause, suspects) => {
      if (this.#known) return this.#finish(cause.slice(0, -1));
      this.#fail(cause);
      this.view.show(game, undefined, { suspects });
    });
  }

  /** Par's search may supply the proof that this one lacks. */
  #follow(): void {
    if (!this.#search) return;
    if (this.#known?.optimal) this.#finish("Stopped");
    else this.#showFigures();
  }

  #fail(cause: string): void {
    this.leave();
    this.#showButton("search-again");
    say(cause);
  }

  #finish(whyUnproved: string, result?: Progress): void {
    const { game } = this.session;
    const best = this.#known;
    if (!best) return this.#fail("Stopped before the first answer.");
    this.#search = undefined;
    engines.search.stop();
    // Nothing should change under someone who is following the moves.
    if (!best.optimal) engines.par.stop();
    const answer = (this.session.followed ??= best.answer);
    const shown = estimate(best.lowerBound, answer.length);
    const isBeaten = best.length < shown.length;
    const length =
      moves(shown.length) + (game.played.length > 0 ? ` after your ${game.played.length}` : "");
    const unproved = isBeaten
      ? `not optimal. An answer of ${best.length} has since been found.`
      : `not proved optimal. At least ${shown.lowerBound} are needed.`;
    const verdict = shown.optimal
      ? `${length}, proved optimal${result?.optimal ? ` in ${duration(result.seconds)}` : ""}.`
      : `${whyUnproved}: ${length}, ${unproved}`;
    const said = shown.length === 0 ? "This board is already solved." : verdict;
    say(isInDoubt(game) ? `${length} for the board as read. Confirm it or correct it.` : said);
    this.#showFigures();
    this.#showButton(isBeaten ? "take-shorter" : shown.optimal ? undefined : "search-again");
    this.#stepper.show(game, answer);
  }

  #showButton(shown?: string): void {
    for (const id of ["stop", "search-again", "take-shorter"]) byId(id).hidden = id !== shown;
    byId("progress").hidden = shown !== "stop";
  }

  /** The bar spans the first gap, and fills from each end as that closes. */
  #showFigures(): void {
    const best = this.#known;
    const first = this.#search && (this.#search.first ??= best);
    byId("bound").textContent = String(best?.lowerBound ?? "…");
    byId("length").textContent = String(best?.length ?? "…");
    const span = first ? first.length - first.lowerBound + 2 : 1;
    const below = first && best ? best.lowerBound - first.lowerBound + 1 : 0;
    const above = first && best ? first.length - best.length + 1 : 0;
    byId("gap-below").style.width = `${(100 * below) / span}%`;
    byId("gap-above").style.width = `${(100 * above) / span}%`;
  }
}
