import type { Difficulty, GenerateOptions, Symmetry } from "floodit";
import { byId, field, numberIn, onSubmit, showDialog, sizeIn } from "../dom.js";
import { Engine, engines, memoryLimit } from "../engine/engine.js";
import { type Game, gameOf } from "../game.js";
import { ifStorable, readStored, storedText } from "../keeping/storage.js";
import type { Session } from "../session.js";
import { Errand } from "./errand.js";

const form = byId<HTMLFormElement>("new-form");

const storedAs = "floodit.new";
/** Not the seed, which would deal the same board again. */
const remembered = ["columns", "rows", "colors", "cluster", "symmetry", "difficulty"];

/** Greedy play says little of the free game, so the package labels its levels by these scores. */
const scores: Record<Difficulty, [number, number]> = {
  easy: [0, 1.5],
  medium: [1.501, 3],
  hard: [3.001, 99],
};

export async function deal(options: GenerateOptions = {}, signal?: AbortSignal): Promise<Game> {
  // Par is found while the player looks at the board, unless the choice depends on it.
  const own = (options.difficulty ?? options.score) && new Engine();
  const limits = { timeLimit: own ? 5 : 0, memoryLimit };
  signal?.addEventListener("abort", () => own?.close());
  const dealing = (own ?? engines.rules).call("generate", [{ ...options, ...limits }]);
  const [level] = await dealing.finally(() => own?.close());
  return gameOf(level!);
}

function blank(game: Game): Game {
  const grid = game.board.grid.map((row) => row.map(() => game.palette[0]!.color));
  return { ...game, board: { ...game.board, grid } };
}

/** Dealt colours are numbered from 1, so the goal keeps its place among them. */
function sizeAndRules({ board: { rules, neighbors, wrap }, palette }: Game): GenerateOptions {
  const size = sizeIn(form);
  const place = palette.findIndex(({ color }) => color === rules.goal) + 1;
  const goal = Math.min(place, size.colors!) || undefined;
  const start = rules.bestStart ? "best" : undefined;
  return { ...size, free: rules.free, start, goal, neighbors, wrap };
}

function pattern({ board }: Game): GenerateOptions {
  const difficulty = (field(form, "difficulty").value as Difficulty | "") || undefined;
  return {
    seed: field(form, "seed").value.trim() || undefined,
    cluster: numberIn(form, "cluster"),
    symmetry: field(form, "symmetry").value as Symmetry,
    ...(board.rules.free ? { score: difficulty && scores[difficulty] } : { difficulty }),
  };
}

function remember(): void {
  const values = Object.fromEntries(remembered.map((name) => [name, field(form, name).value]));
  ifStorable(() => localStorage.setItem(storedAs, storedText(values)));
}

export function setUpNewDialog(session: Session): void {
  const errand = new Errand(form, byId("new-error"));
  const stored = readStored<Record<string, string>>(() => localStorage, storedAs);
  for (const name of remembered)
    field(form, name).value = stored?.[name] ?? field(form, name).value;

  byId("new-button").onclick = () => {
    field(form, "seed").value = "";
    errand.say("");
    showDialog(byId("new-dialog"));
  };
  onSubmit(form, ({ submitter }) => {
    const toPaint = submitter === field(form, "blank");
    const options = { ...sizeAndRules(session.game), ...(toPaint ? {} : pattern(session.game)) };
    errand.run(
      (signal) => deal(options, signal),
      (game) => {
        remember();
        session.open(toPaint ? blank(game) : game, toPaint ? "edit" : "play");
      },
    );
  });
}
