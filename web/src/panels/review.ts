import type { Review, ReviewedMove } from "floodit";
import { chip, element } from "../dom.js";
import { type Game, swatchOf } from "../game.js";
import { movesIn } from "../words.js";

function summary(review: Review): string {
  const { moves, par, solved, limit, limitLostAfter, limitMaybeLostEarlier } = review;
  const lost = moves.filter((move) => move.lost === 1).length;
  const unsure = moves.filter((move) => move.lost === null).length;
  const parts = [`Par is ${movesIn(par)}.`];
  if (lost > 0) parts.push(`${lost} of your moves lost ground.`);
  if (unsure > 0) parts.push(`${unsure} of your moves could not be graded in time.`);
  if (lost + unsure === 0) parts.push(`Every move ${solved ? "was" : "so far is"} a best move.`);
  if (limitLostAfter === 0) parts.push(`The limit of ${limit} was never within reach.`);
  if (limitLostAfter) {
    const when = `move ${limitLostAfter}${limitMaybeLostEarlier ? " or before" : ""}`;
    parts.push(`The limit of ${limit} went out of reach at ${when}.`);
  }
  return parts.join(" ");
}

function grade(game: Game, move: ReviewedMove): HTMLElement {
  const mark = move.lost === 0 ? [] : [element("span", "mark", move.lost ? "+1" : "?")];
  return element("li", "", chip(swatchOf(game, move.color)), ...mark);
}

/** `rewind` is given the number of moves to keep. */
export function reviewNodes(game: Game, review: Review, rewind: (kept: number) => void): Node[] {
  const mistakes = review.moves.flatMap((move, index) => {
    if (move.lost !== 1) return [];
    const retry = element("button", "quiet", "Retry");
    retry.ariaLabel = `Retry from move ${index + 1}`;
    retry.onclick = () => rewind(index);
    const advice =
      move.better === null
        ? [" was wasted"]
        : [" lost a move; ", chip(swatchOf(game, move.better)), " was better"];
    const text = element("span", "", `${index + 1}. `, chip(swatchOf(game, move.color)), ...advice);
    return [element("li", "", text, retry)];
  });
  return [
    element("p", "", summary(review)),
    element("ol", "chips", ...review.moves.map((move) => grade(game, move))),
    element("ul", "mistakes", ...mistakes),
  ];
}
