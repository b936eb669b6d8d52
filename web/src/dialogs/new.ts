import type { Difficulty, GenerateOptions } from "floodit";
import { byId, field, numberIn, onSubmit } from "../dom.js";
import { Engine, engines, memoryLimit } from "../engine/engine.js";
import { type Game, gameOf, type Open } from "../game.js";
import { attempt } from "../notice.js";

export async function deal(options: GenerateOptions = {}): Promise<Game> {
  // Par is found while the player looks at the board, unless the choice depends on it.
  const own = options.difficulty && new Engine();
  const limits = { timeLimit: own ? 5 : 0, memoryLimit };
  const dealing = (own ?? engines.rules).call("generate", [{ ...options, ...limits }]);
  const [level] = await dealing.finally(() => own?.close());
  return gameOf(level!);
}

function blank(game: Game): Game {
  const grid = game.board.grid.map((row) => row.map(() => game.palette[0]!.color));
  return { ...game, board: { ...game.board, grid } };
}

export function setUpNewDialog(open: Open): void {
  const dialog = byId<HTMLDialogElement>("new-dialog");
  const form = byId<HTMLFormElement>("new-form");
  const say = (text: string) => (byId("new-error").textContent = text);

  async function submit(toPaint: boolean): Promise<void> {
    const [rows, columns, colors] = ["rows", "columns", "colors"].map((name) =>
      numberIn(form, name),
    );
    const difficulty = toPaint ? "" : (field(form, "difficulty").value as Difficulty | "");
    const seed = field(form, "seed").value || undefined;
    say("");
    form.ariaBusy = "true";
    const dealing = deal({ rows, columns, colors, seed, difficulty: difficulty || undefined });
    const game = await dealing.finally(() => (form.ariaBusy = null));
    if (!dialog.open) return;
    dialog.close();
    open(toPaint ? blank(game) : game, "", toPaint ? "edit" : "play");
  }

  byId("new-button").onclick = () => {
    say("");
    dialog.showModal();
  };
  onSubmit(form, (event) => attempt(submit(event.submitter === field(form, "blank")), say));
}
