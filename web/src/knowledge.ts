// What all the searches on one board have found, so that no part of the page knows less than another.
//
// Lengths are kept for whole games. Every game that begins with some moves also begins with fewer of
// them. So a lower bound holds for all that follows its moves, and a length that was reached holds
// for all that led to them. That is true under any rules.
import type { Estimate } from "floodit";
import type { Move } from "./game.js";

/** Of the moves still to make. `answer` is the shortest in hand; `length` may be less. */
export interface Known extends Estimate {
  answer?: Move[];
}

interface Branch {
  lowerBound: number;
  length: number;
  wholeGame?: Move[];
  next: Map<string, Branch>;
}

const newBranch = (): Branch => ({ lowerBound: 0, length: Infinity, next: new Map() });
const keyOf = ({ color, cell }: Move) => JSON.stringify([color, cell]);

export const estimate = (lowerBound: number, length: number): Estimate => ({
  lowerBound,
  length,
  optimal: lowerBound === length,
});

export const plus = ({ lowerBound, length }: Estimate, moves: number) =>
  estimate(lowerBound + moves, length + moves);

export class Knowledge {
  #root = newBranch();

  /** Says whether any of it was new. */
  learn(played: Move[], { lowerBound, length, answer }: Known): boolean {
    const made = played.length;
    const path = this.#grow(played);
    const last = path.at(-1)!;
    const isShorter = answer && made + answer.length < (last.wholeGame?.length ?? Infinity);
    const isNew = isShorter || made + lowerBound > last.lowerBound || made + length < last.length;
    last.lowerBound = Math.max(last.lowerBound, made + lowerBound);
    for (const branch of path) branch.length = Math.min(branch.length, made + length);
    if (isShorter) this.#keep([...played, ...answer]);
    return isNew;
  }

  /** Nothing, if no game that begins with these moves is known. */
  after(played: Move[]): Known | undefined {
    const made = played.length;
    let branch: Branch | undefined = this.#root;
    let lowerBound = Math.max(made, branch.lowerBound);
    for (const move of played) {
      branch = branch.next.get(keyOf(move));
      if (!branch) return undefined;
      lowerBound = Math.max(lowerBound, branch.lowerBound);
    }
    if (branch.length === Infinity) return undefined;
    const answer = branch.wholeGame?.slice(made);
    return { ...estimate(lowerBound - made, branch.length - made), answer };
  }

  /** Nothing until a search has spoken: a player's own game gives no lower bound. */
  get par(): Known | undefined {
    const par = this.after([]);
    return par && (par.optimal || par.lowerBound > 0) ? par : undefined;
  }

  /** The shortest answer in hand, and how good it is proved to be. */
  answerAfter(played: Move[]): Required<Known> | undefined {
    const { answer, lowerBound = 0 } = this.after(played) ?? {};
    return answer && { ...estimate(lowerBound, answer.length), answer };
  }

  /** The whole game's length with the best play after none of these moves, one, and so on. */
  along(played: Move[]): Estimate[] {
    let lowerBound = 0;
    return this.#grow(played).map((branch, made) => {
      lowerBound = Math.max(lowerBound, made, branch.lowerBound);
      return estimate(lowerBound, branch.length);
    });
  }

  #keep(wholeGame: Move[]): void {
    for (const branch of this.#grow(wholeGame)) {
      branch.length = Math.min(branch.length, wholeGame.length);
      if (wholeGame.length < (branch.wholeGame?.length ?? Infinity)) branch.wholeGame = wholeGame;
    }
  }

  #grow(moves: Move[]): Branch[] {
    const path = [this.#root];
    for (const key of moves.map(keyOf)) {
      const { next } = path.at(-1)!;
      if (!next.has(key)) next.set(key, newBranch());
      path.push(next.get(key)!);
    }
    return path;
  }
}
