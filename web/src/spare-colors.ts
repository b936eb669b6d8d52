// Colours that are on no cell yet, to paint with or to end in.
import type { Color } from "floodit";
import { type Game, paletteOf, requireDrawable } from "./game.js";
import { nameOf } from "./words.js";

const colorNames = "red green blue yellow orange purple pink brown teal gray navy lime".split(" ");

/** The number after the board's numbers, or the names that it lacks. */
export function spareColors({ palette }: Game): Color[] {
  const numbers = palette.flatMap(({ color }) => (typeof color === "number" ? [color] : []));
  const taken = palette.flatMap((one) => [String(one.color), nameOf(one)]);
  const isFree = (name: string) =>
    taken.every((one) => ![name, name[0]].includes(one.toLowerCase()));
  const names = colorNames.filter(isFree);
  if (numbers.length === 0 && names.length > 0) return names;
  // Named colours have the lowest numbers for their keys.
  return [Math.max(numbers.length < palette.length ? palette.length : 0, ...numbers) + 1];
}

/** The colour comes last, and the others keep their symbols, names and keys. */
export async function withColor(game: Game, color: Color): Promise<Game> {
  const { palette } = game;
  requireDrawable(0, palette.length + 1);
  // The package labels a palette as a whole, so it may hand the newcomer another's label.
  const relabelled = await paletteOf([...palette, { color }]);
  const added = relabelled.find((one) => one.color === color)!;
  const symbols = [added, ...relabelled].map(({ symbol }) => symbol);
  const symbol = symbols.find((one) => palette.every((old) => old.symbol !== one))!;
  const isTaken = palette.some((old) => nameOf(old) === added.name);
  const name = isTaken ? `${added.name} ${symbol}` : added.name;
  return { ...game, palette: [...palette, { ...added, symbol, name }] };
}
