import type { Estimate, Phrase, Position, ReadOptions, Remark, Swatch } from "floodit";
import type { Game } from "./game.js";

export const counted = (count: number, thing: string) =>
  `${count} ${thing}${count === 1 ? "" : "s"}`;

export const moves = (count: number) => counted(count, "move");

export const figure = ({ optimal, lowerBound, length }: Estimate) =>
  optimal ? `${length}` : `${lowerBound}–${length}`;

export function movesIn(estimate: Estimate, inDoubt: boolean): string {
  const count = estimate.optimal ? moves(estimate.length) : `${figure(estimate)} moves`;
  return count + (inDoubt ? " (as read)" : estimate.optimal ? "" : " (not proved)");
}

/** A game that the browser has kept may have swatches with no name. */
export const nameOf = ({ name, label }: Swatch) => name ?? label;

/** The page counts from 1. */
export const placeOf = ([row, column]: Position) => `row ${row + 1}, column ${column + 1}`;

export const sizeOf = ({ board: { grid }, palette }: Game) =>
  `${grid[0]!.length}x${grid.length} board of ${counted(palette.length, "colour")}`;

/** What a change to the board takes away, if anything. */
export function lossesOf({ played, board: { limit } }: Game): string {
  const own = played.length > 0 && `your ${moves(played.length)}`;
  return [own, limit !== undefined && `the limit of ${limit}`].filter(Boolean).join(" and ");
}

export function duration(seconds: number): string {
  if (seconds >= 1) return `${seconds.toFixed(1)} s`;
  return seconds < 0.001 ? "under 1 ms" : `${Math.round(seconds * 1000)} ms`;
}

const capitalized = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const sentence = (cause: unknown) =>
  `${capitalized(cause instanceof Error ? cause.message : String(cause))}.`;

/** The page's controls that are not named after the package's options. */
const controls: Record<string, ((value: string) => string) | undefined> = {
  colors: () => "Read again: Colours",
  crop: () => "Read again: Crop",
  size: () => "Read again: Columns and Rows",
  free: () => "Rules: Free",
  goal: () => "Rules: Goal colour",
  neighbors: () => "Rules: Neighbours",
  start: (value) => (value === "top-left" ? "Rules: Fixed" : "Start, in Edit"),
};

function settingInWords({ option = "", value = "" }: Phrase): string {
  const name = capitalized(option.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`));
  const shown = value === "true" ? "Yes" : value === "false" ? "No" : value;
  return controls[option]?.(value) ?? (shown ? `${name}: ${shown}` : name);
}

/** A reading's setting stands in brackets after its words. The page has a button in its place. */
function phraseInWords(phrase: Phrase, at: number, remark: Remark): string {
  const { text, option, cells, everyday, reading } = phrase;
  if (cells?.[0]) return placeOf(cells[0]);
  if (option && !everyday) return reading ? "" : settingInWords(phrase);
  const rest = remark[at - 1]?.reading ? text.replace(/^\)/, "") : text;
  return remark[at + 1]?.reading ? rest.replace(/ \($/, "") : rest;
}

/** Less a question's last clause, if that tells a program how to guess. */
export function inWords(remark: Remark): string {
  const endsInGuess = remark.at(-2)?.option === "guess" && remark.at(-3)?.text === "; ";
  return (endsInGuess ? remark.slice(0, -3) : remark).map(phraseInWords).join("");
}

function typed(value: string): string | number | boolean {
  if (value === "true" || value === "false") return value === "true";
  return /^(0|[1-9]\d{0,8})$/.test(value) ? Number(value) : value;
}

/** The ways on that the refusal of a text names. */
export function choicesIn(remark: Remark): { label: string; options: ReadOptions }[] {
  const isAdvice = ({ option, value, everyday }: Phrase) =>
    option && value && !everyday && option !== "guess";
  return remark
    .filter((phrase) => phrase.reading ?? isAdvice(phrase))
    .map((phrase) => ({
      label: capitalized(phrase.reading ?? settingInWords(phrase)),
      options: { [phrase.option!]: typed(phrase.value ?? "") },
    }));
}

export const cellsIn = (remark: Remark) => remark.flatMap(({ cells = [] }) => cells);

export const doubtsIn = (remarks: Remark[]) => remarks.map(inWords).map(sentence);

/** `par` takes in the player's own game, so it is never longer. */
export function againstPar(length: number, par: Estimate | undefined, inDoubt: boolean): string {
  const solved = `Solved in ${moves(length)}`;
  if (inDoubt) return `${solved}, on the board as read.`;
  if (!par) return `${solved}.`;
  const over = length - par.length;
  if (length === par.lowerBound) return `${solved}: par. No one can do better.`;
  if (over > 0) return `${solved}: ${par.optimal ? "" : "at least "}${over} over par.`;
  return `${solved}: the shortest known, and at most ${length - par.lowerBound} over par.`;
}
