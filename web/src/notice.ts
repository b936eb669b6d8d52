import type { Position } from "floodit";
import { byId } from "./dom.js";
import { Refusal, Stopped } from "./engine/engine.js";
import { cellsIn, sentence } from "./words.js";

export interface Action {
  label: string;
  run: () => void;
}

/** Shows the text beside the controls, or hides the notice if there is none. */
export function notify(text = "", action?: Action): void {
  const button = byId("notice-action");
  byId("notice").hidden = text === "";
  byId("notice-text").textContent = text;
  button.hidden = !action;
  button.textContent = action?.label ?? "";
  button.onclick = () => action?.run();
}

/** Runs work that nothing waits for. A failure is shown; being stopped is not one. */
export function attempt(
  work: Promise<unknown>,
  show: (cause: string, cells: Position[], error: unknown) => unknown = (cause) => notify(cause),
): void {
  work.catch((error: unknown) => {
    if (error instanceof Stopped) return;
    show(sentence(error), error instanceof Refusal ? cellsIn(error.remark) : [], error);
  });
}

byId("notice-close").onclick = () => notify();
