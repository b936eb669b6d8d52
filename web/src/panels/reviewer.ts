import type { Review } from "floodit";
import { tapOf } from "../board/tap.js";
import type { BoardView } from "../board/view.js";
import { byId, setAria } from "../dom.js";
import { engines } from "../engine/engine.js";
import { choosesCell, flood, type Game, type Move, startOf } from "../game.js";
import { attempt } from "../notice.js";
import type { Session } from "../session.js";
import { seekReview } from "./coach.js";
import { type Grade, gradesOf, mistakesIn, reviewNodes } from "./review.js";

interface Listener {
  /** It is given the number of moves to keep. */
  retry(kept: number, better?: Move): void;
  /** The review has opened or closed. */
  toggled(): void;
}

/**
 * Shows the review of the game, and keeps it up with whatever is proved later. While it is open it
 * has the board, on which it shows one mistake at a time.
 */
export class Reviewer {
  #region = byId("review");
  #seeking?: Promise<unknown>;
  #shown?: { game: Game; review?: Review };
  #mistakes: Grade[] = [];
  #chosen?: Grade;

  constructor(
    private readonly session: Session,
    private readonly view: BoardView,
    private readonly listener: Listener,
  ) {
    session.onLearn(() => this.#draw());
    byId("review-close").onclick = () => this.close();
  }

  get isOpen(): boolean {
    return !this.#region.hidden;
  }

  async open(game: Game): Promise<void> {
    const grades = gradesOf(game, this.session.knowledge.along(game.played));
    const isFlawless = grades.every(({ most }) => most === 0);
    this.#region.replaceChildren("Reviewing…");
    this.#reveal(true);
    const seeking = isFlawless ? Promise.resolve(undefined) : seekReview(this.session, game);
    const review = await (this.#seeking = seeking);
    if (seeking !== this.#seeking) return;
    this.#shown = { game, review };
    this.#draw();
  }

  close(): void {
    if (!this.isOpen) return;
    engines.search.stop();
    this.#seeking = this.#shown = this.#chosen = undefined;
    this.#mistakes = [];
    this.#reveal(false);
  }

  key(key: string): boolean {
    const by = { arrowleft: -1, arrowright: 1 }[key];
    if (!this.isOpen || !(by || key === "escape")) return false;
    if (!by) this.close();
    else this.#choose(this.#mistakes[this.#chosenIndex + by]);
    return true;
  }

  get #chosenIndex(): number {
    return this.#mistakes.findIndex(({ made }) => made === this.#chosen?.made);
  }

  #reveal(isOpen: boolean): void {
    this.#region.hidden = byId("review-close").hidden = !isOpen;
    byId("play").classList.toggle("reviewing", isOpen);
    setAria(byId("review-button"), "pressed", isOpen);
    this.listener.toggled();
  }

  #draw(): void {
    if (!this.#shown) return;
    const { game, review } = this.#shown;
    const totals = this.session.knowledge.along(game.played);
    const grades = gradesOf(game, totals, review);
    const nodes = reviewNodes(game, totals, grades, {
      show: (grade) => this.#choose(grade),
      retry: ({ made, better }) => this.listener.retry(made, better),
    });
    // A button that is replaced loses the focus, and a tap under way.
    if (nodes.map((node) => node.textContent).join("") === this.#region.textContent) return;
    this.#region.replaceChildren(...nodes);
    this.#mistakes = mistakesIn(grades);
    // A colour can be followed in words, but a row and a column cannot.
    const first = this.#mistakes.find(({ made }) => choosesCell(game.board, made));
    this.#choose(this.#mistakes[this.#chosenIndex] ?? first);
  }

  #choose(grade?: Grade): void {
    if (!grade) return;
    this.#chosen = grade;
    for (const [at, button] of this.#region.querySelectorAll(".advice").entries()) {
      setAria(button, "pressed", at === this.#chosenIndex);
      if (at === this.#chosenIndex) button.scrollIntoView({ block: "nearest" });
    }
    attempt(this.#mark(this.#shown!.game, grade));
  }

  async #mark(game: Game, grade: Grade): Promise<void> {
    const { made, move, better } = grade;
    const played = game.played.slice(0, made);
    const now = await flood(game, played);
    const [lost, tap] = await Promise.all(
      [move, better].map(async (one) => one && tapOf(game, played, now, one)),
    );
    // The cross is where the player tapped, even if that changed nothing.
    const mistake = choosesCell(game.board, made)
      ? { color: move.color, cell: move.cell!, region: lost?.region ?? [] }
      : lost;
    if (grade !== this.#chosen) return;
    this.view.show(game, now, { mistake, tap, start: startOf(game.board, played) });
  }
}
