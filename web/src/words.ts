import type { Estimate, Phrase, Puzzle, Remark } from "floodit";

export const moves = (count: number) => `${count} ${count === 1 ? "move" : "moves"}`;

export const figure = ({ optimal, lowerBound, length }: Estimate) =>
  optimal ? `${length}` : `${lowerBound}–${length}`;

export const movesIn = (estimate: Estimate) =>
  estimate.optimal ? moves(estimate.length) : `${figure(estimate)} moves (not proved)`;

export function duration(seconds: number): string {
  if (seconds >= 1) return `${seconds.toFixed(1)} s`;
  return seconds < 0.001 ? "under 1 ms" : `${Math.round(seconds * 1000)} ms`;
}

export function sentence(cause: unknown): string {
  const text = cause instanceof Error ? cause.message : String(cause);
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}

/** The controls under "How to read it". */
const controls: Record<string, string | undefined> = {
  format: "Format",
  matchCase: "Match case",
  splitAtBlankRows: "Split at blank rows",
};

function phraseInWords({ text, option = "", value, cells }: Phrase): string {
  if (cells?.[0]) return `row ${cells[0][0] + 1}, column ${cells[0][1] + 1}`;
  if (option === "free") return "the free game, which the floodit command plays";
  return controls[option] ? `${controls[option]}: ${value}` : text;
}

export const inWords = (remark: Remark) => remark.map(phraseInWords).join("");

export const doubtsOf = ({ remarks = [] }: Puzzle) => remarks.map(inWords).map(sentence);

export function againstPar(length: number, par: Estimate): string {
  if (length === par.lowerBound) return `Solved in ${moves(length)}: par. No one can do better.`;
  if (par.optimal) return `Solved in ${moves(length)}: ${length - par.length} over par.`;
  return `Solved in ${moves(length)}. Par is not proved.`;
}
