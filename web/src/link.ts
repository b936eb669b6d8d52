// A game as a link's fragment. docs/web.md gives the format, which every later release must open.
import type { GridBoard } from "floodit";
import { engines } from "./engine/engine.js";
import { type Game, gameOf, paletteOf, position } from "./game.js";

const mostBytes = 2 ** 24;

async function through(bytes: BlobPart, stream: GenericTransformStream): Promise<Blob> {
  const reader = new Blob([bytes])
    .stream()
    .pipeThrough<Uint8Array<ArrayBuffer>>(stream)
    .getReader();
  const parts: BlobPart[] = [];
  for (let size = 0; ;) {
    const { done, value } = await reader.read();
    if (done) return new Blob(parts);
    size += value.length;
    if (size > mostBytes) throw new RangeError("the link's board is too large");
    parts.push(value);
  }
}

export async function toFragment(game: Game): Promise<string> {
  const fills = game.palette.map(({ fill }) => fill);
  const usual = await paletteOf(game.palette.map(({ color }) => ({ color })));
  const own = usual.some(({ fill }, at) => fill !== fills[at]);
  const text = JSON.stringify({ ...position(game), fills: own ? fills : undefined });
  const packed = await through(text, new CompressionStream("deflate"));
  const bytes = new Uint8Array(await packed.arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `#v1.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** The fragment of a link of ours, if the text is one. */
export function fragmentIn(text: string): string | undefined {
  return /^\S*?(#v\d+\.\S*)$/.exec(text.trim())?.[1];
}

async function unpack(base64: string): Promise<GridBoard> {
  try {
    const binary = atob(base64.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    const text = await (await through(bytes, new DecompressionStream("deflate"))).text();
    return { ...(JSON.parse(text) as GridBoard) };
  } catch (error) {
    throw error instanceof RangeError ? error : new Error("the link is damaged or cut short");
  }
}

export async function fromFragment(fragment: string): Promise<Game> {
  if (!fragment.startsWith("#v1.")) {
    throw new Error("the link was made by a later floodit; reload the page");
  }
  const [puzzle] = await engines.rules.call("read", [await unpack(fragment.slice("#v1.".length))]);
  return gameOf(puzzle!);
}
