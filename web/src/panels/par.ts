import type { Progress } from "floodit";
import { byId } from "../dom.js";
import { engines, memoryLimit } from "../engine/engine.js";
import { type Board, movesOf, position } from "../game.js";
import { attempt } from "../notice.js";
import { isInDoubt } from "../picture/reading.js";
import type { Session } from "../session.js";
import { figure } from "../words.js";

/** Finds and shows a board's par. What a file or a link claims is never used. */
export class Par {
  #sought?: Board;

  constructor(private readonly session: Session) {
    session.onLearn(() => this.#show());
  }

  find(): void {
    const { game, knowledge } = this.session;
    this.#show();
    if (game.board === this.#sought) return;
    this.#sought = game.board;
    engines.par.stop();
    if (knowledge.answerAfter([])?.optimal) return;
    const learn = (found: Progress) =>
      this.session.learn(game.board, [], { ...found, answer: movesOf([], found) });
    const finding = engines.par.call("solve", [position(game, []), { memoryLimit }], learn);
    // The panel says why a board cannot be played.
    attempt(finding.then(learn), () => (this.#sought = undefined));
  }

  #show(): void {
    const { par } = this.session.knowledge;
    byId("par").textContent = par ? figure(par) : "…";
    const proof = par?.optimal ? ", proved" : ", not proved";
    const state = isInDoubt(this.session.game) ? ", as read" : proof;
    byId("par-label").textContent = `Par${par ? state : ""}`;
  }
}
