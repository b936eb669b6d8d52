import type { Game } from "./game.js";

export type Change = "opened" | "edited" | "moved";

/** The game on the page. A game is replaced, never altered, so late answers are easy to spot. */
export class Session {
  #listeners: ((change: Change) => void)[] = [];

  constructor(public game: Game) {}

  set(game: Game, change: Change): void {
    this.game = game;
    for (const listener of this.#listeners) listener(change);
  }

  onChange(listener: (change: Change) => void): void {
    this.#listeners.push(listener);
  }
}
