import type { Difficulty, GenerateOptions } from "floodit";
import { byId, field, onSubmit, sizeIn } from "../dom.js";
import { Engine, engines, memoryLimit } from "../engine/engine.js";
import { type Game, gameOf } from "../game.js";
import type { Session } from "../session.js";
import { Errand } from "./errand.js";

export async function deal(options: GenerateOptions = {}, signal?: AbortSignal): Promise<Game> {
  // Par is found while the player looks at the board, unless the choice depends on it.
  const own = options.difficulty && new Engine();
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

export function setUpNewDialog(session: Session): void {
  const form = byId<HTMLFormElement>("new-form");
  const errand = new Errand(form, byId("new-error"));

  byId("new-button").onclick = () => {
    // The same seed would deal the same board again.
    field(form, "seed").value = "";
    errand.say("");
    byId<HTMLDialogElement>("new-dialog").showModal();
  };
  onSubmit(form, ({ submitter }) => {
    const toPaint = submitter === field(form, "blank");
    const difficulty = toPaint ? "" : (field(form, "difficulty").value as Difficulty | "");
    const seed = field(form, "seed").value.trim() || undefined;
    errand.run(
      (signal) => deal({ ...sizeIn(form), seed, difficulty: difficulty || undefined }, signal),
      (game) => (toPaint ? session.open(blank(game), "edit") : session.open(game, "play")),
    );
  });
}
