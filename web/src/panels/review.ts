import type { Estimate, Position, Review } from "floodit";
import { chip, element, namedChip, setAria } from "../dom.js";
import { choosesCell, type Game, type Move, swatchOf } from "../game.js";
import { isInDoubt } from "../picture/reading.js";
import { moves, movesIn, placeOf } from "../words.js";

/** How many moves longer a move made the game. */
export interface Grade {
  /** The number of moves before it. */
  made: number;
  move: Move;
  least: number;
  most: number;
  better?: Move;
}

/** `totals` has the whole game's length before each move and after the last. */
export function gradesOf({ played }: Game, totals: Estimate[], review?: Review) {
  return played.map((move, at): Grade => {
    const [before, after] = [totals[at]!, totals[at + 1]!];
    const { lost, better = null, betterCell } = review?.moves[at] ?? {};
    return {
      made: at,
      move,
      least: lost ?? Math.max(0, after.lowerBound - before.length),
      most: lost ?? after.length - before.lowerBound,
      better:
        better === null
          ? undefined
          : { color: better, cell: (betterCell as Position) ?? undefined },
    };
  });
}

export const mistakesIn = (grades: Grade[]) => grades.filter(({ least }) => least > 0);

function aboutLimit(limit: number, totals: Estimate[]): string[] {
  const lostAfter = totals.findIndex(({ lowerBound }) => lowerBound > limit);
  if (lostAfter < 0) return [];
  if (lostAfter === 0) return [`The limit of ${limit} was never within reach.`];
  const perhapsEarlier = totals[lostAfter - 1]!.length > limit ? " or before" : "";
  return [`The limit of ${limit} went out of reach at move ${lostAfter}${perhapsEarlier}.`];
}

function summary(game: Game, totals: Estimate[], grades: Grade[]): string {
  const lost = mistakesIn(grades).length;
  const unsure = grades.filter(({ least, most }) => least === 0 && most > 0).length;
  const isOver = totals.at(-1)!.length === grades.length;
  const inDoubt = isInDoubt(game);
  const parts = [`Par is ${movesIn(totals[0]!, inDoubt)}.`];
  if (lost > 0) parts.push(`${lost} of your moves lost ground.`);
  if (unsure > 0) parts.push(`${unsure} of your moves could not be graded in time.`);
  if (inDoubt) return parts.join(" ");
  if (lost + unsure === 0) parts.push(`Every move ${isOver ? "was" : "so far is"} a best move.`);
  return [...parts, ...aboutLimit(game.board.limit ?? Infinity, totals)].join(" ");
}

function graded(game: Game, { move, least, most }: Grade): HTMLElement {
  const mark = most === 0 ? [] : [element("span", "mark", least > 0 ? `+${least}` : "?")];
  return element("li", "", chip(swatchOf(game, move.color)), ...mark);
}

function advice(game: Game, { made, move, least, most, better }: Grade): (Node | string)[] {
  const named = ({ color, cell }: Move) => [
    namedChip(swatchOf(game, color)),
    choosesCell(game.board, made) ? ` at ${placeOf(cell!)}` : "",
  ];
  const loss = ` lost ${least < most ? "at least " : ""}${moves(least)}`;
  return [...named(move), loss, ...(better ? ["; ", ...named(better), " was better"] : [])];
}

export function reviewNodes(
  game: Game,
  totals: Estimate[],
  grades: Grade[],
  on: Record<"show" | "retry", (mistake: Grade) => void>,
): Node[] {
  const mistakes = mistakesIn(grades).map((grade) => {
    const show = element("button", "advice", `${grade.made + 1}. `, ...advice(game, grade));
    show.onclick = () => on.show(grade);
    const retry = element("button", "quiet", "Retry");
    setAria(retry, "label", `Retry from move ${grade.made + 1}`);
    retry.onclick = () => on.retry(grade);
    return element("li", "", show, retry);
  });
  return [
    element("p", "", summary(game, totals, grades)),
    element("ul", "mistakes", ...mistakes),
    element("ol", "chips", ...grades.map((grade) => graded(game, grade))),
  ];
}
