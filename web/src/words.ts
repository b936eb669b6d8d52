import type { Estimate, Phrase, Position, Remark, Swatch } from "floodit";
import type { Game } from "./game.js";

export const counted = (count: number, thing: string) =>
  `${count} ${thing}${count === 1 ? "" : "s"}`;

export const moves = (count: number) => counted(count, "move");

export const figure = ({ optimal, lowerBound, length }: Estimate) =>
  optimal ? `${length}` : `${lowerBound}–${length}`;

export const movesIn = (estimate: Estimate) =>
  estimate.optimal ? moves(estimate.length) : `${figure(estimate)} moves (not proved)`;

export const nameOf = ({ name, label }: Swatch) => name ?? label;

/** The page counts from 1. */
export const placeOf = ([row, column]: Position) => `row ${row + 1}, column ${column + 1}`;

export const sizeOf = ({ board: { grid }, palette }: Game) =>
  `${grid[0]!.length}x${grid.length} board of ${counted(palette.length, "colour")}`;

export function duration(seconds: number): string {
  if (seconds >= 1) return `${seconds.toFixed(1)} s`;
  return seconds < 0.001 ? "under 1 ms" : `${Math.round(seconds * 1000)} ms`;
}

export function sentence(cause: unknown): string {
  const text = cause instanceof Error ? cause.message : String(cause);
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}

const yesOrNo = (value: string) => (value === "false" ? "No" : "Yes");

/** The page's control for each of the package's options. */
const controls: Record<string, ((value: string) => string) | undefined> = {
  format: (value) => (value ? `Format: ${value}` : "Format"),
  matchCase: (value) => `Match case: ${yesOrNo(value)}`,
  splitAtBlankRows: (value) => `Split at blank rows: ${yesOrNo(value)}`,
  free: () => "Rules: Free",
  goal: () => "Rules: Goal colour",
  neighbors: () => "Rules: Neighbours",
  start: (value) => (value === "top-left" ? "Rules: Fixed" : "Start, in Edit"),
  seed: () => "Seed",
};

function phraseInWords({ text, option = "", value = "", cells, everyday }: Phrase): string {
  if (cells?.[0]) return placeOf(cells[0]);
  return everyday ? text : (controls[option]?.(value) ?? text);
}

export const inWords = (remark: Remark) => remark.map(phraseInWords).join("");

export const cellsIn = (remark: Remark) => remark.flatMap(({ cells = [] }) => cells);

export const doubtsIn = (remarks: Remark[] = []) => remarks.map(inWords).map(sentence);

/** `par` takes in the player's own game, so it is never longer. */
export function againstPar(length: number, par: Estimate): string {
  const [solved, over] = [`Solved in ${moves(length)}`, length - par.length];
  if (length === par.lowerBound) return `${solved}: par. No one can do better.`;
  if (over > 0) return `${solved}: ${par.optimal ? "" : "at least "}${over} over par.`;
  return `${solved}: the shortest known, and at most ${length - par.lowerBound} over par.`;
}
