import type { Estimate } from "floodit";
import { byId } from "../dom.js";
import { engines, memoryLimit } from "../engine/engine.js";
import type { Board } from "../game.js";
import { attempt } from "../notice.js";
import { figure } from "../words.js";

/** Finds and shows a board's par. What a file or a link claims is never used. */
export class Par {
  estimate?: Estimate;
  #board?: Board;

  constructor(private readonly onFound: () => void) {}

  find(board: Board): void {
    if (board === this.#board) return;
    this.#board = board;
    this.#show(undefined);
    engines.par.stop();
    const show = (estimate: Estimate) => board === this.#board && this.#show(estimate);
    const finding = engines.par.call("solve", [board, { memoryLimit }], show);
    // The panel says why a board cannot be played.
    attempt(finding.then(show).then(this.onFound), () => undefined);
  }

  #show(estimate?: Estimate): void {
    this.estimate = estimate;
    byId("par").textContent = estimate ? figure(estimate) : "…";
    const state = estimate?.optimal ? ", proved" : ", not proved";
    byId("par-label").textContent = `Par${estimate ? state : ""}`;
  }
}
