// What the Play tab says.
import type { Estimate } from "floodit";
import { element, namedChip, setAria } from "../dom.js";
import { swatchOf } from "../game.js";
import { isInDoubt } from "../picture/reading.js";
import { againstPar, moves, movesIn, nameOf, placeOf } from "../words.js";
import type { Turn } from "./turn.js";

function howToMove({ isFree, choosesStart, start }: Turn): string {
  if (isFree) return "Choose a colour, then tap a region.";
  if (!choosesStart) return "Pick a colour to spread from the ring.";
  return start ? "Pick a colour, or another start." : "First tap the cell to start from.";
}

export function situation(turn: Turn, par: Estimate | undefined, isReviewed: boolean): string {
  const { game, now } = turn;
  const { played, board } = game;
  const limit = now.overLimit ? ` The limit was ${moves(board.limit!)}.` : "";
  if (now.solved && played.length === 0) return "This board is already solved.";
  if (now.solved) return againstPar(played.length, par, isInDoubt(game)) + limit;
  if (isReviewed) return "Close the review to play on.";
  if (now.overLimit) return `Out of moves.${limit} Undo, or play on.`;
  const { goal } = board.rules;
  if (played.length > 0 && goal === undefined) return howToMove(turn);
  const end = goal === undefined ? "one colour" : nameOf(swatchOf(game, goal));
  const how = isInDoubt(game) ? "" : " in the fewest moves";
  return `Make the whole board ${end}${how}. ${howToMove(turn)}`;
}

export function starsOf({ stars }: Turn): (Node | string)[] {
  if (stars === undefined) return [];
  const shown = element("span", "stars", "★".repeat(stars).padEnd(3, "☆"));
  shown.setAttribute("role", "img");
  setAria(shown, "label", `${stars} of 3 stars`);
  return [" ", shown];
}

/** `left` has the moves to go, if the advice is a hint. */
export function adviceWords(turn: Turn, left?: Estimate): (Node | string)[] {
  const { game, isFree, choosesStart } = turn;
  const { move, tap } = turn.advice!;
  const color = namedChip(swatchOf(game, move.color));
  const where =
    isFree || choosesStart ? ` ${isFree ? "at" : "from"} the mark, ${placeOf(tap!.cell)}` : "";
  if (!left) return ["The better move is ", color, `${where}.`];
  const isLate = game.played.length + left.lowerBound > (game.board.limit ?? Infinity);
  return [
    "Play ",
    color,
    `${where}: ${movesIn(left, isInDoubt(game))} to go${isLate ? ", past the limit" : ""}.`,
    isFree ? "" : " A badge is the moves to go with that colour.",
  ];
}
