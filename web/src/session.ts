import type { Board, Game, Move, Picture } from "./game.js";
import { Knowledge, type Known } from "./knowledge.js";

export type Mode = "play" | "solve" | "edit";

/** A game is "resumed" from where it was kept; one that is "opened" is new to the page. */
export type Change = "opened" | "resumed" | "edited" | "moved";

/** All that a reload brings back. */
export interface Work {
  game: Game;
  mode: Mode;
  /** Whether Solve has searched from here, and the moves of its answer that were stepped past. */
  searched: boolean;
  step: number;
  /** Of the board, and of where the player stands. The latter has the answer being followed. */
  par?: Known;
  ahead?: Known;
}

export const freshWork = (game: Game, mode: Mode): Work => ({
  game,
  mode,
  searched: false,
  step: 0,
});

/** The work on the page. A game is replaced, never altered, so late answers are easy to spot. */
export class Session {
  game!: Game;
  mode: Mode = "play";
  searched = false;
  step = 0;
  /** The answer that Solve has shown. Someone may be copying it, so no shorter one replaces it. */
  followed?: Move[];
  onGo: () => void = () => undefined;

  #knowledge = new WeakMap<Board, Knowledge>();
  #listeners: ((change: Change, before: Work) => void)[] = [];
  #learners: (() => void)[] = [];

  constructor(work: Work) {
    this.#take(work);
  }

  get knowledge(): Knowledge {
    return this.#knowledgeOf(this.game.board);
  }

  get work(): Work {
    const { game, mode, searched, step, knowledge, followed } = this;
    const [par, known] = [knowledge.after([]), knowledge.after(game.played)];
    const ahead = known && { ...known, answer: followed ?? known.answer };
    return { game, mode, searched, step, par, ahead };
  }

  /** Whether the user has put in anything that they would miss. */
  get hasEffort(): boolean {
    const { played, undone, edited = false } = this.game;
    const unproved = this.searched && !this.knowledge.answerAfter(played)?.optimal;
    return played.length + undone.length > 0 || edited || unproved;
  }

  open(game: Game, mode: Mode): void {
    this.#replace(freshWork(game, mode), "opened");
  }

  resume(work: Work): void {
    this.#replace(work, "resumed");
  }

  set(game: Game, change: "edited" | "moved"): void {
    this.#replace(freshWork(game, this.mode), change);
  }

  /** The board stays as it is, and so does the user's place in its answer. */
  confirmPicture(what: Pick<Picture, "confirmed" | "rulesConfirmed">): void {
    const game = { ...this.game, picture: { ...this.game.picture!, ...what } };
    this.#replace({ ...this.work, game }, "edited");
  }

  /** Changes where the user is, within the same game. */
  go(place: Partial<Pick<Session, "mode" | "searched" | "step" | "followed">>): void {
    if (Object.entries(place).every(([key, value]) => this[key as keyof this] === value)) return;
    Object.assign(this, place);
    this.onGo();
  }

  learn(board: Board, played: Move[], known: Known): void {
    if (!this.#knowledgeOf(board).learn(played, known) || board !== this.game.board) return;
    for (const learner of this.#learners) learner();
  }

  onChange(listener: (change: Change, before: Work) => void): void {
    this.#listeners.push(listener);
  }

  onLearn(learner: () => void): void {
    this.#learners.push(learner);
  }

  #knowledgeOf(board: Board): Knowledge {
    if (!this.#knowledge.has(board)) this.#knowledge.set(board, new Knowledge());
    return this.#knowledge.get(board)!;
  }

  #take({ par, ahead, ...place }: Work): void {
    Object.assign(this, place);
    this.followed = place.searched ? ahead?.answer : undefined;
    if (par) this.knowledge.learn([], par);
    if (ahead) this.knowledge.learn(this.game.played, ahead);
  }

  #replace(work: Work, change: Change): void {
    const before = this.work;
    this.#take(work);
    for (const listener of this.#listeners) listener(change, before);
  }
}
