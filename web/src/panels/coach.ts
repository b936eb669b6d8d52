// Searches for Hint, Review and stars. All the lengths that they find go into the session's knowledge,
// and all that are shown come out of it.
import type { Hint, Position, Review } from "floodit";
import { tapOf } from "../board/tap.js";
import { engines, memoryLimit } from "../engine/engine.js";
import { choosesCell, flood, type Game, type Move, movesOf, position } from "../game.js";
import { estimate, plus } from "../knowledge.js";
import type { Session } from "../session.js";

const limits = { timeLimit: 3, memoryLimit };

export async function seekHint(session: Session, game: Game): Promise<Hint> {
  const { board, played } = game;
  const hint = await engines.search.call("hint", [position(game), limits]);
  session.learn(board, played, { ...hint, answer: movesOf(played, hint) });
  for (const choice of hint.choices) {
    const first = movesOf(played, { moves: [choice.color], start: choice.cell });
    session.learn(board, [...played, ...first], plus(choice, -1));
  }
  return hint;
}

export async function seekReview(session: Session, game: Game): Promise<Review> {
  const { board, played } = game;
  const review = await engines.search.call("review", [position(game), limits]);
  const finish = movesOf(played, { moves: review.finish, cells: review.finishCells });
  session.learn(board, played, { ...estimate(0, finish.length), answer: finish });
  for (const [made, total] of [review.par, ...review.moves].entries()) {
    session.learn(board, played.slice(0, made), plus(total, -made));
  }
  // Any cell of its region names a move, so the words may name the one that gets the mark.
  for (const [made, move] of review.moves.entries()) {
    if (!move.betterCell || !choosesCell(board, made)) continue;
    const before = played.slice(0, made);
    const better = { color: move.better!, cell: move.betterCell as Position };
    move.betterCell = (await tapOf(game, before, await flood(game, before), better))!.cell;
  }
  return review;
}

/** The stars that a won game earns. Without a proved par they would depend on the clock. */
export async function seekStars(game: Game): Promise<number | undefined> {
  const options = { maxSolutions: 1, memoryLimit };
  const { optimal, stars } = await engines.par.call("rate", [position(game, []), options]);
  return optimal ? stars?.filter((most) => game.played.length <= most).length : undefined;
}

/** A move at another cell of the known best move's region is that move, and keeps its proof. */
export async function sameAsKnown(session: Session, game: Game, move: Move): Promise<Move> {
  const best = session.knowledge.answerAfter(game.played)?.answer[0];
  if (best?.color !== move.color || String(best.cell) === String(move.cell)) return move;
  const [mine, known] = await Promise.all(
    [move, best].map((one) => flood(game, [...game.played, one])),
  );
  return mine!.cells.every((cell, at) => cell === known!.cells[at]) ? best : move;
}
