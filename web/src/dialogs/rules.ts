import type { Color, Neighbors, Rules } from "floodit";
import { byId, chip, field, onSubmit, showDialog } from "../dom.js";
import { Refusal } from "../engine/engine.js";
import { flood, type Game, swatchOf, withBoard } from "../game.js";
import { hasDoubtedRules } from "../picture/reading.js";
import type { Session } from "../session.js";
import { spareColors, withColor } from "../spare-colors.js";
import { cellsIn, lossesOf, nameOf } from "../words.js";
import { Errand } from "./errand.js";

const form = byId<HTMLFormElement>("rules-form");
const errand = new Errand(form, byId("rules-error"));

const kindOf = ({ free, bestStart }: Rules) => (free ? "Free" : bestStart ? "Best start" : "Fixed");

const choices = () => String([...new FormData(form).values()].map((value) => value as string));

const goalsOf = (game: Game): Color[] => [
  ...game.palette.map(({ color }) => color),
  ...spareColors(game),
];

function showChoice(game: Game): void {
  const { rules } = game.board;
  const goal = rules.goal === undefined ? [] : [" → ", chip(swatchOf(game, rules.goal))];
  byId("rules").replaceChildren(kindOf(rules), ...goal);
}

function fill(game: Game): void {
  const { board, palette } = game;
  const goals = goalsOf(game).map((color, at) => {
    const name = palette[at] ? nameOf(palette[at]) : `${color} (on no cell)`;
    return new Option(name, String(at));
  });
  byId("goal").replaceChildren(new Option("Any", "-1"), ...goals);
  field(form, "kind").value = kindOf(board.rules);
  field(form, "goal").value = String(palette.findIndex(({ color }) => color === board.rules.goal));
  field(form, "neighbors").value = String(board.neighbors);
  field(form, "wrap").checked = board.wrap;
  const losses = lossesOf(game);
  byId("rules-warning").textContent = [
    hasDoubtedRules(game) ? "The picture left the rules in doubt. Apply confirms these." : "",
    losses && `Other rules drop ${losses}. Previous board, under “?”, undoes that.`,
  ]
    .join(" ")
    .trim();
  errand.say("");
}

async function withChosenRules(old: Game): Promise<Game> {
  const [kind, goalAt, neighbors] = ["kind", "goal", "neighbors"].map(
    (name) => field(form, name).value,
  );
  const goal = goalsOf(old)[Number(goalAt)];
  const change = {
    rules: { free: kind === "Free", bestStart: kind === "Best start", goal },
    neighbors: (Number(neighbors) || neighbors) as Neighbors,
    wrap: field(form, "wrap").checked,
  };
  const isSpare = goal !== undefined && !swatchOf(old, goal);
  const game = withBoard(isSpare ? await withColor(old, goal) : old, change);
  await flood(game).catch((error: unknown) => {
    // Edit can mend a cell or the start, and has the tool for the start only under some rules.
    if (!(error instanceof Refusal && cellsIn(error.remark).length > 0)) throw error;
  });
  const picture = old.picture && { ...old.picture, rulesConfirmed: true };
  return { ...game, picture, edited: old.edited };
}

export function setUpRulesDialog(session: Session): void {
  const dialog = byId<HTMLDialogElement>("rules-dialog");
  let unchanged = "";
  showChoice(session.game);
  session.onChange(() => showChoice(session.game));
  byId("rules-button").onclick = () => {
    fill(session.game);
    unchanged = choices();
    showDialog(dialog);
  };
  onSubmit(form, () => {
    const { game } = session;
    const apply = (changed: Game) => session.set(changed, "edited");
    if (choices() !== unchanged) return errand.run(() => withChosenRules(game), apply);
    dialog.close();
    if (hasDoubtedRules(game)) session.confirmPicture({ rulesConfirmed: true });
  });
}
