import type { Neighbors, Rules } from "floodit";
import { byId, chip, field, onSubmit } from "../dom.js";
import { type Board, type Game, swatchOf, withBoard } from "../game.js";
import type { Session } from "../session.js";
import { moves, nameOf } from "../words.js";

const form = byId<HTMLFormElement>("rules-form");
const dialog = byId<HTMLDialogElement>("rules-dialog");

const kindOf = ({ free, bestStart }: Rules) => (free ? "Free" : bestStart ? "Best start" : "Fixed");

const choices = () => String([...new FormData(form).values()].map((value) => value as string));

function showChoice(game: Game): void {
  const { rules } = game.board;
  const goal = rules.goal === undefined ? [] : [" → ", chip(swatchOf(game, rules.goal))];
  byId("rules").replaceChildren(kindOf(rules), ...goal);
}

function fill({ board, palette, played }: Game): void {
  const goals = palette.map((swatch, at) => new Option(nameOf(swatch), String(at)));
  byId("goal").replaceChildren(new Option("Any", "-1"), ...goals);
  field(form, "kind").value = kindOf(board.rules);
  field(form, "goal").value = String(palette.findIndex(({ color }) => color === board.rules.goal));
  field(form, "neighbors").value = String(board.neighbors);
  field(form, "wrap").checked = board.wrap;
  byId("rules-warning").textContent =
    played.length > 0
      ? `Other rules start the game again. Previous board, under “?”, keeps your ${moves(played.length)}.`
      : "";
}

function chosen({ palette }: Game): Partial<Board> {
  const [kind, goal, neighbors] = ["kind", "goal", "neighbors"].map(
    (name) => field(form, name).value,
  );
  return {
    rules: {
      free: kind === "Free",
      bestStart: kind === "Best start",
      goal: palette[Number(goal)]?.color,
    },
    neighbors: (Number(neighbors) || neighbors) as Neighbors,
    wrap: field(form, "wrap").checked,
  };
}

export function setUpRulesDialog(session: Session): void {
  let unchanged = "";
  showChoice(session.game);
  session.onChange(() => showChoice(session.game));
  byId("rules-button").onclick = () => {
    fill(session.game);
    unchanged = choices();
    dialog.showModal();
  };
  onSubmit(form, () => {
    dialog.close();
    const { game } = session;
    if (choices() === unchanged) return;
    session.set({ ...withBoard(game, chosen(game)), edited: game.edited }, "edited");
  });
}
