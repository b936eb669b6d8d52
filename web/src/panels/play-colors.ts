// The colour buttons of the Play tab.
import type { Color } from "floodit";
import { setUsable } from "../dom.js";
import { type Knowledge, plus } from "../knowledge.js";
import { figure } from "../words.js";
import type { ColorButtons } from "./color-buttons.js";
import type { Turn } from "./turn.js";

/** The moves to go with this colour, if a hint has found that it helps. */
function badgeOf(turn: Turn, color: Color, knowledge: Knowledge): string | undefined {
  if (!turn.hint || turn.isFree) return undefined;
  const gains = turn.hint.choices.some((one) => one.color === color && one.gains);
  if (!gains && color !== turn.advice?.move.color) return undefined;
  const known = knowledge.after([...turn.game.played, turn.flooding(color)]);
  return known && figure(plus(known, 1));
}

/** With no turn, none can be played. */
export function showTurnOn({ buttons }: ColorButtons, knowledge: Knowledge, turn?: Turn): void {
  for (const [color, button] of buttons) {
    const badge = turn && badgeOf(turn, color, knowledge);
    setUsable(button, turn?.allows(color) ?? false);
    button.classList.toggle("best", !turn?.isFree && color === turn?.advice?.move.color);
    if (badge) button.dataset.cost = badge;
    else delete button.dataset.cost;
  }
}
