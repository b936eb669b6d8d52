import type { Review } from "floodit";
import { byId } from "../dom.js";
import type { Game } from "../game.js";
import type { Session } from "../session.js";
import { seekReview } from "./coach.js";
import { gradesOf, reviewNodes } from "./review.js";

/** Shows the review of the game, and keeps it up with whatever is proved later. */
export class Reviewer {
  #region = byId("review");
  #shown?: { game: Game; review?: Review };

  constructor(
    private readonly session: Session,
    private readonly rewind: (kept: number) => void,
  ) {
    session.onLearn(() => this.#draw());
  }

  get isOpen(): boolean {
    return !this.#region.hidden;
  }

  async open(game: Game): Promise<void> {
    const grades = gradesOf(game, this.session.knowledge.along(game.played));
    this.#shown = undefined;
    this.#region.replaceChildren("Reviewing…");
    this.#reveal(true);
    try {
      const isFlawless = grades.every(({ most }) => most === 0);
      this.#shown = { game, review: isFlawless ? undefined : await seekReview(this.session, game) };
    } finally {
      if (this.#shown) this.#draw();
      else this.close();
    }
  }

  close(): void {
    this.#shown = undefined;
    this.#reveal(false);
  }

  #reveal(isOpen: boolean): void {
    this.#region.hidden = !isOpen;
    byId("review-button").ariaPressed = String(isOpen);
  }

  #draw(): void {
    if (!this.#shown) return;
    const { game, review } = this.#shown;
    const totals = this.session.knowledge.along(game.played);
    const grades = gradesOf(game, totals, review);
    const nodes = reviewNodes(game, totals, grades, this.rewind);
    this.#reveal(true);
    // A button that is replaced loses the focus, and a tap under way.
    if (nodes.map((node) => node.textContent).join("") === this.#region.textContent) return;
    this.#region.replaceChildren(...nodes);
  }
}
